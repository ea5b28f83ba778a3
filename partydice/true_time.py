"""The time by Discord's clock, whatever this machine's is set to.

Deadlines are stored as dates. A clock set back would hold up every bell, and one set far ahead
would close and erase parties.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from bot.connection import ConnectionProblem, LoginLimited, WrongToken
from service.clock import Clock

log = logging.getLogger(__name__)

TOLERANCE = 15.0
"""Discord tells the time in whole seconds, and its answer may be slow."""
_JUMP = 2.0
_ASK_AGAIN_AFTER = 30.0


class TrueTime(Clock):
    """The system's time plus a correction. A jump is ignored until Discord has confirmed it."""

    def __init__(self) -> None:
        super().__init__()
        self._origin = time.time() - time.monotonic()
        self._correction = 0.0
        self._jumped = asyncio.Event()

    def set(self, discords_time: float | None) -> None:
        """Without Discord's word, which a proxy may drop, the system's is all that there is."""
        system = time.time()
        self._origin = system - time.monotonic()
        error = 0.0 if discords_time is None else discords_time - system
        self._correction = error if abs(error) > TOLERANCE else 0.0
        if self._correction:
            log.warning("This machine's clock is off by %+d s. The bot keeps to Discord's.", -error)

    async def follow(
        self, ask: Callable[[], Awaitable[float | None]], on_set: Callable[[], None]
    ) -> None:
        """Only Discord can tell a clock that was changed from a machine that has slept."""
        while True:
            await self._jumped.wait()
            try:
                answer = await ask()
            except LoginLimited as limited:
                await asyncio.sleep(limited.seconds)
            except WrongToken:
                return
            except ConnectionProblem:
                await asyncio.sleep(_ASK_AGAIN_AFTER)
            else:
                self._jumped.clear()
                self.set(answer)
                on_set()

    def now(self) -> float:
        system = time.time()
        origin, self._origin = self._origin, system - time.monotonic()
        if abs(jump := self._origin - origin) > _JUMP:
            self._correction -= jump
            self._jumped.set()
        return system + self._correction
