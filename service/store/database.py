"""The one shared connection, on which transactions never interleave."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite

from service.store.schema import prepare_database

Statement: TypeAlias = tuple[str, Sequence[object]]

_BUSY_TIMEOUT_MS = 500


class StorageError(Exception):
    """Nothing was saved: the disk is full, or another program holds the database."""


class _Group(NamedTuple):
    """The writes that wait for the connection, and the task that will save them together."""

    statements: list[Statement]
    saving: asyncio.Task[None]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        # Reads take it too, or they would see another task's unfinished transaction.
        self._lock = asyncio.Lock()
        self._failing = False
        self._group: _Group | None = None

    async def open(self) -> None:
        await asyncio.to_thread(prepare_database, self._path)
        self._connection = await aiosqlite.connect(self._path, isolation_level=None)
        await self._connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            f"PRAGMA busy_timeout = {_BUSY_TIMEOUT_MS};"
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
        if self._lock.locked():
            # One sync for all who wait, or the disk would set the number of moves a second.
            if self._group is None:
                self._group = _Group([], asyncio.create_task(self._save_group()))
            self._group.statements.extend(statements)
            with suppress(StorageError, sqlite3.Error):  # the fault may be another's: try alone
                return await asyncio.shield(self._group.saving)
        async with self._lock:
            return await self._save(statements)

    async def empty_log(self) -> bool:
        """Copy the write-ahead log into the file, and empty it. False if a reader is in the way."""
        async with self._lock:
            connection = self._open()
            try:
                # A backup may read for minutes, and every click would queue behind the wait.
                await connection.execute_fetchall("PRAGMA busy_timeout = 0")
                ((busy, *_),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError as error:
                raise StorageError(str(error)) from error
            finally:
                await self._set_busy_timeout(connection)
        return not busy

    async def vacuum(self) -> None:
        """Write the whole file anew, from its live rows alone."""
        await self.read("VACUUM")

    async def size(self) -> int:
        """In bytes."""
        rows = await self.read(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        return int(rows[0][0])

    async def _save_group(self) -> None:
        assert self._group is not None
        statements = self._group.statements
        try:
            await self._lock.acquire()
        finally:
            self._group = None
        try:
            await self._save(statements)
        finally:
            self._lock.release()

    async def _save(self, statements: Sequence[Statement]) -> None:
        connection = self._open()
        try:
            await _transact(connection, statements)
        except sqlite3.OperationalError as error:
            await self._set_failing(connection, True)
            raise StorageError(str(error)) from error
        await self._set_failing(connection, False)

    def _open(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise StorageError("the database is closed")
        return self._connection

    async def _set_failing(self, connection: aiosqlite.Connection, failing: bool) -> None:
        if failing != self._failing:
            self._failing = failing
            await self._set_busy_timeout(connection)

    async def _set_busy_timeout(self, connection: aiosqlite.Connection) -> None:
        # A queue of clicks that each waited for a locked file would miss Discord's three seconds.
        timeout = 0 if self._failing else _BUSY_TIMEOUT_MS
        await connection.execute_fetchall(f"PRAGMA busy_timeout = {timeout}")


async def _transact(connection: aiosqlite.Connection, statements: Sequence[Statement]) -> None:
    # Alone, it is its own transaction, for one trip to SQLite's thread instead of three.
    if len(statements) == 1:
        await connection.execute_fetchall(*statements[0])
        return
    try:
        await connection.execute_fetchall("BEGIN IMMEDIATE")
        for sql, alike in groupby(statements, key=itemgetter(0)):
            rows = [parameters for _, parameters in alike]
            if len(rows) == 1:
                await connection.execute_fetchall(sql, rows[0])
            else:
                await (await connection.executemany(sql, rows)).close()
        await connection.commit()
    except BaseException:  # cancellation too: the next writer must not commit half of this
        await connection.rollback()
        raise
