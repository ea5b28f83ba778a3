"""Delivers DMs, slowly enough that Discord does not take them for spam."""

import logging
from collections.abc import Callable
from zlib import crc32

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import (
    BAD_MESSAGE,
    DMS_CLOSED,
    NO_SUCH_READER,
    UNKNOWN_CHANNEL,
    CallFailed,
    backoff,
)
from bot.delivery.members import refresh_members
from bot.render.draft import Draft
from bot.store import Database, StorageError, guilds, outbox
from bot.store.lookups import Shards
from bot.store.outbox import OutboxRow
from bot.tables import Games, Gone, Record, Tables
from bot.tables.repository import DM_BURST
from bot.tables.tasks import Tasks
from bot.tables.uptime import now
from bot.timings import Timings
from engine.table import DirectMessage, note_dm

log = logging.getLogger(__name__)

MOST_TRIES = 12
_UNDELIVERABLE = (*DMS_CLOSED, *NO_SUCH_READER, *BAD_MESSAGE)
"""Error codes that concern one DM or reader. Such a DM is not retried, and pauses no other."""
_MEMBERS_FRESH_FOR = 3.0
"""Seconds for which a table's DMs share one member query. The gateway allows 120 a minute."""


class DmOutbox:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        games: Games,
        api: DiscordApi,
        tasks: Tasks,
        timings: Timings,
        wake_at: Callable[[float], None],
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._api = api
        self._tasks = tasks
        self._timings = timings
        self._wake_at = wake_at
        self._pause = timings.first_dm_pause
        self._paused_until = 0.0
        self._last_served = 0
        """The server that had the latest DM. They take turns, so a flood delays only its own."""
        self._under_way: set[int] = set()
        self._members_seen_at: dict[int, float] = {}
        self.ready_at = 0.0
        """When the next DM may go. A token bucket: each DM adds `dm_gap`, and `DM_BURST` fit."""

    async def send_due(self, shards: Shards) -> None:
        at, gap = now(), self._timings.dm_gap
        ready_at = max(self.ready_at, at - (DM_BURST - 1) * gap)
        if ready_at > at:
            return
        allowed = int((at - ready_at) / gap) + 1
        leased = await outbox.lease_dms(
            self._database, shards, at, self._timings.lease, allowed, self._last_served
        )
        self.ready_at = max(ready_at + len(leased) * gap, self._paused_until)
        if leased:
            self._last_served, _ = leased[-1]
        # A lease can run out, or be released by a reconnect, while its DM is on its way.
        rows = [row for _, row in leased if row.id not in self._under_way]
        self._under_way.update(row.id for row in rows)
        for table_id in dict.fromkeys(row.table_id for row in rows):
            self._tasks.start(self._deliver_all([row for row in rows if row.table_id == table_id]))

    async def _deliver_all(self, rows: list[OutboxRow]) -> None:
        """One table's DMs go one after another, so that each reader gets theirs in order."""
        try:
            for row in rows:
                await self._try(row)
        finally:
            self._under_way.difference_update(row.id for row in rows)

    async def _try(self, row: OutboxRow) -> None:
        try:
            await self._deliver(row)
        except CallFailed as failure:
            await self._retry_later(row, failure)
        except (StorageError, Gone):
            raise
        except Exception:  # a bug in one DM must not hold up the others
            log.exception("A DM of table %d cannot be made, and is dropped", row.table_id)
            await self._database.write(outbox.done(row))

    async def _deliver(self, row: OutboxRow) -> None:
        record = await self._tables.get(row.table_id)
        dm = self._games.decode_event(record.kind, row.event)
        if not isinstance(dm, DirectMessage):
            raise TypeError("the outbox row cannot be read")
        try:
            if dm.may_hold_address:
                record = await self._with_current_members(record)
            if not await self._send(record, dm, row.nonce):
                await self._database.write(outbox.done(row))
                return
            arrived, self._pause = True, self._timings.first_dm_pause
        except CallFailed as failure:
            # Not logged: who gets a DM is secret, and a "DMs closed" error could identify them.
            if failure.code not in _UNDELIVERABLE and row.tries + 1 < MOST_TRIES:
                raise
            arrived = False
        async with self._tables.open(record.id) as session:
            table, worded_from = session.record.table, record.table.game
            session.take(note_dm(session.rules, table, dm, worded_from, arrived, session.now))
            session.finish(row)

    async def _with_current_members(self, record: Record) -> Record:
        at, seen = now(), self._members_seen_at.items()
        self._members_seen_at = {key: then for key, then in seen if at - then < _MEMBERS_FRESH_FOR}
        if record.id not in self._members_seen_at:
            await refresh_members(self._api, self._tables, self._games, record.id)
            self._members_seen_at[record.id] = at
        return await self._tables.get(record.id)

    async def _send(self, record: Record, dm: DirectMessage, nonce: str) -> bool:
        """False if there is nothing left to say, or nobody to say it to."""
        person, game = record.people[dm.to], self._games.of(record)
        if person.user is None:
            return False
        reader = await guilds.reader(self._database, record.guild, person.user)
        context = self._games.context(game, record, dm.to, reader.language, person.language)
        if (draft := await game.dm(context, dm)) is None:
            return False
        await self._post(
            record.guild, person.user, reader.dm_channel, draft, _for_these_words(nonce, draft)
        )
        return True

    async def _post(
        self, guild: int, user: int, channel: int | None, draft: Draft, nonce: str
    ) -> None:
        # Discord flags bots that open many DM channels, so each is opened once and stored.
        if channel is None:
            channel = await self._api.open_dm(user)
            await self._database.write(guilds.set_dm_channel(guild, user, channel))
        try:
            await self._api.send(channel, draft, nonce)
        except CallFailed as failure:
            if failure.code == UNKNOWN_CHANNEL:
                await self._database.write(guilds.set_dm_channel(guild, user, None))
            raise

    async def _retry_later(self, row: OutboxRow, failure: CallFailed) -> None:
        log.debug("A DM was not delivered: %s", failure)
        longest = self._timings.longest_dm_retry
        suspects_spam = failure.status in (400, 403, 429)
        if suspects_spam and now() >= self._paused_until:
            log.warning("Discord refuses DMs (%s). Pausing them all.", failure)
            self.ready_at = self._paused_until = now() + max(self._pause, failure.retry_after)
            self._pause = min(2 * self._pause, longest)
        due = now() + backoff(row.tries, longest)
        await self._database.write(outbox.retry(row, due))
        self._wake_at(due)


def _for_these_words(nonce: str, draft: Draft) -> str:
    """A retry may say something newer. Dropped as a repeat, it would still count as told."""
    words = "\n".join([draft.content, *(embed.description or "" for embed in draft.embeds)])
    return f"{nonce[:16]}{crc32(words.encode(errors='replace')):08x}"
