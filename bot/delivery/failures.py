"""The ways in which a call to Discord fails."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from service.errors import Unreachable

UNAUTHORISED = 401
UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
EXPLICIT_PICTURE = 20009
QUARANTINED = 20026
OPENING_DMS_TOO_FAST = 40003
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
UPLOADS_RESTRICTED = 400001
DMS_CLOSED = (50007, 50278)
NO_SUCH_READER = (UNKNOWN_USER, 50033)
BAD_MESSAGE = (50035, 200000, 240000)
"""Malformed, or stopped by a filter for something that a player typed."""
_UNSTATED_RATE_LIMIT = 60.0


class CallFailed(Unreachable):
    """A call to Discord failed. Nothing else counts as an outage.

    Its text is safe to log: it quotes no message.
    """

    def __init__(self, cause: Exception) -> None:
        self.status, self.code = 0, 0
        self.retry_after = rate_limit_of(cause)
        text = type(cause).__name__
        if isinstance(cause, discord.HTTPException):
            self.status, self.code = cause.status, cause.code
            text = f"HTTP {self.status}, code {self.code}"
        elif isinstance(cause, discord.RateLimited):
            self.status, text = 429, "HTTP 429"
        super().__init__(f"{text}, for {self.retry_after:.0f} s" if self.retry_after else text)

    @property
    def is_lockout(self) -> bool:
        """Whether it takes a person, not just time, to let the bot post here again."""
        forbidden = self.status == 403 and self.code not in BAD_MESSAGE
        return forbidden or self.code in (UNKNOWN_CHANNEL, THREAD_ARCHIVED, THREAD_LOCKED)

    @property
    def is_rejection(self) -> bool:
        """Whether sending this again would fail again, while another message might get through."""
        temporary = self.status in (UNAUTHORISED, 408, 429)
        return 400 <= self.status < 500 and not temporary and not self.is_lockout


def rate_limit_of(error: Exception) -> float:
    """The seconds for which a 429 asks us to wait; 0 for any other error."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if not isinstance(error, discord.HTTPException) or error.status != 429:
        return 0.0
    # Cloudflare's ban of an address has only the header.
    asked = getattr(error.response, "headers", {}).get("Retry-After", "")
    return float(asked) if asked.isdecimal() else _UNSTATED_RATE_LIMIT


@contextmanager
def calling_discord() -> Iterator[None]:
    """Put around the call alone: an `OSError` from anywhere else is a bug, not an outage."""
    try:
        yield
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as cause:
        raise CallFailed(cause) from cause
