"""A gift's photo: fetched from Discord once, made small, and kept without its metadata."""

import io
from functools import partial
from typing import Any

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from bot.delivery import CallFailed, calling_discord
from bot.discord_internals import download
from cogs.exchange import limits
from cogs.table.click import Click
from cogs.table.responder import Problem

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF")
_QUALITY = 80
_DECODING_MEGABYTES = 300
_START_OF_SCAN = b"\xff\xda"


def uploaded(click: Click[object], field: str) -> Any:
    """What Discord says of the file in a form's field, if there is one."""
    attachments = click.data.get("resolved", {}).get("attachments", {})
    return attachments.get(click.typed(field, 100))


async def fetch(click: Click[object], attachment: Any) -> bytes:
    if attachment["size"] > limits.PHOTO_MEGABYTES * 2**20:
        raise Problem("photo-too-large", number=limits.PHOTO_MEGABYTES)
    queue = click.service.heavy_work
    async with queue.turn(click.user):
        try:
            with calling_discord():
                original = await download(click.interaction.client, attachment["url"])
        except CallFailed:
            raise Problem("photo-unreachable") from None
        return await queue.run(partial(shrink, original))


def shrink(original: bytes) -> bytes:
    try:
        picture = _decode(original)
    except Image.DecompressionBombError:
        raise Problem("photo-too-many-pixels", number=limits.OTHER_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, RuntimeError):  # Pillow's words for a damaged file
        raise Problem("photo-unreadable") from None
    while True:
        kept = io.BytesIO()
        picture.save(kept, "JPEG", quality=_QUALITY)
        if kept.tell() <= limits.KEPT_PHOTO_BYTES:
            return kept.getvalue()
        side = max(picture.size) * 3 // 4
        picture.thumbnail((side, side))


def _decode(original: bytes) -> Image.Image:
    """Onto a fresh white sheet, which carries over no place, date or comment."""
    with Image.open(io.BytesIO(original), formats=_FORMATS) as opened:
        from_camera = isinstance(opened, JpegImageFile)
        most = _most_megapixels(opened, original)
        if opened.width * opened.height > most * 10**6:
            raise Problem("photo-too-many-pixels", number=most)
        # Without a gap, a JPEG is decoded at the smallest of its scales that is large enough.
        side = limits.KEPT_PHOTO_SIDE
        opened.thumbnail((side, side), reducing_gap=1.0 if from_camera else 2.0)
        upright = ImageOps.exif_transpose(opened).convert("RGBA")
    sheet = Image.new("RGB", upright.size, "white")
    sheet.paste(upright, mask=upright)
    return sheet


def _most_megapixels(opened: Image.Image, original: bytes) -> int:
    if not isinstance(opened, JpegImageFile):
        return limits.WEBP_MEGAPIXELS if opened.format == "WEBP" else limits.OTHER_MEGAPIXELS
    planes = [across * down for _, across, down, _ in opened.layer]
    if not opened.info.get("progressive") and _first_scan_has_all(opened, original):
        return limits.JPEG_MEGAPIXELS
    # Every sample is held, in two bytes, until the last scan. Cameras halve the colour planes.
    bytes_a_pixel = 2 * sum(planes) / max(1, *planes)
    return min(limits.JPEG_MEGAPIXELS, int(_DECODING_MEGABYTES / max(1, bytes_a_pixel)))


def _first_scan_has_all(opened: JpegImageFile, original: bytes) -> bool:
    """Of its planes. Opening has read up to the end of that scan's header."""
    length = 6 + 2 * len(opened.layer)
    start = opened.fp.tell() - length - 2 if opened.fp else 0
    return original[start : start + 4] == _START_OF_SCAN + length.to_bytes(2)
