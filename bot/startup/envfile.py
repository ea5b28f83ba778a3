"""Reads a `.env` file, whatever encoding, quotes and shell syntax it was saved with."""

import codecs
import io
import os
import re
import tempfile
from collections.abc import Collection
from pathlib import Path

from dotenv import dotenv_values

QUOTES = "\"'`“”„‟«»‘’‚‛´"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


class SettingsProblem(Exception):
    """A setting cannot be used. The text says why and what to do, and never quotes a token."""


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """The values that the file gives to these names. Other programs' lines are ignored."""
    try:
        text = _decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        # A folder called .env is a virtual environment.
        if os.path.isdir(path):
            return {}
        raise SettingsProblem(f"{path} cannot be read: {error.strerror}.") from None
    if text.startswith("{\\rtf"):
        raise SettingsProblem(f"{path} was saved as rich text. Save it as plain text.")
    setting, values = _setting(names), {}
    for number, line in enumerate(_lines(text), start=1):
        # `echo "NAME=value" > .env` keeps the quotes on Windows.
        found = setting.fullmatch(unquote(line))
        if found and (value := _value(found[2], f"{found[1]} on line {number} of {path}")):
            values[found[1].upper()] = value
    return values


def write_setting(path: Path, name: str, value: str) -> None:
    """Set one name and keep the other lines, in a file that only its owner can read."""
    try:
        path = path.resolve()
        old = _decode(path.read_bytes(), "surrogateescape") if path.exists() else ""
        lines = _lines(old.removeprefix("\ufeff"))
        setting = _setting([name])
        kept = [line for line in lines if not setting.fullmatch(unquote(line))]
        text = "\n".join([*kept, f"{name}={value}", ""])
        # A temporary file is private from its first moment, and a crash leaves the old one whole.
        handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".env-")
        try:
            with open(handle, "wb") as file:
                file.write(text.encode(errors="surrogateescape"))
            os.replace(temporary, path)
        finally:
            Path(temporary).unlink(missing_ok=True)
    except OSError as error:
        raise SettingsProblem(f"{path} cannot be written: {error.strerror}.") from None


def _lines(text: str) -> list[str]:
    """Unlike `splitlines`, it does not split another program's value at a form feed or U+2028."""
    return [line.removesuffix("\n") for line in io.StringIO(text, newline=None)]


def _setting(names: Collection[str]) -> re.Pattern[str]:
    return re.compile(
        rf"(?:export\s+|set\s+|\$env:)?({'|'.join(names)})(?:\s*[=:]|\s|$)(.*)", re.IGNORECASE
    )


def unquote(text: str) -> str:
    """Without the spaces, invisible marks and one pair of quotes around it."""
    text = text.translate(dict.fromkeys(map(ord, _INVISIBLE))).strip()
    if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip()
    return text


def _decode(data: bytes, utf8_errors: str = "replace") -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    # PowerShell's `>>` can append UTF-16 to a UTF-8 file: ASCII with zeros in between.
    return data.replace(b"\0", b"").decode("utf-8", utf8_errors)


def _value(raw: str, where: str) -> str:
    raw = raw.strip()
    if raw and raw[0] in QUOTES:
        quoted = re.fullmatch(rf".(.*?)[{QUOTES}]\s*[;,]?\s*(?:#.*)?", raw)
        if quoted is None:
            raise SettingsProblem(f"{where} has an unclosed quote. Close it, or remove it.")
        # Backslashes are Windows folders here, never escapes.
        raw = "'" + re.sub(r"[\\']", r"\\\g<0>", quoted[1]) + "'"
    parsed = dotenv_values(stream=io.StringIO(f"NAME= {raw}"), interpolate=False)
    value = (parsed.get("NAME") or "").strip()
    if re.search(r"[\ufffd\x00-\x08\x0e-\x1f]", value):
        raise SettingsProblem(f"{where} has letters in an unknown encoding. Save it as UTF-8.")
    return value
