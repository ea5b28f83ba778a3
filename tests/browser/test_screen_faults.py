"""The big screen on a TV that nobody tends: files that fail, sleep, and a link that goes."""

import pytest
from playwright.async_api import expect

from engine.table import actions
from tests.browser.big_screen import open_screen
from tests.web.crowd import Crowd, names

NO_WAKE_LOCK = "delete Navigator.prototype.wakeLock"
REFUSING = "navigator.wakeLock.request = () => Promise.reject(new Error())"
GRANTING = "navigator.wakeLock.request = async () => { window.awake = true; }"


async def test_nothing_of_a_party_stays_when_its_link_is_replaced(browser, office):
    crowd = await Crowd(office).open("giftdice new", ["Annabel", "Boris"], title="Layoffs party")
    await crowd.start()
    await crowd.do(actions.PausePlay())
    async with open_screen(browser, await crowd.link()) as screen:
        await expect(screen.page).to_have_title("Layoffs party")
        await office.screens.replace_link(crowd.id)
        await screen.shows("#connection", "does not work")
        page = await screen.page.content()
        assert [words for words in ("Layoffs", "Annabel", "Boris", "Paused") if words in page] == []


@pytest.mark.parametrize("fault", [lambda route: route.abort(), lambda route: None])
async def test_it_shows_while_its_fonts_fail_or_hang(browser, office, fault):
    crowd = await Crowd(office).open("giftdice new", names(12))
    async with open_screen(browser, await crowd.link()) as screen:
        await screen.page.route("**/fonts/*", fault)
        await screen.page.reload(wait_until="commit")
        await screen.shows(".guest", "Robin")


@pytest.mark.parametrize("file", ["scenes/lobby.js", "styles/page.css", "art.svg", "words"])
async def test_a_file_that_failed_once_is_fetched_again(browser, office, file):
    crowd = await Crowd(office).open("giftdice new", names(2))
    async with open_screen(browser, await crowd.link()) as screen:
        await screen.page.route(f"**/{file}", lambda route: route.abort(), times=1)
        await screen.page.reload()
        await screen.shows(".guest", "Robin")
        await expect(screen.page.locator("#stage")).to_have_css("position", "fixed")


@pytest.mark.parametrize("wake_lock", [NO_WAKE_LOCK, REFUSING, GRANTING])
async def test_it_stays_awake_or_says_for_a_while_how(browser, office, wake_lock):
    crowd = await Crowd(office).open("giftdice new", names(2))
    async with open_screen(browser, await crowd.link()) as screen:
        await screen.page.add_init_script(wake_lock)
        await screen.page.reload()
        await screen.shows(".guest")
        if wake_lock == GRANTING:
            assert await screen.page.evaluate("awake")
        else:
            await screen.shows("#may-sleep", "switch off sleep")
            await screen.passes(30)
        await expect(screen.page.locator("#may-sleep")).to_be_hidden()


async def test_an_open_page_follows_play_again(browser, office):
    crowd = await Crowd(office).open("wishwell new", ["Ann", "Boris"])
    await crowd.start()
    async with open_screen(browser, await crowd.link()) as screen:
        await crowd.move(1000)
        await screen.shows(".victory")
        await office.wait(30)
        await screen.stop_the_clock()  # so that it cannot be a retry after a lost connection
        await office.click(crowd.people[1], "Play again")
        await screen.shows(".lobby .guest", "Boris")
        await expect(screen.page.locator("#connection")).to_be_hidden()
