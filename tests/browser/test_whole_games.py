"""Both of the demo's games, from Start to Play again, with the clock hurried along."""

from functools import partial

from playwright.async_api import expect

from tests.browser.playing import GIFTDICE, WISHWELL, play_to_the_end, table
from tests.browser.visitor import DESKTOP, PHONE, visit


async def let_others_play(scene, stage, visitor):
    await stage.catch_up(scene.env.now().timestamp() + 11)
    await visitor.look_again()


async def test_a_whole_race_on_a_phone(browser, scene, stage):
    async with visit(browser, stage.preview.url, PHONE) as visitor:
        await visitor.press("Start", table(visitor, WISHWELL))
        await expect(visitor.messages.last).to_contain_text("first wish")

        wait = partial(let_others_play, scene, stage, visitor)
        assert await play_to_the_end(visitor, WISHWELL, wait) > 1
        await expect(visitor.messages.last).to_contain_text("wins!")
        await expect(visitor.button("Play again")).to_be_in_viewport()


async def test_a_whole_party_on_a_desktop(browser, scene, stage):
    async with visit(browser, stage.preview.url, DESKTOP) as visitor:
        await visitor.press("Wrap gift")
        await visitor.field().fill("a singing teapot")
        await visitor.submit()
        await visitor.press("Start", table(visitor, GIFTDICE))

        wait = partial(let_others_play, scene, stage, visitor)
        await play_to_the_end(visitor, GIFTDICE, wait)
        await expect(visitor.message("The bell has rung")).to_be_attached()
        await expect(visitor.message("a singing teapot")).to_be_attached()
        await expect(visitor.messages.last).to_contain_text("exactly one gift")
