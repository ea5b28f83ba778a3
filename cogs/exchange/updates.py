"""A host's update to all guests: one message in the channel, which pings them."""

from discord import ButtonStyle
from msgspec.structs import replace

from bot.render.draft import Draft
from cogs.exchange import controls, limits, wording
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card
from cogs.table.components import back_button, button
from cogs.table.control_ids import bare, route
from cogs.table.forms import form, text_field
from cogs.table.host_panel import show_panel
from cogs.table.layout import lines, pinging
from cogs.table.responder import Problem
from engine.exchange import events
from engine.exchange.actions import SendUpdate
from engine.exchange.text_keys import update_key


async def updates(click: ExchangeClick) -> None:
    context = await click.host_context()
    rows = [
        [button(context, controls.WriteUpdate(), style=ButtonStyle.primary), back_button(context)]
    ]
    await click.panel(
        Draft(context.say("update-explained"), wording.cards([await latest(context)]), rows)
    )


async def write(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, sending = context.say, controls.UpdateSet(len(context.game.exchange.updates))
    field = text_field(say, "field-update", "text", most=limits.UPDATE, long=True, required=True)
    await click.show_form(form(context, sending, title=say("button-updates"), fields=[field]))


async def update_set(click: ExchangeClick, control: controls.UpdateSet) -> None:
    context = await click.host_context()
    if not (text := click.typed("text", limits.UPDATE)):
        raise Problem("question-empty")
    sent, me = context.game.exchange.updates, context.view.viewer
    # If a co-host was quicker, this one is still to be sent, after theirs.
    overtaken = len(sent) > control.number and all(
        one.owner != me for one in sent[control.number :]
    )
    number = len(sent) if overtaken else control.number
    async with click.open() as session:
        me = session.register(click.person)
        await click.do(session, SendUpdate(number))
        session.write(*update_key(me, number), text)
    await show_panel(click, context.say("update-sent"))


async def latest(context: ExchangeContext) -> str:
    if not (sent := context.game.exchange.updates):
        return ""
    text = await wording.quoted(context, sent[-1])
    return lines(context.say("update-latest"), text) if text else ""


async def word(context: ExchangeContext, event: events.Updated) -> list[Draft]:
    key = context.game.exchange.updates[event.number]
    if not (text := await wording.quoted(context, key)):
        return []
    heading = context.say("update-from", name=context.name(key.owner), title=wording.title(context))
    *first, last = pinging(context, event.players, heading)
    return [*first, replace(last, embeds=[card(text)])]


ROUTES = (
    bare(controls.Updates, updates),
    bare(controls.WriteUpdate, write),
    route(controls.UpdateSet, update_set),
)
