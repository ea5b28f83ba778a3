"""A party's latest announcements, for those who do not read its channel."""

import msgspec

from engine.table import Announcement
from service.store.database import Database, Statement
from service.store.records import Record

KEPT = 30
_NEWEST = "(SELECT coalesce(max(number), 0) FROM news WHERE table_id = ?1)"


def add(record: Record, event: Announcement, now: float) -> list[Statement]:
    values = (record.id, record.guild, now, msgspec.json.encode(event))
    return [
        (f"INSERT INTO news VALUES (?1, {_NEWEST} + 1, ?2, ?3, ?4)", values),
        (f"DELETE FROM news WHERE table_id = ?1 AND number <= {_NEWEST} - ?2", (record.id, KEPT)),
    ]


async def read(database: Database, party_id: int) -> list[tuple[float, bytes]]:
    """When each was made, and its event. The newest comes first."""
    sql = "SELECT at, event FROM news WHERE table_id = ? ORDER BY number DESC"
    return await database.read(sql, party_id)
