"""What scenes say is true of the party at hand."""

import pytest

from engine.exchange.actions import DrawNames, RevealSantas, SetReveal
from engine.giftdice.events import RolledRound
from tests.web.crowd import Crowd, names
from tests.web.viewing import said, watching


async def scene_of(crowd):
    async with watching(await crowd.link()) as stream:
        return stream.scene


@pytest.mark.parametrize(
    ("reveals", "before", "after"),
    [(False, "never learn", "stays a secret."), (True, "until the reveal", "until the reveal")],
)
async def test_a_secret_santa_says_whether_the_santas_are_revealed(office, reveals, before, after):
    crowd = await Crowd(office).open("secretsanta new", names(4))

    async def rule():
        return said((await scene_of(crowd))["rules"][0]["text"])

    await crowd.do(SetReveal(reveals))
    assert before in await rule()
    await crowd.do(DrawNames())
    assert after in await rule()
    if reveals:
        await crowd.do(RevealSantas())
        assert "The secret is out" in await rule()
        assert "Join" not in said((await scene_of(crowd))["howToJoin"])


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("en", "2026-01-28", "When: Wed, Jan 28"),
        ("en", "2026-01-28 17:00 America/New_York", "When: Wed, Jan 28, 17:00 New York (UTC-5)"),
        ("en", "<t:1769619600:F>", "When: Wed, Jan 28, 17:00 UTC"),
        ("de", "2026-01-28 00:30 UTC+05:30", "Mi., 28. Jan., 00:30 UTC+5:30"),
    ],
)
async def test_the_lobby_has_the_date_in_the_hosts_time_zone(office, language, typed, shown):
    crowd = await Crowd(office).open("giftdice new", names(2), date=typed, language=language)
    (date,) = (await scene_of(crowd))["dates"]
    assert said(date).endswith(shown)


async def test_a_quick_round_shows_a_six_only_if_somebody_rolled_one(office):
    crowd = await Crowd(office).open("giftdice new", names(3), quick_collect=True)
    office.dice.script.extend([1, 2, 3, 6, 2, 3, 1, 2, 3])
    await crowd.start()
    rounds = {}
    while len(rounds) < 3:
        table = await crowd.table()
        if table.recent and isinstance(table.recent[-1], RolledRound):
            rounds[table.line_count] = (await scene_of(crowd))["die"]
        await office.wait(1)
    assert list(rounds.values()) == [None, 6, None]
