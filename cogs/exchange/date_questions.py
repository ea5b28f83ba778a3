"""Taking a date from a host. A doubt is asked about with choices, and nothing typed is lost."""

import asyncio
from datetime import datetime
from typing import TypeAlias

from babel.dates import format_time
from discord import SelectOption

from bot.render.draft import Draft
from bot.render.markup import as_text
from bot.tables import Refused, Session
from bot.tables.uptime import now
from cogs.exchange import controls, dates, limits, wording
from cogs.exchange.wording import ExchangeClick, ExchangeContext
from cogs.table.components import button, option, selects
from cogs.table.control_ids import bare
from cogs.table.forms import form, text_field
from cogs.table.host_panel import show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Responder
from engine.exchange import Date, Why
from engine.exchange.actions import KeepOpen, SetDate
from engine.exchange.text_keys import UNREAD_DATE, Key
from engine.table import Reason, Refusal

Read: TypeAlias = dates.Reading | dates.Question | dates.Unreadable | None
"""None for an empty text, which takes the date away."""
Outcome: TypeAlias = Read | Refusal


async def read(responder: Responder, typed: str) -> Read:
    if not typed:
        return None
    languages, zone = tuple(responder.catalogues.by_language), await responder.zone()
    # In a thread: the first call loads the names of the world's time zones.
    return await asyncio.to_thread(dates.read, typed, now(), languages, zone)


async def apply(click: ExchangeClick, session: Session, typed: str, found: Read) -> Outcome:
    """Set the date if it is plain. Otherwise keep what was typed, for the question."""
    outcome: Outcome = found
    if found is None or isinstance(found, dates.Reading):
        try:
            await click.do(session, SetDate(Date(found.instant, found.spelled) if found else None))
        except Refused as refused:
            if not isinstance(refused.refusal.reason, Why):
                raise
            outcome = refused.refusal
    settled = outcome is None or isinstance(outcome, dates.Reading)
    if me := session.record.player_of(click.user) if settled else session.register(click.person):
        session.write(me, UNREAD_DATE, "" if settled else typed)
    return outcome


async def answer(click: ExchangeClick, outcome: Outcome, note: str) -> Draft | str:
    """The question to ask; or else the note, with the date as it was understood."""
    context = await click.context()
    say = context.say
    if outcome is None:
        return note
    if isinstance(outcome, dates.Reading):
        if outcome.remember and outcome.zone:
            await click.remember_zone(outcome.zone)
        return paragraphs(note, _understood(context, outcome))
    typed = say("date-typed", text=as_text(dates.unmarked(await prefilled(context))))
    old = context.game.exchange.date
    stays = say("date-stays", date=wording.spell_date(say, old)) if old else ""
    retype = [button(context, controls.Retype())]
    if isinstance(outcome, dates.Question):
        unknown = say("date-unknown", text=as_text(outcome.unknown)) if outcome.unknown else ""
        options = [_option(context, outcome.topic, choice) for choice in outcome.choices]
        question = say(f"date-which-{outcome.topic}")
        rows = selects(context, controls.DateChoice(), prompt=say("date-choose"), options=options)
        return Draft(paragraphs(note, lines(typed, unknown, question, stays)), rows=[*rows, retype])
    why = (
        await click.explain(outcome) if isinstance(outcome, Refusal) else say(f"date-{outcome.why}")
    )
    return Draft(paragraphs(note, lines(typed, why, stays)), rows=[retype])


async def show(click: ExchangeClick, outcome: Outcome, note: str) -> None:
    """On the host's panel."""
    answered = await answer(click, outcome, note)
    await (click.panel(answered) if isinstance(answered, Draft) else show_panel(click, answered))


async def prefilled(context: ExchangeContext) -> str:
    date = context.game.exchange.date
    unread = await wording.read(context, Key(context.view.viewer, UNREAD_DATE))
    return unread or (date.spelled if date else "")


def _understood(context: ExchangeContext, reading: dates.Reading) -> str:
    say = context.say
    when = wording.spell_date(say, Date(reading.instant, reading.spelled))
    if reading.zone is None:
        return say("date-understood-day", date=when)
    local = datetime.fromtimestamp(reading.instant, dates.tzinfo_of(reading.zone))
    zone = dates.zone_label(reading.zone, reading.instant, say.language)
    day = wording.spell_day(say, local.date())
    return say("date-understood", day=day, time=f"{local:%H:%M}", zone=zone, date=when)


def _option(context: ExchangeContext, topic: dates.Topic, choice: dates.Choice) -> SelectOption:
    say = context.say
    day = wording.spell_day(say, choice.day)
    clock = ""
    if choice.time is not None:
        local = format_time(choice.time, "short", locale=say.language.replace("-", "_"))
        clock = " · ".join(dict.fromkeys((f"{choice.time:%H:%M}", local)))
    zone = dates.zone_label(choice.zone, choice.instant, say.language) if choice.zone else ""
    if topic is dates.Topic.DAY:
        return option(day, choice.text)
    label = zone if topic is dates.Topic.ZONE else " ".join(filter(None, (clock, zone)))
    return option(label, choice.text, "" if topic is dates.Topic.ZONE else day)


async def choose(click: ExchangeClick) -> None:
    await click.host_context()
    found = await read(click, click.picked_text)
    if found is None or isinstance(found, dates.Unreadable):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await _set(click, click.picked_text, found)


async def retype(click: ExchangeClick) -> None:
    context = await click.host_context()
    say = context.say
    field = text_field(say, "field-date", "date", await prefilled(context), most=limits.DATE)
    await click.show_form(
        form(context, controls.DateSet(), title=say("field-date"), fields=[field])
    )


async def date_set(click: ExchangeClick) -> None:
    await click.host_context()
    typed = click.typed("date", limits.DATE)
    await _set(click, typed, await read(click, typed))


async def _set(click: ExchangeClick, typed: str, found: Read) -> None:
    async with click.open() as session:
        await click.do(session, KeepOpen())  # refused unless the lobby is open
        outcome = await apply(click, session, typed, found)
    await show(click, outcome, "")


ROUTES = (
    bare(controls.DateChoice, choose),
    bare(controls.Retype, retype),
    bare(controls.DateSet, date_set),
)
