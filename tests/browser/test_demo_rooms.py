"""The demo's page follows whoever it is viewing as."""

from playwright.async_api import expect

from partydice.demo.colleagues import answer, follow, newest
from tests.browser.visitor import visit
from ui.core.catalogue import Catalogues


async def test_the_page_follows_a_player_to_their_heat_and_back(browser, scene, stage):
    async def wait(*steps):
        for seconds in steps:
            await scene.tick(stage, scene.env.now().timestamp() + seconds)

    host = scene.people[0]
    async with stage.turn():
        await host.slash(scene.channel, "wishwell tournament")
        invitation = newest(scene.channel)
        keys = ("button-host", "button-game", "button-computers")
        await host.select(
            answer(await follow(host, invitation, Catalogues().choose(), *keys)), ["7"]
        )
    async with visit(browser, stage.preview.url) as visitor:
        place = visitor.page.locator("#channel-name")
        await visitor.host("Start")
        await wait(0, 5)
        await expect(place).to_contain_text("Heat")
        await visitor.pick()  # the first wish

        await visitor.view_as("Amara")
        await wait(0, 5)
        await expect(place).to_have_text("party")
        await visitor.view_as("Robin")
        await wait(0, 5)
        await expect(place).to_contain_text("Heat")

        await visitor.host("Party", "End", "End the game")
        await wait(0, 5)
        await expect(place).to_have_text("party")


async def test_a_wide_window_has_a_guests_phone_beside_the_chat(browser, scene):
    async with (
        scene.staged(with_screen=True) as stage,
        visit(browser, stage.preview.url, (1440, 900)) as visitor,
    ):
        phone = visitor.page.frame_locator(".phone iframe")
        await phone.get_by_label("Your name").fill("Gran")
        await phone.get_by_role("button", name="Join").click()
        await expect(phone.get_by_text("Gran's page").first).to_be_visible()
        await scene.tick(stage, scene.env.now().timestamp() + 5)
        await visitor.look_again()
        await expect(
            visitor.page.frame_locator(".big-screen iframe").get_by_text("Gran")
        ).to_be_visible()
        await expect(visitor.messages.get_by_text("Gran").first).to_be_attached()
