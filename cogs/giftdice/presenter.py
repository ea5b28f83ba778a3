"""Gift Dice as the table sees it: each question goes to the part that answers it."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.tables.session import Session
from cogs.giftdice import moves, narration, opening, organising, recap
from cogs.giftdice.board import table
from cogs.table.click import Click
from cogs.table.presenter import Presenter
from engine.giftdice import GiftDice, PartyView, Why, events
from engine.table import Announcement, DirectMessage, Line, Reason, Refusal

_TOO_LATE = (Reason.NOT_YOUR_TURN, Reason.STALE, Reason.OVER)


class PartyPresenter(Presenter[PartyView]):
    kind = "giftdice"
    command = "giftdice"
    rules = GiftDice()
    verbs = MappingProxyType({**moves.VERBS, **organising.VERBS})

    async def table(self, context: Context[PartyView]) -> Draft:
        return (
            await table(self, context) if context.view.started else organising.invitation(context)
        )

    def tell(self, context: Context[PartyView], line: Line, place: int) -> str:
        assert isinstance(line, events.PartyLine)
        return narration.tell(context, line, place)

    async def announce(self, context: Context[PartyView], event: Announcement) -> Sequence[Draft]:
        assert isinstance(event, events.PartyAnnouncement)
        match event:
            case events.NamesDrawn():
                return organising.names_drawn(context, event)
            case events.Opened():
                return await opening.opening(context, event)
            case events.Finished():
                return await recap.finish(context, event)

    async def write(self, context: Context[PartyView], dm: DirectMessage) -> Draft | None:
        return await organising.write(context, dm)

    def host_panel(self, context: Context[PartyView]) -> tuple[str, Sequence[Row]]:
        return organising.host_panel(context)

    async def before_joining(self, click: Click[PartyView], session: Session) -> None:
        await organising.before_joining(click, session)

    def explain(self, context: Context[PartyView], refusal: Refusal) -> str:
        if context.game.bell_rang and refusal.reason in _TOO_LATE:
            refusal = Refusal(Why.BELL_RANG)
        return organising.explain(context, refusal) or super().explain(context, refusal)
