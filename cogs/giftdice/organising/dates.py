"""Reading a date as a host types it. Whatever could mean two things is asked again, not guessed."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_month_names

from cogs.table.responder import Problem

_TIME = re.compile(r"(?<![+\d:-])(\d{1,2})(?:(?::(\d\d))?\s*([ap])\.?m\b\.?|:(\d\d)(?::00)?)")
_DAYS = tuple(
    re.compile(pattern + r"(?![\d/])")
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)(?:\.(?P<year>\d{4}|\d\d)?)?",
        r"(?P<one>\d\d?)[-/](?P<other>\d\d?)(?:[-/](?P<year>\d{4}|\d\d))?",
        r"(?P<day>\d\d?)\.? ?(?P<name>[^\W\d]{3,})\.?(?: (?P<year>\d{4}))?",
        r"(?P<name>[^\W\d]{3,})\.? (?P<day>\d\d?)(?: (?P<year>\d{4}))?",
    )
)
_FILLERS = re.compile(
    r",|(?<=\d)(?:st|nd|rd|th)\b|(?<=\d)t(?=\d)|\b(?:at|of|de|a las|alle|ore|um|uhr)\b"
)
_OFFSET = re.compile(r"(?:utc|gmt|z)? ?(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?")
# People write CET in summer too, and mean the clock on their wall.
_ABBREVIATIONS = {
    "Europe/Berlin": ("cet", "cest", "mez", "mesz"),
    "America/New_York": ("et", "est", "edt"),
    "America/Los_Angeles": ("pt", "pst", "pdt"),
}
_NOON = time(12)
_RECENT_PAST = timedelta(days=60)


class When(NamedTuple):
    instant: float
    spelled: str
    """In a form that reads back the same. It holds a colon only if a time was given."""


def parse(typed: str, now: float, languages: Iterable[str]) -> When:
    """A day, and optionally a time with its zone. Names may be in any of the languages."""
    languages = tuple(languages)
    text = _FILLERS.sub(" ", typed.casefold())
    clock = _TIME.search(text)
    rest = " ".join(_TIME.sub(" ", text, count=1).split())
    found = next((match for pattern in _DAYS if (match := pattern.match(rest))), None)
    if found is None:
        raise Problem("date-unreadable")
    try:
        day = _day(found.groupdict(), datetime.fromtimestamp(now, UTC).date(), languages)
        hour = _time(clock) if clock else _NOON
    except ValueError:
        raise Problem("date-impossible") from None
    place = rest[found.end() :].strip()
    zone = _zone(place, languages)
    if clock is None:
        # Noon in Greenwich is the same day nearly everywhere.
        noon = datetime.combine(day, hour, zone).timestamp()
        today = day == datetime.fromtimestamp(now, zone).date()
        return When(max(noon, now + 60) if today else noon, day.isoformat())
    if not place:
        raise Problem("date-no-zone")
    moment = datetime.combine(day, hour, zone)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise Problem("date-clocks-change")
    return When(moment.timestamp(), f"{day.isoformat()} {hour:%H:%M} {moment.tzinfo}")


def _day(parts: dict[str, str | None], today: date, languages: Iterable[str]) -> date:
    numbers = {key: int(part) for key, part in parts.items() if part and key != "name"}
    if name := parts.get("name"):
        month, day = _month(name, languages), numbers["day"]
    elif "one" in numbers:
        month, day = sorted((numbers["one"], numbers["other"]))
        if 0 < month < day <= 12:
            raise Problem("date-day-or-month")
    else:
        month, day = numbers["month"], numbers["day"]
    if (year := numbers.get("year")) is not None:
        return date(year + 2000 if year < 100 else year, month, day)
    # Last week's date is a slip, but in December "6 January" means the coming one.
    passed = (month, day) < (today - _RECENT_PAST).timetuple()[1:3]
    return date((today - _RECENT_PAST).year + passed, month, day)


def _month(name: str, languages: Iterable[str]) -> int:
    months = {
        number
        for language in languages
        for number, month in get_month_names(locale=language.replace("-", "_")).items()
        if month.casefold().startswith(name)
    }
    if len(months) != 1:
        raise Problem("date-unreadable")
    return int(months.pop())


def _time(clock: re.Match[str]) -> time:
    hour, minute = int(clock[1]), int(clock[2] or clock[4] or 0)
    if clock[3] and hour <= 12:
        hour = hour % 12 + (12 if clock[3] == "p" else 0)
    return time(hour, minute)


def _zone(place: str, languages: tuple[str, ...]) -> tzinfo:
    if offset := _OFFSET.fullmatch(place):
        ahead = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        return timezone(-ahead if offset[1] == "-" else ahead)
    if (key := _zones(languages).get(_plain(place))) is None:
        raise Problem("date-unknown-zone")
    return ZoneInfo(key)


@cache
def _zones(languages: tuple[str, ...]) -> dict[str, str]:
    """By full name, by city and by the commonest abbreviations."""
    # Etc/GMT+1 is an hour behind Greenwich, which nobody who types it expects.
    keys = sorted(key for key in available_timezones() if "/" in key and "Etc/" not in key)
    names = {_plain(key): key for key in keys}
    cities = {name.rpartition("/")[2]: key for name, key in names.items()}
    short = {one: key for key, some in _ABBREVIATIONS.items() for one in some}
    local = {
        _plain(zone["city"]): key
        for language in languages
        for key, zone in Locale.parse(language, sep="-").time_zones.items()
        if "city" in zone and key in keys
    }
    return local | cities | names | short


def _plain(place: str) -> str:
    """Without accents, and without the little words that a typed date has lost by now."""
    letters = unicodedata.normalize("NFKD", place.casefold().replace("_", " "))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(_FILLERS.sub(" ", bare).split())
