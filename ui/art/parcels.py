"""The things on the table: parcels and the bell."""

from collections.abc import Mapping
from functools import lru_cache
from math import sin
from typing import Literal, assert_never, get_args

from msgspec import Struct

from ui.art import palette
from ui.art.canvas import Canvas, lettering
from ui.art.palette import AMBER, CREAM, GOLD, INK, RGB, WHITE
from ui.art.pen import Pen, Sprite, arc, diamond, heart, star

Colour = Literal[
    "red", "blue", "yellow", "green", "purple", "white",
    "black", "orange", "brown", "pink", "teal", "silver",
]  # fmt: skip
Motif = Literal[
    "stars", "stripes", "dots", "hearts", "checks",
    "waves", "diamonds", "trees", "rings", "snowflakes",
]  # fmt: skip

COLOURS: tuple[Colour, ...] = get_args(Colour)
MOTIFS: tuple[Motif, ...] = get_args(Motif)
# A party takes wrappings from the front, so the nine colours with a square in Unicode lead.
# The last three have the nearest emoji that old phones have too.
COLOUR_EMOJI = ("🟥", "🟦", "🟨", "🟩", "🟪", "⬜", "⬛", "🟧", "🟫", "🌸", "💠", "🔘")


# Paper, print, and a number written on that paper. A second hue would muddle the colour's name.
_INKS: Mapping[Colour, tuple[RGB, RGB, RGB]] = {
    "red": (palette.RED, CREAM, WHITE),
    "blue": (palette.BLUE, WHITE, WHITE),
    "yellow": (palette.YELLOW, AMBER, INK),
    "green": (palette.GREEN, CREAM, INK),
    "purple": (palette.PURPLE, WHITE, WHITE),
    "white": (WHITE, palette.SILVER, INK),
    "black": (palette.BLACK, palette.SILVER, WHITE),
    "orange": (palette.ORANGE, CREAM, INK),
    "brown": (palette.BROWN, palette.SAND, WHITE),
    "pink": (palette.PINK, WHITE, INK),
    "teal": (palette.TEAL, WHITE, INK),
    "silver": (palette.SILVER, palette.BLACK, INK),
}
_SMALL = 50  # below this many pixels a parcel is drawn plainly, to stay legible and light
_TINY = 40  # and below this many it has room for its motif only once


class Wrapping(Struct, frozen=True):
    colour: Colour
    motif: Motif
    emoji: str


@lru_cache(maxsize=128)
def wrapping(index: int) -> Wrapping:
    """The wrapping of a parcel. Neighbours differ in colour and motif; they repeat after 120."""
    lap, colour = divmod(index, len(COLOURS))
    motif = (colour + 3 * lap) % len(MOTIFS)
    return Wrapping(COLOURS[colour], MOTIFS[motif], COLOUR_EMOJI[colour])


def draw_parcel(pen: Pen, index: int, burst: bool = False) -> None:
    """A parcel 100 units across, with its lid flying off if it has burst open."""
    draw_box(pen, index)
    draw_lid(pen.at(14, -44, 1, 20) if burst else pen, index)


def draw_box(pen: Pen, index: int) -> None:
    style = wrapping(index)
    paper, ink, _ = _INKS[style.colour]
    pen.box((-46, -18, 46, 49), 6, paper, INK, 3)
    for x in (-23, 23):
        for y in (3, 31):
            _draw_motif(pen.at(x, y, 0.92), style.motif, ink)
    pen.box((-2.5, -13, 2.5, 46), 0, GOLD)


def draw_lid(pen: Pen, index: int) -> None:
    paper, _, _ = _INKS[wrapping(index).colour]
    for side in (-1, 1):
        loop = pen.at(side * 15, -38, 1, -side * 24)
        loop.polygon(arc(0, 0, 14, 7), paper, INK, 2.5)
    pen.box((-49, -33, 49, -11), 5, paper, INK, 3)
    pen.box((-2.5, -30, 2.5, -14), 0, GOLD)
    pen.box((-7, -40, 7, -27), 5, GOLD, INK, 2.5)


