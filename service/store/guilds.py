"""What a server keeps beyond any one party: its readers' choices, past pairs and setups."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import msgspec
from msgspec import Struct

from engine.table import DAY, AnyTable, Player
from engine.upgrades import VERSION
from service.limits import look_of
from service.store.database import Database, Statement
from service.store.lookups import Shards
from service.store.records import Person, Record

PAIRS_KEPT = 450 * DAY
"""A year, and room for next year's party to be drawn later than this one."""

_KEPT = ("readers", "pairs", "past_guests", "setups")


class Reader(Struct, frozen=True):
    language: str | None = None
    dm_channel: int | None = None
    zone: str | None = None


async def reader(database: Database, guild: int, user: int) -> Reader:
    sql = "SELECT language, dm_channel, zone FROM readers WHERE user = ? AND guild = ?"
    rows = await database.read(sql, user, guild)
    return Reader(*rows[0]) if rows else Reader()


def _set_reader(column: str, guild: int, user: int, value: object) -> Statement:
    sql = (
        f"INSERT INTO readers (user, guild, {column}) VALUES (?, ?, ?)"
        f" ON CONFLICT (user, guild) DO UPDATE SET {column} = excluded.{column}"
    )
    return sql, (user, guild, value)


def set_language(guild: int, user: int, language: str | None) -> Statement:
    return _set_reader("language", guild, user, language)


def set_zone(guild: int, user: int, zone: str) -> Statement:
    return _set_reader("zone", guild, user, zone)


def set_dm_channel(guild: int, user: int, channel: int | None) -> Statement:
    return _set_reader("dm_channel", guild, user, channel)


def remember_pair(record: Record, giver: int, receiver: int, santa: bool, now: float) -> Statement:
    values = (record.guild, giver, receiver, santa, now + PAIRS_KEPT)
    return "INSERT OR REPLACE INTO pairs VALUES (?, ?, ?, ?, ?)", values


def remember_guest(record: Record, person: Person, now: float) -> Statement:
    """Of someone without Discord."""
    values = (record.guild, person.user, person.name, now + PAIRS_KEPT)
    return "INSERT OR REPLACE INTO past_guests VALUES (?, ?, ?, ?)", values


async def past_pairs(database: Database, record: Record) -> list[tuple[Player, Player, bool]]:
    """Earlier pairs among the people at this party, and whether each was a Secret Santa's."""
    sql = "SELECT giver, receiver, santa FROM pairs WHERE guild = ?"
    rows = await database.read(sql, record.guild)
    people = record.people.items()
    named = {look_of(one.name): key for key, one in people if one.user and not one.is_member}
    past = await database.read("SELECT user, name FROM past_guests WHERE guild = ?", record.guild)
    players = {user: named[look_of(name)] for user, name in past if look_of(name) in named}
    players |= {person.user: player for player, person in people}
    return [
        (players[a], players[b], bool(santa))
        for a, b, santa in rows
        if a in players and b in players
    ]


class PastParty(Struct, frozen=True):
    """The last one with a draw, of a server without Discord."""

    guild: int
    kind: str
    ended_at: float
    guests: Mapping[int, str]


async def past_standalone(database: Database) -> list[PastParty]:
    """The newest first."""
    rows = await database.read(
        "SELECT guild, (SELECT kind FROM setups WHERE guild = own.guild ORDER BY expires DESC),"
        " expires, user, name FROM past_guests AS own WHERE guild < 0"
        " AND expires = (SELECT max(expires) FROM past_guests WHERE guild = own.guild)"
        " ORDER BY expires DESC, guild, name"
    )
    return [
        PastParty(guild, kind, expires - PAIRS_KEPT, {row[3]: row[4] for row in some})
        for (guild, kind, expires), some in groupby(rows, lambda row: row[:3])
        if kind
    ]


async def known(database: Database, shards: Shards) -> list[int]:
    sql = " UNION ".join(
        f"SELECT guild FROM {name} WHERE {shards.sql}" for name in ("tables", *_KEPT)
    )
    return [guild for (guild,) in await database.read(sql)]


def erase_guild(guild: int) -> list[Statement]:
    return [(f"DELETE FROM {name} WHERE guild = ?", (guild,)) for name in _KEPT]


def erase_user(user: int) -> list[Statement]:
    return [
        ("DELETE FROM readers WHERE user = ?", (user,)),
        ("DELETE FROM pairs WHERE ? IN (giver, receiver)", (user,)),
        ("DELETE FROM households WHERE user = ?", (user,)),
        ("DELETE FROM past_guests WHERE user = ?", (user,)),
    ]


def erase_expired(now: float) -> list[Statement]:
    at_a_table = "SELECT user FROM people WHERE user IS NOT NULL"
    unneeded = f"language IS NULL AND zone IS NULL AND user NOT IN ({at_a_table})"
    return [
        ("DELETE FROM pairs WHERE expires <= ?", (now,)),
        ("DELETE FROM past_guests WHERE expires <= ?", (now,)),
        ("DELETE FROM setups WHERE expires <= ?", (now,)),
        (f"DELETE FROM readers WHERE {unneeded}", ()),
    ]


class Setup(Struct, frozen=True):
    kind: str
    state: bytes | None
    """None if it could not be upgraded."""
    texts: Mapping[str, str]
    households: tuple[tuple[int, ...], ...]
    """Of users."""


def save_setup(
    record: Record,
    empty: AnyTable,
    texts: Mapping[str, str],
    households: Sequence[Iterable[int]],
    now: float,
) -> list[Statement]:
    """Households are work to enter, so a setup with some gives way only to another with some."""
    key = (record.guild, record.kind)
    values = (VERSION, msgspec.json.encode(empty), msgspec.json.encode(texts).decode())
    return [
        (
            "DELETE FROM setups WHERE guild = ?1 AND kind = ?2 AND (?3 OR NOT EXISTS"
            " (SELECT 1 FROM households WHERE guild = ?1 AND kind = ?2))",
            (*key, bool(households)),
        ),
        (
            "INSERT OR IGNORE INTO setups VALUES (?, ?, ?, ?, ?, ?)",
            (*key, *values, now + PAIRS_KEPT),
        ),
        *(
            ("INSERT INTO households VALUES (?, ?, ?, ?)", (*key, number, user))
            for number, users in enumerate(households)
            for user in set(users)
        ),
    ]


async def last_setup(database: Database, guild: int, kind: str) -> Setup | None:
    """That of this kind of party, or else the newest."""
    rows = await database.read(
        "SELECT kind, version, state, texts FROM setups WHERE guild = ?"
        " ORDER BY kind = ? DESC, expires DESC",
        guild,
        kind,
    )
    if not rows:
        return None
    kind, version, state, texts = rows[0]
    sql = "SELECT household, user FROM households WHERE guild = ? AND kind = ? ORDER BY household"
    members = groupby(await database.read(sql, guild, kind), lambda row: row[0])
    households = (tuple(user for _, user in some) for _, some in members)
    return Setup(
        kind,
        state if version == VERSION else None,
        msgspec.json.decode(texts, type=dict[str, str]),
        tuple(one for one in households if len(one) > 1),
    )
