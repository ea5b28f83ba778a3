"""Many tables at once: at the pace of a party, and then faster than the bot can draw."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from random import Random

from tests.bench import rig as rigs
from tests.bench.report import Row, by_cause, p99, spread
from tests.faults.games import changed_the_table

MOVE_EVERY = 5.0
DISCORD_WAITS = 3.0


async def on_schedule(schedule):
    """Make each (time.time(), press) at its time, however far behind the bot is."""
    clicks = []
    for instant, press in sorted(schedule, key=lambda entry: entry[0]):
        # A timer may fire a hair early.
        while (wait := instant - time.time()) > 0:
            await asyncio.sleep(wait)
        await asyncio.sleep(0)
        clicks.append(press())
    return [await click for click in clicks if click]


async def _laps(rig, laps, every, seed):
    """Each table moves once a lap, at a moment of its own that is the same for every bot."""
    rng, start = Random(seed), time.time()
    moments = [(start + rng.uniform(0, every), table) for table in rig.tables]
    schedule = [(at + lap * every, table.click) for lap in range(laps) for at, table in moments]
    return await on_schedule(schedule)


def _waits(clicks):
    return [click.latency if click.answered else DISCORD_WAITS for click in clicks]


async def load(quick, faults=()):
    tables, turns, laps, every = (20, 1, 2, 0.5) if quick else (500, 2, 3, MOVE_EVERY)
    games = list(rigs.GAMES.values()) * (tables // 2)
    least, ours, others, cpu, bare, memory = [], [], Counter(), 0.0, 0, 0
    for turn in range(turns):
        async with rigs.baseline(tables) as rig:
            await _laps(rig, 1, every / 5, turn)
            least += await _laps(rig, laps, every, turn)
        async with rigs.partydice(games, faults, rate_limits=True) as rig:
            await _laps(rig, 1, every, turn)
            mark, before = len(rig.server.log), rig.bot.cpu_seconds()
            ours += await _laps(rig, laps, every, turn)
            cpu += rig.bot.cpu_seconds() - before
            others += rig.calls_since(mark)
            answers = [call for call in rig.server.log[mark:] if call.cause == "callback"]
            bare += sum(not call.file_bytes for call in answers)
            memory = max(memory, rig.bot.memory_bytes(peak=True))
    del others["callback"]
    ratio, seconds = p99(_waits(ours)) / p99(_waits(least)), turns * laps * every
    late = sum(not changed_the_table(click) for click in ours)
    return [
        Row(
            f"Click to answer, {tables} tables",
            f"{ratio:.1f} × at the 99th ({spread(_waits(ours))})",
            baseline=spread(_waits(least)),
        ),
        Row(
            "  not shown in the answer, or past 3 s",
            f"{late} of {len(ours)}; slowest {max(_waits(ours)) * 1000:.0f} ms",
            "none",
            late == 0,
            f"slowest {max(_waits(least)) * 1000:.0f} ms",
        ),
        Row("  other calls a minute", by_cause(others, seconds / 60)),
        Row(
            "  the process meanwhile",
            f"{cpu / seconds:.0%} of a core, {memory / 1e6:.0f} MB, {bare} pictures left out",
        ),
    ]


async def overload(quick, faults=()):
    """Every table clicks in the same instant, again as soon as all show it, and then no more."""
    tables, bursts, time_limit = (100, 1, 25) if quick else (500, 3, 45)
    games = list(rigs.GAMES.values()) * (tables // 2)
    async with rigs.partydice(games, ("unpinged", *faults), rate_limits=True) as rig:
        mark, clicks, lost = len(rig.server.log), [], 0
        for _ in range(bursts):
            burst, missing = await _burst(rig, time_limit)
            clicks, lost = clicks + burst, lost + missing
        calm = time.monotonic()
        with suppress(TimeoutError):
            await rig.server.until(lambda: not _without_picture(rig), time_limit)
        left, took = _without_picture(rig), time.monotonic() - calm
        pictured = {call.interaction for call in rig.server.log[mark:] if call.file_bytes}
    shown = [click for click in clicks if changed_the_table(click)]
    bare = sum(click not in pictured for click in shown)
    late = sum(not click.answered for click in clicks)
    return [
        Row(
            f"Overload: {bursts} × {tables} clicks at once",
            f"{bare} answers as text, {len(shown) - bare} with picture, "
            f"{len(clicks) - len(shown) - late} deferred ({spread(_waits(clicks))})",
            "pictures give way",
            bare > 0,
        ),
        Row(
            "  moves lost, or answers past 3 s",
            f"{lost} and {late} of {len(clicks)}",
            "none",
            lost == late == 0,
            counts={"lost": lost},
        ),
        Row("  tables left without their picture", f"{left} after {took:.0f} s", "none", left == 0),
    ]


async def _burst(rig, time_limit):
    """The clicks, and how many of their moves were never saved or never shown."""
    before = [(table, table.state, table.message.data, table.aim()) for table in rig.tables]
    pressed = [(table, state, data, press()) for table, state, data, press in before]
    moves = [(table, state, data) for table, state, data, click in pressed if click]
    clicks = [await click for *_, click in pressed if click]

    def unshown():
        return {table for table, _, data in moves if table.message.data is data}

    with suppress(TimeoutError):
        await rig.server.until(lambda: not unshown(), time_limit)
    return clicks, len(unshown() | {table for table, state, _ in moves if table.state == state})


def _without_picture(rig):
    return sum(not table.message.files for table in rig.tables)
