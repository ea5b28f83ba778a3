"""The things on the board: tokens, cards, the well and the start."""

from functools import cache, lru_cache

from ui.art import palette as colour
from ui.art.palette import BERRY, CREAM, DUSK, GOLD, INK, NIGHT, PLUM, RGB, WHITE, WOOD, ramp
from ui.art.pen import Pen, Point, Sprite, arc, diamond, heart, star

CARD = 52
_TOKEN_COLOURS = (colour.RED, colour.BLUE, colour.ORANGE, colour.GREEN, colour.YELLOW, colour.RED)
_ARROW = ((-22, -7), (-2, -7), (-2, -19), (23, 0), (-2, 19), (-2, 7), (-22, 7))


def _outline(seat: int) -> list[Point]:
    square: list[Point] = [(-33, -33), (33, -33), (33, 33), (-33, 33)]
    triangle: list[Point] = [(-44, -28), (44, -28), (0, 47)]
    shapes = arc(0, 0, 38, 38), square, diamond(45, 45), heart(44), star(48, 5, 0.56), triangle
    return shapes[seat]


def draw_token(pen: Pen, seat: int, heading: int | None = None) -> None:
    """A token about 100 units across. Its heading is in degrees, clockwise from the right."""
    pen.polygon(_outline(seat), INK, INK, 12)
    pen.polygon(_outline(seat), _TOKEN_COLOURS[seat], WHITE, 7)
    if heading is not None:
        pale = _TOKEN_COLOURS[seat] in (colour.YELLOW, colour.ORANGE)
        pen.at(0, 0, 0.95, heading).polygon(_ARROW, INK if pale else WHITE)


@lru_cache(maxsize=256)
def token(seat: int, size: int, heading: int | None, ground: RGB) -> Sprite:
    room = size * 5 // 4
    pen = Pen(room, room)
    draw_token(pen.at(room / 2, room / 2, size / 100), seat, heading)
    return pen.sprite(ground)


def draw_well(pen: Pen) -> None:
    """The well, 100 units across."""
    for side in (-1, 1):
        pen.box((side * 30 - 4, -24, side * 30 + 4, 18), 1, WOOD, INK, 1.5)
    pen.line([(-28, -11), (28, -11)], WOOD, 3)
    pen.polygon([(-38, 16), (38, 16), *arc(0, 39, 38, 9, 0, 180)], colour.SILVER, INK, 2)
    pen.line(arc(0, 28, 37, 9, 0, 180), INK, 1.2)
    for x, y in ((-22, 24), (0, 26), (22, 24), (-11, 37), (11, 37), (-30, 34), (30, 34)):
        pen.line([(x, y), (x, y + 10)], INK, 1.2)
    pen.polygon(arc(0, 16, 38, 10), CREAM, INK, 2)
    pen.polygon(arc(0, 16, 29, 6), colour.TEAL)
    pen.polygon([(-26, -47), (26, -47), (46, -21), (-46, -21)], colour.RED, INK, 2)
    for x in (-2, -1, 0, 1, 2):
        pen.line([(x * 9, -45), (x * 15, -23)], BERRY, 2)
    pen.line([(0, -11), (0, -6)], INK, 1.5)
    pen.at(0, 2).polygon(star(11), GOLD, INK, 1.2)


def draw_start(pen: Pen) -> None:
    """The house where the race starts and ends, 100 units across."""
    pen.box((-33, -8, 33, 44), 3, CREAM, INK, 4)
    pen.polygon([(0, -44), (44, -4), (-44, -4)], colour.RED, INK, 4)
    pen.box((-11, 10, 11, 42), 4, WOOD)


def draw_card(pen: Pen, fill: RGB, edge: RGB, width: float = 1.5) -> None:
    pen.box((-CARD / 2, -CARD / 2, CARD / 2, CARD / 2), 8, fill, edge, width)


@lru_cache(maxsize=1024)
def card(space: int, rank: str | None) -> Sprite:
    """The card on a space, face down unless it has a rank."""
    pen = Pen(CARD, CARD, 3)
    middle = pen.at(CARD / 2, CARD / 2)
    if rank is None:
        draw_card(middle, PLUM, PLUM)
        middle.write(-7, -10, str(space), 25, CREAM)
        middle.at(13, 13).polygon(star(8, 4, 0.36), colour.PURPLE)
        shades = [*ramp(PLUM, CREAM, 4), colour.PURPLE, DUSK, NIGHT]
    else:
        draw_card(middle, WHITE, WHITE)
        middle.write(-11, -14, str(space), 18, INK)
        middle.write(-10, 10, rank, 29 if len(rank) == 1 else 25, BERRY)
        middle.at(15, 11).polygon(diamond(6, 9), BERRY)
        shades = [*ramp(WHITE, INK, 2), *ramp(WHITE, BERRY, 2), NIGHT]
    return pen.sprite(NIGHT, shades)


@lru_cache(maxsize=80)
def gap(space: int) -> Sprite:
    pen = Pen(CARD, CARD, 3)
    middle = pen.at(CARD / 2, CARD / 2)
    draw_card(middle, NIGHT, DUSK, 2)
    middle.write(-7, -10, str(space), 23, CREAM)
    return pen.sprite(NIGHT, [*ramp(NIGHT, CREAM, 4), DUSK])


@cache
def spotlight() -> Sprite:
    """What shines behind the card just turned."""
    pen = Pen(88, 88)
    pen.at(44, 44).polygon(star(43, 16, 0.8), CREAM, INK)
    pen.box((14, 14, 74, 74), 11, BERRY)
    return pen.sprite(NIGHT)


@lru_cache(maxsize=32)
def shown_card(rank: str) -> Sprite:
    """The card just turned, as it appears beside the dice."""
    pen = Pen(48, 62)
    pen.box((0, 0, 48, 62), 8, WHITE, GOLD, 3)
    pen.write(24, 24, rank, 31, BERRY)
    pen.at(24, 47).polygon(diamond(6, 8), BERRY)
    return pen.sprite(NIGHT)


@lru_cache(maxsize=8)
def wish(ground: RGB, ink: RGB) -> Sprite:
    pen = Pen(24, 32)
    pen.box((0, 0, 24, 32), 5, PLUM, ink, 1.5)
    pen.at(12, 16).polygon(star(9, 4, 0.36), GOLD)
    return pen.sprite(ground)


@lru_cache(maxsize=8)
def destination(homeward: bool, ground: RGB, ink: RGB) -> Sprite:
    """An arrow to where the player is going, each place on the colour it has on the board."""
    pen = Pen(76, 42)
    pen.at(14, 21, 0.6).polygon(_ARROW, ink)
    pen.box((31, 0, 75, 42), 9, NIGHT if homeward else GOLD)
    (draw_start if homeward else draw_well)(pen.at(53, 21, 0.4))
    return pen.sprite(ground)


@lru_cache(maxsize=4)
def crown(ground: RGB) -> Sprite:
    pen = Pen(40, 30)
    points = [(7, 26), (4, 8), (13, 16), (20, 4), (27, 16), (36, 8), (33, 26)]
    pen.polygon(points, GOLD, INK, 2)
    pen.disc(20, 20, 3, BERRY)
    return pen.sprite(ground)
