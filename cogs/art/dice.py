"""Dice."""

from functools import lru_cache

from cogs.art.palette import BERRY, INK, RGB, SAND, WHITE
from cogs.art.pen import Pen, Sprite

# Each face's pips, as places on a three by three grid.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def draw_die(pen: Pen, face: int) -> None:
    """A die 100 units across, around the pen's origin."""
    pen.box((-50, -50, 50, 50), 22, SAND, INK, 4)
    pen.box((-46, -46, 46, 39), 18, WHITE)
    for place in _PIPS[face - 1]:
        row, column = divmod(place, 3)
        radius, colour = (14, BERRY) if face == 1 else (9.5, INK)
        pen.disc(24 * (column - 1), 23 * (row - 1) - 3, radius, colour)


@lru_cache(maxsize=96)
def die(face: int, size: int, ground: RGB, turn: int = 0) -> Sprite:
    room = size * 5 // 4
    pen = Pen(room, room)
    draw_die(pen.at(room / 2, room / 2, size / 100, turn), face)
    return pen.sprite(ground)
