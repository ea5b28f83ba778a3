"""The one object through which the service and the cogs reach delivery."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.channel_outbox import ChannelOutbox
from bot.delivery.discord_api import DiscordApi
from bot.delivery.dm_outbox import DmOutbox
from bot.delivery.failures import UNAUTHORISED, UNKNOWN_MESSAGE, CallFailed, calling_discord
from bot.delivery.members import refresh_members
from bot.delivery.table_message import TableMessages
from bot.render.draft import Encoder
from bot.store import Database, lookups, outbox
from bot.store.lookups import Shards
from bot.tables import Games, Gone, Record, Saved, Tables
from bot.tables.tasks import Tasks
from bot.tables.uptime import now
from bot.timings import Timings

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
        self._timings = timings
        self.encoder = Encoder()
        self._api = api = DiscordApi(client, self.encoder, timings, self._check_token)
        self._messages = TableMessages(tables, games, api, self.encoder)
        shared = (database, tables, games, api, tasks, timings, wake_at)
        self._channels = ChannelOutbox(*shared, self._messages)
        self._dms = DmOutbox(*shared)
        self._running: dict[int, set[int]] = {}
        """The running tables of each channel, so that chat in other channels needs no query."""
        self._token_check: asyncio.Task[None] | None = None

    # For clicks

    async def answer_with_table(
        self,
        record: Record,
        claim: Callable[[], Awaitable[bool]],
        interaction: discord.Interaction[Any],
    ) -> None:
        """Show the table in the answer to a click on it, if `claim` says that none was given yet.

        Call `redraw` afterwards in any case: the answer may fail, or be overtaken.
        """
        edit = await self.encoder.to_edit(await self._messages.draft_for_a_move(record))
        if not await claim():
            return
        try:
            with self._messages.writing(record), calling_discord():
                async with asyncio.timeout(self._timings.answer_timeout):
                    await interaction.response.edit_message(**edit)
        except CallFailed as failure:
            if failure.code != UNKNOWN_MESSAGE:
                raise
            # The clicked message was replaced meanwhile. The move is saved, so acknowledge it,
            # or Discord would show "This interaction failed".
            with calling_discord():
                await interaction.response.defer()

    def redraw(self, table_id: int) -> None:
        """Bring the table's message up to date, unless it is."""
        self._channels.wake(table_id)

    def retry(self, table_id: int) -> None:
        """Try this table's channel again now, because the bot may have regained access."""
        self._channels.try_again(table_id)

    async def refresh_members(self, table_id: int) -> None:
        await refresh_members(self._api, self._tables, table_id)

    # For events in a server

    async def on_message(self, channel: int, message: int) -> None:
        """A running table is posted again once enough messages are below it."""
        for table_id in tuple(self._running.get(channel, ())):
            with suppress(Gone):
                record = await self._tables.get(table_id)
                if record.channel == channel and record.message and message > record.message:
                    self._messages.count_message_below(record)
                    if self._messages.is_behind(record):
                        self.redraw(table_id)

    async def on_messages_deleted(self, channel: int, deleted: Container[int | None]) -> None:
        """An unfinished table whose message was deleted is posted again."""
        for table_id, message in await lookups.live_copies(self._database, channel):
            if message in deleted:
                with suppress(Gone):
                    async with self._tables.open(table_id) as session:
                        if session.record.message == message:
                            session.repost()

    def on_permissions_changed(self, guild: int) -> None:
        self._channels.retry_locked_out(guild)

    # For the service

    def on_saved(self, saved: Saved) -> None:
        record = saved.record
        if tables := self._running.get(saved.came_from):
            tables.discard(record.id)
            if not tables:
                del self._running[saved.came_from]
        if record.table.running:
            self._running.setdefault(record.channel, set()).add(record.id)
        if saved.redraw or saved.owes_channel:
            self._channels.wake(record.id, outbox_too=saved.owes_channel)

    async def recover(self, shards: Shards, running: list[int]) -> None:
        """After an outage, redraw the running tables and send all that is in the outbox."""
        await self._database.write(outbox.release_dms(shards, now()))
        for table_id in running:
            self._channels.wake(table_id)
        for table_id in await outbox.tables_owed(self._database, shards):
            self._channels.wake(table_id, outbox_too=True)

    async def send_due(self, shards: Shards) -> None:
        lease = self._timings.lease
        for table_id in await outbox.lease_tables(self._database, shards, now(), lease):
            self._channels.wake(table_id, outbox_too=True)
        for table_id in self._messages.take_pictureless():
            self._channels.wake(table_id)
        await self._dms.send_due(shards)

    async def next_due(self, shards: Shards) -> float | None:
        channel, dm = await outbox.next_due(self._database, shards)
        due = [channel, None if dm is None else max(dm, self._dms.ready_at)]
        return min((instant for instant in due if instant is not None), default=None)

    def _check_token(self) -> None:
        if self._token_check is None or self._token_check.done():
            self._token_check = asyncio.create_task(self._stop_if_token_is_refused())

    async def _stop_if_token_is_refused(self) -> None:
        """Discord bans an address that keeps calling with a dead token. One 401 proves nothing."""
        try:
            with calling_discord():
                await self._client.application_info()
        except CallFailed as failure:
            if failure.status == UNAUTHORISED:
                log.error("Discord no longer accepts DISCORD_TOKEN. Set a new one and start again.")
                await self._client.close()
