"""A palette picture as a PNG. Compressing is most of a picture's cost, and ISA-L does it in a
sixth of the time that Pillow's zlib takes for the same size."""

import struct
from io import BytesIO
from typing import Any

from isal import isal_zlib
from PIL import Image

from cogs.art.palette import palette_bytes

SIZE_LIMIT = 60_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def scanlines(width: int, height: int) -> tuple[Image.Image, memoryview]:
    """An image, and its own memory as a PNG has it, so that compressing needs no copy."""
    # Each row starts with a zero for "not filtered". Pillow wants as much room after the last.
    memory = memoryview(bytearray((width + 1) * height + 1))
    pixels: Any = memory[1:]
    image = Image.frombuffer("P", (width, height), pixels, "raw", "P", width + 1, 1)
    image.readonly = 0  # or the first change would go to a copy
    image.putpalette(palette_bytes())
    return image, memory[:-1]


def encode(image: Image.Image, rows: memoryview) -> bytes:
    """Both from `scanlines`. Quickly, and harder only for a picture that comes out too big."""
    png = _quickly(image.size, rows)
    for level in (5, 7):
        if len(png) >= SIZE_LIMIT:
            image.save(out := BytesIO(), "PNG", compress_level=level)
            png = out.getvalue()
    return png


def _quickly(size: tuple[int, int], rows: memoryview) -> bytes:
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", *size, _BITS, _INDEXED)),
        _chunk(b"PLTE", palette_bytes()),
        _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(name: bytes, data: bytes) -> bytes:
    body = name + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
