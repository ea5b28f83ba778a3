"""Drawing the names, and drawing again."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.service import Service
from bot.tables import Refused, Session
from cogs.exchange import controls, regions
from cogs.exchange.wording import ExchangeClick, hosts_affairs, spell_date
from cogs.table.components import button, confirmation
from cogs.table.control_ids import bare, route
from cogs.table.controls import NeverMind
from cogs.table.host_panel import show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Problem
from engine.exchange import Progress, Why
from engine.exchange.actions import Avoid, DrawAgain, DrawNames
from engine.exchange.assignments import MOST_RESHUFFLES
from engine.table import Player, Refusal, is_computer
from engine.table.actions import SeatComputers


async def draw(click: ExchangeClick) -> None:
    """It asks first wherever drawing now may not be what the host means."""
    context = await click.host_context()
    exchange, say = context.game.exchange, context.say
    mixed = has_computers_among_guests(exchange.guests, context.view.host, exchange.rehearsal)
    early = say("draw-early", date=spell_date(say, exchange.draw_at)) if exchange.draw_at else ""
    doubts = paragraphs(early, say("draw-computers") if mixed else "", regions.unpicked(context))
    if exchange.drawn or not doubts:
        await draw_now(click, controls.DrawNow(with_computers=True))
        return
    if not mixed:
        await click.panel(confirmation(context, doubts, controls.DrawNow(True)))
        return
    without = button(
        context,
        controls.DrawNow(False),
        label=say("button-draw-without"),
        style=ButtonStyle.primary,
    )
    anyway = button(context, controls.DrawNow(True), label=say("button-draw-with"))
    await click.panel(Draft(doubts, rows=[[button(context, NeverMind())], [without, anyway]]))


def has_computers_among_guests(guests: Sequence[Player], host: Player, rehearsal: bool) -> bool:
    real = any(not is_computer(one) and one != host for one in guests)
    return real and any(map(is_computer, guests)) and not rehearsal


async def draw_now(click: ExchangeClick, control: controls.DrawNow) -> None:
    if (await click.host_context()).game.exchange.drawn:
        raise Refused(Refusal(Why.ALREADY_DRAWN))
    async with drawing(click) as session:
        if not control.with_computers:
            await click.do(session, SeatComputers(0))
        await click.do(session, DrawNames())
    await click.show("drawn")
    context = await click.context()
    small = context.say("small-group") if hosts_affairs(context).small_group else ""
    if warnings := lines(small, regions.warnings(context)):
        await click.reply(Draft(warnings))


async def redraw(click: ExchangeClick) -> None:
    context = await click.host_context()
    hosting = hosts_affairs(context)
    if not context.game.exchange.drawn:
        raise Refused(Refusal(Why.DRAW_FIRST))
    if hosting.cannot_redraw:
        raise Refused(hosting.cannot_redraw)
    left_afterwards = MOST_RESHUFFLES - hosting.reshuffles - 1
    question = context.say("redraw-sure", number=left_afterwards)
    sure = controls.RedrawNow(hosting.reshuffles)
    await click.panel(confirmation(context, question, sure, context.say("button-redraw")))


async def redraw_now(click: ExchangeClick, control: controls.RedrawNow) -> None:
    await click.host_context()
    async with drawing(click) as session:
        await click.do(session, DrawAgain(control.reshuffles))
    await show_panel(click, (await click.catalogue())("drawn"))


@asynccontextmanager
async def drawing(click: ExchangeClick) -> AsyncIterator[Session]:
    """Like `click.open`, for a draw or a repair: it knows who has gone, and last year's pairs."""
    await click.refresh_members()
    is_open = (await click.context()).game.exchange.progress is Progress.OPEN
    async with click.open() as session:
        if is_open:
            await avoid_past_pairs(click.service, session)
        yield session


async def avoid_past_pairs(service: Service, session: Session) -> None:
    past = await service.tables.past_pairs(session.record)
    santas = tuple((giver, to) for giver, to, santa in past if santa)
    await session.act_as_bot(Avoid(tuple((giver, to) for giver, to, _ in past), santas))


async def before_someone_leaves(click: ExchangeClick) -> None:
    """Leaving always succeeds, even if Discord does not say who else has gone."""
    if (await click.context()).game.exchange.drawn:
        with suppress(Problem):
            await click.refresh_members()


ROUTES = (
    bare(controls.Draw, draw),
    route(controls.DrawNow, draw_now),
    bare(controls.Redraw, redraw),
    route(controls.RedrawNow, redraw_now),
)
