"""The WebSocket of one open page. It only ever sends, and nothing waits for it."""

import asyncio
import socket
from contextlib import suppress

from aiohttp import WSMsgType, web

from web.connections import Connections

BACKLOG_LIMIT = 512 * 1024
"""Bytes that a page may leave unread, beyond what the operating system holds for it."""
RECONNECT_NOW = 4000
"""A close code: the link leads elsewhere now, which is no fault to report."""
_BEAT = 15.0
"""Proxies cut a silent connection, and by silence a page knows that it has been cut off."""
_SYSTEM_BUFFER = 64 * 1024
"""Left to grow, it would take megabytes for a page that has stopped reading."""


class Socket:
    def __init__(self, request: web.Request) -> None:
        self._request = request
        self.response = web.WebSocketResponse(
            timeout=1, heartbeat=2 * _BEAT, compress=False, max_msg_size=256, writer_limit=2**62
        )
        self._dismissed = asyncio.Event()
        self._code = 1000

    async def open(self, connections: Connections) -> None:
        await self.response.prepare(self._request)
        if transport := self._request.transport:
            connections.release(transport)
            connection = transport.get_extra_info("socket")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER)

    async def send(self, json: bytes) -> None:
        """It never suspends, so frames keep their order."""
        transport = self._request.transport
        if transport is None or self._dismissed.is_set():
            return
        if transport.get_write_buffer_size() > BACKLOG_LIMIT:
            transport.abort()
        else:
            with suppress(ConnectionError):
                await self.response.send_frame(json, WSMsgType.TEXT)

    def dismiss(self, code: int = 1000) -> None:
        self._code = code
        self._dismissed.set()

    async def hold(self) -> None:
        """Until it is dismissed, or the page closes it or says anything."""
        ends = [
            asyncio.create_task(self.response.receive()),
            asyncio.create_task(self._dismissed.wait()),
        ]
        try:
            while not (await asyncio.wait(ends, timeout=_BEAT, return_when="FIRST_COMPLETED"))[0]:
                await self.send(b"{}")
            await self.response.close(code=self._code)
        finally:
            for task in ends:
                task.cancel()


def no_place() -> web.Response:
    return web.Response(status=429, headers={"Retry-After": "5"})
