"""How gifts are handed over, who pays, and whether Santas are revealed.

They stand under `Settings`. The reply to `new` also offers those that the host left out.
"""

from collections.abc import Iterator
from enum import IntFlag
from typing import Annotated, TypeAlias

import msgspec
from msgspec.structs import replace

from engine.exchange import Handover, Kind, Progress
from engine.exchange.actions import SetExpenses, SetHandover, SetReveal
from engine.table import is_computer
from service import limits
from service.use_cases import planning
from service.use_cases.planning import When
from ui.core.click import Page
from ui.core.components import button, form, text_field
from ui.core.controls import Controls, Count
from ui.core.messages import Message
from ui.core.panels import Entry, act_and_show_panel, confirmation, entry_buttons, host_button
from ui.core.text import Text, lines, paragraphs
from ui.exchange.planning import date_questions, next_year
from ui.exchange.wording import ExchangeClick, ExchangeContext, host_view

_WAYS = {Handover.POST: "📮", Handover.IN_PERSON: "🤝", Handover.DIGITAL: "🎟️"}
"""Buttons carry their places."""
Way: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=len(_WAYS))]

controls = Controls()


class Unset(IntFlag):
    """What the reply to `new` still offers. Its buttons carry this."""

    HANDOVER = 1
    BUDGET_AND_DATE = 2
    REVEAL = 4


def in_words(context: ExchangeContext) -> Text:
    """Each switch as it stands, and why, if it can no longer be moved."""
    say, exchange = context.say, context.game.exchange
    told = [
        say("setting-handover", text=say(f"button-{exchange.handover}")),
        _why_this_way(context),
    ]
    told.append(say("setting-expenses-on" if exchange.has_expenses else "setting-expenses-off"))
    told.append(say("setting-expenses-fixed") if host_view(context).claims else "")
    if Kind.ORDINARY in exchange.kinds:
        told.append(say("setting-reveal-on" if exchange.reveals else "setting-reveal-off"))
        if not _may_switch_the_reveal(context):
            told.append(say("setting-revealed" if exchange.revealed else "setting-reveal-fixed"))
    return lines(*told, say("theme-is-plain" if context.is_plain else "theme-is-festive"))


def entries(context: ExchangeContext) -> Iterator[Entry]:
    say, exchange, page = context.say, context.game.exchange, Page.PARTY_SETTINGS
    for place, (way, emoji) in enumerate(_WAYS.items()) if not _why_this_way(context) else ():
        if way is not exchange.handover:
            yield Entry(handover(place), say(f"button-{way}"), emoji, page=page)
    if not host_view(context).claims:
        label = say("button-expenses-off" if exchange.has_expenses else "button-expenses-on")
        yield Entry(set_expenses(not exchange.has_expenses), label, "🧾", page=page)
    if _may_switch_the_reveal(context):
        yield replace(_reveal_entry(context, not exchange.reveals), page=page)


async def offer(click: ExchangeClick, unset: Unset, note: Text) -> Message:
    context = await click.context()
    say, left, asked, rows = context.say, int(unset), [], []
    if Unset.HANDOVER in unset:
        ways = enumerate(_WAYS.items())
        asked.append(say("ask-handover"))
        offered = [
            Entry(handover(at, left), say(f"button-{way}"), sign) for at, (way, sign) in ways
        ]
        rows += entry_buttons(context, offered)
    if Unset.BUDGET_AND_DATE in unset:
        asked.append(say("ask-budget-and-date"))
        rows.append([button(context, budget_and_date(left), emoji="💰")])
    if Unset.REVEAL in unset:
        asked.append(say("ask-reveal"))
        rows += entry_buttons(context, [_reveal_entry(context, on, left) for on in (True, False)])
    last_time = await next_year.offer(click) or Message()
    rows.append([*(one for row in last_time.rows for one in row), host_button(context)])
    return Message(paragraphs(note, lines(*asked), last_time.text), rows=rows)


