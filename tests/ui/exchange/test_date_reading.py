import unicodedata
from datetime import UTC, date, datetime, time, timedelta

import pytest
from babel.dates import format_date, format_time, get_timezone_name
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ui.exchange.dates import (
    Question,
    Reading,
    Topic,
    Unreadable,
    UnreadableReason,
    read,
    tzinfo_of,
    zone_label,
)
from ui.exchange.dates.place_names import names
from ui.exchange.dates.zones import COMMON, is_zone, keys

NOW = datetime(2026, 12, 1, 12, tzinfo=UTC).timestamp()  # a Tuesday
LANGUAGES = ("en", "es", "it", "de", "pt", "fr")
HOME = "Asia/Tokyo"
seeded = settings(max_examples=150, derandomize=True, database=None, deadline=None)


def ask(typed, zone=None, now=NOW):
    return read(typed, now, LANGUAGES, zone)


def utc(reading):
    return f"{datetime.fromtimestamp(reading.instant, UTC):%Y-%m-%d %H:%M}"


def rows(table):
    return [(typed, expected) for expected, some in table.items() for typed in some]


IN_UTC = {
    "2026-12-18 16:00": (
        "18 Dec 17:00 Berlin",
        "Friday 18 Dec 17:00 Berlin",
        "18.12. 17 Uhr MEZ",
        "18 dic 17h Madrid",
        "18 Dec 17:00 (CET)",
        "18 Dec 17:00-19:00 Berlin",
        "<t:1797609600:F>",
        "<t:1797609600:F> (<t:1797609600:R>)",
        "2026-12-18 17:00 Europe/Berlin",
        "2026-12-18 17:00 UTC+01:00",
        "2026-12-18T17:00:00.000+01:00[Europe/Berlin]",
        "20261218T160000Z",
        "2026-12-18T11:00-05:00",
        "Fri, 18 Dec 2026 11:00:00 -0500",
        "18 Dec 17:00 CET (UTC+1)",
        "18 Dec 4pm UK time",
        "18 Dec 17:00 Berlin (16:00 London)",
        "18 dic 17h hora peninsular",
        "18 dic 17h Córdoba, España",
        "18 dic ore 17 ora italiana",
        "18.12. 17 Uhr deutscher Zeit",
        "１８ Dec １７：００ Berlin",
        "18\u00a0Dec 5\u202fPM – 7\u202fPM Berlin",
        "🎄 **18 Dec** 17:00 [Berlin]",
        "18 Dec 13:00 UTC−3",
        "18 dic 12h Santo Domingo",
        "18 Dec 12:00 Port of Spain",
        "18 dic 13 hs Argentina",
        "18 déc 17:00 Paris",
        "vendredi 18 décembre à 17h heure de Paris",
        "18 déc 17 h heure française",
        "18 déc. 2026, 11 h, heure de l’Est",
        "18 déc 11h Québec",
        "18 dez 16:00 Lisboa",
        "sexta-feira, 18 de dezembro às 13h, horário de Brasília",
        "dia 18/12 às 13h São Paulo",
        "18 dez 13h no Rio de Janeiro",
        "18/12 às 16h00, hora de Portugal",
        "18 dez 15h hora dos Açores",
        "18 dez 19h Moscovo",
        "18 dez 17h França",
    ),
    "2026-12-01 14:00": (
        "in 2 hours",
        "in 120 min",
        "two hours from now",
        "dentro de dos horas",
        "fra 2 ore",
        "in zwei Stunden",
        "dans 2h",
        "dans deux heures",
        "daqui a duas horas",
    ),
    "2026-12-01 13:30": (
        "in 1h30",
        "in 1 hour and 30 minutes",
        "en una hora y media",
        "tra un'ora e mezza",
        "in 1,5 Std.",
        "dans une heure et demie",
        "em uma hora e meia",
    ),
    "2026-12-01 12:30": (
        "in half an hour",
        "en 30 minutos",
        "tra mezz’ora",
        "in 30 Minuten",
        "dans une demi-heure",
        "daqui a meia hora",
    ),
    "2026-12-18 16:30": ("18 dicembre ore 17.30 Roma",),
    "2026-12-18 21:00": ("18 Dec 3pm CT",),
    "2026-12-18 22:00": (
        "18 Dec 17:00 UTC-5",
        "Dec 18 5pm ET / 2pm PT",
        "Dec 18 2pm LA",
        "dec 18 5pm et 2pm pt",
        "5pm est dec 18",
        "18 déc 17h est",
        "17h ET le 18 décembre",
        "Dec 18 5pm EST-5",
        "Dec 18 5pm Eastern Standard Time",
        "18 dic 5 p. m. hora de Colombia",
        "Fri 12/18/2026 5:00 PM (UTC-05:00) Eastern Time (US & Canada)",
    ),
    "2026-12-18 22:30": ("Dec 18 5.30pm ET",),
    "2026-12-02 15:00": ("tomorrow 4pm CET",),
    "2027-07-18 14:00": ("18 Jul 3pm BST", "18 Jul 16:00 CET"),
}


