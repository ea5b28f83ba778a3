"""Someone at the demo's page, who knows only what it shows."""

from contextlib import asynccontextmanager

DESKTOP = (1280, 900)
PHONE = (390, 800)
PATIENCE_MS = 60_000


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")

    def message(self, words):
        """The newest message with these words in it."""
        return self.messages.filter(has_text=words).last

    def button(self, label, on=None):
        buttons = (on or self.messages).locator("button.component-button")
        return buttons.filter(has=self.page.get_by_text(label, exact=True)).last

    async def press(self, label, on=None):
        await self.act(self.button(label, on).click)

    async def host(self, *labels, on=None):
        """`Host`, and then these."""
        await self.press("Host", on)
        for label in labels:
            await self.press(label)

    async def open_select(self, on=None):
        await (on or self.messages).locator(".select-trigger").last.click()
        return self.page.locator(".preview-select.is-open .select-option")

    async def pick(self, on=None):
        """The first option of the last select."""
        await self.act((await self.open_select(on)).first.click)

    async def choose(self, label, on=None):
        """The option of the last select that has these words in it."""
        await self.act((await self.open_select(on)).filter(has_text=label).first.click)

    def field(self, index=0):
        return self.page.locator(".modal-input").nth(index)

    async def submit(self):
        await self.act(self.page.locator(".modal-actions button[type=submit]").click)

    async def view_as(self, name):
        await self.act(lambda: self.page.locator("#viewer-picker").select_option(label=name))

    async def act(self, gesture):
        """Make a gesture, see that it reached the bot, and wait for the page to show the answer."""
        await self.ready()
        async with self.page.expect_response("**/api/action") as answer:
            await gesture()
        receipt = await (await answer.value).json()
        assert receipt["settlement"] == "settled", receipt["diagnostics"]
        await self.ready()

    async def ready(self):
        """The page takes clicks. Its pictures may still be loading."""
        await self.page.wait_for_function("() => window.simcordPreview.pendingAction === null")

    async def fully_loaded(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def look_again(self):
        """Without waiting for the page's next poll."""
        await self.act(lambda: self.page.locator("#refresh").dispatch_event("click"))


@asynccontextmanager
async def visit(browser, url, size=DESKTOP, scale=1):
    width, height = size
    page = await browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=scale
    )
    page.set_default_timeout(PATIENCE_MS)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    try:
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.fully_loaded()
        yield visitor
    finally:
        await page.close()
    assert errors == []
