"""The Wishing Well at a table."""

from collections.abc import Sequence

import discord

from bot.screen import Row, Screen
from bot.sight import Sight
from cogs.table.layout import recent
from cogs.table.presenter import Presenter
from cogs.wishwell import board, lobby, moves, narration, wishes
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
        self.verbs = {**lobby.VERBS, **moves.VERBS, **wishes.VERBS, **Overflow().verbs}

    async def table(self, sight: Sight[RaceView]) -> Screen:
        if not sight.view.started:
            return lobby.invitation(sight)
        return board.board(sight, recent(self, sight))

    def tell(self, sight: Sight[RaceView], line: Line, place: int) -> str:
        assert isinstance(line, RaceLine)
        return narration.tell(sight, line, place)

    def host_panel(self, sight: Sight[RaceView]) -> tuple[str, Sequence[Row]]:
        return lobby.host_panel(sight)
