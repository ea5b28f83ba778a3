"""A guest in WebKit, the engine of every browser on an iPhone. It is skipped without Debian's
`webkit2gtk-driver` and `xvfb`."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest

from engine.table import actions
from tests.browser.test_guests import others_move
from tests.party import wrap
from tests.web.conftest import lasting_links, settled
from tests.web.crowd import Crowd
from tests.web.mixed import player_named
from tests.web.phone import join_link
from tests.web.viewing import TIME_LIMIT, free_port

pytestmark = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="needs webkit2gtk-driver and xvfb",
)
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class WebKit:
    """As much of the WebDriver protocol as one party needs."""

    def __init__(self, session, url):
        self._session, self.url = session, url

    async def call(self, path, **body):
        async with self._session.post(self.url + path, json=body) as answer:
            value = (await answer.json())["value"]
        if answer.status != 200:
            raise LookupError(value)
        return value

    async def script(self, script):
        return await self.call("/execute/sync", script=script, args=[])

    async def use(self, xpath, typed=None):
        """Click it or type into it, as soon as it is there."""
        async with asyncio.timeout(TIME_LIMIT):
            while True:
                with suppress(LookupError):
                    found = (await self.call("/element", using="xpath", value=xpath))[_ELEMENT]
                    gesture = {"text": typed} if typed else {}
                    return await self.call(
                        f"/element/{found}/{'value' if typed else 'click'}", **gesture
                    )
                await asyncio.sleep(0.05)

    async def tap(self, label):
        await self.use(f"(//button[not(@disabled)][contains(., '{label}')])[last()]")

    async def until(self, condition):
        async with asyncio.timeout(TIME_LIMIT):
            while not await self.script(f"return Boolean({condition})"):
                await asyncio.sleep(0.05)

    async def sees(self, words):
        await self.until(f'document.body?.innerText.includes("{words}")')


@asynccontextmanager
async def webkit():
    port, quiet = free_port(), asyncio.subprocess.DEVNULL
    command = ("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}")
    driver = await asyncio.create_subprocess_exec(
        *command, stdout=quiet, stderr=quiet, start_new_session=True
    )
    try:
        async with aiohttp.ClientSession() as session, asyncio.timeout(None) as time_limit:
            browser, opened = WebKit(session, f"http://127.0.0.1:{port}"), None
            time_limit.reschedule(asyncio.get_running_loop().time() + TIME_LIMIT)
            while opened is None:
                await asyncio.sleep(0.2)
                with suppress(aiohttp.ClientError):
                    opened = await browser.call("/session", capabilities={})
            time_limit.reschedule(None)
            browser.url += f"/session/{opened['sessionId']}"
            await browser.call("/window/rect", width=360, height=800)
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def test_gift_dice_from_joining_to_the_souvenir(office):
    office.web = lasting_links()
    await office.restart()
    crowd = await Crowd(office).open("giftdice new", ["Ann", "Bo"], mode="draw", date="2026-01-01")
    async with webkit() as gran:
        await gran.call("/url", url=await join_link(office, crowd.host))
        await gran.use("//input", "Gran")
        await gran.tap("Join")
        await gran.sees("Gran's page")
        await gran.script("addEventListener('error', (event) => (window.fault = event.message))")
        crowd.gran = await player_named(office, "Gran")
        await office.click(crowd.host, "Draw names")
        await gran.sees("Read whom you drew")
        await gran.tap("Wrap gift")
        await gran.use("//dialog//input", "a tea cosy")
        await office.restart()
        await gran.tap("Save")
        await gran.sees("You choose a gag gift for")
        await gran.tap("Close")
        await settled(office)
        for person in crowd.people:
            await wrap(office, person, "a desk gong")
        await crowd.do(actions.Start())
        for turn in range(8):
            number = (await others_move(crowd)).wait_for(crowd.gran).number
            if turn == 4:
                await office.restart()
            await gran.until(f"document.querySelector('.call.mine')?.dataset.turn === '{number}'")
            await gran.until("!document.body.classList.contains('waiting')")
            await gran.use("(//*[@class='actions']/button)[1]")
            await gran.until(f"document.querySelector('.call').dataset.turn !== '{number}'")
            await settled(office)
        await office.wait(1200)
        await gran.tap("Tap to unwrap")
        await gran.sees("a tea cosy")
        await gran.tap("Souvenir")
        await gran.until("document.querySelector('dialog img')?.naturalWidth")
        assert await gran.script("return window.fault ?? null") is None
        assert await gran.script("return document.documentElement.scrollWidth <= innerWidth")
