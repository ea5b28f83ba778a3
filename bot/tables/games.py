"""The games that the cogs have registered. The service knows them only through this."""

from collections.abc import Sequence
from typing import Any, Protocol

import msgspec

from bot.render.catalogue import Catalogue, Catalogues
from bot.render.context import Context
from bot.render.draft import Draft
from bot.store import Database
from bot.store.outbox import Redraw, Retract
from bot.store.records import Record
from engine.table import (
    NOBODY,
    Announcement,
    AnyTable,
    DirectMessage,
    Event,
    Line,
    Player,
    Rules,
    Table,
    view,
)
from engine.table.events import TableEvent


class Game(Protocol):
    """A game's rules, and the messages that the service sends for it unasked."""

    @property
    def kind(self) -> str: ...

    @property
    def rules(self) -> Rules[Any, Any]: ...

    async def table(self, context: Context[Any]) -> Draft: ...

    def line(self, context: Context[Any], line: Line, place: int) -> str: ...

    async def announcement(self, context: Context[Any], event: Announcement) -> Sequence[Draft]: ...

    async def dm(self, context: Context[Any], dm: DirectMessage) -> Draft | None: ...


class Games:
    def __init__(self, database: Database, catalogues: Catalogues) -> None:
        self._database = database
        self._catalogues = catalogues
        self._games: dict[str, Game] = {}
        self._tables: dict[str, msgspec.json.Decoder[AnyTable]] = {}
        self._events: dict[str, msgspec.json.Decoder[Event]] = {}

    def add(self, game: Game) -> None:
        events = game.rules.event_type | TableEvent
        table: Any = Table
        self._games[game.kind] = game
        self._tables[game.kind] = msgspec.json.Decoder(table[game.rules.state_type, events])
        self._events[game.kind] = msgspec.json.Decoder(events | Redraw | Retract)

    def get(self, kind: str) -> Game | None:
        return self._games.get(kind)

    def of(self, record: Record) -> Game:
        return self._games[record.kind]

    def decode_table(self, kind: str, state: bytes) -> AnyTable:
        return self._tables[kind].decode(state)

    def decode_event(self, kind: str, event: bytes) -> Event:
        return self._events[kind].decode(event)

    def context(
        self,
        record: Record,
        viewer: Player = NOBODY,
        say: Catalogue | None = None,
        *,
        moderator: bool = False,
    ) -> Context[Any]:
        """With a record alone, what the channel sees."""
        rules = self.of(record).rules
        seen = view(rules, record.table, viewer, moderator)
        say = say or self._catalogues.choose(record.language)
        return Context(record, seen, say, self._database, rules.readable(seen.game))
