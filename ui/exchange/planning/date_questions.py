"""Taking a date from a host. A doubt is asked about with choices, and nothing typed is lost."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple, TypeAlias

from babel.dates import format_date, format_time
from msgspec.structs import replace

from engine.exchange import Date
from engine.exchange.text_keys import UNREAD_DATES, Key
from engine.table import DAY, Reason, Refusal
from service import limits
from service.errors import Refused
from service.use_cases import members, planning
from service.use_cases.planning import Refusals, TypedDate, When
from ui.core.caller import Caller
from ui.core.components import button, form, option, selects, text_field
from ui.core.controls import Controls
from ui.core.messages import Field, Message, Option, Row
from ui.core.text import Text, bold, inline, join, lines, paragraphs
from ui.exchange import dates, wording
from ui.exchange.wording import ExchangeClick, ExchangeContext

Read: TypeAlias = dates.Reading | dates.Question | dates.Unreadable | None
"""None for an empty text, which takes the date away."""

FIELDS = {When.PARTY: "date", When.DRAW: "draw_at", When.POST: "post_by"}

controls = Controls()


class Attempt(NamedTuple):
    text: str
    found: Read

    @property
    def typed(self) -> TypedDate:
        if isinstance(self.found, dates.Reading):
            return TypedDate(self.text, Date(self.found.instant, self.found.canonical))
        return TypedDate(self.text)


Attempts: TypeAlias = Mapping[When, Attempt]


async def read(caller: Caller, text: str, beside: Read = None) -> Attempt:
    """Without a time zone, it is in that of the date which was typed `beside` it."""
    if not (text := limits.within(text, limits.DATE)):
        return Attempt("", None)
    actor, languages = caller.actor, tuple(caller.catalogues.by_language)
    zone = (await members.preferences(actor.service, actor.guild, actor.user)).zone
    if isinstance(beside, dates.Reading) and beside.zone:
        zone = beside.zone if beside.remember else None
    # In a thread: the first call loads the names of the world's time zones.
    found = await asyncio.to_thread(dates.read, text, actor.service.now(), languages, zone)
    return Attempt(text, found)


def typed_dates(attempts: Attempts) -> dict[When, TypedDate]:
    return {when: attempt.typed for when, attempt in attempts.items()}


async def answer(
    click: ExchangeClick, attempts: Attempts, refusals: Refusals, note: Text
) -> tuple[Text, list[Message]]:
    """The note, with the dates that were understood; and a question for each of the others."""
    context, questions = await click.context(), []
    for when, (_, found) in attempts.items():
        outcome = refusals.get(when, found)
        if isinstance(outcome, dates.Reading):
            if outcome.remember and outcome.zone:
                await members.remember_zone(click.actor, outcome.zone)
            note = paragraphs(note, _understood(context, when, outcome))
        elif outcome is not None:
            questions.append(await _question(click, context, when, outcome))
    return note, questions


async def show(
    click: ExchangeClick,
    attempts: Attempts,
    refusals: Refusals,
    complaint: Text = "",
    *,
    rest: bool,
) -> None:
    """On the host's panel. `rest` is whether the form had other fields, which were saved."""
    say = await click.catalogue()
    note, questions = await answer(click, attempts, refusals, complaint)
    if questions:
        asked = paragraphs(note, questions[0].text, say("saved-the-rest") if rest else "")
        questions[0] = replace(questions[0], text=asked)
    elif rest and complaint:
        note = paragraphs(note, say("saved-the-rest"))
    elif rest:
        note = paragraphs(say("saved"), note)
    await (click.panel(questions[0]) if questions else click.show_panel(note))
    for question in questions[1:]:
        await click.reply(question)


def current(context: ExchangeContext, when: When) -> Date | None:
    exchange = context.game.exchange
    return (exchange.date, exchange.draw_at, exchange.own_post_by)[when]


async def date_field(context: ExchangeContext, when: When) -> Field:
    name, value = FIELDS[when], await _prefilled(context, when)
    return text_field(context.say, f"field-{name}", name, value, limit=limits.DATE)


