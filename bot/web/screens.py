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

AFTERGLOW = HOUR
"""A game's last scene stays up this long."""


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
        """`expect` has the clock call `expire` at a given time."""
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
        self._making = asyncio.Lock()
        self._now: Callable[[], float] = now

    # For the cogs

    def add(self, kind: str, scenery: Scenery[Any]) -> None:
        self._sceneries[kind] = scenery

    async def link(self, table_id: int, *, replace: bool = False) -> str:
        """For a game that is not over, or that has a link. Raises `CannotListen`."""
        port = await self._server.listen()
        async with self._making:
            if replace or not self.has_link(table_id):
                await self._links.make(table_id)
                self._dismiss(table_id)
        self._note_the_end(await self._tables.get(table_id))
        if (token := self._links.tokens.get(table_id)) is None:
            raise Gone
        return f"{self.settings.base_url(port)}/{token}/"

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
        await self.expire()
        if self._links.tokens:
            try:
                await self._server.listen()
            except CannotListen as problem:
                log.warning("Games go on without their big screens. %s", problem)

    async def stop(self) -> None:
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
        return min(self._links.ends.values(), default=None)

    async def expire(self) -> None:
        for table_id in [table for table, end in self._links.ends.items() if end <= now()]:
            await self._links.revoke(table_id)
            self._dismiss(table_id)

    # For the routes

    async def find(self, token: str) -> tuple[Record, Scenery[Any]]:
        """Raises `Gone` for any link that does not work."""
        if (table_id := self._links.table_of(token)) is None:
            raise Gone
        record = await self._tables.get(table_id)
        if self._links.table_of(token) is None:  # replaced meanwhile
            raise Gone
        return record, self._sceneries[record.kind]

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

    def _note_the_end(self, record: Record) -> None:
        table = record.table
        if table.stage is Stage.OVER and record.id not in self._links.ends:
            end = self._links.ends[record.id] = record.saved_at + AFTERGLOW * table.started
            self._tasks.start(self._links.save_end(record.id))
            self._expect(end)

    def _dismiss(self, table_id: int) -> None:
        if audience := self._audiences.pop(table_id, None):
            audience.dismiss()
