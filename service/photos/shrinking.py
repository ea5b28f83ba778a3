"""A photo that someone uploads: fetched once, made small, and kept without its metadata."""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from math import ceil, prod
from typing import TypeVar
from weakref import WeakValueDictionary

from msgspec import Struct
from PIL import ExifTags, Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from pillow_heif import HeifImage, is_supported

from service.errors import Problem, Unreachable
from service.photos import heic

T = TypeVar("T")

_ADMITTED = 2
"""One is being worked on while the next fetches its input."""


KEPT_BYTES = 150_000
KEPT_SIDE = 1024
MAX_PDF_MEGABYTES = 4
"""A receipt's PDF is kept as it is."""
MAX_SIDE = 65_500
"""JPEG's own limit. Each row costs memory, however narrow it is."""

# What phones write, a plain JPEG or a HEIC in tiles, is decoded a piece at a time.
MAX_PHONE_MEGABYTES = 100
MAX_PHONE_MEGAPIXELS = 210
# Anything else is in memory whole, and may take up to 280 MB there.
MAX_MEGABYTES = 20
_MAX_MEGAPIXELS = {"PNG": 25, "GIF": 25, "WEBP": 16, "AVIF": 16}
_MAX_HEIC_MEGAPIXELS, _MAX_DEEP_HEIC_MEGAPIXELS = 52, 13
_JPEG_DECODING_MEGABYTES = 260

_QUALITY = 80
_START_OF_JPEG, _START_OF_SCAN = b"\xff\xd8\xff", b"\xff\xda"
_DAMAGED = (OSError, ValueError, SyntaxError, RuntimeError, EOFError, LookupError, ArithmeticError)
"""What the decoders raise for a file that they cannot read."""


class HeavyWork:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_ADMITTED)
        self._taking_places = asyncio.Lock()
        self._people: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Always the same thread, because the allocator keeps freed memory for each one.
        self._worker = ThreadPoolExecutor(1, "heavy-work")

    @asynccontextmanager
    async def turn(self, user: int, *, alone: bool = False) -> AsyncIterator[None]:
        """A person has one turn in the queue at a time, so their flood delays only them.

        Work whose input is itself large goes `alone`, with no other input in memory beside it.
        """
        async with self._people.setdefault(user, asyncio.Lock()), AsyncExitStack() as places:
            async with self._taking_places:  # or two could each hold a place that the other needs
                for _ in range(_ADMITTED if alone else 1):
                    await places.enter_async_context(self._places)
            yield

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, work)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


class Upload(Struct, frozen=True):
    size: int
    read: Callable[[], Awaitable[bytes]]
    """Raises `Unreachable`."""


async def receive_photo(
    queue: HeavyWork, user: int, upload: Upload, *, or_pdf: bool = False
) -> bytes:
    if upload.size > MAX_PHONE_MEGABYTES * 2**20:
        raise Problem("photo-too-large", number=MAX_PHONE_MEGABYTES)
    async with queue.turn(user, alone=upload.size > MAX_MEGABYTES * 2**20):
        try:
            original = await upload.read()
        except Unreachable:
            raise Problem("photo-unreachable") from None
        if not (or_pdf and is_pdf(original)):
            return await queue.run(partial(shrink, original))
    if len(original) > MAX_PDF_MEGABYTES * 2**20:
        raise Problem("photo-too-large", number=MAX_PDF_MEGABYTES)
    return original


def is_pdf(file: bytes) -> bool:
    return file[:1024].lstrip().startswith(b"%PDF-")


def shrink(original: bytes) -> bytes:
    try:
        picture = _decode(original)
    except Image.DecompressionBombError:  # raised before Pillow says which format it is
        raise Problem("photo-too-many-pixels", number=min(_MAX_MEGAPIXELS.values())) from None
    except _DAMAGED:
        raise Problem("photo-unreadable") from None
    while True:
        kept = io.BytesIO()
        picture.save(kept, "JPEG", quality=_QUALITY)
        if kept.tell() <= KEPT_BYTES:
            return kept.getvalue()
        side = max(picture.size) * 3 // 4
        picture.thumbnail((side, side))


