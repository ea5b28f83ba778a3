"""`Sent` and `Received`, the tracking note, and taking them back."""

from collections.abc import Iterator

from engine.exchange import Handover, Kind, RefusalReason, Topic
from engine.exchange.actions import MarkReceived, MarkSent, MarkWrapped
from engine.exchange.state import POSTED, Status
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView, Incoming, Outgoing
from engine.table import Refusal
from service import limits
from service.errors import Refused
from service.use_cases import writing
from ui.core.components import button, form, text_field
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Row
from ui.core.panels import Entry, confirmation
from ui.core.text import Text, lines
from ui.exchange.post import lost_parcels, thanks
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    OwnGift,
    about,
    guest_view,
    of_gift,
    read,
    secret,
)

controls = Controls()


def post_row(context: ExchangeContext) -> Row:
    """For a public message, whose buttons name no parcel."""
    own = button(context, secret(), style=ButtonStyle.PRIMARY)
    return [own, button(context, sent()), button(context, received())]


def sending_entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    say, handover = context.say, context.game.exchange.handover
    for parcel in mine.outgoing:
        which, serial = OwnGift.of(parcel.kind), parcel.serial
        if parcel.kind not in POSTED or parcel.has_code:
            continue
        undo = Entry(not_sent(which, serial), _label(context, "not-sent", parcel))
        if parcel.unmarked:
            yield Entry(sent(which, serial), _label(context, "sent", parcel))
        elif parcel.closed:
            continue
        elif parcel.status in (Status.PROMISED, Status.WRAPPED):
            yield from _still_to_send(context, mine, parcel)
        elif handover is Handover.IN_PERSON:
            yield from () if parcel.thanks else (undo,)
        elif parcel.status is Status.SENT and not parcel.remedies:
            if handover is Handover.POST:
                yield Entry(track(which, serial), about(context, say("button-track"), parcel), "🔎")
            yield undo
        yield from lost_parcels.remedy_entries(context, parcel)


def _still_to_send(context: ExchangeContext, mine: GuestView, parcel: Outgoing) -> Iterator[Entry]:
    if parcel.kind is Kind.ORDINARY and not parcel.replacement:
        is_ready, step = (
            parcel.status is Status.WRAPPED,
            Todo.RECHECK if parcel.recheck else Todo.BUY,
        )
        label = context.say("button-not-ready" if is_ready else "button-ready")
        is_due = step in mine.todo and not is_ready
        yield Entry(ready(parcel.serial, not is_ready), label, prominent=is_due, step=step)
    press = sent(OwnGift.of(parcel.kind), parcel.serial)
    yield Entry(press, _label(context, "sent", parcel), prominent=True, step=Todo.SEND)


def arrival_entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    for parcel in mine.incoming:
        which = OwnGift.of(parcel.kind)
        if parcel.received:
            yield from thanks.entries(context, parcel)
            if not parcel.by_code:
                yield Entry(not_received(which), _label(context, "not-received", parcel))
        else:
            yield from lost_parcels.offer_entries(context, parcel)
            yield Entry(received(which), _label(context, "received", parcel), prominent=parcel.sent)
            yield from lost_parcels.report_entries(context, parcel, suggested=True)


@controls.add("ready")
async def ready(click: ExchangeClick, serial: int, done: bool) -> None:
    await _mark(click, Kind.ORDINARY, MarkWrapped(serial, done), "saved")


@controls.add("sent")
async def sent(
    click: ExchangeClick, which: OwnGift | None = None, serial: int | None = None
) -> None:
    if which is not None and serial is not None:
        await _mark(click, which.posted, MarkSent(which.posted, serial), "parcel-noted-sent")
        return
    context = await click.context()
    owed = [one for one in guest_view(context).outgoing if one.kind in POSTED and not one.closed]
    posted = (Status.SENT, Status.RECEIVED)
    done = {one.kind: one.status in posted and not one.unmarked for one in owed}
    if len(done) < len(owed):  # a volunteer's two
        await click.show_secret(context.say("parcel-which"))
        return
    if (kind := await _meant(click, which, done)) is None:
        return
    # This button names nobody, so it may mean a person whom they have not heard of yet.
    if {Topic(kind.value), Topic.REDRAWN}.intersection(context.game.exchange.own_status.unseen):
        await click.show_secret(context.say("parcel-look-first"))
        return
    serial = next(one.serial for one in owed if one.kind is kind)
    await _mark(click, kind, MarkSent(kind, serial), "parcel-noted-sent")


