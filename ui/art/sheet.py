"""A game's rules on one A4 page to print."""

from io import BytesIO
from typing import NamedTuple

from msgspec import Struct

from ui.art.canvas import Canvas, blank, lettering, paragraph
from ui.art.festive import die, draw_bunting
from ui.art.fonts import Weight
from ui.art.palette import BERRY, GOLD, INK, PINE, PINK, RED, RGB, TEAL, WHITE
from ui.art.pen import Pen, Sprite, star
from ui.art.text import drawable, wrap

_WIDTH, _HEIGHT, _DPI = 1240, 1754, 150
_MARGIN = 100
_COLUMN = _WIDTH - 2 * _MARGIN
_TOP, _BOTTOM = 385, 1600
_SIZES = (34, 31, 28, 26, 24, 22, 20, 18, 16, 14)


class Section(Struct, frozen=True):
    heading: str
    paragraphs: tuple[str, ...]


class Sheet(Struct, frozen=True):
    """Plain, already translated text. `faces` says what 1 to 6 mean, and follows the sections."""

    title: str
    subtitle: str
    sections: tuple[Section, ...]
    faces: tuple[str, ...] = ()
    faces_heading: str = ""
    footer: str = ""


class _Line(NamedTuple):
    text: str
    x: float
    y: float
    size: int
    colour: RGB = INK
    weight: Weight = Weight.REGULAR


class _Layout:
    """Where everything between the title and the footer goes, at one size of type."""

    def __init__(self, sheet: Sheet, size: int) -> None:
        self.size = size
        self.bottom = 0.0
        self.lines: list[_Line] = []
        self.headings: list[float] = []
        self.face_rows: list[tuple[float, float]] = []
        for section in sheet.sections:
            self._heading(section.heading)
            for text in section.paragraphs:
                self._paragraph(text)
        if sheet.faces:
            self._heading(sheet.faces_heading)
            self._faces(sheet.faces)

    def _heading(self, text: str) -> None:
        size = self.size * 13 // 10
        self.bottom += self.size * 0.6
        for number, line in enumerate(wrap(drawable(text), size, _COLUMN - size * 2)):
            y = self.bottom + size * 0.7
            if number == 0:
                self.headings.append(y)
            self.lines.append(_Line(line, _MARGIN + size * 1.1, y, size, BERRY, Weight.BOLD))
            self.bottom += size * 1.5

    def _paragraph(self, text: str) -> None:
        for line in wrap(drawable(text), self.size, _COLUMN, Weight.REGULAR):
            self.lines.append(_Line(line, _MARGIN, self.bottom + self.size * 0.7, self.size))
            self.bottom += self.size * 1.36
        self.bottom += self.size * 0.35

    def _faces(self, faces: tuple[str, ...]) -> None:
        size, half, indent = self.size, _COLUMN // 2, self.size * 4
        cells = [wrap(drawable(text), size, half - indent - 24, Weight.REGULAR) for text in faces]
        for first in range(0, len(cells), 2):
            row = cells[first : first + 2]
            height = size * max(3.6, 1 + 1.25 * max(map(len, row)))
            middle = self.bottom + 8 + height / 2
            for column, cell in enumerate(row):
                for number, line in enumerate(cell):
                    y = middle + (number - (len(cell) - 1) / 2) * size * 1.25
                    self.lines.append(_Line(line, _MARGIN + column * (half + 6) + indent, y, size))
            self.face_rows.append((middle, height))
            self.bottom += height + 12


def draw_sheet(sheet: Sheet) -> bytes:
    canvas = Canvas(blank(_WIDTH, _HEIGHT, WHITE))
    middle = _WIDTH // 2
    canvas.put(_bunting(), middle, 115)
    canvas.put(die(5, 84, WHITE, -14), _MARGIN + 46, 240)
    canvas.put(die(6, 84, WHITE, 12), _WIDTH - _MARGIN - 46, 240)
    canvas.put_lines(paragraph(sheet.title, 88, _COLUMN - 230, 1, PINE, WHITE), middle, 240)
    canvas.put_lines(paragraph(sheet.subtitle, 32, _COLUMN, 2, BERRY, WHITE), middle, 338)
    _draw_body(canvas, sheet)
    canvas.put(_rule(), middle, _BOTTOM + 26)
    canvas.put_lines(paragraph(sheet.footer, 22, _COLUMN, 2, PINE, WHITE), middle, _BOTTOM + 74)
    out = BytesIO()
    canvas.image.save(out, "PNG", dpi=(_DPI, _DPI))
    return out.getvalue()


def _draw_body(canvas: Canvas, sheet: Sheet) -> None:
    for size in _SIZES:
        layout = _Layout(sheet, size)
        if _TOP + layout.bottom <= _BOTTOM:
            break
    for y in layout.headings:
        canvas.put(_bullet(size), _MARGIN, _TOP + y, "left")
    for number in range(len(sheet.faces)):
        y, height = layout.face_rows[number // 2]
        left = _MARGIN + number % 2 * (_COLUMN // 2 + 6)
        canvas.put(_frame(round(height)), left, _TOP + y, "left")
        canvas.put(die(number + 1, size * 12 // 5, WHITE), left + size * 2, _TOP + y)
    for line in layout.lines:
        if _TOP + line.y < _BOTTOM:
            sprite = lettering(line.text, line.size, line.colour, WHITE, line.weight)
            canvas.put(sprite, line.x, _TOP + line.y, "left")


def _bunting() -> Sprite:
    pen = Pen(_COLUMN + 40, 100, 3)
    draw_bunting(pen.at(0, 2, 1.5), (_COLUMN + 40) * 2 // 3, 3, PINE, (RED, GOLD, TEAL, PINK))
    return pen.sprite(WHITE)


def _bullet(size: int) -> Sprite:
    pen = Pen(size + 4, size + 4)
    pen.at(size / 2 + 2, size / 2 + 2).polygon(star(size / 2), GOLD, GOLD)
    return pen.sprite(WHITE)


def _frame(height: int) -> Sprite:
    width = _COLUMN // 2 - 6
    pen = Pen(width, height, 3)
    pen.box((0, 0, width, height), 20, WHITE, GOLD, 3)
    return pen.sprite(WHITE)


def _rule() -> Sprite:
    pen = Pen(_COLUMN, 28)
    for side in (-1, 1):
        pen.at(_COLUMN / 2, 14).line([(side * 28, 0), (side * (_COLUMN / 2 - 2), 0)], GOLD, 2)
    pen.at(_COLUMN / 2, 15).polygon(star(13), BERRY)
    return pen.sprite(WHITE)