def examples(language: str, at: float) -> dict[str, str]:
    """Of a day that is still to come, so that a host who copies one is not refused."""
    day = datetime.fromtimestamp(at + 14 * DAY, UTC).date()
    named = format_date(day, "d MMM", locale=language.replace("-", "_"))
    return {"day": named, "numbers": day.isoformat()}


@controls.add("date-choice")
async def choose(click: ExchangeClick, when: When) -> None:
    await click.host_context()
    attempt = await read(click.caller, click.inputs.picked_text)
    if attempt.found is None or isinstance(attempt.found, dates.Unreadable):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await _set(click, when, attempt)


@controls.add("retype")
async def retype(click: ExchangeClick, when: When) -> None:
    context = await click.host_context()
    title, fields = context.say(f"field-{FIELDS[when]}"), [await date_field(context, when)]
    await click.show_form(form(context, date_set(when), title=title, fields=fields))


@controls.add("date-set", form=True)
async def date_set(click: ExchangeClick, when: When) -> None:
    await click.host_context()
    await _set(click, when, await read(click.caller, click.inputs.typed(FIELDS[when])))


async def _set(click: ExchangeClick, when: When, attempt: Attempt) -> None:
    refusals = await planning.set_date(click.actor, when, attempt.typed)
    await show(click, {when: attempt}, refusals, rest=False)


async def _question(
    click: ExchangeClick,
    context: ExchangeContext,
    when: When,
    doubt: dates.Question | dates.Unreadable | Refusal,
) -> Message:
    say, old = context.say, current(context, when)
    heading = "" if when is When.PARTY else bold(say(f"field-{FIELDS[when]}"))
    unread = inline(dates.unmarked(await _prefilled(context, when)))
    stays = say("date-stays", date=wording.spell_date(say, old)) if old else ""
    rows: list[Row] = []
    if isinstance(doubt, dates.Question):
        unknown = say("date-unknown", text=inline(doubt.unknown)) if doubt.unknown else ""
        why = lines(unknown, say(f"date-which-{doubt.topic}"))
        options = [_option(context, doubt.topic, choice) for choice in doubt.choices]
        rows = selects(context, choose(when), prompt=say("date-choose"), options=options)
    elif isinstance(doubt, Refusal):
        why = await click.explain(doubt)
    else:
        why = say(f"date-{doubt.why}", **examples(say.language, context.now))
    text = lines(heading, say("date-typed", text=unread), why, stays)
    return Message(text, rows=[*rows, [button(context, retype(when))]])


async def _prefilled(context: ExchangeContext, when: When) -> str:
    date = current(context, when)
    unread = await wording.read(context, Key(context.view.viewer, UNREAD_DATES[when]))
    return unread or (date.canonical if date else "")


def _understood(context: ExchangeContext, when: When, reading: dates.Reading) -> Text:
    say, key = context.say, f"date-understood-{FIELDS[when]}"
    date = wording.spell_date(say, Date(reading.instant, reading.canonical))
    if reading.zone is None:
        return say(key, date=date)
    local = datetime.fromtimestamp(reading.instant, dates.tzinfo_of(reading.zone))
    zone = dates.zone_label(reading.zone, reading.instant, say.language)
    there = f"{wording.spell_day(say, local.date())}, {local:%H:%M}, {zone}"
    return lines(say(key, date=there), say("date-on-your-clock", date=date))


def _option(context: ExchangeContext, topic: dates.Topic, choice: dates.Choice) -> Option:
    say = context.say
    day, clock = wording.spell_day(say, choice.day), ""
    if choice.time is not None:
        local = format_time(choice.time, "short", locale=say.language.replace("-", "_"))
        clock = " · ".join(dict.fromkeys((f"{choice.time:%H:%M}", local)))
    zone = dates.zone_label(choice.zone, choice.instant, say.language) if choice.zone else ""
    if topic is dates.Topic.DAY:
        return option(join(", ", (day, clock)), choice.text)
    if topic is dates.Topic.ZONE:
        return option(zone, choice.text)
    return option(join(" ", (clock, zone)), choice.text, day)
