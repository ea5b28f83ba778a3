"""A seventh person gets a table of their own, in a thread."""

import discord

from bot.render.draft import Draft
from bot.tables import Record, Refused
from cogs.table import joining, permissions, threads
from cogs.table.click import Click
from cogs.table.components import button
from cogs.table.control_ids import bare
from cogs.table.controls import Join
from cogs.table.layout import paragraphs
from cogs.table.lookup import find_in_server, open_table, require_capacity
from cogs.table.responder import Problem
from cogs.wishwell import controls
from engine.table import Reason, Stage, is_computer
from engine.wishwell import RaceView
from engine.wishwell.rules import MOST_PLAYERS


class Overflow:
    def __init__(self) -> None:
        self.routes = (bare(Join, join), bare(controls.OwnTable, self._own_table))
        self._opening: set[int] = set()
        """Where a thread is being made right now, so that two quick clicks do not make two."""

    async def _own_table(self, click: Click[RaceView]) -> None:
        full, home = await click.record(), threads.home_for_threads(click)
        if len(full.table.players) < MOST_PLAYERS:
            raise Problem("problem-unknown-control")
        if home is None:
            raise Problem("wishwell-no-thread")
        if home.id in self._opening:
            raise Problem("wishwell-thread-on-its-way")
        self._opening.add(home.id)
        try:
            if not await _point_to_an_open_table(click, home):
                await _open_in_a_thread(click, home, full)
        finally:
            self._opening.discard(home.id)


async def join(click: Click[RaceView]) -> None:
    try:
        await joining.join(click)
    except Refused as refused:
        home = threads.home_for_threads(click)
        if refused.refusal.reason is not Reason.FULL or home is None:
            raise
        if not await _point_to_an_open_table(click, home):
            await _offer_a_table(click, home)


async def _offer_a_table(click: Click[RaceView], home: discord.TextChannel) -> None:
    await _require_permissions(click, home)
    context = await click.context()
    label, style = context.say("button-wishwell-own-table"), discord.ButtonStyle.success
    offer = button(context, controls.OwnTable(), label=label, style=style)
    text = paragraphs(context.say("wishwell-full"), context.say("wishwell-or-a-tournament"))
    await click.panel(Draft(text, rows=[[offer]]))


async def _open_in_a_thread(
    click: Click[RaceView], home: discord.TextChannel, full: Record
) -> None:
    await _require_permissions(click, home)
    name = click.catalogues.choose(full.language)("wishwell-thread-name")
    await require_capacity(click)
    if (thread := await threads.create(click, home, name)) is None:
        raise Problem("wishwell-no-thread")
    game, pace = click.presenter.rules.again(full.table.game), full.table.pace
    async with open_table(
        click, click.presenter, game, pace=pace, language=full.language, channel=thread
    ):
        pass
    await click.tell("wishwell-own-table", thread=f"<#{thread}>")


async def _point_to_an_open_table(click: Click[RaceView], home: discord.TextChannel) -> bool:
    for found in await find_in_server(click, click.presenter):
        other = await found.record()
        thread = home.guild.get_thread(other.channel)
        nearby = thread and thread.parent_id == home.id and not thread.is_private()
        if nearby and _has_room(other, click.user):
            say = await click.catalogue()
            next_door = say("wishwell-next-door", thread=f"<#{other.channel}>")
            await click.panel(Draft(paragraphs(next_door, say("wishwell-or-a-tournament"))))
            return True
    return False


def _has_room(other: Record, user: int) -> bool:
    people = [player for player in other.table.players if not is_computer(player)]
    seated = other.player_of(user) in people
    return other.table.stage is Stage.LOBBY and (seated or len(people) < MOST_PLAYERS)


async def _require_permissions(click: Click[RaceView], home: discord.TextChannel) -> None:
    if lacking := threads.missing_permissions(home):
        names = permissions.listed(await click.catalogue(), lacking)
        raise Problem("wishwell-full-no-permission", permissions=names)
