"""The party's date, and reminders for those who need one."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from engine.giftdice.drawing import people, receiver_of
from engine.giftdice.events import Reminder
from engine.giftdice.refusals import Why
from engine.giftdice.state import Kind, Party
from engine.table import DAY, HOUR, MINUTE, Refusal, Step

REMIND_AHEAD = (7 * DAY, DAY)
REMINDER_SPACING = 6 * HOUR
MOST_DAYS_AHEAD = 400


def set_date(party: Party, date: float | None, now: float) -> Step[Party] | Refusal:
    if date == party.date:
        return Step(party)
    if date is not None and not date > now:
        return Refusal(Why.DATE_PASSED)
    if date is not None and date > now + MOST_DAYS_AHEAD * DAY:
        return Refusal(Why.DATE_TOO_FAR, MOST_DAYS_AHEAD)
    return Step(replace(party, date=date, next_reminder=_next_reminder(date, now)))


def remind_when_due(party: Party, now: float) -> Step[Party]:
    """One round, however many were missed while the bot was down; none once the date has passed."""
    if party.date is None or party.next_reminder is None or now < party.next_reminder:
        return Step(party)
    dms = tuple(_reminders(party)) if now < party.date else ()
    return Step(replace(party, next_reminder=_next_reminder(party.date, now)), dms)


def remind_now(party: Party, now: float) -> Step[Party] | Refusal:
    """Accepted even if nobody needs one: a refusal would tell the host that everyone has read."""
    last = party.host_reminded_at
    if last is not None and (wait := last + REMINDER_SPACING - now) > 0:
        return Refusal(Why.REMINDED_RECENTLY, ceil(wait / MINUTE))
    return Step(replace(party, host_reminded_at=now), tuple(_reminders(party)))


def _next_reminder(date: float | None, now: float) -> float | None:
    if date is None:
        return None
    return min((date - ahead for ahead in REMIND_AHEAD if date - ahead > now), default=None)


def _reminders(party: Party) -> Iterator[Reminder]:
    read = party.draw.read if party.draw else ()
    for guest in people(party):
        to_wrap = guest not in party.wrapped
        to_read = guest not in read and any(receiver_of(party, guest, kind) for kind in Kind)
        if to_wrap or to_read:
            yield Reminder(guest, to_wrap, to_read)
