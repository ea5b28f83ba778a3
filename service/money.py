"""Amounts of money, as people type them. Every reading is returned, so that doubts are asked."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import (
    get_currency_precision,
    get_currency_symbol,
    get_group_symbol,
    get_territory_currencies,
)
from msgspec import Struct

_LARGEST = 10**9
_DOLLARS, _PESOS = "USD CAD AUD NZD SGD HKD", "MXN ARS CLP COP"
_MARKS = {
    "$": f"{_DOLLARS} {_PESOS}",
    "dollar|dollari|dólar|dólares": _DOLLARS,
    "peso": f"{_PESOS} PHP",
    "¥": "JPY CNY",
    "kr|krona|krone|kronor|kroner": "SEK NOK DKK ISK",
    "rs|rupee": "INR PKR LKR NPR",
    "euro": "EUR",
    "pound": "GBP",
    "yen|円": "JPY",
    "yuan|rmb|元": "CNY",
    "fr|franken|franc": "CHF",
    "reais": "BRL",
    "us$": "USD",
    "c$": "CAD",
    "au$": "AUD",
    "s$": "SGD",
    "zł": "PLN",
    "kč": "CZK",
    "ft": "HUF",
    "lei": "RON",
    "r": "ZAR",
    "rp": "IDR",
    "rm": "MYR",
    "₺": "TRY",
    "₴": "UAH",
    "฿": "THB",
    "₦": "NGN",
}
"""Besides the ISO codes, and the signs that English has for one currency alone."""
_USUAL = ("EUR", "USD", "GBP", "CHF", "CAD", "AUD", "INR", "BRL", "JPY")
_AMOUNT = re.compile(r"(?P<before>[^\d]*?)(?P<number>[.,]?\d(?:[\d.,'’ ]*\d)?)(?P<after>[^\d]*)")
_SIGN_AS_SEPARATOR = re.compile(r"(\d+) ?([€$£]) ?(\d\d)")
_GAP = "['’ ]"
_GROUPED = r"[1-9]\d{{0,2}}(?:{0}\d{{3}})+|[1-9]\d?(?:{0}\d\d)+{0}\d{{3}}"
"""In thousands, or in India's lakhs."""


class Money(Struct, frozen=True):
    amount: Decimal
    currency: str

    def __str__(self) -> str:
        """As it is stored, like `12.50 EUR`."""
        return f"{self.amount:.{get_currency_precision(self.currency)}f} {self.currency}"

    @classmethod
    def parse(cls, stored: str) -> "Money | None":
        found = re.fullmatch(r"(\d{1,10}(?:\.\d{1,4})?) ([A-Z]{3})", stored, re.ASCII)
        is_known = found and found[2] in _currencies_by_mark().get(found[2].casefold(), ())
        return cls(Decimal(found[1]), found[2]) if found and is_known else None


def read(amount: str, currency: str = "", at_home: Sequence[str] = ()) -> list[Money]:
    """Empty if it cannot be read. `at_home` says what a shared sign such as $ would mean."""
    typed = _SIGN_AS_SEPARATOR.sub(r"\1,\3 \2", unicodedata.normalize("NFKC", amount).strip())
    found = _AMOUNT.fullmatch(re.sub(r"(?<=\d)[.,][-–—]+", "", typed))
    if found is None or re.search("[-−]", found["before"]):
        return []
    before, number = found["before"], found["number"]
    if before[-1:].isalpha() and number[0] == ".":  # the full stop of "Rs.500"
        number = number[1:]
    marks = [mark for one in (before, found["after"], currency) if (mark := _mark(one))]
    named = [currencies_of(mark) for mark in marks]
    if not all(named):
        return []
    every = [*dict.fromkeys(one for some in named for one in some)]
    agreed = [one for one in every if all(one in some for some in named)]
    meant = [one for one in agreed if one in at_home] or agreed or every or [*at_home, *_USUAL]
    return [
        Money(value, one)
        for one in dict.fromkeys(meant)
        for value in _values(number, one)
        if 0 < value < _LARGEST
    ]


def currencies_of(mark: str) -> Sequence[str]:
    known, mark = _currencies_by_mark(), _mark(mark)
    return known.get(mark) or known.get(mark.removesuffix("s"), ())


def currencies_at_home(budget: str, region: str, languages: Sequence[str]) -> list[str]:
    """The budget's, narrowed down by the region if that is the name of a country."""
    words = re.findall(r"[^\W\d]*[^\w\s.,()/~:–-]|[^\W\d]+", budget)
    # In small letters, "all", "top" and "try" are words and not the codes of currencies.
    signs = (one for one in words if one.isupper() or one.upper() not in currencies_of(one))
    named = [*dict.fromkeys(one for sign in signs for one in currencies_of(sign))]
    local = list(_currencies_in(region, languages))
    return [one for one in named if one in local] or (named if len(named) == 1 else local)


def _currencies_in(region: str, languages: Sequence[str]) -> Iterator[str]:
    name = {"uk": "gb", "usa": "us"}.get(region.casefold(), region.casefold())
    for language in languages if name else ():
        for code, country in Locale.parse(language).territories.items():
            if name in (code.casefold(), country.casefold()):
                yield from get_territory_currencies(code)
                return


def _mark(typed: str) -> str:
    return re.sub(r"[\s.]", "", unicodedata.normalize("NFKC", typed)).casefold()


@cache
def _currencies_by_mark() -> Mapping[str, Sequence[str]]:
    territories = get_global("territory_currencies")
    codes = {one for territory in territories for one in get_territory_currencies(territory)}
    marks = {_mark(mark): [one] for one in codes for mark in (one, get_currency_symbol(one, "en"))}
    return marks | {
        mark: meant.split() for some, meant in _MARKS.items() for mark in some.split("|")
    }


def _values(number: str, currency: str) -> list[Decimal]:
    """`1,200` has two, unless that is how the currency's own country writes thousands."""
    digits, values = get_currency_precision(currency), []
    if re.fullmatch(rf"\d+|{_GROUPED.format(_GAP)}", number):
        return [Decimal(re.sub(r"\D", "", number))]
    for separator in ".,":
        if re.fullmatch(_GROUPED.format(re.escape(separator)), number):
            values.append(Decimal(number.replace(separator, "")))
            if separator == _thousands_separator(currency):
                return values
    last = re.fullmatch(r"(.*)([.,])(\d+)", number)
    whole, separator, fraction = last.groups() if last else ("", "", "")
    other = "[,'’ ]" if separator == "." else "[.'’ ]"
    if fraction and re.fullmatch(rf"\d*|{_GROUPED.format(other)}", whole):
        value = Decimal(f"{''.join(filter(str.isdecimal, whole))}.{fraction}")
        if value < _LARGEST and value == round(value, digits):
            values.append(value)
    return values


def _thousands_separator(currency: str) -> str:
    """The euro has no one country."""
    try:
        home = Locale.parse(f"und_{currency[:2]}")
    except UnknownLocaleError:
        return ""
    return get_group_symbol(home) if currency != "EUR" else ""
