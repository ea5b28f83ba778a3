"""Takes the link to a party's Discord event off the invitation once the event is gone."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.app import PartyBot
from bot.delivery import is_live
from bot.tables import Gone
from engine.exchange.text_keys import EVENT
from engine.table import NOBODY


class EventWatch(commands.Cog):
    def __init__(self, bot: PartyBot) -> None:
        self._tables = bot.service.tables
        self._delivery = bot.service.delivery

    @commands.Cog.listener()
    async def on_scheduled_event_delete(self, event: discord.ScheduledEvent) -> None:
        if table_id := (await self._parties(event.guild_id)).get(event.id):
            await self._unlink(table_id, event.id)

    @commands.Cog.listener()
    async def on_scheduled_event_update(
        self, before: discord.ScheduledEvent, after: discord.ScheduledEvent
    ) -> None:
        if not is_live(after):
            await self.on_scheduled_event_delete(after)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """An event may have gone while the bot was away."""
        if parties := await self._parties(guild.id):
            for event in parties.keys() - await self._delivery.live_events(guild):
                await self._unlink(parties[event], event)

    async def _parties(self, guild: int) -> dict[int, int]:
        """The server's tables, by their event."""
        linked = await self._tables.public_texts(guild, EVENT)
        return {int(event): table_id for table_id, event in linked.items()}

    async def _unlink(self, table_id: int, event: int) -> None:
        with suppress(Gone):
            async with self._tables.open(table_id) as session:
                if session.record.texts.get(EVENT) == str(event):  # else it has been replaced
                    session.write(NOBODY, EVENT, "")


async def setup(bot: PartyBot) -> None:
    await bot.add_cog(EventWatch(bot))
