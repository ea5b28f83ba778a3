"""Text in Discord's markdown. Words are escaped, so they show as they are."""

import re
from functools import lru_cache

from ui.core.text import (
    ChannelName,
    Drawn,
    EventLocation,
    Joined,
    Link,
    Location,
    Mention,
    RoleMention,
    Style,
    Styled,
    Text,
    Timestamp,
    clip,
    plain,
)

_ANYWHERE = re.compile(
    r"[\\*_~|`\[\]<]|@(?=everyone|here)|:(?=//|[\w+-]+:)|&(?=#?\w+;)"
    r"|\.(?=[A-Za-z]+/)"  # Discord knows its own invitations even without https://
)
_AT_LINE_START = re.compile(r"(\n *(?:\d+(?=[.)](?:\s|$))|))([>#+.)=-])")
_AROUND = {Style.BOLD: "**", Style.ITALIC: "*"}
_BEFORE_EACH_LINE = {
    Style.TITLE: "# ",
    Style.HEADING: "## ",
    Style.SUBHEADING: "### ",
    Style.SMALL: "-# ",
    Style.ITEM: "- ",
    Style.QUOTE: "> ",
}
_TIMESTAMPS = {"day": "D", "full": "F", "relative": "R"}


@lru_cache(maxsize=16384)  # a table repeats most of its lines with every move
def markdown(text: Text, starts_a_line: bool = True) -> str:
    match text:
        case str():
            escaped = _ANYWHERE.sub(r"\\\g<0>", text)
            start = "\n" if starts_a_line else " "
            return _AT_LINE_START.sub(r"\1\\\2", start + escaped)[1:]
        case Joined(parts):
            encoded = ""
            for part in parts:
                encoded += markdown(part, encoded.endswith("\n") if encoded else starts_a_line)
            return encoded
        case Styled():
            return _styled(text)
        case Drawn(_, words):
            return markdown(words, starts_a_line)
        case Timestamp(instant, form):
            return f"<t:{round(instant)}:{_TIMESTAMPS[form]}>"
        case Mention(user, name):
            return f"<@{user}>" if user > 0 else markdown(name, starts_a_line)
        case RoleMention(role, is_everyone):
            return "@everyone" if is_everyone else f"<@&{role}>"
        case ChannelName(channel):
            return f"<#{channel}>"
        case Link(target, label):
            # In angle brackets, Discord fetches no preview.
            return f"[{markdown(label, False)}]({url(target)})" if label else f"<{url(target)}>"
    return url(text)


def url(target: Text) -> str:
    match target:
        case Location(guild, channel, message):
            address = f"https://discord.com/channels/{guild}/{channel}"
            return f"{address}/{message}" if message else address
        case EventLocation(guild, event):
            return f"https://discord.com/events/{guild}/{event}"
    return plain(target)


def cut(encoded: str, limit: int) -> str:
    """Like `clip`, and leaves no escaping backslash at the end."""
    if len(encoded) <= limit:
        return encoded
    return re.sub(r"\\+(?=…\u2069?$)", "", clip(encoded, limit))


def _styled(text: Styled) -> str:
    if text.style is Style.CODE:
        return f"`{plain(text.text).replace('`', '')}`"
    if marks := _AROUND.get(text.style):
        return f"{marks}{markdown(text.text, False)}{marks}"
    before, encoded = _BEFORE_EACH_LINE[text.style], markdown(text.text)
    if before.startswith("#") and encoded.endswith("#"):
        encoded += "\N{ZERO WIDTH SPACE}"  # or Discord would drop that sign from a heading
    return "\n".join(before + line for line in encoded.split("\n"))
