"""How much time the service has missed."""

from collections.abc import Collection

from service.clock import Clock
from service.store import Database, meta
from service.store.lookups import STANDALONE, Shards


class Uptime:
    """A shard is steady once it is connected and its parties have been given back the outage."""

    def __init__(self, database: Database, clock: Clock, beat: float) -> None:
        self._beat = beat
        self._late = 2 * beat
        self._now = clock.now
        self.shard_count = 1
        self.own_shards: Collection[int] | None = None
        """If this process does not serve them all."""
        self._database = database
        self._alive_at: dict[int, float] = {}
        self._alive_before = 0.0
        """Stands in for a shard that is new here, since the shard count has changed."""
        self._connected: set[int] = set()
        self._steady: set[int] = set()

    async def load(self) -> None:
        for key, value in (await meta.read(self._database)).items():
            if key.startswith("alive:"):
                self._alive_at[int(key.removeprefix("alive:"))] = value
        self._alive_before = min(self._alive_at.values(), default=0.0)

    @property
    def steady(self) -> Shards:
        return self._shards(self._steady)

    def returning(self) -> Shards:
        return self._shards(self._connected - self._steady)

    def connect(self, shard: int) -> None:
        self._connected.add(shard)

    def disconnect(self, shard: int, silent_for: float = 0.0) -> None:
        if shard in self._steady and self._now() - self._alive_at.get(shard, 0) < self._late:
            self._alive_at[shard] = self._now() - silent_for
        self._connected.discard(shard)
        self._steady.discard(shard)

    def mark_steady(self, shards: Shards) -> None:
        self._steady |= self._connected & set(shards.ids)

    def outage(self, guild: int, saved_at: float, at: float) -> float:
        """The seconds owed to a running table. A late beat counts too: the machine slept."""
        shard = self._shard_of(guild)
        gap = at - max(self._alive_at.get(shard, self._alive_before), saved_at)
        return max(gap, 0) if shard not in self._steady or gap > self._late else 0

    def serves(self, guild: int) -> bool:
        """Whether this server falls to one of this process's shards."""
        return guild < 0 or self.own_shards is None or self._shard_of(guild) in self.own_shards

    def next_beat(self) -> float:
        return (
            min((self._alive_at.get(shard, 0) for shard in self._steady), default=self._now())
            + self._beat
        )

    def missed_a_beat(self) -> bool:
        return self._now() - (self.next_beat() - self._beat) > self._late

    async def beat(self, shards: Shards) -> None:
        at = self._now()
        alive = self._connected & set(shards.ids)
        if alive:
            await self._database.write(*(meta.save(f"alive:{shard}", at) for shard in alive))
        self._alive_at.update(dict.fromkeys(alive, at))

    def _shard_of(self, guild: int) -> int:
        return STANDALONE if guild < 0 else (guild >> 22) % self.shard_count

    def _shards(self, ids: set[int]) -> Shards:
        return Shards(self.shard_count, frozenset(ids))
