"""`More settings`: what the five fields of `Party details` have no room for."""

from bot.render.draft import Draft
from bot.render.markup import as_text, is_link
from bot.tables import Refused
from cogs.exchange import controls, date_questions, limits, next_year, regions
from cogs.exchange.controls import When
from cogs.exchange.wording import ExchangeClick, ExchangeContext
from cogs.table import permissions
from cogs.table.components import back_button, button
from cogs.table.control_ids import bare
from cogs.table.forms import form, switch_field, text_field
from cogs.table.layout import lines, paragraphs
from engine.exchange import Kind
from engine.exchange.actions import KeepOpen, SetEvent, SetReveal
from engine.exchange.text_keys import CALL, EVENT, REGIONS, WELCOME
from engine.table import NOBODY, Refusal


async def show_settings(click: ExchangeClick, note: str = "") -> None:
    context = await click.host_context()
    say, offer = context.say, await next_year.offer(click)
    text = paragraphs(note, say("settings-heading"), offer.content if offer else "")
    forms = [
        button(context, controls.Welcome(), emoji="✏️"),
        button(context, controls.Plan(), emoji="📮"),
    ]
    rows = [forms, *(offer.rows if offer else ()), [back_button(context)]]
    await click.panel(Draft(text, rows=rows))


async def welcome(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, texts, exchange = context.say, context.texts, context.game.exchange
    fields = [
        text_field(
            say, "field-welcome", WELCOME, texts.get(WELCOME, ""), most=limits.WELCOME, long=True
        ),
        text_field(say, "field-call", CALL, texts.get(CALL, ""), most=limits.CALL),
    ]
    if not exchange.rehearsal:
        fields.append(switch_field(say, "field-event", EVENT, exchange.has_event))
    title = say("button-welcome")
    await click.show_form(form(context, controls.WelcomeSet(), title=title, fields=fields))


async def welcome_set(click: ExchangeClick) -> None:
    """What cannot be had is explained, and the rest is saved."""
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    text, call = click.typed(WELCOME, limits.WELCOME), click.typed(CALL, limits.CALL)
    wanted = click.switched(EVENT, exchange.has_event) and not exchange.rehearsal
    bad_link = say("call-no-link", text=as_text(call)) if call and not is_link(call) else ""
    no_event = _why_no_event(click, context) if wanted and not exchange.has_event else ""
    async with click.open() as session:
        await click.do(session, KeepOpen() if no_event else SetEvent(wanted))
        session.write(NOBODY, WELCOME, text)
        if not bad_link:
            session.write(NOBODY, CALL, call)
    complaint = lines(bad_link, no_event)
    await show_settings(click, lines(complaint, say("saved-the-rest" if complaint else "saved")))


def _why_no_event(click: ExchangeClick, context: ExchangeContext) -> str:
    say, date = context.say, context.game.exchange.date
    needed = permissions.listed(say, ["create_events"])
    own, mine = click.interaction.permissions, click.interaction.app_permissions
    if not (own.create_events or own.administrator):
        return say("event-not-yours", permissions=needed)
    if not (mine.create_events or mine.administrator):
        return say("event-not-mine", permissions=needed)
    return say("event-needs-time") if date is None or date.day else ""


async def plan(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    fields = [await date_questions.date_field(context, When.POST)]
    if not exchange.drawn:
        named = context.texts.get(REGIONS, "")
        fields.insert(0, await date_questions.date_field(context, When.DRAW))
        fields.append(text_field(say, "field-regions", REGIONS, named, most=limits.REGIONS))
    if Kind.ORDINARY in exchange.kinds and (exchange.reveals or not exchange.drawn):
        fields.append(switch_field(say, "field-reveal", "reveal", exchange.reveals))
    await click.show_form(
        form(context, controls.PlanSet(), title=say("button-plan"), fields=fields)
    )


async def plan_set(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    dates = {}
    for when in (When.DRAW, When.POST):
        name, old = date_questions.FIELDS[when], date_questions.current(context, when)
        typed = click.typed(name, limits.DATE)
        if click.has_field(name) and not (old and typed == old.spelled):
            dates[when] = typed, await date_questions.read(click, typed)
    named = click.typed(REGIONS, limits.REGIONS)
    reveals = click.switched("reveal", exchange.reveals)
    complaints = [regions.complaint(context, named)]
    async with click.open() as session:
        await click.do(session, KeepOpen())  # refused unless the lobby is open
        outcomes: dict[When, date_questions.Outcome] = {}
        # If both dates move, the first may fit only once the second has.
        for when in (*dates, *dates):
            if when not in outcomes or isinstance(outcomes[when], Refusal):
                outcomes[when] = await date_questions.apply(click, session, when, *dates[when])
        try:
            if click.has_field("reveal"):
                await click.do(session, SetReveal(reveals))
            if click.has_field(REGIONS) and regions.is_usable(named):
                await regions.save(session, named)
        except Refused as refused:  # the names were drawn while the form was open
            complaints.append(say(f"refused-{refused.refusal.reason}"))
    await date_questions.show(click, outcomes, lines(*complaints), rest=True)


ROUTES = (
    bare(controls.Settings, show_settings),
    bare(controls.Welcome, welcome),
    bare(controls.WelcomeSet, welcome_set),
    bare(controls.Plan, plan),
    bare(controls.PlanSet, plan_set),
)
