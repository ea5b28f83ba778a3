"""Amounts and budgets, as people type them."""

import pytest

from service import money
from service.use_cases.planning import parse_budgets


def read(*typed):
    return [str(one) for one in money.read(*typed)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (("12,50 €",), "12.50 EUR"),
        (("€12.5",), "12.50 EUR"),
        (("12€50",), "12.50 EUR"),
        (("12,- Euro",), "12.00 EUR"),
        (("1.234,56 EUR",), "1234.56 EUR"),
        (("1\u202f234,56\xa0€",), "1234.56 EUR"),
        (("1.234 €",), "1234.00 EUR"),
        (("₹1,500",), "1500.00 INR"),
        (("₹1,50,000",), "150000.00 INR"),
        (("Rs.500", "inr"), "500.00 INR"),
        (("$1,200.00", "USD"), "1200.00 USD"),
        (("$1,200.00", "", ["CAD"]), "1200.00 CAD"),
        (("US$ .99",), "0.99 USD"),
        (("£1,200",), "1200.00 GBP"),
        (("R$ 1.200",), "1200.00 BRL"),
        (("CHF 1’200.50",), "1200.50 CHF"),
        (("１，５００円",), "1500 JPY"),
        (("20", "pounds"), "20.00 GBP"),
        (("99,90 zł", "", ["EUR"]), "99.90 PLN"),
    ],
)
def test_an_amount_with_one_meaning_is_read(typed, meant):
    assert read(*typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        (("1,200 €",), ["1200.00 EUR", "1.20 EUR"]),
        (("1.200", "USD"), ["1200.00 USD", "1.20 USD"]),
        (("$1,200.00",), ["1200.00 USD", "1200.00 CAD"]),
        (("¥3000",), ["3000 JPY", "3000.00 CNY"]),
        (("250 kr",), ["250.00 SEK", "250.00 NOK"]),
        (("12.50",), ["12.50 EUR", "12.50 USD"]),
        (("20", "", ["SEK"]), ["20.00 SEK", "20.00 EUR"]),
        (("12 €", "USD"), ["12.00 EUR", "12.00 USD"]),
    ],
)
def test_a_doubt_gives_every_reading(typed, first):
    assert read(*typed)[:2] == first


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "€",
        "twelve €",
        "-5 €",
        "0 €",
        "5 + 3 €",
        "12 50 €",
        "1,2,3 €",
        "12.345,678 €",
        "5 beans",
        "9" * 28 + " €",
        "9" * 27 + ".5€",
    ],
)
def test_what_is_no_amount_has_no_reading(typed):
    assert read(typed) == []


@pytest.mark.parametrize(
    ("budget", "region", "meant"),
    [
        ("about 25 €", "", ["EUR"]),
        ("$30", "Canada", ["CAD"]),
        ("$30", "US", ["USD"]),
        ("$30", "Americas", []),
        ("20", "Schweiz", ["CHF"]),
        ("₹1,500 all in", "Asia", ["INR"]),
        ("EU 25 € · UK £20", "", []),
    ],
)
def test_a_budget_and_a_region_say_which_currency_is_at_home(budget, region, meant):
    assert money.currencies_at_home(budget, region, ["en", "de"]) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "EU: 12,50 €\nUS: $1,200\nUS West: $5",
        "EU\u202f:\u00a012,50 €,\u00a0US\u00a0: $1,200\nUS West : $5",
        "us west = $5; eu 12,50 €, US - $1,200",
        "\r\nEU:12,50 €,\r\nUK: \r\n\r\nUS : $1,200\r\nUS West: $5\r\nGone:",
    ],
)
def test_budgets_are_read_however_they_are_separated(typed):
    found = {"EU": "12,50 €", "US": "$1,200", "US West": "$5"}
    assert parse_budgets(typed, ["EU", "UK", "US", "US West"]) == (found, False)


@pytest.mark.parametrize(
    "typed", ["25 €", "Asia: $5", "EU: 5 €, Asia: $5", "EU: 5 €\nAsia $5", "Europe 5 €"]
)
def test_a_budget_for_no_region_is_noticed(typed):
    assert parse_budgets(typed, ["EU", "UK"])[1]
