"""A voucher's code or link, left with the bot. Delivering it counts as sent and received."""

from engine.exchange import news, post
from engine.exchange.actions import LeaveCode
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import POSTED, Exchange, Handover, Kind, Parcel, Progress, Topic
from engine.exchange.text_keys import CODE_LEFT, CODE_RECEIVED
from engine.table import Moment, Player, Refusal, Step, Transfer


def may_leave(exchange: Exchange, parcel: Parcel) -> bool:
    if exchange.handover is Handover.IN_PERSON:
        return parcel.has_code and not parcel.posted  # only to take it back
    is_own = parcel.kind is Kind.ORDINARY or (parcel.kind in POSTED and parcel in exchange.parcels)
    return is_own and not (parcel.stand_in or parcel.posted) and exchange.is_open(parcel)


def leave(exchange: Exchange, by: Player, code: LeaveCode) -> Step[Exchange] | Refusal:
    """That of a gift for the game is its note for the final holder, which the game shows."""
    if code.kind is Kind.GAG:
        if not post.may_wrap(exchange, by):
            return Refusal(RefusalReason.WRAPPING_CLOSED)
        return Step(exchange.with_person(by, brings_code=code.left))
    parcel = post.own_parcel(exchange, by, code.kind, code.serial)
    if isinstance(parcel, Refusal):
        return parcel
    if not may_leave(exchange, parcel):
        return Refusal(RefusalReason.SETTLED)
    if parcel.kind is Kind.PRIZE:
        return _deliver(exchange, parcel) if code.left else Step(exchange)
    answered = {"missed": False, "countdown": None, "wrapped": True} if code.left else {}
    exchange = exchange.with_parcel(parcel, has_code=code.left, inherited=False, **answered)
    return Step(exchange.with_person(by, has_left_code=code.left))


def delivery_time(exchange: Exchange) -> float | None:
    """The party's date. Without one it is the end of its game, or else at once."""
    if exchange.progress is Progress.PLAYED:
        return 0.0
    if exchange.date:
        return exchange.date.instant
    awaits_game = exchange.has_game and exchange.progress is not Progress.CLOSED
    return None if awaits_game else 0.0


def deadline(exchange: Exchange) -> float | None:
    return delivery_time(exchange) if _waiting(exchange) else None


def deliver_when_due(exchange: Exchange, at: Moment) -> Step[Exchange]:
    done, due = Step(exchange), deadline(exchange)
    for parcel in _waiting(exchange) if due is not None and due <= at.calendar else ():
        moved = Transfer(parcel.giver, CODE_LEFT, parcel.receiver, CODE_RECEIVED)
        done = done.then(Step(news.allow_for_closed_dms(done.state, at), (moved,)))
        done = done.then(_deliver(done.state, parcel))
    return done


def _waiting(exchange: Exchange) -> list[Parcel]:
    left = (one for one in exchange.all_parcels if one.has_code and not one.posted)
    is_on = exchange.progress is not Progress.CALLED_OFF
    return [one for one in left if is_on and exchange.is_open(one)]


def _deliver(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    done = post.arrive(exchange, parcel, sent=True, has_code=True, note_withheld=False)
    topic = Topic.NOTE if parcel.kind is Kind.PRIZE else Topic.CODE
    return done.then(news.tell(done.state, [parcel.receiver], topic))
