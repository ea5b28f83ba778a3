"""The outbox's rows: what is owed to a channel, and DMs or e-mails owed to people."""

import secrets
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import Struct, field

from engine.table import MAIN_ROOM, NOBODY, DirectMessage, Event, Player, Room
from service.store.database import Database, Statement
from service.store.lookups import Shards
from service.store.mails import MailConfirmation, MailInvitation, MailLink
from service.store.records import Record

_LEASE = "leases = leases + 1, due = ?1 + CASE WHEN leases < 50 THEN ?2 ELSE 3600 END"
"""A row whose sending is always cut off, as at an unreadable party, slows to one try an hour."""
_COLUMNS = "id, table_id, reader, event, nonce, tries, parts, faulty, reported"
_IN_LANE = "table_id = ? AND room = ? AND reader = 0 AND NOT set_aside"


class Lane(NamedTuple):
    """One room of one table. Its messages go out in order, and wait for no other lane's."""

    party_id: int
    room: Room = MAIN_ROOM


class Redraw(Event, frozen=True, tag="Redraw"):
    """The table's message may be out of date."""

    repost: bool = field(name="repost", default=False)
    revision: int = field(name="edition", default=0)
    """The room's revision when the repost was queued. Every attempt shows it, or a newer one."""
    lockout: bool = field(name="lockout", default=False)
    """A repost that also records that the hosts have been told of a lockout."""


class Retract(Event, frozen=True, tag="Retract"):
    """A message of ours has been replaced by a newer one."""

    channel: int = field(name="channel")
    message: int = field(name="message")


class HostAlert(DirectMessage, frozen=True, tag="HostAlert"):
    """A message cannot be made, or Discord rejects it."""

    about_dm: bool = field(name="about_dm")

    @property
    def delay(self) -> float:
        return 10.0  # so that a run of failures makes one alert


class HostAlertInChannel(Event, frozen=True, tag="HostAlertInChannel"):
    """The same, for a host whom no DM reaches."""

    host: Player = field(name="host")
    about_dm: bool = field(name="about_dm")


DeliveryEvent: TypeAlias = (
    Redraw | Retract | HostAlert | HostAlertInChannel | MailInvitation | MailConfirmation | MailLink
)


class OutboxRow(Struct, frozen=True):
    id: int
    party_id: int
    reader: Player
    event: bytes
    nonce: str
    tries: int
    parts_json: str
    faulty: bool
    """It could not be made, or Discord rejected it."""
    reported: bool
    """Of a DM: its game has been told that it did not arrive."""

    @property
    def parts(self) -> list[int]:
        return msgspec.json.decode(self.parts_json, type=list[int])


