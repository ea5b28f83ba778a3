"""Whole games on the big screen."""

from playwright.async_api import expect

from engine.giftdice.actions import EndWithTheShow, ShowAll, ShowNext
from engine.table import Pace, actions
from tests.browser.big_screen import FULL_HD, open_screen
from tests.browser.visitor import visit
from tests.office import labels, text
from tests.ui.exchange.steps import fill, secret
from tests.web.crowd import Crowd, has_stolen, has_turned_a_number, is_swapping, names
from tests.web.viewing import ask_for_link, free_port, link_in
from ui.core.text import inline
from web.settings import WebSettings

HOSTILE = "<img src=x onerror=alert(1)>**"


async def with_a_fixed_port(office):
    office.web = WebSettings(port=free_port())
    await office.restart()


async def restart_under(screen, office):
    await office.bot.ui.website.stop()
    await screen.shows("#connection", "Reconnecting")
    await office.restart()
    await screen.passes(5)
    await expect(screen.page.locator("#connection")).to_be_hidden()


async def true_holders(office):
    record = await office.record()
    phase = record.table.game.phase
    rings = [table.ring for table in phase.tables] if record.table.rooms else [phase.ring]
    return {
        str(gift + 1): inline(record.people[seat.player].name)
        for ring in rings
        for seat in ring.seats
        for gift in seat.gifts
    }


async def until_the_bell(office, crowd):
    table = await crowd.table()
    await office.wait(table.game.phase.bell - table.clock(office.env.now().timestamp()) + 0.1)


async def test_a_small_party_with_a_restart_in_the_middle(browser, office):
    await with_a_fixed_port(office)
    guests = ["Ann", HOSTILE, "Cy", "Di"]
    crowd = await Crowd(office).open("giftdice new", guests, title=HOSTILE, shortest=1, longest=2)
    await crowd.wrap()
    await crowd.do(actions.SetPace(Pace(600)))
    async with open_screen(browser, await ask_for_link(office, crowd.host), still=False) as screen:
        page = screen.page
        await expect(page.locator(".guest")).to_have_text(guests)
        await expect(page.locator(".title")).to_have_text(HOSTILE)
        await crowd.start()
        await crowd.move(500, until=is_swapping)
        await screen.shows(".subtitle", "Swapping")
        await screen.shows(".hint", "“")
        assert await screen.tones() == 0

        await page.get_by_role("button", name="Switch the sound on").click()
        await restart_under(screen, office)
        # Far faster than they can be acted out.
        for _ in range(12):
            await crowd.move()
        await crowd.move(500, until=has_stolen)
        await crowd.do(actions.PausePlay())
        await screen.shows("#paused", "Paused")
        assert await page.evaluate("animations") > 0
        assert await screen.holders() == await true_holders(office)
        await screen.passes(1)
        (up,) = await office.up(crowd.people)
        await expect(page.locator(".seat.up .name")).to_have_text(guests[crowd.people.index(up)])
        await expect(page.locator(".seat.next .tag")).to_have_text("next")
        await crowd.do(actions.ResumePlay())
        await expect(page.locator("#paused")).to_be_hidden()

        before = await screen.tones()
        await screen.stop_the_clock()
        await until_the_bell(office, crowd)
        await screen.shows(".poster", "Time is up!")
        assert await screen.tones() > before + 20
        await screen.passes(4)
        await screen.shows(".gift", "a teapot shaped like a walrus")
        await expect(page.locator(".poster")).to_have_count(0)
        await expect(page.locator("img")).to_have_count(2)
        await expect(page.locator("img").first).to_have_js_property("naturalWidth", 640)
        await crowd.move(10)
        await screen.shows(".subtitle", "That's a wrap")
        if not await page.locator(".award").count():  # there was nothing to even out
            await screen.passes(14)
        await screen.shows(".award", "Most stolen")


async def test_an_office_at_small_tables_from_the_roll_call_to_the_awards(browser, office):
    crowd = await Crowd(office).open("giftdice new", names(40), shortest=1, longest=2)
    await crowd.wrap()
    await crowd.do(actions.SetPace(Pace(600)))
    async with open_screen(browser, await crowd.link()) as screen:
        page = screen.page
        await crowd.do(actions.CallTheRoll())
        await crowd.do(actions.AnswerTheRoll(), *range(2, 41))
        await screen.shows(".count", "40 of 40 are here")
        assert await screen.misfits() == []

        await crowd.start("Start at small tables")
        await crowd.move(5000, until=is_swapping)
        await screen.shows(".subtitle", "Swapping")
        await expect(page.locator(".panel")).to_have_count(5)
        assert await screen.holders() == await true_holders(office)
        assert await screen.misfits() == []
        assert await page.evaluate("animations") == 0

        await screen.stop_the_clock()
        await until_the_bell(office, crowd)
        await screen.shows(".poster", "Time is up!")
        await screen.passes(4)
        await crowd.move(100)
        await screen.shows(".soon")
        await office.wait(1)
        for number in (1, 2):
            await office.click(crowd.host, "Next")
            await screen.shows(".subtitle", f"Gift {number} of 40")
            told = next(m for m in reversed(office.messages()) if f"Gift {number} of" in text(m))
            assert await page.locator(".inside").inner_text() in text(told)
            assert await page.locator("img").count() == len(told.attachments)
            assert await screen.misfits() == []
        await crowd.do(ShowAll())
        await screen.shows(".gift")
        assert await screen.misfits() == []
        await screen.passes(15)
        await screen.shows(".award")


