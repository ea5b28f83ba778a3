"""The bot is stopped, killed or cut off, and comes back."""

import asyncio
import io
import sys
import time

import pytest
from PIL import Image

from engine.table import DAY
from tests.faults.games import BELL
from tests.wire.world import Upload


def bell(game):
    """When it will ring by the calendar, which runs ahead of the table's own clock."""
    saved = game.saved
    return saved.game["phase"]["bell"] + saved.lost


async def test_downtime_is_given_back_to_play_but_reminders_keep_to_the_calendar(
    server, launch, new_game
):
    bot = await launch()
    day = time.strftime("%Y-%m-%d", time.gmtime(time.time() + 10 * DAY))
    playing, waiting = await new_game().party(), await new_game().invite("giftdice", date=day)
    before, date = playing.saved, waiting.saved.game["exchange"]["date"]
    await bot.kill()

    server.ahead = 5 * DAY
    await launch()
    await waiting.until(lambda: all(person.dms for person in waiting.people))
    assert "Wrap your gift" in waiting.host.dms[0].text
    assert (waiting.saved.game["exchange"]["date"], waiting.saved.lost) == (date, 0)
    assert playing.saved.game["phase"] == before.game["phase"]
    assert playing.saved.lost >= 5 * DAY
    assert playing.saved.misses == []
    await playing.play(2)


async def test_a_gateway_that_dies_silently_stops_the_clock(server, launch, new_game):
    bot = await launch()
    game = await new_game().party()
    due = bell(game)
    server.gateway.go_silent()
    began = time.time()
    # discord.py's own time-out is a minute away, and would not say this.
    await game.until(lambda: "has heard nothing" in bot.output)
    await asyncio.sleep(1)
    silence = time.time() - began
    server.gateway.reachable.set()
    await game.until(lambda: bell(game) >= due + silence - 0.5)
    await game.play(2)
    assert (server.gateway.resumes, server.gateway.identifies) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send signals")
async def test_sigterm_answers_every_click_that_it_saves(server, launch, new_game):
    bot = await launch({"finish_at_exit": 30, "stop_within": 40})
    race, party = await new_game().race(), await new_game(30).open("giftdice")
    await race.play(3)
    server.faults.delay = (0.2, 0.4)
    table, clicks = party.table, []
    for number, person in enumerate(party.people):
        clicks.append(person.click(table, "Join"))
        if number == 10:
            await clicks[0]
            stopping = asyncio.create_task(bot.terminate(timeout=60))
        await asyncio.sleep(0.02)
    assert await stopping == 0
    assert "Stopped." in bot.output
    assert "WARNING" not in bot.output
    seated = {party.seats[player] for player in party.saved.players}
    assert seated == {click.person for click in clicks if click.answered}

    server.faults.clear()
    await bot.start()
    await race.play(3)


async def test_an_old_form_works_and_its_photo_outlives_its_link_and_every_token(
    server, launch, new_game
):
    bot = await launch({"bell": (1, 1)})
    game = await new_game().invite("giftdice", mode="draw")
    form = await game.press(game.host, "wrap")
    await bot.restart()
    photo = io.BytesIO()
    Image.new("RGB", (64, 48), "teal").save(photo, "PNG")
    answer = await game.host.submit(form, "A teapot", photo=Upload("a.png", photo.getvalue()))
    await game.until(lambda: "A teapot" in "".join(each.text for each in game.channel.private))
    assert answer.answered
    await game.press(game.host, "draw")
    await game.settled()

    server.expire_attachments()
    for interaction in server.interactions.by_token.values():
        interaction.sent_at -= 16 * 60  # using its token is now a violation
    await game.press(game.host, "start")
    await game.until(lambda: game.count(BELL))
    await game.play_out()
    (kept,) = [d for m in game.channel.messages for n, d in m.files.items() if n.endswith(".jpg")]
    assert Image.open(io.BytesIO(kept)).size == (64, 48)


async def test_a_kill_in_the_opening_loses_no_gift_even_if_its_pages_then_change(
    server, launch, new_game
):
    # Longer pages after the restart stand in for names or texts that have become shorter.
    bot = await launch({"bell": (0.2, 0.2), "page": 400})
    game = await new_game(6).invite("giftdice", mode="draw")
    await game.press(game.host, "draw")
    for person in game.people:
        await person.submit(await game.press(person, "wrap"), f"{person.name} " + "x" * 70)

    def kill_at_the_second_page(call):
        if call.cause == "message" and game.count("🎁 **") > 2:
            server.watchers.clear()
            bot.kill_now()

    server.watchers.append(kill_at_the_second_page)
    await game.press(game.host, "start")
    await bot.wait(60)
    await launch({"page": 600})
    await game.play_out()
    assert game.count(BELL) == 1
    assert all(game.count(f"🎁 **{person.name}") for person in game.people)


async def test_a_kill_while_narration_is_behind_drops_no_line(server, launch, new_game):
    bot = await launch()
    game = await new_game(2).race(narrate=True)
    await game.settled()
    await game.play(1)
    await game.settled()
    # Discord takes the next line, but the bot never hears so, and falls behind.
    server.faults.add("reset-after", cause="message", chance=1)
    await game.play(10)
    await bot.kill()
    server.faults.clear()
    await bot.start()
    await game.settled()
    plain = [each for each in game.channel.messages if not (each.data["embeds"] or each.pings)]
    assert sum(len(each.text.splitlines()) for each in plain) == game.saved.told
