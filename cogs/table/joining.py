"""The controls that seat and unseat players, and begin a game."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.tables.session import Refused
from cogs.table.click import Click
from cogs.table.controls import button
from cogs.table.lookup import open_table
from cogs.table.presenter import Handler
from engine.table import Action, Reason, Refusal, Stage, is_computer
from engine.table.actions import Join, Leave, SeatComputers, Start


async def join(click: Click[Any]) -> None:
    async with click.open() as session:
        await click.presenter.before_joining(click, session)
        await click.do(session, Join())
    await click.show("joined")


async def leave(click: Click[Any]) -> None:
    context = await click.player_context()
    if context.view.stage is not Stage.PLAY:
        await leave_now(click)
        return
    # In play it cannot be undone, and the button sits next to those a thumb is aiming for.
    sure = button(context, "leave-now", label=context.say("button-leave"), style=ButtonStyle.danger)
    await click.panel(
        Draft(context.say("leave-sure"), rows=[[sure, button(context, "never-mind")]])
    )


async def leave_now(click: Click[Any]) -> None:
    await click.act(Leave())
    await click.show("left")


async def never_mind(click: Click[Any]) -> None:
    await click.tell("nothing-changed")


async def start(click: Click[Any]) -> None:
    async with click.open() as session:
        await click.do(session, Start())
        # Pings and private answers land at the bottom, so that is where a game is played.
        newest = getattr(click.interaction.channel, "last_message_id", None)
        if newest and newest > (session.record.message or 0):
            session.repost()
    await click.show()


async def again(click: Click[Any]) -> None:
    last = await click.record()
    if last.table.stage is not Stage.OVER:
        raise Refused(Refusal(Reason.NOT_NOW))
    actions: list[Action] = [Join()] if last.player_of(click.user) in last.table.players else []
    computers = sum(map(is_computer, last.table.players))
    actions.append(SeatComputers(min(computers, click.presenter.rules.max_players - 1)))
    game = click.presenter.rules.again(last.table.game)
    pace = last.table.pace
    await open_table(
        click, game, pace=pace, language=last.language, texts=last.texts, actions=actions
    )
    await click.acknowledge()


VERBS: Mapping[str, Handler[Any]] = {
    "join": join,
    "leave": leave,
    "leave-now": leave_now,
    "never-mind": never_mind,
    "start": start,
    "again": again,
}
