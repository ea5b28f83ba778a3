"""How one time, or a range of two, is written."""

import re
from typing import NamedTuple

from ui.exchange.dates.results import Impossible
from ui.exchange.dates.text import LETTER, whole
from ui.exchange.dates.vocabulary import (
    AFTER_TIME,
    AT,
    BETWEEN,
    FROM,
    MIDNIGHT,
    MINUTES_AFTER_HOUR,
    MINUTES_BEFORE_HOUR,
    NOON,
    NUMBER,
    OR,
    UNIT,
    UNTIL,
    value_of,
)

HOUR = 60
DAY = 24 * HOUR
_GERMAN_LEADS = ("um", "gegen", "ab", "von")
# On a 24-hour clock these are written in digits.
_SPOKEN_HOURS = ("dez", "dix", "onze")


class Clock(NamedTuple):
    """One time as it was written."""

    hour: int
    minute: int
    """Negative in "quarter to six"."""
    half: str | None
    """The "a" of am or the "p" of pm."""
    literal: bool
    """Written as on a 24-hour clock."""
    marked: bool
    """More than a bare number."""
    midnight: bool = False

    def at(self, *hours: int) -> list[int]:
        """In minutes from the day's beginning. "Quarter to 12am" is at its end."""
        starts = (hour * HOUR + self.minute for hour in hours)
        return list(dict.fromkeys(start + DAY if start < 0 else start for start in starts))


def range_pattern() -> str:
    """A time in the groups of "a", and perhaps a second one in those of "b"."""
    lead = rf"(?:(?P<at>{AT})|(?P<from>(?P<between>(?={BETWEEN}))?{FROM}))?"
    end = rf" ?(?:(?P<until>{UNTIL})|(?P<or>{OR})) ?{_clock('b')}"
    return rf"{lead}{_clock('a')}(?:{end})?(?:[ -]?{AFTER_TIME})?"


def _clock(name: str) -> str:
    """One time. The names of its groups start with `name`, as a range holds two."""
    noon = whole(f"(?P<{name}_noon>{NOON})|(?P<{name}_midnight>{MIDNIGHT})")
    word = rf"(?P<{name}_word>(?:12(?::00)? ?)?{noon}|{NUMBER})"
    # A comma or a space may as well part two numbers, so only round minutes follow them.
    colon = r"[:.h']| ?[:;] ?(?!\d\d[:h])|,(?=[0-5][05](?![\d:]))| (?=[0-5][05] ?[ap]m\b)"
    digits = (
        rf"(?<![\d+])(?<!\d[:.])(?P<{name}_hour>\d\d?)"
        rf"(?:(?:{colon})(?P<{name}_minute>\d\d)(?::[0-5]\d(?:\.\d+)?)?)?(?!\d|[:.]\d)"
    )
    # Any minutes follow where they can be nothing else, as in "à 17 h 12".
    exact = r"(?:(?<=\ba \d h )|(?<=\ba \d\d h )|(?=\d\d ?min\b))[0-5]\d(?! ?h\b)"
    late = rf"(?({name}_minute)|(?: (?P<{name}_late>[0-5][05]|{exact})(?![\d:]))?)"
    # As in "17h30min" and "17 h 30 min 00 s".
    minute_unit = r"(?:(?<=[ h]\d\d)(?: ?(?:min|mn)|m)\b(?: [0-5]\d s\b)?)?"
    # Only after "a las" or "alle": "entre las 17 y 20" is a range.
    and_minutes = r"(?(at)(?:y|e|menos?) (?:[1-5][05]|5)(?![\d:])(?: minutos)?|(?!))"
    after = rf"{whole(MINUTES_AFTER_HOUR)}|{and_minutes}|moins (?:[12][05]|5)(?![\d:])"
    # The number is an hour in "às 17h e 20h", "le 18 dix heures" and "entre quatro e cinco".
    no_hour = (
        rf"(?!e (?:5|1[05]|20) ?h(?:oras)?\b|(?:e )?{NUMBER} (?:horas|heures))"
        r"(?(between)(?!e (?:cinco|dez|quinze|vinte)\b(?! e )))"
    )
    return (
        rf"(?:(?P<{name}_before>{whole(MINUTES_BEFORE_HOUR)}) )?(?:{word}|{digits})"
        rf"(?:(?: ?(?P<{name}_unit>{UNIT})(?!{LETTER})\.?|(?<=midi)|(?<=minuit)){late})?"
        rf"{minute_unit}(?: {no_hour}(?P<{name}_after>{after}))?"
        rf"(?:(?P<{name}_half> ?[ap]\.? ?m|p)(?!{LETTER})\.?)?"
    )


def is_marked(match: re.Match[str], name: str) -> bool:
    marks = ("before", "noon", "midnight", "minute", "unit", "after", "half")
    return any(match[f"{name}_{mark}"] for mark in marks)


def clock_in(match: re.Match[str], name: str) -> Clock | None:
    got = {
        key[2:]: value for key, value in match.groupdict("").items() if key.startswith(f"{name}_")
    }
    if got["hour"]:
        hour = int(got["hour"])
    elif got["noon"] or got["midnight"]:
        hour = 12 if got["noon"] else 24
    elif got["word"]:
        hour = value_of(got["word"])
    else:
        return None
    minute = int(got["minute"] or got["late"] or 0)
    check_time(0 if got["midnight"] else hour, minute)
    minute += MINUTES_BEFORE_HOUR.get(got["before"], 0)
    if got["after"]:
        amount = re.sub("^(?:menos?|moins) ", "-", got["after"]).removesuffix(" minutos")
        minute += MINUTES_AFTER_HOUR.get(got["after"]) or int(amount.lstrip("ye "))
    lead = match["at"] or ""
    # In "8 Uhr am 18/12" the word is German for "on".
    german = got["unit"] == "uhr" or (lead or match["from"] or "").startswith(_GERMAN_LEADS)
    half = None if german and got["half"] == " am" else got["half"].strip()[:1]
    # An office meets at 10:30 in the morning, but "a las 10:30" is as often at night.
    office = (
        hour >= 10
        and not lead.startswith("la")
        and got["word"] not in _SPOKEN_HOURS
        and bool(got["minute"] or got["unit"][:1] in ("u", "h"))
    )
    literal = hour >= 12 or got["hour"].startswith("0") or office
    return Clock(hour, minute, half or None, literal, is_marked(match, name), bool(got["midnight"]))


def check_time(hour: int, minute: int) -> None:
    if minute > 59 or hour * HOUR + minute > DAY:
        raise Impossible
