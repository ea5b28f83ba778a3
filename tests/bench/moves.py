"""What one move costs: CPU time, calls and bytes, and how that grows."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean, median

from tests.bench import rig as rigs
from tests.bench.report import Row, p99, spread
from tests.bench.seeding import PARTY
from tests.faults.games import changed_the_table

PICTURE_LIMIT = 80_000
_A_TURN = 20
"""Clicks in a row. Single clicks would find the processor's caches cold, which slows the baseline
most, and so flatters the ratio."""
_TAIL = 0.01
"""For what a bot still does after its last answer, before the next bot's turn."""


@dataclass
class Cost:
    cpu: list = field(default_factory=list)
    calls: list = field(default_factory=list)
    """At the tables whose game did not end meanwhile."""
    pictures: list = field(default_factory=list)


async def in_turns(contenders, moves):
    """The bots take turns. A move's cost is all the CPU time until that bot's next move."""
    costs = [Cost() for _ in contenders]
    marks = [len(rig.server.log) for rig in contenders]
    for _ in range(moves // _A_TURN):
        for rig, cost in zip(contenders, costs, strict=True):
            readings = [rig.bot.cpu_seconds()]
            for number in range(1, _A_TURN + 1):
                if not changed_the_table(click := await rig.click_next()):
                    raise RuntimeError(f"{click!r} made no move: {click.text}")
                await asyncio.sleep(_TAIL if number == _A_TURN else 0)
                readings.append(rig.bot.cpu_seconds())
            cost.cpu += [after - before for before, after in pairwise(readings)]
    for rig, cost, mark in zip(contenders, costs, marks, strict=True):
        going_on = {each.channel for each in rig.tables if rig.reading and "waits" in each.state}
        cost.calls = [call.cause for call in rig.server.log[mark:] if call.channel in going_on]
        cost.pictures = [call.file_bytes for call in rig.server.log[mark:] if call.file_bytes]
    return costs


async def _measure(launches, moves, warm_up):
    async with AsyncExitStack() as running:
        contenders = [await running.enter_async_context(launch) for launch in launches]
        await in_turns(contenders, warm_up)
        return await in_turns(contenders, moves)


async def moves(quick, faults=()):
    tables, count, warm_up = (4, 20, 0) if quick else (60, 1000, 400)
    rows, costs = [], []
    for name, game in rigs.GAMES.items():
        launches = [
            rigs.baseline(tables),
            rigs.partydice([game] * tables, ("patient", "bare", *faults)),
            rigs.partydice([game] * tables, ("patient", *faults)),
        ]
        least, bare, full = await _measure(launches, count, warm_up)
        rows.append(_cpu_row(f"CPU a move, no picture: {name}", bare, least, 4.5))
        rows.append(_cpu_row(f"CPU a move, with picture: {name}", full, least, 10))
        costs.append((name, full))
    rows += [_calls_row(name, cost) for name, cost in costs]
    return rows + [_size_row(name, cost) for name, cost in costs]


def _cpu_row(what, cost, least, goal):
    ratio = median(cost.cpu) / median(least.cpu)
    measured = f"{ratio:.1f} × ({spread(cost.cpu)}; means {mean(cost.cpu) / mean(least.cpu):.1f} ×)"
    counts = {"pictures": len(cost.pictures), "moves": len(cost.cpu)}
    return Row(what, measured, f"≤ {goal} ×", ratio <= goal, spread(least.cpu), counts)


def _calls_row(name, cost):
    calls, answers = len(cost.calls), cost.calls.count("callback")
    measured = f"{calls / answers:.2f} ({calls} calls for {answers} moves)"
    met = calls == answers
    return Row(f"Calls a move: {name}", measured, "1, the answer", met, "1")


def _size_row(name, cost):
    sizes = cost.pictures
    measured = (
        f"{median(sizes) / 1000:.1f} / {p99(sizes) / 1000:.1f} KB, most {max(sizes) / 1000:.1f}"
    )
    return Row(f"Picture: {name}", measured, "< 80 KB", max(sizes) < PICTURE_LIMIT)


async def growth(quick, faults=()):
    few, count = (4, 20) if quick else (50, 500)
    changes, both = ("patient", *faults), list(rigs.GAMES.values())
    launches = [rigs.partydice(both * (tables // 2), changes) for tables in (few, 10 * few)]
    some, many = await _measure(launches, 2 * count, 2 * count)
    launches = [rigs.partydice([(PARTY, players)] * 4, changes) for players in (10, 100)]
    launches.append(rigs.partydice([(PARTY, 100)], changes, in_rooms=True))
    small, big, split = await _measure(launches, count, count // 2)
    return [
        _growth_row(f"CPU a move, {10 * few} tables against {few}", many, some, 1.2),
        _growth_row("CPU a move, 100 players against 10, on one ring", big, small, 1.5),
        _growth_row("CPU a move, 100 players against 10, at small tables", split, small, 1.5),
        _size_row("Gift Dice, 100 players", big),
    ]


def _growth_row(what, more, fewer, goal):
    ratio = median(more.cpu) / median(fewer.cpu)
    measured = f"{ratio:.2f} × ({spread(more.cpu)})"
    return Row(what, measured, f"≤ {goal} ×", ratio <= goal, spread(fewer.cpu))