async def test_one_ring_holds_40_whole_names_and_100_players(browser, office):
    for count in (40, 100):
        office.channel = office.guild.create_text_channel(f"party-{count}")
        crowd = await Crowd(office).open("giftdice new", names(count))
        await crowd.do(actions.Start())
        await crowd.move(5000, until=is_swapping)
        async with open_screen(browser, await crowd.link(), FULL_HD) as screen:
            assert await screen.holders() == await true_holders(office)
            assert await screen.misfits(".fit" if count == 40 else ".fit:not(.cut)") == []
            assert await screen.page.evaluate(
                "document.documentElement.scrollHeight <= innerHeight"
            )


async def test_a_tournament_with_a_restart_and_then_a_replaced_link(browser, office):
    await with_a_fixed_port(office)
    crowd = await Crowd(office).open("wishwell tournament", names(38))
    shown = await office.host(crowd.host, "Big screen")
    async with open_screen(browser, link_in(shown), still=False) as screen:
        page = screen.page
        await crowd.start()
        await expect(page.locator(".lane")).to_have_count(38)
        await crowd.move(800)
        await screen.shows(".decided")
        assert await screen.misfits(".lane .fit") == []
        await restart_under(screen, office)
        await crowd.move(9000, until=lambda table: table.game.final.tokens)
        await crowd.move(20)
        await crowd.move(50, until=has_turned_a_number)
        race = (await crowd.table()).game.final
        turned = page.locator(".card.lit .front")
        await expect(turned).to_have_text(f"{race.last_roll.reached}{race.last_roll.card}")
        await screen.passes(3)
        await expect(page.locator(".card.turned")).to_have_count(1)
        spaces = await page.locator(".token").evaluate_all("all => all.map(t => t.dataset.space)")
        assert spaces == [str(token.space) for token in race.tokens]

        await crowd.move(1000)
        record = await office.record()
        champion = record.people[record.table.game.final.phase.winner].name
        await screen.shows(".victory", champion)
        question = await office.click(crowd.host, "Replace the link", shown)
        await office.click(crowd.host, "Replace the link", question)
        await screen.shows("#connection", "does not work")
        await expect(page.locator(".scene")).to_have_count(0)


async def test_the_timer_looks_the_same_until_it_rings(browser, office):
    crowd = await Crowd(office).open("giftdice timer", ["Ann"], shortest=1, longest=2)
    async with open_screen(browser, await crowd.link(), still=False) as screen:
        await screen.page.get_by_role("button", name="Switch the sound on").click()
        await screen.shows(".timer", "It runs for 1 to 2 minutes")
        first, tones = await screen.page.inner_html("#scene"), await screen.tones()
        await office.wait(59)
        await screen.passes(30)
        assert (await screen.page.inner_html("#scene"), await screen.tones()) == (first, tones)
        await office.wait(62)
        await screen.shows(".rung", "The bell has rung")
        assert await screen.tones() > tones + 20


async def test_the_demo_shows_the_game_that_is_played_beside_the_chat(browser, scene):
    async with (
        scene.staged(with_screen=True) as stage,
        visit(browser, stage.preview.url) as visitor,
    ):
        side = visitor.page.frame_locator(".big-screen iframe")
        await expect(side.locator(".title")).to_have_text("Gift Dice")
        await visitor.host("Start", on=visitor.message("invites you to a race"))
        await expect(side.locator(".runner")).to_have_count(3)


async def test_texts_are_fitted_again_when_their_room_changes(browser, office):
    title = "The end-of-year party of Finance and Legal 2026"
    crowd = await Crowd(office).open("giftdice new", names(9), title=title, shortest=1, longest=2)
    await crowd.start()
    await crowd.do(EndWithTheShow())
    await crowd.do(ShowNext())
    async with open_screen(browser, await crowd.link()) as screen:
        for _ in range(8):
            await crowd.do(ShowNext())
        await screen.shows(".subtitle", "And finally")
        size = await screen.page.locator(".title").get_attribute("style")
        assert await screen.misfits() == []
        await screen.page.reload()
        await screen.shows(".subtitle", "And finally")
        await expect(screen.page.locator(".title")).to_have_attribute("style", size)


async def test_a_hint_that_is_taken_back_does_not_return_with_the_next(browser, office):
    crowd = await Crowd(office).open("giftdice new", ["Ann", "Bo"])
    await crowd.start()
    (late,) = office.hire("Cy")  # only a latecomer can wrap during play
    await office.click(late, "Join")

    async def change_the_hint(hint, and_then):
        await fill(office, late, "Wrap gift", await secret(office, late), gift="a gong", hint=hint)
        await crowd.do(and_then)  # a private change shows only with the next public one

    await change_the_hint("loud", actions.SetPace(Pace(600)))
    async with open_screen(browser, await crowd.link()) as screen:
        await screen.shows(".hint", "loud")
        await change_the_hint("", actions.PausePlay())
        await expect(screen.page.locator(".hint")).to_be_hidden()
        await screen.passes(6)
        await change_the_hint("round", actions.ResumePlay())
        await screen.shows(".hint")
        assert "round" in await screen.page.locator(".hint").inner_text()


async def test_a_winner_who_is_forgotten_leaves_the_poster(browser, office):
    crowd = await Crowd(office).open("wishwell new", ["Ann", "Boris"])
    await crowd.start()
    async with open_screen(browser, await crowd.link()) as screen:
        await crowd.move(1000)
        record = await office.record()
        player = record.table.game.phase.winner
        name, winner = record.people[player].name, crowd.people[player - 1]
        await screen.shows(".victory", name)
        sure = await office.slash(winner, "partydice forget")
        await office.click(winner, labels(sure)[-1], sure)
        await expect(screen.page.locator(".runner", has_text=name)).to_have_count(0)
        await expect(screen.page.locator(".victory")).not_to_contain_text(name)
