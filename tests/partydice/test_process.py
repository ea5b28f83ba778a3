"""The real process against the wire server: starting, refusing to start, and stopping."""

import os
import signal
import socket
import sys

import msgspec
import pytest

from bot.connection import LoginQuota
from bot.permissions import PERMISSIONS
from partydice.lock import in_use, lock_database
from service.store import DatabaseProblem
from tests.wire.faults import Banned, RateLimited
from tests.wire.process import PARTYDICE, BotProcess
from tests.wire.server import WireServer

signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send signals")
DAY = 24 * 60 * 60


@pytest.fixture
async def server():
    async with WireServer() as server:
        server.add_channel()
        yield server


@pytest.fixture
def database(tmp_path):
    return tmp_path / "party.db"


async def refusal(bot):
    assert await bot.run() == 1
    assert "Traceback" not in bot.output
    return bot.output


@signals
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_the_bot_prints_its_invite_link_and_a_signal_ends_it_cleanly(
    server, database, number
):
    async with BotProcess(server, database, env={"LOG_LEVEL": "DEBUG"}) as bot:
        assert f"permissions={PERMISSIONS.value}" in bot.output
        os.kill(bot.pid, number)
        assert await bot.wait() == 0
    assert "Stopped." in bot.output
    for unwanted in (server.token, "Traceback", "DEBUG discord", "DEBUG aiosqlite", "Unclosed"):
        assert unwanted not in bot.output
    assert not database.with_name("party.db-wal").exists()
    assert server.violations == []


@signals
async def test_a_connection_that_never_closes_does_not_hold_up_the_stop(server, database):
    script = (
        "import asyncio, discord, partydice.cli\n"
        "discord.AutoShardedClient.close = lambda self: asyncio.Event().wait()\n"
        "partydice.cli.main([])"
    )
    async with BotProcess(server, database, command=(sys.executable, "-c", script)) as bot:
        assert await bot.terminate(timeout=20) == 0
    assert "stops without waiting" in bot.output


async def test_a_second_process_is_refused_until_the_first_is_killed(server, database):
    async with BotProcess(server, database) as first:
        assert "already running" in await refusal(BotProcess(server, database))
        assert server.gateway.identifies == 1
        await first.restart()
        assert server.gateway.identifies == 2


def test_the_lock_follows_the_file_by_any_name_and_makes_its_folder(tmp_path):
    database = tmp_path / "new" / "party #1.db"
    assert not in_use(database)
    with lock_database(database):
        assert in_use(tmp_path / "new" / ".." / "new" / "party #1.db")
    assert not in_use(database)


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("file/a.db", "be written")])
def test_a_place_where_no_database_can_be_is_named(tmp_path, name, cause):
    (tmp_path / "file").touch()
    with pytest.raises(DatabaseProblem, match=cause), lock_database(tmp_path / name):
        pass


@pytest.mark.parametrize(
    ("token", "cause"), [("two words", "no token has"), ("not.the.token", "does not accept")]
)
async def test_a_wrong_token_says_how_to_get_one(server, database, token, cause):
    output = await refusal(BotProcess(server, database, env={"DISCORD_TOKEN": token}))
    assert cause in output
    assert "Reset Token" in output
    assert "not.the.token" not in output


async def test_no_network_is_explained(server, database):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        env = {"DISCORD_API_URL": f"http://127.0.0.1:{not_listening.getsockname()[1]}"}
        assert "cannot be reached" in await refusal(BotProcess(server, database, env=env))


async def test_an_outage_at_discord_is_explained(server, database):
    server.faults.add(503, cause="start-up")
    assert "error 503" in await refusal(BotProcess(server, database))


@signals
async def test_a_long_429_at_login_is_named_and_waited_out(server, database):
    server.faults.add(Banned(1), cause="start-up")
    server.faults.add(RateLimited(20 * 3600, "global"), cause="start-up")
    async with BotProcess(server, database, ready="for 20 hours") as bot:
        assert await bot.terminate(timeout=20) == 0
    assert "firewall" not in bot.output
    assert [call.status for call in server.log] == [429, 429]
    assert server.log[1].at - server.log[0].at >= 1


