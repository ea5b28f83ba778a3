import logging
import os
from random import Random

import pytest
from playwright.async_api import expect

from partydice.demo.scene import set_scene
from tests.browser.chromium import HOW_TO_GET_IT, chromium, find_chromium
from tests.browser.visitor import PATIENCE_MS


@pytest.fixture
def needs_chromium():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(HOW_TO_GET_IT)


@pytest.fixture
async def browser(needs_chromium):
    expect.set_options(timeout=PATIENCE_MS)
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def scene(tmp_path):
    async with set_scene(tmp_path / "demo.db", Random(1)) as scene:
        yield scene
    assert scene.env.errors == []


@pytest.fixture
async def stage(scene):
    """The demo's page, with a clock that moves only when the test says so."""
    async with scene.staged() as stage:
        yield stage


@pytest.fixture(autouse=True)
def no_errors_in_the_log(caplog):
    yield
    logged = caplog.get_records("call")
    assert [entry.getMessage() for entry in logged if entry.levelno >= logging.ERROR] == []
