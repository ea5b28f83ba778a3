"""The Wishing Well at a table."""

from collections.abc import Sequence

import discord

from bot.render.context import Context
from bot.render.draft import Draft, Row
from cogs.table.layout import recent
from cogs.table.presenter import Presenter
from cogs.wishwell import board, invitation, moves, narration, wishes
from cogs.wishwell.overflow import Overflow
from engine.table import Line
from engine.wishwell import RaceView, WishingWell
from engine.wishwell.events import RaceLine


class RacePresenter(Presenter[RaceView]):
    kind = "wishwell"
    command = "wishwell"
    opener_plays = True
    rules = WishingWell()

    def __init__(self, client: discord.Client) -> None:
        super().__init__(client)
        self.verbs = {**invitation.VERBS, **moves.VERBS, **wishes.VERBS, **Overflow().verbs}

    async def table(self, context: Context[RaceView]) -> Draft:
        if not context.view.started:
            return invitation.invitation(context)
        return board.board(context, recent(self, context))

    def tell(self, context: Context[RaceView], line: Line, place: int) -> str:
        assert isinstance(line, RaceLine)
        return narration.tell(context, line, place)

    def host_panel(self, context: Context[RaceView]) -> tuple[str, Sequence[Row]]:
        return invitation.host_panel(context)
