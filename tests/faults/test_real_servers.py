"""What Discord's docs and reports say of real servers: long limits, odd channels, refusals."""

import asyncio

import discord.utils
import pytest
from discord import ChannelType

from tests.faults.games import query
from tests.wire.faults import RateLimited
from tests.wire.interactions import DEFER_REPLY
from tests.wire.routes import ENTRY_POINT
from tests.wire.world import ApiError

HOUR = 3600.0


async def answer_to(server, interaction):
    await interaction
    return await server.until(lambda: interaction.text)


async def test_a_table_that_may_not_be_edited_for_an_hour_is_posted_afresh(server, embed, new_game):
    await embed()
    game = await new_game().race()
    await game.settled()
    frozen, panel = game.table, (await game.press(game.host, "host")).message
    server.faults.add(RateLimited(HOUR, "shared"), cause="edit")
    await game.host.click(panel, "Pause")
    await server.until(lambda: "Paused" in game.table.text and frozen.deleted)


async def test_an_edit_that_uses_up_an_hours_allowance_holds_up_nothing(server, embed, new_game):
    await embed()
    game = await new_game().race()
    await game.settled()
    server.rate_limits.enabled, server.rate_limits.per_cause["edit"] = True, (1, HOUR)
    panel = (await game.press(game.host, "host")).message
    await game.host.click(panel, "Pause")
    await server.until(lambda: "Paused" in game.table.text)
    await game.host.click(panel, "Resume")
    await server.until(lambda: game.table.selects and "**Paused" not in game.table.text)


async def test_a_table_that_may_not_be_posted_for_an_hour_pauses(server, embed, new_game):
    await embed()
    game = await new_game().race()
    await game.settled()
    server.faults.add(RateLimited(HOUR, "shared"), cause="message", chance=1)
    answer = await answer_to(server, game.host.slash(game.channel, "wishwell board"))
    await server.until(lambda: not game.saved.running)
    assert "not taking my messages" in answer
    await server.until_quiet(0.7)
    assert sum(call.status == 429 for call in server.log) <= 2


async def test_small_tables_in_an_announcement_channel(server, embed, new_game):
    """Threads have a limit with a long window, which must not count as used up."""
    await embed()
    game = new_game(12)
    game.channel = server.add_channel(name="news", news=True)
    await game.host.slash(game.channel, "wishwell tournament")
    await game.shows("join")
    await asyncio.gather(*(person.click(game.table, "Join") for person in game.people))
    server.rate_limits.enabled, server.rate_limits.per_channel = True, (50, 1.0)
    await game.press(game.host, "start")
    await server.until(lambda: game.saved.running)
    threads = [each for each in game.channel.guild.channels if each.parent]
    assert len(threads) >= 2
    assert {thread.type for thread in threads} == {ChannelType.news_thread}


async def test_success_is_claimed_only_after_the_post(server, embed, new_game, database, caplog):
    await embed()
    game = new_game()
    host, thread = game.host, server.add_private_thread(game.channel)
    for command in ("giftdice new", "secretsanta new", "wishwell new", "wishwell tournament"):
        assert "Mention me" in await answer_to(server, host.slash(thread, command))
    server.faults.add(ApiError(400, 200000, "Blocked by automatic moderation"), cause="message")
    blocked = host.slash(game.channel, "giftdice new", title="Rude")
    assert "filter" in await answer_to(server, blocked)
    assert (query(database, "SELECT * FROM tables"), host.dms) == ([], [])
    caplog.clear()  # of the rejection

    server.faults.add(503, cause="message")
    late = host.slash(game.channel, "wishwell new")
    assert "not taking my messages" in await answer_to(server, late)
    await game.shows("join")

    offer = await host.slash(thread, "wishwell board")
    assert "Mention me" in await answer_to(server, host.click(offer.message, "Move game 1 here"))
    await game.settled()

    thread.bot_joined = True
    assert "is up" in await answer_to(server, host.slash(thread, "giftdice new"))
    assert "Join" in thread.messages[0].buttons


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_without_uploads_a_game_plays_from_text(server, embed, new_game, from_the_start):
    await embed()
    game = new_game()
    game.channel.guild.uploads_restricted = from_the_start
    opened = await answer_to(server, game.host.slash(game.channel, "wishwell new"))
    assert ("without pictures" in opened) == from_the_start
    game.channel.guild.uploads_restricted = True
    for person in game.people[1:]:
        assert not (await game.press(person, "join")).private
    await game.press(game.host, "start")
    await game.play(4)
    await game.settled()
    assert "attachment://" not in str(game.table.data)
    assert await answer_to(server, game.host.slash(game.channel, "wishwell rules"))
    assert sum(call.status == 403 for call in server.log) == 1
    assert game.saved.running


async def test_a_slow_answer_edits_its_deferral(server, embed, new_game):
    await embed(defer_after=0.0)
    game = new_game()
    opened = game.host.slash(game.channel, "wishwell new")
    await answer_to(server, opened)
    assert opened.answer == DEFER_REPLY
    assert (len(server.calls("answer-edit")), server.calls("follow-up")) == (1, [])


@pytest.mark.skipif(
    discord.utils._ActiveDecompressionContext.COMPRESSION_TYPE != "zlib-stream",
    reason="discord.py asks for zstd, which the wire server does not speak",
)
async def test_a_compressed_gateway_is_resumed_with_a_fresh_stream(server, embed, new_game):
    await embed()
    game = await new_game().open("wishwell")
    server.gateway.reconnect()
    await server.until(lambda: server.gateway.resumes)
    assert (await game.press(game.people[1], "join")).answered
    assert server.gateway.compressed_links == 2


async def test_the_entry_point_of_an_activity_is_kept(server, embed):
    launch = {"id": "7", "application_id": "1", "version": "1", "type": ENTRY_POINT, "handler": 2}
    server.world.commands = [launch | {"name": "launch", "description": "Launch an activity"}]
    await embed()
    assert {"launch", "giftdice"} <= {command["name"] for command in server.world.commands}


async def test_refused_commands_are_logged_with_the_reason(server, embed, caplog):
    refusal = ApiError(400, 30034, "Max number of daily application command creates reached")
    server.faults.add(refusal, cause="start-up").when = lambda call: call.method == "PUT"
    assert (await embed()).is_ready()
    assert "daily application command creates" in caplog.text
    caplog.clear()


async def test_commands_that_meet_a_long_limit_hold_up_no_game_and_follow_later(server, embed):
    limit = server.faults.add(RateLimited(1.5, "user"), cause="start-up")
    limit.when = lambda call: call.method == "PUT"
    await embed(longest_rate_limit=1.0)
    assert server.world.commands == []
    await server.until(lambda: server.world.commands)
    refused, taken = (call.at for call in server.log if call.method == "PUT")
    assert taken - refused >= 1.5
