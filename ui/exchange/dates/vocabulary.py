"""The words of a date, without capitals or accents.

Months and weekdays come from babel. The little words are English, Spanish, Italian and German.
"""

from functools import cache
from typing import NamedTuple

from babel import Locale

from ui.exchange.dates.text import plain_name, whole

UNTIL = "-|~|" + whole(
    "to|till?|until|thru|through|bis(?: zum| um)?"
    "|a las?|al?|hasta(?: las?| el)?|(?:fino )?alle(?: ore)?|fino al"
)
OR = "/|&|" + whole("or|and|oder|und|y las?|o las?|e le|o alle|o|u|y|e|oppure")
AT = "@ ?|" + whole("at|las?|d?alle(?: ore)?|d?all(?=')|ore|verso le|um|gegen|around") + "[ :']*"
"""After these, a number is an hour."""
BETWEEN = "between|zwischen|entre(?: las?)?|[tf]ra le"
FROM = whole(f"from|von|ab|desde|de|h|{BETWEEN}") + r"\.? ?"
"""After these, a number may be an hour."""
UNIT = "uhr|horas|hrs?|hs|h|o'? ?clock"
TIME_MARK = (
    r"(?:[:.]\d|h|p(?![a-z])"
    r"| ?(?:[ap]\.? ?m|uhr|horas|hrs?|hs|h(?![ .:]*\d)|o'? ?clock)(?![a-z]))"
)
"""Before these, a number is no day. A lone "h" before a number is Italian for "at"."""
AFTER_TIME = whole("ish|sharp|onwards?|start|en punto|en adelante|in punto|in poi|circa|punktlich")
"""These follow a time and do not change it."""
ORDINAL = "(?:st|nd|rd|th|ten|ter|ro|°|o)(?![a-z])"

FILLERS = whole(
    "at|on|the|of|from|in|by|or|and|this|starting|starts|start|around|about|approx|date|time"
    "|el|la|las|a|al|de|del|desde|en|o|y|dia|este|sobre|hacia|para|partir|fecha|hora"
    "|il|l|di|dal|alle|ore|h|e|giorno|questo|questa|verso|le|circa|partire|data|ora"
    "|am|um|ab|den|dem|der|vom|von|oder|und|diesen|diesem|beginn|ca|etwa|datum|uhrzeit"
)
"""These only lead up to a day, a time or a place."""
NEXT = whole(
    "next(?: week)?|(?:this )?coming|proxim[oa](?: semana)?|(?:semana )?que viene"
    "|(?:settimana )?prossim[oa](?: settimana)?|(?:nachste|kommende)[nmr]?(?: woche)?"
)
SHIFTS = whole(
    "after|before|last|first|second|third|every|weeks?|months?|days?|not|yesterday"
    "|despues|antes|pasad[oa]|ultim[oa]|primer|segundo|tercer|cada|semanas?|mes|dias|ayer"
    "|dopo|prima|scors[oa]|primo|secondo|terzo|ogni|settiman[ae]|mese|giorni|non|ieri"
    "|nach|vor|(?:letzte|erste|zweite|dritte|ubernachste|jede)[nmr]?|wochen?|monat|nicht"
)
"""These move a day in ways that are not read, as in "the Friday before Christmas"."""
UNREAD = whole(
    "half|quarter|menos|cuartos?|meno|quart[oi]|(?:drei)?viertel|halb|twenty|forty|fifty"
    "|veinticinco|cuarenta|venticinque|quaranta|zwanzig|drei(?:ss|ß)ig|year|ano|anno|jahr"
)
"""Left over, these show that the hour was read without its minutes, or the day without its year."""
MINUTES_FIRST = r"(?:\d|five|ten|funf|zehn) (?:past|nach|vor) "
"""As in "10 nach 5", where the first number would pass for the hour."""

