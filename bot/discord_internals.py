"""Connection handling that needs discord.py's private attributes."""

import time
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

_RESUMABLE = 4000


def bound_requests(client: discord.Client, seconds: float) -> None:
    """Time out each request, but never the waits for a rate limit around it.

    Cancelled while it waits out the global limit, discord.py never makes another call.
    """
    session = getattr(client.http, "_HTTPClient__session", None)
    if isinstance(session, aiohttp.ClientSession):
        session._timeout = aiohttp.ClientTimeout(total=seconds)


def ignore_edits(client: discord.Client) -> None:
    """Discord echoes every move as an edit, and parsing those would waste CPU time."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None


async def download(client: discord.Client, url: str) -> bytes:
    """An upload in a form that was opened before a restart has no `Attachment` to read."""
    return await client.http.get_from_cdn(url)


class Heartbeat:
    """Extra heartbeats. With its own, discord.py takes a minute to notice a dead gateway."""

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._asked_at: dict[int, float] = {}

    async def check(self, shard: int, limit: float) -> float | None:
        """Send a heartbeat; or, if the last went unanswered, return the seconds of silence."""
        socket = self._socket(shard)
        if socket is None or socket._keep_alive is None:
            return None
        at, heard_at = time.perf_counter(), socket._keep_alive._last_recv
        asked_at = self._asked_at.get(shard, heard_at)
        if heard_at < asked_at:
            return at - heard_at if at - asked_at >= limit else None
        self._asked_at[shard] = at
        with suppress(OSError, discord.ConnectionClosed):  # discord.py reports a closed one itself
            await socket.send_heartbeat(socket._keep_alive.beat())
        return None

    async def reconnect(self, shard: int) -> None:
        """Close the socket with a code that makes discord.py reconnect and resume."""
        if socket := self._socket(shard):
            await socket.close(_RESUMABLE)

    def _socket(self, shard: int) -> DiscordWebSocket | None:
        info = self._client.get_shard(shard)
        socket: Any = info and info._parent.ws
        return socket if isinstance(socket, DiscordWebSocket) else None
