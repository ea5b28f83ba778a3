"""Makes the README's screenshots from seeded games: `python -m docs.screenshots`."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from PIL import Image
from playwright.async_api import Browser

from partydice.demo.internals import dismiss_private_replies, name_the_bot, skip_time
from tests.browser.big_screen import FULL_HD, open_screen
from tests.browser.camera import screenshot
from tests.browser.chromium import chromium
from tests.browser.guest import SCREEN, guest_with_a_phone
from tests.browser.test_guests import others_move, take_turn
from tests.office import LoadedDice, Office, controls, labels, new_bot
from tests.web.conftest import settled
from tests.web.crowd import Crowd, has_stolen, has_turned_a_number, is_swapping, names
from tests.web.mixed import player_named
from tests.web.phone import join_link
from tests.web.standalone import standalone

IMAGES = Path(__file__).parent / "images"
GIFTS = {
    "Robin": "a teapot shaped like a walrus",
    "Amara": "glow-in-the-dark slippers",
    "Jonas": "a framed photo of Jonas",
    "Mei": "an inflatable cheese board",
    "Sofía": "a cookbook for toast",
    "Tunde": "a desk gong",
}
_AROUND_THE_TABLE = [*GIFTS, "Priya", "Łukasz", "山田", "Noor"]
_FREEZE = """() => {
  document.getElementById("switches").remove();
  for (const animation of document.getAnimations()) {
    if (animation.effect.target.matches(".stamp")) {
      animation.pause();
      animation.currentTime = 1800;
    } else animation.finish();
  }
}"""
_WIDTH = 530
_TO_MID_DECEMBER = (351 * 24 + 17) * 3600


@asynccontextmanager
async def _office(seed: int) -> AsyncIterator[Office]:
    with TemporaryDirectory() as folder:
        path, dice = Path(folder) / "party.db", LoadedDice(seed)
        async with simcord.run(new_bot(path, dice), settle_timeout=60) as env:
            name_the_bot(env, "partydice")
            skip_time(env, _TO_MID_DECEMBER)
            office = Office(env, path, dice)
            await env.settle()
            yield office


async def _save(
    office: Office, viewer: Any, name: str, *, private: bool = False, **which: Any
) -> None:
    path = IMAGES / f"{name}.png"
    if not private:
        dismiss_private_replies(office.env, office.channel, viewer.id)
    await screenshot(office, viewer, path, width=_WIDTH, scale=1.5, **which)
    with Image.open(path) as picture:
        _save_small(picture.convert("RGB"), path)


async def _move(office: Office, people: list[Any]) -> None:
    """Whoever is up presses the table's first button: Roll, or Any."""
    table = office.table()
    first = next(control for control in controls(table) if hasattr(control, "label"))
    await office.click((await office.up(people))[0], first.label, table)


async def _move_until_a_roll(office: Office, people: list[Any], moves: int) -> None:
    for _ in range(moves):
        await _move(office, people)
    while "Roll" not in labels(office.table()):
        await _move(office, people)


async def wishing_well() -> None:
    async with _office(seed=3) as office:
        host, *others = people = office.hire(*list(GIFTS)[:4])
        await office.slash(host, "wishwell new")
        for person in others:
            await office.click(person, "Join")
        await office.click(host, "Start")
        await others[0].send(office.channel, "See you at the well.")
        await office.slash(host, "wishwell board")
        await _move_until_a_roll(office, people, 40)
        await _save(office, host, "wishwell", last=1)


async def gift_dice() -> None:
    async with _office(seed=3) as office:
        host, *_ = people = office.hire(*GIFTS)
        await office.slash(
            host,
            "giftdice new",
            mode="draw",
            title="The office party",
            kind="something gloriously useless",
            budget="15 €",
        )
        for person, gift in zip(people, GIFTS.values(), strict=True):
            await office.click(person, "Join")
            await person.submit_modal(await office.click(person, "Wrap gift"), {"gift": gift})
        await _save(office, host, "invitation", last=1)

        await office.click(host, "Host")
        await _save(office, host, "host", last=1, private=True)

        await office.click(host, "Draw names")
        await office.click(host, "Start")
        await people[1].send(office.channel, "Nobody touch my parcel.")
        await office.slash(host, "giftdice board")
        office.dice.script.extend([1, 4, 2, 3, 4])
        await _move_until_a_roll(office, people, 8)
        await _save(office, host, "giftdice", last=1)

        before = office.messages()[-1].id
        while not any("bell" in message.content for message in office.messages()):
            await office.wait(10)
            await _move(office, people)
        await office.wait(5)  # the gifts follow the bell
        since = [message for message in office.messages() if message.id > before]
        await _save(office, host, "opening", last=len(since), first=2)


