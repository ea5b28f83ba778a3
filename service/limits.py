"""How much people may type, in characters."""

import re
import unicodedata
from contextlib import suppress

from service.errors import Problem

NAME = 32
TITLE = 80
KIND = 100
BUDGET = 40
BUDGETS = 700
AMOUNT = 30
DATE = 100
GIFT = 200
LINK = 400
HINT = 60
HOLDERS_NOTE = CODE = 300
WISHLIST = 500
ADDRESS = 300
QUESTION = 300
RESTRICTIONS = 150
TRACKING = 200
THANKS = 400
THANKED_GIFT = 60
WELCOME = 400
CALL = 200
UPDATE = 600
REGION = 24
REGIONS = 260
EMAIL = 254
_BLANK_LETTERS = "\u115f\u1160\u2800"
"""Hangul's fillers and the empty Braille cell, of which invisible names are made."""
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_EMAIL = re.compile(r"[\w'+&=%#/-]+(\.[\w'+&=%#/-]+)*@([a-z\d-]+\.)+[a-z][a-z\d-]+", re.ASCII)
_ISOLATES = re.compile("[\u2066-\u2069]")


def within(text: str, limit: int) -> str:
    """The text as it is stored: trimmed, and empty if nothing of it could be seen."""
    if len(text := text.strip()) > limit:
        raise Problem("problem-too-long", number=limit)
    return text if one_line(text) else ""


def required(text: str, limit: int, if_empty: str = "question-empty") -> str:
    if not (text := within(text, limit)):
        raise Problem(if_empty)
    return text


def one_line(text: str) -> str:
    """Also without isolating marks, which could hide markup from the escaping, or close ours."""
    return _BREAKS.sub(" ", _ISOLATES.sub("", text)).strip()


def is_link(text: str) -> bool:
    return re.fullmatch(r"(?ai:https?)://[^\s<>]+", text) is not None and text.isprintable()


def email(typed: str) -> str:
    """The address as mail servers take it, or nothing if it is none."""
    local, _, domain = typed.strip().removeprefix("mailto:").rpartition("@")
    with suppress(UnicodeError):
        address = f"{local}@{domain.encode('idna').decode().lower()}"
        if len(address) <= EMAIL and _EMAIL.fullmatch(address):
            return address
    return ""


def look_of(name: str) -> str:
    """What is left of a name for the eye."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    seen = (letter for letter in folded if unicodedata.category(letter)[0] not in "CZ")
    return "".join(letter for letter in seen if letter not in _BLANK_LETTERS)
