"""Stepping in for a guest who has no Secret Santa."""

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls
from cogs.exchange.assignments import drawing
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, can_step_in, own_affairs
from cogs.table.components import button
from cogs.table.control_ids import bare, route
from cogs.table.layout import lines
from engine.exchange import Why
from engine.exchange.actions import GiveToAnother, OfferSecondGift
from engine.table import Refusal


async def step_in(click: ExchangeClick) -> None:
    context = await click.context()
    say, mine = context.say, own_affairs(context)
    if not can_step_in(mine):
        raise Refused(Refusal(Why.NOBODY_UNMATCHED))
    ways: list[controls.GiveToAnother | controls.SecondGift] = []
    if mine.releasable is not None:
        ways.append(controls.GiveToAnother(mine.releasable))
    if mine.may_offer:
        ways.append(controls.SecondGift())
    text = lines(say("step-in-heading"), *(say(f"step-in-{way.verb}") for way in ways))
    back = button(context, controls.Secret(), label=say("button-back"))
    rows = [[back], [button(context, way, style=ButtonStyle.primary) for way in ways]]
    await click.panel(Draft(text, rows=rows))


async def second_gift(click: ExchangeClick) -> None:
    await click.act(OfferSecondGift())
    await show_secret(click, (await click.catalogue())("passed-on"))


async def give_to_another(click: ExchangeClick, control: controls.GiveToAnother) -> None:
    own_affairs(await click.context())
    async with drawing(click) as session:
        await click.do(session, GiveToAnother(control.serial))
    await show_secret(click, (await click.catalogue())("saved"))


ROUTES = (
    bare(controls.StepIn, step_in),
    bare(controls.SecondGift, second_gift),
    route(controls.GiveToAnother, give_to_another),
)
