"""Finding parties, by place, person and deadline."""

from collections.abc import Collection

from msgspec import Struct

from service.store.database import Database
from service.store.records import OPENER

_UNFINISHED_IN = (
    "stage != 'over' AND id IN (SELECT id FROM tables WHERE channel = ?1 AND stage != 'over'"
    " UNION SELECT table_id FROM rooms WHERE channel = ?1)"
)


STANDALONE = -1
"""The shard of the parties without Discord. It is connected for as long as the process runs."""


class Shards(Struct, frozen=True):
    """Some of Discord's shards, and so the servers that belong to them."""

    count: int
    ids: Collection[int]

    @property
    def sql(self) -> str:
        shard = f"CASE WHEN guild < 0 THEN {STANDALONE} ELSE (guild >> 22) % {self.count:d} END"
        return f"({shard} IN ({', '.join(f'{id:d}' for id in self.ids)}))"

    @property
    def in_discord(self) -> "Shards":
        return Shards(self.count, frozenset(self.ids) - {STANDALONE})


class Listed(Struct, frozen=True):
    """An unfinished party, as far as it is known without its state."""

    id: int
    channel: int
    kind: str
    started: bool
    opener: int | None
    """None if they have been forgotten."""
    opener_name: str


async def _ids(database: Database, where: str, *parameters: object) -> list[int]:
    rows = await database.read(f"SELECT id FROM tables WHERE {where}", *parameters)
    return [party_id for (party_id,) in rows]


async def unfinished(database: Database, channel: int, kind: str) -> int | None:
    found = await _ids(database, f"{_UNFINISHED_IN} AND kind = ?2", channel, kind)
    return found[0] if found else None


async def unfinished_in_guild(database: Database, guild: int) -> list[int]:
    return await _ids(database, "guild = ? AND stage != 'over' ORDER BY id DESC", guild)


async def listed(database: Database, guild: int) -> list[Listed]:
    """A server's unfinished parties, the newest first."""
    rows = await database.read(
        "SELECT id, channel, kind, stage != 'lobby', user, coalesce(name, '') FROM tables"
        " LEFT JOIN people ON table_id = id AND player = ?"
        " WHERE tables.guild = ? AND stage != 'over' ORDER BY id DESC",
        OPENER,
        guild,
    )
    return [Listed(*row) for row in rows]


async def channels_in_use(database: Database, shards: Shards) -> list[tuple[int, int]]:
    """Those of unfinished parties, each after its server."""
    sql = f"SELECT DISTINCT guild, channel FROM tables WHERE stage != 'over' AND {shards.sql}"
    return await database.read(sql)


async def live_copies(database: Database, channel: int) -> list[tuple[int, int | None]]:
    """The messages in this channel that show unfinished tables, each after its table."""
    sql = (
        "SELECT id, message FROM tables WHERE channel = ?1 AND stage != 'over'"
        " UNION SELECT id, rooms.message FROM rooms JOIN tables ON id = table_id"
        " WHERE rooms.channel = ?1 AND stage != 'over'"
    )
    return await database.read(sql, channel)


async def standalone(database: Database, *, unfinished: bool = False) -> list[int]:
    """The parties without Discord, the oldest first."""
    return await _ids(database, "guild < 0 AND NOT (? AND stage = 'over') ORDER BY id", unfinished)


async def in_guild(database: Database, guild: int) -> list[int]:
    return await _ids(database, "guild = ?", guild)


async def knowing(database: Database, user: int) -> list[int]:
    """The parties that know this person, in any server, newest first."""
    where = "id IN (SELECT table_id FROM people WHERE user = ?) ORDER BY id DESC"
    return await _ids(database, where, user)


async def wards_of(database: Database, user: int) -> list[int]:
    rows = await database.read("SELECT DISTINCT user FROM people WHERE carer = ?", user)
    return [ward for (ward,) in rows]


async def players_of(database: Database, party_id: int, user: int) -> list[int]:
    sql = "SELECT player FROM people WHERE table_id = ? AND user = ?"
    return [player for (player,) in await database.read(sql, party_id, user)]


async def running(database: Database, shards: Shards) -> list[int]:
    return await _ids(database, f"running AND {shards.sql}")


async def any_running(database: Database, shards: Shards) -> bool:
    return bool(await _ids(database, f"running AND broken_since IS NULL AND {shards.sql} LIMIT 1"))


async def overdue(database: Database, shards: Shards, now: float) -> list[int]:
    return await _ids(database, f"due <= ? AND {shards.sql} ORDER BY due", now)


async def next_due(database: Database, shards: Shards) -> float | None:
    rows = await database.read(
        f"SELECT due FROM tables WHERE due IS NOT NULL AND {shards.sql} ORDER BY due LIMIT 1"
    )
    return rows[0][0] if rows else None


async def count_elsewhere(database: Database, shards: Shards) -> int:
    """How many parties belong to shards other than these."""
    rows = await database.read(f"SELECT count(*) FROM tables WHERE guild > 0 AND NOT {shards.sql}")
    return int(rows[0][0])


async def last_id(database: Database) -> int:
    return int((await database.read("SELECT coalesce(max(id), 0) FROM tables"))[0][0])
