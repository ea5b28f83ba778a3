"""A game that cannot be decoded can still be ended, forgotten and erased."""

import logging

import discord
import pytest

from engine.table import DAY
from tests.fixtures.kept import FOLDER, change, restore
from tests.office import controls, labels, text
from tests.party import swapping
from tests.ui.exchange.steps import drawn, finish, pairs, secret, write

DAMAGE = {
    "no JSON": "state = x'00ff'",
    "no UTF-8": "state = CAST(replace(state, '\"gag\"', '\"' || x'ff' || '\"') AS BLOB)",
    "an unknown field": "state = CAST(json_set(CAST(state AS TEXT), '$.new', 1) AS BLOB)",
    "a later version": "version = 99",
    "no upgrade": "version = 1",
}


@pytest.fixture
def complaints(caplog):
    """What the operator is told. Any other error still fails the test."""
    found = []

    def take(record):
        if expected := record.msg.startswith("Party %d cannot be") and not record.exc_info:
            found.append(record.getMessage())
        return not expected

    loggers = [logging.getLogger(name) for name in ("service.parties", "service.store.schema")]
    for logger in loggers:
        logger.addFilter(take)
    yield found
    for logger in loggers:
        logger.removeFilter(take)


async def damage(office, how="an unknown field"):
    change(office, f"UPDATE tables SET {DAMAGE[how]}")
    await office.restart()


def on_disk(office):
    return b"".join(file.read_bytes() for file in office.path.parent.glob(f"{office.path.name}*"))


def tables(office):
    return len(office.sql("SELECT id FROM tables"))


@pytest.mark.parametrize("how", DAMAGE)
async def test_its_host_can_erase_it_and_open_another(office, complaints, how):
    host, (ann, *_) = await drawn(office, 3)
    await write(office, ann, note="Ann Street")
    await damage(office, how)
    for refused in (await office.click(ann, "My secret"), await office.slash(ann, "giftdice end")):
        assert "`/giftdice end`" in text(refused) and not controls(refused)
    assert "`/giftdice end`" in text(await office.slash(host, "giftdice new"))

    await office.click(host, "Erase this game", await office.slash(host, "giftdice end"))

    assert b"Ann Street" not in on_disk(office)
    await office.slash(host, "giftdice new")
    assert tables(office) == 1 and "Join" in labels(office.table())


@pytest.mark.parametrize(
    "command", ["giftdice new", "giftdice timer", "secretsanta new", "wishwell new"]
)
async def test_a_moderator_can_erase_any_kind_of_game(office, complaints, command):
    role = office.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    (host,), (moderator,) = office.hire("Hostess"), office.hire("Mo", roles=[role])
    await office.slash(host, command)
    await damage(office)
    offer = await office.slash(moderator, f"{command.split()[0]} end")
    label = "Erase this Secret Santa" if "santa" in command else "Erase this game"
    await office.click(moderator, label, offer)
    assert tables(office) == 0


async def test_a_game_that_has_been_mended_goes_on_and_is_not_erased(office, complaints):
    host, guests = await drawn(office, 3)
    before = await pairs(office, guests)
    await damage(office, "a later version")
    change(office, "UPDATE tables SET due = 0")
    await office.restart()
    offer = await office.slash(host, "giftdice end")
    await office.wait(40 * DAY)
    change(office, "UPDATE tables SET version = 2")
    await office.restart()
    await office.click(host, "Erase this game", offer)
    await office.wait(10 * DAY)
    assert await pairs(office, guests) == before
    assert office.sql("SELECT broken_since FROM tables") == [(None,)]


async def test_a_guest_is_forgotten_there_and_everywhere_else(office, complaints):
    host, (ann, boris, _) = await drawn(office, 3)
    await write(office, ann, note="Ann Street")
    await write(office, boris, note="Boris Street")
    await damage(office)
    office.channel = office.guild.create_text_channel("other")
    await office.slash(host, "giftdice new")
    await office.click(ann, "Join")
    assert "Just for you" in text(await secret(office, ann))

    await office.click(ann, "Erase my data", await office.slash(ann, "partydice forget"))

    assert b"Ann" not in on_disk(office) and ann.id.to_bytes(8, "big") not in on_disk(office)
    assert b"Boris Street" in on_disk(office)


async def test_a_running_game_is_erased_in_the_end_and_holds_up_no_other(office, complaints):
    host, *_ = await swapping(office)
    await damage(office)
    await office.table().delete()
    await office.slash(host, "giftdice timer", shortest=1, longest=2)
    await office.wait(130)
    assert office.sql("SELECT stage FROM tables WHERE kind = 'timer'") == [("over",)]
    await office.wait(44 * DAY)
    assert tables(office) == 1
    await office.wait(2 * DAY)
    assert tables(office) == 0
    assert 1 <= len(complaints) <= 47  # once a day


async def test_a_finished_party_is_kept_no_longer_than_any_other(office, complaints):
    host, (ann, *_) = await drawn(office, 3)
    await write(office, ann, wishlist="A unicorn")
    await finish(office, host)
    await damage(office)
    await office.wait(44 * DAY)
    assert b"unicorn" in on_disk(office)
    await office.wait(3 * DAY)
    assert tables(office) == 0 and b"unicorn" not in on_disk(office)


async def test_a_game_that_cannot_be_upgraded_is_left_as_it_is_and_spoils_no_other(
    office, complaints
):
    def spoil():
        change(office, "UPDATE tables SET state = '{\"game\": 7}' WHERE stage = 'play'")

    names = ["party-swapping", "party-drawn"]
    people, games = await restore(office, FOLDER / "format-1.db", only=names, prepare=spoil)
    assert office.sql("SELECT state FROM tables WHERE version = 1") == [('{"game": 7}',)]
    assert f"Party {games[names[0]].id} cannot be upgraded: AttributeError" in complaints
    office.channel = games["party-drawn"].channel
    assert "gag gift** for **Boris" in text(await secret(office, people["Ann"]))
