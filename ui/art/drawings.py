"""The drawings that scenes have in common, by the names that the page knows them by."""

from functools import partial

from ui.art.festive import draw_bunting, draw_die
from ui.art.palette import BERRY, CREAM, GOLD, INK
from ui.art.parcels import draw_bell, draw_box, draw_lid, draw_wreath
from ui.art.pen import Pen, star
from ui.art.svg import Drawing


def _crown(pen: Pen) -> None:
    points = [(-34, 34), (-44, -22), (-19, 2), (0, -36), (19, 2), (44, -22), (34, 34)]
    pen.polygon(points, GOLD, INK, 4)
    pen.disc(0, 15, 8, BERRY)


COMMON = {
    **{f"die-{face}": Drawing(partial(draw_die, face=face)) for face in range(1, 7)},
    "bell": Drawing(draw_bell),
    "bunting": Drawing(lambda pen: draw_bunting(pen, 960, 4, CREAM), (0, 0, 960, 60)),
    "crown": Drawing(_crown),
    "sparkle": Drawing(lambda pen: pen.polygon(star(50, 4, 0.36), GOLD)),
    "wreath": Drawing(draw_wreath, (-100, -100, 200, 200)),
}


def parcels(count: int) -> dict[str, Drawing]:
    """The first so many wrappings: whole, and as a box and a lid that can part."""
    drawings = {}
    for index in range(count):
        box, lid = f"box-{index}", f"lid-{index}"
        drawings[box] = Drawing(partial(draw_box, index=index))
        drawings[lid] = Drawing(partial(draw_lid, index=index))
        drawings[f"parcel-{index}"] = Drawing(lambda pen: None, made_of=(box, lid))
    return drawings
