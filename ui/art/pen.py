"""Smooth drawing: shapes are drawn enlarged, shrunk, and kept as sprites in the palette."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import chain
from math import cos, radians, sin
from typing import NamedTuple, Self

from PIL import Image, ImageDraw

from ui.art.palette import RGB, nearest, palette_bytes
from ui.art.text import stencil

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Sprite(NamedTuple):
    """Palette pixels and which of them count. Sprites are cached and shared: never draw on one."""

    pixels: Image.Image
    mask: Image.Image


class Pen:
    """Draws on a clear sheet, in the finished picture's pixels unless moved with `at`."""

    def __init__(self, width: int, height: int, zoom: int = 4) -> None:
        self._sheet = Image.new("RGBA", (width * zoom, height * zoom))
        self._draw = ImageDraw.Draw(self._sheet)
        self._zoom = zoom
        self._origin: Point = (0, 0)
        self._unit: float = zoom
        self._angle = 0.0

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Self:
        """A pen on the same sheet with its origin here, scaled and turned clockwise in degrees."""
        moved = copy(self)
        moved._origin = self._place((x, y))
        moved._unit *= scale
        moved._angle += radians(turn)
        return moved

    def polygon(
        self, points: Iterable[Point], fill: RGB, edge: RGB | None = None, width: float = 1
    ) -> None:
        """A filled shape. Its edge lies outside it."""
        corners = list(points)
        if edge:
            self.line([*corners, corners[0]], edge, 2 * width)
        self._draw.polygon([self._place(point) for point in corners], fill)

    def line(self, points: Iterable[Point], colour: RGB, width: float) -> None:
        path = list(points)
        self._draw.line([self._place(p) for p in path], colour, round(width * self._unit))
        for x, y in path:
            self.disc(x, y, width / 2, colour)

    def disc(self, x: float, y: float, radius: float, fill: RGB) -> None:
        x, y = self._place((x, y))
        reach = max(0.0, radius * self._unit - 0.5)
        self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), fill)

    def box(
        self, box: Box, radius: float, fill: RGB, edge: RGB | None = None, width: float = 1
    ) -> None:
        """A rounded box. Its edge lies inside it."""
        left, top, right, bottom = box
        if edge:
            self.box(box, radius, edge)
            inner = left + width, top + width, right - width, bottom - width
            self.box(inner, max(0, radius - width), fill)
            return
        # Pillow also fills the last row and column, which would blur edges on whole pixels.
        right, bottom = right - 0.99 / self._unit, bottom - 0.99 / self._unit
        self.polygon(
            arc(right - radius, bottom - radius, radius, radius, 0, 90)
            + arc(left + radius, bottom - radius, radius, radius, 90, 180)
            + arc(left + radius, top + radius, radius, radius, 180, 270)
            + arc(right - radius, top + radius, radius, radius, 270, 360),
            fill,
        )

    def write(self, x: float, y: float, line: str, size: float, colour: RGB) -> None:
        """A drawable line, upright and centred on a point."""
        mask = stencil(line, round(size * self._unit))
        x, y = self._place((x, y))
        self._sheet.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def sprite(self, ground: RGB, only: Sequence[RGB] = ()) -> Sprite:
        """What was drawn, its edges blended for the colour it will lie on.

        Keeping to `only` a few colours makes a sprite that is used a lot pack much smaller.
        """
        small = self._sheet.reduce(self._zoom)
        flat = Image.new("RGB", small.size, ground)
        flat.paste(small, mask=small)
        palette = Image.new("P", (1, 1))
        palette.putpalette(bytes(chain(*only)) or palette_bytes())
        pixels = flat.quantize(palette=palette, dither=Image.Dither.NONE)
        if only:
            pixels = pixels.point([nearest(colour) for colour in only] + [0] * (256 - len(only)))
            pixels.putpalette(palette_bytes())
        return Sprite(pixels, small.getchannel("A").point([0] * 48 + [255] * 208, "1"))

    def _place(self, point: Point) -> Point:
        x, y = point
        across, down = cos(self._angle) * self._unit, sin(self._angle) * self._unit
        return self._origin[0] + x * across - y * down, self._origin[1] + x * down + y * across


def arc(
    x: float, y: float, wide: float, high: float, start: int = 0, end: int = 360
) -> list[Point]:
    """Points along an ellipse, clockwise in degrees from three o'clock."""
    angles = map(radians, range(start, end + 1, 6))
    return [(x + wide * cos(angle), y + high * sin(angle)) for angle in angles]


def star(radius: float, points: int = 5, waist: float = 0.5) -> list[Point]:
    corners = []
    for corner in range(2 * points):
        reach, angle = radius * (waist if corner % 2 else 1), radians(corner * 180 / points)
        corners.append((reach * sin(angle), -reach * cos(angle)))
    return corners


def heart(radius: float) -> list[Point]:
    lobe = radius * 0.54
    return [
        *arc(-radius * 0.46, -radius * 0.32, lobe, lobe, 138, 324),
        *arc(radius * 0.46, -radius * 0.32, lobe, lobe, 216, 402),
        (0, radius * 0.95),
    ]


def diamond(wide: float, high: float) -> list[Point]:
    return [(0, -high), (wide, 0), (0, high), (-wide, 0)]
