"""The one shared connection, on which transactions never interleave."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from bot.store.schema import prepare_database

Statement: TypeAlias = tuple[str, Sequence[object]]

_PATIENCE_MS = 500


class StorageError(Exception):
    """Nothing was saved: the disk is full, or another program holds the database."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        # Reads take it too, or they would see another task's unfinished transaction.
        self._lock = asyncio.Lock()
        self._failing = False

    async def open(self) -> None:
        await asyncio.to_thread(prepare_database, self._path)
        self._connection = await aiosqlite.connect(self._path, isolation_level=None)
        await self._connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            f"PRAGMA busy_timeout = {_PATIENCE_MS};"
        )

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            if connection is not None:
                await connection.close()

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        async with self._lock:
            try:
                return list(await self._open().execute_fetchall(sql, parameters))
            except sqlite3.OperationalError as error:
                raise StorageError(str(error)) from error

    async def write(self, *statements: Statement) -> None:
        """Save all of the statements durably, or none."""
        async with self._lock:
            connection = self._open()
            try:
                await _transact(connection, statements)
            except sqlite3.OperationalError as error:
                await self._set_failing(connection, True)
                raise StorageError(str(error)) from error
            await self._set_failing(connection, False)

    async def scrub(self) -> None:
        """Empty the write-ahead log, where copies of deleted text would linger."""
        with suppress(StorageError):  # the deletion itself is saved; the next scrub catches up
            await self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def _open(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise StorageError("the database is closed")
        return self._connection

    async def _set_failing(self, connection: aiosqlite.Connection, failing: bool) -> None:
        # A queue of clicks that each waited for a locked file would miss Discord's three seconds.
        if failing != self._failing:
            self._failing = failing
            patience = 0 if failing else _PATIENCE_MS
            await connection.execute_fetchall(f"PRAGMA busy_timeout = {patience}")


async def _transact(connection: aiosqlite.Connection, statements: Sequence[Statement]) -> None:
    if (
        len(statements) == 1
    ):  # its own transaction, for one trip to SQLite's thread instead of three
        await connection.execute_fetchall(*statements[0])
        return
    try:
        await connection.execute_fetchall("BEGIN IMMEDIATE")
        for sql, parameters in statements:
            await connection.execute_fetchall(sql, parameters)
        await connection.commit()
    except BaseException:  # cancellation too: the next writer must not commit half of this
        await connection.rollback()
        raise
