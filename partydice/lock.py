"""One bot for each database.

The lock is an open transaction on an empty SQLite file beside the database. That works alike on
every system, and ends with the process however it dies, so a leftover file means nothing.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from service.store import DatabaseProblem


@contextmanager
def lock_database(database: Path) -> Iterator[None]:
    if database.is_dir():
        raise DatabaseProblem(f"{database} is a folder. DATABASE_PATH must name a file in it.")
    path = lock_file(database)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        # `partydice doctor` takes the lock for a moment, so wait a little.
        lock = _take(path, wait=0.5)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseProblem(
            f"{path} cannot be written ({error}). "
            "Set DATABASE_PATH to a file in a folder that this user can write to."
        ) from None
    if lock is None:
        raise DatabaseProblem(
            f"Another partydice is already running on {database}. "
            "Stop it first, or give this one its own DATABASE_PATH."
        )
    with closing(lock):
        yield


def in_use(database: Path) -> bool:
    try:
        lock = _take(lock_file(database), wait=0)
    except sqlite3.Error:
        return False
    if lock is not None:
        lock.close()
    return lock is None


def lock_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.lock")


def _take(path: Path, *, wait: float) -> sqlite3.Connection | None:
    lock = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=wait)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return lock
