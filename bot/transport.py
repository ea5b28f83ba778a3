"""What discord.py has no public way to do with its connections. This reaches inside it."""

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
    """Discord echoes every move as an edit, which discord.py would parse for nobody."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None


async def download(client: discord.Client, url: str) -> bytes:
    """An upload in a form that was opened before a restart has no `Attachment` to read."""
    return await client.http.get_from_cdn(url)


class Heartbeat:
    """Extra heartbeats. With its own, discord.py takes a minute to notice a dead gateway."""

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._asked_at: dict[int, float] = {}

    async def take(self, shard: int, patience: float) -> float | None:
        """Send a heartbeat; or, if the last went unanswered, say how long nothing has come."""
        socket = self._socket(shard)
        if socket is None or socket._keep_alive is None:
            return None
        at, heard_at = time.perf_counter(), socket._keep_alive._last_recv
        asked_at = self._asked_at.get(shard, heard_at)
        if heard_at < asked_at:
            return at - heard_at if at - asked_at >= patience else None
        self._asked_at[shard] = at
        with suppress(OSError, discord.ConnectionClosed):  # discord.py reports a closed one itself
            await socket.send_heartbeat(socket._keep_alive.beat())
        return None

    async def hang_up(self, shard: int) -> None:
        """discord.py then reconnects and resumes."""
        if socket := self._socket(shard):
            await socket.close(_RESUMABLE)

    def _socket(self, shard: int) -> DiscordWebSocket | None:
        info = self._client.get_shard(shard)
        socket: Any = info and info._parent.ws
        return socket if isinstance(socket, DiscordWebSocket) else None
