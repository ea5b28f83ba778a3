"""The order of a line that mixes directions.

Pillow orders only text in one font, and only where the system has FriBiDi. This is the part of
Unicode's algorithm that names and short phrases need: one level of nesting.
"""

import re
import unicodedata
from typing import NamedTuple

_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m"}
# A stretch in the other direction than its line's, as a pattern over those classes.
_RIGHT_TO_LEFT = re.compile("R(?:[^L]*R)?[m9]*")
_LEFT_TO_RIGHT = re.compile("L(?:[^R]*[L9])?m*")
_NUMBER_OR_CHARACTER = re.compile(r"\d+(?:[.,:/-]\d+)*%?|.")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Stretch(NamedTuple):
    text: str
    right_to_left: bool


def stretches(line: str) -> list[Stretch]:
    """From the left of the picture to its right. The text of each stays as it was typed."""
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
