"""What a guest still has to do. `My secret` opens with it, and reminders chase it."""

from collections.abc import Iterator
from enum import StrEnum

from engine.exchange import matching, post
from engine.exchange.questions import inbox
from engine.exchange.state import Exchange, Progress
from engine.table import Player


class Todo(StrEnum):
    """The most pressing first."""

    READ = "read"
    RECHECK = "recheck"
    """Their gift was wrapped for someone else."""
    ANSWER = "answer"
    WISHLIST = "wishlist"
    WRAP = "wrap"
    ADDRESS = "address"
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
    markable = live if post.may_wrap(exchange, player) else post.POSTED
    if any(one.kind in markable and one.inherited and not one.wrapped for one in giving):
        yield Todo.RECHECK
    if not guest.muted and any(not one.answered for one in inbox(exchange, player)):
        yield Todo.ANSWER
    if not guest.has_wishlist and takes_wishes(exchange, player):
        yield Todo.WISHLIST
    knows_for_whom = exchange.drawn or not exchange.kinds
    if not guest.wrapped and knows_for_whom and post.may_wrap(exchange, player):
        yield Todo.WRAP
    if not guest.has_address and _address_would_help(exchange, player):
        yield Todo.ADDRESS
    if any(one.kind in post.POSTED for one in giving):
        yield Todo.SEND


def worth_a_reminder(*, has_game: bool) -> set[Todo]:
    return {Todo.READ, Todo.RECHECK, Todo.WRAP if has_game else Todo.SEND}


def takes_wishes(exchange: Exchange, player: Player) -> bool:
    """Whether anyone is still to choose a gift for them."""
    if not exchange.drawn:
        return bool(exchange.kinds)
    return player in matching.in_the_draw(exchange) and any(
        not any(one.posted for one in exchange.meant_for(player, kind))
        for kind in matching.live_kinds(exchange)
    )


def _address_would_help(exchange: Exchange, player: Player) -> bool:
    coming = exchange.meant_for(player, *post.POSTED)
    prize_unknown = exchange.has_game and exchange.progress in (Progress.OPEN, Progress.PLAYING)
    all_posted = coming and all(one.posted for one in coming) and not prize_unknown
    return post.needs_address(exchange, player) and not all_posted
