"""A party's title, kind of gift, budget and date: on `new`, and under `Party details`."""

from msgspec import Struct

from engine.exchange import Handover, HasExchange, Kind
from engine.exchange.actions import SetHandover
from engine.table import Action, Pace
from service.use_cases import planning
from service.use_cases.planning import When
from ui.core.caller import Caller
from ui.core.click import Game
from ui.core.components import form, text_field
from ui.core.controls import Controls
from ui.core.text import paragraphs
from ui.exchange import regions
from ui.exchange.planning import basics, date_questions
from ui.exchange.planning.basics import Unset
from ui.exchange.wording import ExchangeClick
from ui.lobby.opening import new_party, posting_new

controls = Controls()


class Plan(Struct, frozen=True):
    """What was typed with `new`."""

    title: str = ""
    kind: str = ""
    budget: str = ""
    date: str = ""
    draw_at: str = ""
    regions: str = ""
    role: int | None = None
    language: str | None = None
    pace: Pace = Pace()
    handover: str | None = None


async def open_exchange(
    caller: Caller, game: Game[HasExchange], state: object, plan: Plan, *options: Action
) -> None:
    date = await date_questions.read(caller, plan.date)
    draw_at = await date_questions.read(caller, plan.draw_at, date.found)
    attempts = {when: one for when, one in ((When.PARTY, date), (When.DRAW, draw_at)) if one.text}
    objection = caller.channels.objection_to_role(plan.role) if plan.role else ""
    texts = {"title": plan.title, "kind": plan.kind, "budget": plan.budget}
    new = new_party(caller, game, state, plan.language, pace=plan.pace, texts=texts)
    if plan.handover:
        options = (*options, SetHandover(Handover(plan.handover)))
    async with posting_new(caller, game) as click:
        refusals = await planning.open_exchange(
            click.actor,
            new,
            *options,
            dates=date_questions.typed_dates(attempts),
            regions=plan.regions,
            role=None if objection else plan.role,
        )
    context = await click.context()
    say, exchange, opened = context.say, context.game.exchange, "party-opened"
    if exchange.kinds:
        opened = "party-opened-on-time" if exchange.draw_at else "party-opened-draw"
    complaints = objection and say(objection), regions.complaint(context, plan.regions)
    understood, questions = await date_questions.answer(click, attempts, refusals, "")
    note = paragraphs(say(opened), *complaints, understood)
    unset = {
        Unset.HANDOVER: not plan.handover,
        Unset.BUDGET_AND_DATE: not (plan.budget and plan.date),
        Unset.REVEAL: Kind.ORDINARY in exchange.kinds,
    }
    await click.reply(
        await basics.offer(click, Unset(sum(one for one in unset if unset[one])), note)
    )
    for question in questions:
        await click.reply(question)


@controls.add("details")
async def edit(click: ExchangeClick) -> None:
    context = await click.host_context()
    say = context.say
    fields = [
        text_field(say, f"field-{name}", name, context.texts.get(name, ""), limit=limit)
        for name, limit in planning.DETAILS.items()
    ]
    fields.append(await date_questions.date_field(context, When.PARTY))
    await click.show_form(form(context, save(), title=say("button-details"), fields=fields))


@controls.add("details-set", form=True)
async def save(click: ExchangeClick) -> None:
    old = (await click.host_context()).game.exchange.date
    texts = {name: click.inputs.typed(name) for name in planning.DETAILS}
    date = await date_questions.read(click.caller, click.inputs.typed("date"))
    refusals = await planning.change_details(click.actor, texts, date.typed)
    attempts = {} if old and date.text == old.canonical else {When.PARTY: date}
    await date_questions.show(click, attempts, refusals, rest=True)
