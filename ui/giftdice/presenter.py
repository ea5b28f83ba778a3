"""Gift Dice at a table: each question goes to the part that answers it."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from msgspec.structs import replace

from engine.exchange import Topic
from engine.exchange.events import ExchangeDm, News, Ship
from engine.giftdice import WRAPPINGS, PartyView, RefusalReason, events, view
from engine.giftdice.events import PartyAnnouncement, PartyLine
from engine.giftdice.text_keys import PHOTO
from engine.table import Reason, Refusal, Room
from ui.art import drawings
from ui.art.svg import Drawing
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import recent, room_label
from ui.core.messages import Message
from ui.core.panels import Section
from ui.core.scenes import Scene
from ui.core.text import Text
from ui.exchange.presenter import EXCHANGE_CONTROLS, ExchangePresenter
from ui.exchange.scene import BANNERS
from ui.exchange.wording import cards, plain_title
from ui.giftdice import (
    board,
    hands,
    host_section,
    invitation,
    moves,
    narration,
    opening,
    own_section,
    recap,
    settings,
    show,
    wrapping,
)
from ui.giftdice.phone import DicePhone
from ui.giftdice.scenes import party

_TOO_LATE = (Reason.NOT_YOUR_TURN, Reason.STALE, Reason.OVER)
_HIGHLIGHTS = (
    events.Stole,
    events.TableSwaps,
    events.TimerStarted,
    events.CollectBegan,
    events.SwapBegan,
)
"""Once everyone is back in the main room, they are old news."""


class PartyPresenter(ExchangePresenter[PartyView, PartyLine, PartyAnnouncement]):
    kind = "giftdice"
    command = "giftdice"
    phone = DicePhone()
    can_share_one_room = True
    table_words = (
        *ExchangePresenter.table_words,
        *("button-wrap", "button-hand-over"),
        *("button-hands", "button-open-mine", "button-describe"),
    )
    controls = Controls(
        EXCHANGE_CONTROLS,
        *(hands.controls, invitation.controls, moves.controls),
        *(opening.controls, own_section.controls, recap.controls),
        *(settings.controls, show.controls, wrapping.controls),
    )

    async def table(self, context: Context[PartyView]) -> Message:
        if not context.view.started:
            return invitation.invitation(context)
        match phase := context.game.phase:
            case view.AtSmallTables():
                return board.overview(context, phase, recent(self.line, context))
            case view.CalledBack():
                return board.called_back(context)
            case view.Showing():
                return show.table(context, phase)
        back_together = context.view.has_rooms and context.game.is_open
        return await board.board(
            context, recent(self.line, context, _HIGHLIGHTS if back_together else ())
        )

    def word_line(self, context: Context[PartyView], line: PartyLine, place: int) -> Text:
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[PartyView], event: PartyAnnouncement
    ) -> Sequence[Message]:
        match event:
            case events.Opened():
                return await opening.together(context, event, self.service.timings)
            case events.OpenedInPrivate():
                return opening.in_private(context, event)
            case events.CalledBack():
                return opening.called_back(context, event)
            case events.Shown():
                return await show.one_gift(context, event)
            case events.ShownTogether():
                return await show.the_rest(context, event)
            case events.Described():
                return await opening.described(context, event)
            case events.Finished():
                return await recap.finish(context, event)
            case _:
                assert_never(event)

    async def word_dm(self, context: Context[PartyView], dm: ExchangeDm) -> Message | None:
        message = await super().word_dm(context, dm)
        untold = context.game.exchange.own_status.untold if isinstance(dm, News) else ()
        more = []
        if isinstance(dm, Ship):
            more.append(await own_section.holding(context))
        if isinstance(dm, Ship) or Topic.NOTE in untold:
            more += await own_section.holders_notes(context)
        if Topic.PRIZE in untold:
            more.append(await own_section.withheld_note(context))
        return message and replace(message, cards=[*message.cards, *cards(more)])

    def thread_name(self, context: Context[PartyView], room: Room) -> str:
        return f"{room_label(context, room)} · {plain_title(context)}"

    def game_section(self, context: Context[PartyView]) -> Section:
        return host_section.host_section(context)

    async def own_section(self, context: Context[PartyView]) -> Section:
        return await own_section.own_section(context)

    def takes_latecomers(self, context: Context[PartyView]) -> bool:
        return not context.game.is_open

    def explain(self, context: Context[PartyView], refusal: Refusal) -> Text:
        if context.game.bell_rang and refusal.reason in _TOO_LATE:
            refusal = Refusal(RefusalReason.BELL_RANG)
        return super().explain(context, refusal)

    async def scene(self, context: Context[PartyView]) -> Scene:
        return await party.scene(self.line, context)

    async def photo(self, context: Context[PartyView], number: int) -> bytes | None:
        """By the gift's wrapping, and only once the channel has seen it opened."""
        bringers = [one.bringer for one in context.game.reveals if one.gift == number]
        photos = await context.read_photos(PHOTO, bringers) if bringers else {}
        return next(iter(photos.values()), None)

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return BANNERS | drawings.parcels(WRAPPINGS)
