"""Keeps calls to Discord under its global rate limit."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_WINDOW = 1.05
"""A little over Discord's second, because calls take different times to arrive."""
_POLL = 0.02


class Pacer:
    """Callers sleep instead of taking a lock: simcord never settles while a task waits for one."""

    def __init__(self, calls_a_window: int) -> None:
        self._most = calls_a_window
        self._slots: deque[float] = deque(maxlen=self._most)
        """When each of the latest calls starts. Some may lie in the future."""
        self._preparing = 0
        """Calls inside `when_idle`, each of which is about to book a slot."""

    async def wait(self) -> None:
        """Book the next free slot, and sleep until it comes."""
        slot = self._free_at(0)
        self._slots.append(slot)
        if (seconds := slot - time.monotonic()) > 0:
            await asyncio.sleep(seconds)

    @asynccontextmanager
    async def when_idle(self) -> AsyncIterator[None]:
        """Wait for a free slot without booking one, let the caller prepare, and then book it.

        Edits and deletions use this, so that a new message never waits behind hundreds of them.
        """
        while (seconds := self._free_at(self._preparing) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(max(seconds, _POLL), _WINDOW))
        self._preparing += 1
        try:
            yield
        finally:
            self._preparing -= 1
        await self.wait()

    def _free_at(self, ahead: int) -> float:
        """When a call can start, if `ahead` others will book their slots first."""
        at = time.monotonic()
        blocking = len(self._slots) + ahead - self._most
        if blocking >= len(self._slots):
            return at + _POLL
        return at if blocking < 0 else max(at, self._slots[blocking] + _WINDOW)
