"""Setting any text a person can type: cleaned, measured, shortened, wrapped and drawn."""

import re
import unicodedata
from bisect import bisect_left
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from ui.art.fonts import Face, Weight, can_shape, face_for, font

_SPACES = re.compile("( )")
GAP, _GAPS = "…", re.compile("…(?: ?…)+")
_MAX_MARKS = 3  # Thai and Devanagari stack this many on a letter
# Real accents are composed with their letters first. Loose ones, and the rest here, are decoration.
_DECORATION = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe2f\U000e0100-\U000e01ef]"
)
_HEBREW_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]")
_JOINERS = "\u200c\u200d"
# Unshaped, a Thai mark is in its place only if it is alone, on a letter of ordinary height.
_SIMPLE_THAI_MARK = re.compile(
    "(?<=[ก-ฮ])(?<![ปฝฟฬญฐฎฏ])[\u0e31\u0e34-\u0e3a\u0e47-\u0e4e](?!\u0e33)"
)
# Every move has a new caption, but made of old words. This many are enough for 500 tables.
_WORDS = 16384


_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m"}
# A stretch in the other direction than its line's, as a pattern over those classes.
_RIGHT_TO_LEFT = re.compile("R(?:[^L]*R)?[m9]*")
_LEFT_TO_RIGHT = re.compile("L(?:[^R]*[L9])?m*")
_NUMBER_OR_CHARACTER = re.compile(r"\d+(?:[.,:/-]\d+)*%?|.")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class _Run(NamedTuple):
    """Text that is set in one go."""

    text: str
    face: Face
    right_to_left: bool = False

    @property
    def direction(self) -> Literal["ltr", "rtl"] | None:
        return ("rtl" if self.right_to_left else "ltr") if can_shape() else None


def drawable(text: str) -> str:
    """One line that can be drawn correctly. It is empty if no part of the text can be.

    Emoji and ornaments that no font has are left out, and missing letters become an ellipsis.
    """
    line = " ".join(filter(None, map(_drawable_word, text.split())))
    if GAP in line and not any(map(str.isalnum, line)):
        return ""
    return _GAPS.sub(GAP, line)


@lru_cache(maxsize=_WORDS)
def _drawable_word(word: str) -> str:
    word = _DECORATION.sub("", unicodedata.normalize("NFC", word))
    if not can_shape():
        word = _HEBREW_POINTS.sub("", word)  # Hebrew is mostly written without them
    kept, marks = "", 0
    for character in word:
        kind = unicodedata.category(character)[0]
        marks = marks + 1 if kind == "M" else 0
        # Fancy letters such as 𝓐 fall back to the plain ones they imitate.
        plain = character if face_for(character) else unicodedata.normalize("NFKC", character)
        if kind == "C":
            spelling = character in _JOINERS and _needs_shaping(kept[-1:]) and can_shape()
            kept += character if spelling else ""
        elif not face_for(plain):
            kept += GAP if kind in "LM" else ""
        elif marks <= _MAX_MARKS:
            kept += plain
    # Letters that join take wrong forms beside a gap, so such a word is drawn whole or not at all.
    if _needs_shaping(kept) and (kept.count(GAP) > word.count(GAP) or not can_shape()):
        return GAP
    return " ".join(kept.split())


def _needs_shaping(text: str) -> bool:
    return any(
        unicodedata.bidirectional(each) == "AL" or _is_mark(each)
        for each in _SIMPLE_THAI_MARK.sub("", text)
    )


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def measure(line: str, size: int, weight: Weight = Weight.BOLD) -> float:
    """The width of a drawable line."""
    return sum(_advance(run, size, weight) for run in _runs(line))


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
    left, baseline = 1.0, round(height / 2 + size * 0.35)
    for run in _runs(line):
        if run.text != " ":
            ink, across, down = _imprint(run, size, weight)
            # The dots under some Arabic letters hang lower than the mask.
            top = min(baseline + down, height - ink.height)
            mask.paste(255, (round(left) + across, top), ink)
        left += _advance(run, size, weight)
    return mask


