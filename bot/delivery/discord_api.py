"""Calls to Discord that answer no click: paced, and sorted by how they fail."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.delivery.pacer import Pacer
from bot.render.draft import Draft, Encoder

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Every way a call can fail. A time-out is an `OSError` too."""

UNAUTHORISED = 401
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
DMS_CLOSED = (50007, 50278)
NO_SUCH_READER = (10013, 50033)
BAD_MESSAGE = (50035, 200000, 240000)
"""Malformed, or stopped by a filter for something that a player typed."""


def code_of(failure: BaseException) -> int:
    return failure.code if isinstance(failure, discord.HTTPException) else 0


def is_lockout(failure: BaseException) -> bool:
    """Whether it takes a person, not just time, to let the bot post here again."""
    closed = (UNKNOWN_CHANNEL, THREAD_ARCHIVED, THREAD_LOCKED)
    forbidden = isinstance(failure, discord.Forbidden) and failure.code not in BAD_MESSAGE
    return forbidden or code_of(failure) in closed


def is_rejection(failure: discord.HTTPException) -> bool:
    """Whether sending this again would fail again, while another message might get through."""
    passing = failure.status in (UNAUTHORISED, 408, 429)
    return 400 <= failure.status < 500 and not passing and not is_lockout(failure)


def describe(failure: BaseException) -> str:
    """For the log, which must not quote a message."""
    if isinstance(failure, discord.HTTPException):
        return f"HTTP {failure.status}, code {failure.code}"
    return type(failure).__name__


def backoff(tries: int, longest: float) -> float:
    return float(min(2.0 ** (tries + 1), longest))


class DiscordApi:
    def __init__(
        self, client: discord.Client, encoder: Encoder, on_unauthorised: Callable[[], None]
    ) -> None:
        self._client = client
        self._on_unauthorised = on_unauthorised
        self._encoder = encoder
        self._pacer = Pacer()

    async def send(self, channel: int, draft: Draft, nonce: str) -> int:
        arguments = await self._encoder.to_send(draft)
        await self._pacer.wait()
        with self._watched():
            place = self._client.get_partial_messageable(channel)
            return (await place.send(**arguments, nonce=nonce)).id

    async def edit(self, channel: int, message: int, draft: Draft) -> None:
        async with self._pacer.when_idle():
            arguments = await self._encoder.to_edit(draft)
        with self._watched():
            await self._message(channel, message).edit(**arguments)

    async def delete(self, channel: int, message: int) -> None:
        async with self._pacer.when_idle():
            pass
        with self._watched():
            await self._message(channel, message).delete()

    async def open_dm(self, user: int) -> int:
        await self._pacer.wait()
        with self._watched():
            return (await self._client.create_dm(discord.Object(user))).id

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield  # with no time-out of its own: see `bound_requests`
        except discord.HTTPException as failure:
            if failure.status == UNAUTHORISED:
                self._on_unauthorised()
            raise
