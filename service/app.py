"""The service's parts, and what it asks of a front end."""

from collections.abc import Sequence
from pathlib import Path
from random import Random, SystemRandom

from service.clock import Clock, Scheduler
from service.erasure import Erasure
from service.games import Games
from service.keys import Keys
from service.parties import Parties, Saved
from service.photos.shrinking import HeavyWork
from service.scrubber import Scrubber
from service.store import Database
from service.store.lookups import Shards
from service.store.records import Person
from service.tasks import Tasks, TurnEnds
from service.timings import Timings
from service.uptime import Uptime


class FrontEnd:
    """What the service tells a front end unasked. Each overrides what concerns it."""

    async def start(self) -> None:
        """The database is open."""

    async def stop(self) -> None:
        """The database is about to close."""

    def on_saved(self, saved: Saved) -> None:
        """The party is still locked, so anything slow needs a task."""

    def on_erased(self, party_id: int) -> None:
        """Nothing of the party may be shown from now on."""

    async def recover(self, shards: Shards, running: Sequence[int]) -> None:
        """After a start or an outage, once the `running` parties have been given the time back."""

    async def check_connection(self, shards: Shards) -> None:
        """At every heartbeat while a table is in play."""

    async def run_due(self, shards: Shards) -> None:
        """At every round of the clock, after the parties' deadlines."""

    async def sweep(self, shards: Shards) -> None:
        """Daily."""

    async def next_due(self, shards: Shards) -> float | None:
        return None


class Directory:
    """What a front end knows of a server. Without one, nobody leaves or changes their name."""

    async def members(self, guild: int, users: Sequence[int]) -> list[Person] | None:
        """Those of these users who are on the server. Raises `Unreachable`."""
        return None

    def channel_name(self, channel: int) -> str:
        return ""


class Service:
    """`runner.Runner` starts and stops it."""

    def __init__(
        self,
        path: Path,
        *,
        clock: Clock | None = None,
        rng: Random | None = None,
        timings: Timings | None = None,
    ) -> None:
        self.clock = clock = clock or Clock()
        self.now = clock.now
        self.rng = rng or SystemRandom()
        self.timings = timings = timings or Timings()
        self.front_ends: list[FrontEnd] = []
        self.directory = Directory()
        self.database = database = Database(path)
        self.keys = Keys(path)
        self.games = Games(timings.ping_after)
        self.uptime = Uptime(database, clock, timings.heartbeat)
        self.scheduler = Scheduler(clock, timings.after_trouble)
        self.wake_at = self.scheduler.wake_at
        self.scrubber = scrubber = Scrubber(database, clock, self.wake_at, timings.after_trouble)
        self.parties = Parties(
            database,
            scrubber,
            self.games,
            self.uptime,
            clock,
            self.rng,
            timings,
            self._on_saved,
            self._on_erased,
        )
        self.erasure = Erasure(database, self.parties, scrubber, self.wake_at)
        self.tasks = Tasks()
        self.turn_ends = TurnEnds(self.tasks)
        self.heavy_work = HeavyWork()
        self.hosts_seen_at: dict[int, float] = {}
        """The parties whose hosts were looked up in the directory just now, and when."""

    def _on_saved(self, saved: Saved) -> None:
        if not self.uptime.serves(saved.record.guild):
            return  # being forgotten also changes parties that another process serves
        if saved.record.table.running:
            self.wake_at(self.now() + self.timings.heartbeat)
        self.wake_at(saved.due)
        self.turn_ends.on_saved(saved.record)
        for front_end in self.front_ends:
            front_end.on_saved(saved)

    def _on_erased(self, party_id: int) -> None:
        for front_end in self.front_ends:
            front_end.on_erased(party_id)
