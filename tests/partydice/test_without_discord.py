"""The command with no token, `link`, and the part of `setup` and `doctor` about being reached."""

import asyncio
import io
import os
import re
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from partydice import reach
from partydice.backups import back_up_today, folder_of
from partydice.envfile import SettingsProblem
from service.keys import Keys
from tests.faults.games import Game
from tests.partydice.alone import links_in, without_discord
from tests.web.mail_server import mail_server
from tests.web.phone import beside, new_token
from tests.web.standalone import standalone
from tests.web.viewing import free_port
from tests.wire.process import BotProcess

_IN_A_ROOM = (
    "from partydice import cli, reach; reach.own_addresses = lambda: ['127.0.0.2']; cli.main([])"
)


async def status_of(link, action="", **body):
    async with aiohttp.ClientSession() as session:
        return (
            await session.request("POST" if body else "GET", link + action, json=body or None)
        ).status


async def open_party(start_link):
    token = new_token()
    assert await status_of(start_link, "enter", token=token, name="Hana", kind="giftdice") == 204
    return beside(start_link, token)


def same_settings(monkeypatch, bot):
    for name in ("DATABASE_PATH", "WEB_PORT"):
        monkeypatch.setenv(name, bot.env[name])


async def test_link_prints_and_replaces_and_gives_a_host_a_new_one(
    partydice, tmp_path, monkeypatch
):
    assert "Start partydice first" in (await partydice("link"))[1]
    async with without_discord(tmp_path / "party.db") as bot:
        same_settings(monkeypatch, bot)
        (first,) = links_in(bot.output)
        own = await open_party(first)
        assert links_in((await partydice("link"))[1]) == [first]
        (second,) = links_in((await partydice("link", "--replace"))[1])
        assert [await status_of(one) for one in (first, second, own)] == [404, 200, 200]
        assert (await partydice("doctor"))[0] == 0

        number, named = (await partydice("link", "--host"))[1].partition(" (")[0].split("  ")
        assert (named, (await partydice("link", "--host", "7"))[0]) == ("Hana, Gift Dice", 1)
        (invitation,) = links_in((await partydice("link", "--host", number))[1])
        assert [await status_of(one) for one in (own, invitation)] == [410, 200]
        assert await bot.terminate() == 0
    assert "not running" in (await partydice("link", "--host"))[1]
    assert own not in bot.output and "WARNING" not in bot.output


async def test_one_process_serves_both_and_then_needs_its_token(
    wire, partydice, tmp_path, monkeypatch
):
    async with BotProcess(wire, tmp_path / "party.db") as bot:
        own = await open_party(links_in(bot.output)[0])
        await bot.kill()
        async with without_discord(bot.database, env={"WEB_PORT": bot.env["WEB_PORT"]}):
            assert await status_of(own) == 200
        await bot.start()
        await Game(wire, bot.database, 2).open("secretsanta")
        assert await status_of(own) == 200
        assert "ERROR" not in bot.output and "WARNING" not in bot.output
    same_settings(monkeypatch, bot)
    for command in ([], ["doctor"]):
        status, printed = await partydice(*command)
        assert status == 1 and "holds parties in Discord (1)" in printed


async def test_a_busy_port_stops_the_start_and_says_so(tmp_path):
    async with without_discord(tmp_path / "one.db") as first:
        second = without_discord(tmp_path / "two.db", env={"WEB_PORT": first.env["WEB_PORT"]})
        assert await second.run() == 1
    assert "in use by another program" in second.output and not links_in(second.output)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a terminal, and 127.0.0.2")
async def test_in_a_terminal_enter_skips_the_token_and_one_letter_opens_the_room(wire, tmp_path):
    keyboard, terminal = os.openpty()
    os.set_blocking(keyboard, False)
    screen, streams = bytearray(), dict.fromkeys(("stdin", "stdout", "stderr"), terminal)

    def shows(text, times=1):
        with open(keyboard, "rb", buffering=0, closefd=False) as output:
            screen.extend(output.read() or b"")
        return screen.decode().count(text) >= times

    env = without_discord(tmp_path / "party.db").env
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _IN_A_ROOM, env=env, start_new_session=True, **streams
    )
    try:
        for asked, typed in (("will not be shown", b"\n"), ("in this room?", b"W\n")):
            await wire.until(lambda asked=asked: shows(asked), 60)
            os.write(keyboard, typed)
        await wire.until(lambda: shows("Leave this running", 2), 60)
        first, second = links_in(screen.decode())
        assert second == first.replace("127.0.0.1", "127.0.0.2")
        assert [await status_of(one) for one in (first, second)] == [200, 200]
        bot.terminate()
        assert await bot.wait() == 0
    finally:
        if bot.returncode is None:
            bot.kill()
        os.close(keyboard)
        os.close(terminal)
    assert (tmp_path / ".env").read_text() == "WEB_HOST=127.0.0.2\n"


@pytest.fixture
def setup(partydice, monkeypatch, tmp_path):
    async def setup(*answers):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(["", *answers, ""])))
        status, printed = await partydice("setup")
        saved = tmp_path / ".env"
        return status, printed, saved.read_text().split() if saved.exists() else []

    return setup


