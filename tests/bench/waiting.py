"""A database full of parties that are weeks away, against an empty one."""

import asyncio
import time
from statistics import median

from tests.bench import launcher, seeding
from tests.bench.report import Row
from tests.bench.rig import empty_rig
from tests.wire.process import BotProcess

_SERVERS = 100
_IDLE = 0.0005
"""Of a core. The gateway's heartbeat is less than this."""


async def waiting(quick, faults=()):
    parties, turns, idle = (10_000, 1, 1.0) if quick else (10_000, 7, 10.0)
    async with empty_rig() as rig:
        guilds = [rig.server.add_guild().id for _ in range(_SERVERS)]
        empty, full = rig.database.with_name("empty.db"), rig.database
        seeding.save(empty, ())
        seeding.save(full, seeding.waiting_parties(parties, guilds))
        command = launcher.command(*faults)
        starts, sizes, idling = {empty: [], full: []}, {empty: [], full: []}, {}
        # The first start also registers the commands, and is not counted.
        for turn in range(turns + 1):
            for database in (empty, full):
                began = time.monotonic()
                async with BotProcess(rig.server, database, command=command) as bot:
                    starts[database].append(time.monotonic() - began)
                    await asyncio.sleep(0.3)
                    sizes[database].append(bot.memory_bytes(peak=True))
                    if turn == turns:
                        before = bot.cpu_seconds()
                        await asyncio.sleep(idle)
                        idling[database] = bot.cpu_seconds() - before
        megabytes = full.stat().st_size / 1e6
    start, empty_start = median(starts[full][1:]), median(starts[empty][1:])
    size, empty_size = median(sizes[full][1:]) / 1e6, median(sizes[empty][1:]) / 1e6
    return [
        Row(
            f"{parties:,} waiting parties ({megabytes:.0f} MB): start",
            f"{start / empty_start:.2f} × ({start:.2f} s)",
            "≤ 1.2 ×",
            start <= 1.2 * empty_start,
            f"empty: {empty_start:.2f} s",
        ),
        Row(
            "  memory",
            f"{size / empty_size:.2f} × ({size:.0f} MB)",
            "≤ 1.2 ×",
            size <= 1.2 * empty_size,
            f"empty: {empty_size:.0f} MB",
        ),
        Row(
            f"  CPU in {idle:.0f} idle seconds",
            f"{idling[full] * 1000:.1f} ms",
            "none",
            idling[full] <= _IDLE * idle,
            f"empty: {idling[empty] * 1000:.1f} ms",
        ),
    ]
