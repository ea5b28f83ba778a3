"""Running with no token: the web front end alone."""

import asyncio
import os
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from random import Random

import msgspec

from partydice import reach
from partydice.envfile import SettingsProblem
from partydice.links import print_start_link
from partydice.settings import Settings
from partydice.wiring import create_site
from service.runner import Runner
from service.timings import Timings
from ui.core.click import CannotListen
from web.settings import LOOPBACK


async def serve_without_discord(settings: Settings, timings: Timings, rng: Random | None) -> None:
    print(f"Running without Discord: {settings.why_no_token()}.")
    while True:
        service, site = create_site(
            settings.database, settings.web, rng=rng, timings=timings, contact=settings.contact
        )
        runner = Runner(service)
        try:
            await runner.start()
            await site.url("")
            print_start_link(settings)
            print("Leave this running until the party is over. Ctrl+C stops it, and loses nothing.")
            settings = await _until_opened_to_the_room(settings)
        except CannotListen as problem:
            raise SettingsProblem(str(problem)) from None
        finally:
            await runner.stop()


async def _until_opened_to_the_room(settings: Settings) -> Settings:
    """For ever, unless whoever is at the terminal asks for that."""
    loop, typed = asyncio.get_running_loop(), asyncio.Queue[bytes]()

    def read_one_line() -> None:
        # Not through `sys.stdin`, whose lock a thread must not hold when the process exits.
        with suppress(OSError, RuntimeError):
            while (line := os.read(sys.stdin.fileno(), 1024)) and line.strip().lower() != b"w":
                pass
            if line:
                loop.call_soon_threadsafe(typed.put_nowait, line)

    is_unset = settings.web.host == LOOPBACK and not settings.web.public_url
    while is_unset and sys.stdin and sys.stdin.isatty():
        print(
            "\nAre the guests in this room? Type w and press Enter to let in phones on this Wi-Fi."
        )
        threading.Thread(target=read_one_line, daemon=True).start()
        await typed.get()
        try:
            address = reach.own_addresses()[0]
            reach.save(settings, host=address)
            return replace(settings, web=msgspec.structs.replace(settings.web, host=address))
        except SettingsProblem as problem:
            print(problem)
    await asyncio.Event().wait()
    return settings
