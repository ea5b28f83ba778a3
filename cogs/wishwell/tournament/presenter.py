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
from engine.wishwell.tournament.events import (
    FinalBegan,
    FinalCalled,
    TournamentAnnouncement,
    TournamentLine,
)


class TournamentPresenter(Presenter[TournamentView, TournamentLine, TournamentAnnouncement, Never]):
    kind = "tournament"
    command = "wishwell"
    opener_plays = True
    rules_type = WellTournament
    routes = (*race_invitation.ROUTES, *races.ROUTES)

    async def table(self, context: Context[TournamentView]) -> Draft:
        if context.view.room != MAIN_ROOM:
            return races.heat(context, recent(self, context))
        if not context.view.started:
            table = invitation.invitation(context)
        elif context.game.tokens:
            table = races.final(context, recent(self, context))
        else:
            table = standings.standings(context)
        return self.with_host_for_the_screen(context, table)

    def word_line(self, context: Context[TournamentView], line: TournamentLine, place: int) -> str:
        if isinstance(line, FinalBegan):
            return races.final_began(context, line.finalists)
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[TournamentView], event: TournamentAnnouncement
    ) -> Sequence[Draft]:
        if isinstance(event, FinalCalled):
            return standings.final_called(context, event.finalists)
        return races.word_winner(context, event.player)

    def host_section(self, context: Context[TournamentView]) -> Section:
        if context.view.stage is not Stage.LOBBY:
            in_heats = any(heat.winner is None for heat in context.game.standings)
            return Section(next_in_play(context, "next-heats" if in_heats else "next-race"))
        return race_invitation.host_section(context, invitation.set_up(context))

    def explain(self, context: Context[TournamentView], refusal: Refusal) -> str:
        view = context.view
        watching = view.stage is Stage.PLAY and view.viewer not in view.removed
        if refusal.reason is Reason.NOT_PLAYING and watching:
            return context.say("tournament-only-watching")
        return super().explain(context, refusal)
