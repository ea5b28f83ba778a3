"""The last day for posting: the host's own, or one that follows from the date."""

from datetime import UTC, datetime

from engine.exchange.state import Date, Exchange, Kind, Parcel, Progress
from engine.table import DAY

IN_THE_POST = 5 * DAY
"""A Secret Santa gift is posted this long before the date."""
TO_POST = 7 * DAY
"""After a game, and for a parcel that is promised late."""
_LEAST_TO_POST = 2 * DAY


def of(exchange: Exchange) -> Date | None:
    own, date = exchange.post_by, exchange.date
    if exchange.has_game:
        ended = exchange.ended_at
        # A game that was put off must not make its gifts late before they are won.
        if own and (ended is None or own.instant > ended):
            return own
        played = date.instant if ended is None and date else ended
        return None if played is None else day_of(played + TO_POST)
    if own or date is None:
        return own
    drawn = exchange.draw_at.instant if exchange.draw_at else exchange.drawn_at
    if drawn is None or drawn + _LEAST_TO_POST <= date.instant - IN_THE_POST:
        return day_of(date.instant - IN_THE_POST)
    return day_of(max(date.instant, drawn))


def of_parcel(exchange: Exchange, parcel: Parcel) -> Date | None:
    general = of(exchange)
    if parcel.post_by is None or (general and general.instant > parcel.post_by):
        return general
    return day_of(parcel.post_by)


def for_a_new_parcel(exchange: Exchange, now: float) -> float | None:
    """Its own last day, if the party's leaves no time."""
    general = of(exchange)
    if general is None or general.instant >= now + _LEAST_TO_POST:
        return None
    return day_of(now + TO_POST).instant


def is_running(exchange: Exchange) -> bool:
    """Whether anyone can be late. Before a game, only the host's own last day counts."""
    if exchange.progress in (Progress.PLAYED, Progress.CLOSED):
        return any(one.kind is not Kind.GAG for one in exchange.parcels)
    santas = exchange.drawn and Kind.ORDINARY in exchange.kinds
    due = not exchange.has_game or exchange.post_by is not None
    return exchange.progress is Progress.OPEN and santas and due


def has_passed(day: Date | None, now: float) -> bool:
    """A day after its noon in Greenwich, a day is over everywhere."""
    return day is not None and now >= day.instant + DAY


def day_of(instant: float) -> Date:
    noon = datetime.fromtimestamp(instant, UTC).replace(hour=12, minute=0, second=0, microsecond=0)
    return Date(noon.timestamp(), noon.date().isoformat())
