"""Stepping in for a guest who has no Secret Santa."""

from collections.abc import Iterator

from engine.exchange import RefusalReason
from engine.exchange.actions import OfferSecondGift
from engine.exchange.view import GuestView
from engine.table import Refusal
from service.errors import Refused
from service.use_cases import draw
from ui.core.components import button
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry
from ui.core.text import lines
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    act_and_show_secret,
    back_to_secret,
    can_step_in,
    guest_view,
)

controls = Controls()


def entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if can_step_in(mine):
        yield Entry(step_in(), context.say("button-volunteer"), "🙋", prominent=True)


@controls.add("step-in")
async def step_in(click: ExchangeClick) -> None:
    context = await click.context()
    say, mine = context.say, guest_view(context)
    if not can_step_in(mine):
        raise Refused(Refusal(RefusalReason.NOBODY_UNMATCHED))
    ways = [] if mine.releasable is None else [give_to_another(mine.releasable)]
    ways += [second_gift()] if mine.may_offer else []
    text = lines(say("step-in-heading"), *(say(f"step-in-{way.verb}") for way in ways))
    buttons = [button(context, way, style=ButtonStyle.PRIMARY) for way in ways]
    await click.panel(Message(text, rows=[[back_to_secret(context)], buttons]))


@controls.add("second-gift")
async def second_gift(click: ExchangeClick) -> None:
    await act_and_show_secret(click, OfferSecondGift(), "passed-on")


@controls.add("give-to-another")
async def give_to_another(click: ExchangeClick, serial: int) -> None:
    guest_view(await click.context())
    await draw.give_to_another(click.actor, serial)
    await click.show_secret(await click.say("saved"))
