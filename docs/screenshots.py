"""Makes the README's screenshots from seeded games: `python -m docs.screenshots`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from PIL import Image

from bot.demo.internals import dismiss_private_replies, name_the_bot, skip_time
from tests.browser.camera import screenshot
from tests.office import LoadedDice, Office, controls, labels, new_bot

IMAGES = Path(__file__).parent / "images"
GIFTS = {
    "Robin": "a teapot shaped like a walrus",
    "Amara": "glow-in-the-dark slippers",
    "Jonas": "a framed photo of Jonas",
    "Mei": "an inflatable cheese board",
    "Sofía": "a cookbook for toast",
    "Tunde": "a desk gong",
}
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


async def _save(office: Office, viewer: Any, name: str, **which: Any) -> None:
    path = IMAGES / f"{name}.png"
    dismiss_private_replies(office.env, office.channel, viewer.id)
    await screenshot(office, viewer, path, width=_WIDTH, scale=1.5, **which)
    with Image.open(path) as picture:
        small = picture.convert("RGB").quantize(
            method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE
        )
    small.save(path, optimize=True)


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
        await _move_until_a_roll(office, people, 55)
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


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    asyncio.run(wishing_well())
    asyncio.run(gift_dice())
