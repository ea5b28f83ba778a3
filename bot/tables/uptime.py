"""What time it is, and how much of it the bot has missed."""

import discord

from bot.store import Database, meta
from bot.store.lookups import Shards


def now() -> float:
    # Through discord.py, so that a simulated Discord's clock is ours too.
    return discord.utils.utcnow().timestamp()


class Uptime:
    """A shard is steady once it is connected and its tables have been given back the outage."""

    def __init__(self, client: discord.AutoShardedClient, database: Database, beat: float) -> None:
        self._beat = beat
        self._late = 2 * beat
        self._client = client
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
        if shard in self._steady and now() - self._alive_at.get(shard, 0) < self._late:
            self._alive_at[shard] = now() - silent_for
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
        return self._client.shard_ids is None or self._shard_of(guild) in self._client.shard_ids

    def next_beat(self) -> float:
        return (
            min((self._alive_at.get(shard, 0) for shard in self._steady), default=now())
            + self._beat
        )

    def missed_a_beat(self) -> bool:
        return now() - (self.next_beat() - self._beat) > self._late

    async def beat(self, shards: Shards) -> None:
        at = now()
        alive = self._connected & set(shards.ids)
        if alive:
            await self._database.write(*(meta.save(f"alive:{shard}", at) for shard in alive))
        self._alive_at.update(dict.fromkeys(alive, at))

    @property
    def _count(self) -> int:
        return self._client.shard_count or 1

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % self._count

    def _shards(self, ids: set[int]) -> Shards:
        return Shards(self._count, frozenset(ids))
