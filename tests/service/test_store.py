import asyncio
import sqlite3
from contextlib import closing

import pytest

from service.store import Database, DatabaseProblem, meta, schema


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "party.db")
    await database.open()
    yield database
    await database.close()


async def test_a_failed_write_saves_none_of_its_statements_nor_spoils_a_neighbour(database):
    failing = database.write(meta.save("a", 1), ("INSERT INTO meta VALUES ('b', NULL)", ()))
    results = await asyncio.gather(
        failing, database.write(meta.save("c", 3)), return_exceptions=True
    )
    assert isinstance(results[0], sqlite3.IntegrityError)
    assert await meta.read(database) == {"c": 3}


async def test_a_cancelled_write_is_not_committed_by_the_next(database):
    # Each is worded differently, and so makes its own trip to SQLite's thread.
    many = ((f"INSERT INTO meta VALUES ('{n}', {n})", ()) for n in range(5000))
    writing = asyncio.create_task(database.write(*many))
    await asyncio.sleep(0.01)
    writing.cancel()
    await database.write(meta.save("a", 1), meta.save("b", 2))
    assert await meta.read(database) == {"a": 1, "b": 2}


async def test_writes_that_wait_together_share_one_commit(database):
    commits = []
    await database._open().set_trace_callback(lambda sql: commits.append(sql == "COMMIT"))
    await asyncio.gather(*(database.write(meta.save(str(n), n)) for n in range(50)))
    assert len(await meta.read(database)) == 50
    assert sum(commits) == 1


async def test_a_bad_write_among_waiting_ones_fails_alone(database):
    writes = [[meta.save(str(n), n)] for n in range(5)]
    writes[2].append(("INSERT INTO meta VALUES ('b', NULL)", ()))
    results = await asyncio.gather(
        *(database.write(*each) for each in writes), return_exceptions=True
    )
    assert [result is None for result in results] == [True, True, False, True, True]
    assert await meta.read(database) == {"0": 0, "1": 1, "3": 3, "4": 4}


async def test_cancelling_one_waiting_write_spares_the_others(database):
    writes = [asyncio.create_task(database.write(meta.save(str(n), n))) for n in range(3)]
    await asyncio.sleep(0)
    writes[1].cancel()
    await writes[2]
    assert (await meta.read(database))["2"] == 2


async def test_writes_are_durable(database):
    assert await database.read("PRAGMA journal_mode") == [("wal",)]
    assert await database.read("PRAGMA synchronous") == [(2,)]


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


def newer(path):
    schema.prepare_database(path)
    run(path, "PRAGMA user_version = 999")


def torn(path):
    schema.prepare_database(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * (len(whole) - 8192))


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (newer, "newer version"),
        (torn, "damaged"),
        (lambda path: path.write_text("a shopping list " * 100), "damaged"),
        (lambda path: run(path, "CREATE TABLE recipes (name)"), "another program"),
    ],
)
async def test_an_unfit_file_is_named_and_left_untouched(tmp_path, spoil, named):
    path = tmp_path / "party.db"
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(DatabaseProblem, match=named):
        await Database(path).open()
    assert path.read_bytes() == before


def test_a_migration_is_applied_once_and_one_that_fails_changes_nothing(tmp_path, monkeypatch):
    path, released = tmp_path / "party.db", schema.migrations()
    schema.prepare_database(path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE a (b); nonsense"])
    with pytest.raises(DatabaseProblem):
        schema.prepare_database(path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE a (b)"])
    schema.prepare_database(path)
    schema.prepare_database(path)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
