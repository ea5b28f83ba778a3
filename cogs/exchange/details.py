"""A party's title, kind of gift, budget and date: on `new`, and under `Party details`."""

from collections.abc import Mapping, Sequence

import discord
from msgspec.structs import replace

from bot.render.draft import Draft
from cogs.exchange import controls, date_questions, inviting, limits, next_year, regions
from cogs.exchange.controls import When
from cogs.exchange.wording import ExchangeClick
from cogs.table import lookup
from cogs.table.control_ids import bare
from cogs.table.forms import form, text_field
from cogs.table.layout import paragraphs
from cogs.table.presenter import AnyPresenter
from cogs.table.responder import Responder
from engine.exchange import Topic
from engine.exchange.actions import ChangeDetails
from engine.table import NOBODY, Action, Pace

_TEXTS = (("title", limits.TITLE), ("kind", limits.KIND), ("budget", limits.BUDGET))
_NEWSWORTHY = (Topic.KIND, Topic.BUDGET)


async def open_party(
    responder: Responder,
    presenter: AnyPresenter,
    game: object,
    typed: Mapping[str, str],
    *,
    opened: str,
    pace: Pace | None = None,
    language: str | None = None,
    actions: Sequence[Action] = (),
    role: discord.Role | None = None,
) -> None:
    """`new`. The party opens whatever becomes of its date. `opened` names what the host is told."""
    texts = {name: text for name, _ in _TEXTS if (text := typed[name].strip())}
    date, draw_at, named = (typed[name].strip() for name in ("date", "draw_at", "regions"))
    found = await date_questions.read(responder, date)
    dates = {
        When.PARTY: (date, found),
        When.DRAW: (draw_at, await date_questions.read(responder, draw_at, found)),
    }
    objection = inviting.objection_to(responder, role) if role else ""
    async with lookup.open_table(
        responder, presenter, game, pace=pace, language=language, texts=texts
    ) as (click, session):
        for action in actions:
            await click.do(session, action)
        if named and regions.is_usable(named):
            await regions.save(session, named)
        outcomes = {
            when: await date_questions.apply(click, session, when, *given)
            for when, given in dates.items()
            if given[0]
        }
        if role and not objection:
            await inviting.ping_role(click, session, role)
    context = await click.context()
    say = context.say
    if context.game.exchange.draw_at and context.game.exchange.kinds:
        opened = "party-opened-on-time"
    note = paragraphs(say(opened), objection and say(objection), regions.complaint(context, named))
    note, questions = await date_questions.answer(click, outcomes, note)
    offer = await next_year.offer(click)
    if offer and not questions:
        offer = replace(offer, content=paragraphs(note, offer.content))
    for draft in filter(None, (*questions, offer)) if offer or questions else [Draft(note)]:
        await click.reply(draft)


async def details(click: ExchangeClick) -> None:
    context = await click.host_context()
    say = context.say
    fields = [
        text_field(say, f"field-{name}", name, context.texts.get(name, ""), most=most)
        for name, most in _TEXTS
    ]
    fields.append(await date_questions.date_field(context, When.PARTY))
    title = say("button-details")
    await click.show_form(form(context, controls.DetailsSet(), title=title, fields=fields))


async def details_set(click: ExchangeClick) -> None:
    context = await click.host_context()
    texts = {name: click.typed(name, most) for name, most in _TEXTS}
    typed, date = click.typed("date", limits.DATE), context.game.exchange.date
    found = await date_questions.read(click, typed)
    async with click.open() as session:
        old = session.record.texts
        changed = tuple(topic for topic in _NEWSWORTHY if texts[topic] != old.get(topic, ""))
        await click.do(session, ChangeDetails(changed))
        for name, text in texts.items():
            session.write(NOBODY, name, text)
        outcome = await date_questions.apply(click, session, When.PARTY, typed, found)
    is_old_date = date is not None and typed == date.spelled
    await date_questions.show(click, {} if is_old_date else {When.PARTY: outcome}, rest=True)


ROUTES = (bare(controls.Details, details), bare(controls.DetailsSet, details_set))