@pytest.mark.parametrize("remembered", [None, HOME])
@pytest.mark.parametrize(("typed", "expected"), rows(IN_UTC))
def test_a_date_with_its_zone_is_read_and_reads_back_the_same(typed, expected, remembered):
    reading = ask(typed, remembered)
    assert utc(reading) == expected
    assert ask(reading.canonical) == reading


@pytest.mark.parametrize(
    ("typed", "expected"),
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
def test_the_plain_forms_are_read_in_another_year(typed, expected):
    assert utc(ask(typed, now=datetime(2030, 11, 20, tzinfo=UTC).timestamp())) == expected


ON_THE_WALL = {
    "12-18 17:00": (
        "Friday, December 18, 2026 5:00 PM – 7:00 PM",
        "Friday, 18 December⋅17:00 – 19:00",
        "Dec 18 - 5-7pm",
        "Dec 18 @ 5p",
        "5pm Dec 18",
        "18/12 - 17:00",
        "Friday the 18th at 5pm",
        "Dec 18 between 5 and 7pm",
        "18 Dec 1700 hrs",
        "Dec. 18th, 5 P.M. sharp",
        "18-12-2026 17-19",
        "Date: 18/12 Time: 17:00",
        "18 Dec 5 in the evening",
        "viernes 18 de diciembre de 2026 a las 5 de la tarde",
        "18 dic de 17 a 19h",
        "18 dic de 5 a 7 de la tarde",
        "18 dic entre las 17 y las 20",
        "viernes 18 a las 17:00",
        "venerdì 18 dicembre dalle 17 alle 19",
        "venerdì 18 alle 17",
        "18/12 h 17",
        "18 dic dalle ore 17 alle ore 19",
        "18 dic alle 5 del pomeriggio",
        "Fr., 18.12.2026, 17:00 Uhr",
        "Freitag, den 18. Dezember ab 17 Uhr",
        "18.12. von 17 bis 19 Uhr",
        "17:00 am 18.12.",
        "17 Uhr am 18 Dez",
        "18.12 17.00-19.00",
        "18.12. (Fr) ca. 17 Uhr",
        "vendredi 18 à 17h",
        "ven. 18 à 17 h",
        "le 18 décembre à 5h de l'après-midi",
        "18 déc entre 17h et 19h",
        "18 déc de 17h à 19h",
        "18 déc à partir de dix-sept heures",
        "Date : 18/12 Heure : 17h",
        "sexta 18 às 17h",
        "6ª feira, 18/12, 17hs",
        "18/12 (sex) das 17 às 19",
        "às 17h do dia 18/12",
        "no dia 18 de dez. por volta das 5 da tarde",
        "18 dez entre cinco e dez da tarde",
    ),
    "12-18 17:30": (
        "18 Dec half past 5pm",
        "Dec 18 at 5 30 pm",
        "Dec 18 5:30-7pm",
        "18 Dec 530pm",
        "18 Dec 17 : 30",
        "17.30 18 Dec",
        "18/12 17h30",
        "18 dic a las cinco y media de la tarde",
        "18 dic ore 17,30",
        "18 dic alle 17 e 30",
        "18.12. halb 6 abends",
        "18.12. 17 Uhr 30",
        "ven. 18 déc. 17 h 30",
        "18 déc à 5 heures et demie du soir",
        "18/dez 17h30min",
        "18 dez às cinco e meia da tarde",
    ),
    "12-18 17:10": (
        "18.12 17.10",
        "17.10 18.12",
        "18 dic a las 17 y 10",
        "18.12. 17 Uhr 10",
        "18 dez às 5 e dez da tarde",
    ),
    "12-18 16:50": (
        "18 dic a las 5 menos diez de la tarde",
        "18 dic alle 17 meno dieci",
        "18 déc 17h moins dix",
    ),
    "12-18 17:12": ("18 déc à 17 h 12", "18 déc 17 h 12 min"),
    "12-18 22:15": ("18/12 dez e quinze da noite",),
    "12-15 17:15": ("mar. 15 déc. 17 h 15",),
    "12-18 20:45": ("18 dic alle 8 e tre quarti di sera",),
    "12-18 23:45": ("18 Dec quarter to 12am", "18 Dec quarter to midnight"),
    "12-18 12:00": (
        "Dec 18 noon-2pm",
        "Dec 18 at 12",
        "18 dic a mediodía",
        "18 dic a mezzogiorno",
        "18.12. 12 Uhr mittags",
        "le 18 décembre à midi",
        "ao meio-dia do dia 18/12",
    ),
    "12-18 11:00": ("Dec 18th 11-1pm", "18.12. 11-13 Uhr"),
    "12-18 10:00": (
        "18 Dec 10:00-12:00",
        "18.12. 10.00-12.00",
        "18.12. 10 Uhr",
        "18 Dec from ten to 5pm",
        "18 dic dalle 10 alle 17",
        "18 dic de 10 a las 17",
    ),
    "12-18 20:00": (
        "Dec 18 8 to midnight",
        "Dec 18 8-1am",
        "18 Dec 20:00-02:00",
        "18 dic alle 8 di sera",
    ),
    "12-19 00:00": ("18 Dec 24:00",),
    "12-05 19:00": (
        "Dec 5 - 7pm",
        "Sat 5/12 7pm",
        "Sonnabend 19 Uhr",
        "sam 19h",
        "sam de 19h a 23h",
        "no sábado às 19h",
    ),
    "12-04 20:00": (
        "this Friday 8pm",
        "Freitagabend um 8",
        "Fr 20 Uhr",
        "viernes de 20 a las 22",
        "sex às 20h",
        "vendredi soir à 8h",
    ),
    "12-01 21:00": (
        "tonight at 9",
        "esta noche a las 9",
        "stasera alle 21",
        "heute Abend 21 Uhr",
        "ce soir à 9h",
        "hoje à noite às 9",
    ),
    "12-02 09:00": (
        "tomorrow 9am",
        "mañana a las 9 de la mañana",
        "domattina alle 9",
        "morgen früh um 9",
        "demain à 9h du matin",
        "amanhã às nove da manhã",
    ),
    "12-03 17:00": (
        "the day after tomorrow 5pm",
        "pasado mañana 17h",
        "dopodomani alle 17",
        "übermorgen 17 Uhr",
        "après-demain 17 h",
        "depois de amanhã às 5 da tarde",
    ),
}


@pytest.mark.parametrize(("typed", "expected"), rows(ON_THE_WALL))
def test_a_time_without_a_place_is_in_the_remembered_zone_or_asks_for_one(typed, expected):
    assert ask(typed, HOME).canonical == f"2026-{expected} {HOME}"
    question = ask(typed)
    assert question.topic is Topic.ZONE
    assert f"2026-{expected} {HOME}" in [choice.text for choice in question.choices]


WHOLE_DAYS = {
    "2026-12-18": (
        "18 Dec",
        "Dec the 18th",
        "18-Dec-26",
        "18 12 2026",
        "12-18",
        "18. 12. 2026",
        "18 Dec Berlin",
    ),
    "2026-12-15": ("mar 15 dic", "mar 15/12", "15 dic mar", "Di 15.12.", "in 2 weeks"),
    "2026-12-08": (
        "in a week",
        "en una semana",
        "fra sette giorni",
        "in einer Woche",
        "dans sept jours",
        "daqui a uma semana",
    ),
    "2026-12-09": ("in 8 days",),
    "2026-12-04": (
        "Friday",
        "el viernes",
        "venerdì",
        "am Freitag",
        "ce vendredi",
        "na sexta",
        "6ª",
    ),
    "2027-01-01": (
        "1º de enero",
        "primo gennaio",
        "1/1 2027",
        "le 1er janvier",
        "1.º de janeiro",
        "1º/01/2027",
    ),
    "2027-03-16": (
        "16 mar",
        "mar 16 mar",
        "Mar 16th",
        "16. März",
        "mar. 16 mars",
        "ter, 16 de março",
    ),
}


@pytest.mark.parametrize(("typed", "expected"), rows(WHOLE_DAYS))
def test_a_day_without_a_time_has_no_zone(typed, expected):
    reading = ask(typed, HOME)
    assert (utc(reading), reading.canonical) == (f"{expected} 12:00", expected)
    assert (reading.day, reading.zone, reading.remember) == (
        date.fromisoformat(expected),
        None,
        False,
    )


WHICH_DAY = {
    "12-10 12-11 12-12": (
        "Dec 10-12",
        "del 10 al 12 de diciembre",
        "10. bis 12. Dezember",
        "du 10 au 12 décembre",
        "de 10 a 12 de dezembro",
    ),
    "12-18 12-20": (
        "18 or 20 Dec 5pm",
        "Dec 18-Dec 20",
        "18.-20.12.",
        "dal 18 al 20/12",
        "12/18-20",
        "18 et 20 dec 17h",
    ),
    "12-28 12-29 12-30 12-31 01-01 01-02": (
        "28-2 Jan",
        "28-2 Jan 2027",
        "Dec 28-2",
        "del 28 al 2 de enero",
        "dal 28 al 2 gennaio",
        "28. bis 2. Januar",
    ),
    "12-28 01-02": ("28.-2.1.", "28-2/1", "28 or 2 Jan"),
    "01-31 02-01 02-02": ("31-2 Feb",),
    "12-18 12-17": ("Thursday 18 Dec 17:00 Berlin", "jueves 18 dic", "giovedì 18/12", "Do 18.12."),
    "12-05 05-12": ("5/12", "5-12-2026 17:00 Rome"),
    "12-04 12-11": (
        "next Friday",
        "el viernes que viene",
        "venerdì prossimo",
        "nächsten Freitag",
        "vendredi prochain à 5h du soir",
        "vendredi qui vient",
        "sexta que vem",
    ),
    "12-01 12-08": ("Tuesday", "mar 17:00", "mar. 17 h 15"),
    "12-15 03-15": ("mar 15", "mar 15 h 20", "mar 15 a 9 h 10 du matin"),
    "12-14": ("lun 14 a 16h",),
    "12-12": ("sáb 12 - 22h30", "samedi 12 - 22 heures"),
    "12-09 12-08": ("en ocho días", "in 8 Tagen"),
    "12-16 12-15": ("dentro de 15 días", "tra 15 giorni", "dans quinze jours", "daqui a 15 dias"),
    "01-01": ("1st Friday", "1. Freitag"),
    "12-18 01-18": (
        "5pm on the 18th",
        "el 18 a las 17",
        "am 18. um 17 Uhr",
        "le 18 a 17h",
        "dia 18 às 17h",
        "dia 18 nove da noite",
    ),
    "12-18 12-19": (
        "18 Dec midnight",
        "18 dic 12 de la noche",
        "18 dic a mezzanotte",
        "18.12. 2 Uhr nachts",
        "18 dic 6 de la madrugada",
        "18 déc à minuit",
        "18 dez à meia-noite",
    ),
    "12-18": (
        "18 Dec TBD",
        "18 Dec $20",
        "viernes 18 por la tarde",
        "Friday 18 - 7pm",
        "18 Dec 26",
    ),
}


@pytest.mark.parametrize(("typed", "expected"), rows(WHICH_DAY))
def test_a_doubt_about_the_day_offers_each_day(typed, expected):
    question = ask(typed, HOME)
    assert question.topic is Topic.DAY
    assert [f"{choice.day:%m-%d}" for choice in question.choices] == expected.split()


WHICH_TIME = {
    "17:30 05:30": ("Dec 18 at 5:30 ET", "18 Dec half past 5", "18.12. halb 6", "Dec 18 5:30-7:30"),
    "20:00 08:00": (
        "18 dic a las 8",
        "18 dic alle otto",
        "um 8 am 18.12.",
        "8 Uhr am 18/12",
        "ab 8 am 18 Dezember",
        "Friday 8-10",
        "Dec 18 8ish",
    ),
    "10:00 22:00": (
        "Dec 18 at 10",
        "18 dic a las 10:00",
        "Dec 18 10-12pm",
        "18 dez às dez",
        "demain à dix heures",
    ),
    "16:50 10:00": ("18 Dec ten to 5pm Berlin", "18 Dec 10 till 5pm", "at ten to 5pm tomorrow"),
    "17:55 17:00": ("18 Dec five to six pm",),
    "17:55 17:00 18:00": ("18 dic cinque alle sei di sera",),
    "17:00 18:00": (
        "Dec 18 5 or 6pm",
        "18 dic 17h o 18h",
        "18 dec 17h et 18h",
        "18 dez às 17h ou às 18h",
    ),
    "14:00 02:00 17:00": ("domani 2 alle 17",),
    "17:00 05:00": ("18 Dec 17:00 am", "at 5 Dec 18"),
    "17:00": ("18 Dec 17", "18 Dec 1700"),
    "09:00 10:00 11:00": ("mañana por la mañana", "18 Dec in the morning"),
}


@pytest.mark.parametrize(("typed", "expected"), rows(WHICH_TIME))
def test_a_doubt_about_the_time_offers_each_time(typed, expected):
    question = ask(typed, HOME)
    assert question.topic is Topic.TIME
    assert [f"{choice.time:%H:%M}" for choice in question.choices] == expected.split()


@pytest.mark.parametrize(
    ("typed", "first", "unknown"),
    [
        ("18 Dec 9pm San Francisco", [HOME], "San Francisco"),
        ("18.12. 17:00 München", [HOME], "München"),
        ("18 dic 17h en La Coruña", [HOME], "La Coruña"),
        ("18.12. 17:00 FR", [HOME], "FR"),
        ("5pm IN 18 Dec", [HOME], "IN"),
        ("18 Dec 17:00 🇩🇪", [HOME], "🇩🇪"),
        ("18 Dec 17:00 Christmas", [HOME], "Christmas"),
        ("18 Dec 5pm London, Ontario", ["Europe/London", HOME], "Ontario"),
        ("18 Dec 17:00 Etc/GMT+1", ["UTC+01:00", HOME], "Etc"),
        ("18 Jul 7pm WEST", ["Europe/Lisbon"], ""),
        ("18 Jul 5pm GMT", ["Europe/London", "UTC"], ""),
        ("18 dic 17:00 San Juan", ["America/Puerto_Rico", "America/Argentina/San_Juan"], ""),
        ("18 dic 17h Granada", ["Europe/Madrid"], ""),
        ("18 Dec 17:00 IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem", HOME], ""),
        ("18 Dec 5pm CST", ["America/Chicago"], ""),
        ("18 Dec 5pm Canada", ["America/Toronto"], ""),
        ("18 Dec 17:00 Berlin/London", ["Europe/Berlin", "Europe/London"], ""),
        ("18 Dec 17:00-05:00", ["UTC-05:00", HOME], ""),
        ("2026-12-18 09:00-05:00", ["UTC-05:00", HOME], ""),
        ("2026-12-18 01:00-0500", ["UTC-05:00", HOME], ""),
        ("2026-12-18 20:00-02:00", ["UTC-02:00", HOME], ""),
        ("18 Dec 5pm-08:00", ["UTC-08:00", HOME], ""),
        ("18 dic 17h hora del Pacífico", ["America/Los_Angeles", "America/Mazatlan"], ""),
        ("18 dic 17h Dos Hermanas", [HOME], "Dos Hermanas"),
        ("18 déc 17h à Lyon", [HOME, "Europe/Paris"], "Lyon"),
        ("amanhã às 17h em Curitiba", [HOME, "America/Sao_Paulo", "Europe/Lisbon"], "Curitiba"),
        ("18 de dezembro às 17h PT", ["America/Los_Angeles", "Europe/Lisbon"], "PT"),
        ("sexta às 17h em Lagos", ["Africa/Lagos", "Europe/Lisbon"], "Lagos"),
        ("18 dez 17h Salvador", ["America/Bahia", "America/El_Salvador"], ""),
        ("18 dez 17h horário do Brasil", ["America/Sao_Paulo"], ""),
        ("18 dez 17h Franca", ["Europe/Paris", HOME], "Franca"),
        ("c'est le 18 déc à 17h", ["America/New_York", HOME], "c'est"),
        ("la reunión 18 dic 17h", ["Indian/Reunion", HOME], "la reunión"),
        ("18.12. 17 Uhr Oma", ["Asia/Muscat", HOME], "Oma"),
        ("night out 18/12 19:00", [HOME], "out"),
        ("Friday 5pm at Sam's", [HOME], "Sam's"),
        ("18 Dec 17:00 -5", ["UTC-05:00", HOME], ""),
        ("2026-12-18T10:00-12:00", ["UTC-12:00", HOME], ""),
    ],
)
def test_a_doubtful_place_never_falls_back_to_the_remembered_zone(typed, first, unknown):
    question = ask(typed, HOME)
    assert (question.topic, question.unknown, len(question.choices)) == (Topic.ZONE, unknown, 25)
    assert [choice.zone for choice in question.choices][: len(first)] == first
    for choice in question.choices:
        reading = ask(choice.text, HOME)
        assert (reading.zone, reading.instant, reading.remember) == (
            choice.zone,
            choice.instant,
            True,
        )


