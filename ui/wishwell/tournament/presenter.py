"""A tournament at a table."""

from collections.abc import Mapping, Sequence
from typing import Never

from engine.table import MAIN_ROOM, Reason, Refusal, Stage
from engine.wishwell.tournament import TournamentView
from engine.wishwell.tournament.state import (
    FinalBegan,
    FinalCalled,
    TournamentAnnouncement,
    TournamentLine,
)
from ui.art.svg import Drawing
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import recent
from ui.core.messages import Message
from ui.core.panels import Section, next_in_play
from ui.core.scenes import Scene
from ui.core.text import Text
from ui.presenter import SHARED_CONTROLS, Presenter
from ui.wishwell import invitation as race_invitation
from ui.wishwell import narration
from ui.wishwell.phone import RacePhone
from ui.wishwell.scenes import DRAWINGS
from ui.wishwell.tournament import races, scenes, standings


class TournamentPresenter(Presenter[TournamentView, TournamentLine, TournamentAnnouncement, Never]):
    kind = "tournament"
    command = "wishwell"
    phone = RacePhone()
    controls = Controls(SHARED_CONTROLS, race_invitation.controls, races.controls)

    async def table(self, context: Context[TournamentView]) -> Message:
        if context.view.room != MAIN_ROOM:
            return races.heat(context, recent(self.line, context))
        if not context.view.started:
            table = standings.invitation(context)
        elif context.game.tokens:
            table = races.final(context, recent(self.line, context))
        else:
            table = standings.standings(context)
        return self.with_host_for_the_screen(context, table)

    def title(self, context: Context[TournamentView]) -> str:
        return context.say.plain("wishwell-title")

    def word_line(self, context: Context[TournamentView], line: TournamentLine, place: int) -> Text:
        if isinstance(line, FinalBegan):
            return races.final_began(context, line.finalists)
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[TournamentView], event: TournamentAnnouncement
    ) -> Sequence[Message]:
        if isinstance(event, FinalCalled):
            return standings.final_called(context, event.finalists)
        return races.word_winner(context, event.player)

    def host_section(self, context: Context[TournamentView]) -> Section:
        if context.view.stage is not Stage.LOBBY:
            in_heats = any(heat.winner is None for heat in context.game.standings)
            return Section(next_in_play(context, "next-heats" if in_heats else "next-race"))
        return race_invitation.host_section(context, standings.set_up(context))

    def explain(self, context: Context[TournamentView], refusal: Refusal) -> Text:
        view = context.view
        watching = view.stage is Stage.PLAY and view.viewer not in view.removed
        if refusal.reason is Reason.NOT_PLAYING and watching:
            return context.say("tournament-only-watching")
        return super().explain(context, refusal)

    async def scene(self, context: Context[TournamentView]) -> Scene:
        return scenes.scene(self.line, context)

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return DRAWINGS
