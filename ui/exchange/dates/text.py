"""The typed text, from which each reader takes what it understands. The rest is asked about."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

TAKEN = "\0"
LETTER = r"[^\W\d_]"
_LOOKALIKES = {"−": "-", "’": "'", "‘": "'", "´": "'", "∶": ":", "⁄": "/", "→": "-", "º": "°"}


class Text:
    def __init__(self, typed: str) -> None:
        composed = unicodedata.normalize("NFC", typed)
        self.shown = " ".join("".join(map(_tidy, composed)).split())
        """As typed but for odd spaces, dashes and digits."""
        self.plain = "".join(map(_fold, self.shown))
        """Without capitals and accents. Positions are those of `shown`."""
        self.rest = self.plain
        """With `TAKEN` in place of each character that has been understood."""

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return _compiled(pattern).finditer(self.rest)

    def take(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + TAKEN * (end - start) + self.rest[end:]

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        found = list(self.find(pattern))
        for match in found:
            self.take(*match.span())
        return found

    def before(self, position: int, pattern: str) -> bool:
        """Whether the text up to the position ends with the pattern, taken or not."""
        return _compiled(f"(?:{pattern})$").search(self.plain, 0, position) is not None

    def after(self, position: int, pattern: str) -> bool:
        """Whether the text from the position starts with the pattern, taken or not."""
        return _compiled(pattern).match(self.plain, position) is not None


def whole(words: str | Iterable[str]) -> str:
    """A pattern for whole words. Unlike with `\\b`, a digit may touch them, as in "18dec"."""
    if not isinstance(words, str):
        words = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return f"(?<!{LETTER})(?:{words})(?!{LETTER})"


def plain_name(name: str) -> str:
    """The form in which names are looked up: "america sao paulo" for America/São_Paulo."""
    return " ".join(_compiled(LETTER + "+").findall("".join(map(_fold, name))))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _tidy(character: str) -> str:
    kind = unicodedata.category(character)
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if kind == "Nd":
        return str(unicodedata.decimal(character))
    if kind == "Pd":
        return "-"
    if character == "\ufe0f":
        return ""
    # Emoji decorate, but a flag names a place and a clock face a time.
    telling = "🇦" <= character <= "🇿" or "🕐" <= character <= "🕧" or character == "°"
    if kind in ("Cc", "Cf", "Cs") or (kind == "So" and not telling):
        return " "
    # Only full-width forms are narrowed: the same step would turn "1²" into "12".
    return unicodedata.normalize("NFKC", character) if "！" <= character <= "～" else character


def _fold(character: str) -> str:
    return unicodedata.normalize("NFD", character.lower())[0]
