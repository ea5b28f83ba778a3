"""Settings that were given, and have no effect or not the one that was meant.

They do not stop the bot, because `.env` and the environment may serve other programs too.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from bot.startup.envfile import Line

# An environment is full of other programs' names, so there a slip must be much closer.
_LIKENESS_IN_FILE, _LIKENESS_IN_ENVIRONMENT = 0.65, 0.85


def slips_in_file(lines: Sequence[Line], names: Collection[str], path: Path) -> Iterator[str]:
    """No value is quoted, and no malformed line, since either may be the token."""
    last = {line.name: line for line in lines if line.value}
    for line in lines:
        where = f"line {line.number} of {path}"
        if line.is_malformed:
            yield f"The text on {where} is ignored, because it is not like NAME=value."
        elif line.name not in names:
            if meant := _meant(line.name, names, _LIKENESS_IN_FILE):
                yield f"{line.name} on {where} is no setting, and is ignored. Is it {meant}?"
        elif line.value and line.value != last[line.name].value:
            yield f"{line.name} on {where} is ignored: line {last[line.name].number} sets it again."
        elif line.name == "CONTACT" and re.search(rf"{re.escape(line.value)} +#\w", line.text):
            yield f"CONTACT on {where} ends at the #, which starts a comment. Put it in quotes."


def slips_in_environment(given: Iterable[str], names: Collection[str]) -> Iterator[str]:
    """Docker passes the lines of `.env` on this way."""
    for name in given:
        if name not in names and (meant := _meant(name.upper(), names, _LIKENESS_IN_ENVIRONMENT)):
            yield f"{name} in the environment is no setting, and is ignored. Is it {meant}?"


def _meant(name: str, names: Collection[str], likeness: float) -> str | None:
    return next(iter(get_close_matches(name, names, 1, likeness)), None)
