"""Reading and writing a `.env` file."""

import io
import os
import re
import stat
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from service.text_files import decode, write_private

QUOTES = "\"'`“”„‟«»‘’‚‛´"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


class SettingsProblem(Exception):
    """A setting cannot be used. The text says why and what to do, and never quotes a token."""


class Line(NamedTuple):
    number: int
    text: str
    """As it was typed, with the empty lines above it."""
    name: str
    """In capitals. Empty unless the line is like `NAME=value`."""
    value: str

    @property
    def is_malformed(self) -> bool:
        return not self.name and unquote(self.text)[:1] not in ("", "#")


def read_lines(path: Path) -> list[Line]:
    # Backslashes are Windows folders here, so they are hidden from dotenv's escapes.
    stream = io.StringIO(_text(path).replace("\\", "\0"), newline=None)
    lines = []
    for key, value, (text, number), _ in parse_stream(stream):
        name = unquote(key or "").upper()
        lines.append(
            Line(
                number + text.removesuffix(text.lstrip()).count("\n"),
                text.replace("\0", "\\"),
                name if value is not None and name.isidentifier() else "",
                unquote((value or "").replace("\0", "\\")),
            )
        )
    return lines


def values_of(lines: Iterable[Line], names: Collection[str], path: Path) -> dict[str, str]:
    """What the lines give to these names. Other programs' lines are ignored."""
    values = {}
    for line in lines:
        named = re.search(rf"\b({'|'.join(names)})\b", line.text.upper())
        if named is None:
            continue
        where = f"{named[1]} on line {line.number} of {path}"
        if line.is_malformed:
            raise SettingsProblem(
                f"{where} cannot be read. Write the line as {named[1]}=value, "
                "with nothing in front and no unclosed quote."
            )
        if line.name in names and line.value:
            if re.fullmatch(f"[{QUOTES}][^{QUOTES}]*", line.value):
                raise SettingsProblem(f"{where} has an unclosed quote. Close it, or remove it.")
            values[line.name] = line.value
    return values


def write_setting(path: Path, name: str, value: str) -> None:
    """Set one name, or unset it, and keep the other lines, in a file for its owner alone."""
    kept = [line.text.removesuffix("\n") for line in read_lines(path) if line.name != name]
    text = "\n".join([*kept, *([f"{name}={value}"] if value else []), ""])
    try:
        path = path.resolve()
        write_private(path, text)
    except OSError as error:
        raise SettingsProblem(f"{path} cannot be written: {error.strerror}.") from None


def make_private(path: Path) -> None:
    """Any user can read a copy of `.env.example`. Another owner's file stays as it is."""
    with suppress(OSError):
        if path.is_file() and (mode := path.stat().st_mode) & stat.S_IRWXO:
            path.chmod(mode & stat.S_IRWXU)


def unquote(text: str) -> str:
    """Without the spaces, invisible marks and one pair of quotes around it."""
    text = text.translate(dict.fromkeys(map(ord, _INVISIBLE))).strip()
    if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip()
    return text


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return ""
    except OSError as error:
        # A folder called .env is a virtual environment.
        if os.path.isdir(path):
            return ""
        raise SettingsProblem(f"{path} cannot be read: {error.strerror}.") from None
    if (text := decode(data)) is None:
        raise SettingsProblem(
            f"{path} is in an unknown encoding, or in two, as after PowerShell's >>. "
            "Write it anew in an editor, and save it as UTF-8."
        )
    if text.startswith("{\\rtf"):
        raise SettingsProblem(f"{path} was saved as rich text. Save it as plain text.")
    return text
