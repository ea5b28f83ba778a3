"""Text as values. A `str` is always just words, which a front end escapes. Spans say the rest."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import partial
from typing import Literal, TypeAlias

from msgspec import Struct

from service.limits import is_link, one_line

# Without its scheme, an address begins with "www." or has a path: "amazon.de/list", not "tea.jam".
_BARE_HOST = (
    r"(?<![\w@./\\-])(?=(?i:www)\.(?:[\w-]+\.)+[^\W\d_]{2,}(?=[/?#]|\W*(?:\s|$))"
    r"|(?:[A-Za-z0-9-]+\.)+(?:com|net|org|[a-z]{2})/\w)"
)
_LINK_START = rf"(?:(?ai:https?)://|{_BARE_HOST})"
_LINK = re.compile(
    rf"({_LINK_START}[^\s<>]*\([^\s<>()]*\)(?=[.,;:!?]*(?:\s|$))"  # as in Wikipedia's addresses
    rf"|{_LINK_START}[^\s<>]*[^\s<>.,;:!?'\")\]])"
)
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = frozenset({"R", "AL", "RLE", "RLO", "LRE", "LRO", "PDF"})
_MAY_BE_ESCAPED = re.compile(r"[\\*_~|`\[\]<>@:&.#+)=-]")
_SIZE_OF_MARKS = 5
_SIZE_OF_A_REFERENCE = 24
_SIZE_OF_A_LOCATION = 90


class Span(Struct, frozen=True, cache_hash=True):
    def __format__(self, _: str) -> str:
        raise TypeError("A span has no place in a string. Use `concat`, or `plain` for its words.")


Text: TypeAlias = str | Span


class Style(StrEnum):
    """The values are the tags of the catalogues. Those from `TITLE` on take whole lines."""

    BOLD = "b"
    ITALIC = "i"
    CODE = "code"
    TITLE = "h1"
    HEADING = "h2"
    SUBHEADING = "h3"
    SMALL = "small"
    ITEM = "li"
    QUOTE = "blockquote"


class Joined(Span, frozen=True):
    parts: tuple[Text, ...]


class Styled(Span, frozen=True):
    style: Style
    text: Text


class Drawn(Span, frozen=True):
    """A parcel or a token. A front end that has the drawing shows it instead of the words."""

    drawing: str
    text: str


class Timestamp(Span, frozen=True):
    """Shown in each reader's own time zone and language."""

    instant: float
    form: Literal["day", "full", "relative"]


class Mention(Span, frozen=True):
    """It notifies that person. A front end that does not know them shows the name."""

    user: int
    name: str = ""


class RoleMention(Span, frozen=True):
    role: int
    is_everyone: bool


class ChannelName(Span, frozen=True):
    channel: int


class Location(Span, frozen=True):
    """A channel, or a message in it. Outside a link it shows as its address."""

    guild: int
    channel: int
    message: int | None = None


class EventLocation(Span, frozen=True):
    guild: int
    event: int


class Link(Span, frozen=True):
    target: Text
    """A web address, or one of the two locations."""
    label: Text = ""
    """Without one it shows its own address, and no preview."""


class CopyLink(Link, frozen=True):
    """One that its reader is meant to pass on."""

    name: str = ""
    """What to call the field that holds it."""


# Putting texts together. Empty pieces are left out.


def join(separator: str, pieces: Iterable[Text]) -> Text:
    parts: list[Text] = []
    for piece in filter(None, pieces):
        new = piece.parts if isinstance(piece, Joined) else (piece,)
        for part in (separator, *new) if parts and separator else new:
            # Neighbouring words become one, so that escaping sees what they spell together.
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
    return Joined(tuple(parts)) if len(parts) > 1 else parts[0] if parts else ""


def concat(*pieces: Text) -> Text:
    return join("", pieces)


def lines(*pieces: Text) -> Text:
    return join("\n", pieces)


def paragraphs(*pieces: Text) -> Text:
    return join("\n\n", pieces)


def styled(style: Style, *pieces: Text) -> Text:
    return Styled(style, text) if (text := concat(*pieces)) else ""


bold = partial(styled, Style.BOLD)
small = partial(styled, Style.SMALL)
subheading = partial(styled, Style.SUBHEADING)


