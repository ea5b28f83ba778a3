"""The same game twice, with one secret changed: nobody who may not know it can tell which."""

import logging
from zlib import crc32

import discord
import pytest
from msgspec.structs import replace

from bot.games import Games
from bot.screen import Picture
from bot.store import texts
from bot.tables import Tables
from cogs.giftdice.presenter import PartyPresenter
from cogs.giftdice.timer import TimerPresenter
from cogs.wishwell.presenter import RacePresenter
from tests.secrecy.scenes import SCENES, photo
from tests.secrecy.watching import differences, watch


async def twice(folder, scene, variants=(0, 1), **options):
    return [
        await watch(folder / f"{run}.db", SCENES[scene], variant, **options)
        for run, variant in enumerate(variants)
    ]


@pytest.mark.parametrize("scene", SCENES)
async def test_onlookers_and_the_log_are_told_the_same(tmp_path, scene):
    first, second = await twice(tmp_path, scene)
    assert first.secret != second.secret
    assert first.places["channel"]
    for place, sent in first.places.items():
        for one, other in zip(sent, second.places[place], strict=False):
            assert one == other  # the first that differs says most
    assert differences(first, second) == set()


@pytest.fixture
def leaks(monkeypatch):
    """Lets a checksum of the secrets into each table's message and into the log."""
    ways = {"text", "picture", "id", "log"}
    sight_of = Games.sight

    def all_seeing(games, record, *arguments, **options):
        sight = sight_of(games, record, *arguments, **options)
        sight.state = record.table.game
        return sight

    def leaking(table):
        async def leaky(presenter, sight):
            screen = await table(presenter, sight)
            gifts = await texts.read(sight._database, sight.id, "gift", range(10))
            told = str(crc32(repr((sight.state, gifts)).encode()))
            if "text" in ways:
                screen = replace(screen, content=f"{screen.content}\n{told}")
            if "picture" in ways:
                _, drawn = photo(f"#{int(told) % 2**24:06x}")
                screen = replace(screen, pictures=[Picture("a.png", "", lambda: drawn)])
            if "id" in ways:
                button = discord.ui.Button(label="?", custom_id=told)
                screen = replace(screen, rows=[*screen.rows[:-1], [*screen.rows[-1][:4], button]])
            if "log" in ways:
                logging.getLogger("cogs.leak").debug(told)
            return screen

        return leaky

    monkeypatch.setattr(Games, "sight", all_seeing)
    for presenter in (PartyPresenter, TimerPresenter, RacePresenter):
        monkeypatch.setattr(presenter, "table", leaking(presenter.table))
    return ways


@pytest.mark.parametrize("scene", SCENES)
async def test_each_comparison_finds_every_planted_leak(tmp_path, leaks, scene):
    assert differences(*await twice(tmp_path, scene, briefly=True)) == leaks


@pytest.mark.parametrize("way", ["text", "picture", "id", "log"])
async def test_one_leak_alone_is_enough(tmp_path, leaks, way):
    leaks &= {way}
    assert differences(*await twice(tmp_path, "the timer's bell", briefly=True)) == {way}


async def test_it_is_the_secret_that_a_planted_leak_tells(tmp_path, leaks):
    assert differences(*await twice(tmp_path, "who drew whom", (1, 1), briefly=True)) == set()


async def test_even_an_idle_edit_after_a_private_change_is_found(tmp_path, monkeypatch):
    def changed(tables, session, before):
        return session.record.table.game != before.table.game

    monkeypatch.setattr(Tables, "_is_visible", changed)
    assert "traffic" in differences(*await twice(tmp_path, "who drew whom"))
