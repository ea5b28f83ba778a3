"""Wires the service's parts together, and says what the clock does each time it wakes."""

import asyncio
import logging
from pathlib import Path
from random import Random

import discord

from bot.delivery import Delivery
from bot.discord_internals import Heartbeat, bound_requests, ignore_edits
from bot.heavy_work import HeavyWork
from bot.render.catalogue import Catalogues
from bot.store import Database, lookups
from bot.store.lookups import Shards
from bot.tables import Games, Saved, Tables
from bot.tables.clock import Clock
from bot.tables.erasure import Erasure
from bot.tables.preferences import Preferences
from bot.tables.scrubber import Scrubber
from bot.tables.tasks import Tasks
from bot.tables.uptime import Uptime, now
from bot.timings import Timings
from bot.web import Screens, WebSettings
from engine.table import DAY, MINUTE

log = logging.getLogger(__name__)

_FIRST_SWEEP = 10 * MINUTE
_SETTLED_TOGETHER = 25


class Service:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        path: Path,
        rng: Random,
        timings: Timings,
        web: WebSettings,
    ) -> None:
        self._client = client
        self.rng = rng
        self.timings = timings
        self.database = database = Database(path)
        self.catalogues = Catalogues()
        self.games = games = Games(database, self.catalogues)
        self.uptime = Uptime(client, database, timings.heartbeat)
        self._clock = clock = Clock(client, self._round, timings.after_trouble)
        self._scrubber = scrubber = Scrubber(database, clock.expect, timings.after_trouble)
        self.tables = tables = Tables(
            database, scrubber, games, self.uptime, rng, timings, self._on_saved, self._on_erased
        )
        self.preferences = Preferences(database)
        self.erasure = Erasure(database, tables, scrubber, clock.expect)
        self.tasks = Tasks()
        self.heavy_work = HeavyWork()
        self.delivery = Delivery(client, database, tables, games, self.tasks, timings, clock.expect)
        self.screens = Screens(
            web, database, tables, games, self.catalogues, self.tasks, clock.expect
        )
        self._heartbeat = Heartbeat(client)
        self._sweep_at = 0.0
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        bound_requests(self._client, self.timings.request_timeout)
        ignore_edits(self._client)
        await self.database.open()
        self._scrubber.start()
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
            await self.tasks.finish(self.timings.finish_at_exit)
            task.cancel()
            await asyncio.wait([task])
        self.heavy_work.close()
        await self.screens.stop()
        await self.database.close()

    def connect(self, shard: int) -> None:
        self.uptime.connect(shard)
        self._clock.expect(now())

    def wake_clock(self) -> None:
        """After the time has been put right."""
        self._clock.expect(0.0)

    async def _run(self) -> None:
        try:
            await self._clock.run()
        finally:
            # This task may be cancelled without `stop`, and an open database would hang the exit.
            await self.tasks.finish(0)
            await self.screens.stop()
            await self.database.close()

    def _on_saved(self, saved: Saved) -> None:
        if not self.uptime.serves(saved.record.guild):
            return  # `/partydice forget` also changes tables that another process serves
        if saved.record.table.running:
            self._clock.expect(now() + self.timings.heartbeat)
        self._clock.expect(saved.due)
        self.delivery.on_saved(saved)
        self.screens.on_saved(saved.record)

    def _on_erased(self, table_id: int) -> None:
        self.screens.on_erased(table_id)

    async def _round(self) -> float:
        due = await self._serve_shards()
        await self._scrubber.run_due(self.uptime.steady)
        return min(due, self._scrubber.next_due())

    async def _serve_shards(self) -> float:
        returning = self.uptime.returning()
        if returning.ids or self.uptime.steady.ids:
            await self.erasure.resume()  # first, so that nobody who is forgotten gets a DM
        if returning.ids:
            await self._recover(returning)
        shards = self.uptime.steady
        if not shards.ids:
            return now() + DAY  # connecting wakes the clock
        await self._beat(shards)
        if not (shards := self.uptime.steady).ids:
            return now()
        await self._settle_all(await lookups.overdue(self.database, shards, now()))
        await self.delivery.send_due(shards)
        await self.screens.do_due()
        if now() >= self._sweep_at:
            self._sweep_at = now() + _FIRST_SWEEP  # in case this one fails
            await self.erasure.sweep(self._client, shards)
            self._sweep_at = now() + DAY
            self.tasks.start(self.delivery.sweep(shards))
        return await self._next_due(shards)

    async def _next_due(self, shards: Shards) -> float:
        owed = await self.delivery.next_due(shards)
        due = [self._sweep_at, owed, await lookups.next_due(self.database, shards)]
        due.append(self.screens.next_due())
        if await lookups.any_running(self.database, shards):
            due.append(self.uptime.next_beat())
        return min(instant for instant in due if instant is not None)

    async def _recover(self, shards: Shards) -> None:
        """Extend running tables' deadlines by the outage, before anything is settled or sent."""
        running = await lookups.running(self.database, shards)
        await self._settle_all(running)
        if running:
            await self.uptime.beat(shards)
        await self.delivery.recover(shards, running)
        self.uptime.mark_steady(shards)

    async def _beat(self, shards: Shards) -> None:
        if now() < self.uptime.next_beat() or not await lookups.any_running(self.database, shards):
            return
        for shard in shards.ids:
            silence = await self._heartbeat.check(shard, limit=self.timings.heartbeat / 2)
            if silence is not None:
                log.warning("Shard %d has heard nothing for %d s, and reconnects", shard, silence)
                self.uptime.disconnect(shard, silence)
                self.tasks.start(self._heartbeat.reconnect(shard))
        if self.uptime.missed_a_beat():
            await self._settle_all(await lookups.running(self.database, shards))
        await self.uptime.beat(shards)

    async def _settle_all(self, table_ids: list[int]) -> None:
        """In batches: a batch shares one disk sync, and clicks get a turn between batches."""
        for first in range(0, len(table_ids), _SETTLED_TOGETHER):
            some = map(self.tables.settle, table_ids[first : first + _SETTLED_TOGETHER])
            for failure in await asyncio.gather(*some, return_exceptions=True):
                if failure is not None:
                    raise failure
