"""The party's dates: when it is, when the names are drawn, and the last day for posting."""

from msgspec.structs import replace

from engine.exchange import assignments, events, last_day, matching, news, regions
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Date, Exchange, Handover, Progress, Topic
from engine.table import DAY, Event, Moment, Player, Reason, Refusal, Step

MAX_DAYS_AHEAD = 400


def set_date(
    exchange: Exchange, date: Date | None, by: Player, at: Moment
) -> Step[Exchange] | Refusal:
    old = exchange.date
    if _is_same(date, old):
        return Step(exchange)
    exchange = replace(exchange, date=date, date_set_at=at.calendar)
    if (
        refusal := _unless_ahead(date, at)
        or _unless_in_order(exchange)
        or _unless_in_time(exchange)
    ):
        return refusal
    done = Step(exchange, update_event(exchange))
    if date and old and (date.instant, date.day) == (old.instant, old.day):
        return done  # the same moment, written in another time zone
    return done.then(news.tell_all(exchange, Topic.DATE, by, at))


def set_draw_at(exchange: Exchange, date: Date | None, at: Moment) -> Step[Exchange] | Refusal:
    if _is_same(date, exchange.draw_at):
        return Step(exchange)
    if exchange.drawn:
        return Refusal(RefusalReason.ALREADY_DRAWN)
    if date and date.day:
        return Refusal(RefusalReason.NEEDS_A_TIME)
    exchange = replace(exchange, draw_at=date, draw_due=False)
    return _unless_ahead(date, at) or _unless_in_order(exchange) or Step(exchange)


def set_post_by(
    exchange: Exchange, date: Date | None, by: Player, at: Moment
) -> Step[Exchange] | Refusal:
    if _is_same(date, exchange.post_by):
        return Step(exchange)
    if exchange.handover is Handover.IN_PERSON:
        return Refusal(Reason.NOT_AN_OPTION)
    before, exchange = last_day.of(exchange), replace(exchange, post_by=date)
    if (
        refusal := _unless_ahead(date, at)
        or _unless_in_order(exchange)
        or _unless_in_time(exchange)
    ):
        return refusal
    has_begun = exchange.drawn or exchange.progress is not Progress.OPEN
    if not has_begun or last_day.of(exchange) == before:
        return Step(exchange)
    return news.tell_all(exchange, Topic.POST_BY, by, at)


def set_event(exchange: Exchange, wanted: bool) -> Step[Exchange]:
    changed = replace(exchange, has_event=wanted)
    return Step(changed, update_event(changed) or update_event(exchange))


def update_event(exchange: Exchange) -> tuple[Event, ...]:
    return (events.EventOutdated(),) if exchange.has_event else ()


def draw_deadline(exchange: Exchange) -> float | None:
    return exchange.draw_at.instant if exchange.draw_at and not exchange.draw_due else None


def call_for_the_draw(exchange: Exchange, now: float) -> Step[Exchange]:
    """The draw itself waits for the service, which first finds out who has left the server."""
    if (due := draw_deadline(exchange)) is None or now < due:
        return Step(exchange)
    return Step(replace(exchange, draw_due=True))


def draw_on_time(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """If no draw is possible, sign-up stays as it was: more guests may be what it takes."""
    if not exchange.draw_due:
        return Step(exchange)
    exchange = replace(exchange, draw_at=None, draw_due=False)
    closed = replace(exchange, signup_closed=True)
    if not exchange.kinds:
        return Step(closed, warn_of_regions(closed, at))
    drawn = assignments.draw(closed, at)
    if isinstance(drawn, Refusal):
        told = news.tell_hosts(events.HostTopic.DRAW_FAILED, at)
        return Step(exchange, told)
    return drawn


def miss_the_draw(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """The draw is left to the hosts. A party without one still closes its sign-up."""
    if not (exchange.draw_due and exchange.kinds):
        return draw_on_time(exchange, at)
    told = news.tell_hosts(events.HostTopic.DRAW_FAILED, at)
    return Step(replace(exchange, draw_at=None, draw_due=False), told)


def warn_of_the_draw(exchange: Exchange, at: Moment) -> Step[Exchange]:
    if exchange.kinds and matching.obstacle(exchange):
        return Step(exchange, news.tell_hosts(events.HostTopic.DRAW_IN_DOUBT, at))
    return Step(exchange, warn_of_regions(exchange, at))


def warn_of_regions(exchange: Exchange, at: Moment) -> tuple[Event, ...]:
    doubtful = regions.absorbed(exchange) or regions.small(exchange)
    return news.tell_hosts(events.HostTopic.REGIONS, at) if doubtful else ()


def _is_same(date: Date | None, old: Date | None) -> bool:
    return (date and date.canonical) == (old and old.canonical)


def _unless_ahead(date: Date | None, at: Moment) -> Refusal | None:
    if date is not None and not date.instant > at.calendar:
        return Refusal(RefusalReason.DATE_PASSED)
    if date is not None and date.instant > at.calendar + MAX_DAYS_AHEAD * DAY:
        return Refusal(RefusalReason.DATE_TOO_FAR, MAX_DAYS_AHEAD)
    return None


def _unless_in_order(exchange: Exchange) -> Refusal | None:
    draw = exchange.draw_at
    for later, why in (
        (exchange.date, RefusalReason.DRAW_AFTER_PARTY),
        (exchange.post_by, RefusalReason.POST_BEFORE_DRAW),
    ):
        # A bare day's instant is its noon.
        if draw and later and draw.instant > later.instant + (DAY / 2 if later.day else 0):
            return Refusal(why)
    return None


def _unless_in_time(exchange: Exchange) -> Refusal | None:
    due, last = last_day.due_day(exchange), exchange.post_by
    too_late = due and last and last_day.typed_day(last) > due
    return Refusal(RefusalReason.POST_AFTER_DATE) if too_late else None
