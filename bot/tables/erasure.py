"""Erasing: a person on request, a server that has removed the bot, and whatever has expired."""

import logging

import discord

from bot.store import Database, StorageError, guilds, lookups, meta
from bot.store.lookups import Shards
from bot.store.records import Gone
from bot.tables.repository import Tables
from bot.tables.uptime import now

log = logging.getLogger(__name__)


class Erasure:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables

    async def forget_person(self, user: int) -> None:
        """They leave their games as any player would, and only a number stays behind."""
        for table_id in await lookups.knowing(self._database, user):
            try:
                async with self._tables.open(table_id) as session:
                    if player := session.record.player_of(user):
                        await session.depart(player)
                        session.forget(player)
                        # Or being forgotten would be a way round the limit on one person's games.
                        if not session.record.users:
                            await session.close()
            except StorageError:
                raise
            except Gone:
                await self._tables.forget_unopened(table_id, user)
            except Exception:  # a fault in a game is no reason to keep someone's data
                log.exception("Table %d cannot let a player go", table_id)
                await self._tables.forget_unopened(table_id, user)
        await self._database.write(*guilds.erase_user(user))
        await self._database.scrub()

    async def forget_guild(self, guild: int) -> None:
        for table_id in await lookups.in_guild(self._database, guild):
            await self._tables.erase(table_id)
        await self._database.write(*guilds.erase_guild(guild))
        await self._database.scrub()

    async def sweep(self, client: discord.Client, shards: Shards) -> None:
        """Also catches the servers that removed the bot while it was not running."""
        await self._database.write(*guilds.erase_expired(now()))
        application = str(client.application_id)
        owner = (await meta.read(self._database)).get("application")
        if owner is None:
            await self._database.write(meta.save("application", application))
        # With another bot's token, every server would look as if it had removed us.
        elif owner == application and client.is_ready():
            for guild in await guilds.known(self._database, shards):
                if client.get_guild(guild) is None:
                    await self.forget_guild(guild)
        await self._database.scrub()
