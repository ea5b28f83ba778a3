"""What a server keeps beyond any one table: its readers' choices, past pairs and setups."""

from msgspec import Struct

from bot.store.database import Database, Statement
from bot.store.lookups import Shards
from bot.store.records import Record
from engine.table import DAY, Player

PAIRS_KEPT = 450 * DAY
"""A year, and room for next year's party to be drawn later than this one."""

_KEPT = ("readers", "pairs", "setups")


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


async def past_pairs(database: Database, record: Record) -> list[tuple[Player, Player, bool]]:
    """Earlier pairs among the people at this table, and whether each was a Secret Santa's."""
    sql = "SELECT giver, receiver, santa FROM pairs WHERE guild = ?"
    rows = await database.read(sql, record.guild)
    players = {person.user: player for player, person in record.people.items()}
    return [
        (players[a], players[b], bool(santa))
        for a, b, santa in rows
        if a in players and b in players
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
    ]


def erase_expired(now: float) -> list[Statement]:
    at_a_table = "SELECT user FROM people WHERE user IS NOT NULL"
    unneeded = f"language IS NULL AND zone IS NULL AND user NOT IN ({at_a_table})"
    return [
        ("DELETE FROM pairs WHERE expires <= ?", (now,)),
        ("DELETE FROM setups WHERE expires <= ?", (now,)),
        (f"DELETE FROM readers WHERE {unneeded}", ()),
    ]
