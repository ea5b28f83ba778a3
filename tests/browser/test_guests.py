"""Mixed parties at a phone's width, with a restart and a lost connection in each phase."""

import re
from contextlib import AsyncExitStack
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from engine.giftdice.actions import ShowAll, ShowNext
from engine.table import Request, actions, settle
from tests.browser.big_screen import open_screen
from tests.browser.guest import SHOTS, guest_with_a_phone
from tests.office import text
from tests.party import wrap
from tests.web.conftest import lasting_links, settled
from tests.web.crowd import Crowd, is_swapping, names, photo
from tests.web.mixed import channel_text, player_named
from tests.web.phone import join_link
from tests.web.test_getting_in import invitation_for
from tests.web.test_the_weeks import pairs


@pytest.fixture
async def new_guest(browser, office):
    office.web = lasting_links()
    await office.restart()
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(
            guest_with_a_phone(browser, partial(settled, office), **options)
        )


async def open_party(office, guest, command, members=("Ann", "Bo"), **options):
    crowd = await Crowd(office).open(command, members, **options)
    crowd.join_link = await join_link(office, crowd.host)
    await guest.join(crowd.join_link, "Gran")
    crowd.gran = await player_named(office, "Gran")
    return crowd


async def mishaps(office, guest):
    count = await guest.page.evaluate("sockets.length")
    await office.restart()
    await guest.page.wait_for_function("(count) => sockets.length > count", arg=count)
    await guest.is_connected()
    await guest.loses_the_connection()


async def others_move(crowd):
    """Until the game waits for Gran, or for nobody. Returns the table."""
    async with crowd.office.service.parties.open(crowd.id) as session:
        rules = session.rules
        while (table := session.record.table).waits and not table.wait_for(crowd.gran):
            player = min(table.waits, key=lambda wait: wait.number).player
            move = rules.autopilot(rules.view(table.game, player, False), crowd.office.dice)
            await session.act(Request(player, move))
    await settled(crowd.office)
    return table


async def take_turn(guest, table, gran, *, by_keyboard=False):
    """Whatever it asks: a piece if there is one to tap, else the first button."""
    page = guest.page
    await expect(
        page.locator(f".call.mine[data-turn='{table.wait_for(gran).number}']")
    ).to_be_visible()
    pieces = page.locator("button.tile, button.space")
    target = (pieces if await pieces.count() else page.locator(".actions button")).first
    await (guest.do(partial(target.press, "Enter")) if by_keyboard else guest.tap(target))


async def test_a_secret_santa_from_joining_to_the_souvenir(office, new_guest):
    gran, opa = await new_guest(timezone_id="America/New_York"), await new_guest()
    details = {"title": "Family Christmas", "budget": "20 €", "date": "2026-02-18 17:00 Berlin"}
    crowd = await open_party(office, gran, "secretsanta new", ["Ann"], **details)
    await gran.sees(re.compile("18 February.* 11:00"))
    await gran.look("santa-home")
    await opa.page.goto(await invitation_for(office, crowd.host, "Opa"))
    await opa.look("invitation")
    await opa.tap("That's me")
    await gran.sees("Opa")

    await gran.tap("Wishlist and address")
    await gran.fill(Wishlist="Wool, any colour", Address="1 Elm Row")
    await gran.look("form")
    await mishaps(office, gran)
    await gran.page.reload()
    await gran.tap("Wishlist and address")
    await gran.tap("Save")
    await gran.sees("Your wishlist is saved")
    await gran.close()
    await opa.tap("Wishlist and address")
    await opa.fill(Address="2 Oak Lane")
    await opa.tap("Save")
    await opa.close()
    await opa.button("I have kept it").click()
    await gran.button("I have kept it").click()

    await office.click(crowd.host, "Draw names")
    drawn, guests = await pairs(office), {"Gran": gran, "Opa": opa}
    giver, receiver = next(pair for pair in drawn.items() if "Ann" not in pair)
    santa, person = guests[giver], guests[receiver]
    await santa.sees("Read whom you drew")
    await expect(santa.page.locator("#next")).not_to_contain_text(receiver)
    await santa.look("santa-drawn")
    await mishaps(office, santa)
    await santa.tap("My secret")
    await santa.sees(f"You give a Secret Santa gift to {receiver}")
    await santa.look("my-secret")
    await santa.tap("Sent")
    await santa.close()

    await mishaps(office, person)
    await person.tap("Received")
    await person.tap("Say thanks")
    await person.page.locator("textarea").fill("Just what I wanted")
    upload = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo(30)}
    await person.page.locator("input[type=file]").set_input_files(upload)
    await person.page.locator("select").select_option("1")
    await person.look("thanks")
    await person.tap("Save")
    await santa.sees("Just what I wanted", "#news")
    await santa.page.wait_for_function(
        "() => document.querySelector('#news img')?.naturalWidth === 640"
    )
    await santa.look("news")
    await person.tap("More")
    await person.tap("Souvenir")
    await person.page.wait_for_function("() => document.querySelector('dialog img')?.naturalWidth")
    await person.look("souvenir")


