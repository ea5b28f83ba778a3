"""The things on the table: parcels and the bell."""

from functools import lru_cache
from math import sin
from typing import assert_never

from cogs.art import palette
from cogs.art.canvas import Canvas, lettering
from cogs.art.palette import AMBER, BERRY, CREAM, GOLD, INK, RGB, WHITE
from cogs.art.pen import Pen, Sprite, arc, diamond, heart, star
from cogs.giftdice.pictures.wrappings import COLOURS, Motif, wrapping

# Paper, print and ribbon, in the order of the wrappings' colours.
_INKS = (
    (palette.RED, CREAM, GOLD),
    (palette.BLUE, CREAM, GOLD),
    (palette.YELLOW, BERRY, palette.RED),
    (palette.GREEN, CREAM, palette.RED),
    (palette.PURPLE, CREAM, GOLD),
    (palette.ORANGE, CREAM, BERRY),
    (palette.TEAL, WHITE, palette.RED),
    (palette.PINK, WHITE, BERRY),
    (palette.BROWN, CREAM, GOLD),
    (WHITE, BERRY, palette.RED),
    (palette.BLACK, GOLD, GOLD),
    (palette.SILVER, WHITE, palette.BLUE),
)
_SMALL = 50  # below this many pixels a parcel is drawn plainly, to stay legible and light
_TINY = 40  # and below this many it has room for its motif only once


def draw_parcel(pen: Pen, index: int, burst: bool = False) -> None:
    """A parcel 100 units across, with its lid flying off if it has burst open."""
    style = wrapping(index)
    paper, ink, ribbon = _INKS[COLOURS.index(style.colour)]
    pen.box((-44, -16, 44, 49), 6, paper, INK, 3)
    for x in (-25, 25):
        for y in (4, 31):
            _draw_motif(pen.at(x, y), style.motif, ink)
    pen.box((-6, -13, 6, 46), 0, ribbon)
    lid = pen.at(14, -44, 1, 20) if burst else pen
    for side in (-1, 1):
        loop = lid.at(side * 15, -38, 1, -side * 24)
        loop.polygon(arc(0, 0, 14, 7), ribbon, INK, 2.5)
    lid.box((-49, -32, 49, -10), 5, paper, INK, 3)
    lid.box((-7, -29, 7, -13), 0, ribbon)
    lid.box((-7, -40, 7, -27), 5, ribbon, INK, 2.5)


def _draw_motif(pen: Pen, motif: Motif, ink: RGB) -> None:
    """One quarter of the paper, about 26 units across."""
    match motif:
        case "stars":
            pen.polygon(star(13), ink)
        case "stripes":
            for x in (-10, 0, 10):
                pen.box((x - 2.5, -14, x + 2.5, 14), 0, ink)
        case "dots":
            for x, y in ((-7, -6), (7, 6)):
                pen.disc(x, y, 6, ink)
        case "hearts":
            pen.polygon(heart(11), ink)
        case "checks":
            pen.box((-14, -13.5, 0, 0), 0, ink)
            pen.box((0, 0, 14, 13.5), 0, ink)
        case "waves":
            for y in (-6, 7):
                pen.line([(x, y + 3 * sin(x / 3)) for x in range(-12, 13, 2)], ink, 4)
        case "diamonds":
            pen.polygon(diamond(10, 13), ink)
        case "trees":
            pen.polygon([(0, -13), (8, -1), (-8, -1)], ink)
            pen.polygon([(0, -7), (12, 8), (-12, 8)], ink)
            pen.box((-2, 7, 2, 12), 0, ink)
        case "rings":
            pen.line(arc(0, 0, 9, 9), ink, 4)
        case "snowflakes":
            for turn in (0, 60, 120):
                pen.at(0, 0, 1, turn).line([(0, -11), (0, 11)], ink, 3.5)
        case _:
            assert_never(motif)


@lru_cache(maxsize=1024)
def parcel(index: int, size: int, ground: RGB) -> Sprite:
    """A parcel with its number on a tag."""
    if size < _SMALL:
        return _plain_parcel(index, size, ground)
    pen = Pen(size, size)
    middle = pen.at(size / 2, size / 2, size / 100)
    draw_parcel(middle, index)
    number = str(index + 1)
    height = 40 if size < 60 else 34
    width = height * (0.3 * len(number) + 0.16)
    middle.box((50 - 2 * width, 50 - height, 50, 50), 9, WHITE, INK, 2.5)
    middle.write(50 - width, 50 - height / 2, number, height * 0.92, INK)
    return pen.sprite(ground)


def _plain_parcel(index: int, size: int, ground: RGB) -> Sprite:
    """Straight edges on whole pixels, a patterned top and the number across the front."""
    style = wrapping(index)
    paper, ink, ribbon = _INKS[COLOURS.index(style.colour)]
    pen, middle = Pen(size, size), size // 2
    top, tag = size // 6, size - size * 4 // 9
    pen.box((1, top, size - 1, size), 0, paper, INK)
    roomy = size >= _TINY
    for offset in (-size // 4, size // 4) if roomy else (0,):
        patch = pen.at(middle + offset, (top + tag + 1) / 2, (tag - top - 2) / 29)
        _draw_motif(patch, style.motif, ink)
    for side in (-1, 1):
        pen.at(middle, 0).polygon([(0, top + 1), (side * 9, top), (side * 7, 0)], ribbon)
    if roomy:
        pen.box((middle - 2, top, middle + 2, tag), 0, ribbon)
    inset = 2 if index >= 99 else size // 7
    pen.box((inset, tag, size - inset, size - 1), 0, WHITE)
    shape = pen.sprite(ground, (paper, ink, ribbon, INK, WHITE, ground))
    canvas = Canvas(shape.pixels)
    number = lettering(str(index + 1), size * 4 // 9, INK, WHITE)
    canvas.put(number, middle, (tag + size - 1) // 2)
    return Sprite(canvas.image, shape.mask)


def draw_bell(pen: Pen) -> None:
    """The bell, 100 units across."""
    pen.disc(0, 39, 11, INK)
    pen.disc(0, 39, 9, AMBER)
    body = [*arc(0, -8, 27, 29, 180, 360), (29, 10), (33, 21), (41, 30)]
    pen.polygon([*body, (-41, 30), (-33, 21), (-29, 10)], GOLD, INK, 2)
    pen.box((-46, 26, 46, 38), 6, AMBER, INK, 2)
    pen.line([(-20, 12), *arc(0, -7, 18, 20, 180, 228)], CREAM, 4)
    for side in (-1, 1):
        pen.at(side * 14, -42, 1, -side * 20).polygon(arc(0, 0, 13, 7), palette.RED, INK, 2)
    pen.box((-6, -45, 6, -32), 5, palette.RED, INK, 2)


@lru_cache(maxsize=2)
def wreath(size: int, ground: RGB) -> Sprite:
    """The bell in a wreath, waiting to ring."""
    pen = Pen(size, size)
    middle = pen.at(size / 2, size / 2, size / 200)
    for turn in range(0, 360, 15):
        twig = middle.at(0, 0, 1, turn).at(0, -80)
        twig.at(0, -5, 1, -32).polygon(arc(0, 0, 15, 6), palette.GREEN, palette.PINE, 1.5)
        twig.at(0, 6, 1, 32).polygon(arc(0, 0, 15, 6), palette.FIR, palette.PINE, 1.5)
    for turn in range(0, 360, 45):
        middle.at(0, 0, 1, turn).disc(0, -80, 5.5, GOLD if turn % 90 else CREAM)
    draw_bell(middle.at(0, 0, 0.98))
    return pen.sprite(ground)
