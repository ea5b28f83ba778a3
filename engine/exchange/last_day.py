"""The last day for posting: the host's own, or one that follows from the date."""

from datetime import UTC, date, datetime, time, timedelta

from engine.exchange.state import Date, Exchange, Handover, Kind, Parcel, Progress
from engine.table import DAY

IN_THE_POST = 5
"""A Secret Santa gift is posted this many days before the date."""
TO_POST = 7
"""Days, after a game and for a parcel that is promised late."""
_LEAST_TO_POST = 2
_HOLIDAYS = ((12, 24), (12, 25), (12, 26), (1, 1))


def of(exchange: Exchange) -> Date | None:
    own, party = exchange.post_by, exchange.date
    if exchange.handover is Handover.IN_PERSON:
        return None
    if exchange.has_game:
        ended = exchange.ended_at
        # A game that was put off must not make its gifts late before they are won.
        if own and (ended is None or own.instant > ended):
            return own
        if ended is not None:
            return _a_week_after(_day_at(exchange, ended))
        return _a_week_after(typed_day(party)) if party else None
    if own or party is None:
        return own
    if exchange.handover is Handover.DIGITAL:
        return _as_date(typed_day(party))
    drawn = exchange.draw_at.instant if exchange.draw_at else exchange.drawn_at
    known = max(drawn or 0.0, exchange.date_set_at or 0.0)
    return _before(typed_day(party), _day_at(exchange, known))


def due_day(exchange: Exchange) -> date | None:
    """The day on which the gifts should have arrived. After a game there is none."""
    return typed_day(exchange.date) if exchange.date and not exchange.has_game else None


def of_parcel(exchange: Exchange, parcel: Parcel) -> Date | None:
    general = of(exchange)
    if exchange.handover is Handover.IN_PERSON:
        return None
    if parcel.post_by is None or (general and general.instant > parcel.post_by):
        return general
    return _as_date(datetime.fromtimestamp(parcel.post_by, UTC).date())


def for_a_new_parcel(exchange: Exchange, now: float) -> float | None:
    """Its own last day, if the party's leaves no time."""
    general, today, due = of(exchange), _day_at(exchange, now), due_day(exchange)
    if general is None or general.instant >= now + _LEAST_TO_POST * DAY:
        return None
    in_time = _before(due, today) if due else None
    return (in_time or _a_week_after(today)).instant


def is_running(exchange: Exchange) -> bool:
    """Whether anyone can be late. Before a game, only the host's own last day counts."""
    if exchange.handover is Handover.IN_PERSON:
        return False
    if exchange.progress in (Progress.PLAYED, Progress.CLOSED):
        return any(one.kind is not Kind.GAG for one in exchange.parcels)
    santas = exchange.drawn and Kind.ORDINARY in exchange.kinds
    due = not exchange.has_game or exchange.post_by is not None
    return exchange.progress is Progress.OPEN and santas and due


def has_passed(day: Date | None, now: float) -> bool:
    """A day after its noon in Greenwich, a day is over everywhere."""
    return day is not None and now >= day.instant + DAY


def typed_day(when: Date) -> date:
    """The day in the host's time zone, which in UTC may be another."""
    return (datetime.fromtimestamp(when.instant, UTC) + offset(when)).date()


def offset(when: Date | None) -> timedelta:
    """Of the host's clock from UTC. A bare day and one of Discord's timestamps have none."""
    if when is None or when.day:
        return timedelta()
    try:
        local = datetime.fromisoformat(when.canonical[:16])
    except ValueError:
        return timedelta()
    return local.replace(tzinfo=UTC) - datetime.fromtimestamp(when.instant, UTC)


def _day_at(exchange: Exchange, instant: float) -> date:
    return (datetime.fromtimestamp(instant, UTC) + offset(exchange.date)).date()


def _before(due: date, today: date) -> Date | None:
    """In good time if the days allow it, and else as late as can be. None once it is too late."""
    days = [due - timedelta(back) for back in range((due - today).days + 1)[: 2 * IN_THE_POST]]
    early = [day for day in days[IN_THE_POST:] if (day - today).days >= _LEAST_TO_POST]
    working = [day for day in (*early, *days) if not _is_holiday(day)]
    return _as_date((working or days)[0]) if days else None


def _a_week_after(day: date) -> Date:
    day += timedelta(TO_POST)
    while _is_holiday(day):
        day += timedelta(1)
    return _as_date(day)


def _is_holiday(day: date) -> bool:
    return (day.month, day.day) in _HOLIDAYS


def _as_date(day: date) -> Date:
    return Date(datetime.combine(day, time(12), UTC).timestamp(), day.isoformat())
