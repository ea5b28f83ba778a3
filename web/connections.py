"""A cap and a time limit on connections, which share the process's file handles with Discord.

A connection is anonymous until it has asked for something under a working link, and then linked.
Each kind has a pool of its own, in which the oldest makes way for the newest. So idle connections
can neither lock a page out nor cut off one that is loading. A page's socket is in neither pool,
and is only counted.
"""

import asyncio
import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from web.settings import WebSettings

log = logging.getLogger(__name__)


class Connections:
    def __init__(self, settings: WebSettings) -> None:
        self._anonymous = _Pool(settings.max_anonymous, settings.anonymous_timeout, _abort)
        self._linked = _Pool(settings.max_linked, settings.linked_timeout, _shut_down)
        self._places_for_pages = settings.viewers_in_all

    @property
    def has_room_for_a_page(self) -> bool:
        return self._places_for_pages > 0

    @contextmanager
    def counting_a_page(self) -> Iterator[None]:
        self._places_for_pages -= 1
        try:
            yield
        finally:
            self._places_for_pages += 1

    def limit(self, http: asyncio.Protocol) -> asyncio.Protocol:
        return _Limited(http, self._anonymous.add, self.release)

    def mark_linked(self, transport: asyncio.BaseTransport) -> None:
        """Its time starts anew."""
        self.release(transport)
        self._linked.add(transport)

    def release(self, transport: asyncio.BaseTransport) -> None:
        self._anonymous.remove(transport)
        self._linked.remove(transport)


class _Pool:
    def __init__(
        self, size: int, timeout: float, close: Callable[[asyncio.BaseTransport], None]
    ) -> None:
        self._size = size
        self._timeout = timeout
        self._close = close
        self._timers: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}
        self._has_warned = False

    def add(self, transport: asyncio.BaseTransport) -> None:
        if len(self._timers) >= self._size:
            if not self._has_warned:
                log.warning("The web server has too many connections, and closes the oldest")
                self._has_warned = True
            self._drop(next(iter(self._timers)))
        loop = asyncio.get_running_loop()
        self._timers[transport] = loop.call_later(self._timeout, self._drop, transport)

    def remove(self, transport: asyncio.BaseTransport) -> None:
        if timer := self._timers.pop(transport, None):
            timer.cancel()

    def _drop(self, transport: asyncio.BaseTransport) -> None:
        self.remove(transport)
        self._close(transport)


def _abort(transport: asyncio.BaseTransport) -> None:
    assert isinstance(transport, asyncio.Transport)
    transport.abort()


def _shut_down(transport: asyncio.BaseTransport) -> None:
    """Closing a socket under `sendfile` would leave its number registered with the event loop."""
    with suppress(OSError):  # the other side has gone already
        transport.get_extra_info("socket").shutdown(socket.SHUT_RDWR)


class _Limited(asyncio.Protocol):
    """aiohttp's protocol, which has no hook for a connection that never sends a request."""

    def __init__(
        self,
        http: asyncio.Protocol,
        on_open: Callable[[asyncio.BaseTransport], None],
        on_close: Callable[[asyncio.BaseTransport], None],
    ) -> None:
        self._http = http
        self._on_open = on_open
        self._on_close = on_close

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._http.connection_made(transport)
        self._on_open(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_close(self._transport)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
