"""Gift Dice in play: one ring of seats, or small tables side by side."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.render.context import Context
from bot.tables import Game
from cogs.exchange.wording import plain_title
from cogs.giftdice import labels
from cogs.giftdice.narration import last_roll
from cogs.giftdice.screen.bell import Bell, bell_of
from cogs.giftdice.screen.moves import Move, moves, prompt
from cogs.screen import scenes
from cogs.screen.scenes import Heading, Part, Scene
from cogs.screen.text import Text, spans
from cogs.table.layout import room_label
from engine.giftdice import Gift, PartyView
from engine.giftdice.events import RolledRound
from engine.giftdice.view import AtSmallTables, Collecting, Swapping
from engine.table import Player

_SIX = 6


class Seat(Part, frozen=True, omit_defaults=True):
    player: Player
    name: str
    gifts: Sequence[Gift]
    up: bool = False
    until: float | None = None
    next: bool = False
    away: bool = False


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


class SmallTables(Scene, frozen=True, tag="tables"):
    labels: Sequence[Text]
    highlights: Sequence[Move]
    rule: str
    """Until there is a highlight."""
    tables: Sequence[Table] | None = None
    """While they play, each is the scene of its own room instead."""
    bell: Bell | None = None


def heading(context: Context[PartyView], phase: str = "") -> Heading:
    return scenes.heading(context, plain_title(context), phase)


async def table(game: Game[PartyView], context: Context[PartyView]) -> Table:
    say, party = context.say, context.game
    faces: Sequence[str] = ()
    match party.phase:
        case Collecting(centre):
            phase, rule = say("phase-collecting"), say("hint-collecting", number=len(centre))
        case Swapping():
            phase, rule = say("phase-swapping"), ""
            faces = [say.part(f"face-{face}", "short") for face in party.options.faces]
        case _:
            phase, rule = say("phase-evening-out"), say("hint-evening-out")
    return Table(
        heading(context, phase),
        seats=_seats(context),
        centre=party.centre,
        moves=moves(game, context),
        die=_die(context),
        prompt=spans(prompt(context)),
        faces=faces,
        rule=rule,
        hints=await labels.hints(context, [*party.holders, *party.centre]),
        bell=bell_of(context),
    )


def small_tables(
    game: Game[PartyView], context: Context[PartyView], phase: AtSmallTables
) -> SmallTables:
    say, collecting = context.say, any(one.in_the_centre for one in phase.tables)
    return SmallTables(
        heading(context, say("phase-collecting" if collecting else "phase-swapping")),
        labels=[spans(room_label(context, room)) for room in range(1, len(phase.tables) + 1)],
        highlights=moves(game, context),
        rule=say("overview-collecting" if collecting else "overview-swapping"),
    )


async def evening_out_at_small_tables(
    game: Game[PartyView], context: Context[PartyView]
) -> SmallTables:
    """In Discord everyone is back in the main room, but gifts stay within their table."""
    whole = await table(game, context)
    room_of = {hand.player: hand.table for hand in context.game.hands}
    rooms = sorted(set(room_of.values()))
    bare = replace(whole, moves=(), prompt=(), hints={}, rule="", bell=None)
    tables = [
        replace(bare, seats=[seat for seat in whole.seats if room_of[seat.player] == room])
        for room in rooms
    ]
    handed = [move for move in whole.moves[-1:] if move.gift is not None]
    names = [spans(room_label(context, room)) for room in rooms]
    return SmallTables(whole.heading, names, handed, whole.rule, tables, whole.bell)


def _die(context: Context[PartyView]) -> int | None:
    """A quick round has no roll of its own, and shows a 6 only if somebody rolled one."""
    for _, line in context.view.recent[-1:]:
        if isinstance(line, RolledRound):
            return _SIX if line.shares else None
    return last_roll(context)[1]


def _seats(context: Context[PartyView]) -> list[Seat]:
    view, next_up = context.view, context.game.next_up
    until = {waiting.player: waiting.until for waiting in view.waiting}
    return [
        Seat(
            hand.player,
            context.label(hand.player),
            hand.gifts,
            up=hand.player in until,
            until=until.get(hand.player),
            next=hand.player in next_up,
            away=hand.player in view.away,
        )
        for hand in context.game.hands
    ]
