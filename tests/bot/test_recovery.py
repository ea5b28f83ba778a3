"""The database after a crash or an upgrade, and beside a backup."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from service.store import Database, DatabaseProblem, check_database, guilds, meta, schema
from service.store.backup import back_up
from tests.fixtures.schema import stored_types

KILLED_IN_A_TRANSACTION = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript(sys.argv[2])
os._exit(9)
"""
HALF_WRITTEN = "PRAGMA cache_size = 1; BEGIN; INSERT INTO meta VALUES ('half', zeroblob(999999))"


def kill_during(path, sql):
    subprocess.run([sys.executable, "-c", KILLED_IN_A_TRANSACTION, path, sql], check=False)


def names(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.fixture
def path(tmp_path):
    schema.prepare_database(tmp_path / "party.db")
    return tmp_path / "party.db"


async def test_a_restored_backup_with_a_hot_journal_starts(path, tmp_path):
    restored = tmp_path / "restored.db"
    back_up(path, restored)
    kill_during(restored, HALF_WRITTEN)
    assert "restored.db-journal" in names(tmp_path)
    database = Database(restored)
    await database.open()
    assert await meta.read(database) == {}
    await database.close()


@pytest.mark.parametrize("killed", [False, True])
def test_a_check_and_a_backup_leave_no_side_files_and_lose_nothing(path, tmp_path, killed):
    for number, look in enumerate([check_database, lambda _: back_up(path, tmp_path / "copy.db")]):
        if killed:
            kill_during(path, f"INSERT INTO meta VALUES ('{number}', 1); {HALF_WRITTEN}")
        look(path)
        assert set(names(tmp_path)) <= {"party.db", "copy.db"}
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT count(*) FROM meta").fetchone() == (2 * killed,)


def test_a_refused_database_gets_no_side_files(path, tmp_path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    with pytest.raises(DatabaseProblem, match="newer"):
        check_database(path)
    assert names(tmp_path) == ["party.db"]


def test_the_log_of_a_refused_database_is_not_written_into_it(path):
    kill_during(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(DatabaseProblem, match="newer"):
        check_database(path)
    assert path.read_bytes() == before


async def test_the_settings_for_next_year_outlast_an_upgrade(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-2-rare.db", tmp_path)
    database = Database(Path(path))
    await database.open()
    kept = await database.read("SELECT guild, kind FROM setups")
    states = [
        (kind, (await guilds.last_setup(database, guild, kind)).state) for guild, kind in kept
    ]
    await database.close()
    assert states
    for kind, state in states:
        assert msgspec.json.decode(state, type=stored_types()[kind][0]).players == ()
