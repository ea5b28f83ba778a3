"""Gift Dice as the table sees it: each question goes to the part that answers it."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.screen import Row, Screen
from bot.session import Session
from bot.sight import Sight
from cogs.giftdice import lines, organising, play, recap, reveal
from cogs.giftdice.table import table
from cogs.table.click import Click
from cogs.table.presenter import Presenter
from engine.giftdice import GiftDice, PartyView, Why, events
from engine.table import Announcement, Letter, Line, Reason, Refusal

_TOO_LATE = (Reason.NOT_YOUR_TURN, Reason.STALE, Reason.OVER)


class PartyPresenter(Presenter[PartyView]):
    kind = "giftdice"
    command = "giftdice"
    rules = GiftDice()
    verbs = MappingProxyType({**play.VERBS, **organising.VERBS})

    async def table(self, sight: Sight[PartyView]) -> Screen:
        return await table(self, sight) if sight.view.started else organising.invitation(sight)

    def tell(self, sight: Sight[PartyView], line: Line, place: int) -> str:
        assert isinstance(line, events.PartyLine)
        return lines.tell(sight, line, place)

    async def announce(self, sight: Sight[PartyView], event: Announcement) -> Sequence[Screen]:
        assert isinstance(event, events.PartyAnnouncement)
        match event:
            case events.NamesDrawn():
                return organising.names_drawn(sight, event)
            case events.Opened():
                return await reveal.opening(sight, event)
            case events.Finished():
                return await recap.finish(sight, event)

    async def write(self, sight: Sight[PartyView], letter: Letter) -> Screen | None:
        return await organising.write(sight, letter)

    def host_panel(self, sight: Sight[PartyView]) -> tuple[str, Sequence[Row]]:
        return organising.host_panel(sight)

    async def before_joining(self, click: Click[PartyView], session: Session) -> None:
        await organising.before_joining(click, session)

    def explain(self, sight: Sight[PartyView], refusal: Refusal) -> str:
        if sight.game.bell_rang and refusal.reason in _TOO_LATE:
            refusal = Refusal(Why.BELL_RANG)
        return organising.explain(sight, refusal) or super().explain(sight, refusal)
