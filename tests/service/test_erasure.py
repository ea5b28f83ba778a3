"""Erasure is owed until the last copy has left the database's files."""

import re
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from service.store import StorageError, guilds, records, texts
from tests.party import swapping
from tests.ui.exchange.steps import drawn, write
from tests.ui.test_general import on_disk

ADDRESS = "12 Holly Lane"


@contextmanager
def backup_reading(office):
    with closing(sqlite3.connect(office.path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM texts")
        yield reader


@pytest.fixture
async def guest(office):
    office.command = "secretsanta"
    _, guests = await drawn(office, 4)
    await write(office, guests[0], note=ADDRESS)
    assert ADDRESS.encode() in on_disk(office)
    return guests[0]


async def forget(office, guest):
    await office.click(guest, "Erase my data", await office.slash(guest, "partydice forget"))


async def remove_the_bot(office, _):
    office.env.backend.remove_guild(office.guild.id)
    await office.env.settle()


async def replace_it(office, guest):
    await write(office, guest, note="Elsewhere")


async def expire(office, _):
    """As the clock does when a party has been kept for long enough."""
    await office.service.parties.erase((await office.record()).id)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("erase", [forget, remove_the_bot, replace_it, expire])
async def test_what_is_erased_during_a_backup_leaves_the_files_after_it(
    office, guest, erase, restart
):
    with backup_reading(office) as reader:
        await erase(office, guest)
        if restart:
            await office.restart()
        assert ADDRESS.encode() in on_disk(office), "the reader's snapshot still needs it"
        reader.execute("COMMIT")
        await office.wait(5)
        assert ADDRESS.encode() not in on_disk(office)


async def test_emptying_the_log_does_not_wait_for_a_reader(office, guest):
    statements = []
    await office.service.database._open().set_trace_callback(statements.append)
    with backup_reading(office):
        assert not await office.service.erasure.forget_person(guest.id)
    before_checkpoints = [statements[at - 1] for at, sql in enumerate(statements) if "wal_" in sql]
    assert set(before_checkpoints) == {"PRAGMA busy_timeout = 0"}
    assert await office.service.database.read("PRAGMA busy_timeout") == [(500,)]


def disk_full(*_):
    raise StorageError("database or disk is full")


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("erase", "step"),
    [
        (forget, (records, "forget")),
        (forget, (guilds, "erase_user")),
        (remove_the_bot, (records, "erase")),
        (remove_the_bot, (guilds, "erase_guild")),
    ],
)
async def test_an_erasure_that_was_cut_off_is_finished(
    office, guest, monkeypatch, erase, step, restart
):
    traces = (ADDRESS.encode(), guest.id.to_bytes(8, "big"), str(guest.id).encode())
    with monkeypatch.context() as patch:
        patch.setattr(*step, disk_full)
        await erase(office, guest)
        assert traces[1] in on_disk(office)
        if restart:
            await office.restart()
    await office.wait(5)
    assert [trace for trace in traces if trace in on_disk(office)] == []


async def leave_a_stale_copy(office):
    """Change texts until SQLite has moved one out of a page without wiping it, and deleted it."""
    database, record, rng = office.service.database, await office.record(), Random(1)
    live, written = {}, set()
    for round_ in range(400):
        statements = []
        for number in range(round_ * 20, round_ * 20 + 20):
            owner = rng.randrange(100, 300)
            live[owner] = f"<text {number}>"
            written.add(live[owner])
            value = live[owner] * rng.choice([1, 3, 10, 30])
            statements.append(texts.save(record, owner, "note", value, owner))
        await database.write(*statements)
        await database.empty_log()
        found = {each.decode() for each in re.findall(rb"<text \d+>", on_disk(office))}
        if stale := found & written - {*live.values()}:
            return stale.pop().encode()
    pytest.skip("this version of SQLite leaves no such copy")


async def test_a_copy_in_the_unused_part_of_a_page_goes_too(office, guest):
    stale = await leave_a_stale_copy(office)
    await office.wait(120)
    assert stale not in on_disk(office)


async def test_a_vacuum_waits_until_no_game_is_in_play(office):
    people = await swapping(office)
    statements = []
    await office.service.database._open().set_trace_callback(statements.append)
    await office.wait(90)
    assert "VACUUM" not in statements
    await office.host(people[0], "Pause")
    await office.wait(180)
    assert statements.count("VACUUM") == 1
