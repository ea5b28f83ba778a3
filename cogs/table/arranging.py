"""How the host arranges a table: its pace, language, computer players, co-hosts and channel."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.screen import Row, Screen
from bot.session import Refused
from bot.sight import Sight
from cogs.table import permissions
from cogs.table.caller import Problem
from cogs.table.click import Click
from cogs.table.controls import address, back_button, option, selects
from cogs.table.forms import choice_field, form, switch_field
from cogs.table.hosting import act_and_show_panel, show_panel
from cogs.table.presenter import Handler
from engine.table import NOBODY, Action, Pace, Reason, Refusal, Stage, is_computer
from engine.table.deeds import Appoint, Resume, SeatComputers, SetPace

MOST_COHOSTS = 10
_TURN_LIMITS = (15, 20, 30, 45, 60, 90, 120, 300, 600)
_COMPUTER_COUNTS = (0, 1, 2, 3, 4, 5, 7, 9, 11, 19, 34, 49, 99)
_PLACES = (
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
)


def _turn_limits(sight: Sight[Any]) -> dict[str, str]:
    limits = sorted({*_TURN_LIMITS, sight.view.pace.turn_limit})
    return {str(limit): sight.say("seconds", number=limit) for limit in limits}


async def pace(click: Click[Any]) -> None:
    sight = await click.host_sight()
    say, current = sight.say, sight.view.pace
    voices = click.service.catalogues.voices
    languages = {language: voice("language-name") for language, voice in voices.items()}
    fields = [
        choice_field(
            say, "field-turn-limit", "limit", _turn_limits(sight), str(current.turn_limit)
        ),
        switch_field(say, "field-narrate", "narrate", current.narrate),
        choice_field(say, "field-language", "language", languages, sight.table_language),
    ]
    await click.show_form(form(sight, "pace-set", title=say("button-pace"), fields=fields))


async def pace_set(click: Click[Any]) -> None:
    sight = await click.host_sight()
    current = sight.view.pace
    limit = click.chosen("limit", _turn_limits(sight), str(current.turn_limit))
    language = click.chosen("language", click.service.catalogues.voices, sight.table_language)
    async with click.open() as session:
        await click.do(
            session, SetPace(Pace(int(limit), click.switched("narrate", current.narrate)))
        )
        session.set_language(language)
    await show_panel(click, sight.say("saved"))


async def computers(click: Click[Any]) -> None:
    sight = await click.host_sight()
    people = sum(not is_computer(player) for player in sight.view.players)
    free = click.presenter.rules.max_players - people
    counts = sorted({min(count, free) for count in _COMPUTER_COUNTS})
    options = [option(sight.say("computers", number=count), count) for count in counts]
    rows = selects(sight, "computers-set", prompt=sight.say("computers-how-many"), options=options)
    await click.panel(Screen(sight.say("computers-explained"), rows=[*rows, [back_button(sight)]]))


async def computers_set(click: Click[Any]) -> None:
    await act_and_show_panel(click, SeatComputers(click.picked))


async def cohosts(click: Click[Any]) -> None:
    sight = await click.host_sight()
    current = [user for player in sight.view.cohosts if (user := sight.user(player))]
    select: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=address(sight, "cohosts-set"),
        placeholder=sight.say("cohosts-whom"),
        min_values=0,
        max_values=MOST_COHOSTS,
        default_values=[discord.Object(user) for user in current],
    )
    rows: list[Row] = [[select], [back_button(sight)]]
    await click.panel(Screen(sight.say("cohosts-explained"), rows=rows))


async def cohosts_set(click: Click[Any]) -> None:
    async with click.open() as session:
        chosen = tuple(session.enrol(person) for person in click.picked_people[:MOST_COHOSTS])
        await click.do(session, Appoint(chosen))
    if (await click.sight()).view.hosting:
        await show_panel(click, (await click.voice())("saved"))
    else:  # a co-host has stepped down
        await click.tell("saved")


async def move(click: Click[Any]) -> None:
    sight = await click.host_sight()
    select: discord.ui.ChannelSelect[Any] = discord.ui.ChannelSelect(
        custom_id=address(sight, "move-to"),
        placeholder=sight.say("move-where"),
        channel_types=list(_PLACES),
    )
    rows: list[Row] = [[select], [back_button(sight)]]
    await click.panel(Screen(sight.say("move-explained"), rows=rows))


async def move_to(click: Click[Any]) -> None:
    sight = await click.host_sight()
    guild, host = click.interaction.guild, click.interaction.user
    channel = guild.get_channel_or_thread(click.picked) if guild else None
    if guild is None or channel is None or not isinstance(host, discord.Member):
        raise Problem("problem-cannot-move", command=click.presenter.command)
    own = channel.permissions_for(host)
    if channel.type not in _PLACES or not permissions.may_post(own, channel):
        raise Problem("problem-cannot-move", command=click.presenter.command)
    if lacking := permissions.missing(channel.permissions_for(guild.me), channel):
        raise Problem("problem-permissions", permissions=permissions.listed(sight.say, lacking))
    await _move(click, channel.id)


async def move_here(click: Click[Any]) -> None:
    await click.host_sight()
    await click.require_permissions()
    await _move(click, click.channel)


async def _move(click: Click[Any], channel: int) -> None:
    tables = click.service.tables
    async with tables.placing, click.open() as session:
        table = session.record.table
        if table.stage is Stage.OVER:
            raise Refused(Refusal(Reason.OVER))
        await tables.require_free(channel, click.presenter.kind)
        session.move_to(channel)
        if table.pause and table.pause.blocked:
            await session.act(Action(NOBODY, Resume(), moderator=True))
    click.service.courier.try_again(click.table_id)
    await click.tell("moved", channel=f"<#{channel}>")


VERBS: Mapping[str, Handler[Any]] = {
    "pace": pace,
    "pace-set": pace_set,
    "computers": computers,
    "computers-set": computers_set,
    "cohosts": cohosts,
    "cohosts-set": cohosts_set,
    "move": move,
    "move-to": move_to,
    "move-here": move_here,
}
