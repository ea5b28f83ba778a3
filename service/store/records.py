"""A party's row, with the people at it and its public texts."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from engine.table import MAIN_ROOM, NOBODY, AnyTable, Player, Room, Stored
from engine.upgrades import VERSION
from service.store import links
from service.store.database import Database, Statement
from service.store.links import Link

OPENER: Player = 1
_SOUND = "broken_since = NULL WHERE id = ?"


class Gone(Exception):
    """There is no such party, or no longer."""


class Unreadable(Gone):
    """The party's state cannot be decoded. The text is fit for the log: it quotes no secret."""


class Heading(Struct, frozen=True):
    """What is known of a party without its state."""

    guild: int
    channel: int
    kind: str
    broken_since: float | None
    over_since: float | None
    """When it was last saved, if its game is over."""
    opener: int | None
    """The user who opened it, and so its host."""


class Mailbox(Stored, frozen=True):
    address: str = field(name="address")
    is_confirmed: bool = field(name="confirmed", default=False)
    """Only then is it sent an own link, which a host's own address would otherwise get."""
    language: str = field(name="language", default="")
    invitations: int = field(name="invitations", default=0)
    confirmations: int = field(name="confirmations", default=0)
    """How many were mailed for this person, to any address."""
    has_refused: bool = field(name="refused", default=False)
    """The latest invitation, for good."""
    link_sent_at: float = field(name="link_sent_at", default=0.0)


class Person(Struct, frozen=True):
    user: int | None
    """Their id in Discord, or for someone without it one below zero. None once forgotten."""
    name: str = ""
    handle: str = ""
    language: str = ""
    """That of their Discord client, when last seen."""
    carer: int | None = None
    """The user who acts for them, if they have no device."""
    mailbox: Mailbox | None = None

    @property
    def reached_at(self) -> int | None:
        """The user who is told what concerns them."""
        return self.carer or self.user

    @property
    def is_member(self) -> bool:
        return self.user is not None and self.user > 0

    @property
    def is_by_link(self) -> bool:
        """Whether no message reaches them, because they or their carer have no Discord."""
        return (self.reached_at or 0) < 0


class Place(Struct, frozen=True):
    """Where a room is shown."""

    channel: int
    message: int | None = None
    ping: int | None = None
    revision: int = 0
    """Counts the changes that can be seen there."""


class Record(Struct, frozen=True):
    id: int
    guild: int
    channel: int
    kind: str
    language: str
    table: AnyTable
    people: Mapping[Player, Person] = {}
    texts: Mapping[str, str] = {}
    message: int | None = None
    ping: int | None = None
    revision: int = 0
    saved_at: float = 0.0
    threads: tuple[Place, ...] = ()
    """For the rooms from 1 on. They are made before the start, so there may be some to spare."""
    links: Mapping[str, Link] = {}
    """By their digests."""
    text_cache: dict[tuple[Player, str], str] = {}
    """Filled as texts are read. A change to any text gives the record a new, empty one."""

    @property
    def is_standalone(self) -> bool:
        """Opened on the start page. It and its next rounds are a server of their own."""
        return self.guild < 0

    def place(self, room: Room) -> Place:
        if room == MAIN_ROOM:
            return Place(self.channel, self.message, self.ping, self.revision)
        return self.threads[room - 1]

    def with_place(self, room: Room, **changes: Any) -> "Record":
        if room == MAIN_ROOM:
            return replace(self, **changes)
        threads = list(self.threads)
        threads[room - 1] = replace(threads[room - 1], **changes)
        return replace(self, threads=tuple(threads))

    def room_showing(self, message: int) -> Room | None:
        rooms = self.table.all_rooms
        return next((room for room in rooms if self.place(room).message == message), None)

    def rooms_in(self, channel: int) -> list[Room]:
        return [room for room in self.table.all_rooms if self.place(room).channel == channel]

    def player_of(self, user: int) -> Player:
        return next((key for key, person in self.people.items() if person.user == user), NOBODY)

    @property
    def users(self) -> list[int]:
        """All whom the party still knows."""
        return [person.user for person in self.people.values() if person.user is not None]

    def user_of(self, player: Player) -> int | None:
        person = self.people.get(player)
        return person.user if person else None

    def wards_of(self, player: Player) -> list[Player]:
        """Those in this player's care."""
        user = self.user_of(player)
        return [key for key, person in self.people.items() if user and person.carer == user]

    def mailbox_for(self, player: Player) -> Mailbox | None:
        """That of whoever reads their news."""
        person = self.people.get(player)
        reader = self.people.get(self.player_of(person.reached_at or 0)) if person else None
        return reader.mailbox if reader else None

    @property
    def not_yet_come(self) -> list[Player]:
        """Those who have an invitation, and have not used it."""
        invited = {link.player for link in self.links.values() if link.is_unused_invitation}
        return sorted(invited)

    @property
    def join_token(self) -> str | None:
        return next((link.token for link in self.links.values() if link.kind == "join"), None)


_MAILBOX = msgspec.json.Decoder(Mailbox)


