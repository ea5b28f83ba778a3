"""A palette picture as a PNG. Compressing is most of a picture's cost, and ISA-L does it in a
sixth of the time that Pillow's zlib takes for the same size."""

import struct
from io import BytesIO

from isal import isal_zlib
from PIL import Image

from cogs.art.palette import palette_bytes

SIZE_LIMIT = 60_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encode(image: Image.Image) -> bytes:
    """Quickly, and try harder only for a picture that comes out too big."""
    png = _quickly(image)
    for level in (5, 7):
        if len(png) >= SIZE_LIMIT:
            image.save(out := BytesIO(), "PNG", compress_level=level)
            png = out.getvalue()
    return png


def _quickly(image: Image.Image) -> bytes:
    width, height = image.size
    # Each row starts with a zero for "not filtered", which is what cropping pads with.
    rows = image.crop((-1, 0, width, height)).tobytes()
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BITS, _INDEXED)),
        _chunk(b"PLTE", palette_bytes()),
        _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(name: bytes, data: bytes) -> bytes:
    body = name + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
