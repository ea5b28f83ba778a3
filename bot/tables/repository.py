"""The only road to a table: lock, load, settle what is overdue, change, save, tell."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator, Set
from contextlib import asynccontextmanager, suppress
from random import Random
from weakref import WeakValueDictionary

from msgspec import Struct
from msgspec.structs import replace

from bot.store import (
    Database,
    Statement,
    StorageError,
    guilds,
    lookups,
    outbox,
    records,
    setups,
    texts,
)
from bot.store.records import Gone, Heading, Record, Unreadable
from bot.tables.games import Games
from bot.tables.redraws import changed_rooms
from bot.tables.scrubber import Scrubber
from bot.tables.session import Changes, Session
from bot.tables.uptime import Uptime, now
from bot.timings import Timings
from engine.table import (
    DAY,
    MAIN_ROOM,
    DirectMessage,
    Event,
    Player,
    Room,
    Step,
    deadline,
    give_back,
    settle,
)

log = logging.getLogger(__name__)

GAMES_A_SERVER = 200
GAMES_A_PERSON = 25
DM_BURST = 10

_CACHED_TABLES = 2000
_BROKEN_KEPT = 45 * DAY
"""Time for a fix to reach a table that cannot be read or settled."""


class ChannelBusy(Exception):
    """The channel already holds an unfinished game of this kind."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.kind = kind


class ServerFull(Exception):
    """The server has as many unfinished games as it may."""


class TooManyOwnGames(Exception):
    """The person has opened as many of this server's unfinished games as they may."""


class Saved(Struct, frozen=True):
    """What a save leaves for the clock and for delivery to do."""

    record: Record
    before: Record | None
    due: float
    to_redraw: Set[Room]
    owed_messages: Set[Room]