async def test_setup_saves_each_way_in_place_of_the_last_and_proves_it(setup, monkeypatch):
    monkeypatch.setattr(reach, "own_addresses", lambda: ["127.0.0.1"])
    assert (await setup(""))[::2] == (0, [])
    status, printed, saved = await setup("1")
    assert (status, saved) == (0, ["WEB_HOST=127.0.0.1"]) and "It works: pages open" in printed

    dead = f"http://127.0.0.1:{free_port()}"
    status, printed, saved = await setup("2", "hello there", f"|  {dead}  |")
    assert (status, saved) == (1, ["WEB_HOST=127.0.0.1"])
    assert "cloudflared tunnel" in printed and "cannot be reached" in printed
    own = f"http://127.0.0.1:{os.environ['WEB_PORT']}"
    assert (await setup("2", own))[::2] == (0, [f"PUBLIC_URL={own}"])

    for wrong in (("3", "203.0.113.7"), ("3", ""), ("2", ""), ("4",)):
        assert (await setup(*wrong))[::2] == (1, [f"PUBLIC_URL={own}"])
    status, printed, saved = await setup("3", "Party.Example.com")
    assert saved == ["PUBLIC_URL=https://party.example.com", "COMPOSE_PROFILES=https"]
    assert status == 0 and "docker compose up" in printed
    left_behind, database = re.findall("--exclude '(.+?)'", printed), Path("partydice.db")
    for private in (database, folder_of(database), Keys(database).path):
        assert any(map(private.match, left_behind))


async def test_setup_asks_before_it_ends_links_and_vouches_for_no_old_settings(
    setup, partydice, tmp_path, monkeypatch
):
    (tmp_path / ".env").write_text("PUBLIC_URL=https://party.example.com")
    async with without_discord(tmp_path / "partydice.db") as bot:
        own = f"http://127.0.0.1:{bot.env['WEB_PORT']}"
        await open_party(links_in(bot.output)[0].replace("https://party.example.com", own))
        status, printed, saved = await setup("3", "")
        assert "those stop working" in printed and saved == ["PUBLIC_URL=https://party.example.com"]
        # Another port, as the running one has not heard of.
        status, printed, _ = await setup("2", "yes", f"http://127.0.0.1:{os.environ['WEB_PORT']}")
        assert status == 1 and "It works" not in printed
        same_settings(monkeypatch, bot)
        status, printed, saved = await setup("2", "yes", own)
        assert (status, saved) == (0, [f"PUBLIC_URL={own}"]) and "start it again" in printed


def test_the_wifis_address_comes_first(monkeypatch):
    def adapters(**by_name):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in by_name.items()
        ]
        monkeypatch.setattr(reach.ifaddr, "get_adapters", lambda: found)

    adapters(lo="127.0.0.1", docker0="172.17.0.1", en0=("fe80::1", 0, 1), wlan0="192.168.1.20")
    assert reach.own_addresses() == ["192.168.1.20", "172.17.0.1"]
    adapters(lo="127.0.0.1", eth0="169.254.3.4", eth1="8.8.4.4")
    with pytest.raises(SettingsProblem, match="no private network"):
        reach.own_addresses()


async def test_the_doctor_sends_a_test_mail_and_speaks_of_the_disk(
    partydice, monkeypatch, tmp_path
):
    async with mail_server() as post:
        monkeypatch.setenv("SMTP_URL", f"smtp://127.0.0.1:{post.port}")
        monkeypatch.setenv("MAIL_FROM", "Die Feier <party@example.com>")
        status, printed = await partydice("doctor")
        assert status == 0 and "should be encrypted" in printed
        assert len(post.to("party@example.com")) == 1
        monkeypatch.setenv("SMTP_URL", f"smtp://me:hunter2@127.0.0.1:{post.port}")
        status, printed = await partydice("doctor")
        assert status == 1 and "offers no TLS" in printed and "hunter2" not in printed
    assert list(tmp_path.iterdir()) == []


async def test_a_start_makes_the_days_backup(tmp_path):
    async with without_discord(tmp_path / "party.db") as bot:
        await open_party(links_in(bot.output)[0])
        await bot.restart()
    (backup,) = folder_of(bot.database).iterdir()
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT name FROM people").fetchall() == [("Hana",)]


async def test_an_erasure_reaches_the_backups_in_three_days(tmp_path):
    path, first = tmp_path / "party.db", date(2027, 1, 10)

    def on_day(number, kept=3):
        back_up_today(path, kept, first + timedelta(number))
        return [b"Annabel" in one.read_bytes() for one in sorted(folder_of(path).iterdir())]

    async with standalone(path) as site:
        (ann,) = await site.join(await site.open(), "Annabel")
        on_day(4000)  # by a wrong clock
        assert on_day(0) == on_day(0) == [True, True]
        await ann.send("partydice:forget")
        (folder_of(path) / "2027-01-09.db.abc.partial").write_bytes(b"Annabel")
        assert [any(on_day(day)) for day in (1, 2, 3)] == [True, True, False]
        assert len(on_day(400)) == 3
        assert on_day(401, kept=0) == []
