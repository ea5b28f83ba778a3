"""A party's title, kind of gift, budget and date: on `new`, and under `Party details`."""

from collections.abc import Mapping, Sequence

from bot.render.draft import Draft
from cogs.exchange import controls, date_questions, limits
from cogs.exchange.wording import ExchangeClick
from cogs.table import lookup
from cogs.table.control_ids import bare
from cogs.table.forms import form, text_field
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
) -> None:
    """`new`. The party opens whatever becomes of its date. `opened` names what the host is told."""
    texts = {name: text for name, _ in _TEXTS if (text := typed[name].strip())}
    date = typed["date"].strip()
    found = await date_questions.read(responder, date)
    async with lookup.open_table(
        responder, presenter, game, pace=pace, language=language, texts=texts
    ) as (click, session):
        for action in actions:
            await click.do(session, action)
        outcome = await date_questions.apply(click, session, date, found) if date else None
    answer = await date_questions.answer(click, outcome, (await click.catalogue())(opened))
    await click.reply(answer if isinstance(answer, Draft) else Draft(answer))


async def details(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, date = context.say, await date_questions.prefilled(context)
    fields = [
        text_field(say, f"field-{name}", name, context.texts.get(name, ""), most=most)
        for name, most in _TEXTS
    ]
    fields.append(text_field(say, "field-date", "date", date, most=limits.DATE))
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
        outcome = await date_questions.apply(click, session, typed, found)
    is_old_date = date is not None and typed == date.spelled
    await date_questions.show(click, None if is_old_date else outcome, context.say("saved"))


ROUTES = (bare(controls.Details, details), bare(controls.DetailsSet, details_set))
