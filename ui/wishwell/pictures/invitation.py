"""The lobby's banner: the well under a night sky."""

from functools import cache
from random import Random

from PIL import Image

from ui.art.festive import BANNER_FLOOR, BANNER_HEIGHT, BANNER_WIDTH, Banner, banner_png, draw_die
from ui.art.palette import CREAM, DUSK, GOLD, NIGHT, PLUM
from ui.art.pen import Pen, arc, star
from ui.wishwell.pictures.pieces import draw_card, draw_token, draw_well


def draw_invitation(banner: Banner) -> bytes:
    return banner_png(banner, _backdrop(), NIGHT)


@cache
def _backdrop() -> Image.Image:
    pen, middle = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3), BANNER_WIDTH / 2
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, DUSK)
    chance = Random(4)
    for number in range(46):
        sky = pen.at(8 + number * 15.6, chance.uniform(10, 170))
        sky.polygon(star(chance.uniform(3, 9), 4, 0.34), GOLD if number % 3 else CREAM)
    pen.disc(84, 58, 38, DUSK)
    pen.disc(84, 58, 32, CREAM)
    pen.disc(100, 48, 28, DUSK)
    pen.polygon(arc(middle, BANNER_FLOOR + 30, 520, 72, 180, 360), NIGHT)
    draw_pieces(pen)
    return pen.sprite(NIGHT).pixels


def draw_pieces(pen: Pen) -> None:
    """The well under a fan of cards, between the tokens and the dice."""
    middle = BANNER_WIDTH / 2
    for turn in range(-75, 76, 30):
        fanned = pen.at(middle, 176, 1, turn).at(0, -130, 0.9)
        draw_card(fanned, PLUM, CREAM, 2.5)
        fanned.polygon(star(16, 4, 0.36), GOLD)
    draw_well(pen.at(middle, 166, 1.6))
    for seat, x in enumerate((-300, -232, -164, 164, 232, 300)):
        draw_token(pen.at(middle + x, 190 + abs(x) / 12, 0.5, x / 30), seat)
    draw_die(pen.at(middle - 92, 228, 0.44, -14), 4)
    draw_die(pen.at(middle + 92, 228, 0.44, 12), 4)
