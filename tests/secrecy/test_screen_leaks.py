"""Leaks planted in the big screen alone, which the comparisons must find."""

from msgspec.structs import replace

from tests.secrecy import exchange_scenes, scenes
from tests.secrecy.watching import differences, watch
from ui.giftdice.presenter import PartyPresenter
from ui.giftdice.timer import TimerPresenter
from web.screen.screens import Screens


async def leaks(folder, scene, **options):
    first, second = [await watch(folder / f"{run}.db", scene, run, **options) for run in (0, 1)]
    assert first.places["channel"] == second.places["channel"]
    return differences(first, second)


async def test_a_scene_that_knows_the_bell_is_found(tmp_path, monkeypatch):
    honest = TimerPresenter.scene

    async def scene(presenter, context):
        record = await presenter.service.parties.get(context.id)
        return replace(await honest(presenter, context), faces=[str(record.table.game.phase.bell)])

    monkeypatch.setattr(TimerPresenter, "scene", scene)
    assert await leaks(tmp_path, scenes.the_timers_bell, briefly=True) == {"text"}


async def test_a_photo_that_is_served_too_early_is_found(tmp_path, monkeypatch):
    async def photo(presenter, context, number):
        sql = "SELECT value FROM texts WHERE field = 'photo' AND owner = ?"
        return next((row[0] for row in await context._service.database.read(sql, number)), None)

    monkeypatch.setattr(PartyPresenter, "photo", photo)
    assert "picture" in await leaks(tmp_path, scenes.what_is_in_the_gifts, briefly=True)


async def test_an_empty_event_after_a_private_change_is_found(tmp_path, monkeypatch):
    honest = Screens.on_saved

    def on_saved(screens, saved):
        honest(screens, saved)
        if audience := screens.audiences._audiences.get(saved.record.id):
            for viewer in audience.viewers:
                screens._service.tasks.start(viewer.send(b"{}"))

    monkeypatch.setattr(Screens, "on_saved", on_saved)
    assert "traffic" in await leaks(tmp_path, exchange_scenes.SCENES["who drew whom"])
