"""Taking a date from a host. A doubt is asked about with choices, and nothing typed is lost."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, TypeAlias

from babel.dates import format_date, format_time
from discord import SelectOption
from discord.ui import Label
from msgspec.structs import replace

from bot.render.draft import Draft
from bot.render.markup import as_text
from bot.tables import Refused, Session
from bot.tables.uptime import now
from cogs.exchange import controls, dates, limits, wording
from cogs.exchange.controls import When
from cogs.exchange.wording import ExchangeClick, ExchangeContext
from cogs.table.components import button, option, selects
from cogs.table.control_ids import route
from cogs.table.forms import form, text_field
from cogs.table.host_panel import show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Responder
from engine.exchange import Date, Why
from engine.exchange.actions import KeepOpen, SetDate, SetDrawAt, SetPostBy
from engine.exchange.text_keys import UNREAD_DATES, Key
from engine.table import DAY, Reason, Refusal

Read: TypeAlias = dates.Reading | dates.Question | dates.Unreadable | None
"""None for an empty text, which takes the date away."""
Outcome: TypeAlias = Read | Refusal

FIELDS = {When.PARTY: "date", When.DRAW: "draw_at", When.POST: "post_by"}
_ACTIONS: Mapping[When, type[SetDate | SetDrawAt | SetPostBy]] = {
    When.PARTY: SetDate,
    When.DRAW: SetDrawAt,
    When.POST: SetPostBy,
}


async def read(responder: Responder, typed: str, beside: Read = None) -> Read:
    """Without a time zone, it is in that of the date which was typed `beside` it."""
    if not typed:
        return None
    languages, zone = tuple(responder.catalogues.by_language), await responder.zone()
    if isinstance(beside, dates.Reading) and beside.zone:
        zone = beside.zone if beside.remember else None
    # In a thread: the first call loads the names of the world's time zones.
    return await asyncio.to_thread(dates.read, typed, now(), languages, zone)


async def apply(
    click: ExchangeClick, session: Session, when: When, typed: str, found: Read
) -> Outcome:
    """Set the date if it is plain. Otherwise keep what was typed, for the question."""
    outcome: Outcome = found
    if found is None or isinstance(found, dates.Reading):
        try:
            date = Date(found.instant, found.spelled) if found else None
            await click.do(session, _ACTIONS[when](date))
        except Refused as refused:
            if not isinstance(refused.refusal.reason, Why):
                raise
            outcome = refused.refusal
    settled = outcome is None or isinstance(outcome, dates.Reading)
    if me := session.record.player_of(click.user) if settled else session.register(click.person):
        session.write(me, UNREAD_DATES[when], "" if settled else typed)
    return outcome


async def _answer(click: ExchangeClick, when: When, outcome: Outcome) -> Draft | str:
    """The question to ask, or else the date as it was understood."""
    context = await click.context()
    say = context.say
    if outcome is None:
        return ""
    if isinstance(outcome, dates.Reading):
        if outcome.remember and outcome.zone:
            await click.remember_zone(outcome.zone)
        return _understood(context, when, outcome)
    heading = "" if when is When.PARTY else f"**{say(f'field-{FIELDS[when]}')}**"
    unread = as_text(dates.unmarked(await prefilled(context, when)))
    typed, old = lines(heading, say("date-typed", text=unread)), current(context, when)
    stays = say("date-stays", date=wording.spell_date(say, old)) if old else ""
    retype = [button(context, controls.Retype(when))]
    if isinstance(outcome, dates.Question):
        unknown = say("date-unknown", text=as_text(outcome.unknown)) if outcome.unknown else ""
        options = [_option(context, outcome.topic, choice) for choice in outcome.choices]
        question = say(f"date-which-{outcome.topic}")
        rows = selects(
            context, controls.DateChoice(when), prompt=say("date-choose"), options=options
        )
        return Draft(lines(typed, unknown, question, stays), rows=[*rows, retype])
    if isinstance(outcome, Refusal):
        why = await click.explain(outcome)
    else:
        why = say(f"date-{outcome.why}", **examples(say.language, now()))
    return Draft(lines(typed, why, stays), rows=[retype])


def examples(language: str, at: float) -> dict[str, str]:
    """Of a day that is still to come, so that a host who copies one is not refused."""
    day = datetime.fromtimestamp(at + 14 * DAY, UTC).date()
    named = format_date(day, "d MMM", locale=language.replace("-", "_"))
    return {"day": named, "numbers": day.isoformat()}


async def answer(
    click: ExchangeClick, outcomes: Mapping[When, Outcome], note: str
) -> tuple[str, list[Draft]]:
    """The note, with the dates that were understood; and a question for each of the others."""
    questions = []
    for when, outcome in outcomes.items():
        answered = await _answer(click, when, outcome)
        if isinstance(answered, Draft):
            questions.append(answered)
        else:
            note = paragraphs(note, answered)
    if questions:
        questions[0] = replace(questions[0], content=paragraphs(note, questions[0].content))
    return note, questions


async def show(
    click: ExchangeClick, outcomes: Mapping[When, Outcome], complaint: str = "", *, rest: bool
) -> None:
    """On the host's panel. `rest` is whether the form had other fields, which were saved."""
    say = await click.catalogue()
    note, questions = await answer(click, outcomes, complaint)
    if rest and questions:
        asked = paragraphs(questions[0].content, say("saved-the-rest"))
        questions[0] = replace(questions[0], content=asked)
    elif rest:
        note = (
            paragraphs(note, say("saved-the-rest")) if complaint else paragraphs(say("saved"), note)
        )
    await (click.panel(questions[0]) if questions else show_panel(click, note))
    for question in questions[1:]:
        await click.reply(question)


