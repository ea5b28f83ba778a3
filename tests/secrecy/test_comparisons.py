"""The same game twice, with one secret changed: nobody who may not know it can tell which."""

import logging
from zlib import crc32

import pytest
from msgspec.structs import replace

from engine.exchange import Kind, visibility
from engine.exchange.view import Incoming
from engine.table import MAIN_ROOM
from tests.secrecy import big_party_scenes, exchange_scenes, scenes
from tests.secrecy.scenes import photo, pry
from tests.secrecy.watching import differences, watch
from ui.core.messages import Button, Picture
from ui.core.text import lines
from ui.giftdice.presenter import PartyPresenter
from ui.giftdice.timer import TimerPresenter
from ui.presenter import Presenter
from ui.secretsanta import SantaPresenter
from ui.wishwell.presenter import RacePresenter
from ui.wishwell.tournament.presenter import TournamentPresenter
from web.guests.parts import Parts

SCENES = scenes.SCENES | exchange_scenes.SCENES | big_party_scenes.SCENES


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
    assert first.places["screen"]
    assert any(sent for place, sent in first.places.items() if place[0] == "page")
    for place, sent in first.places.items():
        for one, other in zip(sent, second.places[place], strict=False):
            assert one == other  # the first that differs says most
    assert differences(first, second) == set()


@pytest.fixture
def leaks(monkeypatch):
    """Lets a checksum of the secrets into each table's message and into the log."""
    ways = {"text", "picture", "id", "log"}
    context_of = Presenter._context

    def all_seeing(presenter, record, *arguments):
        context = context_of(presenter, record, *arguments)
        context.state = record.table.game
        return context

    def leaking(table):
        async def leaky(presenter, context):
            message = await table(presenter, context)
            typed = await context._service.database.read("SELECT owner, field, value FROM texts")
            told = str(crc32(repr((context.state, typed)).encode()))
            if "text" in ways:
                message = replace(message, text=lines(message.text, told))
            if "picture" in ways:
                _, drawn = photo(f"#{int(told) % 2**24:06x}")
                message = replace(message, pictures=[Picture("a.png", "", lambda: drawn)])
            if "id" in ways:
                button = Button(told, "?")
                message = replace(
                    message, rows=[*message.rows[:-1], [*message.rows[-1][:4], button]]
                )
            if "log" in ways:
                logging.getLogger("ui.leak").debug(told)
            return message

        return leaky

    monkeypatch.setattr(Presenter, "_context", all_seeing)
    for presenter in (
        PartyPresenter,
        TimerPresenter,
        RacePresenter,
        TournamentPresenter,
        SantaPresenter,
    ):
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
    def changed(rules, before, after):
        return {MAIN_ROOM} if after.table.game != before.table.game else set()

    monkeypatch.setattr("service.parties._changed_rooms", changed)
    assert "traffic" in differences(*await twice(tmp_path, "who drew whom"))


async def test_a_private_panel_that_names_a_santa_is_found(tmp_path, monkeypatch):
    def naming(parcel):
        return Incoming(Kind.PRIZE, parcel.giver, parcel.posted, parcel.received)

    async def scene(office, variant):
        async for onlookers, secret in SCENES["the Secret Santas"](office, variant):
            await pry(office, *onlookers)
            yield onlookers, secret

    monkeypatch.setattr(visibility, "_incoming", naming)
    runs = [await watch(tmp_path / f"{run}.db", scene, run, briefly=True) for run in (0, 1)]
    assert differences(*runs) == {"text"}
    assert runs[0].places["channel"] == runs[1].places["channel"]


async def test_a_leak_in_a_pages_frames_alone_is_found(tmp_path, monkeypatch):
    seat = Parts.seat

    async def telling(parts, record, *arguments):
        told = crc32(repr(record.table.game).encode())
        return await seat(parts, record, *arguments) | {"told": told}

    monkeypatch.setattr(Parts, "seat", telling)
    runs = await twice(tmp_path, "who drew whom", briefly=True)
    assert "text" in differences(*runs)
    assert runs[0].places["channel"] == runs[1].places["channel"]
