"""Gift Dice at a table: each question goes to the part that answers it."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange.presenter import ROUTES, ExchangePresenter
from cogs.exchange.wording import card, plain_title
from cogs.giftdice import (
    board,
    hands,
    host_section,
    invitation,
    leaving,
    moves,
    narration,
    opening,
    overview,
    own_section,
    passed_on_note,
    recap,
    settings,
    show,
    souvenir,
    wrapping,
)
from cogs.table.layout import recent, room_label
from cogs.table.presenter import Section
from engine.exchange import Topic
from engine.exchange.events import ExchangeDm, News, Ship
from engine.giftdice import GiftDice, PartyView, Why, events, view
from engine.giftdice.events import PartyAnnouncement, PartyLine
from engine.table import Reason, Refusal, Room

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
    can_share_one_room = True
    table_words = (
        *ExchangePresenter.table_words,
        *("button-wrap", "button-start-in-rooms", "button-faster", "button-hand-over"),
        *("button-hands", "button-open-mine", "button-describe"),
    )
    rules_type = GiftDice
    routes = (
        *ROUTES,
        *hands.ROUTES,
        *host_section.ROUTES,
        *invitation.ROUTES,
        *leaving.ROUTES,
        *moves.ROUTES,
        *opening.ROUTES,
        *own_section.ROUTES,
        *passed_on_note.ROUTES,
        *settings.ROUTES,
        *show.ROUTES,
        *souvenir.ROUTES,
        *wrapping.ROUTES,
    )

    async def table(self, context: Context[PartyView]) -> Draft:
        if not context.view.started:
            return invitation.invitation(context)
        match phase := context.game.phase:
            case view.AtSmallTables():
                return overview.overview(context, phase, recent(self, context))
            case view.CalledBack():
                return overview.called_back(context)
            case view.Showing():
                return show.table(context, phase)
        back_together = context.view.has_rooms and context.game.is_open
        return await board.board(
            context, recent(self, context, _HIGHLIGHTS if back_together else ())
        )

    def word_line(self, context: Context[PartyView], line: PartyLine, place: int) -> str:
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[PartyView], event: PartyAnnouncement
    ) -> Sequence[Draft]:
        match event:
            case events.Opened():
                return await opening.together(context, event, self.timings)
            case events.OpenedInPrivate():
                return opening.in_private(context, event)
            case events.CalledBack():
                return opening.called_back(context, event)
            case events.Shown():
                return await show.one_gift(context, event)
            case events.ShownTogether():
                return await show.the_rest(context, event)
            case events.Described():
                return await wrapping.described(context, event)
            case events.Finished():
                return await recap.finish(context, event)
            case _:
                assert_never(event)

    async def word_dm(self, context: Context[PartyView], dm: ExchangeDm) -> Draft | None:
        draft = await super().word_dm(context, dm)
        untold = context.game.exchange.standing.untold if isinstance(dm, News) else ()
        more = []
        if isinstance(dm, Ship) or Topic.NOTE in untold:
            more += await own_section.holders_notes(context)
        if Topic.PRIZE in untold:
            more.append(await passed_on_note.question(context))
        return draft and replace(draft, embeds=[*draft.embeds, *map(card, filter(None, more))])

    def thread_name(self, context: Context[PartyView], room: Room) -> str:
        return f"{room_label(context, room)} · {plain_title(context)}"

    def game_section(self, context: Context[PartyView]) -> Section:
        return host_section.host_section(context)

    async def own_section(self, context: Context[PartyView]) -> Section:
        return await own_section.own_section(context)

    def takes_latecomers(self, context: Context[PartyView]) -> bool:
        return not context.game.is_open

    def explain(self, context: Context[PartyView], refusal: Refusal) -> str:
        if context.game.bell_rang and refusal.reason in _TOO_LATE:
            refusal = Refusal(Why.BELL_RANG)
        return super().explain(context, refusal)
