"""From the parts of a date to a reading, or to a question about the first doubt."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from ui.exchange.dates import zones
from ui.exchange.dates.days import YEARS
from ui.exchange.dates.parts import CLOSE, OPEN, Parts, left_over, take_apart
from ui.exchange.dates.places import Agreement, Place, agreed, hinted
from ui.exchange.dates.results import (
    LONGEST_CHOICE,
    MAX_CHOICES,
    Choice,
    Impossible,
    Question,
    Reading,
    Topic,
    Unreadable,
    UnreadableReason,
)
from ui.exchange.dates.text import Text, whole
from ui.exchange.dates.vocabulary import COUNT, MINUTE_WORDS, WITHIN, value_of

# Longer than any date, and short enough to bound the work.
_LONGEST = 200
_NOON = time(12)
_TIMESTAMPS = range(100_000_000, 253_000_000_000)
"""Within `YEARS`."""


_HOUR_WORDS = "hours?|hrs?|h|horas?|or[ae]|stunden?|std|heures?"
_IN_WORDS = {
    "(?:a )?quarter of an hour|un cuarto de hora|un quarto d'ora|einer viertelstunde": 15,
    "um quarto de hora|un quart d'heure": 15,
    "half an hour|media hora|mezz[' ]?ora|einer halben stunde|meia hora|une demie?[ -]heure": 30,
    "trois quarts d'heure": 45,
    "hora y media|hora e meia|(?:anderthalb|eineinhalb) stunden": 90,
}


def read(
    typed: str, now: float, languages: Iterable[str], zone: str | None = None
) -> Reading | Question | Unreadable:
    """Names may be in any of the languages. `zone` is the host's, from an earlier reading."""
    if len(typed) > _LONGEST:
        return Unreadable(UnreadableReason.UNREADABLE)
    text, spoken = Text(typed), tuple(languages)
    # A zone can be dropped from the database after it was remembered.
    remembered = zone if zone and zones.is_zone(zone) else None
    try:
        if stamps := [int(stamp[1]) for stamp in text.take_all(r"<t:(\d+)(?::[a-z])?>")]:
            return _timestamps(stamps, " ".join(left_over(text)), remembered)
        if (minutes := take_duration(text)) is not None:
            if left_over(text):
                return Unreadable(UnreadableReason.UNREADABLE)
            return _timestamps([(math.ceil(now / 60) + minutes) * 60], "", remembered)
        parts = take_apart(text, datetime.fromtimestamp(now, UTC).date(), spoken)
        if parts is None:
            return Unreadable(UnreadableReason.UNREADABLE)
        return _settle(parts, now, spoken, remembered)
    except Impossible:
        return Unreadable(UnreadableReason.IMPOSSIBLE)


def _timestamps(instants: list[int], unknown: str, remembered: str | None) -> Reading | Question:
    if any(instant not in _TIMESTAMPS for instant in instants):
        raise Impossible
    # Spelled as a timestamp again, because a typed "UTC" would become the host's zone.
    choices = tuple(
        Choice(f"<t:{instant}:F>", moment.date(), float(instant), moment.time(), "UTC")
        for instant in dict.fromkeys(instants)
        for moment in [datetime.fromtimestamp(instant, UTC)]
    )
    if unknown or len(choices) > 1:
        return Question(Topic.TIME, choices[:MAX_CHOICES], unknown)
    if remembered is None:
        return Reading(choices[0].instant, choices[0].day, "UTC", choices[0].text)
    # Its day is that of the host: an evening in California is the next day in UTC.
    local = zones.wall_clock(instants[0], remembered).replace(second=0)
    return Reading(
        local.timestamp(), local.date(), remembered, _spell(local, remembered), remember=True
    )