UNREADABLE = {
    UnreadableReason.IMPOSSIBLE: (
        "31 Nov",
        "2030-13-01",
        "18 Dec 25:00 UTC",
        "18 Dec 17:60",
        "9999-12-31",
        "<t:1797609600000:F>",
    ),
    UnreadableReason.UNREADABLE: (
        "",
        "18 Smarch",
        "17:00 Berlin",
        "Dec 2026",
        "last Friday before Christmas",
        "2nd Friday of December",
        "a week on Friday",
        "the day before 18 Dec 17:00",
        "18 Dec 17:00 next year",
        "18.12. 10 nach 5",
        "18.12. viertel 6",
        "18 Dec ten before 5pm",
        "18 Dec 10 minutes to 5pm",
        "18 Dec five ten pm",
        "18 dic diez para las 5 de la tarde",
        "18.12. 17 Uhr zehn",
        "Friday in 12 hrs",
        "mañana en 12 horas",
        "in 2 hours or 3 hours",
        "vendredi en 8 à 17h",
        "vendredi dernier",
        "1er vendredi de décembre",
        "di à 17h",
        "amanhã 10 para as 5",
        "sexta passada",
        "segunda sexta de dezembro",
        "qui alle 17",
        "da qui a 2 ore",
        "a las 17 en la quinta",
        "en 30 seg",
    ),
}


