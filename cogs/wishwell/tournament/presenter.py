"""A tournament at a table."""

from collections.abc import Sequence
from typing import Never

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.table.host_panel import next_in_play
from cogs.table.layout import recent
from cogs.table.presenter import Presenter, Section
from cogs.wishwell import invitation as race_invitation
from cogs.wishwell import narration
from cogs.wishwell.tournament import invitation, races, standings
from engine.table import MAIN_ROOM, Reason, Refusal, Stage
from engine.wishwell.tournament import TournamentView, WellTournament
from engine.wishwell.tournament.events import FinalBegan, FinalCalled, TournamentLine


class TournamentPresenter(Presenter[TournamentView, TournamentLine, FinalCalled, Never]):
    kind = "tournament"
    command = "wishwell"
    opener_plays = True
    rules_type = WellTournament
    routes = (*race_invitation.ROUTES, *races.ROUTES)

    async def table(self, context: Context[TournamentView]) -> Draft:
        if not context.view.started:
            return invitation.invitation(context)
        if context.view.room != MAIN_ROOM:
            return races.heat(context, recent(self, context))
        if context.game.tokens:
            return races.final(context, recent(self, context))
        return standings.standings(context)

    def word_line(self, context: Context[TournamentView], line: TournamentLine, place: int) -> str:
        if isinstance(line, FinalBegan):
            return races.final_began(context, line.finalists)
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[TournamentView], event: FinalCalled
    ) -> Sequence[Draft]:
        return standings.final_called(context, event.finalists)

    def host_section(self, context: Context[TournamentView]) -> Section:
        if context.view.stage is not Stage.LOBBY:
            in_heats = any(heat.winner is None for heat in context.game.standings)
            return Section(next_in_play(context, "next-heats" if in_heats else "next-race"))
        return race_invitation.host_section(context, invitation.set_up(context))

    def explain(self, context: Context[TournamentView], refusal: Refusal) -> str:
        if refusal.reason is Reason.NOT_PLAYING and context.view.started:
            return context.say("tournament-only-watching")
        return super().explain(context, refusal)
