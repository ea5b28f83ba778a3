"""The pictures' own drawings as SVG, so that the screen and the channel show the same things."""

from collections.abc import Callable, Iterable, Mapping
from math import cos, sin
from typing import NamedTuple
from xml.sax.saxutils import escape

from ui.art.palette import RGB
from ui.art.pen import Box, Pen, Point

_OPEN = '<svg xmlns="http://www.w3.org/2000/svg"'
_USE = '<use href="#{}" x="-50" y="-50" width="100" height="100"/>'


class Drawing(NamedTuple):
    draw: Callable[[Pen], None]
    frame: tuple[int, int, int, int] = (-50, -50, 100, 100)
    """Left, top, width and height."""
    made_of: tuple[str, ...] = ()
    """Other drawings with the usual frame, which lie on top of it."""


def sheet(drawings: Mapping[str, Drawing]) -> bytes:
    return f"{_OPEN}>{_symbols(drawings)}</svg>".encode()


def picture(drawing: Drawing) -> bytes:
    """One drawing as a file of its own."""
    _, _, width, height = drawing.frame
    shown = f'{_symbols({"it": drawing})}<use href="#it"/>'
    return f'{_OPEN} viewBox="0 0 {width} {height}">{shown}</svg>'.encode()


def _symbols(drawings: Mapping[str, Drawing]) -> str:
    symbols = []
    for name, (draw, frame, made_of) in drawings.items():
        draw(pen := _SvgPen())
        pen.shapes += [_USE.format(part) for part in made_of]
        box, shapes = " ".join(map(str, frame)), "".join(pen.shapes)
        symbols.append(
            f'<symbol id="{name}" viewBox="{box}" overflow="visible" stroke-linecap="round"'
            f' stroke-linejoin="round" paint-order="stroke">{shapes}</symbol>'
        )
    return "".join(symbols)


class _SvgPen(Pen):
    def __init__(self) -> None:
        super().__init__(1, 1, zoom=1)
        self.shapes: list[str] = []

    def polygon(
        self, points: Iterable[Point], fill: RGB, edge: RGB | None = None, width: float = 1
    ) -> None:
        stroke = f' stroke="{_hex(edge)}" stroke-width="{2 * width:g}"' if edge else ""
        self._add("polygon", f'points="{_points(points)}" fill="{_hex(fill)}"{stroke}')

    def line(self, points: Iterable[Point], colour: RGB, width: float) -> None:
        stroke = f'stroke="{_hex(colour)}" stroke-width="{width:g}"'
        self._add("polyline", f'points="{_points(points)}" fill="none" {stroke}')

    def disc(self, x: float, y: float, radius: float, fill: RGB) -> None:
        self._add("circle", f'cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{_hex(fill)}"')

    def box(
        self, box: Box, radius: float, fill: RGB, edge: RGB | None = None, width: float = 1
    ) -> None:
        if edge:
            super().box(box, radius, fill, edge, width)
            return
        left, top, right, bottom = box
        place = f'x="{left:g}" y="{top:g}" width="{right - left:g}" height="{bottom - top:g}"'
        self._add("rect", f'{place} rx="{radius:g}" fill="{_hex(fill)}"')

    def write(self, x: float, y: float, line: str, size: float, colour: RGB) -> None:
        place = f'x="{x:g}" y="{y:g}" text-anchor="middle" dominant-baseline="central"'
        face = f'font-size="{size:g}" font-weight="900" fill="{_hex(colour)}"'
        self._add("text", f"{place} {face}", escape(line))

    def _add(self, tag: str, attributes: str, text: str = "") -> None:
        across, down = cos(self._angle) * self._unit, sin(self._angle) * self._unit
        matrix = (across, down, -down, across, *self._origin)
        if matrix != (1, 0, 0, 1, 0, 0):
            attributes += f' transform="matrix({" ".join(f"{each:.4g}" for each in matrix)})"'
        self.shapes.append(f"<{tag} {attributes}>{text}</{tag}>")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)


def _hex(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"
