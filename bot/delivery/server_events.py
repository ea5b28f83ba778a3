"""A server's scheduled event, kept in line with what it should say."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord
from msgspec import Struct


class EventDetails(Struct, frozen=True):
    name: str
    description: str
    location: str
    start: float
    end: float


def is_live(event: discord.ScheduledEvent | None) -> bool:
    """One that was cancelled or has ended can no longer be opened."""
    live = (discord.EventStatus.scheduled, discord.EventStatus.active)
    return event is not None and event.status in live


async def put(guild: discord.Guild, known: int | None, wanted: EventDetails) -> int:
    """Returns its id. One that has begun cannot be moved, so it is replaced."""
    start, end = (datetime.fromtimestamp(one, UTC) for one in (wanted.start, wanted.end))
    fields: dict[str, Any] = {
        "name": wanted.name,
        "description": wanted.description,
        "location": wanted.location,
        "start_time": start,
        "end_time": end,
        "entity_type": discord.EntityType.external,
    }
    for event in await guild.fetch_scheduled_events(with_counts=False):
        # An earlier try may have made it, and been stopped before its id was saved.
        same = (event.name, event.location, event.start_time) == (
            wanted.name,
            wanted.location,
            start,
        )
        if event.id == known or (same and event.creator_id == guild.me.id):
            with _unless_gone():
                if event.status is discord.EventStatus.scheduled:
                    await event.edit(**fields)
                    return event.id
                await event.delete()
    made = await guild.create_scheduled_event(
        **fields, privacy_level=discord.PrivacyLevel.guild_only
    )
    return made.id


async def remove(guild: discord.Guild, known: int) -> None:
    for event in await guild.fetch_scheduled_events(with_counts=False):
        if event.id == known:
            with _unless_gone():
                await event.delete()


def _unless_gone() -> suppress:
    """A moderator may be quicker, and a deletion whose answer is lost is sent again unasked."""
    return suppress(discord.NotFound)
