"""Making a database file, bringing it up to date, and recognising one that must be left alone."""

import json
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from engine import upgrades
from engine.table import NOBODY

APPLICATION_ID = int.from_bytes(b"PDic", "big")


log = logging.getLogger(__name__)

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)


class DatabaseProblem(Exception):
    """The file cannot be used. The message names the cause and the cure."""


def migrations() -> list[str]:
    """The scripts in order: the n-th makes format version n."""
    folder = files("service.store") / "migrations"
    scripts = sorted(item.name for item in folder.iterdir() if item.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in scripts]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """For reading a database that a bot may be using, or may have been killed on.

    Only a connection that may write can roll back a hot journal, and remove the -wal and -shm
    files when it is the last to close. But it first copies the log into the file, which would
    ruin a restored backup beside an old log. So a log is read without that right until the
    caller has found no fault.
    """
    live = path.resolve()
    has_log = Path(f"{live}-wal").exists() and not Path(f"{live}-journal").exists()
    with closing(_connect(live, "ro" if has_log else "rw")) as connection:
        connection.execute("PRAGMA query_only = ON")
        yield connection
    with closing(_connect(live, "rw")) as last:
        last.execute("PRAGMA user_version")


def check_database(path: Path, *, thorough: bool = False) -> None:
    """Raise `DatabaseProblem` unless the file is missing or fit to use. Changes no data."""
    if not path.exists():
        return
    if not path.is_file() or not os.access(path, os.R_OK | os.W_OK):
        raise DatabaseProblem(
            f"The database {path} is not a file that this user can read and write. "
            "Check DATABASE_PATH, and the file's owner."
        )
    try:
        with reading(path) as connection:
            _check_format(path, connection)
            check = "integrity_check" if thorough else "quick_check"
            if connection.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
                raise _damaged(path)
    except sqlite3.OperationalError as error:
        raise DatabaseProblem(
            f"The database {path} cannot be read ({error}). Close any other program that has it "
            "open, and check that its folder is writable."
        ) from None
    except sqlite3.DatabaseError:
        raise _damaged(path) from None


def count_rows(path: Path, of: str) -> int:
    """From outside the bot. A missing file has none, and so has a table that it lacks so far."""
    check_database(path)
    if path.exists():
        with suppress(sqlite3.OperationalError), reading(path) as connection:
            return int(connection.execute(f"SELECT count(*) FROM {of}").fetchone()[0])
    return 0


def prepare_database(path: Path) -> None:
    """Check the file, make it if it is missing, and apply the migrations it lacks."""
    check_database(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite gives new side files the mode of the main one.
        path.touch(mode=0o600)
        for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
            if file.exists():
                file.chmod(0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")
            done = connection.execute("PRAGMA user_version").fetchone()[0]
            for version, script in enumerate(migrations()[done:], done + 1):
                connection.executescript(
                    f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {version}; COMMIT;"
                )
            upgrade_tables(connection)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseProblem(
            f"The database {path} cannot be written ({error}). "
            "Check DATABASE_PATH, the folder's owner and the free disk space."
        ) from None


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)


def _check_format(path: Path, connection: sqlite3.Connection) -> None:
    application, version = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version")
    )
    newest = len(migrations())
    empty = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] == 0
    if application != APPLICATION_ID and not (empty and version == 0):
        raise DatabaseProblem(
            f"{path} is another program's database, and was left untouched. "
            "Point DATABASE_PATH at a new file."
        )
    if version > newest:
        raise DatabaseProblem(
            f"The database {path} was written by a newer version of partydice (format {version}; "
            f"this one reads up to {newest}), and was left untouched. Upgrade partydice."
        )


def _damaged(path: Path) -> DatabaseProblem:
    return DatabaseProblem(
        f"The database {path} is damaged, and was left untouched. "
        "Move it aside, with its -wal and -shm files, and put a backup in its place."
    )


def upgrade_tables(connection: sqlite3.Connection) -> None:
    """A party that cannot be upgraded stays as it is, and counts as unreadable."""
    old = "SELECT id FROM tables WHERE version < ?"
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for (party_id,) in connection.execute(old, (upgrades.VERSION,)).fetchall():
            try:
                saved = upgrades.upgrade(_read(connection, party_id))
            except _MALFORMED as error:
                log.error("Party %d cannot be upgraded: %s", party_id, type(error).__name__)
            else:
                _write(connection, party_id, saved)
            # Due at once, so that the clock works out its deadline by today's rules.
            connection.execute("UPDATE tables SET due = 0 WHERE id = ?", (party_id,))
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


def _read(connection: sqlite3.Connection, party_id: int) -> upgrades.Saved:
    def rows(sql: str) -> sqlite3.Cursor:
        return connection.execute(sql, (party_id,))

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


def _write(connection: sqlite3.Connection, party_id: int, saved: upgrades.Saved) -> None:
    sql = "UPDATE tables SET state = ?, version = ? WHERE id = ?"
    connection.execute(sql, (json.dumps(saved.table).encode(), saved.version, party_id))
    for row, event in saved.events.items():
        sql = "UPDATE outbox SET event = ? WHERE id = ?"
        connection.execute(sql, (json.dumps(event).encode(), row))
