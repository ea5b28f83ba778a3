"""Calls to Discord other than answers to clicks. Each is paced, and raises only `CallFailed`."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

import discord

from bot.delivery.failures import (
    UNAUTHORISED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MEMBER,
    UNKNOWN_USER,
    CallFailed,
    calling_discord,
)
from bot.delivery.uploads import Uploads
from bot.draft import Draft, Encoder
from bot.permissions import missing_to_post
from service.app import Directory
from service.store.records import Person
from service.timings import Timings

_RATE_WINDOW = 1.05
"""A little over Discord's second, because calls take different times to arrive."""
_POLL = 0.02


_MEMBERS_PER_QUERY = 100


class Pacer:
    """Each call books a slot in a sliding window, so the order of booking is that of calling."""

    def __init__(self, calls_per_window: int) -> None:
        self._most = calls_per_window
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
            await asyncio.sleep(min(max(seconds, _POLL), _RATE_WINDOW))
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
        return at if blocking < 0 else max(at, self._slots[blocking] + _RATE_WINDOW)


class DiscordApi(Directory):
    def __init__(
        self,
        client: discord.Client,
        encoder: Encoder,
        uploads: Uploads,
        timings: Timings,
        on_unauthorised: Callable[[], None],
    ) -> None:
        self._client = client
        self._on_unauthorised = on_unauthorised
        self._encoder = encoder
        self._uploads = uploads
        self._timings = timings
        self._pacer = Pacer(timings.calls_per_window)

    async def send(self, channel: int, draft: Draft, nonce: str) -> int:
        async def call(draft: Draft) -> int:
            arguments = await self._encoder.to_send(draft)
            await self._pacer.wait()
            with self._calling():
                place = self._client.get_partial_messageable(channel)
                return (await place.send(**arguments, nonce=nonce)).id

        return await self._uploads.send(channel, draft, call)

    async def edit(self, channel: int, message: int, draft: Draft) -> None:
        async def call(draft: Draft) -> None:
            async with self._pacer.when_idle():
                arguments = await self._encoder.to_edit(draft)
            with self._calling():
                await self._message(channel, message).edit(**arguments)

        await self._uploads.send(channel, draft, call)

    async def delete(self, channel: int, message: int) -> None:
        async with self._pacer.when_idle():
            partial = self._message(channel, message)
        with self._calling():
            await partial.delete()

    async def is_deleted(self, channel: int) -> bool:
        await self._pacer.wait()
        try:
            with self._calling():
                await self._client.http.get_channel(channel)
        except CallFailed as failure:
            if failure.code != UNKNOWN_CHANNEL:
                raise
            return True
        return False

    async def open_dm(self, user: int) -> int:
        await self._pacer.wait()
        with self._calling():
            return (await self._client.create_dm(discord.Object(user))).id

    async def members(self, guild: int, users: Sequence[int]) -> list[Person]:
        """Asking by id needs no privileged intent."""
        found = []
        with self._calling():
            server = self._guild(guild)
            async with asyncio.timeout(self._timings.members_timeout):
                for first in range(0, len(users), _MEMBERS_PER_QUERY):
                    some = list(users[first : first + _MEMBERS_PER_QUERY])
                    found += await server.query_members(user_ids=some, limit=len(some), cache=False)
        # A guest who has left loses their gift, so each missing one is confirmed over HTTP.
        for user in set(users) - {member.id for member in found}:
            await self._pacer.wait()
            try:
                with self._calling():
                    found.append(await server.fetch_member(user))
            except CallFailed as failure:
                if failure.code not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                    raise
        return [Person(member.id, member.display_name, member.name) for member in found]

    def channel_name(self, channel: int) -> str:
        return getattr(self._client.get_channel(channel), "name", "")

    def missing_permissions(self, channel: int) -> tuple[str, ...]:
        place = self._client.get_channel(channel)
        if not isinstance(place, discord.abc.GuildChannel | discord.Thread):
            return ()
        return missing_to_post(place.permissions_for(place.guild.me), place)

    @asynccontextmanager
    async def calling_in(self, guild: int) -> AsyncIterator[discord.Guild]:
        await self._pacer.wait()
        with self._calling():
            yield self._guild(guild)

    def _guild(self, guild: int) -> discord.Guild:
        found = self._client.get_guild(guild)
        if found is None or found.unavailable:
            raise ConnectionError
        return found

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    @contextmanager
    def _calling(self) -> Iterator[None]:
        try:
            with calling_discord():
                yield  # `bot.discord_internals.bound_requests` says why there is no time-out here
        except CallFailed as failure:
            if failure.status == UNAUTHORISED:
                self._on_unauthorised()
            raise
