"""Erasing: a person on request, a server that has removed the bot, and whatever has expired.

A person or a server takes several transactions. So the request is saved first and deleted last,
and one that was cut off is resumed.
"""

import logging
from collections.abc import Callable

import discord

from bot.store import Database, StorageError, guilds, lookups, meta
from bot.store.lookups import Shards
from bot.store.records import Gone
from bot.tables.repository import Tables
from bot.tables.scrubber import Scrubber
from bot.tables.uptime import now

log = logging.getLogger(__name__)

_PERSON = "erase-person"
_GUILD = "erase-guild"


class Erasure:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        scrubber: Scrubber,
        wake_at: Callable[[float], None],
    ) -> None:
        self._database = database
        self._tables = tables
        self._scrubber = scrubber
        self._wake_at = wake_at
        self._may_be_unfinished = True

    async def forget_person(self, user: int) -> bool:
        """False if it is not complete yet, and will be without being asked for again."""
        return await self._request(_PERSON, user)

    async def forget_guild(self, guild: int) -> None:
        await self._request(_GUILD, guild)

    async def resume(self) -> None:
        """Finish what a kill or a storage error has cut off."""
        if not self._may_be_unfinished:
            return
        self._may_be_unfinished = False
        try:
            for key, target in (await meta.read(self._database)).items():
                if (kind := key.partition(":")[0]) in (_PERSON, _GUILD):
                    await self._erase(kind, target)
        except StorageError:
            self._may_be_unfinished = True
            raise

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
        await self._scrubber.scrub()

    async def _request(self, kind: str, target: int) -> bool:
        await self._database.write(meta.save(f"{kind}:{target}", target))
        try:
            return await self._erase(kind, target)
        except StorageError as error:
            log.warning("An erasure has to wait for the database: %s", error)
            self._may_be_unfinished = True
            self._wake_at(now())
            return False

    async def _erase(self, kind: str, target: int) -> bool:
        if kind == _PERSON:
            await self._leave_tables(target)
            rest = guilds.erase_user(target)
        else:
            for table_id in await lookups.in_guild(self._database, target):
                await self._tables.erase(table_id)
            rest = guilds.erase_guild(target)
        await self._database.write(*rest, meta.delete(f"{kind}:{target}"))
        return await self._scrubber.scrub()

    async def _leave_tables(self, user: int) -> None:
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
