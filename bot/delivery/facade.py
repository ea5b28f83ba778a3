"""The one object through which the service and the rest of the bot reach delivery."""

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
from bot.delivery.server_events import ServerEvents
from bot.delivery.table_message import TableMessages
from bot.delivery.uploads import Uploads
from bot.discord_internals import Heartbeat
from bot.draft import Draft, Encoder
from engine.table import MAIN_ROOM, Room
from service.app import Directory, FrontEnd, Service
from service.parties import Saved
from service.store import guilds, lookups, meta, outbox
from service.store.lookups import Shards
from service.store.outbox import Lane
from service.store.records import Gone, Record
from ui.app import Ui

log = logging.getLogger(__name__)


class Delivery(FrontEnd):
    def __init__(self, client: discord.AutoShardedClient, service: Service, ui: Ui) -> None:
        self._client = client
        self._service = service
        self._database = service.database
        self._parties = service.parties
        self._timings = timings = service.timings
        self._now = service.now
        self.encoder = Encoder()
        self.uploads = Uploads(service.now)
        api = DiscordApi(client, self.encoder, self.uploads, timings, self._doubt_token)
        self.directory: Directory = api
        self.events = ServerEvents(service, ui, api)
        self._messages = TableMessages(service, ui, api, self.encoder)
        faulty = FaultyMessages(service, ui, self.events)
        self._channels = ChannelOutbox(service, ui, api, faulty, self._messages, self.events)
        self._dms = DmOutbox(service, ui, api, faulty)
        self._lost_channels = LostChannels(client, service, api)
        self._heartbeat = Heartbeat(client)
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

        The answer may fail, or be overtaken, so `redraw_if_behind` afterwards.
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

    def redraw_if_behind(self, record: Record, room: Room) -> None:
        failing = self._channels.is_failing(Lane(record.id, room))
        if failing or self._messages.is_behind(record, room):
            self.redraw(record.id, room)

    def redraw(self, party_id: int, room: Room) -> None:
        """Bring the table's message up to date, unless it is."""
        self._channels.wake(Lane(party_id, room))

    def posting(self, party_id: int, room: Room = MAIN_ROOM) -> AbstractAsyncContextManager[None]:
        """Around a change that posts the table. Waits for the first try, and raises its failure."""
        return self._channels.receipts.expecting(Lane(party_id, room))

    def retry(self, party_id: int) -> None:
        """There is reason to think that the bot may post at this table again."""
        self._channels.try_again(party_id)

    # For events in a server

    async def on_message(self, channel: int, message: int, *, ours: bool) -> None:
        """Enough chat below a running table brings it back down."""
        for party_id in tuple(self._running.get(channel, ())):
            with suppress(Gone):
                record = await self._parties.get(party_id)
                rooms = record.rooms_in(channel)
                # Rooms that share a channel must not push each other down for ever.
                if len(rooms) > 1 and ours:
                    continue
                for room in rooms:
                    if message > (record.place(room).message or message):
                        self._messages.count_message_below(record, room)
                        if self._messages.is_behind(record, room):
                            self.redraw(party_id, room)

    async def on_messages_deleted(self, channel: int, deleted: Container[int | None]) -> None:
        """An unfinished table whose message was deleted is posted again."""
        for party_id, message in await lookups.live_copies(self._database, channel):
            if message is not None and message in deleted:
                with suppress(Gone):
                    async with self._parties.open(party_id) as session:
                        if (room := session.record.room_showing(message)) is not None:
                            session.repost(room)

    async def on_channel_deleted(self, channel: int) -> None:
        await self._lost_channels.on_deleted(channel)

    def on_permissions_changed(self, guild: int) -> None:
        self._channels.retry_locked_out(guild)

    # For the service

    def on_saved(self, saved: Saved) -> None:
        if (record := saved.record).is_standalone:
            return
        # A press on a table that the bot had paused, or a move, shows that it may post again.
        before = saved.before or record
        if before.channel != record.channel or (before.table.blocked and not record.table.blocked):
            self.retry(record.id)
        for channel in _channels_in_play(saved.before):
            if tables := self._running.get(channel):
                tables.discard(record.id)
                if not tables:
                    del self._running[channel]
        for channel in _channels_in_play(record):
            self._running.setdefault(channel, set()).add(record.id)
        for room in sorted({*saved.to_redraw, *saved.owed_messages}):
            self._channels.wake(Lane(record.id, room), outbox_too=room in saved.owed_messages)

    async def recover(self, shards: Shards, running: Sequence[int]) -> None:
        """After an outage, redraw the running tables and send all that is in the outbox."""
        shards = shards.in_discord
        await self._database.write(*outbox.release(shards, self._now()))
        for party_id in running:
            with suppress(Gone):
                record = await self._parties.get(party_id)
                for room in () if record.is_standalone else record.table.all_rooms:
                    self.redraw(party_id, room)
        for lane in await outbox.lanes_owed(self._database, shards):
            self._channels.wake(lane, outbox_too=True)

    async def run_due(self, shards: Shards) -> None:
        for lane in await outbox.lease_lanes(
            self._database, shards, self._now(), self._timings.lease
        ):
            self._channels.wake(lane, outbox_too=True)
        for lane in self._messages.take_pictureless():
            self._channels.wake(lane)
        await self._dms.send_due(shards)

    async def check_connection(self, shards: Shards) -> None:
        for shard in shards.in_discord.ids:
            silence = await self._heartbeat.check(shard, limit=self._timings.heartbeat / 2)
            if silence is not None:
                log.warning("Shard %d has heard nothing for %d s, and reconnects", shard, silence)
                self._service.uptime.disconnect(shard, silence)
                self._service.tasks.start(self._heartbeat.reconnect(shard))

    async def sweep(self, shards: Shards) -> None:
        """Also catches the servers that removed the bot while it was not running."""
        if not (shards := shards.in_discord).ids:
            return
        application = str(self._client.application_id)
        owner = (await meta.read(self._database)).get("application")
        if owner is None:
            await self._database.write(meta.save("application", application))
        # With another bot's token, every server would look as if it had removed us.
        elif owner == application and self._client.is_ready():
            for guild in await guilds.known(self._database, shards):
                if self._client.get_guild(guild) is None:
                    await self._service.erasure.forget_guild(guild)
        self._service.tasks.start(self._lost_channels.sweep(shards))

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
