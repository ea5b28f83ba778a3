"""What the big screen adds to a move, and how soon a page hears of one."""

import asyncio
import sqlite3
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from statistics import median

from tests.bench import rig as rigs
from tests.bench.moves import in_turns
from tests.bench.report import Row, spread
from tests.web.viewing import TIME_LIMIT, free_port, handshake
from web.settings import WebSettings

PAGES = 50
_NOISE = 1.05


class Page(asyncio.Protocol):
    """It only notes when it last heard something, so as to take little from the bot's cores."""

    def __init__(self):
        self.heard = asyncio.Event()
        self.heard_at, self.updates = 0.0, 0

    def data_received(self, data):
        if count := data.count(b'{"game"'):
            self.heard_at = time.perf_counter()
            self.updates += count
            self.heard.set()


@asynccontextmanager
async def _with_screens(game, tables, pages, faults):
    """Every table has a link, and so many pages open."""
    port, loop = free_port(), asyncio.get_running_loop()

    def give_links(database):
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("UPDATE tables SET screen = 'link' || id")

    launch = rigs.partydice(
        [game] * tables,
        ("patient", *faults),
        env={"WEB_PORT": str(port)},
        amend=give_links,
        tables_a_server=WebSettings().viewers_per_server // PAGES,
    )
    async with launch as rig, AsyncExitStack() as stack:
        rig.pages = {table: [] for table in rig.tables}
        for table in rig.tables * pages:
            wire, page = await loop.create_connection(Page, "127.0.0.1", port)
            stack.callback(wire.close)
            wire.write(handshake(f"/link{table.id}/socket"))
            await asyncio.wait_for(page.heard.wait(), TIME_LIMIT)
            rig.pages[table].append(page)
        yield rig


async def _race_to_the_page(rig, moves):
    """From each click: to its answer, and to its table's first page."""
    answers, arrivals = [], []
    for number in range(moves):
        table = rig.tables[number % len(rig.tables)]
        page, click = rig.pages[table][0], table.aim()
        page.heard.clear()
        start = time.perf_counter()
        if sent := click():
            await sent
            answers.append(time.perf_counter() - start)
            await asyncio.wait_for(page.heard.wait(), TIME_LIMIT)
            arrivals.append(page.heard_at - start)
            await asyncio.sleep(0.005)
    return answers, arrivals


async def screen(quick, faults=()):
    tables, count, warm_up = (2, 20, 0) if quick else (10, 300, 60)
    rows = []
    for name, game in rigs.GAMES.items():
        launches = [rigs.partydice([game] * tables, ("patient",))]
        launches += [_with_screens(game, tables, pages, faults) for pages in (0, 1, PAGES)]
        async with AsyncExitStack() as running:
            contenders = [await running.enter_async_context(launch) for launch in launches]
            await in_turns(contenders, warm_up)
            without, unwatched, _, watched = await in_turns(contenders, count)
            answers, arrivals = await _race_to_the_page(contenders[2], count // 3)
            heard = sum(page.updates - 1 for row in contenders[3].pages.values() for page in row)
        counts = {"updates": heard, "moves": count + warm_up}
        rows += [
            _row(f"Click to page, against its answer: {name}", arrivals, answers, 2),
            _row(f"CPU a move, {PAGES} pages open: {name}", watched.cpu, without.cpu, 1.5, counts),
            _row(f"CPU a move, no page open: {name}", unwatched.cpu, without.cpu, _NOISE),
        ]
    return rows


def _row(what, measured, baseline, goal, counts=None):
    ratio = median(measured) / median(baseline)
    told = f"{ratio:.2f} × ({spread(measured)})"
    return Row(what, told, f"≤ {goal} ×", ratio <= goal, spread(baseline), counts or {})
