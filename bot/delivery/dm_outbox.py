"""Delivers DMs, slowly enough that Discord does not take them for spam."""

import logging
from collections.abc import Callable

import discord
from msgspec.structs import replace

from bot.delivery.discord_api import (
    BAD_MESSAGE,
    DMS_CLOSED,
    FAILURES,
    NO_SUCH_READER,
    UNKNOWN_CHANNEL,
    DiscordApi,
    backoff,
    code_of,
    describe,
)
from bot.delivery.tasks import Tasks
from bot.render.catalogue import Catalogues
from bot.render.draft import Draft
from bot.store import Database, guilds, outbox
from bot.store.lookups import Shards
from bot.store.outbox import OutboxRow
from bot.tables.games import Games
from bot.tables.repository import DM_BURST, DM_GAP, Tables
from bot.tables.uptime import now
from engine.table import MINUTE, DirectMessage, Step

log = logging.getLogger(__name__)

MOST_TRIES = 12
_LONGEST_WAIT = 30 * MINUTE
_FIRST_HUSH = 30.0
_UNDELIVERABLE = (*DMS_CLOSED, *NO_SUCH_READER, *BAD_MESSAGE)
"""About one DM or reader, and so no reason to hold up the others."""


class DmOutbox:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        games: Games,
        catalogues: Catalogues,
        sender: DiscordApi,
        tasks: Tasks,
        expect: Callable[[float], None],
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._catalogues = catalogues
        self._sender = sender
        self._tasks = tasks
        self._expect = expect
        self._hush = _FIRST_HUSH
        self._hushed_until = 0.0
        self._under_way: set[int] = set()
        self.ready_at = 0.0
        """When the next DM may go. Each one moves this on, from at most a burst ago."""

    async def start_round(self, shards: Shards) -> None:
        at = now()
        ready_at = max(self.ready_at, at - (DM_BURST - 1) * DM_GAP)
        if ready_at > at:
            return
        allowed = int((at - ready_at) / DM_GAP) + 1
        rows = await outbox.lease_dms(self._database, shards, at, allowed)
        self.ready_at = max(ready_at + len(rows) * DM_GAP, self._hushed_until)
        for row in rows:
            # A lease can run out, or be released by a reconnect, while its DM is on its way.
            if row.id not in self._under_way:
                self._under_way.add(row.id)
                self._tasks.start(self._carry(row))

    async def _carry(self, row: OutboxRow) -> None:
        try:
            await self._deliver(row)
        finally:
            self._under_way.discard(row.id)

    async def _deliver(self, row: OutboxRow) -> None:
        record = await self._tables.get(row.table_id)
        dm = self._games.decode_event(record.kind, row.event)
        assert isinstance(dm, DirectMessage)
        person = record.people[dm.to]
        draft = None
        if person.user is not None:
            reader = await guilds.reader(self._database, record.guild, person.user)
            say = self._catalogues.choose(reader.language, person.language, record.language)
            draft = await self._games.of(record).dm(self._games.context(record, dm.to, say), dm)
        if person.user is None or draft is None:
            await self._database.write(outbox.done(row))
            return
        try:
            await self._send(record.guild, person.user, reader.dm_channel, draft, row.nonce)
        except FAILURES as failure:
            await self._failed(row, failure)
            return
        self._hush = _FIRST_HUSH
        async with self._tables.open(record.id) as session:
            table = session.record.table
            session.take(Step(replace(table, game=session.rules.delivered(table.game, dm))))
            session.statements.append(outbox.done(row))

    async def _send(
        self, guild: int, user: int, channel: int | None, draft: Draft, nonce: str
    ) -> None:
        # Opening DM channels is what Discord counts against a bot, so each is opened once.
        if channel is None:
            channel = await self._sender.open_dm(user)
            await self._database.write(guilds.set_dm_channel(guild, user, channel))
        try:
            await self._sender.send(channel, draft, nonce)
        except discord.NotFound as failure:
            if failure.code == UNKNOWN_CHANNEL:
                await self._database.write(guilds.set_dm_channel(guild, user, None))
            raise

    async def _failed(self, row: OutboxRow, failure: BaseException) -> None:
        """Giving up loses nothing: all that a DM says can be read privately at the table."""
        # Who gets a DM is a secret, and closed DMs would point at a reader as well as a name.
        if code_of(failure) not in (*DMS_CLOSED, *NO_SUCH_READER):
            log.debug("A dm was not delivered: %s", describe(failure))
        if code_of(failure) in _UNDELIVERABLE or row.tries + 1 >= MOST_TRIES:
            await self._database.write(outbox.done(row))
            return
        due = now() + backoff(row.tries, _LONGEST_WAIT)
        if _is_rebuke(failure) and now() >= self._hushed_until:
            log.warning("Discord refuses DMs (%s). Pausing them all.", describe(failure))
            self.ready_at = self._hushed_until = now() + self._hush
            self._hush = min(2 * self._hush, _LONGEST_WAIT)
        await self._database.write(outbox.retry(row, due))
        self._expect(due)


def _is_rebuke(failure: BaseException) -> bool:
    """Whether Discord objects to our DMs as such, rather than just having a bad moment."""
    if isinstance(failure, discord.HTTPException):
        return failure.status in (400, 403, 429)
    return isinstance(failure, discord.RateLimited)
