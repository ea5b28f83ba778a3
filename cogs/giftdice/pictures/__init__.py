"""Pictures of Gift Dice: pure functions from a scene to a PNG."""

from cogs.art.festive import Banner
from cogs.art.wrappings import COLOURS, MOTIFS, Wrapping, wrapping
from cogs.giftdice.pictures.banners import draw_opening
from cogs.giftdice.pictures.board import draw_table
from cogs.giftdice.pictures.recap import draw_recap
from cogs.giftdice.pictures.scenes import Award, RecapScene, Seat, TableScene

__all__ = [
    "COLOURS",
    "MOTIFS",
    "Award",
    "Banner",
    "RecapScene",
    "Seat",
    "TableScene",
    "Wrapping",
    "draw_opening",
    "draw_recap",
    "draw_table",
    "wrapping",
]
