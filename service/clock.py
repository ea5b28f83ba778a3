"""The time, and the one background task, which sleeps until the earliest thing that is due."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from service.store import StorageError

log = logging.getLogger(__name__)

_MARGIN = 0.001
"""Timers may fire a hair early; a round that finds nothing due yet would be wasted."""


class Clock:
    """This machine's. A subclass can keep another time."""

    def __init__(self) -> None:
        self._woken = asyncio.Event()

    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        """For so long, or until `wake`."""
        self._woken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    def wake(self) -> None:
        self._woken.set()

    async def repeat(self, tick: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            await tick()


class Scheduler:
    def __init__(self, clock: Clock, after_trouble: float) -> None:
        self._clock = clock
        self._after_trouble = after_trouble
        self._wake_at = 0.0

    def wake_at(self, due: float) -> None:
        if due < self._wake_at:
            self._wake_at = due
            self._clock.wake()

    async def run(self, do_what_is_due: Callable[[], Awaitable[float]]) -> None:
        """`do_what_is_due` returns when there will be more."""
        await self._clock.repeat(partial(self._tick, do_what_is_due))

    async def _tick(self, do_what_is_due: Callable[[], Awaitable[float]]) -> None:
        while (wait := self._wake_at - self._clock.now()) > 0:
            await self._clock.sleep(wait + _MARGIN)
        self._wake_at = math.inf
        next_due = await self._safely(do_what_is_due)
        self._wake_at = min(self._wake_at, next_due)

    async def _safely(self, do_what_is_due: Callable[[], Awaitable[float]]) -> float:
        try:
            return await do_what_is_due()
        except StorageError as error:
            log.warning("The database cannot be written: %s", error)
        except Exception:  # whatever went wrong, a stopped clock would stall every party
            log.exception("The clock's round failed")
        return self._clock.now() + self._after_trouble
