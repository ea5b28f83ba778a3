"""Finding the day in the text: by name, by number, by weekday, or counted from today."""

import re
from dataclasses import dataclass, field
from datetime import date, time, timedelta

from ui.exchange.dates import vocabulary
from ui.exchange.dates.languages import is_french, is_portuguese
from ui.exchange.dates.results import Impossible
from ui.exchange.dates.text import LETTER, Text, whole
from ui.exchange.dates.vocabulary import (
    AT,
    DAYS_AHEAD,
    NEXT,
    NO_MONTH,
    OR,
    ORDINAL,
    TIME_MARK,
    UNTIL,
)

# Earlier offsets had seconds, which a choice cannot spell. `datetime` ends with 9999.
YEARS = range(1973, 9999)
_RECENT_PAST = timedelta(days=60)
# Neither the minutes of a time nor a part of a longer number.
_START = r"(?<![\d+])(?<!\d[:.h])"
_END = rf"(?!\d|{TIME_MARK})"
_SPAN = rf" ?(?:(?P<until>{UNTIL})|{OR}) ?(?:the |el |il |le |(?:o )?dia )?"
_YEAR = rf"(?:[ ,./-]*(?:del? |of )?(?P<year>20\d\d|(?<=')\d\d|'\d\d){_END})?"
# The rest of French "17 h 30". In Italian "Dec 18 h 17:30" the "h" leads up to the hour.
_SPACED_MINUTES = r" h [0-5]\d(?![\d:]|[.,]\d)"
# Nor is the 30 a day in "17 h 30 - 18 déc".
_NOT_MINUTES = r"(?!(?<=\d h )[0-5][05] ?-)"
_AFTER_DATE = r"\d[./]\d\d?[./\d]* \(?"
# Each is also a word or a name: "qui" is "here" in Italian and "who" in French.
_DOUBTFUL_WEEKDAYS = {
    **dict.fromkeys(("seg", "ter", "qua", "qui", "sex"), is_portuguese),
    **dict.fromkeys(("jeu", "sam", "dim"), is_french),
}


@dataclass
class Days:
    """All that the text says about the day."""

    utc_today: date
    dates: list[date] = field(default_factory=list)
    ahead: list[int] = field(default_factory=list)
    weekdays: list[int] = field(default_factory=list)
    weekday_ends: list[int] = field(default_factory=list)
    has_month: bool = False
    position: int = 0
    """Of the last date."""
    next_week: bool = False
    weekday_decides: bool = False
    """The dates are readings of the same numbers, as of 5/12."""
    sure: bool = True
    or_times: list[time] = field(default_factory=list)
    """What the date is if it is a time, as 18.10 may be in "Freitag 18.10"."""

    def __bool__(self) -> bool:
        return bool(self.dates or self.ahead or self.weekdays)

    def meant(self, today: date) -> list[date]:
        """Each day that may be meant by someone for whom it is that day now."""
        days = self.dates + [today + timedelta(count) for count in self.ahead]
        if not days:
            return self.by_weekday(today)
        if self.weekday_decides and not self.ahead:
            days = [day for day in days if day.weekday() in self.weekdays] or days
        contradicting = set(self.weekdays) - {day.weekday() for day in days}
        for weekday in sorted(contradicting):
            days.append(days[0] + timedelta((weekday - days[0].weekday() + 3) % 7 - 3))
        return list(dict.fromkeys(days))

    def by_weekday(self, today: date) -> list[date]:
        return [day for weekday in self.weekdays for day in self._coming(weekday, today)]

    def _coming(self, weekday: int, today: date) -> list[date]:
        wait = (weekday - today.weekday()) % 7
        # People disagree about "next Friday", and about "Friday" on a Friday.
        if self.next_week:
            waits = [wait, wait + 7] if wait else [7]
        else:
            waits = [wait] if wait else [0, 7]
        return [today + timedelta(count) for count in waits]

    def date_of(self, day: int, month: int, year: str | None) -> date:
        if year:
            digits = year.lstrip("'")
            number = int(digits) + (2000 if len(digits) == 2 else 0)
        else:
            # Last week's date is a slip, but in December "6 January" means the coming one.
            earliest = self.utc_today - _RECENT_PAST
            number = earliest.year + ((month, day) < (earliest.month, earliest.day))
        if number not in YEARS:
            raise Impossible
        try:
            return date(number, month, day)
        except ValueError:
            raise Impossible from None

    def both_ends(
        self, first: int, last: int, month: int, year: str | None, *, month_of_last: bool = True
    ) -> list[date]:
        """Of "18-20 Dec". Numbers that fall, as in "28-2 Jan", cross the end of a month."""
        named = self.date_of(last if month_of_last else first, month, year)
        beside = named
        if first > last:
            beside = named.replace(day=1) + timedelta(-1 if month_of_last else 31)
        other = self.date_of(first if month_of_last else last, beside.month, str(beside.year))
        return sorted((named, other))

    def add(self, text: Text, match: re.Match[str], *dates: date) -> None:
        self.weekday_decides = False
        self.dates += dates
        self.position = match.start()
        text.take(*match.span())

    def numbered(self, day: int) -> list[date]:
        """The next two days that have this number in their month."""
        coming = (self.utc_today + timedelta(count) for count in range(-1, 100))
        return [one for one in coming if one.day == day][:2]