async def load(
    database: Database, party_id: int, decode: Callable[[str, bytes], AnyTable]
) -> Record:
    rows = await database.read(
        "SELECT guild, channel, kind, language, version, state, message, nudge, revision, saved_at"
        " FROM tables WHERE id = ?",
        party_id,
    )
    if not rows:
        raise Gone
    guild, channel, kind, language, version, state, *rest = rows[0]
    if version != VERSION:
        raise Unreadable(f"its state has version {version}")
    people = await database.read(
        "SELECT player, user, name, handle, language, carer, mailbox FROM people"
        " WHERE table_id = ?",
        party_id,
    )
    texts = await database.read(
        "SELECT field, value FROM texts WHERE table_id = ? AND owner = ?", party_id, NOBODY
    )
    seated = {
        player: replace(Person(*details), mailbox=mailbox and _MAILBOX.decode(mailbox))
        for player, *details, mailbox in people
    }
    table = decode(kind, state)
    threads = await database.read(
        "SELECT channel, message, nudge, revision FROM rooms WHERE table_id = ? ORDER BY room",
        party_id,
    )
    record = Record(party_id, guild, channel, kind, language, table, seated, dict(texts), *rest)
    places = tuple(Place(*row) for row in threads)
    return replace(record, threads=places, links=await links.load(database, party_id))


async def heading(database: Database, party_id: int) -> Heading:
    rows = await database.read(
        "SELECT guild, channel, kind, broken_since, CASE stage WHEN 'over' THEN saved_at END,"
        " (SELECT user FROM people WHERE table_id = id AND player = ?) FROM tables WHERE id = ?",
        OPENER,
        party_id,
    )
    if not rows:
        raise Gone
    return Heading(*rows[0])


def _frame(record: Record) -> tuple[object, ...]:
    stage, running = record.table.stage.value, record.table.running
    return record.channel, record.language, stage, running, record.message, record.ping


def save(record: Record, before: Record | None, due: float) -> Statement:
    move = (msgspec.json.encode(record.table), record.revision, record.saved_at, due)
    if before is not None and _frame(before) == _frame(record):
        # Naming a column rewrites its indexes, even when its value stays.
        sql = f"UPDATE tables SET (state, revision, saved_at, due) = (?, ?, ?, ?), {_SOUND}"
        return sql, (*move, record.id)
    columns = "state, revision, saved_at, due, channel, language, stage, running, message, nudge"
    values = (*move, *_frame(record))
    marks = ", ".join("?" * len(values))
    if before is not None:
        return f"UPDATE tables SET ({columns}) = ({marks}), {_SOUND}", (*values, record.id)
    sql = f"INSERT INTO tables ({columns}, id, guild, kind, version) VALUES ({marks}, ?, ?, ?, ?)"
    return sql, (*values, record.id, record.guild, record.kind, VERSION)


def save_threads(record: Record, before: Record | None) -> list[Statement]:
    sql = "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?)"
    old = dict(enumerate(before.threads, 1)) if before else {}
    return [
        (sql, (record.id, room, record.guild, *msgspec.structs.astuple(place)))
        for room, place in enumerate(record.threads, 1)
        if place != old.get(room)
    ]


def save_person(record: Record, player: Player, person: Person) -> Statement:
    *details, mailbox = msgspec.structs.astuple(person)
    stored = mailbox and msgspec.json.encode(mailbox).decode()
    values = (record.id, player, record.guild, *details, stored)
    return "INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values


def erase(party_id: int) -> Statement:
    return "DELETE FROM tables WHERE id = ?", (party_id,)


def forget(party_id: int, player: Player) -> list[Statement]:
    """Only their number stays behind."""
    blank = "user = NULL, name = '', handle = '', language = '', carer = NULL, mailbox = NULL"
    return [
        (f"UPDATE people SET {blank} WHERE table_id = ? AND player = ?", (party_id, player)),
        ("DELETE FROM texts WHERE table_id = ? AND ? IN (owner, author)", (party_id, player)),
        ("DELETE FROM links WHERE table_id = ? AND player = ?", (party_id, player)),
        ("DELETE FROM outbox WHERE table_id = ? AND reader = ?", (party_id, player)),
    ]


def reschedule(party_id: int, due: float) -> Statement:
    return f"UPDATE tables SET due = ?, {_SOUND}", (due, party_id)


def mark_broken(party_id: int, now: float, due: float) -> Statement:
    sql = "UPDATE tables SET broken_since = coalesce(broken_since, ?), due = ? WHERE id = ?"
    return sql, (now, due, party_id)


async def load_screens(database: Database) -> list[tuple[int, int, str, float | None]]:
    """Each link's party, server and token, and when it stops working."""
    sql = "SELECT id, guild, screen, screen_until FROM tables WHERE screen IS NOT NULL"
    return await database.read(sql)


def save_screen(party_id: int, token: str | None, until: float | None) -> Statement:
    return "UPDATE tables SET screen = ?, screen_until = ? WHERE id = ?", (token, until, party_id)


def save_screen_end(party_id: int, until: float | None) -> Statement:
    return "UPDATE tables SET screen_until = ? WHERE id = ?", (until, party_id)
