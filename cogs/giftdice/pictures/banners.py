"""The wide picture for the opening."""

from functools import cache, lru_cache

from PIL import Image

from cogs.art.festive import (
    BANNER_FLOOR,
    BANNER_HEIGHT,
    BANNER_WIDTH,
    Banner,
    banner_png,
    draw_confetti,
    draw_floor,
)
from cogs.art.palette import BERRY, CREAM, GOLD, INK, PINE, RED
from cogs.art.parcels import draw_bell, draw_parcel
from cogs.art.pen import Pen, arc, star

_MIDDLE = BANNER_WIDTH / 2


@lru_cache(maxsize=16)  # many bells ring at once, and all look alike
def draw_opening(banner: Banner) -> bytes:
    return banner_png(banner, _opening(), PINE)


@cache
def _opening() -> Image.Image:
    pen = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3)
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, BERRY)
    for turn in range(0, 360, 20):
        pen.at(_MIDDLE, 126, 1, turn).polygon([(0, 0), (-36, -440), (36, -440)], RED)
    draw_confetti(pen, (8, 8, BANNER_WIDTH - 8, 220), 110)
    draw_floor(pen)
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