def _settle(
    parts: Parts, now: float, languages: tuple[str, ...], remembered: str | None
) -> Reading | Question:
    times, places = _times_and_places(parts, now)
    likely = [zone for place in places for zone in place.zones] + hinted(parts.words, languages)
    offered = zones.to_offer(likely, remembered, parts.usual_zones)
    named = [] if parts.words else places
    if remembered and not places and not parts.words:
        named = [Place(remembered, (remembered,), 0)]
    possible = [zone for place in named if place.sure for zone in place.zones] or offered
    days_in = _days_by_zone(parts, now, {*possible, *offered}, possible)
    days = list(dict.fromkeys(day for zone in possible for day in days_in[zone]))
    day_is_sure = parts.days.sure and not parts.numbers and bool(times or not parts.words)
    clock = _spell_times(times, sure=parts.times.sure)

    if parts.days.or_times and parts.days.weekdays and not times:
        return _ask_day_or_time(parts, days, zones.wall_clock(now, possible[0]).date(), places)
    # The zone tells which day tomorrow is, so one question settles both.
    if len(days) > 1 and times and day_is_sure and all(len(days_in[one]) == 1 for one in offered):
        return _ask_zone(parts, offered, days_in, times, clock)
    if len(days) > 1 or not day_is_sure:
        return _ask_day(parts, days, clock, places)
    if not times:
        return _whole_day(days[0], now, remembered)
    if len(times) > 1 or not parts.times.sure:
        return _ask_time(parts, days[0], times, places)
    wall = datetime.combine(days[0], times[0])
    if agreement := agreed(named, wall, remembered):
        return _on_the_clock(wall, agreement)
    return _ask_zone(parts, offered, dict.fromkeys(offered, days), times, clock)


def _times_and_places(parts: Parts, now: float) -> tuple[list[time], list[Place]]:
    """Of "5pm ET / 2pm PT" the first will do, if the others are the same instant."""
    times, places, starts = parts.times.meant(), parts.places, parts.times.positions
    if not 1 < len(times) == len(places) == len(starts):
        return times, places
    order = [
        at for start, place in zip(starts, places, strict=True) for at in (start, place.position)
    ]
    days = parts.days.meant(zones.wall_clock(now, places[0].zones[0]).date())
    instants = {
        instant
        for one, place in zip(times, places, strict=True)
        for zone in place.zones
        for instant in zones.instants(datetime.combine(days[0], one), zone)
    }
    same = order == sorted(order) and len(instants) == 1
    return (times[:1], places[:1]) if same else (times, places)


def _days_by_zone(
    parts: Parts, now: float, keys: set[str], possible: Sequence[str]
) -> dict[str, list[date]]:
    meant = {zone: parts.days.meant(zones.wall_clock(now, zone).date()) for zone in keys}
    # "Tomorrow, 2 Dec" is no contradiction if it is true where the host may be.
    if parts.days.dates:
        meant = dict.fromkeys(keys, min((meant[zone] for zone in possible), key=len))
    later = parts.times.days_later()
    days_in = {
        zone: [day + timedelta(count) for day in days for count in later]
        for zone, days in meant.items()
    }
    if any(day.year not in YEARS for days in days_in.values() for day in days):
        raise Impossible
    return days_in


def _whole_day(day: date, now: float, remembered: str | None) -> Reading:
    today = {zones.wall_clock(now, zone).date() for zone in ("UTC", remembered or "UTC")}
    instant = max(_noon(day), now + 60) if day in today else _noon(day)
    return Reading(instant, day, None, day.isoformat())


def _noon(day: date) -> float:
    """Noon in Greenwich is the same day nearly everywhere."""
    return datetime.combine(day, _NOON, UTC).timestamp()


def _on_the_clock(wall: datetime, agreement: Agreement) -> Reading | Question:
    zone, instants, certain = agreement
    moments = [zones.wall_clock(instant, zone) for instant in sorted(instants)]
    choices = tuple(
        Choice(_spell(moment, zone), moment.date(), moment.timestamp(), moment.time(), zone)
        for moment in moments
    )
    if len(choices) > 1 or moments[0].replace(tzinfo=None) != wall:
        return Question(Topic.CLOCK_CHANGE, choices)
    return Reading(choices[0].instant, wall.date(), zone, choices[0].text, remember=certain)


def _spell(moment: datetime, zone: str) -> str:
    canonical = f"{moment:%Y-%m-%d %H:%M} {zone}"
    comes_twice = len(zones.instants(moment, zone)) > 1
    return f"{canonical} {zones.offset_key(moment)}" if comes_twice else canonical


def _spell_times(times: list[time], *, sure: bool) -> str:
    """In a form that raises the same doubt when it is read again."""
    return "/".join(f"{one:%H:%M}" for one in times) + ("" if sure else "?")


