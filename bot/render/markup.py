"""Users' text, made safe to stand inside a Discord message."""

import re
import unicodedata

_ANYWHERE = re.compile(
    r"[\\*_~|`\[\]<]|@(?=everyone|here)|:(?=//|[\w+-]+:)|&(?=#?\w+;)"
    r"|\.(?=[A-Za-z]+/)"  # Discord knows its own invitations even without https://
)
_AT_LINE_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|)([>#+.)=-])")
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
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_ISOLATES = re.compile("[\u2066-\u2069]")
_TURNING = frozenset({"R", "AL", "RLE", "RLO", "LRE", "LRO", "PDF"})


def one_line(text: str) -> str:
    """Also without isolating marks, which could hide markup from the escaping, or close ours."""
    return _BREAKS.sub(" ", _ISOLATES.sub("", text)).strip()


def clip(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    kept = text[: most - 1]
    if _is_isolating(kept):
        kept = kept[:-1]
    return kept.rstrip("\\") + ("…\u2069" if _is_isolating(kept) else "…")


def isolate(line: str) -> str:
    """Keep right-to-left text, and the marks that force it, from turning its surroundings."""
    if line.isascii():
        return line
    line = _ISOLATES.sub("", line)  # one of their own could close ours
    turning = any(unicodedata.bidirectional(letter) in _TURNING for letter in line)
    return f"\u2068{line}\u2069" if turning else line


def as_text(text: str) -> str:
    """One line that shows as typed: no formatting, mention, emoji code or link."""
    return isolate(_AT_LINE_START.sub(r"\1\\\2", _escape(one_line(text))))


def as_quote(text: str) -> str:
    """Several lines in a block quote. Bare links can be tapped, and show no preview."""
    lines = (one_line(line) for line in text.splitlines())
    return "\n".join(f"> {isolate(_with_links(line))}" for line in lines if line)


def as_link(text: str) -> str:
    """A link that shows its own address; anything else is just text."""
    if not is_link(text):
        return as_text(text)
    # A phone capitalises the first letter, and Discord links only a lower-case scheme.
    scheme, rest = text.split(":", 1)
    return f"<{scheme.lower()}:{rest}>"


def is_link(text: str) -> bool:
    return re.fullmatch(r"(?ai:https?)://[^\s<>]+", text) is not None and text.isprintable()


def _is_isolating(text: str) -> bool:
    return text.rfind("\u2068") > text.rfind("\u2069")


def _escape(text: str) -> str:
    return _ANYWHERE.sub(r"\\\g<0>", text)


def _with_links(line: str) -> str:
    pieces = enumerate(_LINK.split(line))
    shown = "".join(_link(piece) if index % 2 else _escape(piece) for index, piece in pieces)
    return _AT_LINE_START.sub(r"\1\\\2", shown)


def _link(address: str) -> str:
    """Discord links only what has a scheme."""
    whole = address if address.lower().startswith(("http://", "https://")) else f"https://{address}"
    return as_link(whole) if is_link(whole) else as_text(address)
