"""The soak's party that runs itself: regions, a Discord event, and the draw on time."""

import time

from engine.table import DAY
from tests.faults.games import DRAWN, timestamp
from tests.faults.soak_game import SoakGame

_REGIONS = ("North", "South")
_SECONDS_TO_THE_DRAW = 5
"""Room for one more kill and restart."""


class SoakTimed(SoakGame):
    """The last guest leaves the server before the draw."""

    def __init__(self, soak, kind, rng):
        super().__init__(soak, kind, rng)
        self._regions = {person: number % 2 for number, person in enumerate(self.people)}
        self._gone = self.people[-1]
        self._draw_at = None
        """The earliest time that the host has asked for."""

    def check_nothing_is_lost(self):
        super().check_nothing_is_lost()
        assert len(self._events) <= 1, f"{self} has {len(self._events)} events"
        if not (self.saved and (pairs := self.pairs.get("ordinary"))):
            return
        assert self._exchange["drawn_at"] >= self._draw_at, f"{self} was drawn early"
        for giver, to in pairs:
            assert self._gone not in (giver, to), f"{self} drew someone who had left"
            assert self._regions[giver] == self._regions[to], f"{self} drew across regions"

    def check_the_end(self):
        self._check_the_table()
        assert self.count(DRAWN) == 1, f"{self} announced {self.count(DRAWN)} draws"
        (draw,) = self._draws.values()
        pairs = dict(draw["ordinary"])
        assert set(pairs) == set(pairs.values()) == set(self.people[:-1]), f"{self} left a gap"
        for giver, to in pairs.items():
            assert self.assignments(giver) == [to.name], f"{self}: {giver.dms}"
            # The host is also warned that the regions are small.
            assert len(giver.dms) == 1 + (giver is self.host), f"{self}: {giver.dms}"
        assert not self._events, f"{self} left its event behind"

    async def _play(self, on_start):
        await self._repeat(self._ask_for_an_event, lambda: self._exchange.get("has_event"))
        self._expect_to_leave(self._gone)
        self._gone.is_member = False
        await self._repeat(self._set_the_time, lambda: "draw_at" in self._exchange or self.pairs)
        if draw_at := self._exchange.get("draw_at"):
            self.soak.draw_at(draw_at["instant"])
        await self._repeat(self._wait, lambda: self.pairs)
        await self._settle()
        linked = [f"/{event['id']}" in self.table.text for event in self._events]
        assert linked == [True], f"{self} does not link to an event of its own"
        await self._repeat(self._close, lambda: self.saved.stage == "over")

    @property
    def _events(self):
        events = self.channel.guild.events.values()
        here = f"/{self.channel.id}"
        return [each for each in events if each["entity_metadata"]["location"].endswith(here)]

    async def _open(self):
        date, regions = timestamp(time.time() + 30 * DAY), ", ".join(_REGIONS)
        await self.host.slash(self.channel, "secretsanta new", date=date, regions=regions)

    async def _join(self, person):
        await self._follow(person, "Join", _REGIONS[self._regions[person]])

    async def _ask_for_an_event(self):
        await self._follow(self.host, "Host", "Party", "Settings", "Invitation and call", event="1")

    async def _set_the_time(self):
        form = await self._follow(self.host, "Host", "Party", "Settings", "Dates and regions")
        # An earlier try that seemed lost may have led to the draw by now.
        if form and form.modal and not self.pairs:
            await self.soak.up.wait()
            instant = int(time.time()) + _SECONDS_TO_THE_DRAW
            self._draw_at = self._draw_at or instant
            await self.host.submit(form, draw_at=timestamp(instant))
