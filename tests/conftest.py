import logging

import pytest
import simcord

from bot.app import create_bot
from tests.office import LoadedDice, Office


@pytest.fixture
async def office(tmp_path, caplog):
    path, dice = tmp_path / "party.db", LoadedDice()
    async with simcord.run(create_bot(path, rng=dice), settle_timeout=120) as env:
        office = Office(env, path, dice)
        await env.settle()
        yield office
    # Background work reports to the log, where no assertion would see it.
    logged = caplog.get_records("call")
    assert [entry.getMessage() for entry in logged if entry.levelno >= logging.ERROR] == []
