import asyncio
from functools import partial

import pytest

from tests.web.phone import open_phones
from tests.web.viewing import free_port
from web.settings import Rate, WebSettings

UNLIMITED = Rate(10**6, 1)
"""The simulated clock stands still, so no bucket would ever refill."""


def lasting_links(**more):
    """A port of its own, so that links outlive a restart."""
    return WebSettings(**{"port": free_port(), "taps": UNLIMITED, "requests": UNLIMITED} | more)


async def settled(office):
    """simcord waits only for work that Discord caused, and not for what a page did."""
    while tasks := office.service.tasks._tasks:
        await asyncio.wait(tasks, timeout=0.05)
        await office.env.settle()
    await office.env.settle()


@pytest.fixture
async def phones(office):
    office.web = lasting_links()
    await office.restart()
    async with open_phones(partial(settled, office)) as phones:
        yield phones