@pytest.mark.parametrize(("typed", "why"), rows(UNREADABLE))
def test_with_nothing_to_offer_it_says_why(typed, why):
    assert ask(typed, HOME) == Unreadable(why)


def test_each_question_keeps_the_rest_of_what_was_typed():
    day = ask("5/12 7:30 München", HOME)
    hour = ask(day.choices[0].text, HOME)
    zone = ask(hour.choices[0].text, HOME)
    assert (day.topic, hour.topic, zone.topic) == (Topic.DAY, Topic.TIME, Topic.ZONE)
    assert zone.unknown == "München"
    assert "2026-12-05 19:30 Europe/Berlin" in [choice.text for choice in zone.choices]


def test_the_zone_of_a_time_in_brackets_is_not_given_to_the_other_time():
    assert ask(ask("18 Dec 17:00 (16:00 UTC)").choices[0].text).topic is Topic.ZONE


def test_an_hour_that_comes_twice_is_chosen_without_losing_the_zone():
    question = ask("2031-10-26 02:30 Rome")
    early, late = (ask(choice.text) for choice in question.choices)
    assert question.topic is Topic.CLOCK_CHANGE
    assert (utc(early), utc(late)) == ("2031-10-26 00:30", "2031-10-26 01:30")
    assert early.zone == late.zone == "Europe/Rome"
    assert ask(late.canonical) == late


