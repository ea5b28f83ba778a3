"""The party's date, and reminders for those who need one."""

from math import ceil

from msgspec.structs import replace

from engine.exchange import events, news
from engine.exchange.refusals import Why
from engine.exchange.state import Date, Exchange, Topic
from engine.exchange.todo import todo, worth_a_reminder
from engine.table import DAY, HOUR, MINUTE, Event, Moment, Player, Refusal, Step

REMIND_AHEAD = (7 * DAY, DAY)
REMINDER_SPACING = 6 * HOUR
MOST_DAYS_AHEAD = 400


def set_date(
    exchange: Exchange, date: Date | None, by: Player, at: Moment
) -> Step[Exchange] | Refusal:
    old, now = exchange.date, at.calendar
    if date == old or (date and old and date.spelled == old.spelled):
        return Step(exchange)
    if date is not None and not date.instant > now:
        return Refusal(Why.DATE_PASSED)
    if date is not None and date.instant > now + MOST_DAYS_AHEAD * DAY:
        return Refusal(Why.DATE_TOO_FAR, MOST_DAYS_AHEAD)
    exchange = replace(exchange, date=date, next_reminder=_next_reminder(date, now))
    if date and old and (date.instant, date.day) == (old.instant, old.day):
        return Step(exchange)  # the same moment, written in another time zone
    return news.tell_all(exchange, Topic.DATE, by, at)


def remind_when_due(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """One round, however many were missed while the bot was down; none once the date has passed."""
    date, now = exchange.date, at.calendar
    if date is None or exchange.next_reminder is None or now < exchange.next_reminder:
        return Step(exchange)
    dms: tuple[Event, ...] = ()
    if now < date.instant:
        undrawn = exchange.kinds and not exchange.drawn
        dms = news.tell_hosts(events.HostTopic.DRAW, at) if undrawn else _reminders(exchange)
    return Step(replace(exchange, next_reminder=_next_reminder(date, now)), dms)


def remind_now(exchange: Exchange, now: float) -> Step[Exchange] | Refusal:
    """Accepted even if nobody needs one: a refusal would tell the host that everyone has read."""
    if exchange.kinds and not exchange.drawn:
        return Refusal(Why.DRAW_FIRST)
    last = exchange.host_reminded_at
    if last is not None and (wait := last + REMINDER_SPACING - now) > 0:
        return Refusal(Why.REMINDED_RECENTLY, ceil(wait / MINUTE))
    return Step(replace(exchange, host_reminded_at=now), _reminders(exchange))


def needs_reminder(exchange: Exchange, player: Player) -> bool:
    chased = worth_a_reminder(has_game=exchange.has_game)
    return bool(chased.intersection(todo(exchange, player)))


def _next_reminder(date: Date | None, now: float) -> float | None:
    due = [date.instant - ahead for ahead in REMIND_AHEAD] if date else []
    return min((instant for instant in due if instant > now), default=None)


def _reminders(exchange: Exchange) -> tuple[Event, ...]:
    return tuple(events.Reminder(one) for one in exchange.humans if needs_reminder(exchange, one))
