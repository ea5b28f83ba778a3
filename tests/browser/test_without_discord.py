"""Whole parties in Chromium, through Caddy with HTTPS, on the real command and no simulator."""

import asyncio
import os
import re
import shutil
import ssl
from contextlib import AsyncExitStack

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.guest import SHOTS, guest_with_a_phone
from tests.faults import hasty
from tests.partydice.alone import caddy, links_in, without_discord
from tests.service.test_guest_lists import workbook
from tests.web.viewing import free_port

NAMES = [f"{first} {last}" for first in ("Zoë", "Íñigo", "Uma", "Teo") for last in "ABCDEFGHIJ"][
    :37
]


async def _nothing():
    pass


@pytest.fixture
async def running(tmp_path):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Install Caddy.")
    url, command = f"https://127.0.0.1:{free_port()}", hasty.command({"bell": [6, 7]})
    bot = without_discord(tmp_path / "party.db", command=command, env={"PUBLIC_URL": url})
    with caddy(tmp_path, url, bot.env["WEB_PORT"]) as log:
        async with bot:
            await _until_it_answers(url, tmp_path / "caddy/pki/authorities/local/root.crt")
            yield bot
    assert not re.search("[0-9a-f]{32}/", log.read_text())
    assert "ERROR" not in bot.output and len({*links_in(bot.output)}) == 1


async def _until_it_answers(url, authority):
    async with asyncio.timeout(30), aiohttp.ClientSession() as session:
        while True:
            try:
                await session.get(f"{url}/ping", ssl=ssl.create_default_context(cafile=authority))
                return
            except (aiohttp.ClientError, OSError):
                await asyncio.sleep(0.1)


@pytest.fixture
async def new_phone(browser, running):
    async with AsyncExitStack() as stack:
        yield lambda: stack.enter_async_context(
            guest_with_a_phone(browser, _nothing, ignore_https_errors=True)
        )


async def kill_and_restart(bot, *guests):
    await bot.kill()
    for guest in guests:
        await guest.sees("No connection")
    await bot.start()
    for guest in guests:
        await guest.is_connected()


async def test_a_secret_santa_of_38_from_an_uploaded_list_to_the_reveal(running, new_phone):
    host, guest = await new_phone(), await new_phone()
    await host.page.goto(links_in(running.output)[0])
    await host.page.get_by_label("Secret Santa", exact=True).check()
    await host.page.get_by_label("Reveal Santas").check()
    await host.fill(Your_name="Hana")
    await host.look("start-page")
    await host.tap("Open the party")
    await expect(host.page.get_by_role("textbox", name="Join link")).not_to_be_editable()
    await host.look("host-page")

    await host.tap("Add guests")
    rows = ([*name.split(), "", f"Team {name[0]}"] for name in NAMES)
    listed = workbook(
        Staff=[["Winter party"], [], ["First name", "Last name", "Mail", "Team"], *rows]
    )
    await host.page.get_by_label("upload").set_input_files(
        {"name": "staff.xlsx", "mimeType": "a/b", "buffer": listed}
    )
    await host.look("add-guests")
    await host.tap("Preview")
    await host.sees("New guests: 37")
    await host.look("preview")
    await host.tap("Add them")
    await host.look("invitations")
    invitations = [await host.page.get_by_label(name, exact=True).input_value() for name in NAMES]
    await host.close()
    await host.tap("Draw names")
    await host.tap("Draw now")
    await kill_and_restart(running, host)

    drawn = {}
    for name, invitation in zip(NAMES, invitations, strict=True):
        await guest.page.goto(invitation)
        await guest.tap("That's me")
        await guest.tap("My secret")
        told = await guest.page.locator("dialog").inner_text()
        drawn[name] = re.search(r"Secret Santa gift to (.+)\.", told)[1]
    assert len({*drawn.values()}) == 37 and all(a[0] != b[0] for a, b in drawn.items())

    for label in ("Host", "Party", "Reveal the Santas", "Reveal them"):
        await host.tap(label)
    await guest.close()
    await guest.page.wait_for_function(
        "() => document.querySelector('#news').innerText.length > 999"
    )
    lines = (await guest.page.locator("#news").inner_text()).splitlines()
    assert all(any(a in line and b in line for line in lines) for a, b in drawn.items())
    await guest.look("revealed")


async def test_an_evening_of_gift_dice_on_a_tv_and_eight_phones(browser, running, new_phone):
    host, *others = phones = [await new_phone() for _ in range(8)]
    await host.page.goto(links_in(running.output)[0])
    await host.page.get_by_text("Gift Dice", exact=True).click()
    await host.page.get_by_label("change hands").select_option("in_person")
    await host.fill(Your_name="Hana")
    await host.tap("Open the party")
    await host.tap("Big screen")
    screen = await host.page.locator("dialog a").get_attribute("href")
    await host.close()
    async with await browser.new_context(ignore_https_errors=True, reduced_motion="reduce") as room:
        tv = await room.new_page()
        await tv.goto(screen)
        await tv.wait_for_function("() => document.querySelector('#join img')?.naturalWidth")
        link = await host.page.get_by_role("textbox", name="Join link").input_value()
        for phone, name in zip(others, NAMES, strict=False):
            await phone.join(link, name)
        await expect(tv.get_by_text("8 guests")).to_be_visible()
        assert "Discord" not in await tv.locator("body").inner_text()
        if SHOTS:
            await tv.screenshot(path=f"{SHOTS}/tv-lobby.png")
        await host.tap("Start")

        moves, play_again = 0, host.button("Play again")
        async with asyncio.timeout(420):
            while not await play_again.is_visible():
                for phone in phones:
                    moves += await _move_if_up(phone)
                    if moves == 5:
                        moves += 1
                        await kill_and_restart(running, *phones)
        assert moves > 16
        await expect(tv.get_by_text("Thank you for playing").first).to_be_visible()
        await expect(tv.get_by_text("Reconnecting")).to_be_hidden()
    given_to = []
    for phone in phones:
        await phone.tap("My secret")
        told = await phone.page.locator("dialog").inner_text()
        given_to.append(re.search(r"Hand the gift you brought to (.+)\.", told)[1])
    assert sorted(given_to) == sorted(["Hana", *NAMES[:7]])


async def _move_if_up(phone):
    """The bell may ring in between, so it presses in the page itself."""
    return await phone.page.evaluate("""() => {
      if (!document.querySelector(".call.mine") || document.body.matches(".waiting")) return 0;
      const find = (selector) => document.querySelector(selector);
      const button = find("button.tile") ?? find(".actions button");
      button?.click();
      return button ? 1 : 0;
    }""")