def test_an_hour_that_is_skipped_offers_those_around_it():
    question = ask("2031-03-30 02:30 Rome")
    assert question.topic is Topic.CLOCK_CHANGE
    assert [choice.time for choice in question.choices] == [time(1, 30), time(3, 30)]


def test_tomorrow_depends_on_the_zone():
    second, third = date(2026, 12, 2), date(2026, 12, 3)
    assert ask("tomorrow", "Pacific/Auckland").day == third
    assert ask("tomorrow 4pm Berlin", "Pacific/Auckland").day == second
    assert [choice.day for choice in ask("tomorrow").choices] == [second, third]
    days = {choice.zone: ask(choice.text).day for choice in ask("tomorrow 4pm").choices}
    assert (days["Europe/Rome"], days["Pacific/Auckland"]) == (second, third)


def test_today_is_not_past_in_the_afternoon():
    afternoon, evening_in_denver = NOW + 3 * 3600, NOW + 14 * 3600
    assert ask("1 Dec", now=afternoon).instant == afternoon + 60
    assert ask("today", "America/Denver", evening_in_denver).instant == evening_in_denver + 60


@pytest.mark.parametrize("typed", ["<t:1796169600:F>", "in 12 hours"])
def test_an_instant_falls_on_the_hosts_day_and_says_nothing_about_their_zone(typed):
    known, unknown = ask(typed, "America/Denver"), ask(typed)
    assert (known.day, known.canonical) == (date(2026, 12, 1), "2026-12-01 17:00 America/Denver")
    assert (unknown.instant, unknown.zone, unknown.remember) == (known.instant, "UTC", False)


