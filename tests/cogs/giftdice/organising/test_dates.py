from datetime import UTC, datetime

import pytest

from cogs.giftdice.organising.dates import parse
from cogs.table.responder import Problem

NOW = datetime(2030, 11, 20, tzinfo=UTC).timestamp()
LANGUAGES = ("en", "de", "es", "it")


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("2030-12-05", "2030-12-05 12:00"),
        ("2030-12-18T17:00Z", "2030-12-18 17:00"),
        ("2030-12-18 17:00 +05:30", "2030-12-18 11:30"),
        ("18 Dec 17:00 Berlin", "2030-12-18 16:00"),
        ("December 18th, 2030 at 5pm New York", "2030-12-18 22:00"),
        ("12/18 5:30 PM EST", "2030-12-18 22:30"),
        ("18/12/30 12am UTC-3", "2030-12-18 03:00"),
        ("12/12", "2030-12-12 12:00"),
        ("5.12. um 17:00 Uhr Europe/Vienna", "2030-12-05 16:00"),
        ("18 de diciembre a las 17:00 Madrid", "2030-12-18 16:00"),
        ("1 luglio 2031 17:00 CET", "2031-07-01 15:00"),
        ("18 dicembre ore 17:00 Roma", "2030-12-18 16:00"),
        ("18 dic 17:00 Ciudad de Mexico", "2030-12-18 23:00"),
        ("18. Dez 17:00 Zürich", "2030-12-18 16:00"),
        ("6 Jan", "2031-01-06 12:00"),
        ("10 Nov", "2030-11-10 12:00"),
    ],
)
def test_a_date_is_read_as_people_write_it_and_reads_back_the_same(typed, utc):
    when = parse(typed, NOW, LANGUAGES)
    assert f"{datetime.fromtimestamp(when.instant, UTC):%Y-%m-%d %H:%M}" == utc
    assert parse(when.spelled, NOW, LANGUAGES) == when


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5/12/2030", "date-day-or-month"),
        ("18 Dec 17:00", "date-no-zone"),
        ("18 Dec 17:00 IST", "date-unknown-zone"),
        ("18 Dec 17:00 ../Rome", "date-unknown-zone"),
        ("2031-03-30 02:30 Rome", "date-clocks-change"),
        ("2031-10-26 02:30 Rome", "date-clocks-change"),
        ("31 Nov", "date-impossible"),
        ("2030-13-01", "date-impossible"),
        ("18 Dec 25:00 UTC", "date-impossible"),
        ("next Friday", "date-unreadable"),
        ("18 Smarch", "date-unreadable"),
    ],
)
def test_a_date_that_is_unclear_names_the_cause(typed, cause):
    with pytest.raises(Problem) as problem:
        parse(typed, NOW, LANGUAGES)
    assert problem.value.key == cause


def test_today_is_not_past_in_the_afternoon():
    afternoon = NOW + 15 * 3600
    assert afternoon < parse("20 Nov", afternoon, LANGUAGES).instant < NOW + 24 * 3600
