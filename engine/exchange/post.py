"""Parcels on their way: wrapped, sent and received."""

from msgspec.structs import replace

from engine.exchange import matching, news
from engine.exchange.actions import MarkReceived, MarkSent, MarkWrapped, Track, Wrap
from engine.exchange.addresses import erase_unneeded_addresses
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import POSTED, Exchange, Handover, Kind, Parcel, Progress, Topic
from engine.exchange.text_keys import tracking_key
from engine.table import NOBODY, Discard, Player, Refusal, Step, is_computer


def may_wrap(exchange: Exchange, player: Player) -> bool:
    """Until play starts. Whoever takes a seat during play may until the gifts are opened."""
    guest = exchange.person(player)
    late = exchange.progress is Progress.PLAYING and guest.may_wrap_late
    return exchange.has_game and (late or exchange.progress is Progress.OPEN)


def wrap(exchange: Exchange, by: Player, action: Wrap) -> Step[Exchange] | Refusal:
    if not may_wrap(exchange, by):
        return Refusal(RefusalReason.WRAPPING_CLOSED)
    for parcel in exchange.given_by(by, Kind.GAG):
        inherited = parcel.inherited and not action.changed
        exchange = exchange.with_parcel(parcel, wrapped=True, inherited=inherited)
    return Step(exchange.with_person(by, wrapped=True))


def is_owed(exchange: Exchange, parcel: Parcel) -> bool:
    """Whether its giver still has to send it."""
    is_settled = parcel.posted or parcel.has_code
    return parcel.kind in POSTED and not is_settled and exchange.is_open(parcel)


def outstanding(exchange: Exchange) -> list[Parcel]:
    """Those that a guest is still waiting for, from a person."""
    # In one pass, since every deadline of a closed party asks for them.
    guests = set(exchange.humans)
    newest = {(one.receiver, one.kind): one for one in exchange.all_parcels}
    awaited = (one for one in newest.values() if one.receiver in guests and one.kind in POSTED)
    return [one for one in awaited if not one.received and not is_computer(one.giver)]


def mark_wrapped(exchange: Exchange, by: Player, mark: MarkWrapped) -> Step[Exchange] | Refusal:
    parcel = own_parcel(exchange, by, Kind.ORDINARY, mark.serial)
    if isinstance(parcel, Refusal):
        return parcel
    return Step(exchange.with_parcel(parcel, wrapped=mark.done, inherited=False))


def mark_sent(exchange: Exchange, by: Player, mark: MarkSent) -> Step[Exchange] | Refusal:
    # Also if its receiver has left since: only this mark takes a Santa off the host's list.
    arrived = (one for one in exchange.given_by(by, mark.kind) if one.received and mark.done)
    parcel = next((one for one in arrived if one.serial == mark.serial), None) or own_parcel(
        exchange, by, mark.kind, mark.serial
    )
    if isinstance(parcel, Refusal):
        return parcel
    if parcel.kind not in POSTED:
        return Refusal(RefusalReason.NO_SUCH_PARCEL)
    if exchange.handover is Handover.IN_PERSON:
        return _mark_given(exchange, parcel, mark.done)
    if parcel.has_code:
        return Refusal(RefusalReason.SETTLED)
    if parcel.received and not mark.done:
        return Refusal(RefusalReason.ALREADY_RECEIVED)
    if mark.done == parcel.sent:
        return Step(exchange)
    missed = parcel.missed and not mark.done
    exchange = exchange.with_parcel(
        parcel,
        sent=mark.done,
        inherited=False,
        tracked=False,
        missed=missed,
        countdown=parcel.countdown if missed else None,
    )
    if not mark.done:
        return Step(exchange, _discard_tracking(parcel)).then(_correct(exchange, parcel))
    receiver = exchange.person(parcel.receiver)
    # A correction may still be on its way, and then they believe the earlier mark.
    if parcel.kind not in receiver.not_sent_after_all:
        unheard = tuple(sorted({*receiver.sent_unheard, parcel.kind}))
        exchange = exchange.with_person(parcel.receiver, sent_unheard=unheard)
    exchange = _without_correction(exchange, parcel)
    return news.tell(exchange, [] if parcel.received else [parcel.receiver], Topic.INCOMING)