@controls.add("not-sent")
async def not_sent(click: ExchangeClick, which: OwnGift, serial: int) -> None:
    await _mark(click, which.posted, MarkSent(which.posted, serial, done=False), "parcel-undone")


@controls.add("track")
async def track(click: ExchangeClick, which: OwnGift, serial: int) -> None:
    context = await click.context()
    say, parcel = context.say, guest_view(context).parcel(which.posted, serial)
    if parcel is None or parcel.status is not Status.SENT:
        raise Refused(Refusal(RefusalReason.SETTLED))
    key = "field-tracking-santa" if parcel.kind is Kind.ORDINARY else "field-tracking"
    kept, sending = await read(context, parcel.tracking), track_set(which, serial)
    field = text_field(say, key, "text", kept, limit=limits.TRACKING)
    await click.show_form(form(context, sending, title=say("field-tracking"), fields=[field]))


@controls.add("track-set", form=True)
async def track_set(click: ExchangeClick, which: OwnGift, serial: int) -> None:
    await writing.add_tracking(click.actor, which.posted, serial, click.inputs.typed("text"))
    await click.show_secret(await click.say("saved"))


@controls.add("received")
async def received(click: ExchangeClick, which: OwnGift | None = None) -> None:
    """It asks first about a gift that is not marked as sent, since the tap is likely a slip."""
    context = await click.context()
    say, mine = context.say, guest_view(context)
    kind = await _meant(click, which, {one.kind: one.received for one in mine.incoming})
    if (parcel := mine.arrival(kind) if kind else None) is None:
        return
    if parcel.sent:
        await received_now.handle(click, OwnGift.of(parcel.kind))
        return
    erases = say("received-erases") if parcel.erases_address else ""
    question = of_gift(context, parcel.kind, lines(say("received-sure"), erases))
    await click.panel(confirmation(context, question, received_now(OwnGift.of(parcel.kind))))


@controls.add("received-now")
async def received_now(click: ExchangeClick, which: OwnGift) -> None:
    before = guest_view(await click.context())
    await click.act(MarkReceived(which.posted))
    context = await click.context()
    # Undoing the mark does not bring the address back.
    erased = before.has_address and not guest_view(context).has_address
    warning = context.say("parcel-erased-address") if erased else ""
    noted = lines(context.say("parcel-noted-received"), warning)
    await click.show_secret(of_gift(context, which.posted, noted))


@controls.add("not-received")
async def not_received(click: ExchangeClick, which: OwnGift) -> None:
    await _mark(click, which.posted, MarkReceived(which.posted, done=False), "parcel-awaited-again")


async def _meant(
    click: ExchangeClick, which: OwnGift | None, done: dict[Kind, bool]
) -> Kind | None:
    """The parcel that a button means. Where that is not plain, `My secret` is shown instead."""
    if not done or (which is not None and which.posted not in done):
        raise Refused(Refusal(RefusalReason.NO_SUCH_PARCEL))
    if which is not None:
        return which.posted
    context = await click.context()
    usual = Kind.PRIZE if context.game.exchange.has_game else Kind.ORDINARY
    left = [kind for kind in done if not done[kind]]
    if left == [usual]:
        return usual
    await click.show_secret(context.say("parcel-which" if left else "parcel-noted-already"))
    return None


async def _mark(
    click: ExchangeClick, kind: Kind, mark: MarkWrapped | MarkSent | MarkReceived, key: str
) -> None:
    await click.act(mark)
    context = await click.context()
    await click.show_secret(of_gift(context, kind, context.say(key)))


def _label(context: ExchangeContext, verb: str, parcel: Incoming | Outgoing) -> Text:
    if isinstance(parcel, Outgoing) and parcel.stand_in:
        return about(context, context.say(f"button-{verb}"), parcel)
    two_gifts = len(context.game.exchange.kinds) > 1
    return context.say(f"button-{verb}-{parcel.kind}" if two_gifts else f"button-{verb}")