async def test_a_damaged_database_is_named_and_left_untouched(server, database):
    database.write_bytes(b"not a database" * 100)
    assert database.name in await refusal(BotProcess(server, database))
    assert database.read_bytes() == b"not a database" * 100
    assert server.gateway.identifies == 0


async def test_help_names_the_contact_and_the_log_a_misspelt_setting(server, database):
    database.with_name(".env").write_text(
        "CONTACT=Zoë at the front desk\nWEB_HSOT=0.0.0.0", "utf-16"
    )
    channel, ann = server.add_channel(), server.add_person("Ann")
    async with BotProcess(server, database) as bot:
        answer = await ann.slash(channel, "partydice help")
    assert answer.message.text.endswith("Report a problem to: Zoë at the front desk")
    assert "Is it WEB_HOST?" in bot.output


@pytest.mark.skipif(sys.platform == "win32", reason="No file modes")
async def test_a_first_start_hides_the_token_from_other_users_and_names_its_new_database(
    server, database
):
    env_file = database.with_name(".env")
    env_file.write_text(f"DISCORD_TOKEN={server.token}")
    env_file.chmod(0o644)
    bot = BotProcess(server, database, env={"DISCORD_TOKEN": ""})
    for _ in range(2):
        async with bot:
            assert env_file.stat().st_mode & 0o777 == 0o600
    assert bot.output.count(f"{database} is a new, empty database") == 1


async def test_half_an_emoji_in_an_event_does_not_break_the_connection(server, database):
    """It does if orjson is installed, which discord.py then uses. So that is no requirement."""
    channel, ann = server.add_channel(), server.add_person("Ann")
    async with BotProcess(server, database) as bot:
        server.gateway.dispatch(channel.guild, "UNKNOWN_EVENT", msgspec.Raw(rb'{"a": "\ud83c"}'))
        assert "Gift Dice" in (await ann.slash(channel, "partydice help")).message.text
    assert (server.gateway.identifies, server.gateway.resumes) == (1, 0)
    assert "Traceback" not in bot.output


async def test_only_the_given_shards_connect(server, database):
    async with BotProcess(server, database, env={"SHARD_COUNT": "4", "SHARD_IDS": "2"}):
        assert list(server.gateway.sessions) == [(2, 4)]


@signals
async def test_a_crash_loop_waits_before_identifying_and_can_be_stopped(server, database):
    server.gateway.identifies = 700
    async with BotProcess(server, database, ready="logins are left") as bot:
        assert await bot.terminate(timeout=20) == 0
    assert server.gateway.identifies == 700


def test_hundreds_of_restarts_never_wait():
    assert LoginQuota(1000, 600, DAY).wait_before(shards=1) == 0


@pytest.mark.parametrize("shards", [1, 3, 16])
def test_a_whole_day_of_crashing_leaves_identifies_over(shards):
    remaining, left = 1000, DAY
    while (left := left - LoginQuota(1000, remaining, left).wait_before(shards) - 1) > 0:
        remaining -= shards
    assert remaining >= 100


async def test_the_doctor_finds_a_running_bot_well_and_spends_no_identify(server, database):
    doctor = BotProcess(server, database, command=(*PARTYDICE, "doctor"))
    async with BotProcess(server, database, env={"WEB_PORT": doctor.env["WEB_PORT"]}):
        assert await doctor.run() == 0
    for words in ("a bot is running on it", "oauth2/authorize", "999 of today's 1000"):
        assert words in doctor.output
    assert server.token not in doctor.output
    assert server.gateway.identifies == 1


async def test_the_doctor_lists_every_problem_with_its_fix(server, database):
    database.write_bytes(b"not a database" * 100)
    server.routes.application["interactions_endpoint_url"] = f"{server.world.origin}/clicks"
    server.routes.application["bot_require_code_grant"] = True
    server.gateway.identifies = 900
    output = await refusal(BotProcess(server, database, command=(*PARTYDICE, "doctor")))
    subjects = [line.split()[1] for line in output.splitlines() if line.startswith("PROBLEM")]
    assert subjects == ["Database:", "Application:", "Application:", "Connection:"]
