"""`partydice doctor --channel`, against the wire server."""

import re

import discord
import pytest

from bot.app import create_bot
from bot.connection import ConnectionProblem, look_up_account
from bot.permissions import PERMISSIONS
from partydice.cli import main
from partydice.doctor.channel_trial import try_channel
from partydice.doctor.checks import check_install
from tests.wire.faults import Fault
from tests.wire.world import ApiError


@pytest.fixture
def doctor(wire, partydice, monkeypatch):
    """Gives the report's problems by subject, and its whole text."""
    monkeypatch.setenv("DISCORD_TOKEN", wire.token)

    async def doctor(channel):
        status, printed = await partydice("doctor", "--channel", str(channel))
        problems = dict(re.findall(r"^PROBLEM ([^:]+): (.*(?:\n {8}.*)*)", printed, re.MULTILINE))
        problems.pop("Big screen", None)  # its usual port may be in use on this machine
        assert status == ("PROBLEM" in printed)
        return problems, printed

    return doctor


@pytest.fixture
async def registered(wire, tmp_path):
    async with create_bot(tmp_path / "unused.db") as bot:
        wire.world.commands = await bot.load_commands()


def left_behind(guild):
    threads = [each.name for each in guild.channels if each.parent and not each.archived]
    return [*threads, *guild.events, *(one for each in guild.channels for one in each.messages)]


async def test_the_invite_links_permissions_pass_and_nothing_is_left(
    wire, doctor, registered, tmp_path
):
    channel = wire.add_channel(app_permissions=PERMISSIONS, news=True)
    problems, printed = await doctor(f"https://discord.com/channels/1/{channel.id}")
    assert problems == {}
    for subject in ("Commands", "Installation", "Message", "Picture", "Thread", "Event"):
        assert f"ok      {subject}:" in printed
    assert "only closed" in printed
    assert PERMISSIONS.create_events
    assert [len(wire.calls(cause)) for cause in ("edit", "thread", "event")] == [1, 1, 2]
    assert left_behind(channel.guild) == []
    assert (wire.gateway.identifies, list(tmp_path.iterdir())) == (0, [])


async def test_each_thing_that_fails_has_its_cure_and_the_rest_is_still_tried(wire, doctor):
    bare = discord.Permissions(view_channel=True, send_messages=True)
    channel = wire.add_channel(app_permissions=bare)
    channel.guild.allows_events, wire.ahead = False, 3600
    wire.routes.application["integration_types_config"] = {"1": {}}
    problems, _ = await doctor(channel.id)
    cures = {
        "Application": "Guild Install",
        "Clock": "automatic time",
        "Commands": "Start the bot",
        "Picture": "Attach Files",
        "Thread": "Create Public Threads",
        "Event": "Create Events",
    }
    assert problems.keys() == cures.keys()
    assert [subject for subject, advice in cures.items() if advice not in problems[subject]] == []
    assert left_behind(channel.guild) == []


async def test_restricted_uploads_a_missing_command_and_a_leftover_are_named(
    wire, doctor, registered
):
    channel = wire.add_channel()
    channel.guild.uploads_restricted = True
    command = wire.world.commands[0]
    lacking = f"/{command['name']} {command['options'].pop()['name']}"
    wire.faults.add(ApiError(403, 50013, "Missing Permissions"), cause="delete", channel=channel)
    problems, _ = await doctor(channel.id)
    assert "restricted uploads" in problems["Picture"]
    assert f"does not have {lacking}." in problems["Commands"]
    assert str(channel.messages[0].id) in problems["Clean-up"]


async def test_refused_commands_do_not_stop_the_trial_and_what_is_gone_is_no_leftover(wire, doctor):
    channel, refusal = wire.add_channel(), ApiError(403, 50001, "Missing Access")
    wire.faults.active.append(Fault(refusal, lambda call: call.path.endswith("/commands"), 1, 1))
    wire.faults.add(ApiError(404, 10008, "Unknown Message"), cause="delete", channel=channel)
    problems, printed = await doctor(channel.id)
    assert list(problems) == ["Commands"]
    assert "ok      Event:" in printed


async def test_a_discord_that_stops_answering_is_not_waited_for(wire, tmp_path):
    account = await look_up_account(wire.token, wire.api_url)
    wire.faults.add("hang", cause="start-up", times=2)
    (finding,) = await check_install(wire.token, tmp_path / "unused.db", time_limit=0.2)
    assert "no answer" in finding.text
    with pytest.raises(ConnectionProblem, match="no answer"):
        await try_channel(wire.token, account, wire.add_channel().id, time_limit=0.2)


async def test_a_channel_out_of_reach_is_explained(wire):
    thread = wire.add_private_thread(wire.add_channel())
    account = await look_up_account(wire.token, wire.api_url)
    (finding,) = await try_channel(wire.token, account, thread.id, time_limit=60)
    assert "mention the bot" in finding.text
    (finding,) = await try_channel(wire.token, account, thread.id + 1, time_limit=60)
    assert "Copy Channel ID" in finding.text


def test_a_channels_name_is_not_taken_for_its_id(capsys):
    with pytest.raises(SystemExit):
        main(["doctor", "--channel", "#general"])
    assert "Copy Link" in capsys.readouterr().err
