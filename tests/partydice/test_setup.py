"""`partydice setup`, and the offer of it at a first start."""

import asyncio
import io
import os
import sys

import pytest

from bot.permissions import PERMISSIONS
from partydice.envfile import read_lines
from tests.wire.process import PARTYDICE, BotProcess

posix = pytest.mark.skipif(sys.platform == "win32", reason="No terminals or file modes")


@pytest.fixture
def paste(monkeypatch):
    return lambda text: monkeypatch.setattr(sys, "stdin", io.StringIO(text))


@posix
async def test_a_first_start_in_a_terminal_asks_hides_the_token_and_runs_the_bot(wire, tmp_path):
    keyboard, terminal = os.openpty()
    os.set_blocking(keyboard, False)
    env = BotProcess(wire, tmp_path / "party.db", env={"DISCORD_TOKEN": ""}).env
    screen = bytearray()

    def shows(text, times=1):
        with open(keyboard, "rb", buffering=0, closefd=False) as output:
            screen.extend(output.read() or b"")
        return screen.decode().count(text) >= times

    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    bot = await asyncio.create_subprocess_exec(
        *PARTYDICE, env=env, start_new_session=True, **streams
    )
    try:
        for times, pasted in enumerate(("123456789", "not.the.token", wire.token), 1):
            await wire.until(lambda times=times: shows("will not be shown", times), 60)
            os.write(keyboard, f"{pasted}\n".encode())
        await wire.until(lambda: shows("Connected as"), 60)
    finally:
        bot.kill()
        await bot.wait()
        os.close(keyboard)
        os.close(terminal)
    assert "just press Enter" in screen.decode()
    assert "no bot token" in screen.decode()
    assert "does not accept" in screen.decode()
    assert wire.token not in screen.decode()
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={wire.token}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_the_other_lines_are_kept(wire, partydice, paste, tmp_path, encoding):
    file = tmp_path / ".env"
    file.write_text("export DISCORD_TOKEN=old\r\n# Zoë's\r\nLOG_LEVEL=ERROR", encoding)
    paste(f' "Bot {wire.token}" \n')
    status, printed = await partydice("setup")
    assert (status, wire.token in printed) == (0, False)
    assert "set CONTACT" in printed
    assert f"permissions={PERMISSIONS.value}" in printed
    settings = {line.name: line.value for line in read_lines(file) if line.name}
    assert settings == {"DISCORD_TOKEN": wire.token, "LOG_LEVEL": "ERROR"}
    assert file.read_text("utf-8").startswith("# Zoë's")
    assert sys.platform == "win32" or file.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("pasted", ["not.the.token", "two words", "outage"])
async def test_a_token_that_was_not_accepted_replaces_nothing(
    wire, partydice, paste, tmp_path, pasted
):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=old")
    wire.faults.add(503, cause="start-up", times=pasted == "outage")
    paste(pasted)
    assert (await partydice("setup"))[0] == 1
    assert (tmp_path / ".env").read_text() == "DISCORD_TOKEN=old"


async def test_enter_keeps_the_token_and_one_in_the_environment_is_pointed_out(
    wire, partydice, paste, tmp_path, monkeypatch
):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={wire.token}")
    monkeypatch.setenv("DISCORD_TOKEN", "an.older.one")
    paste("\n")
    status, printed = await partydice("setup")
    assert (status, "wins over this one" in printed) == (0, True)
    assert wire.token in (tmp_path / ".env").read_text()


async def test_a_whole_line_may_be_pasted_and_other_values_stay_in_one_piece(
    wire, partydice, paste, tmp_path
):
    other = "GREETING=one\u2028two\n"
    (tmp_path / ".env").write_text(other, "utf-8")
    paste(f'DISCORD_TOKEN="{wire.token}"\n')
    assert (await partydice("setup"))[0] == 0
    assert (tmp_path / ".env").read_text("utf-8") == f"{other}DISCORD_TOKEN={wire.token}\n"


async def test_a_paste_that_did_not_arrive_is_pointed_out(partydice, paste):
    paste("\n")
    status, printed = await partydice("setup")
    assert (status, "If you meant to paste" in printed) == (0, True)
