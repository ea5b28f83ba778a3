"""A party's scheduled event, kept in line with its invitation, and the link to it."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import CallFailed
from bot.markup import markdown, url
from engine.exchange.events import ForHost, HostTopic
from engine.exchange.text_keys import EVENT
from engine.table import NOBODY
from service.app import Service
from service.store.records import Gone, Record
from ui.app import Ui
from ui.core.text import clip
from ui.exchange.planning.calendars import ServerEvent, server_event

_NAME_LIMIT = 100


class ServerEvents:
    def __init__(self, service: Service, ui: Ui, api: DiscordApi) -> None:
        self._parties = service.parties
        self._ui = ui
        self._api = api

    async def update(self, record: Record) -> None:
        """Without the right to, the hosts are told, and the party goes on."""
        context = self._ui.of(record).context(record)
        known, wanted = int(record.texts.get(EVENT, 0)), server_event(context)
        has_begun = wanted and wanted.start <= context.now  # and then ends by itself
        if has_begun or not (wanted or known):
            return
        try:
            async with self._api.calling_in(record.guild) as guild:
                event = await (_put(guild, known, wanted) if wanted else _remove(guild, known))
        except CallFailed as failure:
            if not (failure.is_lockout or failure.is_rejection):
                raise
            await self.tell_hosts(record.id)
        else:
            await self._link(record.id, known, event)

    async def tell_hosts(self, party_id: int) -> None:
        """That the event could not be updated."""
        async with self._parties.open(party_id) as session:
            for host in session.record.table.hosts:
                session.owe(ForHost(host, HostTopic.EVENT))

    async def on_gone(self, guild: int, event: int) -> None:
        for party_id, linked in (await self._parties.public_texts(guild, EVENT)).items():
            if int(linked) == event:
                await self._link(party_id, event, 0)

    async def check(self, guild: discord.Guild) -> None:
        """An event may have gone while the bot was away, and discord.py would still keep it."""
        if not (linked := await self._parties.public_texts(guild.id, EVENT)):
            return
        events = guild.scheduled_events
        with suppress(CallFailed):
            async with self._api.calling_in(guild.id):
                events = await guild.fetch_scheduled_events(with_counts=False)
        for party_id, event in linked.items():
            if not any(one.id == int(event) and is_live(one) for one in events):
                await self._link(party_id, int(event), 0)

    async def _link(self, party_id: int, old: int, new: int) -> None:
        """With 0 the link goes, unless another event has taken the old one's place."""
        if new != old:
            with suppress(Gone):
                async with self._parties.open(party_id) as session:
                    if new or session.record.texts.get(EVENT) == str(old):
                        session.write(NOBODY, EVENT, str(new or ""))


def is_live(event: discord.ScheduledEvent) -> bool:
    """One that was cancelled or has ended can no longer be opened."""
    return event.status in (discord.EventStatus.scheduled, discord.EventStatus.active)


async def _put(guild: discord.Guild, known: int, wanted: ServerEvent) -> int:
    """Returns its id. One that has begun cannot be moved, so it is replaced."""
    start, end = (datetime.fromtimestamp(one, UTC) for one in (wanted.start, wanted.end))
    name, location = clip(wanted.name, _NAME_LIMIT), url(wanted.location)
    fields: dict[str, Any] = {
        "name": name,
        "description": markdown(wanted.description),
        "location": location,
        "start_time": start,
        "end_time": end,
        "entity_type": discord.EntityType.external,
    }
    for event in await guild.fetch_scheduled_events(with_counts=False):
        # An earlier try may have made it, and been stopped before its id was saved.
        same = (event.name, event.location, event.start_time) == (name, location, start)
        if event.id == known or (same and event.creator_id == guild.me.id):
            with _unless_gone():
                if event.status is discord.EventStatus.scheduled:
                    await event.edit(**fields)
                    return event.id
                await event.delete()
    privacy = discord.PrivacyLevel.guild_only
    return (await guild.create_scheduled_event(**fields, privacy_level=privacy)).id


async def _remove(guild: discord.Guild, known: int) -> int:
    for event in await guild.fetch_scheduled_events(with_counts=False):
        if event.id == known:
            with _unless_gone():
                await event.delete()
    return 0


def _unless_gone() -> suppress:
    """A moderator may be quicker, and a deletion whose answer is lost is sent again unasked."""
    return suppress(discord.NotFound)
