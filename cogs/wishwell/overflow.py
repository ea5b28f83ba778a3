"""A seventh person gets a table of their own, in a thread."""

from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.render.draft import Draft
from bot.store import lookups
from bot.store.records import Record
from bot.tables.repository import Gone
from bot.tables.session import Refused
from cogs.table import joining, permissions
from cogs.table.click import Click
from cogs.table.controls import button
from cogs.table.lookup import open_table
from cogs.table.presenter import Handler
from cogs.table.responder import Problem
from engine.table import Reason, Stage, is_computer
from engine.wishwell import RaceView
from engine.wishwell.rules import MOST_PLAYERS

_NEEDED = ("create_public_threads", "send_messages_in_threads", "embed_links", "attach_files")


class Overflow:
    def __init__(self) -> None:
        self.verbs: Mapping[str, Handler[RaceView]] = {"join": join, "own-table": self._own_table}
        self._opening: set[int] = set()
        """Where a thread is being made right now, so that two quick clicks do not make two."""

    async def _own_table(self, click: Click[RaceView]) -> None:
        full, home = await click.record(), _home_for_threads(click)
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
        home = _home_for_threads(click)
        if refused.refusal.reason is not Reason.FULL or home is None:
            raise
        if not await _point_to_an_open_table(click, home):
            await _offer_a_table(click, home)


async def _offer_a_table(click: Click[RaceView], home: discord.TextChannel) -> None:
    await _require_permissions(click, home)
    context = await click.context()
    label, style = context.say("button-wishwell-own-table"), discord.ButtonStyle.success
    offer = button(context, "own-table", label=label, style=style)
    await click.panel(Draft(context.say("wishwell-full"), rows=[[offer]]))


async def _open_in_a_thread(
    click: Click[RaceView], home: discord.TextChannel, full: Record
) -> None:
    await _require_permissions(click, home)
    # Asked now as well as later, or the refusal would leave an empty thread behind.
    await click.service.tables.require_room(click.guild)
    await click.acknowledge()
    name = click.service.catalogues.choose(full.language)("wishwell-thread-name")
    try:
        thread = await home.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.HTTPException as failure:
        raise Problem("wishwell-no-thread") from failure
    game = click.presenter.rules.again(full.table.game)
    await open_table(click, game, pace=full.table.pace, language=full.language, channel=thread.id)
    await click.tell("wishwell-own-table", thread=thread.mention)


async def _point_to_an_open_table(click: Click[RaceView], home: discord.TextChannel) -> bool:
    for table_id in await lookups.unfinished_in_guild(click.service.database, click.guild):
        with suppress(Gone):
            other = await click.service.tables.get(table_id)
            thread = home.guild.get_thread(other.channel)
            nearby = thread and thread.parent_id == home.id and not thread.is_private()
            if nearby and other.kind == click.presenter.kind and _has_room(other, click.user):
                await click.tell("wishwell-next-door", thread=f"<#{other.channel}>")
                return True
    return False


def _has_room(other: Record, user: int) -> bool:
    people = [player for player in other.table.players if not is_computer(player)]
    seated = other.player_of(user) in people
    return other.table.stage is Stage.LOBBY and (seated or len(people) < MOST_PLAYERS)


def _home_for_threads(click: Click[RaceView]) -> discord.TextChannel | None:
    """Threads do not nest, so from a thread the new one goes beside it. Not from a private one."""
    guild = click.interaction.guild
    channel = guild.get_channel_or_thread(click.channel) if guild else None
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent if isinstance(channel.parent, discord.TextChannel) else None
    return channel if isinstance(channel, discord.TextChannel) else None


async def _require_permissions(click: Click[RaceView], home: discord.TextChannel) -> None:
    granted = home.permissions_for(home.guild.me)
    if lacking := [name for name in _NEEDED if not getattr(granted, name)]:
        names = permissions.listed(await click.catalogue(), lacking)
        raise Problem("wishwell-full-no-permission", permissions=names)
