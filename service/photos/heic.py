"""A HEIC made small without ever being whole in Pillow, which takes four bytes a pixel.

Phones store a photo as a grid of tiles. pillow-heif decodes only whole images, which at 200
megapixels takes 900 MB, but a tile that is no longer flagged as hidden is an image to it.
The boxes read here are those of ISO/IEC 23008-12.
"""

from collections.abc import Iterator
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image
from pillow_heif import HeifFile, HeifImage, open_heif

_BAND_ROWS = 256
_TURNS = (None, Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_270)
_MIRRORS = (Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.FLIP_LEFT_RIGHT)

Box = tuple[bytes, memoryview]
"""Its type, and what it holds."""


class Grid(NamedTuple):
    size: tuple[int, int]
    """Before it is transposed."""
    tiles: list[HeifImage]
    """Row by row, and not decoded yet."""
    transposes: list[Image.Transpose]


def open_image(original: bytes) -> HeifImage:
    """The main image, not decoded yet."""
    file = _open(original)
    image: HeifImage = file[file.primary_index]
    return image


def reduce_image(image: HeifImage, factor: int) -> Image.Image:
    """Upright, and smaller by a factor that is a power of two."""
    pixels, stride = memoryview(image.data), image.stride
    width, height = image.size
    # pillow-heif brings deep colour down to 8 bits, but not deep grey.
    mode, stored = ("L", "L;16") if image.mode == "I;16" else (image.mode, image.mode)
    small = Image.new("RGBA", (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, _BAND_ROWS):
        size, rows = (width, min(_BAND_ROWS, height - top)), pixels[top * stride :]
        band = Image.frombytes(mode, size, rows, "raw", stored, stride)
        small.paste(band.reduce(factor).convert("RGBA"), (0, top // factor))
    return small


def reduce_grid(grid: Grid, factor: int) -> Image.Image:
    """The same for a grid, which is used up: each tile is let go once it is decoded."""
    (width, height), (across, down) = grid.size, grid.tiles[0].size
    small = Image.new("RGBA", (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, down):
        for left in range(0, width, across):
            small.paste(reduce_image(grid.tiles.pop(0), factor), (left // factor, top // factor))
    for transpose in grid.transposes:
        small = small.transpose(transpose)
    return small


def open_grid(original: bytes) -> Grid | None:
    """None unless the main image is just equal tiles, perhaps turned, but not cropped."""
    file = memoryview(bytearray(original))
    meta = dict(_boxes(dict(_boxes(file))[b"meta"][4:]))
    main = int.from_bytes(meta[b"pitm"][4:])
    properties, ids = _properties(meta[b"iprp"], main), _tile_ids(meta, main)
    entries = _item_entries(meta[b"iinf"])
    if not ids or b"grid" not in bytes(entries[main][8:14]) or b"clap" in dict(properties):
        return None
    for item, entry in entries.items():
        entry[3] = item != main and item not in ids  # its only flag is "hidden"
    size = dict(properties)[b"ispe"]
    width, height = int.from_bytes(size[4:8]), int.from_bytes(size[8:12])
    images = [image for image in _open(bytes(file)) if not image.info["primary"]]
    if len(images) != len(ids) or len({image.size for image in images}) != 1:
        return None
    across, down = images[0].size
    if len(ids) != ceil(width / across) * ceil(height / down):
        return None
    by_id = dict(zip(sorted(ids), images, strict=True))
    return Grid((width, height), [by_id[each] for each in ids], list(_transposes(properties)))


def _open(original: bytes) -> HeifFile:
    return open_heif(BytesIO(original), remove_stride=False)


def _boxes(data: memoryview) -> Iterator[Box]:
    while len(data) >= 8:
        length, start = int.from_bytes(data[:4]) or len(data), 8
        if length == 1:
            length, start = int.from_bytes(data[8:16]), 16
        if length < start:
            return
        yield bytes(data[4:8]), data[start:length]
        data = data[length:]


def _numbers(data: memoryview, width: int) -> list[int]:
    return [int.from_bytes(data[at : at + width]) for at in range(0, len(data), width)]


def _tile_ids(meta: dict[bytes, memoryview], main: int) -> list[int]:
    if references := meta.get(b"iref"):
        width = 4 if references[0] else 2
        for kind, body in _boxes(references[4:]):
            if kind == b"dimg" and int.from_bytes(body[:width]) == main:
                return _numbers(body[width + 2 :], width)
    return []


def _properties(iprp: memoryview, item: int) -> list[Box]:
    """Those of one item, in the order in which they apply."""
    parts = dict(_boxes(iprp))
    every, links = list(_boxes(parts[b"ipco"])), parts[b"ipma"]
    id_width, index_width, at = 4 if links[0] else 2, 1 + links[3] % 2, 8
    while at < len(links):
        start = at + id_width + 1
        end = start + links[start - 1] * index_width
        if int.from_bytes(links[at : start - 1]) == item:
            # The top bit says whether a property is essential, and 0 is no property.
            top_bit = 1 << 8 * index_width - 1
            indexes = [each % top_bit for each in _numbers(links[start:end], index_width)]
            return [every[index - 1] for index in indexes if index]
        at = end
    return []


def _item_entries(iinf: memoryview) -> dict[int, memoryview]:
    entries = (entry for _, entry in _boxes(iinf[8 if iinf[0] else 6 :]))
    return {int.from_bytes(entry[4 : 8 if entry[0] > 2 else 6]): entry for entry in entries}


def _transposes(properties: list[Box]) -> Iterator[Image.Transpose]:
    for kind, body in properties:
        if kind == b"irot" and (turn := _TURNS[body[0] % 4]):
            yield turn
        elif kind == b"imir":
            yield _MIRRORS[body[0] % 2]