def _decode(original: bytes) -> Image.Image:
    """Onto a fresh white sheet, which carries over no place, date or comment."""
    if original.startswith(_START_OF_JPEG):
        picture = _open_jpeg(original)
    elif is_supported(original) and b"avif" not in original[:64]:  # they share a container
        picture = _open_heic(original)
    else:
        picture = _open_other(original)
    picture.thumbnail((KEPT_SIDE, KEPT_SIDE))
    sheet, with_alpha = Image.new("RGB", picture.size, "white"), picture.convert("RGBA")
    sheet.paste(with_alpha, mask=with_alpha)
    # Turning the picture itself would rewrite all its EXIF, which fails on a camera's odd tags.
    orientation = ExifTags.Base.Orientation
    sheet.getexif()[orientation] = picture.getexif().get(orientation, 1)
    return ImageOps.exif_transpose(sheet)


def _check(original: bytes, size: tuple[int, int], megapixels: int, megabytes: int) -> None:
    if prod(size) > megapixels * 10**6:
        raise Problem("photo-too-many-pixels", number=megapixels)
    if max(size) > MAX_SIDE:
        raise Problem("photo-too-long", number=MAX_SIDE)
    if len(original) > megabytes * 2**20:
        raise Problem("photo-too-large", number=megabytes)


def _open_other(original: bytes) -> Image.Image:
    if len(original) > MAX_MEGABYTES * 2**20:  # opening alone can copy the file twice
        raise Problem("photo-too-large", number=MAX_MEGABYTES)
    opened = Image.open(io.BytesIO(original), formats=tuple(_MAX_MEGAPIXELS))
    _check(original, opened.size, _MAX_MEGAPIXELS[str(opened.format)], MAX_MEGABYTES)
    if opened.mode == "I;16":  # Pillow would clip all but its darkest greys to white
        return opened.point(lambda grey: grey / 257).convert("L")
    # Pillow shrinks these by dropping pixels, which makes a screenshot's text unreadable.
    return opened.convert("RGBA") if opened.mode in ("1", "P") else opened


def _open_heic(original: bytes) -> Image.Image:
    image = heic.open_image(original)
    _check(original, image.size, MAX_PHONE_MEGAPIXELS, MAX_PHONE_MEGABYTES)
    factor = 1 << max(0, (max(image.size) // KEPT_SIDE).bit_length() - 1)
    fits_whole = (
        prod(image.size) <= _whole_heic_megapixels(image) * 10**6
        and len(original) <= MAX_MEGABYTES * 2**20
    )
    if not fits_whole and not image.has_alpha and (grid := heic.open_grid(original)):
        largest = _MAX_DEEP_HEIC_MEGAPIXELS * 10**6
        if prod(grid.tiles[0].size) <= largest:
            return heic.reduce_grid(grid, factor)
    _check(original, image.size, _whole_heic_megapixels(image), MAX_MEGABYTES)
    return heic.reduce_image(image, factor)


def _whole_heic_megapixels(image: HeifImage) -> int:
    plain = (image.mode, image.info["bit_depth"], image.info.get("chroma")) == ("RGB", 8, 420)
    return _MAX_HEIC_MEGAPIXELS if plain else _MAX_DEEP_HEIC_MEGAPIXELS


def _open_jpeg(original: bytes) -> Image.Image:
    """Of an MPO this is the main picture. `Image.open` would take 200 megapixels for a bomb."""
    opened = JpegImageFile(io.BytesIO(original))
    if not opened.info.get("progressive") and _first_scan_has_all(opened, original):
        _check(original, opened.size, MAX_PHONE_MEGAPIXELS, MAX_PHONE_MEGABYTES)
    else:
        # Every sample is held, in two bytes, until the last scan. Cameras halve the colour planes.
        planes = [across * down for _, across, down, _ in opened.layer]
        bytes_per_pixel = max(3, 2 * sum(planes) / max(1, *planes))
        _check(
            original, opened.size, int(_JPEG_DECODING_MEGABYTES / bytes_per_pixel), MAX_MEGABYTES
        )
    # It is decoded at the smallest of its scales that is large enough.
    scale = max(opened.size) / KEPT_SIDE
    opened.draft(None, (ceil(opened.width / scale), ceil(opened.height / scale)))
    return opened


def _first_scan_has_all(opened: JpegImageFile, original: bytes) -> bool:
    """Of its planes. Opening has read up to the end of that scan's header."""
    length = 6 + 2 * len(opened.layer)
    start = opened.fp.tell() - length - 2 if opened.fp else 0
    return original[start : start + 4] == _START_OF_SCAN + length.to_bytes(2)
