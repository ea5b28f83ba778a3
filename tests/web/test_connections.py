"""Idle connections to the test's own server: they are capped, and they run out of time."""

import asyncio
import logging
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest

from tests.party import invite
from tests.web.viewing import TIME_LIMIT, ask_for_link, get, watching
from web.settings import WebSettings

NEVER = 3600


async def party_with(office, **settings):
    office.web = WebSettings(port=0, **settings)
    await office.restart()
    host, _ = await invite(office, ["Ann", "Bo"])
    return await ask_for_link(office, host)


def request(link, name):
    return f"GET {urlsplit(link).path}{name} HTTP/1.1\r\nHost: x\r\n\r\n".encode()


@asynccontextmanager
async def connections(link):
    """Yields a function that opens one, sends these bytes, and returns its reader."""
    writers = []

    async def connect(sent=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(link).port)
        writers.append(writer)
        writer.write(sent)
        return reader

    try:
        yield connect
    finally:
        for writer in writers:
            writer.close()


async def until_closed(reader):
    async with asyncio.timeout(TIME_LIMIT):
        try:
            return await reader.read()
        except ConnectionResetError:
            return b""


async def test_the_oldest_idle_connections_make_way_and_the_party_goes_on(office, caplog):
    link = await party_with(office, anonymous_timeout=NEVER)
    most = office.web.max_anonymous
    async with watching(link) as tv, connections(link) as connect:
        loading = await connect(request(link, "words"))
        await loading.readuntil(b"}")
        idle = [await connect() for _ in range(most + 200)]
        for reader in idle[:200]:
            await until_closed(reader)
        assert not any(reader.at_eof() for reader in [loading, *idle[200:]])

        (late,) = office.hire("Cy")
        await office.click(late, "Join")
        await tv.until(lambda scene: len(scene["guests"]) == 3)
        async with watching(link) as another_tv:
            assert another_tv.scene == tv.scene
    warnings = [entry for entry in caplog.records if entry.levelno >= logging.WARNING]
    assert [entry.name for entry in warnings] == ["web.connections"]


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHo", request("http://x/", "wrong/")])
async def test_a_connection_without_a_link_runs_out_of_time_and_a_page_does_not(office, sent):
    link = await party_with(office, anonymous_timeout=1, linked_timeout=1)
    async with watching(link) as tv, connections(link) as connect:
        await until_closed(await connect(sent))
        (late,) = office.hire("Cy")
        await office.click(late, "Join")
        await tv.until(lambda scene: len(scene["guests"]) == 3)


async def test_downloads_that_stall_are_capped_too(office):
    link = await party_with(office, max_linked=3)
    async with connections(link) as connect:
        stalled = []
        for _ in range(5):
            stalled.append(await connect(request(link, "fonts/cjk") * 4))
            await stalled[-1].readline()
        status, _, font = await get(f"{link}fonts/cjk")
        assert status == 200
        for reader in stalled[:3]:
            assert len(await until_closed(reader)) < 4 * len(font)
