"""What the presenters of all games with an exchange share."""

from collections.abc import Collection, Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from engine.exchange import HasExchange, NoDraw
from engine.exchange.events import ExchangeAnnouncement, ExchangeDm
from engine.table import Announcement, DirectMessage, Line, Refusal
from service.store.records import Record
from service.use_cases.draw import exchange_of
from ui.core.caller import Wording
from ui.core.click import Click
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.messages import Message
from ui.core.panels import Section
from ui.core.text import Text, lines
from ui.exchange import announcements, dms, host_section, mails, my_secret, roster, wording
from ui.exchange.draw import exclusions, names, unmatched
from ui.exchange.ending import reveal, souvenir
from ui.exchange.expenses import claims, export
from ui.exchange.invitation import inviting, joining, leaving
from ui.exchange.phone import ExchangePhone
from ui.exchange.planning import (
    basics,
    calendars,
    date_questions,
    details,
    next_year,
    settings,
    updates,
)
from ui.exchange.post import codes, lost_parcels, parcels, thanks
from ui.exchange.questions import conversations
from ui.exchange.wishes import wishlist
from ui.phone import Phone
from ui.presenter import SHARED_CONTROLS, Presenter

V = TypeVar("V", bound=HasExchange)
L = TypeVar("L", bound=Line)
A = TypeVar("A", bound=Announcement)

EXCHANGE_CONTROLS = Controls(
    SHARED_CONTROLS,
    *(wording.controls, my_secret.controls, wishlist.controls, conversations.controls),
    *(exclusions.controls, names.controls, unmatched.controls),
    *(reveal.controls, souvenir.controls),
    *(inviting.controls, joining.controls, leaving.controls),
    *(calendars.controls, date_questions.controls, details.controls),
    *(next_year.controls, settings.controls, updates.controls),
    *(codes.controls, lost_parcels.controls, parcels.controls, thanks.controls),
    *(basics.controls, claims.controls, export.controls, roster.controls),
)


class ExchangePresenter(Presenter[V, L, A, ExchangeDm], Generic[V, L, A]):
    controls = EXCHANGE_CONTROLS
    phone: Phone[Any] = ExchangePhone()
    own_screen = wording.secret()
    table_words: Collection[str] = (
        *Presenter.table_words,
        *("button-secret", "button-sent", "button-received"),
        *("button-cant-come", "button-keep-longer", "button-volunteer", "button-souvenir"),
    )

    def game_section(self, context: Context[V]) -> Section:
        """The game's own share of the host's panel."""
        return Section()

    async def own_section(self, context: Context[V]) -> Section:
        """The game's share of `My secret`."""
        return Section()

    def title(self, context: Context[V]) -> str:
        return wording.plain_title(context)

    def takes_guests(self, context: Context[V]) -> bool:
        return super().takes_guests(context) and not context.game.exchange.past_joining

    def has_drawn(self, context: Context[V]) -> bool:
        return context.game.exchange.drawn

    def word_mail(self, context: Context[V], dm: DirectMessage) -> tuple[str, Text]:
        return mails.word(context, dm, self.phone.next_step, self.host_section)

    def wording(self, record: Record) -> Wording:
        shared, handover = super().wording(record), exchange_of(self.service, record).handover
        return replace(shared, variants=(handover.value, *shared.variants))

    def host_section(self, context: Context[V]) -> Section:
        return host_section.host_section(context, self.game_section(context))

    async def show_own_screen(
        self, click: Click[V], note: Text = "", *, more: bool = False
    ) -> None:
        await my_secret.show(click, self.own_section, note, more)

    async def show_current_screen(self, click: Click[V], note: Text) -> None:
        if (await click.context()).game.exchange.mine:
            await self.show_own_screen(click, note)
        else:
            await super().show_current_screen(click, note)

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Message]:
        if isinstance(event, ExchangeAnnouncement):
            return await announcements.word(context, event, self.command)
        return await super().announcement(context, event)

    async def word_dm(self, context: Context[V], dm: ExchangeDm) -> Message | None:
        return await dms.word(context, dm, self.command)

    def explain(self, context: Context[V], refusal: Refusal) -> Text:
        why = wording.obstacle(context, refusal.obstacle) if isinstance(refusal, NoDraw) else ""
        return lines(super().explain(context, refusal), why)
