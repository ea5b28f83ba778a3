"""`not_your_own` was off by default in formats 1 and 2."""

import pytest

from tests.fixtures.kept import FOLDER, restore
from tests.office import text


async def options(office):
    return (await office.record()).table.game.options


@pytest.mark.parametrize("database", ["format-1.db", "format-2.db"])
async def test_a_stored_game_keeps_it_off_and_the_next_game_has_it_on(office, database):
    people, games = await restore(office, FOLDER / database, only=["party-drawn"])
    host, game = people["Hostess"], games["party-drawn"]
    office.channel = game.channel
    assert not (await options(office)).not_your_own
    await office.click(host, "Call it off", await office.slash(host, "giftdice end"))
    await office.click(host, "Play again")
    assert (await options(office)).not_your_own
    assert "never their own" in text(office.table())


async def test_last_years_setup_keeps_its_mode_but_not_the_old_default(office):
    people, _ = await restore(office, FOLDER / "format-2.db", only=["party-called-off"])
    office.channel = office.guild.create_text_channel("next-year")
    ((state,),) = office.sql("SELECT state FROM setups WHERE kind = 'giftdice'")
    assert b"gag" in state
    offer = await office.slash(people["Ann"], "giftdice new")
    await office.click(people["Ann"], "Same as last time", offer)
    assert (await office.record()).table.game.exchange.kinds
    assert (await options(office)).not_your_own