# What people typed


def inline(typed: str) -> str:
    """On one line, and unable to turn the direction of its surroundings."""
    line = one_line(typed)
    return f"{_ISOLATE}{line}{_END_ISOLATE}" if _has_right_to_left(line) else line


def quote(typed: str) -> Text:
    """Several lines, whose links can be tapped."""
    return styled(Style.QUOTE, join("\n", map(_with_links, map(one_line, typed.splitlines()))))


def link_to(typed: str) -> Text:
    """Anything but a link is just words."""
    if not is_link(typed):
        return inline(typed)
    scheme, rest = typed.split(":", 1)
    return Link(f"{scheme.lower()}:{rest}")  # a phone capitalises the first letter


def clip(words: str, limit: int) -> str:
    if len(words) <= limit:
        return words
    kept = words[: limit - 1]
    if _is_isolating(kept):
        kept = kept[:-1]
    return kept + (f"…{_END_ISOLATE}" if _is_isolating(kept) else "…")


# Taking texts apart


def plain(text: Text) -> str:
    """Its words alone, for labels, pictures and alt text."""
    match text:
        case str():
            return text
        case Joined(parts):
            return "".join(map(plain, parts))
        case Styled() | Drawn():
            return plain(text.text)
        case Link(target, label):
            return plain(label or target)
    raise TypeError(f"Only a front end has words for a {type(text).__name__}")


def split_lines(text: Text) -> list[Text]:
    found: list[list[Text]] = [[]]
    for part in text.parts if isinstance(text, Joined) else (text,):
        first, *rest = part.split("\n") if isinstance(part, str) else (part,)
        found[-1].append(first)
        found += [[line] for line in rest]
    return [concat(*line) for line in found]


def spans_in(text: Text) -> Iterator[Span]:
    """At any depth."""
    if isinstance(text, Joined):
        for part in text.parts:
            yield from spans_in(part)
    elif isinstance(text, Span):
        yield text
        if isinstance(text, Styled):
            yield from spans_in(text.text)


def links_to(text: Text, target: Text) -> bool:
    return any(isinstance(span, Link) and span.target == target for span in spans_in(text))


def size(text: Text) -> int:
    """The most characters that it takes once it is encoded, for keeping within a message."""
    match text:
        case str():
            return len(text) + len(_MAY_BE_ESCAPED.findall(text))
        case Joined(parts):
            return sum(map(size, parts))
        case Styled(_, inner):
            return size(inner) + _SIZE_OF_MARKS * len(split_lines(inner))
        case Drawn(_, words):
            return size(words)
        case Link(target, label):
            return size(target) + size(label) + _SIZE_OF_MARKS
    return (
        _SIZE_OF_A_LOCATION if isinstance(text, Location | EventLocation) else _SIZE_OF_A_REFERENCE
    )


def fit(text: Text, room: int) -> Text:
    """Cut short, if its `size` is more than that."""
    if size(text) <= room:
        return text
    match text:
        case str():
            while size(text) > max(room, 1):
                text = clip(text, max(len(text) - (size(text) - room + 1) // 2, 1))
            return text
        case Styled(style, inner):
            return Styled(style, fit(inner, room - size(text) + size(inner)))
        case Joined((first, *rest)) if size(first) < room:
            return concat(first, fit(concat(*rest), room - size(first)))
        case Joined((first, *_)):
            return fit(
                concat(first, "…") if isinstance(first, str) else first, min(room, size(first) - 1)
            )
    return "…"


def _has_right_to_left(line: str) -> bool:
    return not line.isascii() and any(
        unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in line
    )


def _is_isolating(words: str) -> bool:
    return words.rfind(_ISOLATE) > words.rfind(_END_ISOLATE)


def _with_links(line: str) -> Text:
    pieces = (_found_link(one) if at % 2 else one for at, one in enumerate(_LINK.split(line)))
    return concat(_ISOLATE, *pieces, _END_ISOLATE) if _has_right_to_left(line) else concat(*pieces)


def _found_link(address: str) -> Text:
    whole = address if address.lower().startswith(("http://", "https://")) else f"https://{address}"
    return link_to(whole) if is_link(whole) else address
