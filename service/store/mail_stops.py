"""The addresses that want no more mail. Only a hash of each is kept."""

from hashlib import sha256

from engine.table import DAY
from service.store.database import Database, Statement

_KEPT = 800 * DAY
"""Past the next two years' parties."""


def digest_of(address: str) -> str:
    return sha256(address.casefold().encode()).hexdigest()[:32]


async def has(database: Database, digest: str) -> bool:
    return bool(await database.read("SELECT 1 FROM mail_stops WHERE digest = ?", digest))


def add(digest: str, now: float) -> Statement:
    return "INSERT OR REPLACE INTO mail_stops VALUES (?, ?)", (digest, now + _KEPT)


def remove(digest: str) -> Statement:
    return "DELETE FROM mail_stops WHERE digest = ?", (digest,)


def erase_expired(now: float) -> Statement:
    return "DELETE FROM mail_stops WHERE expires <= ?", (now,)