DAYS_AHEAD = {
    "day after tomorrow|pasado manana|dopo ?domani|u(?:e)?bermorgen": 2,
    "tomorrow|tmrw?|manana|domani|morgen": 1,
    "today|hoy|oggi|heute": 0,
}
WEEKS_IN_DAYS = {8: 7, 15: 14}
"""To many, "en ocho días" and "in acht Tagen" are a week, and "tra 15 giorni" two."""
NUMBER_WORDS = (
    "one|una|eins|ein",
    "two|dos|due|zwei",
    "three|tres|tre|drei",
    "four|cuatro|quattro|vier",
    "five|cinco|cinque|funf",
    "six|seis|sei|sechs",
    "seven|siete|sette|sieben",
    "eight|ocho|otto|acht",
    "nine|nueve|nove|neun",
    "ten|diez|dieci|zehn",
    "eleven|once|undici|elf",
    "twelve|doce|dodici|zwolf",
)
_ARTICLES = ("a", "an", "un", "einem", "einer")
COUNT = rf"(?:\d\d?|{'|'.join((*_ARTICLES, *NUMBER_WORDS))})"
WITHIN = whole("in|en|dentro de|tra|fra")
"""Leads up to a number of days or hours from now."""
MINUTE_WORDS = "minutes?|mins?|minutos?|minut[io]|minuten"
TO_THE_HOUR = ("to", "til", "till", "alle", "a la", "a las")
"""These make a range, but in "ten to five" they count minutes before the hour."""
TIME_WORDS = whole("|".join((*NUMBER_WORDS, MINUTE_WORDS, "fifteen|thirty|quince|quindici|venti")))
"""Left over with only little words, these are minutes that were not read, and no town."""
NOON = "noon|midday|mediodia|mezzogiorno"
MIDNIGHT = "midnight|medianoche|mezzanotte|mitternacht"
MINUTES_BEFORE_HOUR = {
    "half past": 30,
    "half": 30,
    "quarter past": 15,
    "quarter to": -15,
    "halb": -30,
    "viertel nach": 15,
    "viertel vor": -15,
}
MINUTES_AFTER_HOUR = {
    "fifteen": 15,
    "thirty": 30,
    "y cinco": 5,
    "y diez": 10,
    "y veinte": 20,
    "y treinta": 30,
    "e cinque": 5,
    "e dieci": 10,
    "e quindici": 15,
    "e venti": 20,
    "e trenta": 30,
    "y media": 30,
    "y cuarto": 15,
    "menos cinco": -5,
    "menos diez": -10,
    "menos cuarto": -15,
    "menos veinte": -20,
    "e mezza": 30,
    "e mezzo": 30,
    "e un quarto": 15,
    "e tre quarti": 45,
    "meno cinque": -5,
    "meno dieci": -10,
    "meno un quarto": -15,
    "meno venti": -20,
}


class DayPart(NamedTuple):
    words: str
    hours: range
    """Those that it can mean. From 24 they are after midnight."""
    usual: tuple[int, ...]
    """Offered when no hour was typed."""


DAY_PARTS = (
    DayPart(
        "morning|(?<=la )manana|(?<=esta )manana|mattin[ao]|stamattina|domattina"
        "|morgens|vormittags?|fruh|(?:(?<=heute )|(?<=am )|(?<=tag)|(?<=tag ))morgen",
        range(13),
        (9, 10, 11),
    ),
    DayPart("lunchtime|(?<=del )mediodia|mittags?", range(11, 16), (12, 13, 14)),
    DayPart("afternoon|tarde|pomeriggio|nachmittags?", range(12, 22), (14, 15, 16, 17, 18)),
    DayPart("evening|after work|sera|stasera|abends?", range(16, 25), (17, 18, 19, 20, 21)),
    DayPart("night|tonight|noche|notte|stanotte|nachts?", range(17, 30), (19, 20, 21, 22)),
    DayPart("madrugada", range(24, 32), (24, 25, 26)),
)
DAY_PART_LEAD = "in the|at|this|(?:de|por|en|a) la|del?|esta|di|della|nel|la|al|quest[ao]|am"
THIS_DAY_PART = "this |esta |quest[ao] |tonight|sta"

_MORE_MONTHS = {"setiembre": 9, "maerz": 3, "mrz": 3, "janner": 1}
_MORE_WEEKDAYS = {"tues": 1, "weds": 2, "mier": 2, "thur": 3, "thurs": 3, "sonnabend": 5}


@cache
def months(languages: tuple[str, ...]) -> dict[str, int]:
    """By name, and by each beginning of three letters or more that fits one month only."""
    meanings: dict[str, set[int]] = {}
    for language in languages:
        for number, name in locale(language).months["format"]["wide"].items():
            plain = plain_name(name)
            for length in range(3, len(plain) + 1):
                meanings.setdefault(plain[:length], set()).add(number)
    return _MORE_MONTHS | {name: min(some) for name, some in meanings.items() if len(some) == 1}


@cache
def weekdays(languages: tuple[str, ...]) -> dict[str, int]:
    """By name and abbreviation. Monday is 0."""
    return _MORE_WEEKDAYS | {
        plain_name(name): number
        for language in languages
        for width in ("wide", "abbreviated")
        for number, name in locale(language).days["format"][width].items()
    }


def value_of(typed: str) -> int:
    """In digits, or a word of `COUNT`."""
    if typed.isdigit():
        return int(typed)
    if typed in _ARTICLES:
        return 1
    return next(value for value, words in enumerate(NUMBER_WORDS, 1) if typed in words.split("|"))


def locale(language: str) -> Locale:
    return Locale.parse(language.replace("-", "_"))
