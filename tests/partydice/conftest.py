import asyncio

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from partydice.cli import main
from partydice.settings import NAMES
from tests.web.viewing import free_port
from tests.wire.server import WireServer


@pytest.fixture
async def wire(tmp_path, monkeypatch):
    """A wire server, which commands that are run in this process use for Discord."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WEB_PORT", str(free_port()))
    async with WireServer(rate_limits=False) as server:
        monkeypatch.setenv("DISCORD_API_URL", server.api_url)
        monkeypatch.setattr(Route, "BASE", server.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
        yield server
    assert server.violations == []


@pytest.fixture
def partydice(wire, capsys):
    """Runs the command, and gives its status and all that it printed."""

    async def partydice(*arguments):
        status = await asyncio.to_thread(main, arguments)
        return status, "".join(capsys.readouterr())

    return partydice
