"""The one background task. It sleeps until the earliest thing that is due."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.store import StorageError
from bot.tables.uptime import now

log = logging.getLogger(__name__)

_WAKE = "partydice_wake"
_MARGIN = 0.001
"""Timers may fire a hair early; a round that finds nothing due yet would be wasted."""


class Clock:
    def __init__(
        self, client: discord.Client, round_: Callable[[], Awaitable[float]], after_trouble: float
    ) -> None:
        """`round_` does what is due, and says when there will be more."""
        self._client = client
        self._round = round_
        self._after_trouble = after_trouble
        self._wake_at = 0.0

    def expect(self, due: float) -> None:
        if due < self._wake_at:
            self._wake_at = due
            self._client.dispatch(_WAKE)

    async def run(self) -> None:
        while True:
            # simcord looks for idleness whenever a task ends, so each tick is a task.
            await asyncio.create_task(self._tick())

    async def _tick(self) -> None:
        while (wait := self._wake_at - now()) > 0:
            # simcord counts `wait_for` as idle, but not waiting on an asyncio.Event.
            with suppress(TimeoutError):
                await self._client.wait_for(_WAKE, timeout=wait + _MARGIN)
        self._wake_at = math.inf
        next_due = await self._safe_round()
        self._wake_at = min(self._wake_at, next_due)

    async def _safe_round(self) -> float:
        try:
            return await self._round()
        except StorageError as error:
            log.warning("The database cannot be written: %s", error)
        except Exception:  # whatever went wrong, a stopped clock would stall every table
            log.exception("The clock's round failed")
        return now() + self._after_trouble
