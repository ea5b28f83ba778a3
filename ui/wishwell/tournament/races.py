"""A heat or the final: a race's board and controls, and what a tournament adds to them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.table import MAIN_ROOM, Player, Stage
from engine.wishwell import RaceView
from engine.wishwell.state import Finished
from engine.wishwell.tournament import TournamentView
from service.errors import Problem
from ui.core.click import Click
from ui.core.components import link_button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import room_label, status
from ui.core.messages import Message
from ui.core.panels import confirmation
from ui.core.text import Text, concat, lines
from ui.lobby import joining
from ui.wishwell import moves, wishes
from ui.wishwell.board import announce_winner, board
from ui.wishwell.labels import with_token
from ui.wishwell.tournament.standings import champion, who_goes_through


def heat(context: Context[TournamentView], last_moves: Text) -> Message:
    say, phase = context.say, context.game.phase
    title = room_label(context, context.view.room)
    if not isinstance(phase, Finished):
        return board(context, last_moves, title)
    won = say("tournament-heat-won", name=with_token(context, phase.winner)) if phase.winner else ""
    shown = board(context, last_moves, title, lines(won, _after_the_heat(context)))
    back = link_button(say("button-tournament-back"), context.channel_link)
    return replace(shown, rows=[[back]])


def final(context: Context[TournamentView], last_moves: Text) -> Message:
    if not context.game.heat_count:
        return board(context, last_moves)
    return board(context, last_moves, context.say("tournament-title-final"), champion(context))


def word_winner(context: Context[TournamentView], winner: Player) -> list[Message]:
    if context.view.room != MAIN_ROOM:
        return announce_winner(context, winner, "tournament-heat-won")
    key = "tournament-champion" if context.game.heat_count else "wishwell-winner"
    return announce_winner(context, winner, key)


def final_began(context: Context[TournamentView], finalists: Sequence[Player]) -> Text:
    say, (own,) = context.say, context.game.standings
    began = say("tournament-line-final", link=context.channel_link)
    if own.winner in finalists or own.winner not in context.view.players:
        return began
    return concat(began, " ", say("tournament-line-missed", name=context.name(own.winner)))


def _after_the_heat(context: Context[TournamentView]) -> Text:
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
        raise Problem("tournament-heat-over", channel=own.channel)
    if click.on_table and (await click.onlooker_context()).view.room != own.view.room:
        raise Problem("problem-other-room", channel=own.link.channel)


controls = Controls(moves.controls, wishes.controls).guarded(_require_a_token_here)


@controls.instead_of(joining.leave)
async def leave(click: Click[TournamentView]) -> None:
    """The autopilot has nothing to play for someone whose races are over."""
    context = await click.player_context()
    me, phase = context.view.viewer, context.game.phase
    is_out = context.game.token(me) is None or (isinstance(phase, Finished) and phase.winner != me)
    if context.view.stage is Stage.PLAY and is_out:
        question, label = context.say("tournament-leave-out"), context.say("button-leave")
        await click.panel(confirmation(context, question, joining.leave_now(), label))
    else:
        await joining.leave.handle(click)
