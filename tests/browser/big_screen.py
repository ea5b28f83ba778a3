"""The big screen in Chromium, with a clock that a test can put forward."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.visitor import PATIENCE_MS

FULL_HD, HD = (1920, 1080), (1280, 720)

_COUNTING = """{
  window.tones = window.animations = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) { animations++; return animate.apply(this, how); };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
}"""
MISFITS = """(selector) => [...document.querySelectorAll(selector)].filter((box) => {
  if (!box.textContent || !box.checkVisibility()) return false;
  const range = document.createRange();
  range.selectNodeContents(box.firstChild);
  const [words, room] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
  const tall = box.firstChild.getBoundingClientRect().height > room.height + 1;
  const outside = room.left < 0 || room.top < 0 || room.right > innerWidth + 1
    || room.bottom > innerHeight + 1;
  const wide = words.width > room.width + 1 && !box.querySelector(".inline");
  return box.matches(".cut") || tall || wide || outside;
}).map((box) => box.textContent)"""


class Screen:
    def __init__(self, page):
        self.page = page

    async def shows(self, selector, words=None):
        found = self.page.locator(selector, has_text=words)
        await expect(found.first).to_be_visible(timeout=PATIENCE_MS)

    async def passes(self, seconds):
        await self.page.clock.run_for(int(seconds * 1000))

    async def stop_the_clock(self):
        """Before something that shows only for a moment."""
        await self.page.clock.pause_at(await self.page.evaluate("Date.now()") / 1000 + 10)

    async def tones(self):
        return await self.page.evaluate("tones")

    async def misfits(self, selector=".fit"):
        """The texts that are cut short, or reach beyond their box or the window."""
        await self.page.evaluate("document.fonts.ready")
        return await self.page.evaluate(MISFITS, selector)

    async def holders(self):
        """The name on the seat on which each parcel is drawn, by the parcel's number."""
        return await self.page.evaluate("""() => {
          document.getAnimations().forEach((animation) => animation.finish());
          const seats = [...document.querySelectorAll(".seat")];
          const parcels = [...document.querySelectorAll(".ring .layer > .parcel")];
          return Object.fromEntries(parcels.map((parcel) => {
            const { x, y, width, height } = parcel.getBoundingClientRect();
            const [across, down] = [x + width / 2, y + height / 2];
            const seat = seats.find((one) => {
              const { left, right, top, bottom } = one.getBoundingClientRect();
              return left < across && across < right && top < down && down < bottom;
            });
            return [parcel.textContent, seat?.querySelector(".name").textContent ?? null];
          }));
        }""")


@asynccontextmanager
async def open_screen(browser, link, size=HD, *, still=True):
    """At the end, it has thrown no error, broken no policy, and asked nothing outside its link."""
    viewport = {"width": size[0], "height": size[1]}
    motion = "reduce" if still else "no-preference"
    context = await browser.new_context(viewport=viewport, reduced_motion=motion)
    try:
        page, faults = await context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Failed to load" in line.text or faults.append(line.text))
        page.on("request", lambda asked: asked.url.startswith(link) or faults.append(asked.url))
        await page.add_init_script(_COUNTING)
        await page.clock.install()
        await page.goto(link)
        screen = Screen(page)
        await screen.shows(".scene")
        yield screen
        assert faults == []
    finally:
        await context.close()