async def test_pictures_and_receipts_go_up_and_the_export_comes_down(office, new_guest):
    gran = await new_guest()
    crowd = await open_party(office, gran, "secretsanta new", budget="20 €")
    await office.host(crowd.host, "The company pays")
    await office.host(crowd.host, "Plain theme")
    await gran.tap("Wishlist and address")
    pictures = [
        {"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": photo(n)} for n in (1, 2, 3)
    ]
    await gran.page.locator("input[type=file]").set_input_files(pictures)
    await gran.tap("Save")
    await gran.sees(re.compile("[Pp]ictures.*3|3 pictures"))
    await gran.look("plain-secret")
    await gran.tap("Expenses")
    await gran.tap("Add an expense")
    await gran.fill(Amount="12,50 €")
    receipt = {"name": "till.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4 a till roll"}
    await gran.page.locator("input[type=file]").set_input_files(receipt)
    await gran.look("expense")
    await gran.tap("Save")
    await gran.sees("with a receipt")
    await gran.close()

    async with office.service.parties.open(crowd.id) as session:
        await session.act_as_bot(actions.Appoint((crowd.gran,)))
    await gran.tap("Accept")
    await gran.page.reload()
    for label in ("Host", "Guests", "Export"):
        await gran.tap(label)
    await gran.look("export")
    async with gran.page.expect_download() as download:
        await gran.page.get_by_role("link", name="Download the spreadsheet").click()
    book = load_workbook(BytesIO(Path(await (await download.value).path()).read_bytes()))
    assert ("EUR", 12.5) in book["Totals"].values


