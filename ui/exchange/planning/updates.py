"""A host's update to all guests: one message in the channel, which pings them."""

from msgspec.structs import replace

from engine.exchange import events
from service import limits
from service.use_cases import planning
from ui.core.click import Page
from ui.core.components import button, form, text_field
from ui.core.controls import Controls, Count
from ui.core.layout import pinging
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import back_button
from ui.core.text import Text, lines
from ui.exchange import wording
from ui.exchange.wording import ExchangeClick, ExchangeContext, card

controls = Controls()


@controls.add("updates")
async def show(click: ExchangeClick) -> None:
    context = await click.host_context()
    rows = [[button(context, write(), style=ButtonStyle.PRIMARY), back_button(context, Page.PARTY)]]
    cards = wording.cards([await latest(context)])
    await click.panel(Message(context.say("update-explained"), cards, rows))


@controls.add("write-update")
async def write(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, sending = context.say, send(len(context.game.exchange.updates))
    field = text_field(say, "field-update", "text", limit=limits.UPDATE, long=True, required=True)
    await click.show_form(form(context, sending, title=say("button-updates"), fields=[field]))


@controls.add("update-set", form=True)
async def send(click: ExchangeClick, number: Count) -> None:
    await planning.send_update(click.actor, number, click.inputs.typed("text"))
    await click.show_panel(await click.say("update-sent"))


async def latest(context: ExchangeContext) -> Text:
    sent = context.game.exchange.updates
    text = await wording.quoted(context, sent[-1]) if sent else ""
    return lines(context.say("update-latest"), text) if text else ""


async def announcement(context: ExchangeContext, event: events.Updated) -> list[Message]:
    key = context.game.exchange.updates[event.number]
    if not (text := await wording.quoted(context, key)):
        return []
    heading = context.say("update-from", name=context.name(key.owner), title=wording.title(context))
    return [replace(pinging(context, event.players, heading), cards=[card(text)])]
