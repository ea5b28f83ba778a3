"""Posting a table for a command, which claims success only once Discord has taken the post."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot.delivery import CallFailed
from cogs.table.click import Click
from cogs.table.responder import Problem
from engine.table import MAIN_ROOM, Room


@asynccontextmanager
async def posting(
    click: Click[object],
    channel: int,
    *,
    room: Room = MAIN_ROOM,
    undo: Callable[[], Awaitable[None]] | None = None,
) -> AsyncIterator[None]:
    """Around the change that owes the post. `undo` takes it back if waiting would not help."""
    delivery = click.service.delivery
    try:
        async with delivery.posting(click.table_id, room):
            yield
    except CallFailed as failure:
        if not (failure.is_lockout or failure.is_rejection):
            raise Problem("problem-post-delayed") from None
        if undo:
            await undo()
            delivery.retry(click.table_id)
        raise Problem(_cause(click, channel, failure), bot=_mention(click)) from None
    if delivery.uploads.are_refused(channel):
        click.progress.postscript = (await click.catalogue())("uploads-restricted")


def _cause(click: Click[object], channel: int, failure: CallFailed) -> str:
    if failure.is_rejection:
        return "problem-post-rejected"
    place = click.interaction.channel if channel == click.channel else None
    is_private_thread = isinstance(place, discord.Thread) and place.is_private()
    return "problem-private-thread" if is_private_thread else "problem-post-forbidden"


def _mention(click: Click[object]) -> str:
    user = click.interaction.client.user
    return user.mention if user else ""
