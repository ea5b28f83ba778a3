"""The words of a date, without capitals or accents.

Months and weekdays come from babel. The little words are English, Spanish, Italian, German,
Portuguese and French.
"""

from functools import cache
from typing import NamedTuple

from babel import Locale

from ui.exchange.dates.text import plain_name, whole

UNTIL = "-|~|" + whole(
    "to|till?|until|thru|through|bis(?: zum| um)?"
    "|a las?|al?|hasta(?: las?| el)?|(?:fino )?alle(?: ore)?|fino al"
    "|as|ao|ate(?: as?| ao?| o)?|au|jusqu'(?:au|a)"
)
OR = "/|&|" + whole("or|and|oder|und|y las?|o las?|e le|o alle|e as|o|u|y|e|oppure|ou(?: as?)?|et")
# French "à" is not one: without its accent it is the "a" of "17 a 19h".
_AT = "at|las?|d?alle(?: ore)?|d?all(?=')|ore|verso le|um|gegen|around|as|pelas|a(?= uma)|vers"
AT = f"@ ?|{whole(_AT)}[ :']*"
"""After these, a number is an hour."""
BETWEEN = "between|zwischen|entre(?: las?| as)?|[tf]ra le"
FROM = whole(f"from|von|ab|desde|de|das|des|h|{BETWEEN}") + r"\.? ?"
"""After these, a number may be an hour."""
# In the singular, "hora" and "heure" more often lead up to a zone.
UNIT = (
    r"uhr|horas|(?:(?<=\b1 )|(?<=uma ))hora|heures|(?<![:.h]\d\d )heure(?! ?:)"
    "|hrs?|hs|h|o'? ?clock"
)
TIME_MARK = (
    r"(?:[:.]\d|h|p(?![a-z])"
    r"| ?(?:[ap]\.? ?m|uhr|horas|heures|hrs?|hs|h(?![ .:]*\d)|o'? ?clock)(?![a-z]))"
)
"""Before these, a number is no day. A lone "h" before a number is Italian for "at"."""
AFTER_TIME = whole(
    "ish|sharp|onwards?|start|en punto|en adelante|in punto|in poi|circa|punktlich"
    "|em ponto|em diante|pile|precises?|environ"
)
"""These follow a time and do not change it."""
ORDINAL = "(?:st|nd|rd|th|ten|ter|ro|\\.?°|o|i?er|ᵉʳ|eme)(?![a-z])"

FILLERS = whole(
    "at|on|the|of|from|in|by|or|and|this|starting|starts|start|around|about|approx|date|time"
    "|el|la|las|a|al|de|del|desde|en|o|y|dia|este|sobre|hacia|para|partir|fecha|hora"
    "|il|l|di|dal|alle|ore|h|e|giorno|questo|questa|verso|le|circa|partire|data|ora"
    "|am|um|ab|den|dem|der|vom|von|oder|und|diesen|diesem|beginn|ca|etwa|datum|uhrzeit"
    "|as|ao|da|das|em|na|ou|[nd]?es[st][ae]|pelas?|horario|inicio"
    "|au|aux|du|des|ce|vers|pour|heure|debut"
)
"""These only lead up to a day, a time or a place."""
PORTUGUESE_LEADS = whole(
    "[nd]o(?= (?:dia|proximo|sab(?:ado)?|dom(?:ingo)?|horario|fuso|brasil|rio de))"
    "|(?:(?<=hora )|(?<=horario )|(?<=fuso ))do(?= brasil)|por volta"
)
"""Fillers only here: elsewhere "no" denies, and "do" is a German Thursday."""
NEXT = whole(
    "next(?: week)?|(?:this )?coming|proxim[oa](?: semana)?|(?:semana )?que viene"
    "|(?:settimana )?prossim[oa](?: settimana)?|(?:nachste|kommende)[nmr]?(?: woche)?"
    "|(?:semana )?que vem|(?:semaine )?prochaine?|qui vient"
)
SHIFTS = whole(
    "after|before|last|first|second|third|every|weeks?|months?|days?|not|yesterday"
    "|despues|antes|pasad[oa]|ultim[oa]|primer|segundo|tercer|cada|semanas?|mes|dias|ayer"
    "|dopo|prima|scors[oa]|primo|secondo|terzo|ogni|settiman[ae]|mese|giorni|non|ieri"
    "|nach|vor|(?:letzte|erste|zweite|dritte|ubernachste|jede)[nmr]?|wochen?|monat|nicht"
    "|depois|apos|passad[oa]|primeir[oa]|terceir[oa]|toda|meses|nao|ontem|vespera|seguinte"
    "|apres|avant|derniere?|premier|deuxieme|troisieme|chaque|tous|semaines?|mois|jours?|pas"
    "|veille|lendemain|suivante?"
)
"""These move a day in ways that are not read, as in "the Friday before Christmas"."""
UNREAD = whole(
    "half|quarter|menos|cuartos?|meno|quart[oi]|(?:drei)?viertel|halb|twenty|forty|fifty"
    "|veinticinco|cuarenta|venticinque|quaranta|zwanzig|drei(?:ss|ß)ig|year|ano|anno|jahr"
    "|meia|trinta|quarenta|cinquenta|moins|demie?|quarts?|trente|quarante|cinquante|annee|(?<=l')an"
)
"""Left over, these show that the hour was read without its minutes, or the day without its year."""
MINUTES_FIRST = (
    r"(?:\d|five|ten|funf|zehn) (?:past|nach|vor) "
    r"|(?<![\d/.:])(?<!dia )(?:5|[12][05]|cinco|(?<!\d )(?<!de )dez|quinze|vinte)"
    r"(?: min(?:utos)?)? (?:para as|pras?|pro|(?:para )(?:a uma|a meia|o meio))\b"
)
"""As in "10 nach 5" and "10 para as 5", where the first number would pass for the hour."""
WEEK_LATER = r"(?:di|dimanche) en (?:8|15|huit|quinze)\b"
"""As in "vendredi en 8", where the number would pass for the hour too."""

