"""What is served under a big screen's link."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from engine.table import MAIN_ROOM
from service.store.records import Gone, Record
from ui.art import qr
from ui.core.catalogue import STANDALONE, Catalogues
from web import files
from web.connections import Connections
from web.refusals import require_own_origin
from web.screen.audience import Audiences
from web.settings import WebSettings
from web.sockets import Socket, no_place

_PAGE = "index.html"
_WORDS = {
    "reconnecting": "screen-reconnecting",
    "full": "screen-full",
    "dead": "screen-dead",
    "maySleep": "screen-may-sleep",
    "soundOn": "screen-sound-on",
    "soundOff": "screen-sound-off",
    "fullScreen": "screen-fullscreen",
    "missing": "screen-missing",
    "next": "screen-next",
    "away": "screen-away",
    "stolen": "screen-stolen",
    "scan": "screen-scan",
}
"""What the page says by itself, also while it has no connection."""


class ScreenRoutes:
    def __init__(
        self,
        settings: WebSettings,
        audiences: Audiences,
        connections: Connections,
        catalogues: Catalogues,
        url: Callable[[str], Awaitable[str]],
    ) -> None:
        self._settings = settings
        self._audiences = audiences
        self._connections = connections
        self._catalogues = catalogues
        self._url = url
        self.knows = audiences.knows

    async def answer(self, request: web.Request, token: str, name: str) -> web.StreamResponse:
        record, presenter = await self._audiences.find(token)
        if request.method == "POST":
            raise Gone
        if name == "socket":
            return await self._socket(request, record)
        if name == "words":
            say = self._catalogues.choose(record.language)
            say = say.variant(STANDALONE) if record.is_standalone else say
            return web.json_response({name: say.plain(key) for name, key in _WORDS.items()})
        if name == "join.svg" and record.join_token:
            return files.picture(qr.svg(await self._url(record.join_token)), ".svg")
        if found := re.fullmatch(r"photos/([0-9]{1,3})", name):
            context = presenter.public_context(record, MAIN_ROOM)
            if photo := await presenter.photo(context, int(found[1])):
                return files.picture(photo, ".jpg")
        if (file := await files.serve(request, presenter, name or _PAGE)) is None:
            raise Gone
        return file

    async def _socket(self, request: web.Request, record: Record) -> web.StreamResponse:
        """A page that was turned away asks with HEAD, as its WebSocket does not say why."""
        require_own_origin(request, self._settings)
        if not (self._audiences.has_room(record) and self._connections.has_room_for_a_page):
            return no_place()
        if request.method == "HEAD":
            return web.Response()
        socket = Socket(request)
        with self._connections.counting_a_page():
            async with self._audiences.watching(record, socket):
                await socket.open(self._connections)
                with suppress(Gone):
                    await self._audiences.welcome(record.id, socket)
                await socket.hold()
        return socket.response
