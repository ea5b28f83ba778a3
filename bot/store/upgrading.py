"""Runs `engine.upgrades` over the older tables and setups, when the database is opened."""

import json
import logging
import sqlite3

from engine import upgrades
from engine.table import NOBODY

log = logging.getLogger(__name__)

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)


def upgrade_tables(connection: sqlite3.Connection) -> None:
    """A table that cannot be upgraded stays as it is, and counts as unreadable."""
    old = "SELECT id FROM tables WHERE version < ?"
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for (table_id,) in connection.execute(old, (upgrades.VERSION,)).fetchall():
            try:
                saved = upgrades.upgrade(_read(connection, table_id))
            except _MALFORMED as error:
                log.error("Table %d cannot be upgraded: %s", table_id, type(error).__name__)
            else:
                _write(connection, table_id, saved)
            # Due at once, so that the clock works out its deadline by today's rules.
            connection.execute("UPDATE tables SET due = 0 WHERE id = ?", (table_id,))
        _upgrade_setups(connection)


def _upgrade_setups(connection: sqlite3.Connection) -> None:
    """One that cannot be upgraded still hands on its texts and households."""
    old = "SELECT guild, kind, version, state, texts FROM setups WHERE version < ?"
    update = "UPDATE setups SET state = ?, version = ? WHERE guild = ? AND kind = ?"
    for guild, kind, version, state, texts in connection.execute(
        old, (upgrades.VERSION,)
    ).fetchall():
        try:
            saved = upgrades.upgrade(
                upgrades.Saved(kind, version, json.loads(state), {}, json.loads(texts), frozenset())
            )
        except _MALFORMED as error:
            log.error("A setup of server %d cannot be upgraded: %s", guild, type(error).__name__)
        else:
            connection.execute(
                update, (json.dumps(saved.table).encode(), saved.version, guild, kind)
            )


def _read(connection: sqlite3.Connection, table_id: int) -> upgrades.Saved:
    def rows(sql: str) -> sqlite3.Cursor:
        return connection.execute(sql, (table_id,))

    kind, version, state = rows("SELECT kind, version, state FROM tables WHERE id = ?").fetchone()
    events = rows("SELECT id, event FROM outbox WHERE table_id = ?")
    public = rows(f"SELECT field, value FROM texts WHERE table_id = ? AND owner = {NOBODY}")
    return upgrades.Saved(
        kind,
        version,
        json.loads(state),
        events={row: json.loads(event) for row, event in events},
        public_texts=dict(public),
        written=frozenset(rows("SELECT owner, field FROM texts WHERE table_id = ?")),
    )


def _write(connection: sqlite3.Connection, table_id: int, saved: upgrades.Saved) -> None:
    sql = "UPDATE tables SET state = ?, version = ? WHERE id = ?"
    connection.execute(sql, (json.dumps(saved.table).encode(), saved.version, table_id))
    for row, event in saved.events.items():
        sql = "UPDATE outbox SET event = ? WHERE id = ?"
        connection.execute(sql, (json.dumps(event).encode(), row))