def _mark_given(exchange: Exchange, parcel: Parcel, done: bool) -> Step[Exchange] | Refusal:
    """In person, nothing lies between sending and receiving."""
    if done:
        return arrive(exchange, parcel, sent=True, inherited=False, has_code=False)
    if parcel.thanked or parcel.has_code:
        return Refusal(RefusalReason.ALREADY_RECEIVED)
    undone = exchange.with_parcel(parcel, sent=False, received=False)
    return Step(replace(undone, all_arrived=False))


def _correct(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    """Unless the receiver has not heard yet that it was sent."""
    receiver = exchange.person(parcel.receiver)
    if parcel.kind in receiver.sent_unheard:
        return Step(exchange)
    kinds = tuple(sorted({*receiver.not_sent_after_all, parcel.kind}))
    exchange = exchange.with_person(parcel.receiver, not_sent_after_all=kinds)
    return news.tell(exchange, [parcel.receiver], Topic.INCOMING)


def _without_correction(exchange: Exchange, parcel: Parcel) -> Exchange:
    kinds = exchange.person(parcel.receiver).not_sent_after_all
    others = tuple(kind for kind in kinds if kind is not parcel.kind)
    return exchange.with_person(parcel.receiver, not_sent_after_all=others)


def track(exchange: Exchange, by: Player, action: Track) -> Step[Exchange] | Refusal:
    parcel = own_parcel(exchange, by, action.kind, action.serial)
    if isinstance(parcel, Refusal):
        return parcel
    if not parcel.sent or parcel.received:
        return Refusal(RefusalReason.SETTLED)
    exchange = exchange.with_parcel(parcel, tracked=action.noted)
    return news.tell(exchange, [parcel.receiver] if action.noted else [], Topic.INCOMING)


def mark_received(exchange: Exchange, by: Player, mark: MarkReceived) -> Step[Exchange] | Refusal:
    """A lost parcel may still turn up, until it has been replaced."""
    parcel = incoming(exchange, by, mark.kind)
    if isinstance(parcel, Refusal):
        return parcel
    if mark.done == parcel.received:
        return Step(exchange)
    if parcel.has_code:  # or a slip would keep the code from them
        return Refusal(RefusalReason.SETTLED if parcel.received else RefusalReason.CODE_TO_COME)
    # Without its giver, nothing but this mark may show that it was posted. That must not be lost.
    sent = parcel.sent or not exchange.is_open(parcel)
    return arrive(exchange, parcel, received=mark.done, sent=sent)


def arrive(exchange: Exchange, parcel: Parcel, **changes: bool) -> Step[Exchange]:
    """All that was under way for it ends."""
    settled = {"received": True, "tracked": False, "missed": False, "lost": False} | changes
    exchange = exchange.with_parcel(parcel, volunteer=NOBODY, countdown=None, **settled)
    exchange = _without_correction(exchange, parcel)
    unmatched = Kind.ORDINARY in exchange.kinds and matching.without_a_giver(
        exchange, Kind.ORDINARY
    )
    exchange = replace(exchange, all_arrived=not (outstanding(exchange) or unmatched))
    return Step(exchange, _discard_tracking(parcel)).then(erase_unneeded_addresses(exchange))


def _discard_tracking(parcel: Parcel) -> tuple[Discard, ...]:
    return (Discard(*tracking_key(parcel.receiver, parcel.kind)),) if parcel.tracked else ()


def incoming(exchange: Exchange, by: Player, kind: Kind) -> Parcel | Refusal:
    parcels = exchange.meant_for(by, kind)
    return parcels[0] if parcels and kind in POSTED else Refusal(RefusalReason.NO_SUCH_PARCEL)


def own_parcel(exchange: Exchange, by: Player, kind: Kind, serial: int) -> Parcel | Refusal:
    parcels = [parcel for parcel in exchange.given_by(by, kind) if exchange.is_open(parcel)]
    for parcel in parcels:
        if parcel.serial == serial:
            return parcel
    was_reassigned = exchange.person(by).serial > serial
    return Refusal(
        RefusalReason.ASSIGNMENT_CHANGED if was_reassigned else RefusalReason.NO_SUCH_PARCEL
    )
