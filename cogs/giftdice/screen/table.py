"""One ring of seats, and the moves that the page acts out on it."""

from collections.abc import Mapping, Sequence

from bot.render.context import Context
from bot.tables import Game
from cogs.exchange.wording import plain_title
from cogs.giftdice import labels
from cogs.giftdice.narration import last_roll
from cogs.giftdice.screen.bell import Bell, bell
from cogs.screen import scenes
from cogs.screen.scenes import Part, Scene
from cogs.screen.text import Text, illustrated, spans
from engine.giftdice import Face, Gift, PartyView, events
from engine.giftdice.view import Collecting, Hand, Swapping
from engine.table import NOBODY, Line, Player

_NAMED_AS_UP = 3
_PARCELS_IN_A_LINE = ("gift", "gave", "got", "first_gift", "second_gift")


class Seat(Part, frozen=True, omit_defaults=True):
    player: Player
    name: str
    gifts: Sequence[Gift]
    up: bool = False
    until: float | None = None
    next: bool = False
    away: bool = False


class Move(Part, frozen=True, omit_defaults=True):
    place: int
    text: Text
    thrown: bool = False
    """It began with a roll, rather than finishing one."""
    stolen: Gift | None = None
    victim: Player = NOBODY


class Table(Scene, frozen=True, tag="table"):
    seats: Sequence[Seat]
    centre: Sequence[Gift]
    moves: Sequence[Move]
    die: int | None
    prompt: Text
    faces: Sequence[str]
    """While swapping: what the numbers mean."""
    rule: str
    """Otherwise: what is to be done."""
    hints: Mapping[Gift, str]
    bell: Bell | None


async def table(game: Game[PartyView], context: Context[PartyView]) -> Table:
    say, party = context.say, context.game
    faces: Sequence[str] = ()
    match party.phase:
        case Collecting(centre):
            phase, rule = "phase-collecting", say("hint-collecting", number=len(centre))
        case Swapping():
            phase, rule = "phase-swapping", ""
            faces = [say.part(f"face-{face}", "short") for face in party.options.faces]
        case _:
            phase, rule = "phase-evening-out", say("hint-evening-out")
    return Table(
        scenes.heading(context, plain_title(context), say(phase)),
        seats=[_seat(context, hand) for hand in party.hands],
        centre=party.centre,
        moves=moves(game, context),
        die=last_roll(context)[1],
        prompt=spans(_prompt(context)),
        faces=faces,
        rule=rule,
        hints={},
        bell=bell(context, rang=True) if party.bell_rang else None,
    )


def _seat(context: Context[PartyView], hand: Hand) -> Seat:
    waiting = context.view.waiting_for(hand.player)
    return Seat(
        hand.player,
        context.label(hand.player),
        hand.gifts,
        up=waiting is not None,
        until=waiting.until if waiting else None,
        away=hand.player in context.view.away,
    )


def moves(game: Game[PartyView], context: Context[PartyView]) -> list[Move]:
    return [_move(game, context, line, place) for place, line in context.view.recent]


def _move(game: Game[PartyView], context: Context[PartyView], line: Line, place: int) -> Move:
    gifts = [getattr(line, field) for field in _PARCELS_IN_A_LINE if hasattr(line, field)]
    gifts += [share.gift for share in getattr(line, "shares", ())[:3]]
    # The longest first, as the name of parcel 1 may begin that of another.
    drawn = {labels.parcel(context.say, gift): f"parcel-{gift}" for gift in sorted(gifts)[::-1]}
    text = illustrated(spans(game.line(context, line, place)), drawn)
    if isinstance(line, events.Took):
        return Move(place, text, stolen=line.gift, victim=line.other)
    return Move(place, text, thrown=_begins_with_a_roll(line))


def _begins_with_a_roll(line: Line) -> bool:
    if isinstance(line, events.MadeSwap):
        return line.face is Face.NEIGHBOURS
    return isinstance(
        line,
        events.Missed
        | events.RolledSix
        | events.RolledRound
        | events.Choosing
        | events.Shifted
        | events.Rested
        | events.Passed,
    )


def _prompt(context: Context[PartyView]) -> str:
    say, decisions = context.say, context.game.decisions
    if not decisions:
        return say("prompt-quick-collect") if context.game.centre else ""
    if len(decisions) == 1:
        return say(f"screen-up-{decisions[0].task}", name=context.name(decisions[0].player))
    names = ", ".join(context.name(one.player) for one in decisions[:_NAMED_AS_UP])
    if more := len(decisions[_NAMED_AS_UP:]):
        names = say("names-and-more", names=names, number=more)
    return say("screen-up-several", names=names)
