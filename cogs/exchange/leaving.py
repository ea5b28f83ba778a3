"""Leaving, removing a guest and ending a party. Each asks first, and says what it would cost."""

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls
from cogs.exchange.assignments import before_someone_leaves
from cogs.exchange.wording import ExchangeClick, ExchangeContext, own_affairs
from cogs.table import controls as table_controls
from cogs.table import host_panel, joining
from cogs.table.components import button, confirmation
from cogs.table.control_ids import bare, route
from cogs.table.layout import lines
from engine.exchange import Kind, Progress
from engine.exchange.actions import KeepOpen
from engine.exchange.state import Status
from engine.exchange.view import Mine
from engine.table import Reason, Refusal, Stage, is_computer
from engine.table.actions import Finish, Leave


async def leave(click: ExchangeClick) -> None:
    context = await click.context()
    say, view, exchange = context.say, context.view, context.game.exchange
    if exchange.standing.asking and exchange.mine is None:
        await click.act(Leave())
        await click.tell("no-longer-asking")
        return
    if view.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
    mine, seated = own_affairs(context), view.viewer in view.players
    if view.stage is Stage.PLAY and seated:
        santa = mine.parcel(Kind.ORDINARY) or Kind.ORDINARY in mine.without_name
        stays = say("leave-santa-stands") if santa else ""
        await click.panel(joining.offer_the_autopilot(context, stays))
    elif lost := costs(context, mine):
        sure = table_controls.LeaveNow() if seated else controls.LeaveExchangeNow()
        question = lines(say("leave-party-sure"), lost)
        await click.panel(confirmation(context, question, sure, say("button-leave")))
    else:
        await joining.leave_now(click)


def costs(context: ExchangeContext, mine: Mine) -> str:
    posted = any(one.status in (Status.SENT, Status.RECEIVED) for one in mine.outgoing)
    exchange, own = context.game.exchange, mine.arrival(Kind.ORDINARY)
    drawn, is_sent = exchange.drawn, bool(own and own.sent)
    giving = any(not one.closed for one in mine.outgoing if one.kind is Kind.ORDINARY)
    losses = {
        "leave-erases-gift": mine.wrapped,
        "leave-erases-wishlist": mine.has_wishlist,
        "leave-erases-address": mine.has_address,
        "leave-changes-draw": drawn
        and not is_sent
        and len(mine.without_giver) < len(exchange.kinds),
        "leave-santa-has-sent": is_sent,
        "leave-needs-volunteer": is_sent and giving and not posted,
        "leave-parcel-sent": posted,
        "leave-must-ask": (drawn or exchange.signup_closed) and not exchange.past_joining,
    }
    return lines(*(context.say(key) for key, holds in losses.items() if holds))


async def leave_now(click: ExchangeClick) -> None:
    if (await click.player_context()).view.stage is Stage.LOBBY:
        await before_someone_leaves(click)
    await joining.leave_now(click)


async def leave_exchange_now(click: ExchangeClick) -> None:
    context = await click.context()
    if not own_affairs(context).withdrawn:
        raise Refused(Refusal(Reason.NOT_NOW))
    await before_someone_leaves(click)
    await click.act(Leave())
    await click.tell("left")


async def remove_whom(click: ExchangeClick) -> None:
    """The same words for every guest: what a removal would change depends on the pairs."""
    context = await click.host_context()
    exchange, key = context.game.exchange, "remove-erases"
    if context.view.started:
        key = "remove-santa-stands" if Kind.ORDINARY in exchange.kinds else "remove-from-game"
    elif exchange.drawn:
        key = "remove-changes-draw"
    await host_panel.remove_whom(click, "" if is_computer(click.picked) else context.say(key))


async def remove_now(click: ExchangeClick, control: table_controls.RemoveNow) -> None:
    view = (await click.host_context()).view
    if view.stage is Stage.LOBBY and control.player in view.players:
        await before_someone_leaves(click)
    await host_panel.remove_now(click, control)


async def end(click: ExchangeClick) -> None:
    context = await click.host_context()
    exchange, say = context.game.exchange, context.say
    if exchange.progress is not Progress.OPEN or not exchange.drawn:
        await host_panel.end(click)
        return
    finish = button(context, controls.Finish(), style=ButtonStyle.primary)
    call_off = button(
        context, table_controls.EndNow(), label=say("button-call-off"), style=ButtonStyle.danger
    )
    rows = [[button(context, table_controls.NeverMind())], [finish, call_off]]
    await click.panel(Draft(say("end-drawn-sure"), rows=rows))


async def finish(click: ExchangeClick) -> None:
    await click.act(Finish())
    await click.tell("finished")


async def keep_open(click: ExchangeClick) -> None:
    await click.act(KeepOpen())
    await click.tell("kept-open")


ROUTES = (
    bare(table_controls.Leave, leave),
    bare(table_controls.LeaveNow, leave_now),
    bare(controls.LeaveExchangeNow, leave_exchange_now),
    bare(table_controls.RemoveWhom, remove_whom),
    route(table_controls.RemoveNow, remove_now),
    bare(table_controls.End, end),
    bare(controls.Finish, finish),
    bare(controls.KeepOpen, keep_open),
)
