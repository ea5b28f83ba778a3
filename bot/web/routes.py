"""What is served under a link. Everything else gets one and the same answer."""

import asyncio
import re
import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from aiohttp import HttpVersion11, web

from bot.render.catalogue import Catalogues
from bot.tables import Games, Gone, Record
from bot.web.audience import Viewer, send
from bot.web.scenery import PAGE, Scenery
from engine.table import MAIN_ROOM

if TYPE_CHECKING:
    from bot.web.screens import Screens

_BEAT = 15.0
"""Proxies cut a silent connection, and by silence a page knows that it has been cut off."""
_SOCKET_BUFFER = 64 * 1024
"""Left to grow, it would take megabytes for a page that has stopped reading."""
# Some systems' own tables of types are wrong about scripts, and browsers then refuse them.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".otf": "font/otf",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_STREAM = {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
}


class Routes:
    def __init__(self, screens: "Screens", games: Games, catalogues: Catalogues) -> None:
        self._screens = screens
        self._games = games
        self._catalogues = catalogues

    async def answer(self, request: web.Request, path: str) -> web.StreamResponse:
        token, slash, name = path.partition("/")
        with suppress(Gone):
            record, scenery = await self._screens.find(token)
            if request.transport:
                self._screens.connections.mark_linked(request.transport)
            if not slash:  # the page's own addresses are relative to the link
                return web.Response(status=302, headers={"Location": f"{token}/"})
            return await self._serve(request, record, scenery, name or PAGE)
        wanted = re.findall(r"[a-z]{2}", request.headers.get("Accept-Language", "")[:100])
        return web.Response(status=404, text=self._catalogues.choose(*wanted)("screen-dead"))

    async def _serve(
        self, request: web.Request, record: Record, scenery: Scenery[Any], name: str
    ) -> web.StreamResponse:
        if name == "events":
            return await self._events(request, record)
        if name == "words":
            return web.json_response(scenery.words(self._catalogues.choose(record.language)))
        if name == "art.svg":
            art = web.Response(body=await asyncio.to_thread(scenery.art))
            art.content_type = _TYPES[".svg"]
            return art
        if found := re.fullmatch(r"photos/([0-9]{1,3})", name):
            context = self._games.public_context(self._games.of(record), record, MAIN_ROOM)
            if photo := await scenery.photo(context, int(found[1])):
                return web.Response(body=photo, content_type="image/jpeg")
        if file := scenery.files().get(name):
            headers = {"Content-Type": _TYPES[file.suffix], "Cache-Control": "private, no-cache"}
            return web.FileResponse(file, headers=headers)
        raise Gone

    async def _events(self, request: web.Request, record: Record) -> web.StreamResponse:
        """A page that was turned away asks with HEAD, as its EventSource does not say why."""
        if not self._screens.has_room(record):
            return web.Response(status=429, headers={"Retry-After": "5"})
        if request.method == "HEAD" or (transport := request.transport) is None:
            return web.Response(headers=_STREAM)
        self._screens.connections.release(transport)
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER)
        viewer = Viewer(transport, chunked=request.version == HttpVersion11)
        response = web.StreamResponse(headers=_STREAM)
        response.force_close()
        async with self._screens.watching(record, viewer):
            await response.prepare(request)
            await response.write(b": hello\n\n")  # so that the headers have gone first
            with suppress(Gone):
                await self._screens.welcome(record.id, viewer)
            while not viewer.dismissed.is_set():
                try:
                    await asyncio.wait_for(viewer.dismissed.wait(), _BEAT)
                except TimeoutError:
                    send([viewer], b"beat", 0)
        return response
