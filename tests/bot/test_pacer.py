"""Pacing calls to Discord."""

import asyncio
from datetime import timedelta

import discord
from msgspec.structs import replace

from bot.delivery.discord_api import Pacer
from service.timings import Timings
from tests.office import TIMINGS, text
from tests.party import invite, wrap


async def test_thirty_people_who_wrap_and_then_draw_at_once_settle_at_the_default_pace(office):
    await office.restart(timings=replace(TIMINGS, calls_per_window=Timings().calls_per_window))
    people = await invite(office, [f"Guest {number}" for number in range(30)], mode="draw")
    for person in people:
        await wrap(office, person, "socks")
    await office.click(people[0], "Draw names")
    await office.wait(len(people))
    assert all("gag gift" in text(office.dms(person)[0]) for person in people)
    assert office.sql("SELECT * FROM outbox") == []


async def test_setting_the_system_clock_back_holds_up_no_call(monkeypatch):
    pacer = Pacer(calls_per_window=1)
    await pacer.wait()
    an_hour_ago = discord.utils.utcnow() - timedelta(hours=1)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: an_hour_ago)
    _, waiting = await asyncio.wait([asyncio.create_task(pacer.wait())], timeout=30)
    assert not waiting