async def test_gift_dice_from_wrapping_to_the_souvenir(office, new_guest):
    gran = await new_guest(reduced_motion="no-preference")
    crowd = await open_party(
        office, gran, "giftdice new", ["Ann", "Bo", "Cy"], title="Office party"
    )
    for person in crowd.people:
        await wrap(office, person, "a desk gong", hint="do not shake")
    await gran.tap("Wrap gift")
    await gran.page.locator("dialog input").first.fill("a tea cosy")
    await gran.tap("Save")
    await gran.close()
    await office.host(crowd.host, "Call the roll")
    await gran.sees("Who is here?")
    await gran.look("roll-call")
    await gran.tap("I'm here")
    for person in crowd.people:
        await office.click(person, "I'm here")
    await office.click(crowd.host, "Start")

    table = await others_move(crowd)
    await gran.sees("Your turn!")
    await gran.look("dice-roll")
    assert await gran.page.evaluate("buzzes.length && tones")
    await mishaps(office, gran)
    office.dice.script.append(6)
    await gran.tap("Roll")
    await expect(gran.page.locator(".tile").first).to_be_visible()
    await gran.look("dice-pick")
    await gran.tap(gran.page.locator(".tile").first)
    assert "Gran" in text(office.table())
    await gran.look("dice-waiting")
    while not is_swapping(table := await others_move(crowd)):
        await take_turn(gran, table, crowd.gran)

    await mishaps(office, gran)
    await gran.page.get_by_label("Sound on").click()
    tones = await gran.page.evaluate("tones")
    for face in (4, 5, 3):
        table = await others_move(crowd)
        office.dice.script.append(face)
        while table.wait_for(crowd.gran):
            await take_turn(gran, table, crowd.gran)
            if (table := (await office.record()).table).wait_for(crowd.gran):
                await gran.look(f"dice-face-{face}")
    assert await gran.page.evaluate("tones") == tones

    await office.wait(200)  # the autopilot plays for everyone
    await crowd.do(actions.PausePlay())
    await gran.sees("Paused")
    await crowd.do(actions.ResumePlay())
    await office.wait(200)
    await gran.sees("The autopilot is playing for you")
    await gran.look("dice-away")
    await gran.tap("I'm back")
    assert crowd.gran not in (await office.record()).table.away

    await office.wait(900)
    await gran.page.locator(".poster").wait_for(state="detached")
    await gran.sees("Tap to unwrap")
    await expect(gran.page.locator("body")).not_to_contain_text("a desk gong")
    await gran.look("dice-wrapped")
    await mishaps(office, gran)
    await gran.button(re.compile("Tap to unwrap")).click()
    await gran.sees("a desk gong", ".own-gift")
    await gran.look("dice-unwrapped")
    await gran.tap("Souvenir")
    await gran.page.wait_for_function("() => document.querySelector('dialog img')?.naturalWidth")


async def test_small_tables_the_bell_and_the_show_by_keyboard(browser, office, new_guest):
    gran = await new_guest()
    crowd = await open_party(office, gran, "giftdice new", names(17), mode="draw")
    await crowd.wrap()
    async with open_screen(browser, await crowd.link()) as screen:
        for name, step in (("lobby", "Draw names"), ("play", "Start at small tables")):
            await office.click(crowd.host, step)
            await screen.page.wait_for_function(
                "() => document.querySelector('#join img')?.naturalWidth"
            )
            await screen.shows(".lobby" if name == "lobby" else ".tables")
            if SHOTS:
                await screen.page.screenshot(path=f"{SHOTS}/screen-{name}.png")
        for _ in range(6):
            await take_turn(gran, await others_move(crowd), crowd.gran, by_keyboard=True)
        assert await gran.page.locator(".seats li").count() == 6
        await gran.look("small-table")
        async with office.service.parties.open(crowd.id) as session:
            session.now = session.record.table.game.phase.bell + 1
            session.take(settle(session.rules, session.record.table, session.now, office.dice))
        await gran.sees("Time is up", ".poster")
        await gran.look("bell")
        await expect(screen.page.locator("#join")).to_be_hidden()
    while (table := await others_move(crowd)).waits:
        await take_turn(gran, table, crowd.gran, by_keyboard=True)
    await gran.button(re.compile("Tap to unwrap")).press("Enter")
    await mishaps(office, gran)
    await crowd.do(ShowNext())
    await expect(gran.page.locator(".shown .opened")).to_be_visible()
    await gran.page.locator(".poster").wait_for(state="detached")
    await gran.look("show")
    await crowd.do(ShowAll())
    await expect(gran.page.locator(".gallery .opened").nth(17)).to_be_attached()
    await gran.look("dice-over")


