"""The private links. They are all in memory, so a wrong one costs no look into the database."""

import secrets
from collections.abc import Callable

from service.store import Database, records

_TOKEN_BYTES = 20


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tables: dict[str, int] = {}
        self.tokens: dict[int, str] = {}
        self.ends: dict[int, float] = {}
        """When the links of games that are over stop working."""

    async def load(self, serves: Callable[[int], bool]) -> None:
        for party_id, guild, token, until in await records.load_screens(self._database):
            if serves(guild):
                self._keep(party_id, token)
                if until is not None:
                    self.ends[party_id] = until

    def table_of(self, token: str) -> int | None:
        return self._tables.get(token)

    async def make(self, party_id: int) -> None:
        """In place of the link that the table has, if any."""
        # In hex, no part of it can be taken for markdown or punctuation.
        token = secrets.token_hex(_TOKEN_BYTES)
        await self._database.write(records.save_screen(party_id, token, self.ends.get(party_id)))
        self._keep(party_id, token)

    async def save_end(self, party_id: int) -> None:
        await self._database.write(records.save_screen_end(party_id, self.ends.get(party_id)))

    async def move(self, old: int, new: int) -> None:
        token = self.tokens[old]
        await self._database.write(
            records.save_screen(old, None, None), records.save_screen(new, token, None)
        )
        self.drop(old)
        self._keep(new, token)

    async def revoke(self, party_id: int) -> None:
        await self._database.write(records.save_screen(party_id, None, None))
        self.drop(party_id)

    def drop(self, party_id: int) -> None:
        self._tables.pop(self.tokens.pop(party_id, ""), None)
        self.ends.pop(party_id, None)

    def _keep(self, party_id: int, token: str) -> None:
        self._tables.pop(self.tokens.get(party_id, ""), None)
        self._tables[token], self.tokens[party_id] = party_id, token
