"""Refusals, lost permissions, lost channels and a database that will not be written."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.office import TIMINGS, labels, text
from tests.party import invite, ring, roll, seconds_to_the_bell, swapping, wrap
from tests.secrecy.scenes import photo
from ui.art.canvas import Canvas
from ui.giftdice import opening


def deny(office, **permissions):
    bot = office.env.bot.user.id
    denied = discord.Permissions(**permissions).value
    office.env.backend.set_overwrite(office.channel.id, Overwrite(bot, 1, allow=0, deny=denied))


async def refused(office, click, words):
    before = office.sql("SELECT state FROM tables")
    answer = await click
    assert answer.ephemeral
    assert words in text(answer)
    assert office.sql("SELECT state FROM tables") == before


async def test_each_wrong_click_gets_a_private_sentence_and_changes_nothing(office):
    (host,) = await invite(office, ["Ann"])
    (other,) = office.hire("Bo")
    await refused(office, office.click(host, "Start"), "at least 2 players")
    await refused(office, office.click(host, "Join"), "already in")
    await refused(office, office.click(other, "Leave"), "not in this game")
    await refused(office, office.click(other, "Host"), "Only the host")
    await refused(office, office.slash(other, "giftdice new"), "/giftdice end")
    await refused(office, office.slash(other, "wishwell end"), "/wishwell new")
    await office.click(other, "Join")
    await office.click(host, "Start")
    idle = other if await office.up([host]) else host
    await refused(office, office.click(idle, "Roll"), "not your turn")


async def test_a_channel_holds_one_game_of_each_kind(office):
    (host,) = await invite(office, ["Ann"])
    await office.slash(host, "wishwell new")
    assert sum("Join" in labels(message) for message in office.messages()) == 2


async def test_a_server_has_a_limit_of_games(office, monkeypatch):
    monkeypatch.setattr("service.parties.MAX_GAMES_PER_SERVER", 1)
    (host,) = await invite(office, ["Ann"])
    await refused(office, office.slash(host, "wishwell new"), "the limit")


async def test_a_missing_permission_is_named(office):
    deny(office, attach_files=True)
    await refused(office, office.slash(office.hire("Ann")[0], "giftdice new"), "Attach Files")
    assert office.sql("SELECT * FROM tables") == []


async def test_the_bot_loses_the_right_to_post_and_gets_it_back(office):
    people = await swapping(office)
    up = await office.up(people)
    deny(office, send_messages=True)
    await refused(office, office.click(up[0], "Roll"), "Send Messages")
    await office.wait(20)
    left = await seconds_to_the_bell(office)
    await office.wait(3600)
    warnings = [dm for dm in office.dms(people[0]) if "cannot post" in dm.content]
    assert ["Send Messages" in dm.content for dm in warnings] == [True]

    deny(office)
    await office.env.settle()
    assert await seconds_to_the_bell(office) == pytest.approx(left, abs=1)
    await roll(office, people, 6)
    assert await office.up(people) != up
    assert sum("Roll" in labels(message) for message in office.messages()) == 1


async def test_a_deleted_channel_causes_no_loop_and_the_party_can_be_moved(office):
    people = await swapping(office)
    before = await ring(office)
    lounge = office.guild.create_text_channel("lounge")
    office.env.backend.delete_channel(office.channel.id)
    await office.wait(86400)
    calls = len(office.env.http_requests)
    await office.wait(86400)
    assert [call.method for call in office.env.http_requests[calls:]] == ["GET"], "the daily look"
    assert "may be deleted" in office.dms(people[0])[-1].content

    assert "no game here" in text(await office.slash(people[1], "giftdice board", channel=lounge))
    offer = await office.slash(people[0], "giftdice board", channel=lounge)
    await office.click(people[0], "Move game 1 here", offer)
    assert await ring(office) == before
    assert "press **Roll**" in text(office.table(channel=lounge))


async def test_an_archived_thread_gets_a_new_table_which_wakes_it(office):
    await swapping(office, turn_limit=10)
    old = office.table().id
    office.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    await office.wait(11)
    assert office.table().id != old


async def test_a_locked_thread_pauses_the_game(office):
    people = await swapping(office)
    office.env.inject_error(
        "*", f"/channels/{office.channel.id}/*", status=403, code=160005, times=None
    )
    await office.wait(600)
    assert (await office.record()).table.pause.blocked
    assert "cannot post" in office.dms(people[0])[-1].content


async def test_a_table_that_discord_rejects_is_tried_less_and_less_often(office, caplog):
    people = await swapping(office)
    office.env.inject_error("PATCH", "/channels/*", status=400, code=50035, times=None)
    await office.host(people[0], "Pause")
    await office.wait(3600)
    assert sum(call.method == "PATCH" for call in office.env.http_requests) <= 8
    assert "Discord rejected" in caplog.text
    caplog.clear()


async def test_an_announcement_outlasts_server_errors_and_is_posted_once(office):
    people = await swapping(office)
    sure = await office.host(people[0], "End")
    office.env.inject_error("POST", f"/channels/{office.channel.id}/messages", status=503, times=3)
    await office.click(people[0], "End the game", sure)
    await office.restart()
    await office.wait(60)
    assert sum("Time to open" in text(message) for message in office.messages()) == 1
    assert "Play again" in labels(office.messages()[-1])


async def test_a_locked_database_refuses_the_click_and_the_game_goes_on(office):
    people = await swapping(office)
    (up,) = await office.up(people)
    with closing(sqlite3.connect(office.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await refused(office, office.click(up, "Roll"), "nothing has changed")
    await roll(office, people, 6)
    assert await office.up(people) != [up]


async def test_a_full_disk_refuses_the_click_and_the_game_goes_on(office):
    (host,) = await invite(office, ["Ann"])
    database = office.service.database
    await database.read("PRAGMA max_page_count = 1")  # which SQLite raises to the present size
    answers = []
    for guest in office.hire(*(f"{n:032}" for n in range(70))):
        answers.append(await office.click(guest, "Join"))
    turned_away = [answer for answer in answers if answer.ephemeral]
    assert "nothing has changed" in text(turned_away[0])
    assert len((await office.record()).table.players) == 71 - len(turned_away)
    await database.read("PRAGMA max_page_count = 100000")
    await office.click(host, "Start")
    assert "Roll" in labels(office.table())


async def test_a_message_that_cannot_be_made_holds_up_no_other(office, monkeypatch, caplog):
    people = await swapping(office)
    monkeypatch.setattr(opening, "together", lambda *_: 1 / 0)
    await office.click(people[0], "End the game", await office.host(people[0], "End"))
    assert "Play again" in labels(office.messages()[-1])
    assert caplog.text.count("cannot be made") == 1
    caplog.clear()


async def test_an_os_error_from_a_picture_is_logged_and_pauses_nothing(office, monkeypatch, caplog):
    def broken(canvas, plain):
        raise OSError("cannot open resource")

    people = await swapping(office, turn_limit=10)
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "png", broken)
        await roll(office, people, 1)
        await office.wait(TIMINGS.pause_unseen_after + 15)
    assert (await office.record()).table.running
    assert office.table().attachments == []
    assert "Roll" in labels(office.table())
    assert "Traceback" in caplog.text
    assert "OSError: cannot open resource" in caplog.text
    assert "cannot reach its channel" not in caplog.text
    caplog.clear()


async def test_a_clock_that_runs_hours_fast_does_not_repost_for_ever(office, monkeypatch):
    people = await swapping(office)
    monkeypatch.setattr(
        office.bot.delivery._messages, "_now", lambda: office.env.now().timestamp() + 7200
    )
    await roll(office, people, 6)
    table = office.table().id
    await roll(office, people, 6)
    assert office.table().id == table


async def test_no_gift_can_be_loaded_before_the_bell(office):
    ann, _ = await invite(office, ["Ann", "Bo"])
    await wrap(office, ann, "socks")
    seen = [await (await office.context(who)).read("gift", [1]) for who in (0, 1, 2)]
    assert seen == [{}, {1: "socks"}, {}]


async def test_a_photo_that_discord_refuses_costs_only_the_photo(office):
    people = await invite(office, ["Ann", "Bo"])
    await wrap(office, people[0], "a statue", photo=photo("red"))
    await office.click(people[0], "Start")
    sure = await office.host(people[0], "End")
    path = f"/channels/{office.channel.id}/messages"
    office.env.inject_error("POST", path, status=400, code=20009, times=1)
    await office.click(people[0], "End the game", sure)
    (bell,) = [one for one in office.messages() if "Time to open" in one.content]
    assert bell.attachments == []
    assert office.table().attachments


async def test_a_timed_draw_is_made_though_the_bot_cannot_post(office):
    people = await invite(office, ["Ann", "Bo", "Cy"], mode="draw", draw_at="2 Jan 12:00 UTC")
    path = f"/channels/{office.channel.id}/messages"
    office.env.inject_error("POST", path, status=403, code=50013, times=None)
    await office.slash(people[0], "giftdice board")
    await office.wait(2 * 86400)
    assert all("gag gift" in "".join(map(text, office.dms(one))) for one in people)
