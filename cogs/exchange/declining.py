"""Saying that one cannot come, before or after joining."""

from discord import ButtonStyle

from bot.render.draft import Draft
from cogs.exchange import controls, leaving
from cogs.exchange.assignments import before_someone_leaves
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, own_affairs
from cogs.table.components import button
from cogs.table.control_ids import bare, route
from cogs.table.layout import lines, paragraphs
from engine.exchange import Progress
from engine.exchange.actions import Decline
from engine.table.actions import Leave


async def cant_come(click: ExchangeClick) -> None:
    """For someone who has joined, it changes nothing before they have chosen what it means."""
    context = await click.context()
    say, exchange = context.say, context.game.exchange
    if exchange.mine is None:
        await click.act(Decline())
        await click.tell("declined")
        return
    if exchange.progress is not Progress.OPEN:
        await leaving.leave(click)
        return
    stay = button(context, controls.Excuse(True), style=ButtonStyle.primary)
    go = button(context, controls.DeclineNow(), label=say("button-leave"), style=ButtonStyle.danger)
    text = paragraphs(
        say("cant-come-guest"), lines(say("cant-come-leave"), leaving.costs(context, exchange.mine))
    )
    await click.panel(Draft(text, rows=[[stay, go]]))


async def excuse(click: ExchangeClick, control: controls.Excuse) -> None:
    context = await click.context()
    own_affairs(context)
    await click.act(Decline(control.excused))
    await show_secret(click, context.say("saved"))


async def decline_now(click: ExchangeClick) -> None:
    own_affairs(await click.context())
    await before_someone_leaves(click)
    async with click.open() as session:
        await click.do(session, Leave())
        await click.do(session, Decline())
    await click.tell("declined")


ROUTES = (
    bare(controls.CantCome, cant_come),
    route(controls.Excuse, excuse),
    bare(controls.DeclineNow, decline_now),
)
