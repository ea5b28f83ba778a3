"""A short random walk, and proof that a walk notices each kind of fault."""

import pytest

from bot.responder import Responder
from tests.faults.walker import Fault, walk
from ui.core.context import Context


async def test_a_short_walk_finds_no_fault(database):
    walker = await walk(database, seed=3, steps=400)
    assert len(walker.pressed) > 30
    assert walker.secrets.sightings and walker.pages.taps


async def test_an_exception_is_noticed(database, monkeypatch):
    monkeypatch.setattr(Responder, "show_form", None)
    with pytest.raises(Fault, match="TypeError"):
        await walk(database, seed=1, steps=400)


async def test_an_unanswered_command_is_noticed(database, monkeypatch):
    monkeypatch.setattr(Responder, "reply", lambda self, *_, **__: self.acknowledge())
    with pytest.raises(Fault, match="was not answered"):
        await walk(database, seed=1, steps=400)


async def test_a_secret_shown_is_noticed(database, monkeypatch):
    async def indiscreet(self, field, owners):
        rows = await self._service.database.read("SELECT value FROM texts WHERE field = ?", field)
        return {owner: value for owner in owners for (value,) in rows}

    monkeypatch.setattr(Context, "_load", indiscreet)
    with pytest.raises(Fault, match="was shown zq"):
        await walk(database, seed=1, steps=2000)
