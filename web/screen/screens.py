"""The big screens: whose link is whose, and when a link stops working."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from engine.table import HOUR, Stage
from service.app import Service
from service.parties import Saved
from service.store.records import Gone, Record
from ui.presenter import AnyPresenter
from web.screen.audience import Audiences
from web.screen.links import Links
from web.settings import WebSettings

LINK_LIFETIME = HOUR
"""After a game has ended or was called off, its last scene stays up this long."""


class Screens:
    def __init__(
        self,
        settings: WebSettings,
        service: Service,
        presenters: Mapping[str, AnyPresenter],
        url: Callable[[str], Awaitable[str]],
    ) -> None:
        self._service = service
        self._url = url
        self._links = Links(service.database)
        self.audiences = Audiences(settings, service, self._links, presenters)
        self._making = asyncio.Lock()

    @property
    def has_links(self) -> bool:
        return bool(self._links.tokens)

    # For `ui`

    async def link(self, party_id: int) -> str:
        """For a game that is not over, or that has a link. Raises `CannotListen`."""
        await self._url("")  # no link is made that would not open
        async with self._making:
            if not self.has_link(party_id):
                await self._links.make(party_id)
        self._note_the_end(await self._service.parties.get(party_id))
        if (token := self._links.tokens.get(party_id)) is None:
            raise Gone
        return await self._url(token)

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

    # For the site

    async def start(self) -> None:
        await self._links.load(self._service.uptime.serves)
        for party_id in list(self._links.tokens):
            try:
                self._note_the_end(await self._service.parties.get(party_id))
            except Gone:
                self._links.drop(party_id)
        await self.expire()

    def stop(self) -> None:
        for party_id in list(self._links.tokens):
            self.audiences.dismiss(party_id)

    def on_saved(self, saved: Saved) -> None:
        if self.has_link(saved.record.id):
            self._note_the_end(saved.record)
            self.audiences.show(saved.record)

    def on_erased(self, party_id: int) -> None:
        self._links.drop(party_id)
        self.audiences.dismiss(party_id)

    def next_due(self) -> float | None:
        return min(self._links.ends.values(), default=None)

    async def expire(self) -> None:
        for party_id in [
            table for table, end in self._links.ends.items() if end <= self._service.now()
        ]:
            await self._links.revoke(party_id)
            self.audiences.dismiss(party_id)

    def _note_the_end(self, record: Record) -> None:
        if record.table.stage is Stage.OVER and record.id not in self._links.ends:
            end = self._links.ends[record.id] = record.saved_at + LINK_LIFETIME
            self._service.tasks.start(self._links.save_end(record.id))
            self._service.wake_at(end)
