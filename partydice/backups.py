"""A backup for each day on which the bot runs. The oldest goes when a new one is whole."""

import asyncio
import logging
from datetime import UTC, date, datetime
from pathlib import Path

from engine.table import HOUR
from service.store.backup import back_up
from service.store.schema import DatabaseProblem

log = logging.getLogger(__name__)

_NAMES = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def back_up_today(database: Path, kept: int, today: date | None = None) -> None:
    """They are counted and not aged, so neither a wrong clock nor a long pause deletes them all."""
    folder = folder_of(database)
    newest = folder / f"{today or datetime.now(UTC).date()}.db"
    try:
        for cut_off in folder.glob(f"{_NAMES}.*.partial*"):
            cut_off.unlink()
        if kept and database.exists() and not newest.exists():
            folder.mkdir(mode=0o700, exist_ok=True)
            back_up(database, newest)
        # One that a wrong clock has dated in the future would otherwise stay for ever.
        by_age = sorted(folder.glob(_NAMES), key=lambda one: (one <= newest, one), reverse=True)
        for old in by_age[kept:]:
            old.unlink()
    except (DatabaseProblem, OSError) as problem:
        log.warning("Today's backup has failed, and is tried again in an hour. %s", problem)


async def keep_backing_up(database: Path, kept: int) -> None:
    while True:
        await asyncio.sleep(HOUR)
        await asyncio.to_thread(back_up_today, database, kept)
