"""The time to answer a question about a parcel. It runs only while an answer is possible."""

from msgspec.structs import replace

from engine.exchange.state import Countdown, Exchange, Parcel
from engine.table import DAY, HOUR, MINUTE, Player

DAYS_TO_ANSWER = 3
"""For a sender who is asked about a parcel, and for a receiver who is offered another."""
_DM_DELAY = 5 * MINUTE
_OUTAGE = HOUR
"""A day that is settled this much too late ended while the bot was down."""


def new(now: float) -> Countdown:
    return Countdown(DAYS_TO_ANSWER, now)


def who_answers(parcel: Parcel) -> Player:
    return parcel.giver if parcel.missed else parcel.receiver


def is_waiting_for(exchange: Exchange, player: Player) -> bool:
    """Whether a question for them has not gone out yet."""
    return any(who_answers(parcel) == player for parcel, _ in _unstarted(exchange))


def start(exchange: Exchange, player: Player, now: float) -> Exchange:
    """Their questions have gone out: by DM, under `My secret`, or as the channel's notice."""
    for parcel, countdown in _unstarted(exchange):
        if who_answers(parcel) == player:
            exchange = exchange.with_parcel(
                parcel, countdown=replace(countdown, day_ends=now + DAY)
            )
    return exchange


def ends_at(parcel: Parcel) -> float | None:
    """If the bot keeps running."""
    countdown = parcel.countdown
    if countdown is None or countdown.day_ends is None:
        return None
    return countdown.day_ends + (countdown.days - 1) * DAY


def has_run_out(parcel: Parcel) -> bool:
    return parcel.countdown is not None and parcel.countdown.days == 0


def deadline(exchange: Exchange) -> float | None:
    due = (_due(exchange, parcel) for parcel in exchange.all_parcels)
    return min((instant for instant in due if instant is not None), default=None)


def count_days(exchange: Exchange, now: float) -> Exchange:
    """Day by day, so that one which ends in an outage does not count."""
    for parcel in exchange.all_parcels:
        due, countdown = _due(exchange, parcel), parcel.countdown
        if countdown is None or due is None or now < due:
            continue
        if countdown.day_ends is None or now - due > _OUTAGE:
            countdown = replace(countdown, day_ends=now + DAY)
        else:
            countdown = replace(countdown, days=countdown.days - 1, day_ends=due + DAY)
        exchange = exchange.with_parcel(parcel, countdown=countdown)
    return exchange


def _due(exchange: Exchange, parcel: Parcel) -> float | None:
    """Someone who has left is waited for as long as a guest, or the others would learn who."""
    if (countdown := parcel.countdown) is None:
        return None
    if countdown.day_ends is None and not exchange.is_guest(who_answers(parcel)):
        return countdown.asked_at + _DM_DELAY
    return countdown.day_ends


def _unstarted(exchange: Exchange) -> list[tuple[Parcel, Countdown]]:
    return [
        (one, one.countdown)
        for one in exchange.all_parcels
        if one.countdown and one.countdown.day_ends is None
    ]
