"""`demo --office`, with the clock hurried along."""

from random import Random

from playwright.async_api import expect

from partydice.demo.colleagues import answer
from partydice.demo.scene import set_scene
from tests.browser.visitor import PHONE, visit


async def test_the_page_follows_the_visitor_to_their_table_and_back_for_the_show(browser, tmp_path):
    async with (
        set_scene(tmp_path / "demo.db", Random(1), office=True) as scene,
        scene.staged() as stage,
        visit(browser, stage.preview.url, PHONE) as visitor,
    ):

        async def wait(*steps):
            for seconds in steps:
                await scene.tick(stage, scene.env.now().timestamp() + seconds)

        place = visitor.page.locator("#channel-name")
        await visitor.press("Host")
        await visitor.press("Call the roll")
        await wait(0, 9)
        await expect(visitor.message("36 of 38")).to_be_attached()
        await visitor.press("Count again")
        await expect(visitor.message("Count again")).to_contain_text("36 of 38")
        await visitor.press("Start at small tables")
        await wait(0, 11, 5, 5)
        await expect(place).to_contain_text("Table")
        await expect(visitor.messages.last).to_contain_text("Swapping")

        async with stage.turn():
            (host,) = scene.people
            sure = answer(await host.slash(scene.channel, "giftdice end"))
            await host.click(sure, label="End with the show")
        await wait(0, 5, 11)
        await expect(place).to_have_text("party")
        await expect(visitor.message("Gift 1 of 38")).to_be_attached()
    assert scene.env.errors == []
