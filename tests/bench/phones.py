"""A party of 100 phones: how soon a tap and the bell reach them, and what they take of memory."""

import asyncio
import json
import re
import sqlite3
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from statistics import median

from engine.giftdice import Task
from service.games import Games
from service.store import links
from tests.bench import rig as rigs
from tests.bench import seeding
from tests.bench.report import Row, spread
from tests.web.phone import new_token
from tests.web.viewing import TIME_LIMIT, handshake
from tests.wire.process import BotProcess

_GOAL = 3
_BETWEEN_TAPS = 0.06
"""For the table's message in Discord, which every tap also changes."""
_BARE = (sys.executable, "-m", "tests.wire.bare_site")


class Phone(asyncio.Protocol):
    """It only notes when it first heard something, so as to take little from the bot's cores."""

    def __init__(self):
        self.listen()

    def listen(self):
        self.heard, self.first = asyncio.get_running_loop().create_future(), b""

    def data_received(self, data):
        if not self.heard.done() and data != b"\x81\x02{}" and data[0] != 0x89:  # a beat, a ping
            self.first = data
            self.heard.set_result(time.time())

    @property
    def frame_size(self):
        return self.first[1] if self.first[1] < 126 else int.from_bytes(self.first[2:4])


async def _connect(stack, server, path=None):
    port = int(server.env["WEB_PORT"])
    wire, phone = await asyncio.get_running_loop().create_connection(Phone, "127.0.0.1", port)
    stack.callback(wire.close)
    phone.wire = wire
    if path:
        wire.write(handshake(path))
        await asyncio.wait_for(phone.heard, TIME_LIMIT)
    return phone


def _post(sender, path, body):
    body = json.dumps(body)
    sender.listen()
    sender.wire.write(
        f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    )


async def _last_to_hear(table, cause):
    """Seconds from the instant that `cause` returns."""
    for phone in table:
        phone.listen()
    since = cause()
    heard = await asyncio.wait_for(asyncio.gather(*(phone.heard for phone in table)), TIME_LIMIT)
    return max(heard) - since


def _token(party, player):
    return f"{party:024x}{player:08x}"


def _give_links(database):
    with closing(sqlite3.connect(database)) as connection, connection:
        for party, player, guild in connection.execute(
            "SELECT table_id, player, guild FROM people"
        ).fetchall():
            digest = links.digest_of(_token(party, player))
            connection.execute(*links.save(party, guild, digest, links.Link("own", player)))
        connection.execute("UPDATE people SET user = -user, handle = ''")


def _state(rig, party):
    ((state,),) = rig.reading.execute("SELECT state FROM tables WHERE id = ?", (party,)).fetchall()
    return Games().decode_table(seeding.PARTY, state)


def _memory(bot):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[1]) * 1024


@asynccontextmanager
async def _both(parties, players, faults, **options):
    """The bot and the bare server, and on each a socket for every player of every party."""
    games = [(seeding.PARTY, players)] * parties
    async with AsyncExitStack() as stack:
        rig = await stack.enter_async_context(
            rigs.partydice(games, ("patient", *faults), amend=_give_links, **options)
        )
        bare = await stack.enter_async_context(
            BotProcess(rig.server, rig.database, command=_BARE, ready="Running on")
        )
        before, tables = _memory(rig.bot), {}
        for party in dict.fromkeys(table.id for table in rig.tables):
            state = _state(rig, party)
            for player in state.players:
                room = seeding.RULES[seeding.PARTY].room_of(state.game, player)
                ours, least = tables.setdefault((party, room), ([], []))
                ours.append(await _connect(stack, rig.bot, f"/{_token(party, player)}/socket"))
                least.append(await _connect(stack, bare, f"/socket?table={party}-{room}"))
        await asyncio.sleep(1)
        yield rig, bare, tables, stack, before


async def _taps(count, players, faults, in_rooms):
    async with _both(1, players, faults, in_rooms=in_rooms) as (rig, bare, tables, stack, before):
        party, rules = rig.tables[0].id, seeding.RULES[seeding.PARTY]
        senders, ours, least = [await _connect(stack, one) for one in (rig.bot, bare)], [], []
        for _ in range(count):
            state = _state(rig, party)
            wait = min(state.waits, key=lambda one: one.since)
            is_roll = rules.view(state.game, wait.player, False).decision.task is Task.ROLL
            control = f"pd:giftdice:{party}:{'roll' if is_roll else 'surprise-me'}:{wait.number}"
            room = rules.room_of(state.game, wait.player)
            table, same = tables[party, room]
            tap = {"once": new_token(), "control": control}
            ours.append(
                await _timed_post(table, senders[0], f"/{_token(party, wait.player)}/tap", tap)
            )
            tap = {"table": f"{party}-{room}", "size": table[0].frame_size}
            least.append(await _timed_post(same, senders[1], "/tap", tap))
        return ours[count // 5 :], least[count // 5 :], (_memory(rig.bot) - before) / players


async def _timed_post(table, sender, path, body):
    def send():
        since = time.time()
        _post(sender, path, body)
        return since

    seconds = await _last_to_hear(table, send)
    await sender.heard
    await asyncio.sleep(_BETWEEN_TAPS)
    return seconds


async def _bells(parties, players, faults):
    bells = []

    def with_bells(states):
        bells.extend(time.time() + 14 + 4 * number for number in range(parties))
        return list(map(seeding.with_bell, states, bells))

    async with _both(parties, players, faults, prepare=with_bells) as (_, bare, tables, stack, _):
        ours, least = [], []
        for ((party, room), (table, same)), bell in zip(tables.items(), bells, strict=True):
            await asyncio.sleep(bell - 0.2 - time.time())
            ours.append(await _last_to_hear(table, lambda bell=bell: bell))
            later = {"table": f"{party}-{room}", "size": table[0].frame_size, "at": bell + 2}
            _post(await _connect(stack, bare), "/tap", later)
            least.append(await _last_to_hear(same, lambda bell=bell: bell + 2))
        return ours, least


async def phones(quick, faults=()):
    count, parties, players = (10, 1, 16) if quick else (200, 4, 100)
    *ring, memory = await _taps(count, players, faults, in_rooms=False)
    *small, _ = await _taps(count, players, faults, in_rooms=True)
    return [
        _row(f"Tap to the last phone, {players} on one ring", *ring),
        _row(f"Tap to the last phone of its table, {players} at small tables", *small),
        _row(f"The bell to the last of {players} phones", *await _bells(parties, players, faults)),
        Row("Memory a phone", f"{memory / 1000:.0f} KB", "< 1 MB", memory < 1e6),
    ]


def _row(what, ours, least):
    ratio = median(ours) / median(least)
    return Row(
        what, f"{ratio:.1f} × ({spread(ours)})", f"≤ {_GOAL} ×", ratio <= _GOAL, spread(least)
    )
