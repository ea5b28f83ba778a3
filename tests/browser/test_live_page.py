"""The page moves by itself, and what a visitor is in the middle of survives that."""

from PIL import Image
from playwright.async_api import expect

from tests.browser.camera import screenshot
from tests.browser.playing import GIFTDICE, WISHWELL, table
from tests.browser.visitor import PHONE, visit


async def computers_take_their_first_wishes(scene, stage):
    await stage.catch_up(scene.env.now().timestamp() + 3)


async def test_a_form_and_a_select_survive_other_moves(browser, scene, stage):
    async with visit(browser, stage.preview.url) as visitor:
        race = table(visitor, WISHWELL)
        await visitor.host("Start", on=race)
        await visitor.press("Wrap gift")
        await visitor.field().fill("a singing teapot")
        await computers_take_their_first_wishes(scene, stage)
        await expect(race).to_contain_text("1 wish")
        await visitor.submit()
        await expect(visitor.messages.last).to_contain_text("a singing teapot")
        await expect(visitor.messages.last).to_be_in_viewport()

        cards = await visitor.open_select(race)
        async with stage.turn():
            await scene.people[1].slash(scene.channel, "giftdice rules")
            await scene.people[1].send(scene.channel, "Good luck!")
        await expect(visitor.messages.last).to_contain_text("Good luck!")
        await visitor.act(cards.first.click)
        await expect(race).not_to_contain_text("Still choosing")


async def test_a_click_on_an_outdated_page_counts(browser, scene, stage):
    async with visit(browser, stage.preview.url) as visitor:
        await visitor.host("Start", on=table(visitor, WISHWELL))
        # The page learns nothing new until its click has gone out.
        held = []
        await visitor.page.route("**/api/state", lambda route: held.append(route))
        await computers_take_their_first_wishes(scene, stage)
        async with visitor.page.expect_response("**/api/action") as answer:
            await visitor.button("Any card").click()
        assert (await (await answer.value).json())["settlement"] == "settled"


async def test_someone_else_can_join_and_sees_only_their_own_replies(browser, stage):
    async with visit(browser, stage.preview.url, PHONE) as visitor:
        await visitor.press("Host")
        await expect(visitor.messages.last).to_contain_text("Host's controls")
        await visitor.view_as("Amara")
        await expect(visitor.message("Host's controls")).to_have_count(0)
        await visitor.press("Join", table(visitor, GIFTDICE))
        await expect(table(visitor, GIFTDICE)).to_contain_text("Amara")


async def test_the_camera_pictures_an_office_at_phone_width(needs_chromium, office, tmp_path):
    (ann,) = office.hire("Ann")
    await office.slash(ann, "wishwell new")
    await screenshot(office, ann, tmp_path / "lobby.png", first=1)
    with Image.open(tmp_path / "lobby.png") as picture:
        assert picture.width == PHONE[0] < picture.height
