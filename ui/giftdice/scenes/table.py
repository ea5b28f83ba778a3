"""Gift Dice in play: one ring of seats, or small tables side by side."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.giftdice import Face, Gift, PartyView, events
from engine.giftdice.events import RolledRound
from engine.giftdice.view import AtSmallTables, Collecting, Swapping
from engine.table import NOBODY, Line, Player
from ui.core import scenes
from ui.core.context import Context
from ui.core.layout import Narrator, room_label
from ui.core.scenes import Caption, Heading, Part, Scene
from ui.core.text import Text
from ui.exchange.wording import plain_title
from ui.giftdice import labels
from ui.giftdice.narration import last_roll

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


_SIX = 6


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


class Move(Part, frozen=True, omit_defaults=True):
    place: int
    text: Caption
    thrown: bool = False
    """It began with a roll, rather than finishing one."""
    gift: Gift | None = None
    victim: Player = NOBODY
    """From whom that gift was stolen, if it was."""


def moves(narrate: Narrator[PartyView], context: Context[PartyView]) -> list[Move]:
    return [_move(narrate, context, line, place) for place, line in context.view.recent]


def prompt(context: Context[PartyView]) -> Text:
    say, decisions = context.say, context.game.decisions
    if not decisions:
        return say("prompt-quick-collect") if context.game.centre else ""
    if len(decisions) == 1:
        return say(f"screen-up-{decisions[0].task}", name=context.name(decisions[0].player))
    names = ", ".join(context.name(one.player) for one in decisions[:_NAMED_AS_UP])
    if more := len(decisions[_NAMED_AS_UP:]):
        names = say.plain("names-and-more", names=names, number=more)
    return say("screen-up-several", names=names)


def _move(
    narrate: Narrator[PartyView], context: Context[PartyView], line: Line, place: int
) -> Move:
    gifts = [getattr(line, field) for field in _PARCELS_IN_A_LINE if hasattr(line, field)]
    neighbours_swap = isinstance(line, events.MadeSwap) and line.face is Face.NEIGHBOURS
    return Move(
        place,
        Caption(narrate(context, line, place)),
        thrown=isinstance(line, _ROLLS) or neighbours_swap,
        gift=gifts[0] if gifts else None,
        victim=line.other if isinstance(line, events.Took) else NOBODY,
    )


class ShownSeat(Part, frozen=True, omit_defaults=True):
    player: Player
    name: str
    gifts: Sequence[Gift]
    up: bool = False
    until: float | None = None
    next: bool = False
    away: bool = False


class Table(Scene, frozen=True, tag="table"):
    seats: Sequence[ShownSeat]
    centre: Sequence[Gift]
    moves: Sequence[Move]
    die: int | None
    prompt: Caption
    faces: Sequence[str]
    """While swapping: what the numbers mean."""
    rule: str
    """Otherwise: what is to be done."""
    hints: Mapping[Gift, str]
    bell: Bell | None


class SmallTables(Scene, frozen=True, tag="tables"):
    labels: Sequence[Caption]
    highlights: Sequence[Move]
    rule: str
    """Until there is a highlight."""
    tables: Sequence[Table] | None = None
    """While they play, each is the scene of its own room instead."""
    bell: Bell | None = None


def heading(context: Context[PartyView], phase: Text = "") -> Heading:
    return scenes.heading(context, plain_title(context), phase)


async def table(narrate: Narrator[PartyView], context: Context[PartyView]) -> Table:
    say, party = context.say, context.game
    faces: Sequence[str] = ()
    match party.phase:
        case Collecting(centre):
            phase, rule = say("phase-collecting"), say.plain("hint-collecting", number=len(centre))
        case Swapping():
            phase, rule = say("phase-swapping"), ""
            faces = [say.part(f"face-{face}", "short") for face in party.options.faces]
        case _:
            phase, rule = say("phase-evening-out"), say.plain("hint-evening-out")
    return Table(
        heading(context, phase),
        seats=_seats(context),
        centre=party.centre,
        moves=moves(narrate, context),
        die=_die(context),
        prompt=Caption(prompt(context)),
        faces=faces,
        rule=rule,
        hints=await labels.hints(context, [*party.holders, *party.centre]),
        bell=bell_of(context),
    )


def small_tables(
    narrate: Narrator[PartyView], context: Context[PartyView], phase: AtSmallTables
) -> SmallTables:
    say, collecting = context.say, any(one.in_the_centre for one in phase.tables)
    return SmallTables(
        heading(context, say("phase-collecting" if collecting else "phase-swapping")),
        labels=[Caption(room_label(context, room)) for room in range(1, len(phase.tables) + 1)],
        highlights=moves(narrate, context),
        rule=say.plain("overview-collecting" if collecting else "overview-swapping"),
    )


async def evening_out_at_small_tables(
    narrate: Narrator[PartyView], context: Context[PartyView]
) -> SmallTables:
    """In Discord everyone is back in the main room, but gifts stay within their table."""
    whole = await table(narrate, context)
    room_of = {hand.player: hand.table for hand in context.game.hands}
    rooms = sorted(set(room_of.values()))
    empty = replace(whole, moves=(), prompt=Caption(), hints={}, rule="", bell=None)
    tables = [
        replace(empty, seats=[seat for seat in whole.seats if room_of[seat.player] == room])
        for room in rooms
    ]
    handed = [move for move in whole.moves[-1:] if move.gift is not None]
    names = [Caption(room_label(context, room)) for room in rooms]
    return SmallTables(whole.heading, names, handed, whole.rule, tables, whole.bell)


def _die(context: Context[PartyView]) -> int | None:
    """A quick round has no roll of its own, and shows a 6 only if somebody rolled one."""
    for _, line in context.view.recent[-1:]:
        if isinstance(line, RolledRound):
            return _SIX if line.shares else None
    return last_roll(context)[1]


def _seats(context: Context[PartyView]) -> list[ShownSeat]:
    view, next_up = context.view, context.game.next_up
    until = {waiting.player: waiting.until for waiting in view.waiting}
    return [
        ShownSeat(
            hand.player,
            context.name(hand.player),
            hand.gifts,
            up=hand.player in until,
            until=until.get(hand.player),
            next=hand.player in next_up,
            away=hand.player in view.away,
        )
        for hand in context.game.hands
    ]
