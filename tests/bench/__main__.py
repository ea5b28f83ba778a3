"""`./run bench`: print a table for each group of rows. It exits with 1 if a goal was missed."""

import argparse
import asyncio
import gc
import os
import sys

from tests.bench import draw, pace
from tests.bench.bells import bells
from tests.bench.games import games
from tests.bench.load import load, overload
from tests.bench.moves import growth, moves
from tests.bench.phones import phones
from tests.bench.photos import photos
from tests.bench.profile import profile
from tests.bench.report import table
from tests.bench.screen import screen
from tests.bench.waiting import waiting

ROWS = {
    each.__name__: each
    for each in (
        moves,
        profile,
        load,
        games,
        bells,
        waiting,
        growth,
        overload,
        photos,
        screen,
        phones,
    )
}
ENGINE_ONLY = {"draw": draw.main, "pace": pace.main}
FAULTS = (
    ("moves", ("wasteful", "chatty", "uncompressed"), ("CPU", "Calls", "Picture")),
    ("load", ("sluggish",), ("not shown",)),
    ("bells", ("early",), ("in one second",)),
    ("bells", ("lenient",), ("in one second", "last bell")),
    ("waiting", ("restless",), ("start", "memory", "idle")),
    ("growth", ("scanning",), ("tables against", "players against")),
    ("overload", ("stubborn",), ("Overload",)),
    ("overload", ("forgetful",), ("moves lost", "tables left")),
    ("photos", ("greedy",), ("photos at once",)),
    ("phones", ("lagging",), ("last",)),
    ("screen", ("showy",), ("Click to page", "CPU")),
)
"""What to run, with which of the launcher's faults, and the rows that must then be missed."""


def parser():
    parser = argparse.ArgumentParser(
        prog="./run bench", description="Times are given as median / 99th percentile. Linux only."
    )
    names = f"{', '.join(ROWS)} (default: all); or, of the engine alone, {', '.join(ENGINE_ONLY)}"
    parser.add_argument("rows", nargs="*", metavar="ROW", help=names)
    parser.add_argument("--quick", action="store_true", help="a smoke run; its times mean little")
    parser.add_argument(
        "--faults", action="store_true", help="break the bot, to see that each row then fails"
    )
    return parser


def measure(name, quick, faults=()):
    print(name, *faults, "…", file=sys.stderr, flush=True)
    # A collection in this process would be counted as the bot's delay.
    gc.collect()
    gc.disable()
    return asyncio.run(ROWS[name](quick, faults))


def with_faults(names, quick):
    spoiled = []
    for name, faults, expected in FAULTS:
        if name in names:
            rows = measure(name, quick, faults)
            spoiled += [row for row in rows if any(words in row.what for words in expected)]
    print(table(spoiled))
    unnoticed = sum(row.met for row in spoiled)
    print(f"Rows that met their goal despite a fault: {unnoticed}")
    return bool(unnoticed)


def main():
    options = parser().parse_args()
    if unknown := set(options.rows) - ROWS.keys() - ENGINE_ONLY.keys():
        parser().error(f"no such row: {', '.join(sorted(unknown))}")
    for name in options.rows:
        if name in ENGINE_ONLY:
            ENGINE_ONLY[name]()
    names = [name for name in options.rows or ROWS if name in ROWS]
    if not names:
        return False
    if options.faults:
        return with_faults(names, options.quick)
    before = os.getloadavg()[0]
    rows = []
    for name in names:
        rows += (measured := measure(name, options.quick))
        print(table(measured), end="\n\n", flush=True)
    print(
        f"Times: median / 99th percentile. {os.cpu_count()} cores, load {before:.2f} at the start."
    )
    return not options.quick and any(row.met is False for row in rows)


if __name__ == "__main__":
    sys.exit(main())
