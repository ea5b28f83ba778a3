"""Finding a time that is counted from now: "in 2 hours", "tra mezz'ora"."""

import re

from cogs.exchange.dates.text import Text, whole
from cogs.exchange.dates.vocabulary import COUNT, MINUTE_WORDS, WITHIN, value_of

_HOUR_WORDS = "hours?|hrs?|h|horas?|or[ae]|stunden?|std"
_IN_WORDS = {
    "(?:a )?quarter of an hour|un cuarto de hora|un quarto d'ora|einer viertelstunde": 15,
    "half an hour|media hora|mezz[' ]?ora|einer halben stunde": 30,
    "hora y media|(?:anderthalb|eineinhalb) stunden": 90,
}


def take_duration(text: Text) -> int | None:
    """In minutes. Of several only the first is taken, so that the others are left over."""
    for words, minutes in _IN_WORDS.items():
        for match in text.find(f"{WITHIN} {whole(words)}"):
            text.take(*match.span())
            return minutes
    hours = rf"(?P<hours>\d\d?[.,]5|{COUNT})[ ']?{whole(_HOUR_WORDS)}\.?"
    half = whole("and a half|y media|e mezz[ao]")
    more = rf"(?: (?P<half>{half})|,? ?(?:(?:and|y|e|und) )?(?P<minutes>[0-5]\d|5)(?!\d))?"
    unit = rf" ?{whole(MINUTE_WORDS + '|m')}\.?"
    for amount in (
        rf"{hours}{more}(?(minutes)(?:{unit})?)",
        rf"(?P<minutes>\d{{3}}|{COUNT}){unit}",
    ):
        for pattern in (f"{WITHIN} {amount}", f"^{amount} from now"):
            for match in text.find(pattern):
                text.take(*match.span())
                return _minutes(match)
    return None


def _minutes(match: re.Match[str]) -> int:
    got = match.groupdict("")
    hours, *fraction = re.split("[.,]", got.get("hours", "0"))
    half = 30 if fraction or got.get("half") else 0
    return value_of(hours) * 60 + half + value_of(got["minutes"] or "0")
