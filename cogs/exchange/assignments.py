"""Drawing the names, and drawing again."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.tables import Refused, Session
from cogs.exchange import controls
from cogs.exchange.wording import ExchangeClick, hosts_affairs
from cogs.table.components import button, confirmation
from cogs.table.control_ids import bare, route
from cogs.table.host_panel import show_panel
from cogs.table.responder import Problem
from engine.exchange import Progress, Why
from engine.exchange.actions import Avoid, DrawAgain, DrawNames
from engine.exchange.assignments import MOST_RESHUFFLES
from engine.table import Refusal, is_computer
from engine.table.actions import SeatComputers


async def draw(click: ExchangeClick) -> None:
    context = await click.host_context()
    exchange, say = context.game.exchange, context.say
    real = [one for one in exchange.guests if not is_computer(one) and one != context.view.host]
    mixed = real and any(map(is_computer, exchange.guests)) and not exchange.rehearsal
    if exchange.drawn or not mixed:
        await draw_now(click, controls.DrawNow(with_computers=True))
        return
    without = button(
        context,
        controls.DrawNow(False),
        label=say("button-draw-without"),
        style=ButtonStyle.primary,
    )
    anyway = button(context, controls.DrawNow(True), label=say("button-draw-with"))
    await click.panel(Draft(say("draw-computers"), rows=[[without, anyway]]))


async def draw_now(click: ExchangeClick, control: controls.DrawNow) -> None:
    if (await click.host_context()).game.exchange.drawn:
        raise Refused(Refusal(Why.ALREADY_DRAWN))
    async with drawing(click) as session:
        if not control.with_computers:
            await click.do(session, SeatComputers(0))
        await click.do(session, DrawNames())
    await click.show("drawn")
    context = await click.context()
    if hosts_affairs(context).small_group:
        await click.reply(Draft(context.say("small-group")))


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
            past = await click.past_pairs(session.record)
            santas = tuple((giver, to) for giver, to, santa in past if santa)
            await session.act_as_bot(Avoid(tuple((giver, to) for giver, to, _ in past), santas))
        yield session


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
