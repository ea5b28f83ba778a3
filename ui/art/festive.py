"""What banners and boards are trimmed with: dice, bunting and confetti."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec import Struct
from PIL import Image

from ui.art.canvas import Canvas, blank, height_of, paragraph, whole_paragraph
from ui.art.palette import BERRY, CREAM, GOLD, INK, PINE, PINK, RED, RGB, SAND, TEAL, WHITE
from ui.art.pen import Box, Pen, Sprite, star

# Each face's pips, as places on a three by three grid.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


BANNER_WIDTH = 720
BANNER_HEIGHT = 400
BANNER_FLOOR = 262  # the drawing stands above this height, the words below
PARTY_COLOURS = (RED, GOLD, TEAL, PINK, CREAM)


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


class Banner(Struct, frozen=True):
    title: str
    subtitle: str = ""
    plain: bool = False


def banner_png(banner: Banner, backdrop: Image.Image, ground: RGB) -> bytes:
    """A title of several lines makes the banner taller."""
    middle, width = BANNER_WIDTH // 2, BANNER_WIDTH - 48
    title = whole_paragraph(banner.title, (52, 45, 39), width, GOLD, ground)
    extra = height_of(title[1:])
    canvas = Canvas(blank(BANNER_WIDTH, BANNER_HEIGHT + extra, ground))
    canvas.image.paste(backdrop)
    canvas.put_lines(title, middle, BANNER_FLOOR + (42 if banner.subtitle else 68) + extra / 2)
    subtitle = paragraph(banner.subtitle, 24, width, 2, CREAM, ground)
    canvas.put_lines(subtitle, middle, BANNER_FLOOR + 99 + extra)
    return canvas.png(plain=banner.plain)


def draw_bunting(
    pen: Pen, width: int, swags: int, string: RGB, colours: Sequence[RGB] = PARTY_COLOURS
) -> None:
    span, flags = width / swags, 7
    for swag in range(swags):
        along = [step / flags for step in range(flags + 1)]
        cord = [((swag + t) * span, 4 + 88 * t * (1 - t)) for t in along]
        for flag in range(flags):
            (left, high), (right, low) = cord[flag], cord[flag + 1]
            tip = (left + right) / 2 - (low - high) * 0.8, (high + low) / 2 + 28
            colour = colours[(swag * flags + flag) % len(colours)]
            pen.polygon([(left + 2, high), (right - 2, low), tip], colour)
        pen.line(cord, string, 2)


def draw_confetti(pen: Pen, area: Box, pieces: int) -> None:
    left, top, right, bottom = area
    chance = Random(pieces)
    for piece in range(pieces):
        x, y = left + (right - left) * piece / (pieces - 1), chance.uniform(top, bottom)
        here = pen.at(x, y, chance.uniform(0.7, 1.3), chance.uniform(0, 180))
        colour = PARTY_COLOURS[piece % len(PARTY_COLOURS)]
        if piece % 4 == 0:
            here.polygon(star(7), colour)
        elif piece % 4 == 1:
            here.disc(0, 0, 3, colour)
        else:
            here.box((-6, -2, 6, 2), 1, colour)


def draw_floor(pen: Pen) -> None:
    pen.box((0, BANNER_FLOOR - 4, BANNER_WIDTH, BANNER_HEIGHT), 0, PINE)
    pen.box((0, BANNER_FLOOR - 6, BANNER_WIDTH, BANNER_FLOOR), 0, GOLD)
