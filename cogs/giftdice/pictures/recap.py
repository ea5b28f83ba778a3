"""The evening's awards."""

from functools import lru_cache

from PIL import Image

from cogs.art.canvas import Canvas, paragraph
from cogs.art.festive import draw_bunting
from cogs.art.palette import BERRY, BROWN, CREAM, GOLD, INK, PINE
from cogs.art.parcels import parcel
from cogs.art.pen import Pen, star
from cogs.giftdice.pictures.scenes import RecapScene

_WIDTH, _TOP, _ROW, _MOST = 720, 134, 168, 4
_MEDAL, _TEXT = 104, 192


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
    return canvas.png()


@lru_cache(maxsize=_MOST + 1)
def _backdrop(awards: int) -> Image.Image:
    pen = Pen(_WIDTH, _TOP + awards * _ROW + 8, 3)
    draw_bunting(pen, _WIDTH, 3, CREAM)
    for row in range(awards):
        top = _TOP + row * _ROW
        pen.box((20, top, _WIDTH - 20, top + 156), 22, CREAM, GOLD, 3)
        pen.at(_MEDAL, top + 78).polygon(star(70, 20, 0.88), GOLD)
    return pen.sprite(PINE).pixels
