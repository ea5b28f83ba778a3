"""`My secret`: what a guest still has to do, all that their DMs say, and all that they can do."""

from collections.abc import Iterator

from discord import ButtonStyle
from msgspec.structs import replace

from bot.render.draft import Draft, Row
from cogs.exchange import controls, wording
from cogs.exchange.controls import Which
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card, own_affairs
from cogs.table.controls import Leave
from cogs.table.host_panel import entry_buttons
from cogs.table.layout import lines, paragraphs
from cogs.table.presenter import Entry
from engine.exchange import Kind, Progress, Topic
from engine.exchange.actions import Read
from engine.exchange.post import POSTED
from engine.exchange.state import Status
from engine.exchange.todo import Todo
from engine.exchange.view import Mine, Outgoing
from engine.table import Request


async def show_secret(click: ExchangeClick, note: str = "", extra: Row = ()) -> None:
    """`note` is a sentence on what the guest has just done."""
    context = await click.context()
    exchange = context.game.exchange
    if exchange.mine is None and (why := _why_outside(context)):
        await click.panel(Draft(why))
        return
    mine, standing = own_affairs(context), exchange.standing
    if standing.unseen or Todo.READ in mine.todo:
        # Not `click.act`: an assignment can be read even where the bot may no longer post.
        async with click.open() as session:
            await session.act(Request(context.view.viewer, Read(standing.news_count)))
    game = await click.presenter.own_section(context)
    cards = [*[await _parcel(context, one) for one in mine.outgoing], _state(context, mine)]
    # A picture goes into the first embed.
    cards = [game.text, *cards] if game.picture else [*cards, game.text]
    entries = sorted([*game.entries, *_entries(context, mine)], key=lambda one: not one.prominent)
    # `Received` erases an address, so it has its own row, where it takes no other button's place.
    groups = entries, list(_arrival_entries(context, mine))
    first = next((one for group in groups for one in group if one.prominent), None)
    rows = [
        row
        for group in groups
        for row in entry_buttons(
            context,
            [replace(one, style=ButtonStyle.primary) if one is first else one for one in group],
        )
    ]
    heading = context.say("secret-heading", title=wording.title(context))
    news = wording.news(context, standing.unseen)
    await click.panel(
        Draft(
            paragraphs(note, lines(heading, news), _todo(context, mine), wording.details(context)),
            embeds=[card(text) for text in cards if text],
            rows=[*rows, *game.rows, extra],
            pictures=[game.picture] if game.picture else [],
        )
    )


def _why_outside(context: ExchangeContext) -> str:
    exchange = context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        return wording.news(context, [Topic.CALLED_OFF])
    if exchange.standing.asking:
        return context.say("asked-to-join")
    return wording.news(context, [Topic.REMOVED]) if exchange.standing.removed else ""


def _todo(context: ExchangeContext, mine: Mine) -> str:
    steps = [wording.todo(context, one) for one in mine.todo if one is not Todo.READ]
    return lines(context.say("todo-heading"), *steps) if steps else context.say("todo-nothing")


async def _parcel(context: ExchangeContext, parcel: Outgoing) -> str:
    status = ""
    if parcel.kind in POSTED and not parcel.closed and parcel.status is not Status.PROMISED:
        status = context.say(f"parcel-{parcel.status}", name=context.name(parcel.to))
    return paragraphs(
        wording.assignment(context, parcel),
        await wording.wishlist(context, parcel),
        await wording.address(context, parcel),
        status,
    )


def _state(context: ExchangeContext, mine: Mine) -> str:
    """What is coming to the guest, and what the bot has of theirs."""
    say, exchange = context.say, context.game.exchange
    told = [wording.gaps(context, mine)]
    if exchange.kinds and not exchange.drawn:
        told.append(say("secret-not-drawn"))
    played = exchange.progress is Progress.PLAYED and not mine.withdrawn
    if played and mine.parcel(Kind.PRIZE) is None:
        told.append(say("ship-nothing"))
    for parcel in mine.incoming:
        state = "received" if parcel.received else "sent" if parcel.sent else "awaited"
        name = context.name(parcel.sender) if parcel.sender else ""
        told.append(say(f"incoming-{parcel.kind}-{state}", name=name))
    told.append(say("own-wishlist") if mine.has_wishlist and mine.takes_wishes else "")
    told.append(say("own-note") if mine.has_address else "")
    return lines(*told)


def _entries(context: ExchangeContext, mine: Mine) -> Iterator[Entry]:
    say, todo = context.say, set(mine.todo)
    if mine.inbox or any(one.asked or one.cannot_ask is None for one in mine.outgoing):
        yield Entry(controls.Questions(), emoji="💬", prominent=Todo.ANSWER in todo)
    if mine.needs_address or mine.takes_wishes:
        label = say("button-wishes" if mine.takes_wishes else "button-note")
        pressing = bool(todo & {Todo.WISHLIST, Todo.ADDRESS})
        yield Entry(controls.Wishes(), label, "📝", prominent=pressing)
    yield from _sending_entries(context, mine)
    if mine.withdrawn and context.game.exchange.progress is Progress.PLAYING:
        yield Entry(Leave(), say("button-leave-exchange"))


def _sending_entries(context: ExchangeContext, mine: Mine) -> Iterator[Entry]:
    for parcel in mine.outgoing:
        which, serial, kind = Which.of(parcel.kind), parcel.serial, parcel.kind
        if kind not in POSTED or parcel.closed or parcel.status is Status.RECEIVED:
            continue
        if parcel.status is Status.SENT:
            yield Entry(controls.NotSent(which, serial), _label(context, "not-sent", kind))
            continue
        if kind is Kind.ORDINARY and parcel.status is Status.PROMISED:
            yield Entry(controls.Ready(serial, done=True), prominent=parcel.recheck)
        elif kind is Kind.ORDINARY:
            yield Entry(controls.Ready(serial, done=False), context.say("button-not-ready"))
        yield Entry(controls.Sent(which, serial), _label(context, "sent", kind), prominent=True)


def _arrival_entries(context: ExchangeContext, mine: Mine) -> Iterator[Entry]:
    for arrival in mine.incoming:
        which = Which.of(arrival.kind)
        if arrival.received:
            yield Entry(controls.NotReceived(which), _label(context, "not-received", arrival.kind))
        else:
            label = _label(context, "received", arrival.kind)
            yield Entry(controls.Received(which), label, prominent=arrival.sent)


def _label(context: ExchangeContext, verb: str, kind: Kind) -> str:
    two_gifts = len(context.game.exchange.kinds) > 1
    return context.say(f"button-{verb}-{kind}" if two_gifts else f"button-{verb}")
