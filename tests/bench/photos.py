"""A hundred guests who each send in the largest photo that is allowed, in the same instant."""

import asyncio
import io
import time

from PIL import Image

from tests.bench import launcher
from tests.bench.report import Row
from tests.bench.rig import empty_rig
from tests.faults.games import Game, query
from tests.wire.process import BotProcess
from tests.wire.world import Upload

MOST_MEGABYTES = 500
_KINDS = {
    "progressive": (8000, {"progressive": True}),
    "plain": (8000, {}),
    "progressive in full colour": (7070, {"progressive": True, "subsampling": "4:4:4"}),
}
"""Each with the side of the largest square that is taken."""


def photo(side, **options):
    """Smooth with some grain, so that the file is as large as a camera's."""
    planes = [Image.effect_noise((side // 8, side // 8), 40) for _ in "RGB"]
    saved = io.BytesIO()
    Image.merge("RGB", planes).resize((side, side)).save(saved, "JPEG", quality=70, **options)
    return Upload("gift.jpg", saved.getvalue(), "image/jpeg")


async def photos(quick, faults=()):
    kinds = list(_KINDS)[:1] if quick else _KINDS
    return [await _flood(kind, 6 if quick else 100, faults) for kind in kinds]


async def _flood(kind, guests, faults):
    side, options = _KINDS[kind]
    upload = photo(side, **options)
    command = launcher.command(*faults)
    async with empty_rig() as rig, BotProcess(rig.server, rig.database, command=command) as bot:
        game = await Game(rig.server, rig.database, guests).invite("giftdice")
        forms = [await game.press(person, "wrap") for person in game.people]
        before, began = bot.memory_bytes() / 1e6, time.monotonic()
        sent = [form.person.submit(form, "A teapot", photo=upload) for form in forms]
        await asyncio.gather(*sent)
        await rig.server.until(lambda: all(each.follow_ups for each in sent), 15 * 60)
        took, peak = time.monotonic() - began, bot.memory_bytes(peak=True) / 1e6
        lost = guests - len(query(rig.database, "SELECT 1 FROM texts WHERE field = 'photo'"))
    size = f"{side**2 / 1e6:.0f} megapixels, {len(upload.data) / 1e6:.0f} MB"
    return Row(
        f"{guests} photos at once: {kind}, {size}",
        f"{peak:.0f} MB at most; {lost} lost; the last after {took:.0f} s",
        f"< {MOST_MEGABYTES} MB, none lost",
        peak < MOST_MEGABYTES and not lost,
        f"before: {before:.0f} MB",
    )
