"""The big screen as a program sees it: a link, and the stream of events under it."""

import asyncio
import json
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


async def get(url, method="GET", **options):
    async with (
        aiohttp.ClientSession() as session,
        session.request(method, url, allow_redirects=False, **options) as answer,
    ):
        headers = {name: value for name, value in answer.headers.items() if name != "Date"}
        return answer.status, headers, await answer.read()


class Stream:
    def __init__(self, answer):
        self._answer = answer
        self.rooms = {}

    @property
    def scene(self):
        return self.rooms["0"]

    async def next(self):
        """The next update, or None once the stream has ended."""
        while line := await self._read_line():
            if line.startswith(b"data: {"):
                update = json.loads(line[6:])
                self.rooms |= update["rooms"]
                return update
        return None

    async def until(self, wanted):
        while not wanted(self.scene):
            assert await self.next(), "the stream has ended"
        return self.scene

    async def _read_line(self):
        # Before Python 3.12, `wait_for` swallows a cancellation that comes along with a line.
        async with asyncio.timeout(TIME_LIMIT):
            return await self._answer.content.readline()


@asynccontextmanager
async def watching(link, **options):
    """A stream that has had its first update."""
    async with (
        aiohttp.ClientSession(**options) as session,
        session.get(f"{link}events") as answer,
    ):
        assert answer.status == 200
        stream = Stream(answer)
        await stream.next()
        yield stream


def said(spans):
    return "".join(words for style, words in spans if style != "art")