def test_a_word_beside_a_timestamp_is_asked_about():
    assert ask("<t:1797609600:F> or so").unknown == "or so"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Freitag 18.10", ["2026-12-04 18:10", "2026-10-18", "2026-10-16"]),
        ("venerdì 14.05", ["2026-12-04 14:05", "2027-05-14"]),  # which is a Friday too
    ],
)
def test_numbers_after_a_weekday_may_be_its_time_or_its_date(typed, offered):
    assert [choice.text for choice in ask(typed, HOME).choices] == offered


@pytest.mark.parametrize(
    ("place", "own"),
    [("hora central", "America/Mexico_City"), ("MST", "America/Phoenix"), ("GMT", "UTC")],
)
def test_a_name_whose_zones_agree_only_in_winter_is_read_but_not_remembered(place, own):
    guessed, known = ask(f"18 dic 17:00 {place}", HOME), ask(f"18 dic 17:00 {place}", own)
    assert (guessed.instant, guessed.remember) == (known.instant, False)
    assert known.zone == own


def test_a_remembered_zone_that_no_longer_exists_is_asked_for_again():
    assert ask("18 Dec 17:00", "Europe/Atlantis").topic is Topic.ZONE


def test_every_zone_reads_back_by_its_key():
    for key in (*keys(), "UTC", "UTC-03:30", "UTC-12:00", "UTC+14:00"):
        assert ask(f"2026-12-18 10:00 {key}").canonical == f"2026-12-18 10:00 {key}"


