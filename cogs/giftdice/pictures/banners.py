"""The wide pictures for the invitation and for the opening."""

from functools import cache, lru_cache

from PIL import Image

from cogs.art.dice import draw_die
from cogs.art.festive import (
    BANNER_FLOOR,
    BANNER_HEIGHT,
    BANNER_WIDTH,
    Banner,
    banner_png,
    draw_bunting,
    draw_confetti,
)
from cogs.art.palette import BERRY, CREAM, FIR, GOLD, INK, PINE, RED
from cogs.art.pen import Pen, arc, star
from cogs.giftdice.pictures.pieces import draw_bell, draw_parcel

_MIDDLE = BANNER_WIDTH / 2


def draw_invitation(banner: Banner) -> bytes:
    return banner_png(banner, _invitation(), PINE)


@lru_cache(maxsize=16)  # many bells ring at once, and all look alike
def draw_opening(banner: Banner) -> bytes:
    return banner_png(banner, _opening(), PINE)


@cache
def _invitation() -> Image.Image:
    pen = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3)
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, FIR)
    draw_confetti(pen, (10, 70, BANNER_WIDTH - 10, 170), 30)
    draw_bunting(pen, BANNER_WIDTH, 3, CREAM)
    _draw_floor(pen)
    for index, x, scale in ((4, -222, 1.0), (2, -128, 1.25), (1, 128, 1.2), (9, 220, 0.95)):
        draw_parcel(pen.at(_MIDDLE + x, BANNER_FLOOR - 4 - 49 * scale, scale), index)
    draw_parcel(pen.at(_MIDDLE, BANNER_FLOOR - 90, 1.75), 0)
    draw_die(pen.at(50, BANNER_FLOOR - 38, 0.6, -12), 6)
    draw_die(pen.at(BANNER_WIDTH - 52, BANNER_FLOOR - 38, 0.6, 14), 3)
    return pen.sprite(PINE).pixels


@cache
def _opening() -> Image.Image:
    pen = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3)
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, BERRY)
    for turn in range(0, 360, 20):
        pen.at(_MIDDLE, 126, 1, turn).polygon([(0, 0), (-36, -440), (36, -440)], RED)
    draw_confetti(pen, (8, 8, BANNER_WIDTH - 8, 220), 110)
    _draw_floor(pen)
    for index, x, scale in ((1, -290, 0.9), (3, -178, 1.1), (4, 178, 1.1), (10, 290, 0.9)):
        box = pen.at(_MIDDLE + x, BANNER_FLOOR - 4 - 49 * scale, scale)
        box.polygon([(-38, -14), (-54, -62), (-20, -40), (0, -78), (20, -40), (38, -14)], GOLD)
        draw_parcel(box, index, burst=True)
        box.at(-34, -84, 1, -15).polygon(star(15), GOLD, INK, 2)
    bell = pen.at(_MIDDLE, 126, 1.8, 14)
    draw_bell(bell)
    for reach in (54, 64):
        for start in (174, 318):
            bell.line(arc(0, 0, reach, reach, start, start + 48), CREAM, 3)
    return pen.sprite(PINE).pixels


def _draw_floor(pen: Pen) -> None:
    pen.box((0, BANNER_FLOOR - 4, BANNER_WIDTH, BANNER_HEIGHT), 0, PINE)
    pen.box((0, BANNER_FLOOR - 6, BANNER_WIDTH, BANNER_FLOOR), 0, GOLD)
