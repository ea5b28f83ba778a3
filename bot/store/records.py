"""A table's row, with the people at it and its public texts."""

from collections.abc import Callable, Mapping

import msgspec
from msgspec import Struct

from bot.store.database import Database, Statement
from engine.table import NOBODY, AnyTable, Player


class Person(Struct, frozen=True):
    user: int | None
    """None once they have asked to be forgotten."""
    name: str = ""
    handle: str = ""
    language: str = ""
    """That of their Discord client, when last seen."""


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
    nudge: int | None = None
    revision: int = 0
    saved_at: float = 0.0

    def player_of(self, user: int) -> Player:
        return next((key for key, person in self.people.items() if person.user == user), NOBODY)

    def user_of(self, player: Player) -> int | None:
        person = self.people.get(player)
        return person.user if person else None


async def load(
    database: Database, table_id: int, decode: Callable[[str, bytes], AnyTable]
) -> Record | None:
    rows = await database.read(
        "SELECT guild, channel, kind, language, state, message, nudge, edition, saved_at"
        " FROM tables WHERE id = ?",
        table_id,
    )
    if not rows:
        return None
    guild, channel, kind, language, state, *rest = rows[0]
    people = await database.read(
        "SELECT player, user, name, handle, language FROM people WHERE table_id = ?", table_id
    )
    texts = await database.read(
        "SELECT field, value FROM texts WHERE table_id = ? AND owner = ?", table_id, NOBODY
    )
    seated = {player: Person(*details) for player, *details in people}
    table = decode(kind, state)
    return Record(table_id, guild, channel, kind, language, table, seated, dict(texts), *rest)


def _frame(record: Record) -> tuple[object, ...]:
    stage, running = record.table.stage.value, record.table.running
    return record.channel, record.language, stage, running, record.message, record.nudge


def save(record: Record, before: Record | None, due: float) -> Statement:
    move = (msgspec.json.encode(record.table), record.revision, record.saved_at, due)
    if before is not None and _frame(before) == _frame(record):
        # Naming a column rewrites its indexes, even when its value stays.
        sql = "UPDATE tables SET (state, edition, saved_at, due) = (?, ?, ?, ?) WHERE id = ?"
        return sql, (*move, record.id)
    columns = "state, edition, saved_at, due, channel, language, stage, running, message, nudge"
    values = (*move, *_frame(record))
    marks = ", ".join("?" * len(values))
    if before is not None:
        return f"UPDATE tables SET ({columns}) = ({marks}) WHERE id = ?", (*values, record.id)
    sql = f"INSERT INTO tables ({columns}, id, guild, kind) VALUES ({marks}, ?, ?, ?)"
    return sql, (*values, record.id, record.guild, record.kind)


def save_person(record: Record, player: Player, person: Person) -> Statement:
    values = (record.id, player, record.guild, *msgspec.structs.astuple(person))
    return "INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?)", values


def erase(table_id: int) -> Statement:
    return "DELETE FROM tables WHERE id = ?", (table_id,)


def shelve(table_id: int) -> Statement:
    """Take a table off the clock until it is next saved."""
    return "UPDATE tables SET due = NULL WHERE id = ?", (table_id,)
