"""The few facts that are about the process rather than a server."""

from typing import Any

from service.store.database import Database, Statement


async def read(database: Database) -> dict[str, Any]:
    return dict(await database.read("SELECT key, value FROM meta"))


def save(key: str, value: str | float) -> Statement:
    return "INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value)


def delete(key: str) -> Statement:
    return "DELETE FROM meta WHERE key = ?", (key,)
