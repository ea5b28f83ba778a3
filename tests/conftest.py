import gc
import logging

import pytest
import simcord

from tests.office import LoadedDice, Office, new_bot

_SLOW_PLACES = (
    "tests/bench/",
    "tests/browser/",
    "tests/faults/",
    # Soaks in all but name: each plays dozens of parties, or one of 100 guests.
    "tests/engine/exchange/test_promises.py",
    "tests/secrecy/",
    "tests/test_formats.py",
    "tests/ui/test_calm.py",
    "tests/test_whole_party.py",
    "tests/ui/art/test_real_parties.py",
    "tests/ui/exchange/test_a_party_that_runs_itself.py",
    "tests/ui/giftdice/test_big_party.py",
    "tests/ui/test_languages.py",
    "tests/ui/test_limits.py",
    "tests/ui/test_users_text.py",
)
_STARTS_A_PROCESS = {"BotProcess", "create_subprocess_exec", "kill_during", "launch", "subprocess"}


def pytest_collection_finish():
    """Or the collector would walk every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    """Marks what `./run test quick` leaves out, by its place or by the names that it uses."""
    used = {*item.fixturenames, *item.function.__code__.co_names}
    if item.nodeid.startswith(_SLOW_PLACES) or used & _STARTS_A_PROCESS:
        item.add_marker("slow")


@pytest.fixture(autouse=True)
def patient_start(monkeypatch):
    """simcord gives a starting bot just five real seconds, and a busy machine needs more."""
    settle = simcord.Env._settle_internal

    def without_its_own_limit(env, **options):
        return settle(env, **options | {"timeout": None})

    monkeypatch.setattr(simcord.Env, "_settle_internal", without_its_own_limit)


@pytest.fixture
async def simulation(tmp_path):
    # Not `simcord.run`: it must be left in the task that entered it, and a fixture's end is not.
    path, dice = tmp_path / "party.db", LoadedDice()
    env = simcord.Env(new_bot(path, dice), settle_timeout=120)
    # simcord makes ids from its clock, and the kept databases have taken the first ones.
    env.backend.advance_clock(1)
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
