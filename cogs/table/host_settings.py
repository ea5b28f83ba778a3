"""How the host arranges a table: its pace, language, computer players and channel."""

from functools import partial
from typing import Any

import discord

from bot.render.context import Context
from bot.render.draft import Draft, Row
from cogs.table import controls, permissions
from cogs.table.click import Click
from cogs.table.components import address, back_button, option, selects
from cogs.table.control_ids import bare
from cogs.table.forms import choice_field, form, switch_field
from cogs.table.host_panel import act_and_show_panel, show_panel
from cogs.table.posting import posting
from cogs.table.responder import Problem
from engine.table import Pace, is_computer
from engine.table.actions import SeatComputers, SetPace

_TURN_LIMITS = (15, 20, 30, 45, 60, 90, 120, 300, 600)
_COMPUTER_COUNTS = (0, 1, 2, 3, 4, 5, 7, 9, 11, 19, 34, 49, 99)
_PLACES = (
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.news_thread,
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
)


def _turn_limits(context: Context[object]) -> dict[str, str]:
    limits = sorted({*_TURN_LIMITS, context.view.pace.turn_limit})
    return {str(limit): context.say("seconds", number=limit) for limit in limits}


async def pace(click: Click[object]) -> None:
    context = await click.host_context()
    say, current = context.say, context.view.pace
    spoken = click.catalogues.by_language
    languages = {language: each("language-name") for language, each in spoken.items()}
    fields = [
        choice_field(
            say, "field-turn-limit", "limit", _turn_limits(context), str(current.turn_limit)
        ),
        switch_field(say, "field-narrate", "narrate", current.narrate),
        choice_field(say, "field-language", "language", languages, context.table_language),
    ]
    fields = fields if click.presenter.has_turns else fields[-1:]
    await click.show_form(
        form(context, controls.PaceSet(), title=say("button-pace"), fields=fields)
    )


async def pace_set(click: Click[object]) -> None:
    context = await click.host_context()
    current = context.view.pace
    limit = click.chosen("limit", _turn_limits(context), str(current.turn_limit))
    language = click.chosen("language", click.catalogues.by_language, context.table_language)
    async with click.open() as session:
        await click.do(
            session, SetPace(Pace(int(limit), click.switched("narrate", current.narrate)))
        )
        session.set_language(language)
    await show_panel(click, context.say("saved"))


async def computers(click: Click[object]) -> None:
    context = await click.host_context()
    people = sum(not is_computer(player) for player in context.view.players)
    free = click.presenter.rules.max_players - people
    counts = sorted({min(count, free) for count in _COMPUTER_COUNTS})
    options = [option(context.say("computers", number=count), count) for count in counts]
    rows = selects(
        context, controls.ComputersSet(), prompt=context.say("computers-how-many"), options=options
    )
    await click.panel(
        Draft(context.say("computers-explained"), rows=[*rows, [back_button(context)]])
    )


async def computers_set(click: Click[object]) -> None:
    await act_and_show_panel(click, SeatComputers(click.picked))


async def move(click: Click[object]) -> None:
    context = await click.host_context()
    select: discord.ui.ChannelSelect[Any] = discord.ui.ChannelSelect(
        custom_id=address(context, controls.MoveTo()),
        placeholder=context.say("move-where"),
        channel_types=list(_PLACES),
    )
    rows: list[Row] = [[select], [back_button(context)]]
    await click.panel(Draft(context.say("move-explained"), rows=rows))


async def move_to(click: Click[object]) -> None:
    context = await click.host_context()
    guild, host = click.interaction.guild, click.interaction.user
    channel = guild.get_channel_or_thread(click.picked) if guild else None
    if guild is None or channel is None or not isinstance(host, discord.Member):
        raise Problem("problem-cannot-move", command=click.presenter.command)
    own = channel.permissions_for(host)
    if channel.type not in _PLACES or not permissions.may_post(own, channel):
        raise Problem("problem-cannot-move", command=click.presenter.command)
    if lacking := permissions.missing(channel.permissions_for(guild.me), channel):
        raise Problem("problem-permissions", permissions=permissions.listed(context.say, lacking))
    await _move(click, channel.id)


async def move_here(click: Click[object]) -> None:
    await click.host_context()
    await click.require_permissions()
    await _move(click, click.channel)


async def _move(click: Click[object], channel: int) -> None:
    back = partial(click.move_to, (await click.record()).channel)
    async with posting(click, channel, undo=back):
        await click.move_to(channel)
    await click.presenter.after_moving(click.table_id)
    await click.tell("moved", channel=f"<#{channel}>")


ROUTES = (
    bare(controls.Pace, pace),
    bare(controls.PaceSet, pace_set),
    bare(controls.Computers, computers),
    bare(controls.ComputersSet, computers_set),
    bare(controls.Move, move),
    bare(controls.MoveTo, move_to),
    bare(controls.MoveHere, move_here),
)