@controls.add("handover")
async def handover(click: ExchangeClick, way: Way, unset: Count | None = None) -> None:
    context = await click.host_context()
    exchange, chosen = context.game.exchange, list(_WAYS)[way]
    people = sum(not is_computer(one) for one in exchange.guests)
    erases = (
        exchange.handover is not Handover.IN_PERSON
        and len(host_view(context).without_address) < people
    )
    if erases and chosen is not exchange.handover:
        question, label = context.say("handover-sure"), context.say(f"button-{chosen}")
        await click.panel(confirmation(context, question, handover_now(way, unset), label))
    else:
        await handover_now.handle(click, way, unset)


@controls.add("handover-now")
async def handover_now(click: ExchangeClick, way: Way, unset: Count | None = None) -> None:
    await click.act(SetHandover(list(_WAYS)[way]))
    await _go_on(click, unset, Unset.HANDOVER)


@controls.add("set-expenses")
async def set_expenses(click: ExchangeClick, on: bool) -> None:
    await act_and_show_panel(click, SetExpenses(on), page=Page.PARTY_SETTINGS)


@controls.add("set-reveal")
async def set_reveal(click: ExchangeClick, on: bool, unset: Count | None = None) -> None:
    context = await click.host_context()
    if context.game.exchange.drawn and context.game.exchange.reveals and not on:
        question, label = context.say("no-reveal-sure"), context.say("button-reveal-off")
        await click.panel(confirmation(context, question, drop_the_reveal(), label))
    else:
        await click.act(SetReveal(on))
        await _go_on(click, unset, Unset.REVEAL)


@controls.add("drop-the-reveal")
async def drop_the_reveal(click: ExchangeClick) -> None:
    await act_and_show_panel(click, SetReveal(False), page=Page.PARTY_SETTINGS)


@controls.add("budget-and-date")
async def budget_and_date(click: ExchangeClick, unset: Count) -> None:
    context = await click.host_context()
    say, budget = context.say, context.texts.get("budget", "")
    fields = [
        text_field(say, "field-budget", "budget", budget, limit=limits.BUDGET),
        await date_questions.date_field(context, When.PARTY),
    ]
    title = say("button-budget-and-date")
    await click.show_form(form(context, budget_and_date_set(unset), title=title, fields=fields))


@controls.add("budget-and-date-set", form=True)
async def budget_and_date_set(click: ExchangeClick, unset: Count) -> None:
    await click.host_context()
    date = await date_questions.read(click.caller, click.inputs.typed("date"))
    budget = {"budget": click.inputs.typed("budget")}
    refusals = await planning.change_details(click.actor, budget, date.typed)
    note, questions = await date_questions.answer(click, {When.PARTY: date}, refusals, "")
    saved = await click.say("saved-the-rest" if questions else "saved")
    left = Unset(unset) & ~Unset.BUDGET_AND_DATE
    await click.panel(await offer(click, left, paragraphs(saved, note)))
    for question in questions:
        await click.reply(question)


async def _go_on(click: ExchangeClick, unset: int | None, done: Unset) -> None:
    saved = (await click.context()).say("saved")
    if unset is None:
        await click.show_panel(saved, Page.PARTY_SETTINGS)
    else:
        await click.panel(await offer(click, Unset(unset) & ~done, saved))


def _reveal_entry(context: ExchangeContext, on: bool, unset: int | None = None) -> Entry:
    label = context.say("button-reveal-on" if on else "button-reveal-off")
    return Entry(set_reveal(on, unset), label, "🎭" if on else "🤫")


def _may_switch_the_reveal(context: ExchangeContext) -> bool:
    exchange = context.game.exchange
    is_open = exchange.progress is Progress.OPEN and not exchange.revealed
    return is_open and Kind.ORDINARY in exchange.kinds and (exchange.reveals or not exchange.drawn)


def _why_this_way(context: ExchangeContext) -> Text:
    is_open = context.game.exchange.progress is Progress.OPEN
    is_fixed = host_view(context).cannot_change_handover or not is_open
    return context.say("setting-handover-fixed") if is_fixed else ""
