"""The listening socket, and what holds for every answer from it."""

import asyncio
import contextvars
import errno
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias, TypeVar

from aiohttp import web

from ui.core.click import CannotListen
from web.connections import Connections
from web.settings import WebSettings

log = logging.getLogger(__name__)

T = TypeVar("T")
Handler: TypeAlias = Callable[[web.Request, str], Awaitable[web.StreamResponse]]
"""It is given the path below the sub-path, without its first slash."""

PING, PONG = "ping", "partydice"
"""By this the doctor knows the server."""

_BACKLOG = 32
"""asyncio accepts this many in one go, and each holds a file handle before the cap sees it."""
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "partydice",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Server:
    def __init__(self, settings: WebSettings, handler: Handler, connections: Connections) -> None:
        self._settings = settings
        self._handler = handler
        self._connections = connections
        self._running: tuple[asyncio.Server, web.AppRunner] | None = None
        self._starting = asyncio.Lock()

    async def listen(self) -> int:
        """Start, unless it has. Returns the port."""
        async with self._starting:
            if self._running is None:
                self._running = await _apart(self._start())
            listener, _ = self._running
            return int(listener.sockets[0].getsockname()[1])

    async def close(self) -> None:
        running, self._running = self._running, None
        if running is not None:
            listener, runner = running
            listener.close()
            await _apart(runner.cleanup())

    async def _start(self) -> tuple[asyncio.Server, web.AppRunner]:
        application = web.Application()
        application.router.add_get("/{path:.*}", self._answer)
        application.router.add_post("/{path:.*}", self._answer)
        application.on_response_prepare.append(self._add_headers)
        # aiohttp's logs quote the request, and so the link. Faults are logged in `_answer`.
        silent = logging.Logger("silent")
        silent.disabled = True
        runner = web.AppRunner(
            application,
            access_log=None,
            logger=silent,
            handler_cancellation=True,
            keepalive_timeout=5,
            lingering_time=1,
            auto_decompress=False,
            shutdown_timeout=0.2,
        )
        await runner.setup()
        http = runner.server
        assert http is not None
        try:
            listener = await asyncio.get_running_loop().create_server(
                lambda: self._connections.limit(http()),
                self._settings.hosts,
                self._settings.port,
                backlog=_BACKLOG,
            )
        except OSError as error:
            await runner.cleanup()
            raise _cannot_listen(self._settings, error) from None
        return listener, runner

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        policy = f"{_POLICY}; frame-ancestors {self._settings.framed_by}"
        response.headers.update({**_HEADERS, "Content-Security-Policy": policy})
        response.headers.setdefault("Cache-Control", "no-store")

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        # One proxy strips the sub-path, and another passes it on.
        path = request.path.removeprefix(f"{self._settings.sub_path}/").lstrip("/")
        if path == PING:
            return await _pong(request)
        try:
            return await self._handler(request, path)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log.exception("The web server could not answer a request")
            raise


async def _pong(request: web.Request) -> web.StreamResponse:
    socket = web.WebSocketResponse(timeout=1, max_msg_size=256)
    if not socket.can_prepare(request):
        return web.Response(text=PONG)
    await socket.prepare(request)
    await socket.send_str(PONG)
    return socket


def _cannot_listen(settings: WebSettings, error: OSError) -> CannotListen:
    busy = error.errno == errno.EADDRINUSE
    text = (
        f"Port {settings.port} is in use by another program. Set WEB_PORT to a free one."
        if busy
        else f"Cannot listen on {settings.host}, port {settings.port} ({error.strerror}). "
        "WEB_HOST must be an address of this computer, and WEB_PORT a port from 1024 up. "
        "On another Wi-Fi, run ./run setup (or partydice setup) again."
    )
    return CannotListen(text, settings.port, busy=busy)


def _apart(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Or every request would inherit the context of the click that happened to start the server."""
    return contextvars.Context().run(asyncio.create_task, work)