@pytest.mark.parametrize(("command", "others"), [("wishwell new", 2), ("wishwell tournament", 7)])
async def test_a_race_to_its_end_by_keyboard_and_told_in_words(office, new_guest, command, others):
    gran = await new_guest()
    crowd = await open_party(office, gran, command, names(others))
    await gran.look("race-lobby")
    await mishaps(office, gran)
    await office.click(crowd.host, "Start")
    await gran.sees("Tap a card")
    await gran.look("race-first-wish")
    await gran.tap("Space 17")
    await expect(gran.page.locator(".wish")).to_have_count(1)
    turns = 0
    while (table := await others_move(crowd)).waits:
        await take_turn(gran, table, crowd.gran, by_keyboard=True)
        if (turns := turns + 1) == 5:
            await expect(gran.page.locator("#said")).to_contain_text("Gran")
            await others_move(crowd)
            await gran.look("race")
            await mishaps(office, gran)
    await expect(gran.page.locator(".winner")).to_be_visible()
    await gran.look("race-over")
    await mishaps(office, gran)
    await gran.tap("Play again")
    await gran.sees("Round 2")


async def test_a_family_on_one_tablet(office, new_guest):
    tablet = await new_guest()
    crowd = await open_party(office, tablet, "secretsanta new")
    await tablet.join(crowd.join_link, "Kit")
    await tablet.page.goto(crowd.join_link)
    await tablet.sees("Continue as Kit")
    await tablet.page.get_by_label("Your name").fill("gran")
    await tablet.tap("Join")
    await tablet.sees("has that name already")
    await tablet.look("name-taken")
    await tablet.page.get_by_text("Continue as Gran").click()
    await tablet.button("More").click()
    await tablet.look("more")
    await tablet.tap("Bring someone")
    await tablet.fill(Their_name="Mia")
    await tablet.tap("Save")
    await tablet.close()
    await tablet.button("Mia").click()
    await tablet.sees("You are acting for Mia")
    await tablet.look("in-care")
    await tablet.tap("Wishlist and address")
    await tablet.sees("Mia: Wishlist")


async def test_a_lost_answer_loses_no_link_and_a_guest_can_erase_themselves(office, new_guest):
    gran = await new_guest()
    await open_party(office, gran, "secretsanta new")
    old = gran.page.url

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await gran.button("More").click()
    await gran.button("My link").click()
    await gran.page.evaluate("delete Navigator.prototype.clipboard")  # as over plain http
    await gran.button("Copy").click()
    await gran.sees("Copied")
    await gran.look("my-link")
    await gran.button("Replace my link").click()
    await gran.page.route("**/replace", lose_the_answer, times=1)
    await gran.button("Replace my link").click()
    await gran.page.wait_for_url(lambda url: url != old)
    await gran.sees("Gran's page")

    await gran.button("More").click()
    await gran.tap("Erase my data")
    await gran.tap("Erase my data")
    await gran.sees("nothing about you", "#dead")
    assert "Gran" not in await gran.page.content() + channel_text(office)
    await gran.page.reload()
    await gran.look("dead")


async def test_a_co_host_finds_the_join_link_and_picks_people(office, new_guest):
    gran = await new_guest()
    crowd = await open_party(office, gran, "giftdice new", mode="draw")
    await crowd.do(actions.Appoint((crowd.gran,)))
    await gran.tap("Accept")
    await gran.look("host")
    await gran.tap("Guests")
    await gran.look("guests")
    await gran.tap("Join link")
    await expect(gran.page.locator("dialog").get_by_label("Join link")).to_have_value(
        crowd.join_link
    )
    await gran.look("join-link")
    await gran.tap("Back")
    await gran.tap("Exclusions")
    await gran.page.get_by_text("One-way: choose").click()
    await gran.page.get_by_role("radio", name="Bo").check()
    await gran.look("picking")
    await gran.tap("Save")
    await gran.sees("Whom must Bo not draw?")


async def test_the_first_pages_are_small(office, new_guest):
    gran, loaded = await new_guest(), []
    gran.page.on("requestfinished", lambda request: loaded.append(request))
    await open_party(office, gran, "giftdice new", names(38))
    await gran.page.wait_for_load_state("networkidle")
    sizes = [await request.sizes() for request in loaded]
    total = sum(one["responseBodySize"] + one["responseHeadersSize"] for one in sizes)
    print(f"The join page and the guest's own together: {total} bytes")
    assert 20_000 < total < 150_000
