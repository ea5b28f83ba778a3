"""What a guest still has to do. `My secret` opens with it, and reminders chase it."""

from collections.abc import Iterator
from enum import StrEnum

from engine.exchange import addresses, matching, post, receiver_questions, regions
from engine.exchange.questions import inbox
from engine.exchange.state import POSTED, Exchange, Handover, Kind, Parcel, Progress
from engine.table import Player, is_computer


class Todo(StrEnum):
    """The most pressing first."""

    READ = "read"
    RECHECK = "recheck"
    """Their gift was wrapped for someone else."""
    MISSED = "missed"
    """Someone says that their parcel has not come."""
    OFFER = "offer"
    """A volunteer would replace the gift that they did not get."""
    ANSWER = "answer"
    REGION = "region"
    WISHLIST = "wishlist"
    WRAP = "wrap"
    ADDRESS = "address"
    BUY = "buy"
    """Their Secret Santa gift cannot be sent yet, for want of an address, or is given in person."""
    SEND = "send"


def todo(exchange: Exchange, player: Player) -> Iterator[Todo]:
    guest = exchange.person(player)
    if not guest.present or exchange.progress is Progress.CALLED_OFF:
        return
    live = matching.live_kinds(exchange)
    giving = [one for one in exchange.given_by(player) if exchange.is_open(one) and not one.posted]
    uninformed = live and not (guest.informed or guest.latecomer)
    if uninformed or any(one.kind in live and not one.read for one in giving):
        yield Todo.READ
    # Only wrapping it again ticks a gag gift off.
    markable = live if post.may_wrap(exchange, player) else POSTED
    if any(one.kind in markable and one.inherited and not one.wrapped for one in giving):
        yield Todo.RECHECK
    if any(one.missed and exchange.is_open(one) for one in exchange.given_by(player)):
        yield Todo.MISSED
    if guest.volunteer or any(one.volunteer for one in exchange.meant_for(player)):
        yield Todo.OFFER
    if not guest.muted and _owes_an_answer(exchange, player):
        yield Todo.ANSWER
    if not guest.region and regions.may_pick(exchange, player):
        yield Todo.REGION
    in_time = exchange.progress is Progress.OPEN and not exchange.overdue
    if (
        not (guest.has_wishlist or guest.wish_pictures)
        and in_time
        and takes_wishes(exchange, player)
    ):
        yield Todo.WISHLIST
    knows_for_whom = exchange.drawn or not exchange.kinds
    if not guest.wrapped and knows_for_whom and post.may_wrap(exchange, player):
        yield Todo.WRAP
    if not guest.has_address and _address_would_help(exchange, player):
        yield Todo.ADDRESS
    to_send = [one for one in giving if one.kind in POSTED and not one.has_code]
    stuck = [one for one in to_send if not has_somewhere_to_go(exchange, one)]
    if exchange.handover is Handover.IN_PERSON:
        stuck = [one for one in to_send if one.kind is Kind.ORDINARY and not one.bought]
    if any(one.kind is Kind.ORDINARY and not one.bought for one in stuck):
        yield Todo.BUY
    if len(stuck) < len(to_send):
        yield Todo.SEND


def has_somewhere_to_go(exchange: Exchange, parcel: Parcel) -> bool:
    needs_none = exchange.handover is not Handover.POST or is_computer(parcel.receiver)
    return needs_none or exchange.person(parcel.receiver).has_address


def worth_a_reminder(*, sending: bool) -> set[Todo]:
    """Before a game, a Secret Santa gift can usually wait."""
    return set(Todo) - {Todo.ANSWER} - (set() if sending else {Todo.BUY, Todo.SEND})


def _owes_an_answer(exchange: Exchange, player: Player) -> bool:
    coming = (one for one in exchange.given_by(player) if not one.received)
    unanswered = any(
        not one.answerer for parcel in coming for one in receiver_questions.about(exchange, parcel)
    )
    return unanswered or any(not one.answered for one in inbox(exchange, player))


def takes_wishes(exchange: Exchange, player: Player) -> bool:
    """Whether anyone is still to choose a gift for them."""
    if not exchange.drawn:
        return bool(exchange.kinds)
    return player in matching.in_the_draw(exchange) and any(
        not any(one.posted for one in exchange.meant_for(player, kind))
        for kind in matching.live_kinds(exchange)
    )


def _address_would_help(exchange: Exchange, player: Player) -> bool:
    coming = exchange.meant_for(player, *POSTED)
    prize_unknown = exchange.has_game and exchange.progress in (Progress.OPEN, Progress.PLAYING)
    all_posted = coming and all(one.posted and not one.lost for one in coming) and not prize_unknown
    return addresses.needs_address(exchange, player) and not all_posted
