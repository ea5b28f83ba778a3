"""One bot under measurement: its process, a Discord of its own, and tables to click at."""

import json
import sqlite3
import tempfile
from collections import Counter
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from service.store.records import Place
from tests.bench import launcher, seeding
from tests.faults.games import move_on
from tests.wire.process import BASELINE, BotProcess
from tests.wire.server import WireServer

TABLES_A_SERVER = 10
RACE_OF_FOUR, PARTY_OF_EIGHT = (seeding.RACE, 4), (seeding.PARTY, 8)
GAMES = {"Wishing Well": RACE_OF_FOUR, "Gift Dice": PARTY_OF_EIGHT}
_ROLL = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Roll", "custom_id": "roll"}]}


class Rig:
    def __init__(self, server, folder):
        self.server, self.database = server, Path(folder) / "bench.db"
        self.tables, self.tables_a_server = [], TABLES_A_SERVER
        self.bot = None
        self.reading = None
        self._rng = Random(1)
        self._next = 0

    def add_table(self, players, guild=None):
        if guild is None and len(self.tables) % self.tables_a_server == 0:
            self._guild = self.server.add_guild()
        channel = self.server.add_channel(self._guild)
        people = [self.server.add_person(seeding.name(self._rng)) for _ in range(players)]
        self.server.messages.post(channel, {"content": "Your turn.", "components": [_ROLL]})
        self.tables.append(Table(self, channel, people))
        return self.tables[-1]

    def seat(self, kind, state):
        """A party's record. Each of its rooms is a table to click at, in a channel of its own."""
        main = self.add_table(len(state.players))
        threads = []
        for room in state.all_rooms[1:]:
            table = self.add_table(0, main.channel.guild)
            table.id, table.people = main.id, main.people
            room_of = partial(seeding.RULES[kind].room_of, state.game)
            table.players = [player for player in state.players if room_of(player) == room]
            threads.append(Place(table.channel.id, table.message.id))
        return replace(main.record(kind, state), threads=tuple(threads))

    def click_next(self):
        """At each table in turn, passing over those whose game has ended."""
        for _ in self.tables:
            self._next = (self._next + 1) % len(self.tables)
            if click := self.tables[self._next].click():
                return click
        raise RuntimeError("Every game is over")

    def calls_since(self, mark):
        return Counter(call.cause for call in self.server.log[mark:])


class Table:
    def __init__(self, rig, channel, people):
        self._rig, self.channel, self.people = rig, channel, people
        self.id = channel.id
        self.players = range(1, len(people) + 1)

    @property
    def message(self):
        return next(each for each in reversed(self.channel.messages) if each.data["components"])

    @property
    def state(self):
        sql = "SELECT state FROM tables WHERE id = ?"
        return json.loads(self._rig.reading.execute(sql, (self.id,)).fetchall()[0][0])

    def aim(self):
        """A function that clicks the current move's button, as it is now, for whoever is up."""
        message = self.message
        if self._rig.reading is None:
            return partial(self.people[0].send, message, "roll")
        waits = [wait for wait in self.state.get("waits", ()) if wait[0] in self.players]
        control = move_on(message)
        if not (waits and control):
            return lambda: None
        return partial(self.people[waits[0][0] - 1].send, message, control)

    def click(self):
        """None if the game is over."""
        return self.aim()()

    def record(self, kind, state):
        people = [(person.id, person.name, person.user["username"]) for person in self.people]
        place = (self.channel.guild.id, self.channel.id)
        return seeding.record(self.id, *place, kind, state, people, self.message.id)


@asynccontextmanager
async def empty_rig(*, rate_limits=False):
    with tempfile.TemporaryDirectory(prefix="partydice-bench-") as folder:
        async with WireServer(rate_limits=rate_limits, keep_bodies=False) as server:
            server.gateway.compresses = False  # which would time the simulation's zlib too
            yield Rig(server, folder)


@asynccontextmanager
async def baseline(tables):
    async with empty_rig() as rig:
        for _ in range(tables):
            rig.add_table(1)
        async with BotProcess(rig.server, rig.database, command=BASELINE) as rig.bot:
            yield rig


@asynccontextmanager
async def partydice(
    games,
    changes=(),
    *,
    rate_limits=False,
    prepare=lambda states: states,
    amend=None,
    env=None,
    tables_a_server=TABLES_A_SERVER,
    in_rooms=False,
):
    """A table in play for each (kind, players), once the bot has drawn them all.

    `prepare` may change the states, and `amend` the database that they are saved in.
    """
    async with empty_rig(rate_limits=rate_limits) as rig:
        rig.tables_a_server, rng = tables_a_server, Random(2)
        states = [seeding.in_play(kind, players, rng, in_rooms) for kind, players in games]
        seeded = zip(games, prepare(states), strict=True)
        seeding.save(rig.database, [(rig.seat(kind, state), ()) for (kind, _), state in seeded])
        if amend:
            amend(rig.database)
        command = launcher.command(*changes)
        with closing(sqlite3.connect(f"{rig.database.as_uri()}?mode=ro", uri=True)) as rig.reading:
            async with BotProcess(rig.server, rig.database, command=command, env=env) as rig.bot:
                await rig.server.until(lambda: _all_drawn(rig), 120)
                await rig.server.until_quiet(0.2, 120)
                yield rig
                if "Traceback" in rig.bot.output:
                    raise RuntimeError(rig.bot.output)


def _all_drawn(rig):
    return all(table.message.data["edited_timestamp"] for table in reversed(rig.tables))
