"""One fixed palette for every picture: a palette PNG encodes ten times faster than an RGB one."""

from functools import cache, lru_cache
from math import dist

RGB = tuple[int, int, int]

INK = (44, 28, 48)
WHITE = (255, 255, 255)
CREAM = (255, 245, 222)
SAND = (238, 204, 146)
GOLD = (255, 200, 66)
AMBER = (208, 138, 40)
WOOD = (160, 100, 56)
BERRY = (186, 36, 62)
NIGHT = (36, 30, 78)
DUSK = (66, 56, 124)
PLUM = (104, 58, 146)
PINE = (16, 62, 58)
FIR = (32, 94, 82)
MIST = (170, 196, 184)

RED = (230, 56, 66)
BLUE = (56, 132, 234)
YELLOW = (255, 220, 84)
GREEN = (72, 176, 84)
PURPLE = (160, 94, 218)
ORANGE = (250, 140, 40)
TEAL = (56, 196, 204)
PINK = (250, 146, 188)
BROWN = (128, 78, 48)
BLACK = (58, 54, 66)
SILVER = (176, 182, 198)

_IN_THE_PLAIN_THEME = {
    PINE: (30, 41, 59),
    FIR: (51, 65, 85),
    MIST: (180, 190, 205),
    BERRY: (52, 84, 160),
}
_BRIGHTS = (RED, BLUE, YELLOW, GREEN, PURPLE, ORANGE, TEAL, PINK, BROWN, BLACK, SILVER)
# Colours that meet along an edge get three shades between them, to smooth it.
_NEIGHBOURS = (
    (INK, (WHITE, CREAM, SAND, GOLD, WOOD, BERRY, *_BRIGHTS)),
    (CREAM, (NIGHT, DUSK, PLUM, PINE, FIR, BERRY, GOLD, WOOD, *_BRIGHTS)),
    (GOLD, (NIGHT, DUSK, PLUM, PINE, FIR, BERRY, AMBER)),
    (SAND, (NIGHT, PLUM, WOOD, AMBER)),
    (PINE, (FIR, MIST, WOOD, RED, PINK, TEAL)),
    (WHITE, (BERRY, GOLD, PINE)),
    (NIGHT, (DUSK,)),
    (BERRY, (RED,)),
)


def _blend(under: RGB, over: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue


def ramp(under: RGB, over: RGB, steps: int) -> list[RGB]:
    """Both colours, and even shades between them."""
    return [_blend(under, over, step / steps) for step in range(steps + 1)]


@cache
def _blends() -> dict[RGB, tuple[RGB, RGB, float]]:
    """Each colour of the palette, with the two that it lies between."""
    pairs = [(one, other) for one, others in _NEIGHBOURS for other in others]
    found = {colour: (colour, colour, 0.0) for pair in pairs for colour in pair}
    for one, other in pairs:
        for step, shade in enumerate(ramp(one, other, 4)):
            # Pillow matches colours coarsely, and would take a near twin for the real one.
            if all(dist(shade, colour) > 8 for colour in found):
                found[shade] = one, other, step / 4
    return found


@cache
def colours() -> tuple[RGB, ...]:
    return tuple(_blends())


@cache
def palette_bytes(plain: bool = False) -> bytes:
    """The plain theme's pictures are the festive ones under another palette."""
    swapped = _IN_THE_PLAIN_THEME if plain else {}
    return bytes(
        channel
        for one, other, share in _blends().values()
        for channel in _blend(swapped.get(one, one), swapped.get(other, other), share)
    )


@lru_cache(maxsize=512)
def nearest(colour: RGB) -> int:
    """The palette index that best stands for a colour."""
    return min(range(len(colours())), key=lambda index: dist(colours()[index], colour))
