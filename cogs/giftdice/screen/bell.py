"""The bell, which the page rings over whatever scene follows it."""

from bot.render.context import Context
from cogs.screen.scenes import Part
from engine.giftdice import PartyView


class Bell(Part, frozen=True):
    rang: bool
    """False if the game was ended before it."""
    title: str
    subtitle: str


def bell(context: Context[object], rang: bool) -> Bell:
    key = "opening-bell" if rang else "opening-early"
    return Bell(rang, context.say.part(key, "title"), context.say.part(key, "subtitle"))


def bell_of(context: Context[PartyView]) -> Bell | None:
    return bell(context, context.game.bell_rang) if context.game.is_open else None
