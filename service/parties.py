"""The only road to a party: lock, load, settle what is overdue, change, save, tell."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Set
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any
from weakref import WeakValueDictionary
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from engine.table import (
    DAY,
    MAIN_ROOM,
    DirectMessage,
    Event,
    Player,
    Room,
    Rules,
    Step,
    deadline,
    give_back,
    settle,
    view,
)
from service.clock import Clock
from service.errors import Problem
from service.games import Games
from service.scrubber import Scrubber
from service.session import Changes, Session
from service.store import (
    Database,
    Statement,
    StorageError,
    lookups,
    outbox,
    records,
    texts,
)
from service.store.records import Gone, Heading, Record, Unreadable
from service.timings import Timings
from service.uptime import Uptime

log = logging.getLogger(__name__)

MAX_GAMES_PER_SERVER = 200
MAX_GAMES_PER_PERSON = 25
DM_BURST = 10

_CACHED_TABLES = 2000
_BROKEN_KEPT = 45 * DAY
"""Time for a fix to reach a party that cannot be read or settled."""


_ID_EPOCH = 1_420_070_400
"""Ids count milliseconds from then, as those do that formats 1 and 2 took from Discord."""


class Saved(Struct, frozen=True):
    """What a save leaves for the clock and for delivery to do."""

    record: Record
    before: Record | None
    due: float
    to_redraw: Set[Room]
    owed_messages: Set[Room]
    has_news: bool


class Parties:
    def __init__(
        self,
        database: Database,
        scrubber: Scrubber,
        games: Games,
        uptime: Uptime,
        clock: Clock,
        rng: Random,
        timings: Timings,
        on_saved: Callable[[Saved], None],
        on_erased: Callable[[int], None],
    ) -> None:
        self._database = database
        self._scrubber = scrubber
        self._games = games
        self._uptime = uptime
        self._now = clock.now
        self._last_id = 0
        self._rng = rng
        self._timings = timings
        self._on_saved = on_saved
        self._on_erased = on_erased
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._cache: OrderedDict[int, Record] = OrderedDict()
        self._placing = asyncio.Lock()
        """Held from seeing that a channel is free until a party has taken it."""
        self.sends_mail = False
        """Whether a front end delivers e-mail."""

    async def load_last_id(self) -> None:
        self._last_id = await lookups.last_id(self._database)

    def new_id(self, guild: int) -> int:
        """Higher than any before. Its low bits keep two processes' ids apart, for a merge."""
        milliseconds = int((self._now() - _ID_EPOCH) * 1000)
        fresh = milliseconds << 22 | crc32(str(guild).encode()) >> 10
        self._last_id = max(fresh, self._last_id + 1)
        return self._last_id

    async def get(self, party_id: int) -> Record:
        """The party as last saved."""
        if record := self._cache.get(party_id):
            return record
        async with self._lock(party_id):
            return await self._load(party_id)

    @asynccontextmanager
    async def open(self, party_id: int, *, answering: Room | None = None) -> AsyncIterator[Session]:
        """Visit a table. Make no network call inside.

        With `answering`, the caller shows that room's message in its answer to a click.
        """
        async with self._lock(party_id):
            session = await self._catch_up(await self._load(party_id))
            before = session.record
            yield session
            await self._save(session, before, answering)

    @asynccontextmanager
    async def create(self, record: Record, limited: int | None) -> AsyncIterator[Session]:
        """Like `open`, for a party that does not exist yet. `limited`: see `require_capacity`."""
        async with self._placing, self._lock(record.id):
            await self._require_free(record.channel, record.kind)
            await self.require_capacity(record.guild, limited)
            session = self._session(record, self._now())
            yield session
            session.repost()
            await self._save(session, None)

    @asynccontextmanager
    async def move(self, party_id: int, channel: int) -> AsyncIterator[Session]:
        """Like `open`, and the party then goes to this channel."""
        async with self._placing, self.open(party_id) as session:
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

    async def heading(self, party_id: int) -> Heading:
        """What is known of a party without decoding it."""
        return await records.heading(self._database, party_id)

    async def read_texts(
        self, party_id: int, field: str, owners: Collection[Player]
    ) -> dict[Player, Any]:
        return await texts.read(self._database, party_id, field, owners)

    async def public_texts(self, guild: int, field: str) -> dict[int, str]:
        return await texts.public_in_guild(self._database, guild, field)

    async def _get_all(self, party_ids: list[int], kind: str) -> list[Record]:
        found = []
        for party_id in party_ids:
            with suppress(Gone):
                found.append(await self.get(party_id))
        return [record for record in found if record.kind == kind]

    async def _require_free(self, channel: int, kind: str) -> None:
        if await lookups.unfinished(self._database, channel, kind) is not None:
            raise Problem("problem-channel-busy")

    async def listed(self, guild: int) -> list[lookups.Listed]:
        return await lookups.listed(self._database, guild)

    async def require_capacity(self, guild: int, limited: int | None) -> None:
        """`limited` is the user who opens a game, unless they may open any number."""
        openers = [table.opener for table in await self.listed(guild)]
        if limited is not None and openers.count(limited) >= MAX_GAMES_PER_PERSON:
            raise Problem("problem-too-many-own-games", number=MAX_GAMES_PER_PERSON)
        others = await lookups.standalone(self._database, unfinished=True) if guild < 0 else openers
        if len(others) >= MAX_GAMES_PER_SERVER:
            raise Problem("problem-server-full", number=MAX_GAMES_PER_SERVER)

    async def settle(self, party_id: int) -> bool:
        """Do what is due, and say whether a draw still is.

        A party that fails here is tried again daily, and in the end erased.
        """
        async with self._lock(party_id):
            try:
                record = await self._load(party_id)
                session = await self._catch_up(record)
                table = session.record.table
                is_draw_due, due = (
                    session.rules.is_draw_due(table.game),
                    deadline(session.rules, table),
                )
                if is_draw_due:
                    due = min(due, session.now + self._timings.draw_retry)
                # An unchanged party's stored deadline was worked out by other rules.
                if is_draw_due or session.record is record:
                    await self._database.write(records.reschedule(party_id, due))
                return is_draw_due
            except StorageError:
                raise
            except Unreadable as error:
                log.error("Party %d cannot be read: %s", party_id, error)
                await self._set_aside(party_id)
            except Gone:
                pass
            except Exception:  # one broken party must not stop the clock for the others
                log.exception("Party %d cannot be settled", party_id)
                await self._set_aside(party_id)
        return False

    async def _set_aside(self, party_id: int) -> None:
        await self._database.write(records.mark_broken(party_id, self._now(), self._now() + DAY))
        heading = await self.heading(party_id)
        # A finished game is kept no longer for being broken: the privacy page names its time.
        if (
            heading.over_since or heading.broken_since or self._now()
        ) <= self._now() - _BROKEN_KEPT:
            await self._erase(party_id)

    async def forget_unopened(self, party_id: int, user: int) -> None:
        """Erase a person from a party that cannot be read or settled."""
        async with self._lock(party_id):
            self._cache.pop(party_id, None)
            for player in await lookups.players_of(self._database, party_id, user):
                await self._database.write(*records.forget(party_id, player))

    async def erase(self, party_id: int) -> None:
        async with self._lock(party_id):
            await self._erase(party_id)

    async def _erase(self, party_id: int) -> None:
        self._cache.pop(party_id, None)
        await self._database.write(records.erase(party_id))
        self._on_erased(party_id)
        await self._scrubber.scrub()

    def _lock(self, party_id: int) -> asyncio.Lock:
        return self._locks.setdefault(party_id, asyncio.Lock())

    def _session(self, record: Record, at: float) -> Session:
        return Session(record, self._games.of(record), at, self._rng, self.sends_mail)

    async def _load(self, party_id: int) -> Record:
        record = self._cache.get(party_id)
        record = record or await records.load(self._database, party_id, self._games.decode_table)
        self._keep(record)
        return record

    def _keep(self, record: Record) -> None:
        self._cache[record.id] = record
        self._cache.move_to_end(record.id)
        if len(self._cache) > _CACHED_TABLES:
            self._cache.popitem(last=False)

    async def _catch_up(self, record: Record) -> Session:
        """Give back an outage, then settle what is still due, in a save of its own."""
        session = self._session(record, self._now())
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
        """False if the party was erased instead."""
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
        changed = _changed_rooms(session.rules, before, record) if before else {MAIN_ROOM}
        for room in changed:
            record = record.with_place(room, revision=record.place(room).revision + 1)
        session.record = record
        due, grace = deadline(session.rules, record.table), self._timings.answer_grace
        if session.rules.is_draw_due(record.table.game):
            due = session.now
        rows = list(self._outbox_rows(record, changes.owed))
        if before is not None and not (record.table.running or record.is_standalone):
            # Running parties need no such row, since a restart redraws them all.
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
        self._on_saved(Saved(record, before, due, changed - {answering}, owed, changes.has_news))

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


def _changed_rooms(rules: Rules[Any, Any], before: Record, after: Record) -> set[Room]:
    """None for a private change: even an edit that changes nothing shows that someone acted."""
    old, new = before.table, after.table
    renamed = any(after.people[player].name != who.name for player, who in before.people.items())
    countdowns_moved = new.waits and old.clock_lag != new.clock_lag
    if renamed or countdowns_moved or _shown_everywhere(before) != _shown_everywhere(after):
        return set(new.all_rooms)
    told = {room for room in new.all_rooms if old.log(room).line_count != new.log(room).line_count}
    if MAIN_ROOM not in told and view(rules, old) != view(rules, new):
        told.add(MAIN_ROOM)
    return told


def _shown_everywhere(record: Record) -> tuple[object, ...]:
    table = record.table
    channels = [record.place(room).channel for room in table.all_rooms] if table.rooms else ()
    return record.texts, record.language, table.stage, table.pace, channels
