"""A picture to keep of a party: its title and date, its awards, and everyone with their gift."""

from collections.abc import Iterator
from math import ceil

from msgspec import Struct

from cogs.art.canvas import Canvas, blank, label, paragraph
from cogs.art.festive import draw_bunting
from cogs.art.palette import BERRY, BROWN, CREAM, GOLD, INK, PINE, RGB
from cogs.art.parcels import parcel
from cogs.art.pen import Pen, Sprite

_TILE_WIDTH, _TILE_HEIGHT, _GAP, _MARGIN, _TOP = 340, 116, 12, 20, 196
_PARCEL, _TEXT = 60, 84
_MOST_FOR_COLUMNS = ((14, 2), (42, 3), (68, 4))
"""So that a big party's picture does not become a strip."""


class Tile(Struct, frozen=True):
    parcel: int
    heading: str
    text: str = ""
    detail: str = ""


class Souvenir(Struct, frozen=True):
    title: str
    date: str
    guests: tuple[Tile, ...]
    awards: tuple[Tile, ...]


def draw_souvenir(scene: Souvenir) -> bytes:
    columns = next((count for most, count in _MOST_FOR_COLUMNS if len(scene.guests) <= most), 5)
    width = 2 * _MARGIN + columns * (_TILE_WIDTH + _GAP) - _GAP
    abreast = 2 if len(scene.awards) > columns else columns  # rather than three and one
    below_awards = _TOP + _height(scene.awards, abreast) + (_GAP if scene.awards else 0)
    height = below_awards + _height(scene.guests, columns) + _MARGIN - _GAP
    top = Pen(width, _TOP, 3)
    draw_bunting(top, width, columns + 1, CREAM)
    canvas = Canvas(blank(width, height, PINE))
    canvas.image.paste(top.sprite(PINE).pixels)
    canvas.put_lines(paragraph(scene.title, 52, width - 48, 1, GOLD, PINE), width // 2, 102)
    canvas.put_lines(paragraph(scene.date, 28, width - 48, 1, CREAM, PINE), width // 2, 156)
    parts = ((scene.awards, abreast, _TOP, GOLD), (scene.guests, columns, below_awards, CREAM))
    for tiles, count, first, ground in parts:
        card = _card(ground)
        for tile, (x, y) in zip(tiles, _places(len(tiles), count, width, first), strict=True):
            canvas.put(card, x, y, "left")
            _fill(canvas, tile, x, y, ground)
    return canvas.png()


def _height(tiles: tuple[Tile, ...], columns: int) -> int:
    return ceil(len(tiles) / columns) * (_TILE_HEIGHT + _GAP)


def _places(count: int, columns: int, width: int, top: int) -> Iterator[tuple[int, int]]:
    """The middle of each tile's left side. A row that is not full is centred."""
    for place in range(count):
        row, column = divmod(place, columns)
        left = (width - min(columns, count - row * columns) * (_TILE_WIDTH + _GAP) + _GAP) // 2
        yield (
            left + column * (_TILE_WIDTH + _GAP),
            top + row * (_TILE_HEIGHT + _GAP) + _TILE_HEIGHT // 2,
        )


def _card(ground: RGB) -> Sprite:
    pen = Pen(_TILE_WIDTH, _TILE_HEIGHT, 3)
    pen.box((0, 0, _TILE_WIDTH, _TILE_HEIGHT), 16, ground)
    return pen.sprite(PINE)


def _fill(canvas: Canvas, tile: Tile, x: int, y: int, ground: RGB) -> None:
    room = _TILE_WIDTH - _TEXT - 10
    canvas.put(parcel(tile.parcel, _PARCEL, ground), x + _TEXT // 2 + 2, y)
    rows = [
        *paragraph(tile.heading, 24, room, 1, BERRY, ground),
        *(paragraph(tile.text, 20, room, 2, INK, ground) if tile.text else ()),
        *([label(tile.detail, 18, room, BROWN, ground)] if tile.detail else ()),
    ]
    for number, row in enumerate(rows):
        canvas.put(row, x + _TEXT, y + (number - (len(rows) - 1) / 2) * 25, "left")
