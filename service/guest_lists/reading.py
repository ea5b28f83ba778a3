"""Rows into guests. Whatever is left out or guessed gets a note."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest

from msgspec import field
from msgspec.structs import astuple

from engine.table import Stored
from service import limits
from service.guest_lists import headers
from service.guest_lists.headers import Column
from service.guest_lists.rows import Rows

_ABOVE_THE_HEADER = 20
"""Rows with anything in them."""
LONGEST_CELL = 80
_BULLET = re.compile(r"^(\d{1,3}[.)]\s*(?=[^\W\d])|\d{1,3}[.):]\s+|[-–*•·]\s+)")
_ADDRESS = re.compile(r"[^\s@]+@\S+")
"""Or an attempt at one."""
_WITH_AN_ADDRESS = re.compile(r"[\s,:<(–-]*([^\s,:<>()]+@[^\s,<>()]+)[>)]?")
_NUMBER_OR_DATE = re.compile(r"[\d\s.,:/+()T-]*( ?[ap]m)?( ?(GMT|UTC)\S*)?", re.IGNORECASE)


class Listed(Stored, frozen=True):
    name: str = field(name="name")
    email: str = field(name="email", default="")
    """As it was typed, which may be wrong."""
    household: str = field(name="household", default="")
    region: str = field(name="region", default="")


class Note(Stored, frozen=True):
    code: str = field(name="code")
    """With `list-` before it, the name of its sentence."""
    text: str = field(name="text")


class GuestList(Stored, frozen=True):
    guests: tuple[Listed, ...] = field(name="guests")
    notes: tuple[Note, ...] = field(name="notes", default=())
    with_households: bool = field(name="with_households", default=True)
    with_regions: bool = field(name="with_regions", default=True)


def read(sheets: Mapping[str, Rows]) -> GuestList:
    """From the first sheet with headings, or else the first with anything."""
    filled = {name: rows for name, rows in sheets.items() if any(map(any, rows))}
    if not filled:
        return GuestList(())
    chosen = min(filled, key=lambda name: _header_at(filled[name]) is None)
    notes = [Note("other-sheet", name) for name in filled if name != chosen]
    guests = _without_repeats(list(_guests(filled[chosen], notes)), notes)
    return GuestList(guests, tuple(notes))


def as_text(guests: Sequence[Listed]) -> str:
    """Which `read` takes back."""
    table = [("Name", "E-mail", "Household", "Region"), *map(astuple, guests)]
    columns = [column for column in zip(*table, strict=True) if any(column[1:])]
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(zip(*columns, strict=True))
    return text.getvalue()


def _guests(rows: Rows, notes: list[Note]) -> Iterator[Listed]:
    at = _header_at(rows)
    header = [] if at is None else rows[at]
    first = _below_the_title(rows) if at is None else at + 1
    notes += [_skipped(row) for row in rows[: first - bool(header)] if any(row)]
    body = []
    for row in filter(any, rows[first:]):
        if _is_no_guest(row, header):
            notes.append(_skipped(row))
        else:
            body.append(row)
    cells = list(zip_longest(header, *body, fillvalue=""))
    columns = _columns([one[0] for one in cells], [one[1:] for one in cells])
    for place, (heading, *column) in enumerate(cells):
        if place not in columns.values() and any(column):
            example = heading or f"{place + 1}: {next(filter(None, column))}"
            notes.append(Note("unused-column", example[:LONGEST_CELL]))
    for number, row in enumerate(body, 1):
        if guest := _guest({kind: cells[place][number] for kind, place in columns.items()}, notes):
            yield guest
        else:
            notes.append(_skipped(row))


def _header_at(rows: Rows) -> int | None:
    """The row with the most headings, above the first address."""
    scores = {}
    for at, row in [one for one in enumerate(rows) if any(one[1])][:_ABOVE_THE_HEADER]:
        if any("@" in cell for cell in row):
            break
        found = {headers.meaning(cell) for cell in row} - {None}
        likely = {headers.likely_meaning(cell) for cell in row} - {None}
        if found - {Column.HOUSEHOLD, Column.REGION} or (
            Column.EMAIL in likely and len(likely) > 1
        ):
            scores[at] = (len(likely), len(found), sum(map(bool, row)))
    best = max(scores, key=scores.__getitem__, default=None)
    # Among plain names, a heading can only come first: further down, Gast may be a guest.
    is_plain = best is not None and scores[best][2] == 1
    return None if is_plain and best != _below_the_title(rows, or_heading=best) else best


def _below_the_title(rows: Rows, or_heading: int | None = None) -> int:
    """A title stands alone in its row, and does not look like a name."""
    is_numbered = sum(bool(row and _BULLET.match(row[0])) for row in rows) > 1
    for at, row in enumerate(rows):
        cells = [cell for cell in row if cell]
        if at == or_heading or len(cells) > 1:
            return at
        for cell in cells:
            is_title = re.search(r"\b(19|20)\d\d\b|:$", cell) or len(cell) > limits.NAME
            is_apart = or_heading is not None and not all(map(any, rows[at:or_heading]))
            if "@" in cell or _BULLET.match(cell) or not (is_title or is_numbered or is_apart):
                return at
    return len(rows)


def _is_no_guest(row: Sequence[str], header: Sequence[str]) -> bool:
    first, *rest = filter(None, row)
    is_heading = not rest and first.endswith(":")
    is_rule = re.match(r"```|[-=_~]{3,}$", first)
    return (
        bool(is_rule)
        or row == header
        or is_heading
        or first.startswith("# ")
        or headers.is_total(first)
    )


def _columns(headings: Sequence[str], cells: Sequence[Sequence[str]]) -> dict[Column, int]:
    found: dict[Column, int] = {}
    addresses = [sum(bool(_ADDRESS.fullmatch(cell)) for cell in column) for column in cells]
    is_address = [
        2 * count > sum(map(bool, one)) for count, one in zip(addresses, cells, strict=True)
    ]
    for meaning in (headers.meaning, headers.likely_meaning):
        has_name = bool({Column.NAME, Column.FIRST_NAME} & found.keys())
        for place, heading in enumerate(headings):
            kind = meaning(heading) if place not in found.values() else None
            is_second_name = has_name and kind in (Column.NAME, Column.FIRST_NAME, Column.LAST_NAME)
            if kind and not is_second_name and (kind is Column.EMAIL or not is_address[place]):
                found.setdefault(kind, place)
    if any(is_address) and not (Column.EMAIL in found and addresses[found[Column.EMAIL]]):
        found[Column.EMAIL] = is_address.index(True)
    if {Column.FIRST_NAME, Column.LAST_NAME} <= found.keys():
        found.pop(Column.NAME, None)
    elif not {Column.NAME, Column.FIRST_NAME, Column.LAST_NAME} & found.keys():
        free = (place for place in range(len(cells)) if place not in found.values())
        worded = [one for one in free if not all(map(_NUMBER_OR_DATE.fullmatch, cells[one]))]
        found |= {Column.NAME: worded[0]} if worded else {}
    return found


def _guest(cells: Mapping[Column, str], notes: list[Note]) -> Listed | None:
    first, name, last = (
        cells.get(one, "") for one in (Column.FIRST_NAME, Column.NAME, Column.LAST_NAME)
    )
    parts = (
        first if first not in name.split() else "",
        name,
        last if last not in name.split() else "",
    )
    name, email = _BULLET.sub("", " ".join(filter(None, parts))), cells.get(Column.EMAIL, "")
    if not email and (found := _WITH_AN_ADDRESS.search(name[: 2 * limits.EMAIL])):
        name, email = name.replace(found[0], "").strip(), found[1]
    if not name and limits.email(email):
        name = re.sub(r"[._+-]+", " ", email.partition("@")[0]).title().strip()
        notes.append(Note("name-guessed", name[:LONGEST_CELL]))
    household, region = (cells.get(one, "") for one in (Column.HOUSEHOLD, Column.REGION))
    name, household, region = (one[:LONGEST_CELL] for one in (name, household, region))
    return Listed(name, email[: limits.EMAIL + 1], household, region) if name else None


def _without_repeats(guests: Iterable[Listed], notes: list[Note]) -> tuple[Listed, ...]:
    """The same name and address is one person, whose last answer counts."""
    found: dict[object, Listed] = {}
    for place, one in enumerate(guests):
        key = (limits.look_of(one.name), one.email.casefold()) if one.email else place
        if old := found.get(key):
            notes.append(Note("repeated", one.name))
            one = Listed(
                old.name, old.email, one.household or old.household, one.region or old.region
            )
        found[key] = one
    return tuple(found.values())


def _skipped(row: Sequence[str]) -> Note:
    return Note("skipped", ", ".join(filter(None, row))[:LONGEST_CELL])
