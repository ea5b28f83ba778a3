"""The games that the cogs have registered. The service knows them only through this."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol, TypeVar

import msgspec

from bot.render.catalogue import Catalogue, Catalogues
from bot.render.context import Context
from bot.render.draft import Draft
from bot.store import Database
from bot.store.outbox import DeliveryEvent
from bot.store.records import Record, Unreadable
from engine.table import (
    MAIN_ROOM,
    NOBODY,
    Announcement,
    AnyTable,
    DirectMessage,
    Event,
    Job,
    Line,
    Player,
    Room,
    Rules,
    Table,
    TableView,
    view,
    view_of_room,
)
from engine.table.events import TableEvent

V = TypeVar("V")


class Game(Protocol[V]):
    """A game's rules, and the messages that the service sends for it unasked."""

    @property
    def kind(self) -> str: ...

    @property
    def rules(self) -> Rules[Any, V]: ...

    @property
    def table_words(self) -> Collection[str]:
        """The messages that stand on its table, and that a private reply may name."""

    async def table(self, context: Context[V]) -> Draft: ...

    def line(self, context: Context[V], line: Line, place: int) -> str: ...

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Draft]: ...

    async def dm(self, context: Context[V], dm: DirectMessage) -> Draft | None: ...

    async def perform(self, table_id: int, job: Job) -> None: ...

    async def abandon(self, table_id: int, job: Job) -> None:
        """Called once, when the job first meets a bug or is rejected. It is still tried again."""


class Games:
    def __init__(self, database: Database, catalogues: Catalogues) -> None:
        self._database = database
        self._catalogues = catalogues
        self._games: dict[str, Game[Any]] = {}
        self._tables: dict[str, msgspec.json.Decoder[AnyTable]] = {}
        self._events: dict[str, msgspec.json.Decoder[Event]] = {}

    def add(self, game: Game[Any]) -> None:
        events = game.rules.event_type | TableEvent
        table: Any = Table
        self._games[game.kind] = game
        self._tables[game.kind] = msgspec.json.Decoder(table[game.rules.state_type, events])
        self._events[game.kind] = msgspec.json.Decoder(events | DeliveryEvent)

    def get(self, kind: str) -> Game[Any] | None:
        return self._games.get(kind)

    def of(self, record: Record) -> Game[Any]:
        return self._games[record.kind]

    def decode_table(self, kind: str, state: bytes) -> AnyTable:
        try:
            return self._tables[kind].decode(state)
        except (KeyError, TypeError, UnicodeError, msgspec.DecodeError) as error:
            raise Unreadable(type(error).__name__) from None

    def decode_event(self, kind: str, event: bytes) -> Event | None:
        """None if it cannot be read."""
        try:
            return self._events[kind].decode(event)
        except (TypeError, UnicodeError, msgspec.DecodeError):
            return None

    def context(
        self,
        game: Game[V],
        record: Record,
        viewer: Player = NOBODY,
        *locales: str | None,
        moderator: bool = False,
    ) -> Context[V]:
        """In the first of the `locales` that we speak. With a record alone, the channel's."""
        return self._context(
            game, record, view(game.rules, record.table, viewer, moderator), locales
        )

    def public_context(
        self, game: Game[V], record: Record, room: Room, *locales: str | None
    ) -> Context[V]:
        return self._context(game, record, view_of_room(game.rules, record.table, room), locales)

    def catalogue(self, game: Game[Any], table_language: str, *locales: str | None) -> Catalogue:
        """A reader's language, with the table's words for what they have to find on it."""
        table = self._catalogues.choose(table_language).for_game(game.kind)
        reader = self._catalogues.choose(*locales, table_language).for_game(game.kind)
        return reader.at_table(table, game.table_words)

    def _context(
        self, game: Game[V], record: Record, seen: TableView[V], locales: Sequence[str | None]
    ) -> Context[V]:
        say = self.catalogue(game, record.language, *locales)
        return Context(record, seen, say, self._database, game.rules.readable(seen.game))

    async def table(self, record: Record, room: Room = MAIN_ROOM) -> Draft:
        game = self.of(record)
        draft = await game.table(self.public_context(game, record, room))
        return draft.with_fresh_ids(record.place(room).revision)
