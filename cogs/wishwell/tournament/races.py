"""A heat or the final: a race's board and controls, and what a tournament adds to them."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.table import joining
from cogs.table.click import Click
from cogs.table.components import confirmation, link_button
from cogs.table.control_ids import Route, bare
from cogs.table.controls import Leave, LeaveNow
from cogs.table.layout import lines, room_label, status
from cogs.table.responder import Problem
from cogs.wishwell import moves, wishes
from cogs.wishwell.board import announce_winner, board
from cogs.wishwell.labels import with_token
from cogs.wishwell.tournament.invitation import who_goes_through
from cogs.wishwell.tournament.standings import champion
from engine.table import MAIN_ROOM, Player, Stage
from engine.wishwell import RaceView
from engine.wishwell.state import Finished
from engine.wishwell.tournament import TournamentView


def heat(context: Context[TournamentView], last_moves: str) -> Draft:
    say, phase = context.say, context.game.phase
    title = room_label(context, context.view.room)
    if not isinstance(phase, Finished):
        return board(context, last_moves, title)
    won = say("tournament-heat-won", name=with_token(context, phase.winner)) if phase.winner else ""
    shown = board(context, last_moves, title, lines(won, _after_the_heat(context)))
    back = link_button(say("button-tournament-back"), context.channel_link)
    return replace(shown, rows=[[back]])


def final(context: Context[TournamentView], last_moves: str) -> Draft:
    if not context.game.heat_count:
        return board(context, last_moves)
    return board(context, last_moves, context.say("tournament-title-final"), champion(context))


def word_winner(context: Context[TournamentView], winner: Player) -> list[Draft]:
    if context.view.room != MAIN_ROOM:
        return announce_winner(context, winner, "tournament-heat-won")
    key = "tournament-champion" if context.game.heat_count else "wishwell-winner"
    return announce_winner(context, winner, key)


def final_began(context: Context[TournamentView], finalists: Sequence[Player]) -> str:
    say, (own,) = context.say, context.game.standings
    began = say("tournament-line-final", link=context.channel_link)
    if own.winner in finalists or own.winner not in context.view.players:
        return began
    return f"{began} {say('tournament-line-missed', name=context.name(own.winner))}"


def _after_the_heat(context: Context[TournamentView]) -> str:
    game = context.game
    if game.champion:
        return context.say("tournament-went-to", name=context.name(game.champion))
    if context.view.stage is Stage.OVER:
        return status(context) or context.say("tournament-no-champion")
    return who_goes_through(context, game.heat_count)


async def _require_a_token_here(click: Click[RaceView]) -> None:
    """A race's controls take for granted that every player is in that race."""
    own = await click.player_context(wordless=True)
    if own.view.stage is not Stage.PLAY:
        return
    if own.game.token(own.view.viewer) is None:
        raise Problem("tournament-only-finalists")
    if isinstance(own.game.phase, Finished):
        raise Problem("tournament-heat-over", channel=own.room_mention(MAIN_ROOM))
    if click.on_table and (await click.onlooker_context()).view.room != own.view.room:
        raise Problem("problem-other-room", channel=own.room_mention(own.view.room))


def _for_racers(route: Route[RaceView]) -> Route[RaceView]:
    async def handle(click: Click[RaceView], control: Any) -> None:
        await _require_a_token_here(click)
        await route.handle(click, control)

    return Route(route.control, handle)


async def _leave(click: Click[TournamentView]) -> None:
    """The autopilot has nothing to play for someone whose races are over."""
    context = await click.player_context()
    me, phase = context.view.viewer, context.game.phase
    is_out = context.game.token(me) is None or (isinstance(phase, Finished) and phase.winner != me)
    if context.view.stage is Stage.PLAY and is_out:
        question, label = context.say("tournament-leave-out"), context.say("button-leave")
        await click.panel(confirmation(context, question, LeaveNow(), label))
    else:
        await joining.leave(click)


ROUTES: tuple[Route[TournamentView], ...] = (
    *map(_for_racers, (*moves.ROUTES, *wishes.ROUTES)),
    bare(Leave, _leave),
)
