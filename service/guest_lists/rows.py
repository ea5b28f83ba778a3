"""A file or a pasted text, as rows of cells."""

import csv
import io
import re
import subprocess
import sys

import msgspec

from service import limits
from service.errors import Problem
from service.guest_lists import headers, sheet_reader
from service.text_files import decode

MAX_MEGABYTES = 1
MAX_ROWS = 1000
"""With anything in them."""
_SECONDS_FOR_A_WORKBOOK = 5
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How an .xlsx or .ods begins, and an .xls."""
_RECIPIENT = re.compile(r'((?:"[^"]*"|[^<>;\t"])*)<([^<>\s]*)>')
_LONGEST_LINE = 30_000

Rows = list[list[str]]


def too_large() -> Problem:
    unpacked = sheet_reader.MAX_UNPACKED_MEGABYTES
    return Problem("list-too-large", number=MAX_MEGABYTES, unpacked=unpacked, rows=MAX_ROWS)


def of_file(data: bytes) -> dict[str, Rows]:
    """By the name of each sheet. A text is one sheet without a name."""
    if len(data) > MAX_MEGABYTES * 2**20:
        raise too_large()
    if data.startswith(_WORKBOOKS):
        return {name: _tidy(rows) for name, rows in _workbook(data).items()}
    if (text := decode(data)) is None or text.startswith(("%PDF", "{\\rtf")):
        raise Problem("list-unreadable")
    return {"": of_text(text)}


def of_text(text: str) -> Rows:
    text = re.sub(r"\r\n?|[\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    text = re.sub(r'(?i)\A"?sep=."?[,;\t]*\n', "", text)  # Excel's hint
    lines = text.split("\n")
    if sum(map(bool, lines)) > 5 * MAX_ROWS or max(map(len, lines)) > _LONGEST_LINE:
        raise too_large()
    if any(map(_has_recipients, lines)):
        return _tidy([row for line in lines for row in _recipients(line)])
    separator = max("\t;,|", key=lambda one: _fit(_split(text, one)))
    rows = _tidy(_split(text, separator))
    filled = [row for row in rows if any(row)]
    if separator == "\t" or _known_cells(filled):
        return rows
    if len(filled) == 1:  # names, one after another
        return _tidy([[cell] for cell in filled[0]])
    is_name = re.compile(r'[^,"]+(, [^,"]+)?')  # "Holt, Mara"
    if separator == "," and all(is_name.fullmatch(one) for one in map(str.strip, lines) if one):
        return _tidy([[line] for line in lines])
    return rows


def _workbook(data: bytes) -> dict[str, Rows]:
    command = [sys.executable, "-P", sheet_reader.__file__]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_SECONDS_FOR_A_WORKBOOK
        )
    except subprocess.TimeoutExpired:
        raise too_large() from None
    if done.returncode == sheet_reader.UNREADABLE:
        raise Problem("list-unreadable")
    if done.returncode:
        raise too_large()
    return msgspec.json.decode(done.stdout, type=dict[str, Rows])


def _split(text: str, separator: str) -> Rows:
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quote, which would swallow the lines below it
        return [[cell.strip(' "') for cell in line.split(separator)] for line in text.split("\n")]


def _fit(rows: Rows) -> tuple[int, int]:
    """The right separator sets addresses and headings free, and splits the most rows."""
    return _known_cells(rows), sum(len(row) > 1 for row in rows)


def _known_cells(rows: Rows) -> int:
    cells = (cell for row in rows[:50] for cell in row[:50])
    return sum(bool(limits.email(cell) or headers.meaning(cell)) for cell in cells)


def _has_recipients(line: str) -> bool:
    """As mail programs write them: `Ann <ann@example.org>; Bo <bo@example.org>`."""
    return bool(re.search(r"@[^<>@]*>[\s;,]*$", line)) or line.count(">") > 1 < line.count("@")


def _recipients(line: str) -> Rows:
    """Not by `getaddresses`, which makes two people of Outlook's `Holt, Mara <…>`."""
    rows: Rows = []
    for part in re.split(r";|(?<=>)\s*,", line) if line.strip(" \t,;") else [""]:
        if found := _RECIPIENT.fullmatch(part.strip().replace("\t", " ")):
            rows.append([found[1].strip(" \"'"), found[2]])
        elif part.strip() or not line.strip(" \t,;"):
            rows.append([part, ""])
    return rows


def _tidy(rows: Rows) -> Rows:
    if sum(map(any, rows)) > MAX_ROWS:
        raise too_large()
    return [[limits.one_line(cell) if limits.look_of(cell) else "" for cell in row] for row in rows]
