"""Gift Dice at a table: each question goes to the part that answers it."""

from collections.abc import Sequence

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange.presenter import ROUTES, ExchangePresenter
from cogs.giftdice import (
    board,
    host_section,
    invitation,
    moves,
    narration,
    opening,
    own_section,
    recap,
    settings,
    wrapping,
)
from cogs.table.layout import recent
from cogs.table.presenter import Section
from engine.giftdice import GiftDice, PartyView, Why
from engine.giftdice.events import Opened, PartyAnnouncement, PartyLine
from engine.table import Reason, Refusal

_TOO_LATE = (Reason.NOT_YOUR_TURN, Reason.STALE, Reason.OVER)


class PartyPresenter(ExchangePresenter[PartyView, PartyLine, PartyAnnouncement]):
    kind = "giftdice"
    command = "giftdice"
    rules_type = GiftDice
    routes = (
        *ROUTES,
        *host_section.ROUTES,
        *invitation.ROUTES,
        *moves.ROUTES,
        *own_section.ROUTES,
        *settings.ROUTES,
        *wrapping.ROUTES,
    )

    async def table(self, context: Context[PartyView]) -> Draft:
        if not context.view.started:
            return invitation.invitation(context)
        return await board.board(context, recent(self, context))

    def word_line(self, context: Context[PartyView], line: PartyLine, place: int) -> str:
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[PartyView], event: PartyAnnouncement
    ) -> Sequence[Draft]:
        if isinstance(event, Opened):
            return await opening.opening(context, event, self.timings)
        return await recap.finish(context, event)

    def game_section(self, context: Context[PartyView]) -> Section:
        return host_section.host_section(context)

    async def own_section(self, context: Context[PartyView]) -> Section:
        return await own_section.own_section(context)

    def explain(self, context: Context[PartyView], refusal: Refusal) -> str:
        if context.game.bell_rang and refusal.reason in _TOO_LATE:
            refusal = Refusal(Why.BELL_RANG)
        return super().explain(context, refusal)
