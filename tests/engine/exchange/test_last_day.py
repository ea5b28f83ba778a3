"""The last day for posting counts from the day that the host typed."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from engine.exchange import Date, Kind, RefusalReason
from engine.exchange import actions as do
from tests.engine.exchange.test_without_the_host import santa
from tests.engine.giftdice.parties import ANN, HOST, lobby


def typed(day, hour=None, zone="UTC"):
    moment = datetime.fromisoformat(day).replace(hour=hour or 12, tzinfo=ZoneInfo(zone))
    return Date(moment.timestamp(), f"{day} {hour}:00 {zone}" if hour else day)


def on(today, evening):
    evening.now = datetime.fromisoformat(today).replace(hour=11, tzinfo=UTC).timestamp()
    return evening


@pytest.mark.parametrize(
    ("today", "due", "last"),
    [
        ("2026-12-01", typed("2026-12-04"), "2026-12-04"),
        ("2026-12-01", typed("2026-12-18", 17, "America/Los_Angeles"), "2026-12-13"),
        ("2026-12-01", typed("2026-12-04", 20, "America/New_York"), "2026-12-04"),
        ("2026-12-01", typed("2026-12-18", 10, "Pacific/Auckland"), "2026-12-13"),
        ("2026-12-01", typed("2026-12-30"), "2026-12-23"),
        ("2026-12-01", typed("2027-01-06"), "2026-12-31"),
        ("2026-12-21", typed("2026-12-25"), "2026-12-23"),
        ("2026-12-24", typed("2026-12-25"), "2026-12-25"),
    ],
)
def test_the_default_of_a_secret_santa(today, due, last):
    evening = on(today, santa())
    evening.do(HOST, do.SetDate(due))
    assert evening.seen_by(ANN).post_by.day == last


def test_it_is_never_past_or_after_the_date_for_anyone_whenever_the_names_are_drawn():
    due = date(2027, 1, 2)
    for ahead in range(16):
        today = (due - timedelta(ahead)).isoformat()
        evening = on("2026-12-01", santa())
        evening.do(HOST, do.SetDate(typed(due.isoformat(), 22, "America/Denver")))
        early = ahead % 2
        if early:
            evening.do(HOST, do.DrawNames())
        on(today, evening)
        evening.let_in(9) if early else evening.do(HOST, do.DrawNames())
        last = evening.seen_by(9 if early else ANN).mine.parcel(Kind.ORDINARY).post_by
        assert today <= last.day <= due.isoformat()


def test_after_a_game_it_is_a_week_later_but_not_at_christmas():
    evening = on("2026-12-01", lobby())
    evening.do(HOST, do.SetDate(typed("2026-12-18", 17, "America/Los_Angeles")))
    assert evening.seen_by(ANN).post_by.day == "2026-12-27"


def test_the_hosts_own_day_cannot_be_after_the_gifts_are_due():
    evening = on("2026-12-01", santa())
    evening.do(HOST, do.SetDate(typed("2026-12-18", 20, "America/New_York")))
    assert evening.refused(HOST, do.SetPostBy(typed("2026-12-19"))) is RefusalReason.POST_AFTER_DATE
    evening.do(HOST, do.SetPostBy(typed("2026-12-18")))
    assert evening.refused(HOST, do.SetDate(typed("2026-12-17"))) is RefusalReason.POST_AFTER_DATE
