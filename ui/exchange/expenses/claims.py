"""`Expenses`: a guest enters what they have spent, with a receipt."""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

import msgspec
from babel.numbers import format_currency

from engine.exchange.expenses import CLAIMS
from engine.exchange.state import Status
from engine.exchange.text_keys import AMOUNTS, Key
from engine.exchange.view import GuestView
from engine.table import Player, Reason, Refusal
from service import limits, money
from service.errors import Refused
from service.limits import one_line
from service.money import Money
from service.use_cases import expenses
from service.use_cases.expenses import Expense
from ui.core.caller import explain
from ui.core.catalogue import Catalogue
from ui.core.components import (
    OPTIONS_PER_SELECT,
    button,
    form,
    option,
    photo_field,
    selects,
    text_field,
)
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry, confirmation, entry_buttons
from ui.core.text import Text, inline, lines, paragraphs
from ui.exchange import wording
from ui.exchange.wording import ExchangeClick, ExchangeContext, back_to_secret, guest_view

Number: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=len(CLAIMS))]
_DRAFT_SEPARATOR = "\n"
"""Between the amount and the currency as they were typed."""

controls = Controls()


def entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if context.game.exchange.has_expenses:
        yield Entry(show(), emoji="🧾", prominent=bool(next_step(context, mine)))


def next_step(context: ExchangeContext, mine: GuestView) -> Text:
    has_bought = mine.wrapped or any(one.status is not Status.PROMISED for one in mine.outgoing)
    is_due = context.game.exchange.has_expenses and has_bought and not mine.claims
    return context.say("todo-expenses") if is_due else ""


@controls.add("expenses")
async def show(click: ExchangeClick, *, note: Text = "") -> None:
    context = await click.context()
    say, mine, listed, offered = context.say, guest_view(context), [], []
    for number in mine.claims:
        if expense := await claimed(context, context.view.viewer, number):
            amount = spell(say, expense.money)
            listed.append(say("expense" if expense.receipt else "expense-alone", amount=amount))
            offered.append(Entry(remove(number), say("button-remove-expense", amount=amount)))
    if free := [number for number in CLAIMS if number not in mine.claims]:
        offered.insert(0, Entry(add(free[0]), style=ButtonStyle.PRIMARY))
    rows = [*entry_buttons(context, offered, 2), [back_to_secret(context)]]
    await click.panel(Message(paragraphs(note, say("expenses-heading"), lines(*listed)), rows=rows))


@controls.add("add-expense")
async def add(click: ExchangeClick, number: Number) -> None:
    context = await click.context()
    say, at_home = context.say, _at_home(click, context)
    if number in guest_view(context).claims:
        await show.handle(click)
        return
    draft = await wording.read(context, Key(context.view.viewer, AMOUNTS[number]))
    amount, _, currency = draft.partition(_DRAFT_SEPARATOR)
    currency = currency if draft or len(at_home) != 1 else at_home[0]
    fields = [
        text_field(say, "field-amount", "amount", amount, limit=limits.AMOUNT, required=True),
        text_field(say, "field-currency", "currency", currency, limit=limits.AMOUNT),
        photo_field(say, "field-receipt", "receipt", takes_pdf=True),
    ]
    title = say("button-add-expense")
    await click.show_form(form(context, add_set(number), title=title, fields=fields))


@controls.add("add-expense-set", form=True)
async def add_set(click: ExchangeClick, number: Number) -> None:
    context, inputs = await click.context(), click.inputs
    typed = [
        limits.within(one_line(inputs.typed(one)), limits.AMOUNT) for one in ("amount", "currency")
    ]
    say, readings = context.say, money.read(typed[0], typed[1], _at_home(click, context))
    if receipt := inputs.upload("receipt"):
        await click.caller.acknowledge()
    draft = _DRAFT_SEPARATOR.join(typed)
    problem = await expenses.enter(click.actor, number, draft, readings, receipt)
    again = [button(context, add(number), label=say("button-retype-expense"))]
    if problem:
        why = say("receipt-refused", problem=explain(say, problem) or "")
        await click.panel(Message(why, rows=[again]))
    elif len(readings) == 1:
        await show.handle(click, note=say("saved"))
    else:
        options = [option(spell(say, one), str(one)) for one in readings[:OPTIONS_PER_SELECT]]
        rows = selects(context, choose(number), prompt=say("date-choose"), options=options)
        question = say("amount-which" if readings else "amount-unreadable", text=inline(draft))
        await click.panel(Message(question, rows=[*rows, again]))


@controls.add("expense-is")
async def choose(click: ExchangeClick, number: Number) -> None:
    if (meant := Money.parse(click.inputs.picked_text)) is None:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await expenses.settle_on(click.actor, number, meant)
    await show.handle(click, note=await click.say("saved"))


@controls.add("remove-expense")
async def remove(click: ExchangeClick, number: Number) -> None:
    context = await click.context()
    guest_view(context)
    await click.panel(
        confirmation(
            context,
            context.say("remove-expense-sure"),
            remove_now(number),
            context.say("button-remove-now"),
        )
    )


@controls.add("remove-expense-now")
async def remove_now(click: ExchangeClick, number: Number) -> None:
    await expenses.withdraw(click.actor, number)
    await show.handle(click, note=await click.say("done"))


async def claimed(context: ExchangeContext, owner: Player, number: int) -> Expense | None:
    return Expense.parse(await context.read_one(AMOUNTS[number], owner))


def spell(say: Catalogue, spent: Money) -> str:
    return format_currency(spent.amount, spent.currency, "#,##0.00 ¤¤", locale=say.language)


def _at_home(click: ExchangeClick, context: ExchangeContext) -> list[str]:
    own = context.game.exchange.own_status.region
    region = wording.region_name(context, own) if own else ""
    languages = list(click.caller.catalogues.by_language)
    return money.currencies_at_home(wording.budget(context), region, languages)