def take_days(text: Text, days: Days, languages: tuple[str, ...]) -> None:
    _take_with_year_first(text, days)
    _take_with_month_name(text, days, languages)
    _take_counted(text, days)
    _take_numbers(text, days, r"/")
    _take_dotted(text, days)
    _take_weekdays(text, days, languages)
    _take_numbers(text, days, r"-")
    _take_numbers(text, days, r" ")
    days.has_month = bool(days.dates)
    # These look like ranges of times: "viernes 18 a las 19:00", "Friday 18 - 19:00".
    take_day_of_month(text, days, has_time=True, ahead=rf" (?:{_at(text)}) | - \d\d?:\d")
    take_day_of_month(text, days, has_time=True, ahead=r"(?<=1[3-9]|[23]\d) ?- ?[\d:.]+ ?[ap]m")
    if is_french(text) or is_portuguese(text) or _may_be_either(text, days):
        take_day_of_month(text, days, has_time=True, ahead=" [a-] ")


def _may_be_either(text: Text, days: Days) -> bool:
    """In French "lun 14 a 16h" is on Monday the 14th, and in Spanish it starts at 14:00."""
    shared = r"\b(?:(?P<french>lun|mer|ven)|sab(?:ado)?|dom(?:ingo)?)[.,]* (?:dia )?(?P<day>\d\d?)"
    match = re.search(rf"{shared} (?(french)[a-]|-) \d\d? ?h(?![a-z])", text.plain)
    return match is not None and any(
        day.weekday() in days.weekdays for day in days.numbered(int(match["day"]))
    )


def _at(text: Text) -> str:
    """The words between a day and its time that may also stand between two hours."""
    return "a las?|alle|as|ao" + ("|a" if is_french(text) else "")


