"""Becoming a host: being asked to be a co-host, and taking over from a host who has gone."""

from typing import Any

import discord

from bot.render.draft import Draft, Row
from bot.tables import Refused
from cogs.table import controls
from cogs.table.click import Click
from cogs.table.components import address, back_button, confirmation, label_of
from cogs.table.control_ids import bare
from cogs.table.host_panel import show_panel
from cogs.table.layout import lines
from engine.table import Reason, Refusal
from engine.table.actions import AnswerHosting, Appoint, TakeOver

MOST_COHOSTS = 10


async def cohosts(click: Click[object]) -> None:
    context = await click.host_context()
    say, named = context.say, {*context.view.cohosts, *context.view.asked_to_host}
    current = [user for player in sorted(named) if (user := context.user(player))]
    select: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=address(context, controls.CohostsSet()),
        placeholder=say("cohosts-whom"),
        min_values=0,
        max_values=MOST_COHOSTS,
        default_values=[discord.Object(user) for user in current],
    )
    rows: list[Row] = [[select], [back_button(context)]]
    await click.panel(Draft(lines(say("cohosts-explained"), say("cohosts-asked-first")), rows=rows))


async def cohosts_set(click: Click[object]) -> None:
    async with click.open() as session:
        chosen = tuple(session.register(person) for person in click.picked_people[:MOST_COHOSTS])
        await click.do(session, Appoint(chosen))
    if (await click.context()).view.hosting:
        await show_panel(click, (await click.catalogue())("saved"))
    else:  # a co-host has stepped down
        await click.tell("saved")


async def accept(click: Click[object]) -> None:
    await click.act(AnswerHosting(accepts=True))
    await show_panel(click, (await click.catalogue())("hosting-now"))


async def decline(click: Click[object]) -> None:
    await click.act(AnswerHosting(accepts=False))
    await click.tell("hosting-declined")


async def take_over(click: Click[object]) -> None:
    context = await click.context()
    if not context.view.may_take_over:
        raise Refused(Refusal(Reason.NOT_PLAYING if context.view.host_gone else Reason.HAS_A_HOST))
    question, label = context.say("take-over-sure"), label_of(context, controls.TakeOver())
    await click.panel(confirmation(context, question, controls.TakeOverNow(), label))


async def take_over_now(click: Click[object]) -> None:
    await click.act(TakeOver())
    await show_panel(click, (await click.catalogue())("hosting-now"))


ROUTES = (
    bare(controls.Cohosts, cohosts),
    bare(controls.CohostsSet, cohosts_set),
    bare(controls.AcceptHosting, accept),
    bare(controls.DeclineHosting, decline),
    bare(controls.TakeOver, take_over),
    bare(controls.TakeOverNow, take_over_now),
)
