"""All that needs discord.py's private attributes, each for a fault that has no other cure."""

import time
from contextlib import suppress
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Ratelimit, Route

_RESUMABLE = 4000


def bound_requests(client: discord.Client, seconds: float) -> None:
    """Time out each request, but never the waits for a rate limit around it.

    Cancelled while it waits out the global limit, discord.py never makes another call.
    """
    session = getattr(client.http, "_HTTPClient__session", None)
    if isinstance(session, aiohttp.ClientSession):
        session._timeout = aiohttp.ClientTimeout(total=seconds)


def bound_rate_limits(http: HTTPClient, seconds: float) -> None:
    """Raise `RateLimited` for a 429 longer than this, and never sleep longer ahead of one.

    discord.py's own setting would also refuse every second call in a long window, such as that
    for making threads, however many calls the window has left.
    """

    class Bucket(Ratelimit):
        def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
            super().update(response, use_clock=use_clock)
            if self.reset_after > seconds:
                self.reset_after, self.expires = 0.0, None

    def bucket(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = Bucket(None)
        return http._buckets[key]

    http.max_ratelimit_timeout = seconds
    http.get_ratelimit = bucket  # type: ignore[method-assign]


def use_api(url: str) -> None:
    """Behind a proxy, Discord is elsewhere. discord.py has no setting for this, or for the next."""
    Route.BASE = url


def use_gateway(url: yarl.URL) -> None:
    DiscordWebSocket.DEFAULT_GATEWAY = url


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
