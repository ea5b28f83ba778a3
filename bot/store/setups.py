"""How a server's last party of each kind was set up."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import msgspec
from msgspec import Struct

from bot.store.database import Database, Statement
from bot.store.guilds import PAIRS_KEPT
from bot.store.records import Record
from engine.table import AnyTable
from engine.upgrades import VERSION


class Setup(Struct, frozen=True):
    kind: str
    state: bytes | None
    """None if it could not be upgraded."""
    texts: Mapping[str, str]
    households: tuple[tuple[int, ...], ...]
    """Discord's ids."""


def save(
    record: Record,
    empty: AnyTable,
    texts: Mapping[str, str],
    households: Sequence[Iterable[int]],
    now: float,
) -> list[Statement]:
    """Households are work to enter, so a setup with some gives way only to another with some."""
    key = (record.guild, record.kind)
    values = (VERSION, msgspec.json.encode(empty), msgspec.json.encode(texts).decode())
    return [
        (
            "DELETE FROM setups WHERE guild = ?1 AND kind = ?2 AND (?3 OR NOT EXISTS"
            " (SELECT 1 FROM households WHERE guild = ?1 AND kind = ?2))",
            (*key, bool(households)),
        ),
        (
            "INSERT OR IGNORE INTO setups VALUES (?, ?, ?, ?, ?, ?)",
            (*key, *values, now + PAIRS_KEPT),
        ),
        *(
            ("INSERT INTO households VALUES (?, ?, ?, ?)", (*key, number, user))
            for number, users in enumerate(households)
            for user in set(users)
        ),
    ]


async def last(database: Database, guild: int, kind: str) -> Setup | None:
    """That of this kind of party, or else the newest."""
    rows = await database.read(
        "SELECT kind, version, state, texts FROM setups WHERE guild = ?"
        " ORDER BY kind = ? DESC, expires DESC",
        guild,
        kind,
    )
    if not rows:
        return None
    kind, version, state, texts = rows[0]
    sql = "SELECT household, user FROM households WHERE guild = ? AND kind = ? ORDER BY household"
    members = groupby(await database.read(sql, guild, kind), lambda row: row[0])
    households = (tuple(user for _, user in some) for _, some in members)
    return Setup(
        kind,
        state if version == VERSION else None,
        msgspec.json.decode(texts, type=dict[str, str]),
        tuple(one for one in households if len(one) > 1),
    )
