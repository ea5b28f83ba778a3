"""`More settings`: what the five fields of `Party details` have no room for."""

from engine.exchange import Kind
from engine.exchange.text_keys import CALL, EVENT, REGIONS, WELCOME
from service import limits
from service.use_cases import planning
from service.use_cases.planning import When
from ui.core.caller import permission_names
from ui.core.components import button, form, switch_field, text_field
from ui.core.controls import Controls
from ui.core.messages import Message
from ui.core.panels import back_button
from ui.core.text import Text, inline, lines, paragraphs
from ui.exchange import regions
from ui.exchange.planning import date_questions, next_year
from ui.exchange.wording import ExchangeClick, ExchangeContext

controls = Controls()


@controls.add("more-settings")
async def show(click: ExchangeClick, *, note: Text = "") -> None:
    context = await click.host_context()
    say, offer = context.say, await next_year.offer(click) or Message()
    forms = [button(context, welcome(), emoji="✏️"), button(context, plan(), emoji="📮")]
    rows = [forms, *offer.rows, [back_button(context)]]
    await click.panel(Message(paragraphs(note, say("settings-heading"), offer.text), rows=rows))


@controls.add("welcome")
async def welcome(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    text, call = context.texts.get(WELCOME, ""), context.texts.get(CALL, "")
    fields = [
        text_field(say, "field-welcome", WELCOME, text, limit=limits.WELCOME, long=True),
        text_field(say, "field-call", CALL, call, limit=limits.CALL),
    ]
    if not exchange.rehearsal:
        fields.append(switch_field(say, "field-event", EVENT, exchange.has_event))
    await click.show_form(form(context, welcome_set(), title=say("button-welcome"), fields=fields))


@controls.add("welcome-set", form=True)
async def welcome_set(click: ExchangeClick) -> None:
    """What cannot be had is explained, and the rest is saved."""
    context, inputs = await click.host_context(), click.inputs
    say, exchange, call = context.say, context.game.exchange, inputs.typed(CALL)
    wanted = inputs.switched(EVENT, exchange.has_event) and not exchange.rehearsal
    no_event = _why_no_event(click, context) if wanted and not exchange.has_event else ""
    has_event = None if no_event else wanted
    has_link = await planning.write_welcome(click.actor, inputs.typed(WELCOME), call, has_event)
    complaint = lines("" if has_link else say("call-no-link", text=inline(call)), no_event)
    await show.handle(click, note=lines(complaint, say("saved-the-rest" if complaint else "saved")))


@controls.add("plan")
async def plan(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    fields = [await date_questions.date_field(context, When.POST)]
    if not exchange.drawn:
        named = context.texts.get(REGIONS, "")
        fields.insert(0, await date_questions.date_field(context, When.DRAW))
        fields.append(text_field(say, "field-regions", REGIONS, named, limit=limits.REGIONS))
    if Kind.ORDINARY in exchange.kinds and (exchange.reveals or not exchange.drawn):
        fields.append(switch_field(say, "field-reveal", "reveal", exchange.reveals))
    await click.show_form(form(context, plan_set(), title=say("button-plan"), fields=fields))


@controls.add("plan-set", form=True)
async def plan_set(click: ExchangeClick) -> None:
    context, inputs, attempts = await click.host_context(), click.inputs, {}
    for when in (When.DRAW, When.POST):
        name, old = date_questions.FIELDS[when], date_questions.current(context, when)
        if name in inputs.fields and not (old and inputs.typed(name) == old.canonical):
            attempts[when] = await date_questions.read(click.caller, inputs.typed(name))
    named, reveals = inputs.typed_of([REGIONS]).get(REGIONS), None
    if "reveal" in inputs.fields:
        reveals = inputs.switched("reveal", context.game.exchange.reveals)
    dates = date_questions.typed_dates(attempts)
    refusals, too_late = await planning.plan(click.actor, dates, named, reveals)
    drawn = context.say(f"refused-{too_late.reason}") if too_late else ""
    complaint = lines(regions.complaint(context, named or ""), drawn)
    await date_questions.show(click, attempts, refusals, complaint, rest=True)


def _why_no_event(click: ExchangeClick, context: ExchangeContext) -> Text:
    say, date = context.say, context.game.exchange.date
    if objection := click.channels.objection_to_event():
        return say(objection, permissions=permission_names(say, ["create_events"]))
    return say("event-needs-time") if date is None or date.day else ""
