"""What the presenters of all games with an exchange share."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange import (
    announcements,
    assignments,
    calendars,
    cannot_receive,
    controls,
    date_questions,
    declining,
    details,
    dms,
    exclusions,
    host_section,
    inviting,
    jobs,
    joining,
    leaving,
    lost_parcels,
    my_secret,
    next_year,
    overview,
    post,
    questions,
    rehearsal,
    reveal,
    settings,
    souvenir,
    thanks,
    unmatched,
    updates,
    wishlist_form,
    wording,
)
from cogs.table.control_ids import Route, bare
from cogs.table.layout import lines
from cogs.table.presenter import Presenter, Section
from engine.exchange import HasExchange, NoDraw
from engine.exchange.events import DrawDue, EventOutdated, ExchangeAnnouncement, ExchangeDm
from engine.exchange.text_keys import EVENT
from engine.table import Announcement, Job, Line, Refusal

V = TypeVar("V", bound=HasExchange)
L = TypeVar("L", bound=Line)
A = TypeVar("A", bound=Announcement)

ROUTES: Sequence[Route[HasExchange]] = (
    bare(controls.Secret, my_secret.show_secret),
    bare(controls.Extras, my_secret.show_extras),
    *assignments.ROUTES,
    *calendars.ROUTES,
    *cannot_receive.ROUTES,
    *date_questions.ROUTES,
    *details.ROUTES,
    *exclusions.ROUTES,
    *host_section.ROUTES,
    *inviting.ROUTES,
    *declining.ROUTES,
    *joining.ROUTES,
    *leaving.ROUTES,
    *lost_parcels.ROUTES,
    *next_year.ROUTES,
    *overview.ROUTES,
    *post.ROUTES,
    *questions.ROUTES,
    *rehearsal.ROUTES,
    *reveal.ROUTES,
    *settings.ROUTES,
    *souvenir.ROUTES,
    *thanks.ROUTES,
    *unmatched.ROUTES,
    *updates.ROUTES,
    *wishlist_form.ROUTES,
)


class ExchangePresenter(Presenter[V, L, A, ExchangeDm], Generic[V, L, A]):
    table_words: Collection[str] = (
        *Presenter.table_words,
        *("button-secret", "button-draw", "button-sent", "button-received"),
        *("button-cant-come", "button-keep-longer", "button-volunteer", "button-souvenir"),
    )

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Draft]:
        if isinstance(event, ExchangeAnnouncement):
            return await announcements.word(context, event, self.command)
        return await super().announcement(context, event)

    async def word_dm(self, context: Context[V], dm: ExchangeDm) -> Draft | None:
        return await dms.word(context, dm, self.command)

    async def perform(self, table_id: int, job: Job) -> None:
        if isinstance(job, DrawDue):
            await jobs.draw_on_time(self.service, table_id)
        else:
            record = await self.service.tables.get(table_id)
            await calendars.update_event(self.service, self.service.games.context(self, record))

    async def abandon(self, table_id: int, job: Job) -> None:
        if isinstance(job, DrawDue):
            await jobs.miss_the_draw(self.service, table_id)
        else:
            await calendars.report_stale_event(self.service, table_id)

    async def after_moving(self, table_id: int) -> None:
        """The server's event links to the party's channel."""
        async with self.service.tables.open(table_id) as session:
            if EVENT in session.record.texts:
                session.owe(EventOutdated())

    def host_section(self, context: Context[V]) -> Section:
        return host_section.host_section(context, self.game_section(context))

    def game_section(self, context: Context[V]) -> Section:
        """The game's own share of the host's panel."""
        return Section()

    def explain(self, context: Context[V], refusal: Refusal) -> str:
        why = wording.obstacle(context, refusal.obstacle) if isinstance(refusal, NoDraw) else ""
        return lines(super().explain(context, refusal), why)
