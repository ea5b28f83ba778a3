"""The private links. They are all in memory, so a wrong one costs no look into the database."""

import secrets
from collections.abc import Callable

from bot.store import Database, screens

_TOKEN_BYTES = 20


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tables: dict[str, int] = {}
        self.tokens: dict[int, str] = {}
        self.ends: dict[int, float] = {}
        """When the links of games that are over stop working."""

    async def load(self, serves: Callable[[int], bool]) -> None:
        for table_id, guild, token, until in await screens.load(self._database):
            if serves(guild):
                self._keep(table_id, token)
                if until is not None:
                    self.ends[table_id] = until

    def table_of(self, token: str) -> int | None:
        return self._tables.get(token)

    async def make(self, table_id: int) -> None:
        """In place of the link that the table has, if any."""
        # In hex, no part of it can be taken for markdown or punctuation.
        token = secrets.token_hex(_TOKEN_BYTES)
        await self._database.write(screens.save(table_id, token, self.ends.get(table_id)))
        self._keep(table_id, token)

    async def save_end(self, table_id: int) -> None:
        await self._database.write(screens.save_end(table_id, self.ends.get(table_id)))

    async def move(self, old: int, new: int) -> None:
        token = self.tokens[old]
        await self._database.write(screens.save(old, None, None), screens.save(new, token, None))
        self.drop(old)
        self._keep(new, token)

    async def revoke(self, table_id: int) -> None:
        await self._database.write(screens.save(table_id, None, None))
        self.drop(table_id)

    def drop(self, table_id: int) -> None:
        self._tables.pop(self.tokens.pop(table_id, ""), None)
        self.ends.pop(table_id, None)

    def _keep(self, table_id: int, token: str) -> None:
        self._tables.pop(self.tokens.get(table_id, ""), None)
        self._tables[token], self.tokens[table_id] = table_id, token
