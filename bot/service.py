"""The running service: its parts, wired together, and the round that the clock makes of them."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from random import Random

import discord

from bot.delivery.channel_outbox import ChannelOutbox
from bot.delivery.discord_api import FAILURES, UNAUTHORISED, DiscordApi
from bot.delivery.dm_outbox import DmOutbox
from bot.delivery.table_message import TableMessages
from bot.delivery.tasks import Tasks
from bot.delivery.transport import Heartbeat, bound_requests, ignore_edits
from bot.render.catalogue import Catalogues
from bot.render.draft import Encoder
from bot.store import Database, StorageError, lookups, outbox, records
from bot.store.lookups import Shards
from bot.tables.clock import Clock
from bot.tables.erasure import Erasure
from bot.tables.games import Games
from bot.tables.repository import Gone, Saved, Tables
from bot.tables.uptime import BEAT, Uptime, now
from engine.table import DAY, MINUTE

log = logging.getLogger(__name__)

_FIRST_SWEEP = 10 * MINUTE
_PATIENCE_AT_EXIT = 2.5
_SETTLED_TOGETHER = 25


class Service:
    def __init__(self, client: discord.AutoShardedClient, path: Path, rng: Random) -> None:
        self._client = client
        self.rng = rng
        self.database = database = Database(path)
        self.catalogues = Catalogues()
        self.games = games = Games(database, self.catalogues)
        self.uptime = Uptime(client, database)
        self.tables = tables = Tables(database, games, self.uptime, rng, self._on_saved)
        self.erasure = Erasure(database, tables)
        self.encoder = Encoder()
        self.tasks = tasks = Tasks()
        self.clock = Clock(client, self._round)
        self._heartbeat = Heartbeat(client)
        sender = DiscordApi(client, self.encoder, self._doubt_token)
        self.painter = TableMessages(tables, games, sender, self.encoder)
        self.courier = ChannelOutbox(
            database, tables, games, self.painter, sender, tasks, self.clock.expect
        )
        self._postman = DmOutbox(
            database, tables, games, self.catalogues, sender, tasks, self.clock.expect
        )
        self.in_play: dict[int, set[int]] = {}
        """The running tables of each channel, so that chat elsewhere costs nothing."""
        self._sweep_at = 0.0
        self._task: asyncio.Task[None] | None = None
        self._token_check: asyncio.Task[None] | None = None

    async def start(self) -> None:
        bound_requests(self._client)
        ignore_edits(self._client)
        await self.database.open()
        self._task = asyncio.create_task(self._run(), name="clock")
        await self.uptime.load()
        self._sweep_at = now() + _FIRST_SWEEP

    async def stop(self) -> None:
        task, self._task = self._task, None
        if task is not None:
            # No more clicks come in, and those that did are answered before the database closes.
            for shard in self._client.shards.values():
                self.uptime.disconnect(shard.id)
                self.tasks.start(shard.disconnect())
            await self.tasks.finish(_PATIENCE_AT_EXIT)
            task.cancel()
            await asyncio.wait([task])
        await self.database.close()

    def connect(self, shard: int) -> None:
        self.uptime.connect(shard)
        self.clock.expect(now())

    async def _run(self) -> None:
        try:
            await self.clock.run()
        finally:
            # Also when only our tasks are cancelled: an open connection would hang the exit.
            await self.tasks.finish(0)
            await self.database.close()

    def _doubt_token(self) -> None:
        if self._token_check is None or self._token_check.done():
            self._token_check = asyncio.create_task(self._stop_if_token_is_refused())

    async def _stop_if_token_is_refused(self) -> None:
        """Discord bans an address that keeps calling with a dead token. One 401 may be a blip."""
        try:
            await self._client.application_info()
        except FAILURES as failure:
            if isinstance(failure, discord.HTTPException) and failure.status == UNAUTHORISED:
                log.error("Discord no longer accepts DISCORD_TOKEN. Set a new one and start again.")
                await self._client.close()

    def _on_saved(self, saved: Saved) -> None:
        record = saved.record
        if not self.uptime.serves(record.guild):
            return  # only erasing reaches it; its messages are another process's to write
        if tables := self.in_play.get(saved.came_from):
            tables.discard(record.id)
            if not tables:
                del self.in_play[saved.came_from]
        if record.table.running:
            self.in_play.setdefault(record.channel, set()).add(record.id)
            self.clock.expect(now() + BEAT)
        self.clock.expect(saved.due)
        if saved.redraw or saved.mail:
            self.courier.call(record.id, mail=saved.mail)

    async def _round(self) -> float:
        database = self.database
        if (returning := self.uptime.returning()).ids:
            await self._recover(returning)
        shards = self.uptime.steady
        if not shards.ids:
            return now() + DAY  # connecting wakes the clock
        await self._beat(shards)
        if not (shards := self.uptime.steady).ids:
            return now()
        await self._settle_all(await lookups.overdue(database, shards, now()))
        for table_id in await outbox.lease_tables(database, shards, now()):
            self.courier.call(table_id, mail=True)
        if not self.encoder.is_behind:
            for table_id in self.painter.left_bare():
                self.courier.call(table_id)
        await self._postman.start_round(shards)
        if now() >= self._sweep_at:
            self._sweep_at = now() + DAY
            await self.erasure.sweep(self._client, shards)
        return await self._next_due(shards)

    async def _next_due(self, shards: Shards) -> float:
        channel, dm = await outbox.next_due(self.database, shards)
        due = [self._sweep_at, channel, await lookups.next_due(self.database, shards)]
        if dm is not None:
            due.append(max(dm, self._postman.ready_at))
        if await lookups.any_running(self.database, shards):
            due.append(self.uptime.next_beat())
        return min(instant for instant in due if instant is not None)

    async def _recover(self, shards: Shards) -> None:
        """Give running tables their time back, and take up what was owed before the outage."""
        running = await lookups.running(self.database, shards)
        await self._settle_all(running)
        if running:
            await self.uptime.beat(shards)
        await self.database.write(outbox.release_dms(shards, now()))
        self.uptime.mark_steady(shards)
        for table_id in running:
            self.courier.call(table_id)
        for table_id in await outbox.tables_owed(self.database, shards):
            self.courier.call(table_id, mail=True)

    async def _beat(self, shards: Shards) -> None:
        if now() < self.uptime.next_beat() or not await lookups.any_running(self.database, shards):
            return
        for shard in shards.ids:
            if (silence := await self._heartbeat.take(shard, patience=BEAT / 2)) is not None:
                log.warning("Shard %d has heard nothing for %d s, and reconnects", shard, silence)
                self.uptime.disconnect(shard, silence)
                self.tasks.start(self._heartbeat.hang_up(shard))
        if self.uptime.missed_a_beat():
            await self._settle_all(await lookups.running(self.database, shards))
        await self.uptime.beat(shards)

    async def _settle_all(self, table_ids: list[int]) -> None:
        """Several at a time share a sync of the disk. All at once would keep clicks waiting."""
        for first in range(0, len(table_ids), _SETTLED_TOGETHER):
            some = map(self._settle, table_ids[first : first + _SETTLED_TOGETHER])
            for failure in await asyncio.gather(*some, return_exceptions=True):
                if failure is not None:
                    raise failure

    async def _settle(self, table_id: int) -> None:
        try:
            with suppress(Gone):
                await self.tables.settle(table_id)
        except StorageError:
            raise
        except Exception:  # one broken table must not stop the clock for the others
            log.exception("Table %d cannot be settled, and is taken off the clock", table_id)
            await self.database.write(records.shelve(table_id))
