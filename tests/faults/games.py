"""Games played over the wire, by commands and clicks. The database is only ever read."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from tests.wire.interactions import UPDATE

BELL = "The bell has rung"
DRAWN = "The names are drawn"
REVEAL = "And who drew"
UNDER_HOST = ("draw", "start", "start-in-rooms")
_RECEIVER = re.compile(r"Secret Santa gift\*\* to \*\*(.+?)\*\*")
_MOVES = ("surprise-me", "first-any", "take-any", "lay-any", "roll", "hand-over")


def query(database, sql, *parameters):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, parameters).fetchall()


def verbs(message):
    return {custom_id.split(":")[3]: custom_id for custom_id in message.buttons.values()}


def move_on(message):
    offered = verbs(message) if message else {}
    return next((offered[verb] for verb in _MOVES if verb in offered), None)


def changed_the_table(answer):
    return answer.answer == UPDATE and not answer.private


def use(person, message, label):
    """The button or the menu's option with this label, if the message has one."""
    try:
        if label in message.buttons:
            return person.click(message, label)
        return person.select(message, label)
    except LookupError:
        return None


def timestamp(instant):
    """Unlike a time of day, it can name a second."""
    return f"<t:{int(instant)}:F>"


class Game:
    """One game in a channel of its own, with people of its own. The first of them is the host."""

    def __init__(self, server, database, size=3, *, guild=None):
        self.server, self.database = server, database
        self.channel = server.add_channel(guild, f"games-{len(server.world.channels)}")
        self.people = [server.add_person(f"Guest{number:02}") for number in range(size)]
        self.host = self.people[0]

    @property
    def copies(self):
        """Every copy of the table in the channel."""
        return [each for each in self.channel.messages if {"host", "again"} & verbs(each).keys()]

    @property
    def table(self):
        return next(reversed(self.copies), None)

    @property
    def saved(self):
        """The table's row, or None."""
        sql = "SELECT id, stage, running, revision, state FROM tables WHERE channel = ?"
        for table_id, stage, running, revision, state in query(self.database, sql, self.channel.id):
            defaults = {"players": [], "waits": [], "lost": 0, "told": 0, "misses": []}
            defaults |= {"started": False, "rooms": []}
            row = {"id": table_id, "stage": stage, "running": running, "revision": revision}
            return SimpleNamespace(**(defaults | json.loads(state) | row))
        return None

    @property
    def threads(self):
        """Those of its rooms, in order."""
        sql = "SELECT channel FROM rooms WHERE table_id = ? ORDER BY room"
        channels = self.server.world.channels
        return [channels[one] for (one,) in query(self.database, sql, self.saved.id)]

    def table_of(self, person):
        """That of the room to which this person was called, while it plays. Else the channel's."""
        own = (one for one in self.threads if any(person.id in each.pings for each in one.messages))
        live = (each for thread in own for each in reversed(thread.messages) if move_on(each))
        return next(live, None) or self.table

    @property
    def owed(self):
        sql = "SELECT count(*) FROM outbox WHERE NOT set_aside AND table_id = ?"
        return query(self.database, sql, self.saved.id)[0][0]

    @property
    def seats(self):
        """Each player's number, and who that is."""
        sql = "SELECT player, user FROM people WHERE table_id = ? AND user IS NOT NULL"
        people = self.server.world.people
        return {player: people[user] for player, user in query(self.database, sql, self.saved.id)}

    @property
    def up(self):
        """The people whose turn it is."""
        seats = self.seats
        return [seats[wait[0]] for wait in self.saved.waits if wait[0] in seats]

    @property
    def pairs(self):
        """Each (giver, receiver) of the saved draw, by kind of gift."""
        seats, drawn = self.seats, {}
        for parcel in self.saved.game["exchange"].get("parcels", ()):
            if parcel["kind"] != "prize":
                pair = seats[parcel["giver"]], seats[parcel["receiver"]]
                drawn.setdefault(parcel["kind"], set()).add(pair)
        return drawn

    def assignments(self, person):
        """Whom each of this person's DMs has named as their Secret Santa receiver, oldest first."""
        return [name for dm in person.dms for name in _RECEIVER.findall(dm.text)]

    def count(self, text):
        """How often the channel has been told this, outside the table."""
        copies = self.copies
        return sum(each.text.count(text) for each in self.channel.messages if each not in copies)

    async def until(self, condition):
        return await self.server.until(condition, timeout=60)

    async def shows(self, verb):
        await self.until(lambda: self.table and verb in verbs(self.table))
        return self.table

    async def offering(self, verb):
        """The table, or for what only a host can press, the page of their panel."""
        if verb not in UNDER_HOST:
            return await self.shows(verb)
        answer = await self.press(self.host, "host")
        panel = await self.until(
            lambda: answer.message and answer.message.buttons and answer.message
        )
        if verb not in verbs(panel):
            await self.host.click(panel, "Game")
            await self.until(lambda: verb in verbs(panel))
        return panel

    async def press(self, person, verb):
        place = await self.offering(verb)
        return await person.send(place, verbs(place)[verb])

    async def open(self, command, **options):
        await self.host.slash(self.channel, f"{command} new", **options)
        await self.shows("join")
        return self

    async def invite(self, command, **options):
        await self.open(command, **options)
        for person in self.people[command == "wishwell" :]:
            await self.press(person, "join")
        return self

    async def race(self, **options):
        await self.invite("wishwell", **options)
        await self.press(self.host, "start")
        await self.shows("first-any")
        return self

    async def party(self, **options):
        """Gift Dice up to its swap phase. With drawn names there is no collecting before it."""
        await self.invite("giftdice", mode="draw", **options)
        await self.press(self.host, "draw")
        await self.press(self.host, "start")
        await self.shows("roll")
        await self.settled()
        return self

    async def move(self):
        """Whoever is up presses what the table offers. Gives whether a move was confirmed."""
        up, table = self.up, self.table
        if not (up and (control := move_on(table))):
            return False
        answer = await up[0].send(table, control)
        if answer.private and (control := move_on(answer.message)):
            await up[0].send(answer.message, control)
            return False
        return changed_the_table(answer)

    async def play(self, moves):
        async with asyncio.timeout(60):
            for _ in range(moves):
                revision = self.saved.revision
                while self.saved.revision == revision:
                    await self.move()
                    await asyncio.sleep(0.01)

    async def play_out(self):
        async with asyncio.timeout(120):
            while self.saved.stage != "over":
                await self.move()
                await asyncio.sleep(0.01)
        await self.settled()
        await self.shows("again")

    async def settled(self):
        """Wait until the outbox is empty and old copies of the table are deleted."""
        await self.until(lambda: not self.owed and len(self.copies) == 1)
