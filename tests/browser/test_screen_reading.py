"""What a call reads off the big screen at 720p: all of it, and only what happened."""

import pytest
from playwright.async_api import expect

from engine.exchange.actions import SetPostBy
from engine.exchange.state import Date
from engine.table import DAY, Pace, actions
from engine.wishwell.events import Rolled
from engine.wishwell.state import Rolling
from tests.browser.big_screen import open_screen
from tests.web.crowd import Crowd, is_swapping, names

NUMBERS = """() => [...document.querySelectorAll(".ring .layer > .parcel .number")].map((node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(node).fontSize) * innerWidth / 1920;
  return { left, right, top, bottom, size: node.checkVisibility() ? size : 0 };
})"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 2  # their borders may touch


@pytest.mark.parametrize("start", ["Start", "Start at small tables"])
@pytest.mark.parametrize("count", [38, 100])
async def test_every_parcel_in_a_hand_has_its_number_in_16_pixels(browser, office, count, start):
    crowd = await Crowd(office).open("giftdice new", names(count))
    await office.wait(10)  # for the invitation to offer small tables
    await crowd.start(start)
    await crowd.move(9000, until=is_swapping)
    async with open_screen(browser, await crowd.link()) as screen:
        await screen.shows(".parcel")
        await screen.page.evaluate("document.fonts.ready")
        numbers = await screen.page.evaluate(NUMBERS)
    assert len(numbers) == count
    assert min(number["size"] for number in numbers) >= 16
    assert not any(overlap(one, other) for at, one in enumerate(numbers) for other in numbers[:at])


@pytest.mark.parametrize("language", ["en", "es", "it", "de"])
async def test_the_lobby_has_room_for_three_dates(browser, office, language):
    day = "2026-01-{} 17:00 America/Argentina/Buenos_Aires".format
    crowd = await Crowd(office).open(
        "giftdice new", names(9), mode="double", date=day(28), draw_at=day(21), language=language
    )
    await crowd.do(SetPostBy(Date(office.env.now().timestamp() + 22 * DAY, "2026-01-23")))
    async with open_screen(browser, await crowd.link()) as screen:
        await expect(screen.page.locator(".date")).to_have_count(3)
        await expect(screen.page.locator(".rules")).to_be_in_viewport(ratio=0.999)
        assert await screen.misfits() == []


@pytest.mark.parametrize("count", [6, 100])
async def test_the_roll_call_marks_who_is_missing(browser, office, count):
    guests = names(count)
    crowd = await Crowd(office).open("giftdice new", guests)
    async with open_screen(browser, await crowd.link()) as screen:
        missing = screen.page.locator(".guest.missing")
        await crowd.do(actions.CallTheRoll())
        await crowd.do(actions.AnswerTheRoll(), *range(4, count + 1))
        await expect(missing).to_have_text(guests[1:3])
        await screen.shows(".key", "not here yet")
        assert await screen.misfits() == []
        await crowd.do(actions.AnswerTheRoll(), 2, 3)
        await expect(missing).to_have_count(0)
        await expect(screen.page.locator(".key")).to_be_hidden()


@pytest.mark.parametrize(
    ("command", "count", "start"),
    [
        ("giftdice new", 3, "Start"),
        ("giftdice new", 16, "Start at small tables"),
        ("wishwell new", 3, "Start"),
        ("wishwell tournament", 8, "Start"),
    ],
)
async def test_no_die_shows_a_number_before_the_first_roll(browser, office, command, count, start):
    crowd = await Crowd(office).open(command, names(count))
    await office.wait(10)  # for the invitation to offer small tables
    await crowd.start(start)
    async with open_screen(browser, await crowd.link()) as screen:
        dice = screen.page.locator(".die .art:visible")
        await screen.shows(".seat, .lane")
        await expect(dice).to_have_count(0)
        await crowd.move(count + 2)
        await expect(dice.first).to_be_visible()


async def test_a_race_calls_the_next_player_while_the_move_is_acted_out(browser, office):
    guests = ["Ann", "Boris"]
    crowd = await Crowd(office).open("wishwell new", guests)
    await crowd.do(actions.SetPace(Pace(600)))
    await crowd.start()
    await crowd.move(2)
    async with open_screen(browser, await crowd.link(), still=False) as screen:
        await screen.stop_the_clock()
        office.dice.script.extend([1, 2])
        roller = (await crowd.table()).game.phase.player
        await crowd.move()
        table = await crowd.table()
        assert isinstance(table.recent[-1], Rolled)
        assert table.game.phase == Rolling(3 - roller)
        await screen.shows(".prompt", f"Your roll, {guests[2 - roller]}!")
        await expect(screen.page.locator(".runner.up .name")).to_have_text(guests[2 - roller])
