"""The links by which people come without Discord. The database alone gives only a join link."""

import secrets
from hashlib import sha256
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from engine.table import NOBODY, Player
from service.store.database import Database, Statement

TOKEN_PATTERN = "[0-9a-f]{32}"
"""In hex, no part of it can be taken for markdown or punctuation."""


class Link(Struct, frozen=True):
    kind: Literal["join", "invitation", "own", "confirmation"]
    player: Player = NOBODY
    token: str = ""
    """Of the join link alone."""
    ended_at: float | None = None
    """When an invitation was used, or a host ended an own link."""
    ended_by: Player = NOBODY
    salt: str = ""
    """Of one that is shown or mailed more than once. `Keys` makes its token from this."""
    by_mail: bool = False

    @property
    def lets_in(self) -> bool:
        """Whether whoever has it acts as its player."""
        return self.kind == "own" and self.ended_at is None

    @property
    def is_unused_invitation(self) -> bool:
        return self.kind == "invitation" and self.ended_at is None


def new_token() -> str:
    return secrets.token_hex(16)


def digest_of(token: str) -> str:
    """A token is random and long, so a slow hash would add nothing."""
    return sha256(token.encode(errors="replace")).hexdigest()


async def load(database: Database, party_id: int) -> dict[str, Link]:
    columns = "digest, kind, player, token, ended_at, ended_by, salt, by_mail"
    sql = f"SELECT {columns} FROM links WHERE table_id = ?"
    return {digest: Link(*rest) for digest, *rest in await database.read(sql, party_id)}


async def load_all(database: Database) -> list[tuple[str, int, int]]:
    """Each digest, with its party and server."""
    return await database.read("SELECT digest, table_id, guild FROM links")


def save(party_id: int, guild: int, digest: str, link: Link | None) -> Statement:
    if link is None:
        return "DELETE FROM links WHERE table_id = ? AND digest = ?", (party_id, digest)
    sql = "INSERT OR REPLACE INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return sql, (party_id, digest, guild, *astuple(link))
