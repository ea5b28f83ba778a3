"""What a player is called in a picture."""

from typing import Any

from engine.table import Player
from ui.art.text import GAP, drawable, shorten
from ui.core.context import Context

_CAPTION_SIZE, _CAPTION_ROOM = 25, 340


def drawn_name(context: Context[Any], player: Player) -> str:
    """Their name, or their user name if theirs cannot be drawn with all its letters."""
    name, handle = context.name(player), context.handle(player)
    drawn = drawable(name)
    is_whole = drawn and drawn.count(GAP) <= name.count(GAP)
    return drawn if is_whole or not handle else f"@{handle}"


def caption_name(context: Context[Any], player: Player) -> str:
    """Short enough to leave room for the rest of the sentence."""
    return shorten(drawn_name(context, player), _CAPTION_SIZE, _CAPTION_ROOM)
