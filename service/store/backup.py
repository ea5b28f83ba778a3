"""A consistent copy of the database, made while the bot goes on writing to it."""

import os
import sqlite3
import tempfile
from pathlib import Path

from service.store import DatabaseProblem, check_database, reading


def back_up(database: Path, target: Path) -> None:
    live = database.resolve()
    if not live.is_file():
        raise DatabaseProblem(
            f"There is no database at {database}. Run this in the bot's folder, "
            "or set DATABASE_PATH."
        )
    if target.resolve() in [Path(f"{live}{end}") for end in ("", "-wal", "-shm", "-journal")]:
        raise DatabaseProblem(f"{target} is part of the live database. Choose another name.")
    if os.path.lexists(target):
        raise DatabaseProblem(f"{target} already exists. Give the backup a new file name.")
    check_database(live)
    try:
        _copy(live, target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise DatabaseProblem(
            f"No backup was written to {target}: {reason}. Check that its folder exists and has "
            "room, and check the database with partydice doctor."
        ) from None


def _copy(live: Path, target: Path) -> None:
    # mkstemp makes the file its owner's alone, and a half-made copy never bears the final name.
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
    try:
        with open(handle, "wb") as partial, reading(live) as source:
            source.execute("PRAGMA query_only = OFF")  # it also forbids writing the copy
            # Unlike a copy of the pages, this leaves out whatever was deleted.
            source.execute("VACUUM INTO ?", (name,))
            os.fsync(partial.fileno())
        os.replace(name, target)
    finally:
        Path(name).unlink(missing_ok=True)
