"""A click first settles every deadline that has passed, even if the clock has not woken yet."""

from engine.table import HOUR, Ending
from tests.office import labels


async def test_nobody_joins_a_lobby_whose_time_has_run_out(office):
    host, late = office.hire("Hostess", "Late")
    await office.slash(host, "wishwell new")
    lobby, before = office.table(), (await office.record()).table
    office.env.backend.advance_clock(2 * HOUR + 1)  # without running the bot's timers
    assert (await office.record()).table == before
    await office.click(late, "Join", lobby)
    after = (await office.record()).table
    assert (after.ending, after.players) == (Ending.EXPIRED, before.players)
    await office.wait(2)
    assert "Join" not in labels(office.table())
