"""Pictures of a simulated channel, as its readers see it."""

from partydice.demo.stage import open_stage
from tests.browser.chromium import chromium
from tests.browser.visitor import PHONE, visit

_TALLEST = 8000
_NO_SHADOW = "() => { document.querySelector('.messages-sidebar').style.boxShadow = 'none'; }"


async def screenshot(
    office, viewer, path, *, last=0, first=None, width=PHONE[0], channel=None, scale=1
):
    """Save what `viewer` sees of the channel as one tall PNG.

    `last` keeps only the newest few messages, and `first` only the oldest few of those.
    """
    async with (
        chromium() as browser,
        open_stage(office.env, channel or office.channel, [viewer]) as stage,
        visit(browser, stage.preview.url, (width, _TALLEST), scale) as visitor,
    ):
        await visitor.page.evaluate(_NO_SHADOW)
        await visitor.fully_loaded()
        shown = (await visitor.messages.all())[-last:][:first]
        start, end = await shown[0].bounding_box(), await shown[-1].bounding_box()
        top, bottom = start["y"] - 8, end["y"] + end["height"] + 2
        await visitor.page.screenshot(path=path, clip={**start, "y": top, "height": bottom - top})
