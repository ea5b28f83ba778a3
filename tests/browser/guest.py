"""Someone with a phone in their hand, who knows only what its screen shows."""

import os
import re
from contextlib import asynccontextmanager
from pathlib import Path

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.browser.visitor import PATIENCE_MS
from tests.web.phone import OF_DISCORD

SCREEN = {"width": 360, "height": 700}
SHOTS = os.environ.get("SCREENSHOTS")
"""A folder for a picture of each screen that is looked at."""
_WATCHING = """{
  window.buzzes = []; window.tones = 0; window.sockets = [];
  navigator.vibrate = (pattern) => buzzes.push(pattern);
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
  window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
  };
}"""


class Guest:
    def __init__(self, page, settle):
        self.page, self._settle = page, settle
        self._looked_at = set()

    def button(self, label):
        """In the sheet, if one is open."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        name = label if isinstance(label, re.Pattern) else re.compile(f"^{re.escape(label)}$")
        return within.get_by_role("button", name=name).first

    async def tap(self, target):
        """And wait for the server's answer."""
        target = target if hasattr(target, "click") else self.button(target)
        await self.do(target.click)

    async def do(self, gesture):
        async with self.page.expect_response(lambda answer: answer.request.method == "POST"):
            await gesture()
        await self._settle()
        await expect(self.page.locator("body.waiting")).to_have_count(0)

    async def join(self, link, name):
        await self.page.goto(link)
        await self.page.get_by_label("Your name").fill(name)
        await self.look("joining")
        await self.tap("Join")
        await self.sees(f"{name}'s page")

    async def fill(self, **by_label):
        for label, typed in by_label.items():
            await self.page.get_by_label(label.replace("_", " ")).first.fill(typed)

    async def close(self):
        await self.button("Close").click()

    async def sees(self, words, within="body"):
        await expect(
            self.page.locator(within).get_by_text(words).locator("visible=true").first
        ).to_be_visible()

    async def loses_the_connection(self):
        """For a moment, as in a lift."""
        await self.page.context.set_offline(True)
        await self.page.evaluate("sockets.at(-1).close()")
        await self.sees("No connection")
        await self.page.context.set_offline(False)
        await self.is_connected()

    async def is_connected(self):
        await self.page.wait_for_function("() => sockets.at(-1).readyState === 1")
        await expect(self.page.locator("#connection")).to_be_hidden()

    async def look(self, name):
        """A screen fits the phone, passes axe, and has no word of Discord's ways."""
        if name in self._looked_at:
            return
        self._looked_at.add(name)
        await self.page.evaluate("document.getAnimations().forEach((one) => one.finish())")
        if SHOTS:
            await self.page.screenshot(path=Path(SHOTS) / f"{name}.png")
        assert (
            await self.page.evaluate("document.documentElement.scrollWidth") <= SCREEN["width"]
        ), name
        assert not OF_DISCORD.search(await self.page.locator("body").inner_text()), name
        found = (await Axe().run(self.page)).response["violations"]
        serious = [
            (one["id"], one["nodes"][0]["html"])
            for one in found
            if one["impact"] in ("serious", "critical")
        ]
        assert serious == [], name


@asynccontextmanager
async def guest_with_a_phone(browser, settle, **options):
    """At the end, its pages have thrown no error, broken no policy, and asked no other host."""
    options = {"reduced_motion": "reduce", "locale": "en-GB"} | options
    context = await browser.new_context(viewport=SCREEN, has_touch=True, **options)
    context.set_default_timeout(PATIENCE_MS)
    try:
        page, faults = await context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on(
            "console",
            lambda line: (
                re.search("Failed to load|WebSocket", line.text) or faults.append(line.text)
            ),
        )
        page.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
        await page.add_init_script(_WATCHING)
        yield Guest(page, settle)
        assert faults == []
    finally:
        await context.close()
