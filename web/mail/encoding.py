"""Structured text, as the plain text of an e-mail."""

from datetime import UTC, datetime

from babel.dates import format_date

from ui.core.text import Drawn, Joined, Link, Mention, Style, Styled, Text, Timestamp

_MARKS = {Style.ITEM: "- ", Style.QUOTE: "> "}


def plain_text(text: Text, language: str) -> str:
    match text:
        case str():
            return text
        case Joined(parts):
            return "".join(plain_text(one, language) for one in parts)
        case Styled(style, inner):
            lines = plain_text(inner, language).split("\n")
            return "\n".join(_MARKS.get(style, "") + line for line in lines)
        case Drawn(_, words) | Mention(_, words):
            return words
        case Link(target, label):
            return plain_text(label or target, language)
        case Timestamp(instant, form):
            when = datetime.fromtimestamp(instant, UTC)  # the reader's zone is not known
            day = format_date(when, "long", locale=language)
            return day if form == "day" else f"{day}, {when:%H:%M} UTC"
    return ""  # a place or a role in Discord