class Tables:
    def __init__(
        self,
        database: Database,
        scrubber: Scrubber,
        games: Games,
        uptime: Uptime,
        rng: Random,
        timings: Timings,
        on_saved: Callable[[Saved], None],
        on_erased: Callable[[int], None],
    ) -> None:
        self._database = database
        self._scrubber = scrubber
        self._games = games
        self._uptime = uptime
        self._rng = rng
        self._timings = timings
        self._on_saved = on_saved
        self._on_erased = on_erased
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._cache: OrderedDict[int, Record] = OrderedDict()
        self._placing = asyncio.Lock()
        """Held from seeing that a channel is free until a table has taken it."""

    async def get(self, table_id: int) -> Record:
        """The table as last saved."""
        if record := self._cache.get(table_id):
            return record
        async with self._lock(table_id):
            return await self._load(table_id)

    @asynccontextmanager
    async def open(self, table_id: int, *, answering: Room | None = None) -> AsyncIterator[Session]:
        """Visit a table. Make no Discord call inside.

        With `answering`, the caller shows that room's message in its answer to a click.
        """
        async with self._lock(table_id):
            session = await self._catch_up(await self._load(table_id))
            before = session.record
            yield session
            await self._save(session, before, answering)

    @asynccontextmanager
    async def create(self, record: Record, limited: int | None) -> AsyncIterator[Session]:
        """Like `open`, for a table that does not exist yet. `limited`: see `require_capacity`."""
        async with self._placing, self._lock(record.id):
            await self._require_free(record.channel, record.kind)
            await self.require_capacity(record.guild, limited)
            session = self._session(record, now())
            yield session
            session.repost()
            await self._save(session, None)

    @asynccontextmanager
    async def move(self, table_id: int, channel: int) -> AsyncIterator[Session]:
        """Like `open`, and the table then goes to this channel."""
        async with self._placing, self.open(table_id) as session:
            yield session
            await self._require_free(channel, session.record.kind)
            session.move_to(channel)
            await session.resume_if_blocked()

    async def unfinished(self, channel: int, kind: str) -> int | None:
        return await lookups.unfinished(self._database, channel, kind)

    async def unfinished_in(self, guild: int, kind: str) -> list[Record]:
        """The newest first, here and below. Unreadable ones are left out."""
        return await self._get_all(await lookups.unfinished_in_guild(self._database, guild), kind)

    async def knowing(self, guild: int, kind: str, user: int) -> list[Record]:
        found = await self._get_all(await lookups.knowing(self._database, user), kind)
        return [record for record in found if record.guild == guild]

    async def heading(self, table_id: int) -> Heading:
        """What is known of a table without decoding it."""
        return await records.heading(self._database, table_id)

    async def past_pairs(self, record: Record) -> list[tuple[Player, Player, bool]]:
        return await guilds.past_pairs(self._database, record)

    async def last_setup(self, guild: int, kind: str) -> setups.Setup | None:
        return await setups.last(self._database, guild, kind)

    async def public_texts(self, guild: int, field: str) -> dict[int, str]:
        return await texts.public_in_guild(self._database, guild, field)

    async def _get_all(self, table_ids: list[int], kind: str) -> list[Record]:
        found = []
        for table_id in table_ids:
            with suppress(Gone):
                found.append(await self.get(table_id))
        return [record for record in found if record.kind == kind]

    async def _require_free(self, channel: int, kind: str) -> None:
        if await lookups.unfinished(self._database, channel, kind) is not None:
            raise ChannelBusy(kind)

    async def listed(self, guild: int) -> list[lookups.Listed]:
        return await lookups.listed(self._database, guild)

    async def require_capacity(self, guild: int, limited: int | None) -> None:
        """`limited` is the user who opens a game, unless they may open any number."""
        openers = [table.opener for table in await self.listed(guild)]
        if limited is not None and openers.count(limited) >= GAMES_A_PERSON:
            raise TooManyOwnGames
        if len(openers) >= GAMES_A_SERVER:
            raise ServerFull

    async def settle(self, table_id: int) -> None:
        """Do what is due. A table that fails here is tried again daily, and in the end erased."""
        async with self._lock(table_id):
            try:
                record = await self._load(table_id)
                session = await self._catch_up(record)
                if session.record is record:  # its stored deadline was worked out by other rules
                    due = deadline(session.rules, record.table)
                    await self._database.write(records.reschedule(table_id, due))
            except StorageError:
                raise
            except Unreadable as error:
                log.error("Table %d cannot be read: %s", table_id, error)
                await self._set_aside(table_id)
            except Gone:
                return
            except Exception:  # one broken table must not stop the clock for the others
                log.exception("Table %d cannot be settled", table_id)
                await self._set_aside(table_id)

    async def _set_aside(self, table_id: int) -> None:
        await self._database.write(records.mark_broken(table_id, now(), now() + DAY))
        heading = await self.heading(table_id)
        # A finished game is kept no longer for being broken: the privacy page names its time.
        if (heading.over_since or heading.broken_since or now()) <= now() - _BROKEN_KEPT:
            await self._erase(table_id)

    async def forget_unopened(self, table_id: int, user: int) -> None:
        """Erase a person from a table that cannot be read or settled."""
        async with self._lock(table_id):
            self._cache.pop(table_id, None)
            for player in await lookups.players_of(self._database, table_id, user):
                await self._database.write(*records.forget(table_id, player))

    async def erase(self, table_id: int) -> None:
        async with self._lock(table_id):
            await self._erase(table_id)

    async def _erase(self, table_id: int) -> None:
        self._cache.pop(table_id, None)
        await self._database.write(records.erase(table_id))
        self._on_erased(table_id)
        await self._scrubber.scrub()

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _session(self, record: Record, at: float) -> Session:
        return Session(record, self._games.of(record).rules, at, self._rng)

    async def _load(self, table_id: int) -> Record:
        record = self._cache.get(table_id)
        record = record or await records.load(self._database, table_id, self._games.decode_table)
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
        if not await self._save(session, record):
            raise Gone
        return session

    async def _save(
        self, session: Session, before: Record | None, answering: Room | None = None
    ) -> bool:
        """False if the table was erased instead."""
        changes = session.take_changes()
        if changes.erased:
            await self._erase(session.record.id)
            return False
        if session.record is not before or changes.owed or changes.statements:
            await self._save_changes(session, changes, before, answering)
        if changes.deletes_text:
            await self._scrubber.scrub()
        return True

    async def _save_changes(
        self, session: Session, changes: Changes, before: Record | None, answering: Room | None
    ) -> None:
        record = replace(session.record, saved_at=session.now)
        changed = changed_rooms(session.rules, before, record) if before else {MAIN_ROOM}
        for room in changed:
            record = record.with_place(room, revision=record.place(room).revision + 1)
        session.record = record
        due, grace = deadline(session.rules, record.table), self._timings.answer_grace
        rows = list(self._outbox_rows(record, changes.owed))
        if before is not None and not record.table.running:
            # Running tables need no such row, since a restart redraws them all.
            rows += [
                outbox.add(record, outbox.Redraw(), session.now + grace, room) for room in changed
            ]
        try:
            await self._database.write(
                records.save(record, before, due),
                *records.save_threads(record, before),
                *changes.statements,
                *rows,
            )
        except BaseException:
            self._cache.pop(record.id, None)  # a cancelled write may still go through
            raise
        self._keep(record)
        dms = any(isinstance(event, DirectMessage) for _, event in changes.owed)
        if rows:
            due = min(due, session.now + (0 if dms else grace))
        due = min(due, changes.retry_at or due)
        owed = {room for room, event in changes.owed if not isinstance(event, DirectMessage)}
        self._on_saved(Saved(record, before, due, changed - {answering}, owed))

    def _outbox_rows(self, record: Record, owed: list[tuple[Room, Event]]) -> Iterator[Statement]:
        dms = 0
        for room, event in owed:
            # The channel's outbox is woken at once. This time only matters if that fails.
            due = record.saved_at + self._timings.lease
            if isinstance(event, outbox.Redraw):
                event = replace(event, revision=record.place(room).revision)
            elif isinstance(event, DirectMessage):
                # Spread out, so that a big party's DMs do not hold up a small one's.
                dms += 1
                due = record.saved_at + event.delay + max(0, dms - DM_BURST) * self._timings.dm_gap
                if event.delay:
                    yield outbox.withdraw(record, event)
            yield outbox.add(record, event, due, room)
