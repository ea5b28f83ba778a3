"""Twenty guests who each send in the largest photo that is allowed, in the same instant."""

import asyncio
import io
import time

import pillow_heif
from PIL import Image

from tests.bench import launcher
from tests.bench.report import Row
from tests.bench.rig import empty_rig
from tests.faults.games import Game, query
from tests.wire.process import BotProcess
from tests.wire.world import Upload

MAX_MEGABYTES = 500
_KINDS = {
    "progressive JPEG": ((10_700, 8030), {"quality": 85, "progressive": True}),
    "progressive JPEG in full colour": (
        (6550, 6550),
        {"quality": 92, "progressive": True, "subsampling": 0},
    ),
    "JPEG": ((16_384, 12_288), {"quality": 96}),
    "HEIC in tiles": ((16_384, 12_288), {"tile_size": 512}),
    "HEIC in one piece": ((8320, 6240), {}),
}
"""Each with about the largest size that is taken."""


def photo(kind):
    """Smooth with some grain, so that the file is as large as a camera's."""
    (width, height), options = _KINDS[kind]
    planes = [Image.effect_noise((width // 8, height // 8), 40) for _ in "RGB"]
    picture, saved = Image.merge("RGB", planes).resize((width, height)), io.BytesIO()
    if "HEIC" in kind:
        heic = pillow_heif.from_pillow(picture)
        heic.save(saved, quality=35, enc_params={"preset": "ultrafast"}, **options)
        return Upload("gift.heic", saved.getvalue(), "image/heic")
    picture.save(saved, "JPEG", **{"quality": 70} | options)
    return Upload("gift.jpg", saved.getvalue(), "image/jpeg")


async def photos(quick, faults=()):
    kinds = list(_KINDS)[:1] if quick else _KINDS
    return [await _flood(kind, 6 if quick else 20, faults) for kind in kinds]


async def _flood(kind, guests, faults):
    upload, ((width, height), _) = photo(kind), _KINDS[kind]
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
    size = f"{width * height / 1e6:.0f} megapixels, {len(upload.data) / 1e6:.0f} MB"
    return Row(
        f"{guests} photos at once: {kind}, {size}",
        f"{peak:.0f} MB at most; {lost} lost; the last after {took:.0f} s",
        f"< {MAX_MEGABYTES} MB, none lost",
        peak < MAX_MEGABYTES and not lost,
        f"before: {before:.0f} MB",
    )