def add(record: Record, event: Event, due: float, room: Room = MAIN_ROOM) -> Statement:
    reader = event.to if isinstance(event, DirectMessage) else NOBODY
    # Random, because everyone can see a nonce, and a counter would betray the DMs in between.
    nonce = secrets.token_hex(10)
    sql = (
        "INSERT INTO outbox (table_id, guild, room, reader, event, nonce, due, by_mail)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    )
    stored, by_mail = msgspec.json.encode(event), bool(reader) and record.people[reader].is_by_link
    return sql, (record.id, record.guild, room, reader, stored, nonce, due, by_mail)


def withdraw(record: Record, dm: DirectMessage) -> Statement:
    """Take back the same DM if it is still waiting, so that a run of changes makes one."""
    sql = "DELETE FROM outbox WHERE table_id = ? AND event = ? AND leases = 0"
    return sql, (record.id, msgspec.json.encode(dm))


def done(row: OutboxRow) -> Statement:
    return "DELETE FROM outbox WHERE id = ?", (row.id,)


def progress(row: OutboxRow, parts: list[int]) -> Statement:
    return "UPDATE outbox SET parts = ? WHERE id = ?", (msgspec.json.encode(parts).decode(), row.id)


def retry(row: OutboxRow, due: float) -> Statement:
    return "UPDATE outbox SET due = ?, tries = tries + 1 WHERE id = ?", (due, row.id)


def set_aside(row: OutboxRow, due: float) -> Statement:
    """Take a faulty row out of its lane until then, so that it holds up no other."""
    sql = "UPDATE outbox SET due = ?, tries = tries + 1, faulty = 1, set_aside = 1 WHERE id = ?"
    return sql, (due, row.id)


def mark_reported(row: OutboxRow) -> Statement:
    return "UPDATE outbox SET reported = 1 WHERE id = ?", (row.id,)


def supersede(row: OutboxRow) -> Statement:
    """Delete older copies of this DM that are stuck. They would all get the same words."""
    sql = "DELETE FROM outbox WHERE table_id = ? AND event = ? AND id < ? AND reported"
    return sql, (row.party_id, row.event, row.id)


def retry_channel(lane: Lane, due: float | None) -> Statement:
    return f"UPDATE outbox SET due = ?, tries = tries + 1 WHERE {_IN_LANE}", (due, *lane)


def postpone_channel(lane: Lane, due: float) -> Statement:
    return f"UPDATE outbox SET due = ? WHERE {_IN_LANE}", (due, *lane)


def clear_channel(lane: Lane) -> Statement:
    return "DELETE FROM outbox WHERE table_id = ? AND room = ? AND reader = 0", lane


def release(shards: Shards, now: float) -> list[Statement]:
    """After an outage, a DM need not wait out its lease, and a fault may have been fixed."""
    leased = f"reader != 0 AND tries = 0 AND leases > 0 AND due > ?1 AND {shards.sql}"
    faulty = f"faulty AND {shards.sql}"
    return [
        (f"UPDATE outbox SET due = ?1 WHERE {leased}", (now,)),
        (f"UPDATE outbox SET due = ?1, tries = 0, set_aside = 0 WHERE {faulty}", (now,)),
    ]


def release_mail(shards: Shards, now: float) -> Statement:
    """After a start, whatever kept it from being sent may have been mended."""
    sql = f"UPDATE outbox SET due = min(due, ?) WHERE by_mail AND leases > 0 AND {shards.sql}"
    return sql, (now,)


async def faulty(database: Database, party_id: int) -> list[OutboxRow]:
    sql = f"SELECT {_COLUMNS} FROM outbox WHERE table_id = ? AND faulty"
    return [OutboxRow(*row) for row in await database.read(sql, party_id)]


async def set_aside_in(database: Database, lane: Lane) -> list[OutboxRow]:
    where = "table_id = ? AND room = ? AND reader = 0 AND set_aside"
    rows = await database.read(f"SELECT {_COLUMNS} FROM outbox WHERE {where}", *lane)
    return [OutboxRow(*row) for row in rows]


async def to_channel(database: Database, lane: Lane) -> list[OutboxRow]:
    sql = f"SELECT {_COLUMNS} FROM outbox WHERE {_IN_LANE} ORDER BY id"
    return [OutboxRow(*row) for row in await database.read(sql, *lane)]


async def lanes_owed(database: Database, shards: Shards) -> list[Lane]:
    sql = f"SELECT DISTINCT table_id, room FROM outbox WHERE reader = 0 AND {shards.sql}"
    return [Lane(*row) for row in await database.read(sql)]


async def lease_lanes(database: Database, shards: Shards, now: float, lease: float) -> list[Lane]:
    """Those that are owed something by now. A row that was set aside returns to its lane."""
    where = f"reader = 0 AND due <= ?1 AND {shards.sql}"
    rows = await database.read(f"SELECT DISTINCT table_id, room FROM outbox WHERE {where}", now)
    if rows:
        # A broken table cannot save that a message was sent, so each try would post it again.
        broken = "SELECT broken_since IS NOT NULL FROM tables WHERE tables.id = table_id"
        sql = f"UPDATE outbox SET {_LEASE}, set_aside = set_aside AND ({broken}) WHERE {where}"
        await database.write((sql, (now, lease)))
    return [Lane(*row) for row in rows]


async def lease_dms(
    database: Database,
    shards: Shards,
    now: float,
    lease: float,
    most: int,
    after: int,
    *,
    by_mail: bool = False,
) -> list[tuple[int, OutboxRow]]:
    """Each with its server. Servers take turns by their ids, from the one that follows `after`.

    Within a server, first tries go before retries.
    """
    sql = (
        f"SELECT guild, {_COLUMNS} FROM outbox WHERE reader != 0 AND due <= ? AND {shards.sql}"
        " AND by_mail = ?"
        " ORDER BY row_number() OVER (PARTITION BY guild ORDER BY tries > 0, due, id),"
        " guild <= ?, guild LIMIT ?"
    )
    found = await database.read(sql, now, by_mail, after, most)
    rows = [(guild, OutboxRow(*row)) for guild, *row in found]
    if rows:
        sql = f"UPDATE outbox SET {_LEASE} WHERE id = ?3"
        await database.write(*((sql, (now, lease, row.id)) for _, row in rows))
    return rows


async def unreported_dms(database: Database, shards: Shards, until: float) -> list[OutboxRow]:
    where = f"reader != 0 AND NOT (reported OR by_mail) AND due <= ? AND {shards.sql}"
    rows = await database.read(f"SELECT {_COLUMNS} FROM outbox WHERE {where}", until)
    return [OutboxRow(*row) for row in rows]


async def next_due(database: Database, shards: Shards) -> tuple[float | None, float | None]:
    """When a channel is next owed something, and when a DM is."""
    earliest = f"SELECT min(due) FROM outbox WHERE {shards.sql} AND NOT by_mail AND reader"
    rows = await database.read(f"SELECT ({earliest} = 0), ({earliest} != 0)")
    return rows[0][0], rows[0][1]


async def next_mail(database: Database, shards: Shards) -> float | None:
    rows = await database.read(f"SELECT min(due) FROM outbox WHERE by_mail AND {shards.sql}")
    due: float | None = rows[0][0]
    return due
