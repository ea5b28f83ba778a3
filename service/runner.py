"""Starts and stops the service, and says what the clock does each time it wakes."""

import asyncio

from engine.table import DAY, MINUTE
from service.app import Service
from service.store import guilds, lookups, mail_stops
from service.store.lookups import STANDALONE, Shards
from service.use_cases import draw, members

_FIRST_SWEEP = 10 * MINUTE
_SETTLED_TOGETHER = 25


class Runner:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._database = service.database
        self._uptime = service.uptime
        self._sweep_at = 0.0
        self._drawing: set[int] = set()
        self._task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return self._task is not None

    async def start(self) -> None:
        """The clock serves no party in Discord before `connect`."""
        service = self._service
        await self._database.open()
        service.scrubber.start()
        self._task = asyncio.create_task(self._run(), name="clock")
        await self._uptime.load()
        await service.parties.load_last_id()
        self._sweep_at = service.now() + _FIRST_SWEEP
        for front_end in service.front_ends:
            await front_end.start()
        self.connect(STANDALONE)

    def connect(self, shard: int = 0) -> None:
        """People can reach this shard's parties now."""
        self._uptime.connect(shard)
        self._service.wake_at(self._service.now())

    async def stop(self) -> None:
        """What is under way is answered first."""
        task, self._task = self._task, None
        if task is not None:
            await self._service.tasks.finish(self._service.timings.finish_at_exit)
            task.cancel()
            await asyncio.wait([task])
        self._service.heavy_work.close()
        await self._close()

    async def _run(self) -> None:
        try:
            await self._service.scheduler.run(self._round)
        finally:
            # This task may be cancelled without `stop`, and an open database would hang the exit.
            await self._service.tasks.finish(0)
            await self._close()

    async def _close(self) -> None:
        for front_end in self._service.front_ends:
            await front_end.stop()
        await self._database.close()

    async def _round(self) -> float:
        due, scrubber = await self._serve_shards(), self._service.scrubber
        await scrubber.run_due(self._uptime.steady)
        return min(due, scrubber.next_due())

    async def _serve_shards(self) -> float:
        service, returning = self._service, self._uptime.returning()
        if returning.ids or self._uptime.steady.ids:
            await service.erasure.resume()  # first, so that nobody who is forgotten gets a DM
        if returning.ids:
            await self._recover(returning)
        shards = self._uptime.steady
        if not shards.ids:
            return service.now() + DAY  # connecting wakes the clock
        await self._beat(shards)
        if not (shards := self._uptime.steady).ids:
            return service.now()
        await self._settle_all(await lookups.overdue(self._database, shards, service.now()))
        for front_end in service.front_ends:
            await front_end.run_due(shards)
        if service.now() >= self._sweep_at:
            await self._sweep(shards)
        return await self._next_due(shards)

    async def _sweep(self, shards: Shards) -> None:
        service = self._service
        self._sweep_at = service.now() + _FIRST_SWEEP  # in case this one fails
        await self._database.write(
            *guilds.erase_expired(service.now()), mail_stops.erase_expired(service.now())
        )
        for front_end in service.front_ends:
            await front_end.sweep(shards)
        await service.scrubber.scrub()
        self._sweep_at = service.now() + DAY
        service.tasks.start(members.remove_departed_hosts(service, shards.in_discord))

    async def _next_due(self, shards: Shards) -> float:
        due = [self._sweep_at, await lookups.next_due(self._database, shards)]
        due += [await front_end.next_due(shards) for front_end in self._service.front_ends]
        if await lookups.any_running(self._database, shards):
            due.append(self._uptime.next_beat())
        return min(instant for instant in due if instant is not None)

    async def _recover(self, shards: Shards) -> None:
        """Extend running tables' deadlines by the outage, before anything is settled or sent."""
        running = await lookups.running(self._database, shards)
        await self._settle_all(running)
        if running:
            await self._uptime.beat(shards)
        for front_end in self._service.front_ends:
            await front_end.recover(shards, running)
        self._uptime.mark_steady(shards)

    async def _beat(self, shards: Shards) -> None:
        is_early = self._service.now() < self._uptime.next_beat()
        if is_early or not await lookups.any_running(self._database, shards):
            return
        for front_end in self._service.front_ends:
            await front_end.check_connection(shards)
        if self._uptime.missed_a_beat():
            await self._settle_all(await lookups.running(self._database, shards))
        await self._uptime.beat(shards)

    async def _settle_all(self, party_ids: list[int]) -> None:
        """In batches: a batch shares one disk sync, and clicks get a turn between batches."""
        for first in range(0, len(party_ids), _SETTLED_TOGETHER):
            some = map(self._settle, party_ids[first : first + _SETTLED_TOGETHER])
            for failure in await asyncio.gather(*some, return_exceptions=True):
                if failure is not None:
                    raise failure

    async def _settle(self, party_id: int) -> None:
        is_draw_due = await self._service.parties.settle(party_id)
        if is_draw_due and party_id not in self._drawing:
            self._drawing.add(party_id)
            # It first asks who has left the server, and no other party must wait for that.
            self._service.tasks.start(self._draw(party_id))

    async def _draw(self, party_id: int) -> None:
        may_try_again = True
        try:
            may_try_again = await draw.draw_on_time(self._service, party_id)
        finally:
            if may_try_again:  # or else not before a restart, which may bring a fix
                self._drawing.discard(party_id)
