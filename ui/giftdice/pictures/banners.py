"""The pictures of the bell, and of the awards."""

from functools import cache, lru_cache

from PIL import Image

from ui.art.canvas import Canvas, paragraph
from ui.art.festive import (
    BANNER_FLOOR,
    BANNER_HEIGHT,
    BANNER_WIDTH,
    Banner,
    banner_png,
    draw_bunting,
    draw_confetti,
    draw_floor,
)
from ui.art.palette import BERRY, BLUE, BROWN, CREAM, GOLD, INK, PINE, RED, RGB
from ui.art.parcels import draw_bell, draw_parcel, parcel
from ui.art.pen import Pen, arc, star
from ui.giftdice.pictures.board import RecapScene

_MIDDLE = BANNER_WIDTH / 2


_WIDTH, _TOP, _ROW, _MOST = 720, 134, 168, 4
_MEDAL, _TEXT = 104, 192


@lru_cache(maxsize=16)  # many bells ring at once, and all look alike
def draw_opening(banner: Banner) -> bytes:
    return banner_png(banner, _opening(BLUE if banner.plain else RED), PINE)


@cache
def _opening(rays: RGB) -> Image.Image:
    pen = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3)
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, BERRY)
    for turn in range(0, 360, 20):
        pen.at(_MIDDLE, 126, 1, turn).polygon([(0, 0), (-36, -440), (36, -440)], rays)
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


def draw_recap(scene: RecapScene) -> bytes:
    awards = scene.awards[:_MOST]
    canvas = Canvas(_backdrop(len(awards)))
    canvas.put_lines(paragraph(scene.title, 44, _WIDTH - 48, 1, GOLD, PINE), _WIDTH // 2, 94)
    width = _WIDTH - _TEXT - 36
    for row, award in enumerate(awards):
        top = _TOP + row * _ROW
        canvas.put(parcel(award.parcel, 88, GOLD), _MEDAL, top + 75)
        for text, size, most, ink, y in (
            (award.title, 26, 1, BERRY, 27),
            (award.gift, 28, 2, INK, 77),
            (award.detail, 23, 1, BROWN, 129),
        ):
            canvas.put_lines(paragraph(text, size, width, most, ink, CREAM), _TEXT, top + y, "left")
    return canvas.png(plain=scene.plain)


@lru_cache(maxsize=_MOST + 1)
def _backdrop(awards: int) -> Image.Image:
    pen = Pen(_WIDTH, _TOP + awards * _ROW + 8, 3)
    draw_bunting(pen, _WIDTH, 3, CREAM)
    for row in range(awards):
        top = _TOP + row * _ROW
        pen.box((20, top, _WIDTH - 20, top + 156), 22, CREAM, GOLD, 3)
        pen.at(_MEDAL, top + 78).polygon(star(70, 20, 0.88), GOLD)
    return pen.sprite(PINE).pixels
