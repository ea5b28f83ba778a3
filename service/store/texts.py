"""What people typed or uploaded, kept apart from the games."""

from collections.abc import Collection
from typing import Any

from engine.table import NOBODY, Player, Transfer
from service.store.database import Database, Statement
from service.store.records import Record


async def read(
    database: Database, party_id: int, field: str, owners: Collection[Player]
) -> dict[Player, Any]:
    marks = ", ".join("?" * len(owners))
    sql = f"SELECT owner, value FROM texts WHERE table_id = ? AND field = ? AND owner IN ({marks})"
    return dict(await database.read(sql, party_id, field, *owners))


async def public_in_guild(database: Database, guild: int, field: str) -> dict[int, str]:
    """By party, for those of a server's parties that have this text."""
    sql = (
        "SELECT id, value FROM tables JOIN texts ON table_id = id"
        " WHERE tables.guild = ? AND owner = ? AND field = ?"
    )
    return dict(await database.read(sql, guild, NOBODY, field))


def save(
    record: Record, owner: Player, field: str, value: str | bytes, author: Player
) -> Statement:
    """An empty value deletes the text."""
    key = (record.id, owner, field)
    if not value:
        return "DELETE FROM texts WHERE table_id = ? AND owner = ? AND field = ?", key
    return "INSERT OR REPLACE INTO texts VALUES (?, ?, ?, ?, ?, ?)", (
        *key,
        record.guild,
        author,
        value,
    )


def copy(record: Record, owner: Player, field: str, new_owner: Player) -> list[Statement]:
    """Where there is no such text, the new owner is left with none."""
    sql = (
        "INSERT INTO texts SELECT table_id, ?, field, guild, author, value FROM texts"
        " WHERE table_id = ? AND owner = ? AND field = ?"
    )
    return [save(record, new_owner, field, "", owner), (sql, (new_owner, record.id, owner, field))]


def transfer(record: Record, moved: Transfer) -> Statement:
    sql = (
        "UPDATE OR REPLACE texts SET owner = ?1, author = ?1, field = ?2"
        " WHERE table_id = ?3 AND owner = ?4 AND field = ?5"
    )
    return sql, (moved.new_owner, moved.new_field, record.id, moved.owner, moved.field)
