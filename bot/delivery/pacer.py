"""Keeps calls to Discord under its global rate limit."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables.uptime import now

_WINDOW = 1.05
_LOOK_AGAIN = 0.02


class Pacer:
    """Responders only ever sleep. simcord cannot tell that a task waiting for a lock is idle."""

    def __init__(self, calls_a_window: int) -> None:
        self._most = calls_a_window
        self._slots: deque[float] = deque(maxlen=self._most)
        """When each of the latest calls starts. Some may lie in the future."""
        self._preparing = 0

    async def wait(self) -> None:
        """Book the next free slot, and sleep until it comes."""
        slot = self._free_at(0)
        self._slots.append(slot)
        if (seconds := slot - now()) > 0:
            await asyncio.sleep(seconds)

    @asynccontextmanager
    async def when_idle(self) -> AsyncIterator[None]:
        """Around preparing an edit or a deletion, which books no slot until one is free.

        So a new message, such as the bell, never waits behind hundreds of edits.
        """
        while (seconds := self._free_at(self._preparing) - now()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(max(seconds, _LOOK_AGAIN), _WINDOW))
        self._preparing += 1
        try:
            yield
        finally:
            self._preparing -= 1
        await self.wait()

    def _free_at(self, ahead: int) -> float:
        """When a call can start that has this many unbooked ones ahead of it."""
        at = now()
        blocking = len(self._slots) + ahead - self._most
        if blocking >= len(self._slots):
            return at + _LOOK_AGAIN
        return at if blocking < 0 else max(at, self._slots[blocking] + _WINDOW)
