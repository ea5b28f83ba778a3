"""Finding the time of day in the text. Of a range, the start counts."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import time

from ui.exchange.dates.clock import (
    DAY,
    HOUR,
    Clock,
    check_time,
    clock_in,
    is_marked,
    range_pattern,
)
from ui.exchange.dates.languages import is_french
from ui.exchange.dates.text import LETTER, Text
from ui.exchange.dates.vocabulary import (
    BETWEEN,
    DAY_PART_LEAD,
    DAY_PARTS,
    THIS_DAY_PART,
    TO_THE_HOUR,
    DayPart,
)

_MAX_TIMES = 8


@dataclass
class Times:
    """All that the text says about the time of day."""

    minutes: list[int] = field(default_factory=list)
    """Each start that may be meant, counted from the beginning of the typed day."""
    positions: list[int] = field(default_factory=list)
    parts: list[tuple[DayPart, re.Match[str]]] = field(default_factory=list)
    sure: bool = True
    behind_utc: tuple[int, int] | None = None
    """The hours and minutes of a range's end that may be an offset instead."""

    def meant(self) -> list[time]:
        starts = dict.fromkeys(minutes % DAY for minutes in self.minutes)
        return [time(*divmod(minutes, HOUR)) for minutes in starts][:_MAX_TIMES]

    def days_later(self) -> list[int]:
        """Midnight on Friday is at either end of it."""
        return sorted({minutes // DAY for minutes in self.minutes}) or [0]


def take_iso_time(text: Text, times: Times) -> None:
    for match in text.take_all(
        r"(?<=\d)t(\d\d?)(?::?(\d\d)(?::?[0-5]\d(?:[.,]\d+)?)?)?(?![\d:]| ?[ap]m)"
    ):
        hour, minute = int(match[1]), int(match[2] or 0)
        check_time(hour, minute)
        times.minutes.append(hour * HOUR + minute)
        times.positions.append(match.start())


def take_day_parts(text: Text, times: Times) -> list[int]:
    """Returns the days ahead that they name too, as "tonight" does."""
    ahead = []
    for part in DAY_PARTS:
        # German joins them to the weekday: "Freitagabend".
        start = rf"(?:(?<!{LETTER})(?:(?:{DAY_PART_LEAD}) )?|(?<=tag)|(?<=woch))"
        for match in text.take_all(rf"{start}(?:{part.words})(?!{LETTER})"):
            times.parts.append((part, match))
            if re.match(THIS_DAY_PART, match[0]):
                ahead.append(0)
            elif match[0] == "domattina":
                ahead.append(1)
    # Before a German day, "am" means "on".
    text.take_all(r"(?<= )am(?= (?:\d\d?\.|\w+tag|mittwoch|(?:mo|di|mi|do|fr|sa|so)\b))")
    return ahead


def take_times(text: Text, times: Times, may_be_day: Callable[[int], bool]) -> None:
    """Those that can be nothing else."""
    for match in text.find(range_pattern()):
        by_part = not may_be_day(match.start()) and any(
            match.end() + 1 == part.start() or part.end() + 1 == match.start()
            for _, part in times.parts
        )
        led = bool(match["at"]) or bool(match["from"] and match["a_hour"] and match["b_hour"])
        led |= bool(match["a_hour"]) and (match["from"] or "").startswith(("h", "ab", "das"))
        if led or by_part or is_marked(match, "a") or is_marked(match, "b"):
            _add(text, times, match)


def take_bare_time(text: Text, times: Times) -> None:
    """With no other time, a number may be the hour and a part of the day suggests some."""
    if times.minutes:
        return
    no_colon = r"(?<![\d:./+-])([01]?\d|2[0-3])([0-5][05])(?:-\d{3,4})?(?![\d:])"
    for match in text.find(no_colon + r"( ?(?:hrs|hours|h|uhr|[ap]m)\b)?"):
        if _stands_alone(text, match):
            mark = (match[3] or "").strip()
            half = mark[0] if mark in ("am", "pm") else None
            clock = Clock(int(match[1]), int(match[2]), half, len(match[1]) == 2, marked=True)
            times.minutes += _starts(clock, None, times)
            times.sure &= bool(mark)
            text.take(*match.span())
            return
    for match in text.find(range_pattern()):
        hours = [int(hour) for hour in (match["a_hour"], match["b_hour"]) if hour]
        if match["a_hour"] and max(hours) < 24 and _stands_alone(text, match):
            # "18 Dec 17-19" names hours, but "Friday 17-19" may name days.
            after_date = text.before(match.start(), r"\d.*")
            times.sure &= bool(match["until"]) and hours[0] > 12 and after_date
            _add(text, times, match)
            return
    for part, _ in times.parts:
        times.minutes += [hour * HOUR for hour in part.usual]


def _stands_alone(text: Text, match: re.Match[str]) -> bool:
    """Not "room 4", "$20", "20th" or the end of "12/18-20"."""
    labelled = re.search(rf"(?:{LETTER}{{4}} ?|[$€£#+] ?)$", text.rest[: match.start()])
    ends_range = text.before(match.start(), r"\d-")
    return not (labelled or ends_range or text.after(match.end(), r"(?:st|nd|rd|th)\b| ?[$€£]"))


def _add(text: Text, times: Times, match: re.Match[str]) -> None:
    start, end = clock_in(match, "a"), clock_in(match, "b")
    assert start is not None
    if end and _may_count_minutes(match, start, end):
        times.minutes += _starts(end._replace(minute=-start.hour), None, times)
    times.minutes += _starts(start, end, times)
    times.positions.append(match.start())
    if end and not _is_range(text, match, start, end):
        times.minutes += _starts(end, None, times)
    elif end and _may_be_offset(text, match, start, end):
        times.behind_utc = end.hour, end.minute
    times.sure &= not text.after(match.end(), r"\?")
    text.take(*match.span())


def _may_count_minutes(match: re.Match[str], start: Clock, end: Clock) -> bool:
    """Whether it may be one time, as "ten to five" is, and no range."""
    bare = not start.marked and not match["from"] and not (match["at"] or "").startswith("dall")
    return bare and match["until"] in TO_THE_HOUR and start.hour in (5, 10, 20) and not end.minute


def _is_range(text: Text, match: re.Match[str], start: Clock, end: Clock) -> bool:
    if match["or"]:
        return re.match(BETWEEN, match[0]) is not None
    if start.marked or match["at"] or match["from"]:
        return True
    # The first number is more likely a day in "domani 2 alle 17" and "23 - 7pm".
    last = end.hour % 12 + 12 if end.half == "p" else end.hour
    until = match["until"]
    means_at = until.startswith(("a la", "alle", "as", "ao")) or (until == "a" and is_french(text))
    return not means_at and not 12 <= last <= start.hour


def _may_be_offset(text: Text, match: re.Match[str], start: Clock, end: Clock) -> bool:
    if match["until"] != "-" or not match["b_hour"] or end.half or match["b_unit"]:
        return False
    if text.after(match.end("until"), " ") or not 1 <= end.hour <= 12:
        return False
    dash = match.start("until")
    # Programs write an offset so: "2026-12-18 09:00-05:00".
    after_iso_date = text.before(dash, r"\d{4}-\d\d-\d\d \d\d:\d\d") and len(match["b_hour"]) == 2
    # The zones of the Americas, where such a range would last all night.
    padded = match["b_hour"].startswith("0") and (start.half == "p" or end.hour <= start.hour)
    all_night = (start.hour > 12 or padded) and 3 <= end.hour <= 10
    return text.before(dash, " ") or after_iso_date or all_night


def _starts(clock: Clock, end: Clock | None, times: Times) -> list[int]:
    morning, evening = clock.hour % 12, clock.hour % 12 + 12
    if clock.midnight:
        return clock.at(0, 24)
    if clock.half and not times.parts:
        if clock.half == "a" and clock.hour > 12:
            return clock.at(clock.hour, morning)
        return clock.at(morning if clock.half == "a" else evening)
    if times.parts:
        return _within_part(clock, [part for part, _ in times.parts])
    if end and 1 <= clock.hour <= 12 and (starts := _before_end(clock, end)):
        return starts
    if clock.literal:
        return clock.at(clock.hour)
    return clock.at(evening, morning) if clock.hour < 9 else clock.at(morning, evening)


def _within_part(clock: Clock, parts: list[DayPart]) -> list[int]:
    morning, evening = clock.hour % 12, clock.hour % 12 + 12
    if clock.half:
        hours = [morning if clock.half == "a" else evening]
    else:
        hours = [morning, evening] if 1 <= clock.hour <= 12 else [clock.hour % 24]
    fitting = [
        hour for hour in (*hours, hours[0] + 24) if any(hour in part.hours for part in parts)
    ]
    if not fitting:
        return clock.at(evening, morning)
    # Two at night on Friday is on Saturday for most people, but not for all.
    return clock.at(*fitting, *(hour - 24 for hour in fitting if hour >= 24))


def _before_end(clock: Clock, end: Clock) -> list[int]:
    """The start as far as the end tells it: "5-7pm" starts at 17:00 and "11-1pm" at 11:00."""
    starts = clock.at(clock.hour % 12, clock.hour % 12 + 12)
    if end.half and end.hour == 12:
        # People mix up 12am and 12pm.
        return starts
    if end.half or end.midnight:
        (last,) = end.at(24 if end.midnight else end.hour % 12 + (12 if end.half == "p" else 24))
        return [min(starts, key=lambda start: (last - start) % DAY or DAY)]
    return clock.at(clock.hour) if 12 < end.hour < 20 and clock.hour >= 8 else []