@lru_cache(maxsize=2 * _WORDS)
def _advance(run: _Run, size: int, weight: Weight) -> float:
    return font(run.face, size, weight).getlength(run.text, direction=run.direction)


@lru_cache(maxsize=_WORDS)
def _imprint(run: _Run, size: int, weight: Weight) -> tuple[Image.Image, int, int]:
    """A run's ink, and how far its corner is from where the run starts on the baseline."""
    shown = from_the_left(run.text) if run.right_to_left and not can_shape() else run.text
    sheet = Image.new("L", (round(_advance(run, size, weight)) + 2 * size, 3 * size))
    ImageDraw.Draw(sheet).text(
        (size, 2 * size), shown, 255, font(run.face, size, weight), "ls", direction=run.direction
    )
    box = sheet.getbbox() or (0, 0, 1, 1)
    return sheet.crop(box), box[0] - size, box[1] - 2 * size


def _fitting(line: str, ending: str, size: int, width: int, weight: Weight) -> int:
    """How many characters fit before the ending. A letter is not parted from its marks."""
    ends = range(1, min(len(line), 6 * width // size) + 1)
    end = bisect_left(ends, True, key=lambda n: measure(line[:n] + ending, size, weight) > width)
    while 0 < end < len(line) and _is_mark(line[end]):
        end -= 1
    return end


def _runs(line: str) -> list[_Run]:
    """From left to right: words in the usual face, else whole phrases."""
    words = list(map(_usual_run, filter(None, _SPACES.split(line))))
    if all(words):
        return list(filter(None, words))
    runs: list[_Run] = []
    for text, right_to_left in stretches(line):
        pieces = [_Run(piece, face, right_to_left) for face, piece in _by_face(text)]
        runs += reversed(pieces) if right_to_left else pieces
    return runs


@lru_cache(maxsize=_WORDS)
def _usual_run(word: str) -> _Run | None:
    return _Run(word, Face.ROUNDED) if face_for(word) is Face.ROUNDED else None


def _by_face(text: str) -> list[tuple[Face, str]]:
    """Joiners count for no face: they steer the shaping even in a font that lacks them."""
    if face := face_for("".join(each for each in text if each not in _JOINERS)):
        return [(face, text)]
    pieces: list[tuple[Face, str]] = []
    for character in text:
        face = face_for(character) or Face.ROUNDED
        if pieces and (face is pieces[-1][0] or character in " " + _JOINERS):
            pieces[-1] = pieces[-1][0], pieces[-1][1] + character
        else:
            pieces.append((face, character))
    return pieces


class Stretch(NamedTuple):
    text: str
    right_to_left: bool


def stretches(line: str) -> list[Stretch]:
    """From the left of the picture to its right. The text of each stays as it was typed.

    Pillow orders only text in one font, and only where the system has FriBiDi. This is the part
    of Unicode's algorithm that names need: one level of nesting.
    """
    classes = "".join(_CLASSES.get(unicodedata.bidirectional(each), " ") for each in line)
    # An English sentence that begins with an Arabic name still runs from the left.
    from_right = classes.lstrip(" 9m").startswith("R") and classes.count("R") > classes.count("L")
    found, done = [], 0
    for match in (_LEFT_TO_RIGHT if from_right else _RIGHT_TO_LEFT).finditer(classes):
        start, end = match.span()
        unclosed = line.count("(", start, end) - line.count(")", start, end)
        end += unclosed > 0 and line[end : end + 1] == ")"
        start -= unclosed < 0 and line[done:start].endswith("(")
        found += [Stretch(line[done:start], from_right), Stretch(line[start:end], not from_right)]
        done = end
    found.append(Stretch(line[done:], from_right))
    return [each for each in (reversed(found) if from_right else found) if each.text]


def from_the_left(text: str) -> str:
    """Right-to-left text for a layout that knows no direction. Numbers keep their order."""
    return "".join(reversed(_NUMBER_OR_CHARACTER.findall(text.translate(_MIRRORED))))