async def _save_screen(crowd: Crowd, name: str, until: Callable[[Any], bool]) -> None:
    """Just after the next move of which `until` holds, while a thief's stamp still shows."""
    path = IMAGES / f"{name}.png"
    async with (
        chromium() as browser,
        open_screen(browser, await crowd.link(), FULL_HD, still=False) as screen,
    ):
        await crowd.move()
        await crowd.move(100, until)
        await screen.page.wait_for_timeout(1000)
        await screen.page.evaluate(_FREEZE)
        await screen.page.emulate_media(reduced_motion="reduce")
        await screen.passes(3)
        await screen.page.wait_for_timeout(1000)
        await screen.page.screenshot(path=path)
    with Image.open(path) as picture:
        _save_small(picture.convert("RGB").resize((1440, 810), Image.Resampling.LANCZOS), path)


async def big_screen() -> None:
    for name, guests in (("screen", _AROUND_THE_TABLE), ("screen-tables", names(38))):
        async with _office(seed=5) as office:
            crowd = await Crowd(office).open("giftdice new", guests, title="The office party")
            await crowd.wrap()
            await crowd.start("Start" if name == "screen" else "Start at small tables")
            await crowd.move(5000, is_swapping)
            await crowd.move(len(guests))
            await _save_screen(crowd, name, has_stolen)
    async with _office(seed=3) as office:
        crowd = await Crowd(office).open("wishwell new", list(GIFTS)[:4])
        await crowd.start()
        await crowd.move(40)
        await _save_screen(crowd, "screen-race", has_turned_a_number)


async def _phone_shots(browser: Browser, command: str) -> list[bytes]:
    """Joining, and a turn in the middle of the game."""
    async with (
        _office(seed=5) as office,
        guest_with_a_phone(browser, partial(settled, office)) as gran,
    ):
        is_race = command == "wishwell new"
        options = {} if is_race else {"title": "The office party", "budget": "15 €"}
        crowd = await Crowd(office).open(command, list(GIFTS)[:4], **options)
        await gran.page.goto(await join_link(office, crowd.host))
        await gran.fill(Your_name="Gran")
        joining = await gran.page.screenshot()
        await gran.tap("Join")
        crowd.gran = await player_named(office, "Gran")
        if not is_race:
            await crowd.wrap()
        await crowd.start()
        for _ in range(8):
            await take_turn(gran, await others_move(crowd), crowd.gran)
        await others_move(crowd)
        await gran.page.wait_for_timeout(1000)
        return [joining, await gran.page.screenshot()]


async def _hosting_shots(browser: Browser) -> list[bytes]:
    """The start page, and the page that follows it."""
    with TemporaryDirectory() as folder:
        async with (
            standalone(Path(folder, "party.db"), public_url="https://party.example.com") as site,
            guest_with_a_phone(browser, site.settle) as host,
        ):
            await host.page.goto(site.start_link)
            await host.page.get_by_text("Gift Dice", exact=True).click()
            await host.page.get_by_label("change hands").select_option("in_person")
            await host.fill(Your_name="Robin")
            await host.page.evaluate("scrollTo(0, 0); document.activeElement.blur()")
            start = await host.page.screenshot()
            await host.tap("Open the party")
            await host.page.wait_for_function("() => document.querySelector('.code')?.complete")
            return [start, await host.page.screenshot()]


async def phones() -> None:
    async with chromium() as browser:
        shots = await _phone_shots(browser, "giftdice new")
        _save_row([*await _hosting_shots(browser), shots[1]], "start")
        _save_row([*shots, *(await _phone_shots(browser, "wishwell new"))[1:]], "phones")


def _save_row(shots: list[bytes], name: str) -> None:
    step = SCREEN["width"] + 20
    row = Image.new("RGB", (step * len(shots) - 20, SCREEN["height"]), "white")
    for place, shot in enumerate(shots):
        row.paste(Image.open(BytesIO(shot)), (step * place, 0))
    _save_small(row, IMAGES / f"{name}.png")


def _save_small(picture: Image.Image, path: Path) -> None:
    method, dither = Image.Quantize.MAXCOVERAGE, Image.Dither.NONE
    picture.quantize(method=method, kmeans=2, dither=dither).save(path, optimize=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    asyncio.run(wishing_well())
    asyncio.run(gift_dice())
    asyncio.run(big_screen())
    asyncio.run(phones())
