"""The demo as a process: it keeps real time until a signal, or the page itself, ends it."""

import asyncio
import errno
import logging
import re
import signal
import threading
import time
import webbrowser
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord import SetupError

from partydice.demo.scene import PEOPLE, Scene, set_scene
from partydice.demo.stage import Stage
from ui.core.catalogue import DEFAULT_LANGUAGE, Catalogue

_TICK = 0.25
_TIMESTAMP = re.compile(r"<t:(\d+)(?::\w)?>")


def run_demo(*, port: int, open_browser: bool, office: bool = False) -> None:
    """Port 0 is any free one. A busy port raises `OSError` with `EADDRINUSE`."""
    logging.basicConfig(level=logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory(prefix="partydice-demo-") as folder:
        asyncio.run(_serve(Path(folder) / "demo.db", port, open_browser, office))


async def _serve(database: Path, port: int, open_browser: bool, office: bool) -> None:
    say, stop, loop = Catalogue(DEFAULT_LANGUAGE), asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with set_scene(database, office=office) as scene, AsyncExitStack() as stack:
        try:
            stage = await stack.enter_async_context(scene.staged(port, with_screen=True))
        except SetupError as failure:
            if not isinstance(cause := failure.__cause__, OSError):
                raise
            if cause.errno == errno.EADDRINUSE:
                raise cause from None
            raise SystemExit(say.plain("demo-port-refused", port=str(port))) from None
        url = stage.preview.url
        first = say.plain("demo-office-first" if office else "demo-first")
        print(say.plain("demo-ready", url=url, host=PEOPLE[0], first=first), flush=True)
        if open_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        closed = asyncio.create_task(stage.preview.wait_closed())
        closed.add_done_callback(lambda _: stop.set())
        await _keep_time(scene, stage, say, stop)
    print(say.plain("demo-ended"), flush=True)


async def _keep_time(scene: Scene, stage: Stage, say: Catalogue, stop: asyncio.Event) -> None:
    printed: set[int] = set()
    while not stop.is_set():
        await scene.tick(stage, time.time())
        async with stage.turn():
            _print_dms(scene, say, printed)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), _TICK)


def _print_dms(scene: Scene, say: Catalogue, printed: set[int]) -> None:
    """The page shows one channel, so DMs go to the terminal."""
    for name, person in zip(PEOPLE, scene.people, strict=False):
        for dm in person.user.dm_channel.history():
            if dm.id not in printed:
                printed.add(dm.id)
                parts = [dm.content, *(embed.description for embed in dm.embeds)]
                text = _TIMESTAMP.sub(_on_this_clock, "\n".join(filter(None, parts)))
                print("", say.plain("demo-dm", name=name), text, sep="\n", flush=True)


def _on_this_clock(timestamp: re.Match[str]) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(int(timestamp[1])))
