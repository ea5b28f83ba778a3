"""The big screens: whose link is whose, who is watching, and when a link stops working."""

import asyncio
import contextvars
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from bot.render.catalogue import Catalogues
from bot.store import Database
from bot.tables import Games, Gone, Record, Tables
from bot.tables.tasks import Tasks
from bot.tables.uptime import now
from bot.web.audience import Audience, Viewer
from bot.web.links import Links
from bot.web.routes import Routes
from bot.web.scenery import Scenery
from bot.web.server import CannotListen, Server
from bot.web.settings import WebSettings
from engine.table import HOUR, Stage

log = logging.getLogger(__name__)

LINK_LIFETIME = HOUR
"""After a game has ended or was called off, its last scene stays up this long."""
LISTEN_RETRY = 10.0


class Screens:
    def __init__(
        self,
        settings: WebSettings,
        database: Database,
        tables: Tables,
        games: Games,
        catalogues: Catalogues,
        tasks: Tasks,
        expect: Callable[[float], None],
    ) -> None:
        """`expect` has the clock call `do_due` at a given time."""
        self.settings = settings
        self._tables = tables
        self._games = games
        self._tasks = tasks
        self._expect = expect
        self._links = Links(database)
        self._sceneries: dict[str, Scenery[Any]] = {}
        self._audiences: dict[int, Audience] = {}
        self.routes = Routes(self, games, catalogues)
        self._server = Server(settings, self.routes.answer)
        self.connections = self._server.connections
        self._listen_at: float | None = None
        """When to try the port again, if links are out and it could not be had."""
        self._making = asyncio.Lock()
        self._now: Callable[[], float] = now

    # For the cogs

    def add(self, kind: str, scenery: Scenery[Any]) -> None:
        self._sceneries[kind] = scenery

    async def link(self, table_id: int) -> str:
        """For a game that is not over, or that has a link. Raises `CannotListen`."""
        port = await self._server.listen()
        async with self._making:
            if not self.has_link(table_id):
                await self._links.make(table_id)
        self._note_the_end(await self._tables.get(table_id))
        if (token := self._links.tokens.get(table_id)) is None:
            raise Gone
        return f"{self.settings.base_url(port)}/{token}/"

    async def replace_link(self, table_id: int) -> None:
        """It needs no port, so a link can be revoked while the server is down."""
        async with self._making:
            if self.has_link(table_id):
                await self._links.make(table_id)
                self._dismiss(table_id)

    async def move_link(self, old: int, new: int) -> None:
        """Take a game's link, if it has one, and its open pages to the game that follows it."""
        async with self._making:
            if self.has_link(old) and not self.has_link(new):
                await self._links.move(old, new)
                if audience := self._audiences.get(old):
                    audience.announce_move()
                self._dismiss(old)

    def has_link(self, table_id: int) -> bool:
        return table_id in self._links.tokens

    # For the service

    async def start(self, serves: Callable[[int], bool]) -> None:
        """Once the games are registered. It listens only if a link is out."""
        # Requests run outside the bot's context, which on simcord is where the clock is.
        self._now = partial(contextvars.copy_context().run, now)
        await self._links.load(serves)
        for table_id in list(self._links.tokens):
            try:
                self._note_the_end(await self._tables.get(table_id))
            except Gone:
                self._links.drop(table_id)
        await self._expire()
        if problem := await self._listen_if_needed():
            log.warning("Games go on without their big screens until the port is free. %s", problem)

    async def stop(self) -> None:
        self._listen_at = None
        for table_id in list(self._audiences):
            self._dismiss(table_id)
        await self._server.close()

    def on_saved(self, record: Record) -> None:
        if record.id not in self._links.tokens:
            return
        self._note_the_end(record)
        audience = self._audiences.get(record.id)
        if audience and audience.is_behind(record):
            self._tasks.start(audience.show(record, record.saved_at))

    def on_erased(self, table_id: int) -> None:
        self._links.drop(table_id)
        self._dismiss(table_id)

    def next_due(self) -> float | None:
        due = (*self._links.ends.values(), self._listen_at)
        return min((instant for instant in due if instant is not None), default=None)

    async def do_due(self) -> None:
        await self._expire()
        if self._listen_at is not None and self._listen_at <= now():
            await self._listen_if_needed()

    # For the routes

    async def find(self, token: str) -> tuple[Record, Scenery[Any]]:
        """Raises `Gone` for any link that does not work."""
        while (table_id := self._links.table_of(token)) is not None:
            record = await self._tables.get(table_id)
            if self._links.table_of(token) == table_id:  # it may have moved or gone meanwhile
                return record, self._sceneries[record.kind]
        raise Gone

    def has_room(self, record: Record) -> bool:
        counts = {table: len(each.viewers) for table, each in self._audiences.items()}
        in_its_server = (
            len(each.viewers) for each in self._audiences.values() if each.guild == record.guild
        )
        return (
            counts.get(record.id, 0) < self.settings.viewers_a_party
            and sum(in_its_server) < self.settings.viewers_a_server
            and sum(counts.values()) < self.settings.viewers_in_all
        )

    @asynccontextmanager
    async def watching(self, record: Record, viewer: Viewer) -> AsyncIterator[None]:
        audience = self._audiences.setdefault(
            record.id, Audience(self._games, self._sceneries[record.kind], record.guild)
        )
        audience.viewers.add(viewer)
        try:
            yield
        finally:
            audience.leave(viewer)
            if not audience.viewers and self._audiences.get(record.id) is audience:
                del self._audiences[record.id]

    async def welcome(self, table_id: int, viewer: Viewer) -> None:
        """Send a viewer who is `watching` the first scenes, and from now on every change."""
        if audience := self._audiences.get(table_id):
            await audience.welcome(viewer, await self._tables.get(table_id), self._now())

    async def _expire(self) -> None:
        for table_id in [table for table, end in self._links.ends.items() if end <= now()]:
            await self._links.revoke(table_id)
            self._dismiss(table_id)

    async def _listen_if_needed(self) -> CannotListen | None:
        self._listen_at = None
        if self._links.tokens:
            try:
                await self._server.listen()
            except CannotListen as problem:
                self._listen_at = now() + LISTEN_RETRY
                self._expect(self._listen_at)
                return problem
        return None

    def _note_the_end(self, record: Record) -> None:
        if record.table.stage is Stage.OVER and record.id not in self._links.ends:
            end = self._links.ends[record.id] = record.saved_at + LINK_LIFETIME
            self._tasks.start(self._links.save_end(record.id))
            self._expect(end)

    def _dismiss(self, table_id: int) -> None:
        if audience := self._audiences.pop(table_id, None):
            audience.dismiss()
