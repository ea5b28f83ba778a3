"""The doctor's check of what the database holds: can the bot read every game?"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from engine.upgrades import VERSION
from partydice.doctor import Finding
from service.games import Games
from service.store import reading
from service.store.records import Unreadable
from service.store.schema import migrations, upgrade_tables

_MAX_LISTED = 10
_ADVICE = (
    "Other games are not affected. Upgrade partydice, or restore a backup. Or give the game up: "
    "its end command offers its host to erase it."
)


def check_games(database: Path) -> Finding | None:
    """None if all is well."""
    try:
        with reading(database) as stored:
            faults = _faults_once_upgraded(stored, Games())
    except sqlite3.Error as error:
        return Finding(
            "Database", f"The games in {database} cannot be read ({error}). Restore a backup."
        )
    if not faults:
        return None
    more = [f"So it is with {len(faults) - _MAX_LISTED} more."] if faults[_MAX_LISTED:] else []
    return Finding("Database", "\n".join([*faults[:_MAX_LISTED], *more, _ADVICE]))


def _faults_once_upgraded(stored: sqlite3.Connection, games: Games) -> list[str]:
    """What the next start would upgrade is upgraded in a copy."""
    (done,) = stored.execute("PRAGMA user_version").fetchone()
    scripts = migrations()[done:]
    old = "SELECT 1 FROM tables WHERE version < ?"
    if not scripts and not stored.execute(old, (VERSION,)).fetchall():
        return list(_faults(stored, games))
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        stored.backup(copy)
        for script in scripts:
            copy.executescript(script)
        upgrade_tables(copy)
        return list(_faults(copy, games))


def _faults(stored: sqlite3.Connection, games: Games) -> Iterator[str]:
    tables = "SELECT id, guild, channel, kind, version, state, broken_since FROM tables"
    for table, guild, channel, kind, version, state, broken_since in stored.execute(tables):
        game = f"Party {table} ({kind}, in https://discord.com/channels/{guild}/{channel})"
        owed = stored.execute("SELECT event FROM outbox WHERE table_id = ?", (table,)).fetchall()
        if version != VERSION or not _decodes(games, kind, state):
            yield f"{game} cannot be read."
        elif any(games.decode_event(kind, event) is None for (event,) in owed):
            yield f"{game} owes a message that cannot be read."
        elif broken_since is not None:
            yield f"{game} failed when it was last tried. The log says why."


def _decodes(games: Games, kind: str, state: bytes) -> bool:
    try:
        games.decode_table(kind, state)
    except Unreadable:
        return False
    return True
