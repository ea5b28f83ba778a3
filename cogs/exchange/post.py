"""`Sent` and `Received`, the tracking note, and taking them back."""

from bot.tables import Refused
from cogs.exchange import controls, limits
from cogs.exchange.controls import Which
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, of_gift, own_affairs, read
from cogs.table.components import confirmation
from cogs.table.control_ids import route
from cogs.table.forms import form, text_field
from cogs.table.layout import lines
from engine.exchange import Kind, Topic, Why
from engine.exchange.actions import MarkReceived, MarkSent, MarkWrapped, Track
from engine.exchange.state import POSTED, Status
from engine.exchange.text_keys import tracking_key
from engine.exchange.view import Outgoing
from engine.table import Refusal


async def ready(click: ExchangeClick, control: controls.Ready) -> None:
    await _mark(click, MarkWrapped(control.serial, control.done), "saved")


async def sent(click: ExchangeClick, control: controls.Sent) -> None:
    if control.which is not None and control.serial is not None:
        await _mark(click, MarkSent(control.which.posted, control.serial), "parcel-noted-sent")
        return
    context = await click.context()
    parcels = [
        one for one in own_affairs(context).outgoing if one.kind in POSTED and not one.closed
    ]
    posted = (Status.SENT, Status.RECEIVED)
    done = {one.kind: one.status in posted and not one.unmarked for one in parcels}
    if len(done) < len(parcels):  # a volunteer's two
        await show_secret(click, context.say("parcel-which"))
        return
    if (kind := await _meant(click, control.which, done)) is None:
        return
    # This button names nobody, so it may mean a person whom they have not heard of yet.
    if {Topic(kind.value), Topic.REDRAWN}.intersection(context.game.exchange.standing.unseen):
        await show_secret(click, context.say("parcel-look-first"))
        return
    serial = next(one.serial for one in parcels if one.kind is kind)
    await _mark(click, MarkSent(kind, serial), "parcel-noted-sent")


async def not_sent(click: ExchangeClick, control: controls.NotSent) -> None:
    await _mark(click, MarkSent(control.which.posted, control.serial, done=False), "parcel-undone")


async def track(click: ExchangeClick, control: controls.Track) -> None:
    context = await click.context()
    say, parcel = context.say, await _in_the_post(click, control)
    key = "field-tracking-santa" if parcel.kind is Kind.ORDINARY else "field-tracking"
    field = text_field(say, key, "text", await read(context, parcel.tracking), most=limits.TRACKING)
    sending = controls.TrackSet(control.which, control.serial)
    await click.show_form(form(context, sending, title=say("field-tracking"), fields=[field]))


async def track_set(click: ExchangeClick, control: controls.TrackSet) -> None:
    context, text = await click.context(), click.typed("text", limits.TRACKING)
    parcel = await _in_the_post(click, control)
    if text != await read(context, parcel.tracking):
        async with click.open() as session:
            me = await click.do(session, Track(parcel.kind, parcel.serial, bool(text)))
            session.write(*tracking_key(parcel.to, parcel.kind), text, author=me)
    await show_secret(click, context.say("saved"))


async def _in_the_post(
    click: ExchangeClick, control: controls.Track | controls.TrackSet
) -> Outgoing:
    parcel = own_affairs(await click.context()).parcel(control.which.posted, control.serial)
    if parcel is None or parcel.status is not Status.SENT:
        raise Refused(Refusal(Why.SETTLED))
    return parcel


async def received(click: ExchangeClick, control: controls.Received) -> None:
    """It asks first about a gift that is not marked as sent, since the tap is likely a slip."""
    context = await click.context()
    say, mine = context.say, own_affairs(context)
    kind = await _meant(click, control.which, {one.kind: one.received for one in mine.incoming})
    if (parcel := mine.arrival(kind) if kind else None) is None:
        return
    sure = controls.ReceivedNow(Which.of(parcel.kind))
    if parcel.sent:
        await received_now(click, sure)
        return
    erases = say("received-erases") if parcel.erases_address else ""
    question = of_gift(context, parcel.kind, lines(say("received-sure"), erases))
    await click.panel(confirmation(context, question, sure))


async def received_now(click: ExchangeClick, control: controls.ReceivedNow) -> None:
    before = own_affairs(await click.context())
    await click.act(MarkReceived(control.which.posted))
    context = await click.context()
    # Undoing the mark does not bring the address back.
    erased = before.has_address and not own_affairs(context).has_address
    warning = context.say("parcel-erased-address") if erased else ""
    noted = lines(context.say("parcel-noted-received"), warning)
    await show_secret(click, of_gift(context, control.which.posted, noted))


async def not_received(click: ExchangeClick, control: controls.NotReceived) -> None:
    await _mark(click, MarkReceived(control.which.posted, done=False), "parcel-awaited-again")


async def _meant(click: ExchangeClick, which: Which | None, done: dict[Kind, bool]) -> Kind | None:
    """The parcel that a button means. Where that is not plain, `My secret` is shown instead."""
    if not done or (which is not None and which.posted not in done):
        raise Refused(Refusal(Why.NO_SUCH_PARCEL))
    if which is not None:
        return which.posted
    context = await click.context()
    usual = Kind.PRIZE if context.game.exchange.has_game else Kind.ORDINARY
    left = [kind for kind in done if not done[kind]]
    if left == [usual]:
        return usual
    await show_secret(click, context.say("parcel-which" if left else "parcel-noted-already"))
    return None


async def _mark(
    click: ExchangeClick, mark: MarkWrapped | MarkSent | MarkReceived, key: str
) -> None:
    await click.act(mark)
    context, kind = (
        await click.context(),
        Kind.ORDINARY if isinstance(mark, MarkWrapped) else mark.kind,
    )
    await show_secret(click, of_gift(context, kind, context.say(key)))


ROUTES = (
    route(controls.Ready, ready),
    route(controls.Sent, sent),
    route(controls.NotSent, not_sent),
    route(controls.Track, track),
    route(controls.TrackSet, track_set),
    route(controls.Received, received),
    route(controls.ReceivedNow, received_now),
    route(controls.NotReceived, not_received),
)
