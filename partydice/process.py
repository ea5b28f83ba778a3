"""The bot as a process: started once for each database, and stopped promptly by a signal."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from random import Random

from bot.connection import Account, LoginLimited, connection_problems, invite_link, look_up_account
from partydice.backups import back_up_today, keep_backing_up
from partydice.discord_parties import require_no_discord_parties
from partydice.envfile import make_private
from partydice.links import print_start_link
from partydice.lock import lock_database
from partydice.logs import start_logging
from partydice.settings import Settings
from partydice.standalone import serve_without_discord
from partydice.true_time import TrueTime
from partydice.wiring import create_bot
from service.store.schema import check_database
from service.timings import Timings

log = logging.getLogger(__name__)


def run_bot(settings: Settings, timings: Timings | None = None, rng: Random | None = None) -> None:
    """Run until SIGTERM or Ctrl+C. Without a token, that is the web front end alone."""
    if settings.token:
        settings.require_token()
    else:
        require_no_discord_parties(settings)
    start_logging(settings.log_level, settings.secrets)
    for slip in settings.slips:
        log.warning("%s", slip)
    make_private(settings.env_file)
    if not settings.database.exists():
        log.info(
            "%s is a new, empty database, which is right for a first start. If there were "
            "parties before, set DATABASE_PATH to their file.",
            settings.database,
        )
    with lock_database(settings.database):
        check_database(settings.database)
        back_up_today(settings.database, settings.backup_days)  # before any migration
        asyncio.run(_serve_until_stopped(settings, timings or Timings(), rng))
    log.info("Stopped. Every game is saved.")


async def _serve_until_stopped(settings: Settings, timings: Timings, rng: Random | None) -> None:
    serve = _serve if settings.token else serve_without_discord
    serving = asyncio.create_task(serve(settings, timings, rng))
    backing_up = asyncio.create_task(keep_backing_up(settings.database, settings.backup_days))
    deadline = threading.Timer(timings.stop_within, _stop_now)
    deadline.daemon = True

    def stop() -> None:
        if not deadline.is_alive():
            deadline.start()
            serving.cancel()

    _on_signals(stop)
    with suppress(asyncio.CancelledError):
        await serving
    backing_up.cancel()


async def _serve(settings: Settings, timings: Timings, rng: Random | None) -> None:
    while True:
        try:
            return await _log_in_and_serve(settings, settings.require_token(), timings, rng)
        except LoginLimited as limited:
            # Exiting would have a supervisor start the bot again at once, and prolong the limit.
            log.warning("%s The bot waits, and then logs in by itself.", limited)
            await asyncio.sleep(limited.seconds)


async def _log_in_and_serve(
    settings: Settings, token: str, timings: Timings, rng: Random | None
) -> None:
    account = await look_up_account(token, settings.api_url)
    true_time = TrueTime()
    true_time.set(account.time)
    for problem in account.portal_problems:
        log.warning(problem)
    await _hold_back_a_crash_loop(account, settings)
    bot = create_bot(
        settings.database,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
        rng=rng,
        timings=timings,
        web=settings.web,
        contact=settings.contact,
        clock=true_time,
    )

    async def announce() -> None:
        bot.remove_listener(announce, "on_ready")
        _collect_garbage_less()
        print_start_link(settings)
        print(f"Connected as {account.name}. To add the bot to a server, open:")
        print(invite_link(account.application_id))

    async def ask_the_time() -> float | None:
        return (await look_up_account(token, settings.api_url)).time

    bot.add_listener(announce, "on_ready")
    following = asyncio.create_task(true_time.follow(ask_the_time, lambda: bot.service.wake_at(0)))
    with connection_problems():
        try:
            await bot.start(token)
        finally:
            following.cancel()
            await bot.close()


async def _hold_back_a_crash_loop(account: Account, settings: Settings) -> None:
    shards = len(settings.shard_ids or range(settings.shard_count or account.recommended_shards))
    if seconds := account.quota.wait_before(shards):
        log.warning(
            "Only %d of today's %d logins are left, so this start waits %d seconds. "
            "If the bot keeps restarting, the cause is earlier in this log.",
            account.quota.remaining,
            account.quota.total,
            seconds,
        )
        await asyncio.sleep(seconds)


def _collect_garbage_less() -> None:
    """A full collection searches every cache and stalls all clicks for a tenth of a second."""
    gc.freeze()
    gc.set_threshold(2000, 3, 100)


def _on_signals(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    else:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop)


def _stop_now() -> None:
    # A dead connection can hold up closing for minutes. Moves are saved as they are made.
    log.warning("Closing takes too long, so the bot stops without waiting. Every game is saved.")
    os._exit(0)
