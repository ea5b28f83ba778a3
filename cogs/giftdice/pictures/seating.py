"""Where the seats go: around a table for a small party, along a winding ribbon for a big one."""

from functools import lru_cache
from itertools import pairwise
from math import atan2, ceil, degrees
from typing import NamedTuple

from PIL import Image

from cogs.art.canvas import Canvas, blank
from cogs.art.palette import AMBER, BERRY, GOLD, PINE, WOOD, ramp
from cogs.art.pen import Pen, Point

WIDTH = 720
# Seats at the top, on each side and at the bottom of the table, from one player up.
_SIDES = (
    (1, 0, 0), (1, 0, 1), (1, 0, 2), (1, 1, 1), (1, 1, 2), (2, 1, 2), (2, 1, 3),
    (2, 2, 2), (2, 2, 3), (3, 2, 3), (3, 2, 4), (4, 2, 4), (3, 3, 4), (4, 3, 4),
)  # fmt: skip
MOST_AT_A_TABLE = len(_SIDES)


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


# The most seats, the columns they take, and their plate.
_RIBBONS = (
    (24, 4, Plate(152, 84, 21, (50, 34))),
    (40, 5, Plate(120, 76, 19, (44, 34))),
    (60, 6, Plate(99, 64, 17, (36, 30))),
    (100, 8, Plate(74, 56, 14, (34,))),
)


@lru_cache(maxsize=32)
def seating(seats: int) -> Seating:
    return _table(seats) if seats <= MOST_AT_A_TABLE else _ribbon(seats)


def _table(seats: int) -> Seating:
    top, side, bottom = _SIDES[max(seats, 1) - 1]
    plate = Plate(160 if side else 220, 102, 22, (62, 50, 36))
    height = 590 if side == 3 else 490
    left, right, high, low = 92, WIDTH - 92, 59, height - 63

    def row(count: int, y: int) -> list[Point]:
        step = (right - left) / 3 if count == 4 else 206 if count == 3 else 240
        return [(WIDTH / 2 + (place - (count - 1) / 2) * step, y) for place in range(count)]

    heights = [high + (low - high) * (place + 1) / (side + 1) for place in range(side)]
    middles = [
        *row(top, high),
        *((right, y) for y in heights),
        *reversed(row(bottom, low)),
        *((left, y) for y in reversed(heights)),
    ]
    pen = Pen(WIDTH, height, 2)
    pen.box((left - 30, high - 24, right + 30, low + 24), 96, WOOD, AMBER, 4)
    pen.box((left + 24, high + 26, right - 24, low - 26), 56, BERRY, GOLD, 3)
    for here, there in pairwise([*middles, middles[0]]):
        if here[1] == there[1] and side:
            _draw_arrow(pen, here, there)
    for x, y, turn in ((1, -1, 45), (1, 1, 135), (-1, 1, 225), (-1, -1, 315)):
        corner = WIDTH / 2 + x * 252, (high + low) / 2 + y * ((low - high) / 2 - 16)
        _draw_chevron(pen.at(*corner, 1.4, turn))
    return Seating(plate, tuple(middles), pen.sprite(PINE).pixels)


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
    for here, there in pairwise(middles):
        if here[1] == there[1]:
            _draw_arrow(pen, here, there)
        else:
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


def _draw_arrow(pen: Pen, here: Point, there: Point) -> None:
    (x, y), (next_x, next_y) = here, there
    turn = degrees(atan2(next_y - y, next_x - x))
    _draw_chevron(pen.at((x + next_x) / 2, (y + next_y) / 2, 1, turn))


def _draw_chevron(pen: Pen) -> None:
    pen.polygon([(-4, -7), (6, 0), (-4, 7)], GOLD)
