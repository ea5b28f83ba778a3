"""A picture being put together from cached sprites and labels, and its PNG."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import Literal

from PIL import Image

from ui.art.fonts import Weight
from ui.art.palette import RGB, nearest, palette_bytes, ramp
from ui.art.pen import Sprite
from ui.art.text import drawable, measure, shorten, stencil, wrap

Align = Literal["left", "centre"]

_LONGEST_TEXT = 400
_SMALL_TYPE = 18
_LEADING = 0.86
_COMPRESSION = 2  # the default of 6 takes over twice as long, to save a fifth of the bytes
_INKED = bytes(grey >= 32 for grey in range(256))


class Canvas:
    def __init__(self, backdrop: Image.Image) -> None:
        self.image = backdrop.copy()

    def put(self, sprite: Sprite, x: float, y: float, align: Align = "centre") -> None:
        """Lay a sprite with its middle, or the middle of its left side, on a point."""
        width, height = sprite.pixels.size
        left = int(x) if align == "left" else int(x) - width // 2
        self.image.paste(sprite.pixels, (left, int(y) - height // 2), sprite.mask)

    def put_lines(
        self, lines: Sequence[Sprite], x: float, y: float, align: Align = "centre"
    ) -> None:
        """Lay a paragraph with its middle at a height."""
        top = y - height_of(lines) / 2
        for line in lines:
            leading = line.pixels.height * _LEADING
            self.put(line, x, round(top + leading / 2), align)
            top += leading

    def png(self, *, plain: bool = False) -> bytes:
        if plain:
            self.image.putpalette(palette_bytes(plain))
        self.image.save(encoded := BytesIO(), "PNG", compress_level=_COMPRESSION)
        return encoded.getvalue()


def blank(width: int, height: int, colour: RGB) -> Image.Image:
    image = Image.new("P", (width, height), nearest(colour))
    image.putpalette(palette_bytes())
    return image


@lru_cache(maxsize=4096)
def label(text: str, size: int, width: int, colour: RGB, ground: RGB) -> Sprite:
    """Any text on one line, cut to a width."""
    line = shorten(drawable(text[:_LONGEST_TEXT]), size, width)
    return lettering(line, size, colour, ground)


@lru_cache(maxsize=512)
def paragraph(
    text: str, size: int, width: int, most: int, colour: RGB, ground: RGB
) -> tuple[Sprite, ...]:
    """Any text on at most so many lines: smaller if it is long, and then cut."""
    line = drawable(text[:_LONGEST_TEXT])
    for fitted in (size, size * 7 // 8, size * 3 // 4):
        lines = wrap(line, fitted, width)
        if len(lines) <= most:
            break
    else:
        lines[most - 1 :] = [shorten(" ".join(lines[most - 1 :]), fitted, width)]
    return tuple(lettering(each, fitted, colour, ground) for each in lines)


def whole_paragraph(
    text: str, sizes: tuple[int, ...], width: int, colour: RGB, ground: RGB
) -> list[Sprite]:
    """Any text, uncut: on one line at the first size that allows it, else wrapped at the last."""
    line = drawable(text[:_LONGEST_TEXT])
    size = next((size for size in sizes if measure(line, size) <= width), sizes[-1])
    return [lettering(each, size, colour, ground) for each in wrap(line, size, width)]


def height_of(lines: Sequence[Sprite]) -> int:
    return round(sum(line.pixels.height for line in lines) * _LEADING)


def lettering(
    line: str, size: int, colour: RGB, ground: RGB, weight: Weight = Weight.BOLD
) -> Sprite:
    """A drawable line, its edges blended for the colour it will lie on."""
    mask = stencil(line, size, weight)
    # Small type comes by the hundred, and every shade of it costs bytes.
    shades = _shades(colour, ground, 2 if size < _SMALL_TYPE else 4)
    greys = mask.tobytes()
    pixels = Image.frombytes("P", mask.size, greys.translate(shades))
    return Sprite(pixels, Image.frombytes("1", mask.size, greys.translate(_INKED), "raw", "1;8"))


@lru_cache(maxsize=64)
def _shades(colour: RGB, ground: RGB, steps: int) -> bytes:
    """The palette index for each grey of a stencil."""
    indexes = [nearest(shade) for shade in ramp(ground, colour, steps)]
    return bytes(indexes[round(grey * steps / 255)] for grey in range(256))
