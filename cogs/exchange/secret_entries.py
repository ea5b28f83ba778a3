"""The buttons of `My secret`: those for now, those for what arrives, and those under `More`."""

from collections.abc import Iterator

from msgspec.structs import replace

from cogs.exchange import controls
from cogs.exchange.controls import Which
from cogs.exchange.wording import ExchangeContext, about, can_step_in
from cogs.table.controls import Leave
from cogs.table.presenter import Entry
from engine.exchange import Kind, Progress
from engine.exchange.actions import Remedy
from engine.exchange.state import POSTED, Status
from engine.exchange.todo import Todo
from engine.exchange.view import Incoming, Mine, Outgoing, Trouble
from engine.table import Player

REMEDIES = {
    Remedy.WAIT: "button-still-coming",
    Remedy.RESEND: "button-resend",
    Remedy.GIVE_UP: "button-give-up",
}


def main(context: ExchangeContext, mine: Mine) -> Iterator[Entry]:
    say, exchange, todo = context.say, context.game.exchange, set(mine.todo)
    asks = any(one.asked or one.letters or one.cannot_ask is None for one in mine.outgoing)
    if mine.inbox or mine.letters or asks or any(one.is_coming for one in mine.incoming):
        yield Entry(controls.Questions(), emoji="💬", prominent=Todo.ANSWER in todo)
    if mine.needs_address or mine.takes_wishes:
        label = say("button-wishes" if mine.takes_wishes else "button-note")
        pressing = bool(todo & {Todo.WISHLIST, Todo.ADDRESS})
        yield Entry(controls.Wishes(), label, "📝", prominent=pressing)
    for parcel in mine.outgoing:
        if parcel.unmarked:
            sent = controls.Sent(Which.of(parcel.kind), parcel.serial)
            yield Entry(sent, _label(context, "sent", parcel))
        elif parcel.kind in POSTED and not parcel.closed and parcel.status is not Status.RECEIVED:
            yield from _sending(context, parcel)
    if mine.offer:
        yield from _answers(context, Which.SANTA, mine.offer)
    if can_step_in(mine):
        yield Entry(controls.StepIn(), say("button-volunteer"), "🎅", prominent=True)
    if mine.withdrawn and exchange.progress is Progress.PLAYING:
        yield Entry(Leave(), say("button-leave-exchange"))
    if exchange.standing.may_keep_longer:
        yield Entry(controls.KeepLonger(), prominent=True)
    may_change_region = exchange.standing.region and exchange.standing.may_pick_region
    if exchange.updates or may_change_region or any(extras(context, mine)):
        yield Entry(controls.Extras(), say("button-more"))


def _sending(context: ExchangeContext, parcel: Outgoing) -> Iterator[Entry]:
    say, which, serial = context.say, Which.of(parcel.kind), parcel.serial
    if parcel.status is not Status.SENT:
        if parcel.kind is Kind.ORDINARY and not parcel.replacement:
            ready = parcel.status is Status.WRAPPED
            label = say("button-not-ready" if ready else "button-ready")
            yield Entry(controls.Ready(serial, not ready), label, prominent=parcel.recheck)
        yield Entry(controls.Sent(which, serial), _label(context, "sent", parcel), prominent=True)
    elif not parcel.remedies:
        yield Entry(
            controls.Track(which, serial), about(context, say("button-track"), parcel), "🔎"
        )
        yield Entry(controls.NotSent(which, serial), _label(context, "not-sent", parcel))
    for remedy in parcel.remedies:
        label = about(context, say(REMEDIES[remedy]), parcel)
        yield Entry(controls.AnswerReport(which, serial, remedy), label, prominent=True)


def arrivals(context: ExchangeContext, mine: Mine) -> Iterator[Entry]:
    say = context.say
    for parcel in mine.incoming:
        which = Which.of(parcel.kind)
        if parcel.received and not parcel.thanked:
            yield Entry(
                controls.Thank(which),
                about(context, say("button-thank"), parcel),
                "💌",
                prominent=True,
            )
        if parcel.received:
            yield Entry(controls.NotReceived(which), _label(context, "not-received", parcel))
            continue
        if parcel.trouble is Trouble.OFFERED and parcel.volunteer:
            for one in _answers(context, which, parcel.volunteer):
                yield replace(one, label=about(context, one.label or "", parcel))
        yield Entry(
            controls.Received(which), _label(context, "received", parcel), prominent=parcel.sent
        )
        if _may_be_missed(context, parcel):
            yield _missing(context, parcel)


def _answers(context: ExchangeContext, which: Which, volunteer: Player) -> Iterator[Entry]:
    for agreed, key in ((True, "button-agree"), (False, "button-disagree")):
        yield Entry(
            controls.AnswerOffer(which, volunteer, agreed), context.say(key), prominent=agreed
        )


def extras(context: ExchangeContext, mine: Mine) -> Iterator[Entry]:
    say, exchange = context.say, context.game.exchange
    if exchange.progress is Progress.OPEN and exchange.date:
        yield Entry(controls.Calendar(), emoji="📅")
        if exchange.standing.declined:
            yield Entry(controls.Excuse(False), say("button-can-come"))
        else:
            yield Entry(controls.CantCome())
    elif exchange.progress is Progress.OPEN and exchange.standing.declined:
        yield Entry(controls.Excuse(False), say("button-can-come"))
    for parcel in mine.incoming:
        if parcel.cannot_report is None and not _may_be_missed(context, parcel):
            yield _missing(context, parcel)
    own = mine.parcel(Kind.ORDINARY)
    if own and not (own.closed or own.revealed):
        yield Entry(controls.RevealMe(own.serial), emoji="🎭")
    if mine.may_volunteer and not can_step_in(mine):
        label = say("button-not-volunteer" if mine.willing else "button-volunteer")
        yield Entry(controls.Volunteer(not mine.willing), label)
    unwrapped = exchange.revealed or any(one.received for one in mine.incoming)
    if exchange.progress is Progress.PLAYED or (unwrapped and not exchange.has_game):
        yield Entry(controls.Souvenir(), emoji="🖼️")


def _may_be_missed(context: ExchangeContext, parcel: Incoming) -> bool:
    """Without a last day for posting a report is possible in time, but is not suggested."""
    return parcel.cannot_report is None and bool(parcel.sent or context.game.exchange.post_by)


def _missing(context: ExchangeContext, parcel: Incoming) -> Entry:
    label = about(context, context.say("button-missing"), parcel)
    return Entry(controls.Missing(Which.of(parcel.kind)), label)


def _label(context: ExchangeContext, verb: str, parcel: Incoming | Outgoing) -> str:
    if isinstance(parcel, Outgoing) and parcel.stand_in:
        return about(context, context.say(f"button-{verb}"), parcel)
    two_gifts = len(context.game.exchange.kinds) > 1
    return context.say(f"button-{verb}-{parcel.kind}" if two_gifts else f"button-{verb}")
