"""The one object through which the service and the cogs reach delivery."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

import discord

from bot.delivery.channel_outbox import ChannelOutbox
from bot.delivery.discord_api import DiscordApi
from bot.delivery.dm_outbox import DmOutbox
from bot.delivery.failures import UNAUTHORISED, UNKNOWN_MESSAGE, CallFailed, calling_discord
from bot.delivery.faulty_messages import FaultyMessages
from bot.delivery.lost_channels import LostChannels
from bot.delivery.members import refresh_members, remove_departed_hosts
from bot.delivery.prompts import Prompts
from bot.delivery.server_events import EventDetails, is_live
from bot.delivery.table_message import TableMessages
from bot.delivery.uploads import Uploads
from bot.render.draft import Draft, Encoder
from bot.store import Database, lookups, outbox
from bot.store.lookups import Shards
from bot.store.outbox import Lane
from bot.tables import Games, Gone, Person, Record, Saved, Tables
from bot.tables.tasks import Tasks
from bot.tables.uptime import now
from bot.timings import Timings
from engine.table import MAIN_ROOM, Room

log = logging.getLogger(__name__)


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        tables: Tables,
        games: Games,
        tasks: Tasks,
        timings: Timings,
        wake_at: Callable[[float], None],
    ) -> None:
        self._client = client
        self._database = database
        self._tables = tables
        self._games = games
        self._timings = timings
        self.encoder = Encoder()
        self.uploads = Uploads()
        self._api = api = DiscordApi(client, self.encoder, self.uploads, timings, self._doubt_token)
        self._messages = TableMessages(tables, games, api, self.encoder)
        faulty = FaultyMessages(database, tables, games, wake_at)
        shared = (database, tables, games, api, tasks, timings, wake_at, faulty)
        self._channels = ChannelOutbox(*shared, self._messages)
        self._dms = DmOutbox(*shared)
        self._lost_channels = LostChannels(client, database, tables, api)
        self.prompts = Prompts(tasks)
        self._running: dict[int, set[int]] = {}
        """The running tables of each channel, so that chat elsewhere costs nothing."""
        self._token_check: asyncio.Task[None] | None = None

    # For clicks

    async def answer_with_table(
        self,
        record: Record,
        room: Room,
        claim: Callable[[], Awaitable[bool]],
        interaction: discord.Interaction[Any],
    ) -> None:
        """Show the table in the answer to a click on it, if `claim` says that none was given yet.

        The answer may fail, or be overtaken, so `redraw` afterwards unless `is_up_to_date`.
        """
        claimed = False

        async def answer(draft: Draft) -> None:
            nonlocal claimed
            edit = await self.encoder.to_edit(draft)
            if claimed := claimed or await claim():
                with self._messages.writing(record, room), calling_discord():
                    async with asyncio.timeout(self._timings.answer_timeout):
                        await interaction.response.edit_message(**edit)

        draft = await self._messages.draft_for_a_move(record, room)
        try:
            await self.uploads.send(record.place(room).channel, draft, answer)
        except CallFailed as failure:
            if failure.code != UNKNOWN_MESSAGE or not claimed:
                raise
            # The table was reposted meanwhile. The move counts, so it must not look failed.
            with calling_discord():
                await interaction.response.defer()

    def is_up_to_date(self, record: Record, room: Room) -> bool:
        """Whether `redraw` would find nothing to do."""
        failing = self._channels.is_failing(Lane(record.id, room))
        return not (failing or self._messages.is_behind(record, room))

    def redraw(self, table_id: int, room: Room) -> None:
        """Bring the table's message up to date, unless it is."""
        self._channels.wake(Lane(table_id, room))

    def posting(self, table_id: int, room: Room = MAIN_ROOM) -> AbstractAsyncContextManager[None]:
        """Around a change that posts the table. Waits for the first try, and raises its failure."""
        return self._channels.receipts.expecting(Lane(table_id, room))

    def retry(self, table_id: int) -> None:
        """There is reason to think that the bot may post at this table again."""
        self._channels.try_again(table_id)

    async def refresh_members(self, table_id: int) -> None:
        await refresh_members(self._api, self._tables, self._games, table_id)

    async def people(self, guild: int, users: Sequence[int]) -> list[Person]:
        """Those of these users who are on the server."""
        members = await self._api.members(guild, users)
        return [Person(member.id, member.display_name, member.name) for member in members]

    async def set_event(
        self, guild: int, known: int | None, wanted: EventDetails | None
    ) -> int | None:
        """Make, change or delete one of the server's scheduled events. Returns its id."""
        return await self._api.set_event(guild, known, wanted)

    async def live_events(self, guild: discord.Guild) -> set[int]:
        """Asks Discord, since discord.py keeps an event that went during a server's outage."""
        with suppress(CallFailed):
            return await self._api.live_events(guild)
        return {event.id for event in guild.scheduled_events if is_live(event)}

    # For events in a server

    async def on_message(self, channel: int, message: int, *, ours: bool) -> None:
        """Enough chat below a running table brings it back down."""
        for table_id in tuple(self._running.get(channel, ())):
            with suppress(Gone):
                record = await self._tables.get(table_id)
                rooms = record.rooms_in(channel)
                # Rooms that share a channel must not push each other down for ever.
                if len(rooms) > 1 and ours:
                    continue
                for room in rooms:
                    if message > (record.place(room).message or message):
                        self._messages.count_message_below(record, room)
                        if self._messages.is_behind(record, room):
                            self.redraw(table_id, room)

    async def on_messages_deleted(self, channel: int, deleted: Container[int | None]) -> None:
        """An unfinished table whose message was deleted is posted again."""
        for table_id, message in await lookups.live_copies(self._database, channel):
            if message is not None and message in deleted:
                with suppress(Gone):
                    async with self._tables.open(table_id) as session:
                        if (room := session.record.room_showing(message)) is not None:
                            session.repost(room)

    async def on_channel_deleted(self, channel: int) -> None:
        await self._lost_channels.on_deleted(channel)

    def on_permissions_changed(self, guild: int) -> None:
        self._channels.retry_locked_out(guild)

    # For the service

    def on_saved(self, saved: Saved) -> None:
        record = saved.record
        self.prompts.close_stale(record)
        for channel in _channels_in_play(saved.before):
            if tables := self._running.get(channel):
                tables.discard(record.id)
                if not tables:
                    del self._running[channel]
        for channel in _channels_in_play(record):
            self._running.setdefault(channel, set()).add(record.id)
        for room in sorted({*saved.to_redraw, *saved.owed_messages}):
            self._channels.wake(Lane(record.id, room), outbox_too=room in saved.owed_messages)

    async def recover(self, shards: Shards, running: list[int]) -> None:
        """After an outage, redraw the running tables and send all that is in the outbox."""
        await self._database.write(*outbox.release(shards, now()))
        for table_id in running:
            with suppress(Gone):
                for room in (await self._tables.get(table_id)).table.all_rooms:
                    self.redraw(table_id, room)
        for lane in await outbox.lanes_owed(self._database, shards):
            self._channels.wake(lane, outbox_too=True)

    async def send_due(self, shards: Shards) -> None:
        for lane in await outbox.lease_lanes(self._database, shards, now(), self._timings.lease):
            self._channels.wake(lane, outbox_too=True)
        for lane in self._messages.take_pictureless():
            self._channels.wake(lane)
        await self._dms.send_due(shards)

    async def sweep(self, shards: Shards) -> None:
        await self._lost_channels.sweep(shards)
        await remove_departed_hosts(self._api, self._database, self._tables, self._games, shards)

    async def next_due(self, shards: Shards) -> float | None:
        channel, dm = await outbox.next_due(self._database, shards)
        due = [channel, None if dm is None else max(dm, self._dms.ready_at)]
        return min((instant for instant in due if instant is not None), default=None)

    def _doubt_token(self) -> None:
        if self._token_check is None or self._token_check.done():
            self._token_check = asyncio.create_task(self._stop_if_token_is_refused())

    async def _stop_if_token_is_refused(self) -> None:
        """Discord bans an address that keeps calling with a dead token. One 401 may be a blip."""
        try:
            with calling_discord():
                await self._client.application_info()
        except CallFailed as failure:
            if failure.status == UNAUTHORISED:
                log.error("Discord no longer accepts DISCORD_TOKEN. Set a new one and start again.")
                await self._client.close()


def _channels_in_play(record: Record | None) -> list[int]:
    if record is None or not record.table.running:
        return []
    return [record.place(room).channel for room in record.table.all_rooms]
