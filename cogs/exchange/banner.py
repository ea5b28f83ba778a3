"""The picture on a party's invitation."""

from functools import cache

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
    draw_floor,
)
from cogs.art.palette import CREAM, FIR, PINE
from cogs.art.parcels import draw_parcel
from cogs.art.pen import Pen

_MIDDLE = BANNER_WIDTH / 2


def draw_invitation(banner: Banner, with_dice: bool = True) -> bytes:
    return banner_png(banner, _backdrop(with_dice), PINE)


@cache
def _backdrop(with_dice: bool) -> Image.Image:
    pen = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3)
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, FIR)
    draw_confetti(pen, (10, 70, BANNER_WIDTH - 10, 170), 30)
    draw_bunting(pen, BANNER_WIDTH, 3, CREAM)
    draw_floor(pen)
    draw_parcels(pen, with_dice)
    return pen.sprite(PINE).pixels


def draw_parcels(pen: Pen, with_dice: bool) -> None:
    """A row of them, standing on the banner's floor."""
    parcels = [(4, -222, 1.0), (2, -128, 1.25), (1, 128, 1.2), (9, 220, 0.95)]
    parcels += [] if with_dice else [(7, -304, 0.65), (10, 302, 0.65)]
    for index, x, scale in parcels:
        draw_parcel(pen.at(_MIDDLE + x, BANNER_FLOOR - 4 - 49 * scale, scale), index)
    draw_parcel(pen.at(_MIDDLE, BANNER_FLOOR - 90, 1.75), 0)
    if with_dice:
        draw_die(pen.at(50, BANNER_FLOOR - 38, 0.6, -12), 6)
        draw_die(pen.at(BANNER_WIDTH - 52, BANNER_FLOOR - 38, 0.6, 14), 3)
