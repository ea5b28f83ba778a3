"""All that the demo offers, to its end, with the clock hurried along."""

from functools import partial

from playwright.async_api import expect

from tests.browser.playing import GIFTDICE, SECRET_SANTA, WISHWELL, play_to_the_end, table
from tests.browser.visitor import DESKTOP, PHONE, visit


async def let_others_play(scene, stage, visitor):
    await stage.catch_up(scene.env.now().timestamp() + 11)
    await visitor.look_again()


async def test_a_whole_race_on_a_phone(browser, scene, stage):
    async with visit(browser, stage.preview.url, PHONE) as visitor:
        await visitor.host("Start", on=table(visitor, WISHWELL))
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
        await visitor.host("Start", on=table(visitor, GIFTDICE))

        wait = partial(let_others_play, scene, stage, visitor)
        await play_to_the_end(visitor, GIFTDICE, wait)
        await expect(visitor.message("The bell has rung")).to_be_attached()
        await expect(visitor.message("a singing teapot")).to_be_attached()
        await expect(visitor.messages.last).to_contain_text("exactly one gift")


async def test_one_visitor_sees_a_secret_santa_through_on_a_phone(browser, stage):
    async with visit(browser, stage.preview.url, PHONE) as visitor:
        answer = visitor.messages.last
        await visitor.host("Draw names", on=table(visitor, SECRET_SANTA))
        await visitor.press("My secret", visitor.message("Yours is on its way"))
        await expect(answer).to_contain_text("You give a Secret Santa gift to")
        await expect(answer).to_contain_text("desk, second floor")
        await visitor.press("Sent", answer)
        await expect(answer).to_contain_text("You have marked it as sent")
        await visitor.press("Received", answer)
        await visitor.press("Yes, it is here", answer)
        await expect(answer).to_contain_text("You have received your Secret Santa's gift")
        await expect(answer).to_contain_text("Say thanks")