def current(context: ExchangeContext, when: When) -> Date | None:
    exchange = context.game.exchange
    return (exchange.date, exchange.draw_at, exchange.own_post_by)[when]


async def prefilled(context: ExchangeContext, when: When) -> str:
    date = current(context, when)
    unread = await wording.read(context, Key(context.view.viewer, UNREAD_DATES[when]))
    return unread or (date.spelled if date else "")


async def date_field(context: ExchangeContext, when: When) -> Label[Any]:
    name, value = FIELDS[when], await prefilled(context, when)
    return text_field(context.say, f"field-{name}", name, value, most=limits.DATE)


def _understood(context: ExchangeContext, when: When, reading: dates.Reading) -> str:
    say, key = context.say, f"date-understood-{FIELDS[when]}"
    date = wording.spell_date(say, Date(reading.instant, reading.spelled))
    if reading.zone is None:
        return say(key, date=date)
    local = datetime.fromtimestamp(reading.instant, dates.tzinfo_of(reading.zone))
    zone = dates.zone_label(reading.zone, reading.instant, say.language)
    there = f"{wording.spell_day(say, local.date())}, {local:%H:%M}, {zone}"
    return lines(say(key, date=there), say("date-on-your-clock", date=date))


def _option(context: ExchangeContext, topic: dates.Topic, choice: dates.Choice) -> SelectOption:
    say = context.say
    day = wording.spell_day(say, choice.day)
    clock = ""
    if choice.time is not None:
        local = format_time(choice.time, "short", locale=say.language.replace("-", "_"))
        clock = " · ".join(dict.fromkeys((f"{choice.time:%H:%M}", local)))
    zone = dates.zone_label(choice.zone, choice.instant, say.language) if choice.zone else ""
    if topic is dates.Topic.DAY:
        return option(", ".join(filter(None, (day, clock))), choice.text)
    label = zone if topic is dates.Topic.ZONE else " ".join(filter(None, (clock, zone)))
    return option(label, choice.text, "" if topic is dates.Topic.ZONE else day)


async def choose(click: ExchangeClick, control: controls.DateChoice) -> None:
    await click.host_context()
    found = await read(click, click.picked_text)
    if found is None or isinstance(found, dates.Unreadable):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await _set(click, control.when, click.picked_text, found)


async def retype(click: ExchangeClick, control: controls.Retype) -> None:
    context, when = await click.host_context(), control.when
    title, fields = context.say(f"field-{FIELDS[when]}"), [await date_field(context, when)]
    await click.show_form(form(context, controls.DateSet(when), title=title, fields=fields))


async def date_set(click: ExchangeClick, control: controls.DateSet) -> None:
    await click.host_context()
    typed = click.typed(FIELDS[control.when], limits.DATE)
    await _set(click, control.when, typed, await read(click, typed))


async def _set(click: ExchangeClick, when: When, typed: str, found: Read) -> None:
    async with click.open() as session:
        if when is not When.POST:
            await click.do(session, KeepOpen())  # refused unless the lobby is open
        outcome = await apply(click, session, when, typed, found)
    await show(click, {when: outcome}, rest=False)


ROUTES = (
    route(controls.DateChoice, choose),
    route(controls.Retype, retype),
    route(controls.DateSet, date_set),
)
