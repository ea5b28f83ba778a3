"""Pictures of Gift Dice: pure functions from a scene to a PNG."""

from ui.art.festive import Banner
from ui.art.parcels import COLOURS, MOTIFS, Wrapping, wrapping
from ui.giftdice.pictures.banners import draw_opening, draw_recap
from ui.giftdice.pictures.board import Award, DrawnSeat, RecapScene, TableScene, draw_table

__all__ = [
    "COLOURS",
    "MOTIFS",
    "Award",
    "Banner",
    "DrawnSeat",
    "RecapScene",
    "TableScene",
    "Wrapping",
    "draw_opening",
    "draw_recap",
    "draw_table",
    "wrapping",
]
