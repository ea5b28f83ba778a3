"""The commands that need no Discord."""

import logging
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
import simcord

from bot.app import create_bot
from partydice.cli import main
from partydice.doctor.checks import run_checks
from partydice.lock import lock_file
from partydice.logs import Redacting
from partydice.settings import NAMES
from service.store import check_database
from service.store.schema import prepare_database


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
async def database(folder):
    async with simcord.run(create_bot(folder / "partydice.db")):
        pass
    return folder / "partydice.db"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--help"], 0, "DISCORD_TOKEN"),
        (["--version"], 0, "partydice "),
        (["demo", "--port", "70000"], 2, "up to 65535"),
        (["backup"], 2, "FILE"),
    ],
)
def test_help_version_and_mistakes(capsys, arguments, status, words):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == status
    assert words in "".join(capsys.readouterr())


def test_the_demo_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "partydice.demo", None)
    assert main(["demo"]) == 1
    assert "[demo]" in capsys.readouterr().err


def test_the_doctor_in_an_empty_folder_needs_no_token_and_makes_no_file(capsys, folder):
    assert main(["doctor"]) == 0
    assert "runs without Discord" in capsys.readouterr().out
    assert list(folder.iterdir()) == []


def test_the_doctor_names_a_bad_setting(capsys, folder):
    (folder / ".env").write_text("LOG_LEVEL=loud")
    assert main(["doctor"]) == 1
    assert "PROBLEM Settings: LOG_LEVEL" in capsys.readouterr().out


def test_the_doctor_names_a_misspelt_setting_and_the_contact(capsys, folder):
    (folder / ".env").write_text("DATABSE_PATH=party.db\nCONTACT=Ann")
    assert main(["doctor"]) == 1
    printed = capsys.readouterr().out
    assert "PROBLEM Settings: DATABSE_PATH" in printed
    assert "report problems to: Ann" in printed


def kept_database(folder, number):
    path = folder / "partydice.db"
    shutil.copy(Path(__file__).parents[1] / "fixtures" / f"format-{number}.db", path)
    path.chmod(0o600)
    return path


@pytest.mark.parametrize("number", [1, 2])
def test_the_doctor_finds_an_older_database_sound_and_leaves_it_as_it_was(capsys, folder, number):
    path = kept_database(folder, number)
    before = path.read_bytes()
    main(["doctor"])
    assert "is sound" in capsys.readouterr().out
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE tables SET state = CAST('{}' AS BLOB)", ") cannot be read"),
        ("UPDATE tables SET kind = 'chess' || id", ") cannot be read"),
        ("UPDATE tables SET broken_since = 1", "failed when it was last tried"),
        ("""UPDATE outbox SET event = CAST('{"type": "?"}' AS BLOB)""", "Party "),
        ("DROP TABLE outbox", "no such table"),
    ],
)
def test_the_doctor_names_games_that_the_bot_cannot_read(capsys, folder, upgraded, damage, found):
    path = kept_database(folder, 2)
    if upgraded:
        prepare_database(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(damage)
    main(["doctor"])
    printed = capsys.readouterr().out
    assert ("PROBLEM Database" in printed, found in printed) == (True, True)
    assert list(folder.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="No file modes")
def test_the_doctor_notices_a_database_that_others_can_read(capsys, database):
    database.chmod(0o644)
    main(["doctor"])
    assert "chmod 600" in capsys.readouterr().out


@pytest.mark.parametrize("command", [[], ["doctor"], ["setup"], ["backup", "copy.db"]])
def test_a_database_out_of_reach_is_explained_by_every_command(capsys, folder, command):
    # Too long a name fails as a forbidden folder does, and for root too.
    (folder / ".env").write_text(f"DATABASE_PATH={'x' * 300}/party.db")
    assert main(command) == 1
    assert "cannot be reached" in "".join(capsys.readouterr())


def test_the_doctor_explains_a_working_directory_out_of_reach(capsys, folder):
    assert not run_checks({}, folder / ("x" * 300))
    assert ".env cannot be read" in capsys.readouterr().out


def test_the_doctor_notices_a_lock_file_that_would_stop_the_bot(capsys, database):
    lock_file(database).mkdir()
    main(["doctor"])
    assert f"PROBLEM Database: {lock_file(database)} is not a writable" in capsys.readouterr().out


def test_a_backup_holds_what_is_committed_and_nothing_else(database, folder):
    with closing(sqlite3.connect(database)) as live:
        live.executescript(
            """PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = OFF;
            CREATE TABLE moves (move);
            INSERT INTO moves VALUES ('saved'), ('erased since');
            DELETE FROM moves WHERE move != 'saved';
            BEGIN IMMEDIATE; INSERT INTO moves VALUES ('half made');"""
        )
        assert main(["backup", "copy.db"]) == 0
    copy = folder / "copy.db"
    assert list(folder.glob("copy*")) == [copy]
    assert sys.platform == "win32" or copy.stat().st_mode & 0o777 == 0o600
    assert b"erased since" not in copy.read_bytes()
    check_database(copy, thorough=True)
    with closing(sqlite3.connect(copy)) as restored:
        assert restored.execute("SELECT move FROM moves").fetchall() == [("saved",)]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("partydice.db", "live database"),
        ("partydice.db-wal", "live database"),
        ("link.db", "already exists"),
        (".", "already exists"),
        ("nowhere/copy.db", "No backup was written"),
    ],
)
def test_a_backup_overwrites_nothing(capsys, database, target, cause):
    os.link(database, "link.db")
    before = database.read_bytes()
    assert main(["backup", target]) == 1
    assert cause in capsys.readouterr().err
    assert database.read_bytes() == before


def test_a_backup_without_a_database_makes_none(capsys, folder):
    assert main(["backup", "copy.db"]) == 1
    assert "no database" in capsys.readouterr().err
    assert list(folder.iterdir()) == []


def test_the_token_is_removed_from_log_lines_and_tracebacks():
    error = ValueError("Bot a.b.c")
    record = logging.makeLogRecord({"msg": "sent a.b.c", "exc_info": (ValueError, error, None)})
    assert Redacting(["a.b.c"]).format(record).count("[secret]") == 2


def test_the_image_is_built_from_every_package():
    root = Path(__file__).parents[2]
    let_in = (root / ".dockerignore").read_text().splitlines()
    packages = {file.parent.name for file in root.glob("*/__init__.py")}
    assert "service" in packages
    assert {f"!{name}" for name in packages} <= set(let_in)
