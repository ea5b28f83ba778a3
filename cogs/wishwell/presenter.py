"""The Wishing Well at a table."""

from collections.abc import Sequence
from typing import Never

from bot.app import PartyBot
from bot.render.context import Context
from bot.render.draft import Draft
from cogs.table.host_panel import next_in_play
from cogs.table.layout import recent
from cogs.table.presenter import Presenter, Section
from cogs.wishwell import board, invitation, moves, narration, wishes
from cogs.wishwell.extra_table import Overflow
from engine.table import Stage
from engine.wishwell import RaceView, WishingWell
from engine.wishwell.events import RaceLine, WinnerAnnounced


class RacePresenter(Presenter[RaceView, RaceLine, WinnerAnnounced, Never]):
    kind = "wishwell"
    command = "wishwell"
    opener_plays = True
    rules_type = WishingWell

    def __init__(self, bot: PartyBot) -> None:
        super().__init__(bot)
        self.routes = (*invitation.ROUTES, *moves.ROUTES, *wishes.ROUTES, *Overflow().routes)

    async def table(self, context: Context[RaceView]) -> Draft:
        if context.view.started:
            table = board.board(context, recent(self, context))
        else:
            table = invitation.invitation(context)
        return self.with_host_for_the_screen(context, table)

    def word_line(self, context: Context[RaceView], line: RaceLine, place: int) -> str:
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[RaceView], event: WinnerAnnounced
    ) -> Sequence[Draft]:
        return board.announce_winner(context, event.player, "wishwell-winner")

    def host_section(self, context: Context[RaceView]) -> Section:
        if context.view.stage is not Stage.LOBBY:
            return Section(next_in_play(context, "next-race"))
        return invitation.host_section(context, invitation.race_set_up(context))