def test_every_zone_that_can_be_offered_exists():
    assert all(is_zone(zone) for some in (COMMON, *names(LANGUAGES).values()) for zone in some)


@pytest.mark.parametrize(
    ("zone", "language", "label"),
    [
        ("Europe/Berlin", "en", "Berlin (UTC+1)"),
        ("Europe/London", "it", "Londra (UTC)"),
        ("America/New_York", "es-419", "Nueva York (UTC-5)"),
        ("Asia/Kolkata", "de", "Kalkutta (UTC+5:30)"),
        ("UTC-03:30", "en", "UTC-3:30"),
        ("UTC", "de", "UTC"),
    ],
)
def test_a_zone_is_labelled_in_the_readers_language(zone, language, label):
    assert zone_label(zone, NOW, language) == label


def test_an_offset_has_a_clock_too():
    assert tzinfo_of("UTC-03:30").utcoffset(None) == -timedelta(hours=3, minutes=30)


def without_accents(typed):
    return "".join(c for c in unicodedata.normalize("NFD", typed) if not unicodedata.combining(c))


@pytest.mark.parametrize("language", [*LANGUAGES, "pt_PT", "fr_CA", "fr_CH"])
def test_what_babel_writes_reads_back(language):
    for count in range(12):  # each month and each weekday
        wall = datetime(2027, count + 1, 13 + count, 12 + count, 5 * count)
        for width in ("full", "long", "medium", "short", "EEE d MMM y"):
            clock = format_time(wall, "short", locale=language)
            typed = f"{format_date(wall, width, locale=language)} {clock}"
            for form in {typed, without_accents(typed)}:
                assert ask(form, HOME).canonical == f"{wall:%Y-%m-%d %H:%M} {HOME}", form


@pytest.mark.parametrize("language", ["pt", "pt_PT", "fr", "fr_CA"])
@pytest.mark.parametrize(
    "zone",
    ["Europe/Paris", "Europe/Lisbon", "Atlantic/Azores", "America/Sao_Paulo", "America/Toronto"],
)
def test_the_name_that_babel_gives_a_zone_reads_back(zone, language):
    for month in (1, 7):
        moment = datetime(2027, month, 18, 17, tzinfo=tzinfo_of(zone))
        typed = f"{moment:%d/%m/%Y %H:%M} {get_timezone_name(moment, locale=language)}"
        assert ask(typed, HOME).instant == moment.timestamp(), typed


@pytest.mark.parametrize("language", LANGUAGES[:4])
def test_portuguese_and_french_names_change_no_date_in_another_language(language):
    for count in range(12):
        for pattern in ("EEE d MMM", "MMM d", "EEE d", "EEEE d/M"):
            day = format_date(date(2027, count + 1, 5 + count), pattern, locale=language)
            for typed in (day, f"{day} 17h", f"{day} h 20 Madrid"):
                assert ask(typed, HOME) == read(typed, NOW, LANGUAGES[:4], HOME), typed


def test_portuguese_and_french_names_move_no_place():
    assert names(LANGUAGES[:4]).items() <= names(LANGUAGES).items()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("cet après-midi à 5h", "2026-12-01 17:00 Asia/Tokyo"),
        ("18.12. 5 Uhr CET nachmittags", "2026-12-18 17:00 Europe/Berlin"),
        ("18 sept à sept heures du soir", "2027-09-18 19:00 Asia/Tokyo"),
        ("18/12 sept heures du soir", "2026-12-18 19:00 Asia/Tokyo"),
        ("18 dez às sete da noite", "2026-12-18 19:00 Asia/Tokyo"),
        ("18 de dezembro às dez da noite", "2026-12-18 22:00 Asia/Tokyo"),
        ("18/12 dez da noite", "2026-12-18 22:00 Asia/Tokyo"),
        ("17 h 30 - 18 déc", "2026-12-18 17:30 Asia/Tokyo"),
        ("18 out às 17h", "2026-10-18 17:00 Asia/Tokyo"),
        ("Do 17 Uhr", "2026-12-03 17:00 Asia/Tokyo"),
        ("18ter Dezember", "2026-12-18"),
        ("18 Dez 17:00 PT", "2026-12-18 17:00 America/Los_Angeles"),
        ("lun 17 a 19h", "2026-12-07 17:00 Asia/Tokyo"),  # no Monday is the 17th
        ("viernes 18 a 20h", "2026-12-04 18:00 Asia/Tokyo"),
        ("vendredi 18 a 20h", "2026-12-18 20:00 Asia/Tokyo"),
    ],
)
def test_a_word_of_two_languages_is_read_by_its_neighbours(typed, expected):
    assert ask(typed, HOME).canonical == expected


