"""What a person has chosen for themselves in a server."""

from bot.store import Database, guilds
from bot.store.guilds import Reader


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int, user: int) -> Reader:
        return await guilds.reader(self._database, guild, user)

    async def set_language(self, guild: int, user: int, language: str | None) -> None:
        await self._database.write(guilds.set_language(guild, user, language))

    async def set_zone(self, guild: int, user: int, zone: str) -> None:
        await self._database.write(guilds.set_zone(guild, user, zone))
