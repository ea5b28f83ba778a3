"""The machine's clock is wrong, or jumps. Discord's is right."""

from engine.table import DAY
from tests.faults.games import BELL, query

HOUR = 3600


async def test_neither_a_wrong_year_nor_a_jump_costs_a_party(
    server, launch, embed, new_game, database
):
    def set_clock(wrong_by):
        database.with_name("next").write_text(str(wrong_by))
        database.with_name("next").replace(clock)

    def kept():
        return query(database, "SELECT stage, state FROM tables WHERE kind = 'secretsanta'")

    clock, first = database.with_name("clock"), await embed()
    santa = await new_game().invite("secretsanta")
    await santa.press(santa.host, "draw")
    await santa.until(lambda: santa.pairs)
    await santa.settled()
    await first.close()
    before = kept()

    set_clock(366 * DAY)
    bot = await launch({"clock": str(clock), "bell": [2.0, 2.0]})
    assert "keeps to Discord's" in bot.output
    set_clock(0)
    party = await new_game().party()
    set_clock(-HOUR)
    await party.until(lambda: party.count(BELL))
    assert party.saved.lost < HOUR / 2
    assert kept() == before

    # A machine that has slept sees a jump too, and this one Discord confirms.
    server.ahead = 55 * DAY
    set_clock(55 * DAY)
    await santa.host.slash(santa.channel, "secretsanta me")
    await santa.until(lambda: santa.saved.__dict__.get("warned_at"))