DAYS_AHEAD = {
    "day after tomorrow|pasado manana|dopo ?domani|u(?:e)?bermorgen": 2,
    "depois de amanha|apres[ -]?demain": 2,
    "tomorrow|tmrw?|manana|domani|morgen|amanha|demain": 1,
    "today|hoy|oggi|heute|hoje|hj|aujourd[' ]?hui|auj|ajd|ce(?= midi)": 0,
}
WEEKS_IN_DAYS = {8: 7, 15: 14}
"""To many, "en ocho días" and "in acht Tagen" are a week, and "tra 15 giorni" two."""
NUMBER_WORDS = (
    "one|una|eins|ein|uma|une",
    "two|dos|due|zwei|duas|dois|deux",
    "three|tres|tre|drei|trois",
    "four|cuatro|quattro|vier|quatro|quatre",
    "five|cinco|cinque|funf|cinq",
    "six|seis|sei|sechs",
    "seven|siete|sette|sieben|sete|sept",
    "eight|ocho|otto|acht|oito|huit",
    "nine|nueve|nove|neun|neuf",
    "ten|diez|dieci|zehn|dez|dix",
    "eleven|once|undici|elf|onze",
    "twelve|doce|dodici|zwolf|doze|douze",
    # Said on a 24-hour clock, and "dix-sept heures" is no range from ten to seven.
    "treze|treize",
    "catorze|quatorze",
    "quinze",
    "dezesseis|dezasseis|seize",
    "dezessete|dezassete|dix-sept|dix sept",
    "dezoito|dix-huit|dix huit",
    "dezenove|dezanove|dix-neuf|dix neuf",
    "vinte|vingt",
    "vinte e uma|vingt et une|vingt-et-une",
    "vinte e duas|vingt-deux|vingt deux",
    "vinte e tres|vingt-trois|vingt trois",
)
NUMBER = whole([word for words in NUMBER_WORDS for word in words.split("|")])
_ARTICLES = ("a", "an", "un", "einem", "einer", "um")
COUNT = rf"(?:\d\d?|{'|'.join((*_ARTICLES, *NUMBER_WORDS))})"
WITHIN = whole("in|en|dentro de|tra|fra|em|daqui a|daqui|dans")
"""Leads up to a number of days or hours from now."""
MINUTE_WORDS = "minutes?|mins?|minutos?|minut[io]|minuten"
TO_THE_HOUR = ("to", "til", "till", "alle", "a la", "a las")
"""These make a range, but in "ten to five" they count minutes before the hour."""
TIME_WORDS = whole("|".join((*NUMBER_WORDS, MINUTE_WORDS, "fifteen|thirty|quince|quindici|venti")))
"""Left over with only little words, these are minutes that were not read, and no town."""
NOON = "noon|midday|mediodia|mezzogiorno|meio[ -]?dia|midi"
MIDNIGHT = "midnight|medianoche|mezzanotte|mitternacht|meia[ -]?noite|minuit"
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
    "e meia": 30,
    "e meio": 30,
    "e um quarto": 15,
    "menos um quarto": -15,
    "et quart": 15,
    "et demi": 30,
    "et demie": 30,
    "moins quart": -15,
    "moins le quart": -15,
}
_PORTUGUESE_MINUTES = (
    "cinco|dez|quinze|vinte|vinte e cinco|trinta|trinta e cinco|quarenta|quarenta e cinco"
    "|cinquenta|cinquenta e cinco"
)
_FRENCH_MINUTES = (
    "cinq|dix|quinze|vingt|vingt-cinq|trente|trente-cinq|quarante|quarante-cinq"
    "|cinquante|cinquante-cinq"
)
MINUTES_AFTER_HOUR |= {
    f"{lead}{spelled}": step * count
    for lead, step, some in (
        ("e ", 5, _PORTUGUESE_MINUTES),
        ("menos ", -5, _PORTUGUESE_MINUTES),
        ("", 5, _FRENCH_MINUTES),
        ("moins ", -5, _FRENCH_MINUTES),
    )
    for count, word in enumerate(some.split("|"), 1)
    for spelled in (word, word.replace("-", " "))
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
        "|morgens|vormittags?|fruh|(?:(?<=heute )|(?<=am )|(?<=tag)|(?<=tag ))morgen"
        "|manha|matin(?:ee)?|(?<=du )mat",
        range(13),
        (9, 10, 11),
    ),
    DayPart("lunchtime|(?<=del )mediodia|mittags?", range(11, 16), (12, 13, 14)),
    DayPart(
        "afternoon|tarde|pomeriggio|nachmittags?|(?:l')?(?:apres[ -]?midi|aprem)",
        range(12, 22),
        (14, 15, 16, 17, 18),
    ),
    DayPart(
        "evening|after work|sera|stasera|abends?|soir(?:ee)?", range(16, 25), (17, 18, 19, 20, 21)
    ),
    DayPart(
        "night|tonight|noche|notte|stanotte|nachts?|(?<!meia[ -])noite|nuit",
        range(17, 30),
        (19, 20, 21, 22),
    ),
    DayPart("madrugada", range(24, 32), (24, 25, 26)),
)
DAY_PART_LEAD = (
    "in the|at|this|(?:de|por|en|a) la|del?|esta|di|della|nel|la|al|quest[ao]|am"
    "|da|pela|a(?= tarde| noite)|nes[st]a|essa"
    # Before any other part of the day, "cet" is the zone.
    "|du|au|le|en(?= soir| matin| apre)|dans(?: la)?|ce|cette|cet(?= apre)"
)
THIS_DAY_PART = "this |n?es[st]a |quest[ao] |tonight|sta|ce |cet |cette "

