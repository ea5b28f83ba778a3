"""The forms under `Settings`: the invitation and the call, and dates and regions."""

from engine.exchange import Handover, RefusalReason
from engine.exchange.text_keys import BUDGETS, CALL, EVENT, REGIONS, WELCOME
from engine.table import Refusal
from service import limits
from service.errors import Refused
from service.use_cases import planning
from service.use_cases.planning import When
from ui.core.caller import permission_names
from ui.core.click import Page
from ui.core.components import form, switch_field, text_field
from ui.core.controls import Controls
from ui.core.text import Text, inline, lines
from ui.exchange import regions
from ui.exchange.planning import date_questions
from ui.exchange.wording import ExchangeClick, ExchangeContext

controls = Controls()


@controls.add("welcome")
async def welcome(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    text, call = context.texts.get(WELCOME, ""), context.texts.get(CALL, "")
    fields = [
        text_field(say, "field-welcome", WELCOME, text, limit=limits.WELCOME, long=True),
        text_field(say, "field-call", CALL, call, limit=limits.CALL),
    ]
    if not (exchange.rehearsal or context.is_standalone):
        fields.append(switch_field(say, "field-event", EVENT, exchange.has_event))
    await click.show_form(form(context, welcome_set(), title=say("button-welcome"), fields=fields))


@controls.add("welcome-set", form=True)
async def welcome_set(click: ExchangeClick) -> None:
    """What cannot be had is explained, and the rest is saved."""
    context, inputs = await click.host_context(), click.inputs
    say, exchange, call = context.say, context.game.exchange, inputs.typed(CALL)
    wanted = inputs.switched(EVENT, exchange.has_event) and not exchange.rehearsal
    wanted &= not context.is_standalone
    no_event = _why_no_event(click, context) if wanted and not exchange.has_event else ""
    has_event = None if no_event else wanted
    has_link = await planning.write_welcome(click.actor, inputs.typed(WELCOME), call, has_event)
    complaint = lines("" if has_link else say("call-no-link", text=inline(call)), no_event)
    note = lines(complaint, say("saved-the-rest" if complaint else "saved"))
    await click.show_panel(note, Page.PARTY_SETTINGS)


@controls.add("plan")
async def plan(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, exchange, fields = context.say, context.game.exchange, []
    if not exchange.drawn:
        fields.append(await date_questions.date_field(context, When.DRAW))
    if exchange.handover is not Handover.IN_PERSON:
        fields.append(await date_questions.date_field(context, When.POST))
    if not exchange.drawn:
        named = context.texts.get(REGIONS, "")
        fields.append(text_field(say, "field-regions", REGIONS, named, limit=limits.REGIONS))
    if not exchange.drawn or exchange.region_sizes:
        every = regions.names(context)
        budgets, _ = planning.parse_budgets(context.texts.get(BUDGETS, ""), every)
        typed = "\n".join(f"{one}: {budgets.get(one, '')}" for one in every)
        fields.append(
            text_field(say, "field-budgets", BUDGETS, typed, limit=limits.BUDGETS, long=True)
        )
    if not fields:
        raise Refused(Refusal(RefusalReason.ALREADY_DRAWN))
    await click.show_form(form(context, plan_set(), title=say("button-plan"), fields=fields))


@controls.add("plan-set", form=True)
async def plan_set(click: ExchangeClick) -> None:
    context, inputs, attempts = await click.host_context(), click.inputs, {}
    for when in (When.DRAW, When.POST):
        name, old = date_questions.FIELDS[when], date_questions.current(context, when)
        if name in inputs.fields and not (old and inputs.typed(name) == old.canonical):
            attempts[when] = await date_questions.read(click.caller, inputs.typed(name))
    say, typed = context.say, inputs.typed_of([REGIONS, BUDGETS])
    dates = date_questions.typed_dates(attempts)
    refusals, too_late = await planning.plan(click.actor, dates, typed.get(REGIONS))
    complaints = [regions.complaint(context, typed.get(REGIONS, ""))]
    complaints.append(say(f"refused-{too_late.reason}") if too_late else "")
    if BUDGETS in typed and not await planning.set_budgets(click.actor, typed[BUDGETS]):
        complaints.append(
            say("budgets-unusable", number=limits.BUDGET, text=inline(typed[BUDGETS]))
        )
    await date_questions.show(click, attempts, refusals, lines(*complaints), rest=True)


def _why_no_event(click: ExchangeClick, context: ExchangeContext) -> Text:
    say, date = context.say, context.game.exchange.date
    if objection := click.channels.objection_to_event():
        return say(objection, permissions=permission_names(say, ["create_events"]))
    return say("event-needs-time") if date is None or date.day else ""
