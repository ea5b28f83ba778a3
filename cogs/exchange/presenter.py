"""What the presenters of all games with an exchange share."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange import (
    announcements,
    assignments,
    controls,
    date_questions,
    details,
    dms,
    exclusions,
    host_section,
    joining,
    leaving,
    my_secret,
    post,
    questions,
    rehearsal,
    wishlist_form,
    wording,
)
from cogs.table.control_ids import Route, bare
from cogs.table.layout import lines
from cogs.table.presenter import Presenter, Section
from engine.exchange import HasExchange, NoDraw
from engine.exchange.events import ExchangeAnnouncement, ExchangeDm
from engine.table import Announcement, Line, Refusal

V = TypeVar("V", bound=HasExchange)
L = TypeVar("L", bound=Line)
A = TypeVar("A", bound=Announcement)

ROUTES: Sequence[Route[HasExchange]] = (
    bare(controls.Secret, my_secret.show_secret),
    *assignments.ROUTES,
    *date_questions.ROUTES,
    *details.ROUTES,
    *exclusions.ROUTES,
    *host_section.ROUTES,
    *joining.ROUTES,
    *leaving.ROUTES,
    *post.ROUTES,
    *questions.ROUTES,
    *rehearsal.ROUTES,
    *wishlist_form.ROUTES,
)


class ExchangePresenter(Presenter[V, L, A, ExchangeDm], Generic[V, L, A]):
    table_words: Collection[str] = (
        *Presenter.table_words,
        *("button-secret", "button-draw", "button-sent", "button-received"),
    )

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Draft]:
        if isinstance(event, ExchangeAnnouncement):
            return announcements.word(context, event, self.command)
        return await super().announcement(context, event)

    async def word_dm(self, context: Context[V], dm: ExchangeDm) -> Draft | None:
        return await dms.word(context, dm, self.command)

    def host_section(self, context: Context[V]) -> Section:
        return host_section.host_section(context, self.game_section(context))

    def game_section(self, context: Context[V]) -> Section:
        """The game's own share of the host's panel."""
        return Section()

    def explain(self, context: Context[V], refusal: Refusal) -> str:
        why = wording.obstacle(context, refusal.obstacle) if isinstance(refusal, NoDraw) else ""
        return lines(super().explain(context, refusal), why)
