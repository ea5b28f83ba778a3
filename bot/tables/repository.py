"""The only road to a table: lock, load, settle what is overdue, change, save, tell."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random
from weakref import WeakValueDictionary

from msgspec import Struct
from msgspec.structs import replace

from bot.store import Database, Statement, lookups, outbox, records
from bot.store.records import Record
from bot.tables.games import Games
from bot.tables.session import Session
from bot.tables.uptime import Uptime, now
from engine.table import DirectMessage, Step, deadline, give_back, settle, view

GAMES_A_SERVER = 200
DM_BURST = 10
DM_GAP = 1.0

_CACHED_TABLES = 2000
_ANSWER_GRACE = 5.0


class Gone(Exception):
    """There is no such table, or no longer."""


class ChannelBusy(Exception):
    """The channel already holds an unfinished game of this kind."""


class ServerFull(Exception):
    """The server has as many unfinished games as it may."""


class Saved(Struct, frozen=True):
    """What a save leaves for the clock and the courier to do."""

    record: Record
    came_from: int
    """The channel it was in before."""
    due: float
    redraw: bool
    mail: bool


class Tables:
    def __init__(
        self,
        database: Database,
        games: Games,
        uptime: Uptime,
        rng: Random,
        on_saved: Callable[[Saved], None],
    ) -> None:
        self._database = database
        self._games = games
        self._uptime = uptime
        self._rng = rng
        self._on_saved = on_saved
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._cache: OrderedDict[int, Record] = OrderedDict()
        self.placing = asyncio.Lock()
        """Held from seeing that a channel is free until a table has taken it."""

    async def get(self, table_id: int) -> Record:
        """The table as last saved."""
        if record := self._cache.get(table_id):
            return record
        async with self._lock(table_id):
            return await self._load(table_id)

    @asynccontextmanager
    async def open(self, table_id: int, *, answering: bool = False) -> AsyncIterator[Session]:
        """Visit a table. Make no Discord call inside.

        With `answering`, the caller shows the new table in its answer to a click.
        """
        async with self._lock(table_id):
            session = await self._catch_up(await self._load(table_id))
            before = session.record
            yield session
            await self._save(session, before, answering)

    @asynccontextmanager
    async def create(self, record: Record) -> AsyncIterator[Session]:
        """Like `open`, for a table that does not exist yet."""
        async with self.placing, self._lock(record.id):
            await self.require_free(record.channel, record.kind)
            await self.require_room(record.guild)
            session = self._session(record, now())
            yield session
            session.repost()
            await self._save(session, None)

    async def require_free(self, channel: int, kind: str) -> None:
        if await lookups.unfinished(self._database, channel, kind) is not None:
            raise ChannelBusy

    async def require_room(self, guild: int) -> None:
        if len(await lookups.unfinished_in_guild(self._database, guild)) >= GAMES_A_SERVER:
            raise ServerFull

    async def settle(self, table_id: int) -> None:
        async with self._lock(table_id):
            await self._catch_up(await self._load(table_id))

    async def erase(self, table_id: int) -> None:
        async with self._lock(table_id):
            await self._erase(table_id)

    async def _erase(self, table_id: int) -> None:
        self._cache.pop(table_id, None)
        await self._database.write(records.erase(table_id))

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _session(self, record: Record, at: float) -> Session:
        return Session(record, self._games.of(record).rules, at, self._rng)

    async def _load(self, table_id: int) -> Record:
        record = self._cache.get(table_id)
        record = record or await records.load(self._database, table_id, self._games.decode_table)
        if record is None:
            raise Gone
        self._keep(record)
        return record

    def _keep(self, record: Record) -> None:
        self._cache[record.id] = record
        self._cache.move_to_end(record.id)
        if len(self._cache) > _CACHED_TABLES:
            self._cache.popitem(last=False)

    async def _catch_up(self, record: Record) -> Session:
        """Give back an outage, then settle what is still due, in a save of its own."""
        session = self._session(record, now())
        if record.table.running and (
            outage := self._uptime.outage(record.guild, record.saved_at, session.now)
        ):
            session.take(Step(give_back(record.table, outage)))
        if deadline(session.rules, session.record.table) <= session.now:
            session.take(settle(session.rules, session.record.table, session.now, self._rng))
        await self._save(session, record)
        if session.erased:
            raise Gone
        return self._session(session.record, session.now)

    async def _save(self, session: Session, before: Record | None, answering: bool = False) -> None:
        if session.erased:
            await self._erase(session.record.id)
        elif session.record is not before or session.mail or session.statements:
            await self._save_changes(session, before, answering)
        if session.deletes_text:
            await self._database.scrub()

    async def _save_changes(self, session: Session, before: Record | None, answering: bool) -> None:
        if session.record.nudge and not any(wait.nudged for wait in session.record.table.waits):
            session.set_nudge(None)
        visible = before is None or self._is_visible(session, before)
        revision = session.record.revision + visible
        record = session.record = replace(session.record, revision=revision, saved_at=session.now)
        due = deadline(session.rules, record.table)
        mail, dms = _mail(session)
        if visible and before is not None and not record.table.running:
            # Running tables are all redrawn after a restart, so their moves are spared this row.
            mail.append(outbox.add(record, outbox.Redraw(), session.now + _ANSWER_GRACE))
        try:
            await self._database.write(
                records.save(record, before, due), *session.statements, *mail
            )
        except BaseException:
            self._cache.pop(record.id, None)  # a cancelled write may still go through
            raise
        self._keep(record)
        if mail:
            due = min(due, session.now + (0 if dms else _ANSWER_GRACE))
        due = min(due, session.retry_at or due)
        redraw = visible and not answering
        self._on_saved(
            Saved(record, (before or record).channel, due, redraw, mail=len(session.mail) > dms)
        )

    def _is_visible(self, session: Session, before: Record) -> bool:
        """A private change must not touch the table's message: even an idle edit would tell."""
        after = session.record
        if after.table.line_count != before.table.line_count:
            return True
        if (after.texts, after.language) != (before.texts, before.language):
            return True
        if any(after.people[player].name != who.name for player, who in before.people.items()):
            return True
        return view(session.rules, after.table) != view(session.rules, before.table)


def _mail(session: Session) -> tuple[list[Statement], int]:
    """The outbox's new rows, and how many of them are DMs."""
    rows, dms = [], 0
    for event in session.mail:
        due = session.now + outbox.LEASE  # the courier is told at once; this is in case it fails
        if isinstance(event, outbox.Redraw):
            event = replace(event, revision=session.record.revision)
        elif isinstance(event, DirectMessage):
            # Spread out, so that a big party's DMs do not hold up a small one's.
            dms += 1
            due = session.now + max(0, dms - DM_BURST) * DM_GAP
        rows.append(outbox.add(session.record, event, due))
    return rows, dms
