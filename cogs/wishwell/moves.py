"""What the table's own controls do."""

from collections.abc import Mapping

from bot.tables.session import Refused
from cogs.table.click import Click
from cogs.table.presenter import Handler
from cogs.table.responder import Problem
from engine.table import Move, Reason, Refusal
from engine.wishwell import RaceView
from engine.wishwell.actions import Decline, Lay, Roll, Take, TakeAny
from engine.wishwell.state import FirstWishes


async def _play(click: Click[RaceView], move: Move) -> None:
    await click.act(move, seen=click.number(0))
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


VERBS: Mapping[str, Handler[RaceView]] = {
    "first": lambda click: _take_a_first_wish(click, Take(click.picked)),
    "first-any": lambda click: _take_a_first_wish(click, TakeAny()),
    "roll": lambda click: _play(click, Roll()),
    "double": lambda click: _play(click, Roll(doubling=Lay())),
    "take": lambda click: _play(click, Take(click.picked)),
    "take-any": lambda click: _play(click, TakeAny()),
    "decline": lambda click: _play(click, Decline()),
    "lay": lambda click: _play(click, Lay(space=click.picked)),
    "lay-any": lambda click: _play(click, Lay()),
}
