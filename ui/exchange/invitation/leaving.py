"""Not coming, leaving, removing a guest and ending a party. Each says first what it would cost."""

from collections.abc import Iterator

from engine.exchange import Kind, Progress
from engine.exchange.actions import Decline, KeepOpen
from engine.exchange.state import Status
from engine.exchange.view import GuestView
from engine.table import Reason, Refusal, Stage, is_computer
from engine.table.actions import Finish, Leave
from service.errors import Refused
from service.use_cases import guests
from ui.core.components import button
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry, confirmation, never_mind
from ui.core.text import Text, lines, paragraphs
from ui.exchange.wording import ExchangeClick, ExchangeContext, act_and_show_secret, guest_view
from ui.host import in_play
from ui.lobby import joining

controls = Controls()


def entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if mine.withdrawn and context.game.exchange.progress is Progress.PLAYING:
        yield Entry(joining.leave(), context.say("button-leave-exchange"))


def extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    exchange = context.game.exchange
    if exchange.progress is Progress.OPEN and exchange.own_status.declined:
        yield Entry(excuse(False), context.say("button-can-come"))
    elif exchange.progress is Progress.OPEN and exchange.date:
        yield Entry(cant_come())


@controls.add("cant-come")
async def cant_come(click: ExchangeClick) -> None:
    """For someone who has joined, it changes nothing before they have chosen what it means."""
    context = await click.context()
    say, exchange = context.say, context.game.exchange
    if exchange.mine is None:
        await click.act(Decline())
        await click.tell("declined")
    elif exchange.progress is not Progress.OPEN:
        await leave.handle(click)
    else:
        stay = button(context, excuse(True), style=ButtonStyle.PRIMARY)
        go = button(context, decline_now(), label=say("button-leave"), style=ButtonStyle.DANGER)
        or_leave = lines(say("cant-come-leave"), _costs(context, exchange.mine))
        await click.panel(Message(paragraphs(say("cant-come-guest"), or_leave), rows=[[stay, go]]))


@controls.add("excuse")
async def excuse(click: ExchangeClick, excused: bool) -> None:
    guest_view(await click.context())
    await act_and_show_secret(click, Decline(excused))


@controls.add("decline-now")
async def decline_now(click: ExchangeClick) -> None:
    guest_view(await click.context())
    await guests.leave_and_decline(click.actor)
    await click.tell("declined")


@controls.instead_of(joining.leave)
async def leave(click: ExchangeClick) -> None:
    context = await click.context()
    say, view, exchange = context.say, context.view, context.game.exchange
    if exchange.own_status.asking and exchange.mine is None:
        await click.act(Leave())
        await click.tell("no-longer-asking")
        return
    if view.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
    mine, seated = guest_view(context), view.viewer in view.players
    if view.stage is Stage.PLAY and seated:
        santa = mine.parcel(Kind.ORDINARY) or Kind.ORDINARY in mine.without_name
        stays = say("leave-santa-stands") if santa else ""
        await click.panel(joining.offer_the_autopilot(context, stays))
    elif lost := _costs(context, mine):
        sure = joining.leave_now() if seated else leave_exchange_now()
        question = lines(say("leave-party-sure"), lost)
        await click.panel(confirmation(context, question, sure, say("button-leave")))
    else:
        await joining.leave_now.handle(click)


@controls.add("leave-exchange-now")
async def leave_exchange_now(click: ExchangeClick) -> None:
    if not guest_view(await click.context()).withdrawn:
        raise Refused(Refusal(Reason.NOT_NOW))
    await guests.leave_exchange(click.actor)
    await click.tell("left")


@controls.instead_of(in_play.remove_whom)
async def remove_whom(click: ExchangeClick) -> None:
    """The same words for every guest: what a removal would change depends on the pairs."""
    context = await click.host_context()
    exchange, key = context.game.exchange, "remove-erases"
    if context.view.started:
        key = "remove-santa-stands" if Kind.ORDINARY in exchange.kinds else "remove-from-game"
    elif exchange.drawn:
        key = "remove-changes-draw"
    consequences = "" if is_computer(click.inputs.picked) else context.say(key)
    await in_play.remove_whom.handle(click, consequences=consequences)


@controls.instead_of(in_play.end)
async def end(click: ExchangeClick) -> None:
    context = await click.host_context()
    exchange, say = context.game.exchange, context.say
    if exchange.progress is not Progress.OPEN or not exchange.drawn:
        await in_play.end.handle(click)
        return
    close = button(context, finish(), style=ButtonStyle.PRIMARY)
    label = say("button-call-off")
    call_off = button(context, in_play.end_now(), label=label, style=ButtonStyle.DANGER)
    rows = [[button(context, never_mind())], [close, call_off]]
    await click.panel(Message(say("end-drawn-sure"), rows=rows))


@controls.add("finish")
async def finish(click: ExchangeClick) -> None:
    await click.act(Finish())
    await click.tell("finished")


@controls.add("keep-open")
async def keep_open(click: ExchangeClick) -> None:
    await click.act(KeepOpen())
    await click.tell("kept-open")


def _costs(context: ExchangeContext, mine: GuestView) -> Text:
    posted = any(one.status in (Status.SENT, Status.RECEIVED) for one in mine.outgoing)
    exchange, own = context.game.exchange, mine.arrival(Kind.ORDINARY)
    drawn, is_sent = exchange.drawn, bool(own and own.sent)
    giving = any(not one.closed for one in mine.outgoing if one.kind is Kind.ORDINARY)
    has_a_giver = len(mine.without_giver) < len(exchange.kinds)
    losses = {
        "leave-erases-gift": mine.wrapped,
        "leave-erases-wishlist": mine.has_wishlist or mine.wish_pictures,
        "leave-erases-address": mine.has_address,
        "leave-erases-expenses": mine.claims,
        "leave-changes-draw": drawn and not is_sent and has_a_giver,
        "leave-santa-has-sent": is_sent,
        "leave-needs-volunteer": is_sent and giving and not posted,
        "leave-parcel-sent": posted,
        "leave-must-ask": (drawn or exchange.signup_closed) and not exchange.past_joining,
    }
    return lines(*(context.say(key) for key, holds in losses.items() if holds))
