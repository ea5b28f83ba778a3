"""Discord refuses, limits or ignores the bot's calls."""

import asyncio
from io import BytesIO
from itertools import pairwise
from unittest.mock import Mock

from msgspec.structs import replace
from PIL import Image

from bot.delivery.table_message import TableMessages
from engine.table import MAIN_ROOM, Table
from service.store.records import Record
from tests.faults.games import DRAWN, move_on, verbs
from tests.wire.faults import RateLimited
from tests.wire.world import ApiError


async def test_a_move_whose_answer_fails_reaches_the_table_anyway(server, launch, new_game):
    await launch({"answer_timeout": 1.0, "request_timeout": 600})
    game = await new_game(4).open("giftdice")
    for person, fault in zip(game.people, ("reset", "hang", 503, "reset-after"), strict=True):
        failing = server.faults.add(fault, cause="callback", chance=1)
        person.click(game.table, "Join")
        await game.until(lambda name=person.name: name in str(game.table.data["embeds"][-1]))
        failing.times = 0

    await game.press(game.host, "start")
    await game.shows("roll")
    await game.settled()
    server.faults.add(ApiError(404, 10008, "Unknown Message"), cause="callback")
    before = verbs(game.table)
    assert (await game.press(game.up[0], "roll")).answered
    await game.until(lambda: verbs(game.table) != before)


async def test_an_answer_that_is_tried_again_carries_its_whole_picture(server, launch, new_game):
    await launch()
    game = await new_game().race()
    await game.settled()
    server.faults.add(429, cause="callback")
    await game.press(game.host, "first-any")
    refused, taken = server.calls("callback")[-2:]
    assert (refused.status, taken.status) == (429, 200)
    assert taken.body == refused.body
    Image.open(BytesIO(taken.files[0].data)).verify()


def test_a_slow_answer_to_a_replaced_copy_does_not_count_as_showing_the_table():
    messages = TableMessages(Mock(), ui=None, api=None, encoder=None)
    clicked = Record(1, 2, 3, "giftdice", "en", Table(None, 1, 0.0), message=10, revision=5)
    with messages.writing(clicked, MAIN_ROOM):
        pass
    assert not messages.is_behind(clicked, MAIN_ROOM)
    assert messages.is_behind(replace(clicked, message=11), MAIN_ROOM)


async def test_a_filtered_message_takes_no_other_with_it(server, launch, new_game):
    bot = await launch({"ping_after": 600.0})
    game = await new_game().invite("giftdice", mode="draw", turn_limit=600)
    filtered = ApiError(403, 240000, "Message blocked by harmful links filter")
    server.faults.add(filtered, cause="dm")
    await game.press(game.host, "draw")
    await game.until(lambda: sum(len(person.dms) for person in game.people) == 2)
    assert "refuses DMs" not in bot.output

    await game.press(game.host, "start")
    await game.shows("roll")
    await game.settled()
    sure = await game.host.slash(game.channel, "giftdice end")
    await game.until(lambda: "End the game" in sure.message.buttons)
    server.faults.add(filtered, cause="message")  # the first part of the opening
    await game.host.click(sure.message, "End the game")
    await game.play_out()
    assert (game.count("Time to open"), game.count("who brought it")) == (0, 3)


async def test_a_silent_channel_pauses_its_own_table_and_no_other(server, launch, new_game):
    await launch({"request_timeout": 1.5, "pause_unseen_after": 1.5})
    unheard, other = await new_game().party(), await new_game().race()
    server.faults.silence(unheard.channel)
    unheard.up[0].send(unheard.table, move_on(unheard.table))
    await unheard.until(lambda: server.log[-1].fault)
    await other.play(5)
    await unheard.until(lambda: not unheard.saved.running)
    assert other.saved.running

    server.faults.clear()
    await unheard.until(lambda: unheard.saved.running)
    await unheard.settled()
    await unheard.play(2)


async def test_a_long_global_rate_limit_is_waited_out(server, launch, new_game):
    await launch({"request_timeout": 1.0})
    server.faults.add(RateLimited(2.0, "global"), cause="message")
    await new_game().open("wishwell")
    await new_game().open("wishwell")
    limited, following, *_ = server.calls("message")
    assert following.at - limited.at >= 2.0


async def test_retries_do_not_run_out(server, launch, new_game):
    await launch(
        {
            "longest_channel_retry": 0.02,
            "longest_dm_retry": 0.02,
        }
    )
    game = await new_game().invite("giftdice", mode="draw")
    await game.settled()
    server.faults.add(503, cause="message", chance=1)
    server.faults.add(503, cause="dm", chance=1)
    await game.press(game.host, "draw")
    await game.until(lambda: len(server.calls("dm")) > 60 and len(server.calls("message")) > 60)

    server.faults.clear()
    await game.until(lambda: game.count(DRAWN) == 1 and all(person.dms for person in game.people))


async def test_refusing_dms_from_the_26th_of_35_pauses_them_all(server, launch, new_game):
    pause = 0.4
    await launch(
        {
            "first_dm_pause": pause,
            "longest_dm_retry": 2,
            "dm_gap": 0.1,
        }
    )
    game = await new_game(35).open("giftdice", mode="draw")
    await asyncio.gather(*(person.click(game.table, "Join") for person in game.people))
    await game.until(lambda: len(game.saved.players) == 35)

    def refuse_after_25(call):
        if call.cause == "dm" and sum(len(person.dms) for person in game.people) == 25:
            server.faults.add(ApiError(400, 40003, "Opening DMs too fast"), cause="dm", chance=1)

    server.watchers.append(refuse_after_25)
    await game.press(game.host, "draw")

    def has_backed_off():
        refusals = [call.at for call in server.calls("dm") if call.fault]
        return any(later - earlier >= 4 * pause for earlier, later in pairwise(refusals))

    await game.until(has_backed_off)
    unreached = next(person for person in game.people if not person.dms)
    assert "gag gift" in (await game.press(unreached, "secret")).text
    server.watchers.clear()
    server.faults.clear()
    await game.settled()
    assert [len(person.dms) for person in game.people] == [1] * 35
    assert len(server.calls("dm-open")) == 35


async def test_a_host_hears_of_a_lockout_once_however_often_the_bot_restarts(
    server, launch, new_game
):
    bot = await launch()
    game = await new_game().open("giftdice")
    server.faults.add(ApiError(403, 50001, "Missing Access"), cause="message", chance=1)
    await game.host.slash(game.channel, "giftdice board")
    await game.until(lambda: game.host.dms)
    await bot.restart()
    calls = len(server.calls("message"))
    await game.until(lambda: len(server.calls("message")) >= calls + 2)
    server.faults.clear()
    await game.settled()
    assert len(game.host.dms) == 1


async def test_one_401_is_retried_but_a_reset_token_stops_the_bot(server, launch, new_game):
    bot = await launch()
    server.faults.add(ApiError(401, 0, "401: Unauthorized"), cause="message")
    game = await new_game().open("wishwell")
    server.token = "a.new.token"
    game.host.slash(game.channel, "wishwell board").disturbed = True
    await bot.wait(60)
    assert "no longer accepts DISCORD_TOKEN" in bot.output
    assert sum(call.status == 401 for call in server.log) < 10
