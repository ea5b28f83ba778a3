"""Setting any text a person can type: cleaned, measured, shortened, wrapped and drawn."""

import unicodedata
from bisect import bisect_left
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from cogs.art.fonts import Face, Weight, face_for, font

_MOST_MARKS = 3  # Thai and Devanagari stack this many on a letter
_LOOSE_ACCENTS = range(0x300, 0x370)
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """One line, without whatever no font can draw. It may be empty."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", " ".join(text.split())):
        kind, code = unicodedata.category(character)[0], ord(character)
        # Real accents were composed above; the loose ones left are decoration.
        if kind == "C" or code in _LOOSE_ACCENTS or code in _VARIATION_SELECTORS:
            continue
        marks = marks + 1 if kind == "M" else 0
        # Fancy letters such as 𝓐 fall back to the plain ones they imitate.
        plain = character if face_for(character) else unicodedata.normalize("NFKC", character)
        if marks <= _MOST_MARKS and face_for(plain):
            kept.append(plain)
    return " ".join("".join(kept).split())


def measure(line: str, size: int, weight: Weight = Weight.BOLD) -> float:
    """The width of a drawable line."""
    return sum(font(face, size, weight).getlength(run) for face, run in _runs(line))


def shorten(line: str, size: int, width: int, weight: Weight = Weight.BOLD) -> str:
    if measure(line, size, weight) <= width:
        return line
    return line[: _fitting(line, "…", size, width, weight)].rstrip() + "…"


def wrap(line: str, size: int, width: int, weight: Weight = Weight.BOLD) -> list[str]:
    """Break a drawable line between words, or inside one that is too long by itself."""
    lines: list[str] = []
    while line:
        if measure(line, size, weight) <= width:
            return [*lines, line]
        end = max(1, _fitting(line, "", size, width, weight))
        if end < len(line) and " " in line[: end + 1]:
            end = line.rindex(" ", 0, end + 1)
        lines.append(line[:end])
        line = line[end:].lstrip()
    return lines


def stencil(line: str, size: int, weight: Weight = Weight.BOLD) -> Image.Image:
    """A drawable line as a grey mask, with its capitals centred on the mask's height."""
    height = round(size * 1.4)
    mask = Image.new("L", (round(measure(line, size, weight)) + 2, height))
    draw = ImageDraw.Draw(mask)
    runs = _runs(line)
    left, baseline = 1.0, round(height / 2 + size * 0.35)
    for face, run in reversed(runs) if _right_to_left(line) else runs:
        typeface = font(face, size, weight)
        # Without the system's FriBiDi, Pillow lays every script out from the left.
        backwards = typeface.layout_engine == ImageFont.Layout.BASIC and _right_to_left(run)
        draw.text((left, baseline), run[::-1] if backwards else run, 255, typeface, "ls")
        left += typeface.getlength(run)
    return mask


def _fitting(line: str, ending: str, size: int, width: int, weight: Weight) -> int:
    """How many characters fit before the ending."""
    ends = range(1, min(len(line), 6 * width // size) + 1)
    return bisect_left(ends, True, key=lambda n: measure(line[:n] + ending, size, weight) > width)


def _runs(line: str) -> list[tuple[Face, str]]:
    if face := face_for(line):
        return [(face, line)]
    runs: list[tuple[Face, str]] = []
    for character in line:
        face = face_for(character) or Face.ROUNDED
        # Spaces stay with their words, so a phrase keeps its own direction.
        if runs and (face is runs[-1][0] or character == " "):
            runs[-1] = runs[-1][0], runs[-1][1] + character
        else:
            runs.append((face, character))
    return runs


def _right_to_left(line: str) -> bool:
    directions = map(unicodedata.bidirectional, line)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
