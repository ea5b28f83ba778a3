"""Where Discord restricts uploads or refuses a photo, a message goes out without its pictures."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.delivery.failures import EXPLICIT_PICTURE, UPLOADS_RESTRICTED, CallFailed
from bot.draft import Draft
from engine.table import MINUTE

log = logging.getLogger(__name__)

T = TypeVar("T")

_REMEMBERED_FOR = 60 * MINUTE
"""Each refusal counts toward a ban of the bot's address, so pictures are not tried at each move."""


class Uploads:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._refused_until: dict[int, float] = {}

    def are_refused(self, channel: int) -> bool:
        return channel in self._refused_until and self._now() < self._refused_until[channel]

    async def send(self, channel: int, draft: Draft, call: Callable[[Draft], Awaitable[T]]) -> T:
        """Make the call with this draft, or else with its text alone."""
        if not draft.pictures:
            return await call(draft)
        if not self.are_refused(channel):
            try:
                return await call(draft)
            except CallFailed as failure:
                if failure.code == UPLOADS_RESTRICTED:
                    self._note_refusal(channel)
                elif failure.code != EXPLICIT_PICTURE:
                    raise
        return await call(draft.without_pictures())

    def _note_refusal(self, channel: int) -> None:
        log.warning("Discord restricts uploads in channel %d. Its games go on as text.", channel)
        at = self._now()
        self._refused_until = {key: end for key, end in self._refused_until.items() if end > at}
        self._refused_until[channel] = at + _REMEMBERED_FOR
