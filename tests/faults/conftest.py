import asyncio
import logging
from contextlib import AsyncExitStack

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from service.timings import Timings
from tests.faults import hasty
from tests.faults.games import Game
from tests.wire.process import BotProcess
from tests.wire.server import WireServer


@pytest.fixture
async def server():
    async with WireServer(rate_limits=False) as server:
        server.add_guild()
        server.interactions.answer_within = 30.0  # a busy machine is no fault of the bot's
        yield server
    assert server.violations == []


@pytest.fixture
def database(tmp_path):
    return tmp_path / "party.db"


@pytest.fixture
async def launch(server, database):
    """Starts a bot with `hasty`'s waits and these changes to them."""
    bots = []

    async def launch(changes=None, *, database=database, env=None):
        bots.append(BotProcess(server, database, command=hasty.command(changes), env=env))
        return await running.enter_async_context(bots[-1])

    async with AsyncExitStack() as running:
        yield launch
    for bot in bots:
        assert "Traceback" not in bot.output, bot.output


@pytest.fixture
def new_game(server, database):
    return lambda size=3, **where: Game(server, database, size, **where)


@pytest.fixture
async def embed(server, database, monkeypatch, caplog):
    """Like `launch`, but inside the test's own process, which spares seconds of importing."""
    monkeypatch.setattr(Route, "BASE", server.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway.url))
    running = {}

    async def embed(**changes):
        bot = create_bot(database, timings=Timings(**hasty.WAITS | changes))
        running[bot] = asyncio.create_task(bot.start(server.token))
        await server.until(lambda: bot.is_ready() or running[bot].done())
        return bot

    yield embed
    for bot, task in running.items():
        await bot.close()
        await task
    logged = caplog.get_records("call")
    assert [entry.getMessage() for entry in logged if entry.levelno >= logging.ERROR] == []