def _ask_day(parts: Parts, days: list[date], clock: str, places: list[Place]) -> Question:
    offered = list(dict.fromkeys(days + _with_stray_numbers(parts, days[0])))[:MAX_CHOICES]
    choices = tuple(
        Choice(
            _with_place(f"{day} {clock}", places, parts.words) if clock else f"{day}",
            day,
            _noon(day),
        )
        for day in offered
    )
    # With a time, the words may be its town, and wait for the question about the zone.
    unknown = parts.numbers + ([parts.words] if parts.words and not clock else [])
    return Question(Topic.DAY, choices, " ".join(unknown))


def _ask_day_or_time(parts: Parts, days: list[date], today: date, places: list[Place]) -> Question:
    """Whether "Freitag 18.10" is at ten past six, or in October."""
    timed = tuple(
        Choice(_with_place(f"{day} {one:%H:%M}", places, parts.words), day, _noon(day), one)
        for day in dict.fromkeys(parts.days.by_weekday(today))
        for one in parts.days.or_times
    )
    dated = _ask_day(parts, days, "", places)
    return Question(Topic.DAY, (*timed, *dated.choices)[:MAX_CHOICES], dated.unknown)


def _with_stray_numbers(parts: Parts, day: date) -> list[date]:
    """What the day would be if a number that was not understood is its year or its day."""
    days = []
    for number in [int(number) for number in parts.numbers if number.isdigit()]:
        year = number + 2000 if number < 100 else number
        with suppress(ValueError, OverflowError):
            is_year = 0 <= year - parts.days.utc_today.year <= 2
            days.append(day.replace(year=year) if is_year else day.replace(day=number))
    return days


def _ask_time(parts: Parts, day: date, times: list[time], places: list[Place]) -> Question:
    choices = tuple(
        Choice(_with_place(f"{day} {one:%H:%M}", places, parts.words), day, _noon(day), one)
        for one in times
    )
    return Question(Topic.TIME, choices)


def _ask_zone(
    parts: Parts, offered: list[str], days_in: dict[str, list[date]], times: list[time], clock: str
) -> Question:
    settled = times[0] if len(times) == 1 else None
    choices = []
    for zone in offered:
        (day,) = days_in[zone]
        instant = min(zones.instants(datetime.combine(day, times[0]), zone))
        choices.append(Choice(f"{day} {clock} {zone}", day, instant, settled, zone))
    return Question(Topic.ZONE, tuple(choices), parts.words)


def _with_place(when: str, places: list[Place], words: str) -> str:
    named = [place.text for place in places]
    unknown = words.replace(OPEN, "(").replace(CLOSE, ")")
    text = f"{when} {'; '.join(named + ([OPEN + unknown + CLOSE] if unknown else []))}".strip()
    if len(text) <= LONGEST_CHOICE:
        return text
    # What is cut short counts as unknown, so the zone is asked for.
    room = LONGEST_CHOICE - len(f"{when} {OPEN}{CLOSE}")
    return f"{when} {OPEN}{' '.join([*named, unknown]).strip()[:room]}{CLOSE}"


def take_duration(text: Text) -> int | None:
    """In minutes. Of several only the first is taken, so that the others are left over."""
    for words, minutes in _IN_WORDS.items():
        for match in text.find(f"{WITHIN} {whole(words)}"):
            text.take(*match.span())
            return minutes
    hours = rf"(?P<hours>\d\d?[.,]5|{COUNT})[ ']?{whole(_HOUR_WORDS)}\.?"
    half = whole("and a half|y media|e mezz[ao]|e meia|et demie?")
    more = rf"(?: (?P<half>{half})|,? ?(?:(?:and|y|e|und|et) )?(?P<minutes>[0-5]\d|5)(?!\d))?"
    unit = rf" ?{whole(MINUTE_WORDS + '|mn|m')}\.?"
    for amount in (
        rf"{hours}{more}(?(minutes)(?:{unit})?)",
        rf"(?P<minutes>\d{{3}}|{COUNT}){unit}",
    ):
        for pattern in (f"{WITHIN} {amount}", f"^{amount} from now"):
            for match in text.find(pattern):
                text.take(*match.span())
                return _minutes(match)
    return None


def _minutes(match: re.Match[str]) -> int:
    got = match.groupdict("")
    hours, *fraction = re.split("[.,]", got.get("hours", "0"))
    half = 30 if fraction or got.get("half") else 0
    return value_of(hours) * 60 + half + value_of(got["minutes"] or "0")
