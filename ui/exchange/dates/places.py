"""Finding places and offsets in the text, and the zone on which they agree."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from ui.exchange.dates import zones
from ui.exchange.dates.languages import is_french, is_portuguese
from ui.exchange.dates.place_names import (
    ALSO_IN_PORTUGAL,
    ALSO_WORDS,
    ONLY_HINTS,
    WORDS_WITHOUT_ACCENT,
    is_region,
    names,
)
from ui.exchange.dates.text import LETTER, Text, whole
from ui.exchange.dates.vocabulary import TIME_MARK

_MAX_WORDS = 6
_AMOUNT = rf"(?P<hours>\d\d?)(?:[:.]?(?P<minutes>[0-5]\d))?(?!\d|,\d|{TIME_MARK})"
_ZONE_WORDS = whole(
    "(?:(?:standard|daylight|summer) )?time(?: ?zone)?|standard|(?:sommer|winter|orts)?zeit"
)
_ZONE_LEAD = (
    whole("hora|horario|ora|orario|fuso(?: h?orario)?|zeitzone|time ?zone|heure|fuseau horaire")
    + "(?: (?:padrao|de verao|normale|avancee|moyenne|d'ete|d'hiver))?"
    + "(?: ?:)? (?:del? |di |d[ao]s? |du |des |d'|de l'|de la )?$"
)


class Place(NamedTuple):
    text: str
    """Reads as the same place."""
    zones: tuple[str, ...]
    position: int
    sure: bool = True
    precise: bool = False
    """Whether it is a better zone to remember than an abbreviation or an offset."""


def take_offsets(text: Text) -> list[Place]:
    """Those that cannot be the end of a range of times."""
    places = []
    for match in text.find(rf"(?P<name>{whole('utc|gmt')} ?)?(?P<sign>[+-])(?P<gap> )?{_AMOUNT}"):
        key = offset(match["sign"], int(match["hours"]), int(match["minutes"] or 0))
        if key and _is_offset(text, match):
            text.take(*match.span())
            in_doubt = text.after(match.end(), r"\?") or _may_end_range(text, match)
            places.append(offset_place(key, match.start(), sure=not in_doubt))
    return places


def offset(sign: str, hours: int, minutes: int) -> str | None:
    key = f"UTC{sign}{hours:02}:{minutes:02}" if hours or minutes else "UTC"
    return key if zones.is_offset(key) else None


def offset_place(key: str, position: int, *, sure: bool) -> Place:
    return Place(key if sure else f"{key}?", (key,), position, sure)


def _is_offset(text: Text, match: re.Match[str]) -> bool:
    start = match.start()
    if match["name"]:
        # "10:00 UTC - 12:00" is a range, and "10:00 UTC - 12 Dec" has its day last.
        spaced = match["sign"] == "-" and match["gap"]
        return not spaced or (not match["minutes"] and match.end() == len(text.rest))
    if match["gap"]:
        return False
    if text.before(start, whole("[ecmp][sd]t")):
        return True
    if match["sign"] == "+":
        return text.before(start, rf"\d(?:{TIME_MARK}|t\d)\D*[\d:.]*\D*")
    from_a_program = text.before(start, r"\dt[\d:.,]+|\d:\d\d:\d\d[.\d]* ?")
    return from_a_program or (text.before(start, r":\d\d ?") and text.after(start, r"-0\d{3}"))


def _may_end_range(text: Text, match: re.Match[str]) -> bool:
    if match["sign"] == "+":
        return False
    if not match["name"] and text.before(match.start(), r"(?<![\dt:])\d\d?:\d\d"):
        return True
    start = re.search(r"\dt(\d\d):\d\d$", text.plain[: match.start()])
    return bool(match["gap"] or (start and int(start[1]) < int(match["hours"])))


def take_names(text: Text, languages: tuple[str, ...], *, fewest_words: int) -> list[Place]:
    places = []
    for start, end, name in _named(text, languages, fewest_words):
        if _is_in_doubt(text, start, end, name):
            continue
        typed = text.shown[start:end]
        text.take(start, end)
        if lead := re.search(_ZONE_LEAD, text.rest[:start]):
            text.take(*lead.span())
        if tail := re.match(f"[ -]{_ZONE_WORDS}", text.rest[end:]):
            text.take(end, end + tail.end())
        places.append(Place(typed, names(languages)[name], start, precise=not is_region(name)))
    return places


def _is_in_doubt(text: Text, start: int, end: int, name: str) -> bool:
    """Such a name is left over, so that the zone is asked for."""
    typed = text.shown[start:end]
    in_capitals = typed.isupper() and not text.shown.isupper()
    if name in ("et", "est"):
        # French "and" and "is", which end no text.
        return not in_capitals and text.after(end, r" \w") and is_french(text)
    if name in ALSO_IN_PORTUGAL:
        return is_portuguese(text)
    if name in WORDS_WITHOUT_ACCENT:
        return typed.isascii()
    return name in ONLY_HINTS or (name in ALSO_WORDS and not in_capitals)


def hinted(words: str, languages: tuple[str, ...]) -> list[str]:
    """The zones that words which were not understood may have meant."""
    found = _named(Text(words), languages, 1)
    return [
        zone
        for _, _, name in found
        # The article of La Coruña is no hint at Los Angeles.
        if name != "la" or len(words) == len(name)
        for zone in names(languages)[name] + (("Europe/Lisbon",) * (name in ALSO_IN_PORTUGAL))
    ]


def _named(
    text: Text, languages: tuple[str, ...], fewest_words: int
) -> Iterator[tuple[int, int, str]]:
    """Longest first, so that Port of Spain is not in Spain."""
    words, known, reached = list(text.find(LETTER + "+")), names(languages), 0
    for index, first in enumerate(words):
        # The zone ET goes early too, or it would join two times as the French "and" does.
        fewest = 1 if first[0] == "et" else fewest_words
        for count in range(min(_MAX_WORDS, len(words) - index), fewest - 1, -1):
            some = words[index : index + count]
            start, end = first.start(), some[-1].end()
            name = " ".join(word[0] for word in some)
            if (
                start >= reached
                and name in known
                and not re.search(r"[\d\0]", text.rest[start:end])
            ):
                reached = end
                yield start, end, name


class Agreement(NamedTuple):
    zone: str
    instants: set[float]
    """When its clock shows the time."""
    certain: bool
    """False if another zone fits as well: "central" is Chicago or Mexico City, alike in winter."""


def agreed(places: Sequence[Place], wall: datetime, remembered: str | None) -> Agreement | None:
    """The zone that fits every place, if there is one.

    One place can narrow another: "Córdoba, España", or an offset in the hour that comes twice.
    """
    if not places or not all(place.sure for place in places):
        return None
    times = {zone: zones.instants(wall, zone) for place in places for zone in place.zones}
    shared = set.intersection(
        *({instant for zone in place.zones for instant in times[zone]} for place in places)
    )
    ranked = sorted(places, key=lambda place: (len(place.zones), not place.precise))
    fitting = [zone for place in ranked for zone in place.zones if times[zone] & shared]
    if not fitting or any(not shared <= times[zone] for zone in fitting):
        return None
    # An offset is wrong for half of the year, so a named zone is better to remember.
    zone = min(fitting, key=zones.is_offset)
    if any([one for one in place.zones if one in fitting] == [zone] for place in places):
        return Agreement(zone, shared, certain=True)
    if remembered is not None and remembered in fitting:
        return Agreement(remembered, shared, certain=True)
    return Agreement(zone, shared, certain=False)
