"""Taking a typed date apart, so that every character belongs to a part or is left over."""

import re
from datetime import date
from functools import partial
from typing import NamedTuple

from ui.exchange.dates import vocabulary
from ui.exchange.dates.days import Days, follows_weekday, take_day_of_month, take_days
from ui.exchange.dates.languages import usual_zones
from ui.exchange.dates.places import Place, offset, offset_place, take_names, take_offsets
from ui.exchange.dates.text import LETTER, TAKEN, Text, whole
from ui.exchange.dates.times import (
    Times,
    take_bare_time,
    take_day_parts,
    take_iso_time,
    take_times,
)
from ui.exchange.dates.vocabulary import (
    FILLERS,
    MINUTES_FIRST,
    NEXT,
    PORTUGUESE_LEADS,
    SHIFTS,
    TIME_WORDS,
    UNREAD,
    UNTIL,
    WEEK_LATER,
)

# A choice carries unknown words in these, so that they cannot combine with its day or time.
OPEN, CLOSE = "⟨", "⟩"
PUNCTUATION = " ,.;:!¡?¿()[]{}<>\"'“”„«»*_`~|/·⋅•@&-" + OPEN + CLOSE
_BEFORE_A_TOWN = ("in", "en", "em", "a", "at", "hora", "ora", "heure", "de", "di")


def unmarked(choice: str) -> str:
    """As it is shown to the host."""
    return choice.replace(OPEN, "").replace(CLOSE, "")


class Parts(NamedTuple):
    days: Days
    times: Times
    places: list[Place]
    words: str
    """Not understood. They may be a town."""
    numbers: list[str]
    """Not understood, and not next to such words."""
    usual_zones: tuple[str, ...]


def take_apart(text: Text, utc_today: date, languages: tuple[str, ...]) -> Parts | None:
    """None if there is no day, or if what is left over would change the day or the time.

    The order matters: each step takes text that a later one would read differently, such as the
    Sunday in Santo Domingo, the tomorrow in "de la mañana" and the range in "Dec 5 - 7pm".
    """
    days, times = Days(utc_today), Times()
    carried = [text.shown[slice(*one.span(1))] for one in text.take_all(f"{OPEN}(.+?){CLOSE}")]
    if any(text.find(f"{MINUTES_FIRST}|{WEEK_LATER}")):
        return None
    text.take_all(PORTUGUESE_LEADS)
    places = take_offsets(text) + take_names(text, languages, fewest_words=2)
    take_iso_time(text, times)
    days.ahead += take_day_parts(text, times)
    take_days(text, days, languages)
    take_times(text, times, partial(follows_weekday, text, days))
    take_day_of_month(text, days, has_time=bool(times.minutes))
    places += take_names(text, languages, fewest_words=1)
    take_bare_time(text, times)
    if not days or _changes_the_rest(text, days, languages):
        return None
    if times.behind_utc and not places and (key := offset("-", *times.behind_utc)):
        places.append(offset_place(key, len(text.rest), sure=False))
    # In "17:00 (16:00 UTC)" the place is not that of the first time.
    if len(places) < len(times.positions) and text.before(times.positions[-1], r"\("):
        carried, places = carried + [place.text for place in places], []
    left = left_over(text)
    if times.minutes and any(map(_is_part_of_the_time, left)):
        return None
    numbers = [run for run in left if re.fullmatch(r"[\d ,.:/'-]+(?:st|nd|rd|th)?", run)]
    words = " ".join(carried + [run for run in left if run not in numbers])
    places.sort(key=lambda place: place.position)
    return Parts(days, times, places, words, numbers, usual_zones(text))


def left_over(text: Text) -> list[str]:
    """The stretches that nothing took, as typed, without the little words that lead elsewhere."""
    runs = []
    for run in text.find(f"[^{TAKEN}]+"):
        start, end = run.span()
        words = list(re.finditer(f"[^{re.escape(PUNCTUATION)}]+", run[0]))
        # At the end they lead nowhere, and may be a place: "5pm in DE".
        while words and end < len(text.rest) and _is_filler(text, start, words[-1]):
            words.pop()
        while len(words) > 1 and words[0][0] in _BEFORE_A_TOWN:
            words.pop(0)
        if words:
            runs.append(text.shown[start + words[0].start() : start + words[-1].end()])
    return runs


def _is_filler(text: Text, start: int, word: re.Match[str]) -> bool:
    typed = text.shown[start + word.start() : start + word.end()]
    abbreviation = len(typed) == 2 and typed.isupper() and not text.shown.isupper()
    return not abbreviation and re.fullmatch(FILLERS, word[0]) is not None


def _is_part_of_the_time(run: str) -> bool:
    """Like "ten before" in "ten before 5pm". Asking for the zone would drop it from the time."""
    text = Text(run)
    counts = text.take_all(TIME_WORDS)
    text.take_all(rf"{FILLERS}|{SHIFTS}|{UNTIL}|{whole('oh|past')}")
    return bool(counts) and not any(text.find(LETTER))


def _changes_the_rest(text: Text, days: Days, languages: tuple[str, ...]) -> bool:
    if any(text.find(UNREAD)):
        return True
    if days.has_month:
        return any(match.start() < days.position for match in text.find(SHIFTS))
    month = whole(vocabulary.months(languages))
    return any(text.find(f"{SHIFTS}|{NEXT}|{month}(?! {LETTER})"))