def _draw_motif(pen: Pen, motif: Motif, ink: RGB) -> None:
    """One quarter of the paper, about 26 units across."""
    match motif:
        case "stars":
            pen.polygon(star(13), ink)
        case "stripes":
            for x in (-11, 0, 11):
                pen.box((x - 2, -15.5, x + 2, 15.5), 0, ink)
        case "dots":
            for x, y in ((-7, -6), (7, 6)):
                pen.disc(x, y, 6, ink)
        case "hearts":
            pen.polygon(heart(11), ink)
        case "checks":
            pen.box((-12, -12, 0, 0), 0, ink)
            pen.box((0, 0, 12, 12), 0, ink)
        case "waves":
            for y in (-6, 7):
                pen.line([(x, y + 3 * sin(x / 3)) for x in range(-12, 13, 2)], ink, 4)
        case "diamonds":
            pen.polygon(diamond(10, 13), ink)
        case "trees":  # the plain theme calls them arrows
            pen.polygon([(0, -13), (11, 5), (-11, 5)], ink)
            pen.box((-3, 4, 3, 13), 0, ink)
        case "rings":
            pen.line(arc(0, 0, 9, 9), ink, 4)
        case "snowflakes":
            for turn in (0, 60, 120):
                pen.at(0, 0, 1, turn).line([(0, -11), (0, 11)], ink, 3.5)
        case _:
            assert_never(motif)


@lru_cache(maxsize=1024)
def parcel(index: int, size: int, ground: RGB) -> Sprite:
    """A parcel with its number on a tag, up on the lid to leave the pattern clear."""
    if size < _SMALL:
        return _plain_parcel(index, size, ground)
    pen = Pen(size, size)
    middle = pen.at(size / 2, size / 2, size / 100)
    draw_parcel(middle, index)
    number = str(index + 1)
    height = 40 if size < 70 else 36
    width = height * (0.27 * len(number) + 0.15)
    middle.box((50 - 2 * width, -50, 50, height - 50), 9, WHITE, INK, 2.5)
    middle.write(50 - width, height / 2 - 50, number, height * 0.88, INK)
    return pen.sprite(ground)


def _plain_parcel(index: int, size: int, ground: RGB) -> Sprite:
    """Straight edges on whole pixels, a patterned top and the number across the front."""
    style = wrapping(index)
    paper, ink, figures = _INKS[style.colour]
    pen, middle = Pen(size, size), size // 2
    top, front = size // 6, size - size * 4 // 9
    pen.box((1, top, size - 1, size), 0, paper, INK)
    for offset in (-size // 5, size // 5) if size >= _TINY else (0,):
        patch = pen.at(middle + offset, (top + front + 2) / 2, (front - top - 2) / 29)
        _draw_motif(patch, style.motif, ink)
    for side in (-1, 1):
        pen.at(middle, 0).polygon([(0, top), (side * 8, top - 1), (side * 6, 1)], paper, INK)
    shape = pen.sprite(ground, (paper, ink, INK, ground))
    canvas = Canvas(shape.pixels)
    number = lettering(str(index + 1), size * 4 // 9, figures, paper)
    canvas.put(number, middle, (front + size - 1) // 2)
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


def draw_wreath(pen: Pen) -> None:
    """An empty wreath, 200 units across."""
    for turn in range(0, 360, 15):
        twig = pen.at(0, 0, 1, turn).at(0, -80)
        twig.at(0, -5, 1, -32).polygon(arc(0, 0, 15, 6), palette.GREEN, palette.PINE, 1.5)
        twig.at(0, 6, 1, 32).polygon(arc(0, 0, 15, 6), palette.FIR, palette.PINE, 1.5)
    for turn in range(0, 360, 45):
        pen.at(0, 0, 1, turn).disc(0, -80, 5.5, GOLD if turn % 90 else CREAM)


@lru_cache(maxsize=2)
def waiting_bell(size: int, ground: RGB, *, in_a_wreath: bool) -> Sprite:
    pen = Pen(size, size)
    middle = pen.at(size / 2, size / 2, size / 200)
    if in_a_wreath:
        draw_wreath(middle)
    draw_bell(middle.at(0, 0, 0.98))
    return pen.sprite(ground)
