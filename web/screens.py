"""The big screens: whose link is whose, and when a link stops working."""

import asyncio
import logging

from engine.table import HOUR, Stage
from service.app import FrontEnd, Service
from service.parties import Saved
from service.store.lookups import Shards
from service.store.records import Gone, Record
from ui.core.catalogue import Catalogues
from ui.core.click import CannotListen
from ui.presenter import AnyPresenter
from web.audience import Audiences
from web.connections import Connections
from web.links import Links
from web.routes import Routes
from web.server import Server
from web.settings import WebSettings

log = logging.getLogger(__name__)

LINK_LIFETIME = HOUR
"""After a game has ended or was called off, its last scene stays up this long."""
LISTEN_RETRY = 10.0


class Screens(FrontEnd):
    def __init__(self, settings: WebSettings, service: Service, catalogues: Catalogues) -> None:
        self.settings = settings
        self.is_local = settings.is_local
        self.presenters: dict[str, AnyPresenter] = {}
        self._service = service
        self._links = Links(service.database)
        self.audiences = Audiences(settings, service, self._links, self.presenters)
        self.connections = Connections(settings)
        self.routes = Routes(self.audiences, self.connections, catalogues)
        self._server = Server(settings, self.routes.answer, self.connections)
        self._listen_at: float | None = None
        """When to try the port again, if links are out and it could not be had."""
        self._making = asyncio.Lock()

    # For `ui`

    async def link(self, party_id: int) -> str:
        """For a game that is not over, or that has a link. Raises `CannotListen`."""
        port = await self._server.listen()
        async with self._making:
            if not self.has_link(party_id):
                await self._links.make(party_id)
        self._note_the_end(await self._service.parties.get(party_id))
        if (token := self._links.tokens.get(party_id)) is None:
            raise Gone
        return f"{self.settings.base_url(port)}/{token}/"

    async def replace_link(self, party_id: int) -> None:
        """It needs no port, so a link can be revoked while the server is down."""
        async with self._making:
            if self.has_link(party_id):
                await self._links.make(party_id)
                self.audiences.dismiss(party_id)

    async def move_link(self, old: int, new: int) -> None:
        """Take a game's link, if it has one, and its open pages to the game that follows it."""
        async with self._making:
            if self.has_link(old) and not self.has_link(new):
                await self._links.move(old, new)
                self.audiences.dismiss(old, moved=True)

    def has_link(self, party_id: int) -> bool:
        return party_id in self._links.tokens

    # For the service

    async def start(self) -> None:
        """It listens only if a link is out."""
        await self._links.load(self._service.uptime.serves)
        for party_id in list(self._links.tokens):
            try:
                self._note_the_end(await self._service.parties.get(party_id))
            except Gone:
                self._links.drop(party_id)
        await self._expire()
        if problem := await self._listen_if_needed():
            log.warning("Games go on without their big screens until the port is free. %s", problem)

    async def stop(self) -> None:
        self._listen_at = None
        for party_id in list(self._links.tokens):
            self.audiences.dismiss(party_id)
        await self._server.close()

    def on_saved(self, saved: Saved) -> None:
        if self.has_link(saved.record.id):
            self._note_the_end(saved.record)
            self.audiences.show(saved.record)

    def on_erased(self, party_id: int) -> None:
        self._links.drop(party_id)
        self.audiences.dismiss(party_id)

    async def next_due(self, shards: Shards) -> float | None:
        due = (*self._links.ends.values(), self._listen_at)
        return min((instant for instant in due if instant is not None), default=None)

    async def run_due(self, shards: Shards) -> None:
        await self._expire()
        if self._listen_at is not None and self._listen_at <= self._service.now():
            await self._listen_if_needed()

    async def _expire(self) -> None:
        for party_id in [
            table for table, end in self._links.ends.items() if end <= self._service.now()
        ]:
            await self._links.revoke(party_id)
            self.audiences.dismiss(party_id)

    async def _listen_if_needed(self) -> CannotListen | None:
        self._listen_at = None
        if self._links.tokens:
            try:
                await self._server.listen()
            except CannotListen as problem:
                self._listen_at = self._service.now() + LISTEN_RETRY
                self._service.wake_at(self._listen_at)
                return problem
        return None

    def _note_the_end(self, record: Record) -> None:
        if record.table.stage is Stage.OVER and record.id not in self._links.ends:
            end = self._links.ends[record.id] = record.saved_at + LINK_LIFETIME
            self._service.tasks.start(self._links.save_end(record.id))
            self._service.wake_at(end)