TABLES = (IN_UTC, ON_THE_WALL, WHOLE_DAYS, WHICH_DAY, WHICH_TIME, UNREADABLE)
EXAMPLES = [typed for table in TABLES for typed, _ in rows(table)]
WORDS = sorted({word for typed in EXAMPLES for word in typed.split()})
pieces = st.sampled_from(WORDS) | st.sampled_from("-/.:+?()⟨⟩") | st.integers(0, 32).map(str)
jumbles = st.lists(st.tuples(pieces, st.sampled_from((" ", " ", ""))).map("".join), max_size=6).map(
    "".join
)
anything = (
    st.text(max_size=100)
    | jumbles
    | st.tuples(st.sampled_from(EXAMPLES), jumbles | st.text()).map(" ".join)
)


def follow(typed, remembered, asked=()):
    """No topic comes up twice, so every chain of choices ends."""
    result = ask(typed, remembered)
    if isinstance(result, Reading):
        again = ask(result.canonical, remembered)
        assert replace(again, remember=result.remember) == result
    elif isinstance(result, Question):
        texts = [choice.text for choice in result.choices]
        assert result.topic not in asked
        assert 1 <= len(set(texts)) == len(texts) <= 25
        assert max(map(len, texts)) <= 100
        for text in {texts[0], texts[-1]}:
            follow(text, remembered, (*asked, result.topic))
    else:
        assert not asked


@seeded
@given(anything, st.sampled_from((None, HOME)))
def test_any_text_ends_in_a_reading_that_reads_back_or_is_unreadable(typed, remembered):
    follow(typed[:100], remembered)


READABLE = [typed for table in (IN_UTC, ON_THE_WALL, WHOLE_DAYS) for typed, _ in rows(table)]
READABLE.remove("Dec 5 - 7pm")  # "3 Dec 5 - 7pm" is a good date too.
READABLE.remove("in 1h30")  # "in 1h30 minutes" is the same.
# Any minutes may follow these: "in 2 hours 19", "ven. 18 à 17 h 19".
WHOLE_HOURS = (*IN_UTC["2026-12-01 14:00"], "in 1,5 Std.", "ven. 18 à 17 h")
COMPLETE = [typed for typed in READABLE if typed not in WHOLE_HOURS]
# No round ones, which are minutes after "17 Uhr".
strays = st.sampled_from(
    ("Springfield", "Köln", "xyz", "北京", "3", "7", "19", "23", "42", "99", "123")
)


@seeded
@given(st.sampled_from(COMPLETE), strays, st.booleans())
def test_an_unknown_word_or_a_stray_number_is_never_passed_over(typed, stray, in_front):
    assert not isinstance(
        ask(f"{stray} {typed}" if in_front else f"{typed} {stray}", HOME), Reading
    )


def with_word(typed, word):
    words = typed.split(" ")
    return [" ".join([*words[:at], word, *words[at:]]) for at in range(len(words) + 1)]


def assert_named_before_it_is_dropped(typed, word):
    result = ask(typed, HOME)
    assert not isinstance(result, Reading), typed
    if isinstance(result, Question) and word not in result.unknown:
        for choice in (result.choices[0], result.choices[-1]):
            assert_named_before_it_is_dropped(choice.text, word)


@seeded
@given(st.sampled_from(EXAMPLES), st.sampled_from(("xyz", "roughly", "quizás", "forse", "evtl")))
def test_wherever_an_unknown_word_stands_no_choice_drops_it_unsaid(typed, word):
    for changed in with_word(typed, word):
        assert_named_before_it_is_dropped(changed, word)


TELLING = (
    *("not", "before", "after", "last", "ten", "twenty", "minutes"),
    *("antes", "después", "diez", "menos", "prima", "dopo", "dieci", "meno"),
    *("nicht", "vor", "nach", "zehn", "viertel"),
    *("não", "depois", "pas", "avant", "après", "moins"),
)


@seeded
@given(st.sampled_from(READABLE), st.sampled_from(TELLING))
def test_a_word_that_changes_the_meaning_never_leaves_the_reading_as_it_was(typed, word):
    assert ask(typed, HOME) not in [ask(changed, HOME) for changed in with_word(typed, word)]
