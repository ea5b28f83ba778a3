"""Removes the last copies of deleted rows from the database's files.

SQLite overwrites a deleted row, but copies can stay in two places. One is the write-ahead log,
which cannot be emptied while another program reads. The other is the unused part of a page that
the row was once moved out of, which only a vacuum clears. Both are owed at every start, since the
last process may have been killed before it got to them.
"""

import logging
import math
from collections.abc import Callable
from contextlib import suppress

from engine.table import DAY, MINUTE
from service.clock import Clock
from service.store import Database, StorageError, lookups
from service.store.lookups import Shards

log = logging.getLogger(__name__)

_VACUUM_GAP_PER_BYTE = MINUTE / 1_000_000
"""Clicks wait for a vacuum, which takes longer the bigger the file. So a big file gets fewer."""


class Scrubber:
    def __init__(
        self, database: Database, clock: Clock, wake_at: Callable[[float], None], retry_after: float
    ) -> None:
        self._database = database
        self._now = clock.now
        self._wake_at = wake_at
        self._retry_after = retry_after
        self._log_due = 0.0
        self._vacuum_owed_since: float | None = None
        self._vacuum_allowed_at = 0.0

    def start(self) -> None:
        self._vacuum_owed_since, self._vacuum_allowed_at = self._now(), self._now() + MINUTE

    async def scrub(self) -> bool:
        """Call this after a deletion. False if the log has to wait, which the clock sees to."""
        self._vacuum_owed_since = self._vacuum_owed_since or self._now()
        emptied = await self._empty_log()
        self._wake_at(self.next_due())
        return emptied

    def next_due(self) -> float:
        return min(self._log_due, self._vacuum_allowed_at if self._vacuum_owed_since else math.inf)

    async def run_due(self, shards: Shards) -> None:
        if self._vacuum_owed_since and self._now() >= self._vacuum_allowed_at:
            can_wait = self._now() - self._vacuum_owed_since < DAY
            if can_wait and await lookups.any_running(self._database, shards):
                self._vacuum_allowed_at = self._now() + MINUTE
            else:
                await self._vacuum()
        if self._now() >= self._log_due:
            await self._empty_log()

    async def _empty_log(self) -> bool:
        emptied = False
        with suppress(StorageError):  # the deletion itself is saved, and must not look failed
            emptied = await self._database.empty_log()
        self._log_due = math.inf if emptied else self._now() + self._retry_after
        return emptied

    async def _vacuum(self) -> None:
        gap = await self._database.size() * _VACUUM_GAP_PER_BYTE
        self._vacuum_allowed_at = self._now() + min(max(gap, MINUTE), DAY)
        owed_since, self._vacuum_owed_since = self._vacuum_owed_since, None
        try:
            await self._database.vacuum()
        except StorageError as error:
            log.warning("The database cannot be vacuumed, and will be later: %s", error)
            self._vacuum_owed_since = owed_since
        self._log_due = 0.0
