"""The big screen as a program sees it: a link, and the WebSocket under it."""

import asyncio
import re
import socket
from contextlib import asynccontextmanager

import aiohttp

from tests.office import text

TIME_LIMIT = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def link_in(answer):
    return re.search(r"<(http\S+)>", text(answer))[1]


async def ask_for_link(office, host):
    return link_in(await office.host(host, "Big screen"))


def handshake(path):
    """For a page that is a bare connection."""
    headers = ("Host: x", "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13")
    key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    return "\r\n".join([f"GET {path} HTTP/1.1", *headers, key, "", ""]).encode()


async def get(url, method="GET", **options):
    async with (
        aiohttp.ClientSession() as session,
        session.request(method, url, allow_redirects=False, **options) as answer,
    ):
        headers = {name: value for name, value in answer.headers.items() if name != "Date"}
        return answer.status, headers, await answer.read()


class Stream:
    def __init__(self, socket):
        self._socket = socket
        self.rooms = {}

    @property
    def scene(self):
        return self.rooms["0"]

    async def next(self):
        """The next update, or None once the stream has ended."""
        async with asyncio.timeout(TIME_LIMIT):
            async for frame in self._socket:
                if update := frame.json():
                    self.rooms |= update["rooms"]
                    return update
        return None

    async def until(self, wanted):
        while not wanted(self.scene):
            assert await self.next(), "the stream has ended"
        return self.scene


@asynccontextmanager
async def watching(link, **options):
    """A stream that has had its first update."""
    async with (
        aiohttp.ClientSession(**options) as session,
        session.ws_connect(f"{link}socket") as page,
    ):
        stream = Stream(page)
        await stream.next()
        yield stream


def said(spans):
    return "".join(words for style, words in spans if style != "art")