def _take_with_year_first(text: Text, days: Days) -> None:
    for pattern in (r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", r"(20\d\d)(\d\d)(\d\d)"):
        for match in text.find(rf"{_START}{pattern}(?![\d:])"):
            days.add(text, match, days.date_of(int(match[3]), int(match[2]), match[1]))


def _take_with_month_name(text: Text, days: Days, languages: tuple[str, ...]) -> None:
    months = vocabulary.months(languages)
    month = rf"(?!{NO_MONTH})(?P<month>{whole(months)})\.?"
    day_first = (
        rf"{_START}{_NOT_MINUTES}(?:(?P<other>\d\d?)(?:{ORDINAL}|\.)?{_SPAN})?"
        rf"(?P<day>\d\d?|{whole('first|primero|primo|primeiro|premier')})(?:{ORDINAL}|\.)?"
        rf"(?:(?P<mark>[-/])| ?(?:of |de |di )?){month}"
        rf"(?:(?P=mark)(?P<short>\d\d){_END}(?!-)|{_YEAR})"
    )
    month_first = (
        # Portuguese has the day first, and these are a word and a name.
        rf"(?!out\b|marco){month}[ /-]?(?:the )?(?P<day>\d\d?){_END}(?P<ordinal>{ORDINAL})?"
        rf"(?:{_SPAN}(?P<other>\d\d?){_END}(?!{_SPACED_MINUTES})(?:{ORDINAL})?"
        rf"(?! ?(?:{UNTIL}) ?\d))?{_YEAR}"
    )
    for pattern in (day_first, month_first):
        for match in text.find(pattern):
            # The month belongs to the number after it in "at 5 Dec 18" and "Dec 18-Dec 20".
            claimed = text.before(match.start(), rf"{AT}|{whole(months)}\.? ")
            number = rf" \d\d?{_END}(?!{_SPACED_MINUTES})"
            if pattern is day_first and claimed and text.after(match.end(), number):
                continue
            # "Dez da noite" is ten at night, and no day's month.
            if match["month"] in ("dez", "nove") and text.after(match.end("month"), " da "):
                continue
            if match["month"] == "mar" and pattern is month_first:
                # Martes or martedì, before a date in numbers.
                if text.after(match.end("day"), rf"/\d|-\d\d?-|-1[0-2]{_END}") or days.dates:
                    continue
                tuesdays = _tuesdays(days, match, languages)
                # Mardi, before a time. But "mar 15 h 20" may be martedì the 15th, at eight.
                minutes = "(?:0[05]|25|[3-5][05])" if tuesdays else "[0-5][05]"
                if text.after(match.end("day"), rf"(?={_SPACED_MINUTES}) h {minutes}"):
                    continue
                days.dates += tuesdays
            _add_named(text, days, match, months[match["month"]])


def _tuesdays(days: Days, match: re.Match[str], languages: tuple[str, ...]) -> list[date]:
    """What else "mar 15" can mean."""
    if match["year"] or match["ordinal"] or "mar" not in vocabulary.weekdays(languages):
        return []
    return [day for day in days.numbered(int(match["day"])) if day.weekday() == 1]


def _add_named(text: Text, days: Days, match: re.Match[str], month: int) -> None:
    year = match["year"] or match.groupdict().get("short")
    day = int(match["day"]) if match["day"].isdigit() else 1
    if not match["other"]:
        days.add(text, match, days.date_of(day, month, year))
        return
    days.sure = False
    other, month_of_last = int(match["other"]), match.start("other") < match.start("day")
    numbers = (other, day) if month_of_last else (day, other)
    first, last = dates = days.both_ends(*numbers, month, year, month_of_last=month_of_last)
    if match["until"] and (length := (last - first).days) < 7:
        dates = [first + timedelta(count) for count in range(length + 1)]
    days.add(text, match, *dates)


def _take_counted(text: Text, days: Days) -> None:
    for words, count in DAYS_AHEAD.items():
        days.ahead += [count for _ in text.take_all(whole(words))]
    unit = whole(
        "(?P<days>days?|dias?|giorn[oi]|tag(?:en)?|jours?)"
        "|weeks?|semanas?|settiman[ae]|wochen?|semaines?"
    )
    for match in text.take_all(rf"{vocabulary.WITHIN} ({vocabulary.COUNT}) {unit}"):
        count = vocabulary.value_of(match[1])
        days.ahead.append(count if match["days"] else count * 7)
        in_english = match["days"] == "days"
        if match["days"] and not in_english and count in vocabulary.WEEKS_IN_DAYS:
            days.ahead.append(vocabulary.WEEKS_IN_DAYS[count])


def _take_numbers(text: Text, days: Days, mark: str) -> None:
    """With slashes, dashes or spaces, where either number may be the month."""
    other = rf"(?:(?P<other>\d\d?) ?(?:{UNTIL}) ?)?" if mark == "/" else "(?P<other>)"
    year = rf"(?:(?:{mark}|,? (?=20\d\d))(?P<year>\d{{4}}|\d\d))?"
    pair = rf"(?P<one>\d\d?)(?:(?:°|er)(?=/))?{mark}(?P<two>\d\d?)"
    for match in text.find(rf"{_START}{_NOT_MINUTES}{other}{pair}{year}{_END}(?!/)"):
        one, two = int(match["one"]), int(match["two"])
        if mark == " " and (days.dates or len(match["year"] or "") < 4):
            continue
        if mark == "-" and not match["year"]:
            if _are_hours(text, days, match):
                continue
            days.sure &= not days.weekdays or max(one, two) > 12
        if match["other"]:
            dates = days.both_ends(int(match["other"]), one, two, match["year"])
        else:
            orders = [(day, month) for day, month in ((one, two), (two, one)) if month <= 12]
            dates = [days.date_of(day, month, match["year"]) for day, month in orders]
        if not dates:
            raise Impossible
        alone = not days.dates and not match["other"]
        days.add(text, match, *dates)
        days.weekday_decides = alone


def _are_hours(text: Text, days: Days, match: re.Match[str]) -> bool:
    """Whether a pair like 5-7 is a range of hours."""
    if days.dates or days.ahead or text.before(match.start(), AT):
        return True
    one, two = int(match["one"]), int(match["two"])
    if min(one, two) > 12:
        return True
    other_time = any(text.find(rf"\d{TIME_MARK}|(?<= )\d\d?{_SPACED_MINUTES}"))
    return (
        bool(days.weekdays) and not other_time and not (one > 12 >= two > 4) and max(one, two) <= 24
    )


def _take_dotted(text: Text, days: Days) -> None:
    """Day first. Without a last dot or a year, 17.10 may as well be a time."""
    first = rf"{_START}(?:(?P<other>\d\d?)\.{_SPAN})?(?P<day>\d\d?)\."
    any_year = rf"(?P<year>\d{{4}}| 20\d\d|\d\d){_END}"
    for pattern in (
        rf"{first} ?(?P<month>\d\d?)\.(?:{any_year}|(?!\d)|(?=\d\d?[:h]))",
        rf"{first}(?P<month>\d\d?)(?: (?P<year>20\d\d))?{_END}",
    ):
        # Round minutes come last, so that 17.10 is a time once 18.12 is the day.
        for match in sorted(text.find(pattern), key=lambda match: int(match["month"]) % 5 == 0):
            if _is_time(text, days, match):
                continue
            day, month, year = int(match["day"]), int(match["month"]), (match["year"] or "").strip()
            if month > 12 and year:
                day, month = month, day
            if match["other"]:
                days.add(text, match, *days.both_ends(int(match["other"]), day, month, year))
                continue
            days.add(text, match, days.date_of(day, month, year))
            if re.fullmatch(r"(?:[01]?\d|2[0-3])\.(?:05|10)", match[0]):
                hours = [day + 12, day] if len(match["day"]) == 1 else [day]
                days.or_times = [time(hour, month) for hour in hours]


def _is_time(text: Text, days: Days, match: re.Match[str]) -> bool:
    hour, minute = int(match["day"]), int(match["month"])
    if match["year"] or match["other"] or len(match["month"]) < 2 or hour > 24:
        return False
    has_day = bool(days.dates or days.ahead)
    if text.before(match.start(), AT):
        return True
    if not 1 <= minute <= 12:
        return has_day or minute % 5 == 0 or not match[0].endswith(".")
    if not has_day or minute % 5 or match[0].endswith("."):
        return False
    if text.before(match.start(), rf"(?<![\d.])\d\d?\.{match['month']}\.? ?(?:{UNTIL}|{OR}) ?"):
        # The end of "18.10-20.10" is whatever its start is.
        return not any(day.month == minute for day in days.dates)
    days.sure &= not text.before(match.start(), r"(?<![\d.])(?:1?\d|2[0-3])\.(?:05|10) ")
    return True


def _take_weekdays(text: Text, days: Days, languages: tuple[str, ...]) -> None:
    weekdays = vocabulary.weekdays(languages)
    for match in text.find(rf"({whole(weekdays)})(?:\.?[ -]feira)?\.?"):
        if _is_another_word(text, match):
            continue
        # Later on, two letters are more likely a country or a state: "17:00 FR".
        early = not text.before(match.start(), rf"\d.*|{LETTER}\.") and text.after(
            match.end(), r"$|.*\d"
        )
        long = len(match[1]) > 2 or "ª" in match[1]
        if long or early or text.before(match.start(), _AFTER_DATE):
            days.weekdays.append(weekdays[match[1]])
            days.weekday_ends.append(match.end())
            text.take(*match.span())
    if days.weekdays:
        days.next_week = bool(text.take_all(NEXT))


def _is_another_word(text: Text, match: re.Match[str]) -> bool:
    start, word = match.start(), match[1]
    if word in ("segunda", "quarta", "quinta", "sexta"):
        # Spanish and Italian ordinals.
        return text.before(start, r"\bla ")
    if word == "di":
        # It may be dimanche.
        return is_french(text)
    if word == "do":
        return text.before(start, r"\b(?:hora|horario|fuso|padrao|verao) ")
    if (word[0].isdigit() or word == "ter") and text.before(start, r"\d"):
        # "16ª" and "18ter" are ordinals too.
        return True
    if word not in _DOUBTFUL_WEEKDAYS or match[0] == text.plain:
        return False
    after_number = text.before(start, rf"{_AFTER_DATE}|\dh\d*, ")
    before_number = text.after(match.end(), r"[ ,(-]*(?:\d|(?:a|de) \d\d?(?: ?h|:))|\)")
    return not (after_number or before_number or _DOUBTFUL_WEEKDAYS[word](text))


def take_day_of_month(text: Text, days: Days, *, has_time: bool, ahead: str = "") -> None:
    """A day without its month: "the 18th", "viernes 18"."""
    # In Italian, "le 18" is an hour.
    article = whole("the|el|il|dia|den" + ("|le" if is_french(text) else ""))
    for match in text.find(rf"{_START}(\d\d?)(?!\d)({ORDINAL}|\.(?!\d))?(?={ahead})"):
        if days.dates or days.ahead:
            return
        dates = days.numbered(int(match[1]))
        fitting = [day for day in dates if day.weekday() in days.weekdays]
        marked = bool(match[2]) or text.before(match.start(), rf"(?<!meio[ -]){article} ")
        after_weekday = follows_weekday(text, days, match.start())
        if text.after(match.end(), rf" ?(?:{UNTIL}) ?\d") and not marked and not has_time:
            continue
        if dates and (marked or (after_weekday and (fitting or has_time or int(match[1]) > 23))):
            days.add(text, match, *(fitting[:1] or dates))
            marked |= text.after(match.end(), f" (?:{_at(text)}|um|at|pelas|vers) ")
            # "1st Friday" counts Fridays, even if the 1st is one.
            counts = int(match[1]) <= 5 and any(end > match.end() for end in days.weekday_ends)
            days.sure &= marked and bool(fitting) and not counts


def follows_weekday(text: Text, days: Days, position: int) -> bool:
    return any(text.plain[end:position] in (" ", ", ") for end in days.weekday_ends)
