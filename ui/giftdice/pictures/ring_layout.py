"""Where the seats go: around a table for a small party, along a winding ribbon for a big one."""

from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PIL import Image

from ui.art.canvas import Canvas, blank
from ui.art.palette import AMBER, BERRY, CREAM, GOLD, PINE, WOOD, ramp
from ui.art.pen import Pen, Point, arc

WIDTH = 720
_MAX_FACING = 6  # so few sit along the two long sides only, where seats can be large
# Seats at the top, on each side and at the bottom of the table, from one player up.
_SIDES = (
    (1, 0, 0), (1, 0, 1), (1, 0, 2), (2, 0, 2), (2, 0, 3), (3, 0, 3), (2, 1, 3),
    (2, 2, 2), (2, 2, 3), (3, 2, 3), (3, 2, 4), (4, 2, 4), (3, 3, 4), (4, 3, 4),
)  # fmt: skip
MAX_PER_TABLE = len(_SIDES)


class Plate(NamedTuple):
    """The size of a seat, of the type on it and of its parcels, largest first."""

    width: int
    height: int
    type_size: int
    parcel_sizes: tuple[int, ...]


class Seating(NamedTuple):
    plate: Plate
    middles: tuple[Point, ...]
    backdrop: Image.Image
    centre: tuple[int, int] = (0, 0)  # the width and height left free on a table


# The most seats, the columns they take, and their plate.
_RIBBONS = (
    (24, 4, Plate(152, 84, 21, (50, 34))),
    (40, 5, Plate(120, 76, 19, (44, 34))),
    (60, 6, Plate(99, 64, 17, (36, 30))),
    (100, 8, Plate(74, 56, 14, (34,))),
)


@lru_cache(maxsize=32)
def seating(seats: int) -> Seating:
    if seats <= _MAX_FACING:
        return _small_table(seats)
    return _table(seats) if seats <= MAX_PER_TABLE else _ribbon(seats)


def _small_table(seats: int) -> Seating:
    top, _, bottom = _SIDES[max(seats, 1) - 1]
    width, type_size, step = ((440, 36, 0), (316, 34, 376), (216, 28, 242))[max(top, bottom) - 1]
    plate = Plate(width, 158, type_size, (104, 88, 68, 58, 50, 41))
    height, high, low = 530, 85, 441
    middles = [*_row(top, step, high), *reversed(_row(bottom, step, low))]
    pen = Pen(WIDTH, height, 2)
    _draw_table(pen, 56, high, low)
    _draw_steps(pen, middles, plate)
    for x, turn in ((53, -90), (WIDTH - 53, 90)):
        _draw_arrow(pen.at(x, (high + low) / 2, 1.5, turn), 70)
    return Seating(plate, tuple(middles), pen.sprite(PINE).pixels, (540, 190))


def _table(seats: int) -> Seating:
    top, side, bottom = _SIDES[seats - 1]
    plate = Plate(160, 102, 22, (62, 50, 36))
    height = 590 if side == 3 else 490
    left, right, high, low = 92, WIDTH - 92, 59, height - 63

    def row(count: int, y: int) -> list[Point]:
        step = (right - left) / 3 if count == 4 else 206 if count == 3 else 240
        return _row(count, step, y)

    heights = [high + (low - high) * (place + 1) / (side + 1) for place in range(side)]
    middles = [
        *row(top, high),
        *((right, y) for y in heights),
        *reversed(row(bottom, low)),
        *((left, y) for y in reversed(heights)),
    ]
    pen = Pen(WIDTH, height, 2)
    _draw_table(pen, left, high, low)
    _draw_steps(pen, middles, plate)
    # A row of three or more covers its corners.
    for count, y, turns in ((top, high + 76, (-90, 0)), (bottom, low - 76, (180, 90))):
        if count < 3:
            for x, turn in zip((left + 72, right - 72), turns, strict=True):
                _draw_bend(pen.at(x, y, 1, turn))
    return Seating(plate, tuple(middles), pen.sprite(PINE).pixels, (340, 240))


def _row(count: int, step: float, y: int) -> list[Point]:
    return [(WIDTH / 2 + (place - (count - 1) / 2) * step, y) for place in range(count)]


def _draw_table(pen: Pen, left: int, high: int, low: int) -> None:
    right = WIDTH - left
    pen.box((left - 30, high - 24, right + 30, low + 24), 96, WOOD, AMBER, 4)
    pen.box((left + 24, high + 26, right - 24, low - 26), 56, BERRY, GOLD, 3)


def _ribbon(seats: int) -> Seating:
    _, columns, plate = next((each for each in _RIBBONS if seats <= each[0]), _RIBBONS[-1])
    edge = 26
    across, down = (WIDTH - 2 * edge - plate.width) / (columns - 1), plate.height + 9
    middles: list[Point] = []
    for seat in range(seats):
        row, place = divmod(seat, columns)
        column = columns - 1 - place if row % 2 else place
        middles.append((round(edge + plate.width / 2 + column * across), (row + 0.5) * down + 6))
    height = ceil(seats / columns) * down + 26
    pen = Pen(WIDTH, height, 2)
    _draw_steps(pen, middles, plate)
    for here, there in pairwise(middles):
        if here[1] != there[1]:
            turn = WIDTH - 17 if here[0] > WIDTH / 2 else 17
            pen.line([here, (turn, here[1]), (turn, there[1]), there], GOLD, 4)
            _draw_chevron(pen.at(turn, (here[1] + there[1]) / 2, 0.9, 90))
    # The last seat leads back to the first.
    first, last = middles[0], middles[-1]
    pen.line([last, (last[0], height - 12), (6, height - 12), (6, first[1]), first], AMBER, 3)
    _draw_chevron(pen.at(18, first[1]))
    canvas = Canvas(blank(WIDTH, height, PINE))
    canvas.put(pen.sprite(PINE, (*ramp(PINE, GOLD, 2), AMBER)), 0, height // 2, "left")
    return Seating(plate, tuple(middles), canvas.image)


def _draw_steps(pen: Pen, middles: list[Point], plate: Plate) -> None:
    """Point from each seat to the next in its row."""
    for (x, y), (next_x, next_y) in pairwise(middles):
        if y == next_y:
            gap = abs(next_x - x) - plate.width
            between = pen.at((x + next_x) / 2, y, 1, 0 if next_x > x else 180)
            if gap > 40:
                _draw_arrow(between, gap - 16)
            else:
                _draw_chevron(between.at(0, 0, min(1.6, max(1, gap / 15))))


def _draw_arrow(pen: Pen, length: float) -> None:
    tip = length / 2
    pen.line([(3 - tip, 0), (tip - 16, 0)], CREAM, 7)
    pen.polygon([(tip - 20, -13), (tip, 0), (tip - 20, 13)], CREAM)


def _draw_bend(pen: Pen) -> None:
    """An arrow around the top right corner of the table, from the middle of its curve."""
    pen.line(arc(0, 0, 75, 75, 282, 324), CREAM, 7)
    _draw_arrow(pen.at(0, 0, 1, 60).at(0, -75), 32)


def _draw_chevron(pen: Pen) -> None:
    """Open at the back, since a small triangle points three ways."""
    pen.line([(-3, -7), (3, 0), (-3, 7)], GOLD, 3.5)
