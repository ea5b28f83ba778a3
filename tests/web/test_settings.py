"""The big screen's settings, and the doctor's check of them."""

import socket
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from partydice.doctor.web_check import check_web
from partydice.envfile import SettingsProblem
from partydice.settings import load_settings
from tests.web.standalone import standalone
from tests.web.viewing import free_port
from web.settings import WebSettings


async def check_links(web, database=Path("no such folder/party.db"), **options):
    own = SimpleNamespace(web=web, database=database)
    return await check_web(own, **options)


@pytest.mark.parametrize(
    ("given", "base", "is_local"),
    [
        ({}, "http://127.0.0.1:8642", True),
        ({"WEB_HOST": "0.0.0.0", "WEB_PORT": "9000"}, "http://127.0.0.1:9000", True),
        ({"WEB_HOST": "[::1]"}, "http://[::1]:8642", True),
        ({"WEB_HOST": "192.0.2.7"}, "http://192.0.2.7:8642", False),
        ({"PUBLIC_URL": "https://example.com/party/"}, "https://example.com/party", False),
        ({"PUBLIC_URL": "http://[::1]:81"}, "http://[::1]:81", True),
        ({"PUBLIC_URL": "https://fête.example"}, "https://xn--fte-fma.example", False),
        ({"PUBLIC_URL": "http://localhost:81"}, "http://localhost:81", True),
    ],
)
def test_where_links_lead(tmp_path, given, base, is_local):
    settings = load_settings(given, tmp_path).web
    assert (settings.base_url(settings.port), settings.is_local) == (base, is_local)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WEB_HOST", "http://example.com"),
        ("WEB_HOST", "0.0.0.0:80"),
        ("WEB_HOST", "1.2.3"),
        ("WEB_PORT", "0"),
        ("WEB_PORT", "65536"),
        ("WEB_PORT", "eighty"),
        ("PUBLIC_URL", "example.com/party"),
        ("PUBLIC_URL", "https://example.com/?a=1"),
        ("PUBLIC_URL", "https://me:secret@example.com"),
        ("PUBLIC_URL", "https://example.com:port"),
        ("PUBLIC_URL", "https://example.com:0"),
        ("PUBLIC_URL", "https://example.com:65536"),
        ("PUBLIC_URL", "http://party..localhost"),
        ("PUBLIC_URL", "http://.localhost"),
        ("PUBLIC_URL", f"http://{'x' * 64}.localhost"),
        ("PUBLIC_URL", "http://xn--.localhost"),
        ("PUBLIC_URL", "http://example,com"),
        ("PUBLIC_URL", "http://192.0.2"),
        ("PUBLIC_URL", "http://[::1"),
        ("PUBLIC_URL", "http://https://example.com"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    with pytest.raises(SettingsProblem, match=f"^{name} must"):
        load_settings({name: value}, tmp_path)


@asynccontextmanager
async def proxy(port):
    """It passes /party on, /old without WebSockets, and has a page of its own at /shop."""

    async def answer(request):
        if not request.path.startswith(("/party/", "/old/")):
            return web.Response(status=200 if request.path.startswith("/shop") else 404, text="Hi")
        url, outer = f"http://127.0.0.1:{port}{request.path}", web.WebSocketResponse()
        async with aiohttp.ClientSession() as session:
            if request.path.startswith("/party/") and outer.can_prepare(request):
                async with session.ws_connect(url) as inner:
                    await outer.prepare(request)
                    await outer.send_str(await inner.receive_str())
                    return outer
            async with session.get(url) as inner:
                return web.Response(status=inner.status, body=await inner.read())

    async with RawTestServer(answer) as server:
        yield f"http://127.0.0.1:{server.port}"


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("/party", "pages open and stay live at"),
        ("/shop", "another program"),
        ("/typo", "status 404"),
        ("/old", "WebSockets do not"),
    ],
)
async def test_the_doctor_follows_the_public_url_to_the_bot(path, found):
    port = free_port()
    async with proxy(port) as outside:
        settings = WebSettings(port=port, public_url=outside + path)
        finding = await check_links(settings, bot_is_running=False)
    assert (found in finding.text, finding.ok) == (True, path == "/party")
    finding = await check_links(settings, bot_is_running=False)
    assert ("cannot be reached" in finding.text, finding.ok) == (True, False)


async def test_the_doctor_tells_the_running_bot_from_another_program_on_its_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        settings = WebSettings(port=other.getsockname()[1])
        finding = await check_links(settings, bot_is_running=False)
        assert ("Set WEB_PORT" in finding.text, finding.ok) == (True, False)
    async with standalone(tmp_path / "party.db") as site:
        assert site.start_link
        assert (await check_links(site.web, site.path, bot_is_running=True)).ok
        assert not (await check_links(site.web, site.path, bot_is_running=False)).ok
        assert not (await check_links(site.web, bot_is_running=True)).ok
