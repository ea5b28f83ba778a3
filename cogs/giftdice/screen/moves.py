"""The last few moves, for the page to act out, and what is being waited for."""

from bot.render.context import Context
from bot.tables import Game
from cogs.giftdice import labels
from cogs.screen.scenes import Part
from cogs.screen.text import Text, illustrated, spans
from engine.giftdice import Face, Gift, PartyView, events
from engine.table import NOBODY, Line, Player

_NAMED_AS_UP = 3
_PARCELS_IN_A_LINE = ("gift", "got", "gave", "first_gift", "second_gift")
_ROLLS = (
    events.Missed,
    events.RolledSix,
    events.RolledRound,
    events.Choosing,
    events.Shifted,
    events.Rested,
    events.Passed,
)


class Move(Part, frozen=True, omit_defaults=True):
    place: int
    text: Text
    thrown: bool = False
    """It began with a roll, rather than finishing one."""
    gift: Gift | None = None
    victim: Player = NOBODY
    """From whom that gift was stolen, if it was."""


def moves(game: Game[PartyView], context: Context[PartyView]) -> list[Move]:
    return [_move(game, context, line, place) for place, line in context.view.recent]


def with_parcels(context: Context[PartyView], sentence: str, gifts: list[Gift]) -> Text:
    """Drawn, rather than named."""
    # The highest first, as the name of parcel 1 may begin that of another.
    named = {labels.parcel(context.say, gift): f"parcel-{gift}" for gift in sorted(gifts)[::-1]}
    return illustrated(spans(sentence), named)


def prompt(context: Context[PartyView]) -> str:
    say, decisions = context.say, context.game.decisions
    if not decisions:
        return say("prompt-quick-collect") if context.game.centre else ""
    if len(decisions) == 1:
        return say(f"screen-up-{decisions[0].task}", name=context.name(decisions[0].player))
    names = ", ".join(context.name(one.player) for one in decisions[:_NAMED_AS_UP])
    if more := len(decisions[_NAMED_AS_UP:]):
        names = say("names-and-more", names=names, number=more)
    return say("screen-up-several", names=names)


def _move(game: Game[PartyView], context: Context[PartyView], line: Line, place: int) -> Move:
    gifts = [getattr(line, field) for field in _PARCELS_IN_A_LINE if hasattr(line, field)]
    shared = [share.gift for share in getattr(line, "shares", ())]
    neighbours_swap = isinstance(line, events.MadeSwap) and line.face is Face.NEIGHBOURS
    return Move(
        place,
        with_parcels(context, game.line(context, line, place), gifts + shared),
        thrown=isinstance(line, _ROLLS) or neighbours_swap,
        gift=gifts[0] if gifts else None,
        victim=line.other if isinstance(line, events.Took) else NOBODY,
    )
