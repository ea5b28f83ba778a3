"""Clears up after a deleted channel, leaving its hosts time to move their game."""

from contextlib import suppress

import discord

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import CallFailed
from engine.table import DAY
from service.app import Service
from service.store import lookups, outbox
from service.store.lookups import Shards
from service.store.outbox import Lane
from service.store.records import Gone

KEPT_FOR = 7 * DAY
"""From the deletion, or from when anyone last used the game if that is later."""


class LostChannels:
    def __init__(self, client: discord.Client, service: Service, api: DiscordApi) -> None:
        self._client = client
        self._database = service.database
        self._parties = service.parties
        self._api = api

    async def on_deleted(self, channel: int) -> None:
        for party_id, _ in await lookups.live_copies(self._database, channel):
            await self._clear_up(party_id, channel, is_news=True)

    async def sweep(self, shards: Shards) -> None:
        """Also finds those deleted while the bot was away, and archived threads that went along."""
        for guild_id, channel in await lookups.channels_in_use(self._database, shards):
            guild = self._client.get_guild(guild_id)
            if guild is None or guild.unavailable or guild.get_channel_or_thread(channel):
                continue
            with suppress(CallFailed):  # the next sweep asks again
                if await self._api.is_deleted(channel):
                    for party_id, _ in await lookups.live_copies(self._database, channel):
                        has_failed = await outbox.to_channel(self._database, Lane(party_id))
                        await self._clear_up(party_id, channel, is_news=not has_failed)

    async def _clear_up(self, party_id: int, channel: int, *, is_news: bool) -> None:
        with suppress(Gone):
            async with self._parties.open(party_id) as session:
                record = session.record
                is_home = record.channel == channel
                has_event = session.rules.has_server_event(record.table.game)
                if is_home and len(record.users) <= 1 and not has_event:
                    session.erase()  # nobody but its host has anything to lose
                elif is_news:
                    session.touch()
                    # The post fails, and that moves a room or tells the hosts.
                    for room in record.rooms_in(channel):
                        session.repost(room)
                elif is_home and record.table.touched_at <= session.now - KEPT_FOR:
                    await session.close()
