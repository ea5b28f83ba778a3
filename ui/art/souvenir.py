"""A picture to keep of a party: its title and date, its awards, and everyone with their gift.

No text is cut: a row of tiles grows with its longest.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from ui.art.canvas import Canvas, blank, height_of, whole_paragraph
from ui.art.festive import draw_bunting
from ui.art.palette import BERRY, BROWN, CREAM, GOLD, INK, PINE, RGB
from ui.art.parcels import parcel
from ui.art.pen import Pen, Sprite

_TILE_WIDTH, _LEAST_TILE_HEIGHT, _PADDING = 380, 96, 12
_GAP, _MARGIN, _BUNTING = 12, 20, 72
_PARCEL, _TEXT = 60, 84
_TALLEST = 1.5
"""The tiles' height over their width, so that a big party's picture does not become a strip."""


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
    plain: bool = False


class _Card(NamedTuple):
    """A tile with its text set."""

    parcel: int
    lines: list[Sprite]
    ground: RGB


@lru_cache(maxsize=4)  # every guest asks for the same one
def draw_souvenir(scene: Souvenir) -> bytes:
    awards = [_card(tile, GOLD) for tile in scene.awards]
    guests = [_card(tile, CREAM) for tile in scene.guests]
    columns = next(n for n in count(2) if _height(_rows(guests, n)) <= _TALLEST * _width(n))
    abreast = 2 if len(awards) > columns else columns  # rather than three and one
    rows = _rows(awards, abreast) + _rows(guests, columns)
    width = _width(columns) + 2 * _MARGIN
    heading = [
        *whole_paragraph(scene.title, (52, 45), width - 48, GOLD, PINE),
        *whole_paragraph(scene.date, (28,), width - 48, CREAM, PINE),
    ]
    top = _BUNTING + height_of(heading) + _MARGIN
    canvas = Canvas(blank(width, top + _height(rows) + _MARGIN - _GAP, PINE))
    bunting = Pen(width, _BUNTING, 3)
    draw_bunting(bunting, width, columns + 1, CREAM)
    canvas.image.paste(bunting.sprite(PINE).pixels)
    canvas.put_lines(heading, width // 2, _BUNTING + height_of(heading) // 2)
    for row in rows:
        _draw_row(canvas, row, (width - _width(len(row))) // 2, top)
        top += _height([row])
    return canvas.png(plain=scene.plain)


def _card(tile: Tile, ground: RGB) -> _Card:
    room = _TILE_WIDTH - _TEXT - _PADDING
    lines = [
        *whole_paragraph(tile.heading, (24, 21), room, BERRY, ground),
        *whole_paragraph(tile.text, (20, 18), room, INK, ground),
        *whole_paragraph(tile.detail, (18,), room, BROWN, ground),
    ]
    return _Card(tile.parcel, lines, ground)


def _rows(cards: list[_Card], columns: int) -> list[list[_Card]]:
    return [cards[first : first + columns] for first in range(0, len(cards), columns)]


def _width(columns: int) -> int:
    return columns * (_TILE_WIDTH + _GAP) - _GAP


def _height(rows: list[list[_Card]]) -> int:
    """With the gap below each row."""
    tallest = (max(height_of(card.lines) for card in row) for row in rows)
    return sum(max(_LEAST_TILE_HEIGHT, text + 2 * _PADDING) + _GAP for text in tallest)


def _draw_row(canvas: Canvas, row: list[_Card], left: int, top: int) -> None:
    height = _height([row]) - _GAP
    pen, middle = Pen(_TILE_WIDTH, height, 3), top + height // 2
    pen.box((0, 0, _TILE_WIDTH, height), 16, row[0].ground)
    panel = pen.sprite(PINE)
    for card in row:
        canvas.put(panel, left, middle, "left")
        canvas.put(parcel(card.parcel, _PARCEL, card.ground), left + _TEXT // 2 + 2, middle)
        canvas.put_lines(card.lines, left + _TEXT, middle, "left")
        left += _TILE_WIDTH + _GAP
