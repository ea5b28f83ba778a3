"""What the table's own controls do."""

from bot.tables import Refused
from cogs.table.click import Click
from cogs.table.control_ids import Route, bare, route
from cogs.table.responder import Problem
from cogs.wishwell import controls
from engine.table import Move, Reason, Refusal
from engine.wishwell import RaceView
from engine.wishwell.actions import Decline, Lay, Roll, Take, TakeAny
from engine.wishwell.state import FirstWishes


async def _play(click: Click[RaceView], turn: int, move: Move) -> None:
    await click.act(move, seen=turn)
    await click.show()


async def _take_a_first_wish(click: Click[RaceView], move: Take | TakeAny) -> None:
    """Everyone shares these controls, so they cannot carry the number of one player's turn."""
    context = await click.player_context()
    if not isinstance(context.game.phase, FirstWishes):
        raise Refused(Refusal(Reason.STALE))
    turn = context.view.waiting_for(context.view.viewer)
    if turn is None:
        raise Problem("wishwell-has-first-wish")
    await click.act(move, seen=turn.number)
    await click.show()


ROUTES: tuple[Route[RaceView], ...] = (
    bare(controls.First, lambda click: _take_a_first_wish(click, Take(click.picked))),
    bare(controls.FirstAny, lambda click: _take_a_first_wish(click, TakeAny())),
    route(controls.Roll, lambda click, on: _play(click, on.turn, Roll())),
    route(controls.Double, lambda click, on: _play(click, on.turn, Roll(doubling=Lay()))),
    route(controls.Take, lambda click, on: _play(click, on.turn, Take(click.picked))),
    route(controls.TakeAny, lambda click, on: _play(click, on.turn, TakeAny())),
    route(controls.Decline, lambda click, on: _play(click, on.turn, Decline())),
    route(controls.Lay, lambda click, on: _play(click, on.turn, Lay(space=click.picked))),
    route(controls.LayAny, lambda click, on: _play(click, on.turn, Lay())),
)
