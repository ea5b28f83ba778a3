import logging

import pytest
import simcord

from bot.app import create_bot
from tests.office import LoadedDice, Office


@pytest.fixture
async def simulation(tmp_path):
    # Not `simcord.run`: it must be left in the task that entered it, and a fixture's end is not.
    path, dice = tmp_path / "party.db", LoadedDice()
    env = simcord.Env(create_bot(path, rng=dice), settle_timeout=120)
    await env.start()
    try:
        await env.settle()
        yield Office(env, path, dice)
    finally:
        await env.shutdown()
    env.raise_errors()


@pytest.fixture
def office(simulation, caplog):
    with simulation.env.time_context():
        yield simulation
    # Background work reports to the log, where no assertion would see it.
    logged = caplog.get_records("call")
    assert [entry.getMessage() for entry in logged if entry.levelno >= logging.ERROR] == []
