"""Setting any text a person can type: cleaned, measured, shortened, wrapped and drawn."""

import re
import unicodedata
from bisect import bisect_left
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from cogs.art.fonts import Face, Weight, face_for, font

_SPACES = re.compile("( )")
_MOST_MARKS = 3  # Thai and Devanagari stack this many on a letter
_LOOSE_ACCENTS = range(0x300, 0x370)
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
# Every move has a new caption, but made of old words. This many are enough for 500 tables.
_WORDS = 16384


def drawable(text: str) -> str:
    """One line, without whatever no font can draw. It may be empty."""
    return " ".join(filter(None, map(_drawable_word, text.split())))


@lru_cache(maxsize=_WORDS)
def _drawable_word(word: str) -> str:
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", word):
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
    return sum(_advance(face, run, size, weight) for face, run in _runs(line))


@lru_cache(maxsize=_WORDS)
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
    runs = _runs(line)
    left, baseline = 1.0, round(height / 2 + size * 0.35)
    for face, run in reversed(runs) if _right_to_left(line) else runs:
        if run != " ":
            ink, across, down = _imprint(face, run, size, weight)
            mask.paste(255, (round(left) + across, baseline + down), ink)
        left += _advance(face, run, size, weight)
    return mask


@lru_cache(maxsize=2 * _WORDS)
def _advance(face: Face, run: str, size: int, weight: Weight) -> float:
    return font(face, size, weight).getlength(run)


@lru_cache(maxsize=_WORDS)
def _imprint(face: Face, run: str, size: int, weight: Weight) -> tuple[Image.Image, int, int]:
    """A run's ink, and how far its corner is from where the run starts on the baseline."""
    typeface = font(face, size, weight)
    # Without the system's FriBiDi, Pillow lays every script out from the left.
    backwards = typeface.layout_engine == ImageFont.Layout.BASIC and _right_to_left(run)
    shown = run[::-1] if backwards else run
    sheet = Image.new("L", (round(_advance(face, run, size, weight)) + 2 * size, 3 * size))
    ImageDraw.Draw(sheet).text((size, 2 * size), shown, 255, typeface, "ls")
    box = sheet.getbbox() or (0, 0, 1, 1)
    return sheet.crop(box), box[0] - size, box[1] - 2 * size


def _fitting(line: str, ending: str, size: int, width: int, weight: Weight) -> int:
    """How many characters fit before the ending."""
    ends = range(1, min(len(line), 6 * width // size) + 1)
    return bisect_left(ends, True, key=lambda n: measure(line[:n] + ending, size, weight) > width)


def _runs(line: str) -> list[tuple[Face, str]]:
    """The pieces that are set one by one: words in the usual face, else whole phrases."""
    words = _SPACES.split(line)
    if all(map(_is_usual, words)):
        return [(Face.ROUNDED, word) for word in words if word]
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


@lru_cache(maxsize=_WORDS)
def _is_usual(word: str) -> bool:
    return face_for(word) is Face.ROUNDED


def _right_to_left(line: str) -> bool:
    directions = map(unicodedata.bidirectional, line)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
