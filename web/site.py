"""The web server as a front end: when it listens, and which part answers under which link."""

import logging
from contextlib import suppress
from typing import Literal, Protocol

from aiohttp import web

from service.app import FrontEnd, Service
from service.parties import Saved
from service.store.lookups import Shards
from service.store.records import Gone
from ui.app import Ui
from ui.core.catalogue import Catalogues
from ui.core.click import CannotListen
from ui.presenter import AnyPresenter
from web.connections import Connections
from web.guests.pages import dead_page
from web.guests.routes import GuestRoutes
from web.hosting.operator import OperatorRoutes
from web.hosting.start_page import StartPage
from web.mail.outbox import MailOutbox
from web.mail.stop_page import StopPage
from web.refusals import Declined, language_of
from web.screen.routes import ScreenRoutes
from web.screen.screens import Screens
from web.server import Server
from web.settings import WebSettings

log = logging.getLogger(__name__)

LISTEN_RETRY = 10.0


class Routes(Protocol):
    def knows(self, token: str) -> bool: ...

    async def answer(self, request: web.Request, token: str, name: str) -> web.StreamResponse:
        """`name` is what follows the token. Raises `Gone` or `Declined`."""


class Site(FrontEnd):
    """Without a start page, it listens only once a link is out."""

    def __init__(self, settings: WebSettings, service: Service, catalogues: Catalogues) -> None:
        self.settings = settings
        self._service = service
        self._catalogues = catalogues
        self._presenters: dict[str, AnyPresenter] = {}
        self.connections = Connections(settings)
        self._server = Server(settings, self.answer, self.connections)
        self.screens = Screens(settings, service, self._presenters, self.url)
        self._listen_at: float | None = None
        """When to try the port again, if links are out and it could not be had."""

    def serve(self, ui: Ui) -> None:
        self._presenters.update(ui.presenters)
        self.guests = GuestRoutes(self.settings, self._service, ui, self.connections, self.url)
        self._screen_routes = ScreenRoutes(
            self.settings, self.screens.audiences, self.connections, self._catalogues, self.url
        )
        self._routes: list[Routes] = [self._screen_routes, self.guests]
        if self.settings.has_start_page:
            self._routes.append(StartPage(self.settings, self._service, ui, self.guests.index))
            self._routes.append(OperatorRoutes(self._service, ui, self.url))
        if mail := self.settings.mail:
            self._routes.append(StopPage(self.settings, self._service, ui))
            self._service.front_ends.append(MailOutbox(mail, self._service, ui, self.url))
            self._service.parties.sends_mail = True
        self._service.front_ends.insert(0, self)  # no phone waits for a picture for Discord

    @property
    def reach(self) -> Literal["computer", "network", "anywhere"]:
        return self.settings.reach

    @property
    def is_lasting(self) -> bool:
        return self.settings.is_lasting

    async def url(self, token: str) -> str:
        """Raises `CannotListen`."""
        return f"{self.settings.base_url(await self._server.listen())}/{token}/"

    async def answer(self, request: web.Request, path: str) -> web.StreamResponse:
        """Whatever is wrong with a link, the answer is one and the same."""
        token, slash, name = path.partition("/")
        routes = next((one for one in self._routes if one.knows(token)), None)
        if routes and request.transport:
            self.connections.mark_linked(request.transport)
        try:
            if routes and not slash:  # a page's own addresses are relative to its link
                return web.Response(status=302, headers={"Location": f"{token}/"})
            with suppress(Gone):
                if routes:
                    return await routes.answer(request, token, name)
        except Declined as declined:
            why = language_of(request, self._catalogues).plain(declined.key, **declined.details)
            response = web.Response(status=declined.status, text=why)
            response.force_close()
            return response
        return dead_page(language_of(request, self._catalogues))

    # For the service

    async def start(self) -> None:
        await self.screens.start()
        await self.guests.index.load()
        if problem := await self._listen_if_needed():
            log.warning("No link opens until the port is free. %s", problem)

    async def stop(self) -> None:
        self._listen_at = None
        self.screens.stop()
        self.guests.phones.dismiss_all()
        await self._server.close()

    def on_saved(self, saved: Saved) -> None:
        self.screens.on_saved(saved)
        self.guests.on_saved(saved)

    def on_erased(self, party_id: int) -> None:
        self.screens.on_erased(party_id)
        self.guests.on_erased(party_id)

    async def next_due(self, shards: Shards) -> float | None:
        due = (self.screens.next_due(), self._listen_at)
        return min((instant for instant in due if instant is not None), default=None)

    async def run_due(self, shards: Shards) -> None:
        await self.screens.expire()
        if self._listen_at is not None and self._listen_at <= self._service.now():
            await self._listen_if_needed()

    async def _listen_if_needed(self) -> CannotListen | None:
        self._listen_at = None
        if self.settings.has_start_page or self.screens.has_links or self.guests.index:
            try:
                await self._server.listen()
            except CannotListen as problem:
                self._listen_at = self._service.now() + LISTEN_RETRY
                self._service.wake_at(self._listen_at)
                return problem
        return None
