"""Calls to Discord other than answers to clicks. Each is paced, and raises only `CallFailed`."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import discord

from bot.delivery import server_events
from bot.delivery.failures import (
    UNAUTHORISED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MEMBER,
    UNKNOWN_USER,
    CallFailed,
    calling_discord,
)
from bot.delivery.pacer import Pacer
from bot.delivery.uploads import Uploads
from bot.render.draft import Draft, Encoder
from bot.timings import Timings

_MEMBERS_A_QUERY = 100


class DiscordApi:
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
        self._pacer = Pacer(timings.calls_a_window)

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

    async def members(self, guild_id: int, users: Sequence[int]) -> list[discord.Member]:
        """Those of these users who are on the server. Asking by id needs no privileged intent."""
        found = []
        with self._calling():
            guild = self._client.get_guild(guild_id)
            if guild is None or guild.unavailable:
                raise ConnectionError
            async with asyncio.timeout(self._timings.members_timeout):
                for first in range(0, len(users), _MEMBERS_A_QUERY):
                    some = list(users[first : first + _MEMBERS_A_QUERY])
                    found += await guild.query_members(user_ids=some, limit=len(some), cache=False)
        # A guest who has left loses their gift, so each missing one is confirmed over HTTP.
        for user in set(users) - {member.id for member in found}:
            await self._pacer.wait()
            try:
                with self._calling():
                    found.append(await guild.fetch_member(user))
            except CallFailed as failure:
                if failure.code not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                    raise
        return found

    async def set_event(
        self, guild_id: int, known: int | None, wanted: server_events.EventDetails | None
    ) -> int | None:
        await self._pacer.wait()
        with self._calling():
            guild = self._client.get_guild(guild_id)
            if guild is None or guild.unavailable:
                raise ConnectionError
            if wanted:
                return await server_events.put(guild, known, wanted)
            if known:
                await server_events.remove(guild, known)
        return None

    async def live_events(self, guild: discord.Guild) -> set[int]:
        await self._pacer.wait()
        with self._calling():
            events = await guild.fetch_scheduled_events(with_counts=False)
        return {event.id for event in events if server_events.is_live(event)}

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