_MORE_MONTHS = {"setiembre": 9, "maerz": 3, "mrz": 3, "janner": 1}
_MORE_WEEKDAYS = {"tues": 1, "weds": 2, "mier": 2, "thur": 3, "thurs": 3, "sonnabend": 5}
# Portuguese counts its weekdays: Friday is "6ª feira".
_MORE_WEEKDAYS |= {
    f"{number + 2}{mark}": number
    for number in range(5)
    for mark in ("ª", ".ª", "a feira", "a-feira")
}
_NOT_MONTHS = ("jane", "sete")
"""A name and a Portuguese seven."""
NO_MONTH = (
    r"(?:sept(?= heures)|(?<=dix[ -])sept|(?<=\bas )(?:dez|nove)"
    r"|(?:dez|nove)(?= horas| dias| semanas| e (?:mei[ao]|cinco|dez|quinze|vinte|trinta)\b))\b"
)
"""Here these are the numbers seven, nine and ten."""


@cache
def months(languages: tuple[str, ...]) -> dict[str, int]:
    """By name, and by each beginning of three letters or more that fits one month only."""
    meanings: dict[str, set[int]] = {}
    for language in languages:
        for number, name in locale(language).months["format"]["wide"].items():
            plain = plain_name(name)
            for length in range(3, len(plain) + 1):
                meanings.setdefault(plain[:length], set()).add(number)
    return _MORE_MONTHS | {
        name: min(some)
        for name, some in meanings.items()
        if len(some) == 1 and name not in _NOT_MONTHS
    }


@cache
def weekdays(languages: tuple[str, ...]) -> dict[str, int]:
    """By name and abbreviation. Monday is 0."""
    return _MORE_WEEKDAYS | {
        plain_name(name): number
        for one in locales(languages)
        for width in ("wide", "abbreviated")
        for number, name in one.days["format"][width].items()
    }


def value_of(typed: str) -> int:
    """In digits, or a word of `COUNT`."""
    if typed.isdigit():
        return int(typed)
    if typed in _ARTICLES:
        return 1
    return next(value for value, words in enumerate(NUMBER_WORDS, 1) if typed in words.split("|"))


def locales(languages: tuple[str, ...]) -> list[Locale]:
    """Babel's "pt" is that of Brazil. Portugal has "sexta", "Moscovo" and "Nova Iorque"."""
    return [locale(language) for language in (*languages, *(["pt-PT"] * ("pt" in languages)))]


def locale(language: str) -> Locale:
    return Locale.parse(language.replace("-", "_"))
