"""What is served under a link. Everything else gets one and the same answer."""

import asyncio
import re
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from aiohttp import HttpVersion11, web

from engine.table import MAIN_ROOM
from service.store.records import Gone, Record
from ui.art import drawings, svg
from ui.art.fonts import Face
from ui.art.svg import Drawing
from ui.core.catalogue import Catalogues
from ui.presenter import AnyPresenter
from web.audience import Audiences, Viewer, send
from web.connections import Connections

_STATIC = Path(__file__).parent / "static"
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
}
"""What the page says by itself, also while it has no connection."""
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
    def __init__(
        self, audiences: Audiences, connections: Connections, catalogues: Catalogues
    ) -> None:
        self._audiences = audiences
        self._connections = connections
        self._catalogues = catalogues

    async def answer(self, request: web.Request, path: str) -> web.StreamResponse:
        token, slash, name = path.partition("/")
        with suppress(Gone):
            record, presenter = await self._audiences.find(token)
            if request.transport:
                self._connections.mark_linked(request.transport)
            if not slash:  # the page's own addresses are relative to the link
                return web.Response(status=302, headers={"Location": f"{token}/"})
            return await self._serve(request, record, presenter, name or _PAGE)
        wanted = re.findall(r"[a-z]{2}", request.headers.get("Accept-Language", "")[:100])
        return web.Response(status=404, text=self._catalogues.choose(*wanted).plain("screen-dead"))

    async def _serve(
        self, request: web.Request, record: Record, presenter: AnyPresenter, name: str
    ) -> web.StreamResponse:
        if name == "events":
            return await self._events(request, record)
        if name == "words":
            say = self._catalogues.choose(record.language)
            return web.json_response({name: say.plain(key) for name, key in _WORDS.items()})
        if name == "art.svg":
            art = web.Response(body=await asyncio.to_thread(_art, presenter.drawings))
            art.content_type = _TYPES[".svg"]
            return art
        if found := re.fullmatch(r"photos/([0-9]{1,3})", name):
            context = presenter.public_context(record, MAIN_ROOM)
            if photo := await presenter.photo(context, int(found[1])):
                return web.Response(body=photo, content_type="image/jpeg")
        if file := _files().get(name):
            headers = {"Content-Type": _TYPES[file.suffix], "Cache-Control": "private, no-cache"}
            return web.FileResponse(file, headers=headers)
        raise Gone

    async def _events(self, request: web.Request, record: Record) -> web.StreamResponse:
        """A page that was turned away asks with HEAD, as its EventSource does not say why."""
        if not self._audiences.has_room(record):
            return web.Response(status=429, headers={"Retry-After": "5"})
        if request.method == "HEAD" or (transport := request.transport) is None:
            return web.Response(headers=_STREAM)
        self._connections.release(transport)
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER)
        viewer = Viewer(transport, chunked=request.version == HttpVersion11)
        response = web.StreamResponse(headers=_STREAM)
        response.force_close()
        async with self._audiences.watching(record, viewer):
            await response.prepare(request)
            await response.write(b": hello\n\n")  # so that the headers have gone first
            with suppress(Gone):
                await self._audiences.welcome(record.id, viewer)
            while not viewer.dismissed.is_set():
                try:
                    await asyncio.wait_for(viewer.dismissed.wait(), _BEAT)
                except TimeoutError:
                    send([viewer], b"beat", 0)
        return response


@cache
def _art(own: Callable[[], Mapping[str, Drawing]]) -> bytes:
    return svg.sheet({**drawings.COMMON, **own()})


@cache
def _files() -> Mapping[str, Path]:
    """The fonts are the pictures' own, so that names look the same on every computer."""
    page = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*.*")}
    return page | {f"fonts/{face.name.lower()}": Path(face.path) for face in Face}
