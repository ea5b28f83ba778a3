"""`Export`: the roster and the expenses as a spreadsheet, and the receipts as ZIP files."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from io import BytesIO
from typing import NamedTuple, TypeAlias
from zipfile import ZipFile

from babel.numbers import get_currency_precision
from xlsxwriter import Workbook

from engine.exchange.expenses import CLAIMS
from engine.exchange.text_keys import RECEIPTS
from engine.table import Player, is_computer
from service.errors import Problem
from service.limits import one_line
from service.money import Money
from service.use_cases.expenses import Expense
from ui.core.click import Page
from ui.core.components import button, by_name
from ui.core.controls import Controls, Count
from ui.core.messages import ButtonStyle, Message, Picture
from ui.core.panels import back_button
from ui.core.text import paragraphs
from ui.exchange import roster, wording
from ui.exchange.expenses import claims
from ui.exchange.wording import ExchangeClick, ExchangeContext, host_view

_ZIP_BYTES = 8_000_000
"""Every Discord server takes a file of this size."""
_WIDEST_COLUMN = 50

Cell: TypeAlias = str | Money
Sheets: TypeAlias = dict[str, list[list[Cell]]]

controls = Controls()


class Claim(NamedTuple):
    owner: Player
    number: int
    expense: Expense
    filename: str
    """Of its receipt, if it has one."""

    @property
    def place(self) -> int:
        return self.owner * len(CLAIMS) + self.number


@controls.add("export")
async def export(click: ExchangeClick) -> None:
    context = await click.host_context()
    await click.caller.acknowledge()
    say, found = context.say, await _claims(context)
    sheets = {say.plain("button-guests"): _guests(context)}
    if context.game.exchange.has_expenses:
        sheets |= _expenses(context, found)
    alt = say.plain("export-spreadsheet")
    file = Picture("guests.xlsx", alt, partial(spreadsheet, sheets, context.now), card=None)
    text, row = say("export-heading"), [back_button(context, Page.GUESTS)]
    if not host_view(context).may_open_receipts and context.game.exchange.has_expenses:
        text = paragraphs(text, say("receipts-later"))
    elif any(one.filename for one in found):
        row.insert(0, button(context, receipts(0), style=ButtonStyle.PRIMARY, emoji="🧾"))
    await click.panel(Message(text, rows=[row], pictures=[file]))


@controls.add("receipts")
async def receipts(click: ExchangeClick, first: Count) -> None:
    """As many as one file holds, from the claim whose `place` is `first`."""
    context = await click.host_context()
    if not host_view(context).may_open_receipts:
        raise Problem("receipts-later")
    say, files, row = context.say, dict[str, bytes](), [back_button(context, Page.GUESTS)]
    for one in (one for one in await _claims(context) if one.filename and one.place >= first):
        body = (await context.read_photos(RECEIPTS[one.number], [one.owner])).get(one.owner, b"")
        if files and sum(map(len, (body, *files.values()))) > _ZIP_BYTES:
            label = say("button-more-receipts")
            row.insert(
                0, button(context, receipts(one.place), label=label, style=ButtonStyle.PRIMARY)
            )
            break
        files[one.filename] = body
    name = f"receipts-{first}.zip" if first else "receipts.zip"
    file = Picture(name, say.plain("export-receipts"), partial(_zipped, files), card=None)
    await click.reply(
        Message(say("receipts-heading", number=len(files)), rows=[row], pictures=[file])
    )


def spreadsheet(sheets: Sheets, now: float) -> bytes:
    """Every cell has a type, so no locale misreads a number and no name becomes a formula."""
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime.fromtimestamp(now, UTC)})
        heading = book.add_format({"bold": True, "bottom": 1})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if isinstance(cell, Money):
                        decimals = "0" * get_currency_precision(cell.currency)
                        shape = book.add_format({"num_format": f"#,##0.{decimals}".rstrip(".")})
                        sheet.write_number(row, column, cell.amount, shape)
                    else:
                        # XlsxWriter takes a text between <r> and </r> for XML of its own.
                        text = cell + " " * cell.endswith("</r>")
                        sheet.write_string(row, column, text, None if row else heading)
            for column, cells in enumerate(map(list, zip(*rows, strict=True))):
                widest = max(len(str(cell)) for cell in cells)
                sheet.set_column(column, column, min(widest + 3, _WIDEST_COLUMN))
            sheet.freeze_panes(1, 0)
    return file.getvalue()


def _guests(context: ExchangeContext) -> list[list[Cell]]:
    say, exchange, hosting = context.say, context.game.exchange, host_view(context)
    lacking, regions = roster.lacks(context), dict(hosting.regions)
    lacking.pop("region", None)
    columns = ["name", "answer", *(["region"] if exchange.region_sizes else []), *lacking]
    answers = {one: name for name, some in roster.others(context).items() for one in some}
    answers |= {one: "excused" if one in hosting.declined else "joined" for one in exchange.guests}
    rows: list[list[Cell]] = [[say.part("column", name) for name in columns]]
    for one in by_name(context, (one for one in answers if not is_computer(one))):
        cells = {"name": context.name(one), "answer": say.part("answer", answers[one])}
        if one in regions:
            cells["region"] = wording.region_name(context, regions[one])
        for name, some in lacking.items() if one in exchange.guests else ():
            cells[name] = say.plain("no" if one in some else "yes")
        rows.append([one_line(cells.get(name, "")) for name in columns])
    return rows


def _expenses(context: ExchangeContext, found: Sequence[Claim]) -> Sheets:
    def headings(*names: str) -> list[Cell]:
        return [context.say.part("column", name) for name in names]

    spent, totals = [headings("name", "amount", "currency", "receipt")], dict[str, Decimal]()
    for owner, _, expense, filename in found:
        money = expense.money
        spent.append([one_line(context.name(owner)), money, money.currency, filename])
        totals[money.currency] = totals.get(money.currency, Decimal()) + money.amount
    sums: list[list[Cell]] = [[one, Money(totals[one], one)] for one in sorted(totals)]
    return {
        context.say.plain("button-expenses"): spent,
        context.say.plain("export-totals"): [headings("currency", "amount"), *sums],
    }


async def _claims(context: ExchangeContext) -> list[Claim]:
    found = []
    for owner, number in sorted(host_view(context).claims):
        if expense := await claims.claimed(context, owner, number):
            name = "-".join([*re.findall(r"\w+", context.name(owner)), str(owner), str(number + 1)])
            found.append(Claim(owner, number, expense, expense.receipt and name + expense.receipt))
    return found


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return file.getvalue()
