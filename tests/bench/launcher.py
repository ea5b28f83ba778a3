"""The real command with named changes: `python -m tests.bench.launcher bare patient`.

The first five set up a measurement. The others are faults, which prove that a row can fail.
"""

import asyncio
import sys
import time
from contextlib import nullcontext
from functools import partial
from io import BytesIO

from msgspec.structs import replace

import bot.draft
import engine.giftdice.swapping
import partydice.cli
import ui.art.canvas
import ui.giftdice.board
from bot.delivery.table_message import TableMessages
from engine.giftdice import GiftDice
from engine.table import MAIN_ROOM
from partydice.process import run_bot
from service.parties import Parties
from service.photos.shrinking import HeavyWork
from service.runner import Runner
from service.timings import Timings
from tests.bench.sampler import Sampler
from tests.wire.process import PARTYDICE
from ui.core.click import Click
from web.guests.phones import Phones
from web.screen.screens import Screens

TIMINGS = {}
SOON = 9.0
"""Long enough for a party's worth of quick moves, and over before anyone is pinged."""


def command(*changes):
    return (sys.executable, "-m", "tests.bench.launcher", *changes) if changes else PARTYDICE


def bare():
    """No picture is drawn or sent."""
    to_edit = bot.draft.Encoder.to_edit
    bot.draft.Encoder.to_edit = lambda self, draft: to_edit(self, replace(draft, pictures=()))


def unpinged():
    TIMINGS["ping_after"] = 300.0


def patient():
    """Nobody is pinged while other bots take their turn, and the first redraws do not queue."""
    unpinged()
    TIMINGS["calls_per_window"] = 100_000


def soon():
    """The bell rings once the benchmark has had time for its clicks, and DMs do not queue."""
    engine.giftdice.swapping.hidden_timer = lambda _, at: (
        at.now + SOON * max(1, len(at.players) / 20)
    )
    TIMINGS["dm_gap"] = 0.02


def sampled():
    ui.giftdice.board._QUICK_TO_DRAW = 100  # the sampler sees the main thread alone
    Sampler()


def _before(owner, name, extra):
    original = getattr(owner, name)

    async def method(self, *arguments, **keywords):
        await extra(self)
        return await original(self, *arguments, **keywords)

    setattr(owner, name, method)


def _spin(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


def greedy():
    """Every photo is decoded as soon as it comes."""
    HeavyWork.turn = lambda self, user, alone: nullcontext()
    HeavyWork.run = lambda self, work: asyncio.to_thread(work)


def wasteful():
    async def spin(_):
        _spin(0.008)

    _before(Click, "show", spin)


def sluggish():
    _before(Click, "show", lambda _: asyncio.sleep(2.1))


def chatty():
    """Each answer is followed by an edit."""
    writing = TableMessages.writing

    async def show(self, *arguments, original=Click.show, **keywords):
        await original(self, *arguments, **keywords)
        stale = replace(await self.record(), revision=-1)
        with writing(self.caller._delivery._messages, stale, MAIN_ROOM):
            pass
        self.caller._delivery.redraw(self.party_id, MAIN_ROOM)

    Click.show = show


def uncompressed():
    def png(self, *, plain=False):
        self.image.save(out := BytesIO(), "PNG", compress_level=0)
        return out.getvalue()

    ui.art.canvas.Canvas.png = png


def scanning():
    """A move costs something for every table, and for every pair of players."""

    async def scan(click):
        players = len((await click.record()).people)
        _spin(len(click.caller._delivery._running) * 2e-4 + players**2 * 2e-5)

    _before(Click, "show", scan)


def _move_the_bell(seconds):
    deadline = GiftDice.deadline
    GiftDice.deadline = lambda self, state: (due := deadline(self, state)) and due + seconds
    engine.giftdice.swapping.bell_has_rung = lambda phase, at: at.now >= phase.bell + seconds


def early():
    _move_the_bell(-1.5)


def lenient():
    _move_the_bell(3.0)


def restless():
    """Every table is loaded at the start, and the clock polls."""
    round_ = Runner._round
    loaded = []

    async def load_all(runner):
        if not loaded:
            await runner._database.open()
            for name in ("tables", "people", "texts") * 3:
                loaded.extend(await runner._database.read(f"SELECT * FROM {name}"))
            await runner._database.close()

    async def poll(self):
        return min(await round_(self), time.time() + 0.02)

    _before(Runner, "start", load_all)
    Runner._round = poll


def showy():
    """A table with a link costs time at every move, and its pages hear of the move late."""
    on_saved = Screens.on_saved

    def slowly(self, saved):
        _spin(0.012)
        asyncio.get_running_loop().call_later(0.1, on_saved, self, saved)

    Screens.on_saved = slowly


def lagging():
    _before(Phones, "_show", lambda _: asyncio.sleep(0.1))


def stubborn():
    bot.draft._BACKLOG_LIMIT = 100_000


def forgetful():
    """A table that went without its picture is left so, and moves are kept only in memory."""
    TableMessages.take_pictureless = lambda self: []
    save = Parties._save_changes

    async def keep(self, session, changes, before, answering):
        if answering is None:
            return await save(self, session, changes, before, answering)
        session.record = replace(session.record, revision=session.record.revision + 1)
        return self._keep(session.record)

    Parties._save_changes = keep


if __name__ == "__main__":
    for change in sys.argv[1:]:
        globals()[change]()
    sys.exit(partydice.cli.main([], run=partial(run_bot, timings=Timings(**TIMINGS))))
