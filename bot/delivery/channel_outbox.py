"""Sends the outbox rows for channels, in order. Each busy lane has a task of its own."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from zlib import crc32

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, CallFailed, backoff
from bot.delivery.receipts import Receipts
from bot.delivery.table_message import TableMessages
from bot.render.draft import CONTENT_LIMIT, Draft
from bot.render.markup import clip
from bot.store import Database, StorageError, outbox
from bot.store.outbox import Lane, OutboxRow, Redraw, Retract
from bot.store.records import Record
from bot.tables import Gone, Tables
from bot.tables.games import Games
from bot.tables.tasks import Tasks
from bot.tables.uptime import now
from bot.timings import Timings
from engine.table import MAIN_ROOM, Announcement, Job, Line, Stage
from engine.table.actions import PausePlay
from engine.table.events import Blocked, Nudge

log = logging.getLogger(__name__)

MOST_TRIES = 20
_NARRATION_BACKLOG = 5
"""Beyond this many moves behind, narration catches up with several in one message."""


@dataclass(slots=True)
class _Work:
    """What a lane's task has been asked to do."""

    outbox_too: bool = False
    again: bool = False
    step_began_at: float = 0.0


class ChannelOutbox:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        games: Games,
        api: DiscordApi,
        tasks: Tasks,
        timings: Timings,
        wake_at: Callable[[float], None],
        messages: TableMessages,
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._messages = messages
        self._api = api
        self._tasks = tasks
        self._timings = timings
        self._wake_at = wake_at
        self._lingering: dict[Lane, float] = {}
        """Until when each of these posts nothing, so that people can read its last post."""
        self._busy: dict[Lane, _Work] = {}
        self._failing: dict[Lane, float] = {}
        """Since when each of these has been out of reach."""
        self._locked_out: dict[Lane, int] = {}
        """Those where the bot may not post, each with its server."""
        self.receipts = Receipts(self._busy.__contains__)

    def wake(self, lane: Lane, *, outbox_too: bool = False) -> None:
        """Bring the table's message up to date; with `outbox_too`, empty its outbox first."""
        work = self._busy.get(lane)
        if work is None:
            work = self._busy[lane] = _Work()
            self._tasks.start(self._work(lane, work))
        work.again = True
        work.outbox_too |= outbox_too or lane in self._failing

    def is_failing(self, lane: Lane) -> bool:
        return lane in self._failing

    def try_again(self, table_id: int) -> None:
        """Forget this table's failures, and send what is in its outbox now."""
        for lane in {Lane(table_id), *self._failing_lanes(table_id)}:
            self._locked_out.pop(lane, None)
            self._failing.pop(lane, None)
            self.wake(lane, outbox_too=True)

    def retry_locked_out(self, guild: int) -> None:
        for lane, its_guild in tuple(self._locked_out.items()):
            if its_guild == guild:
                self.wake(lane, outbox_too=True)

    def _failing_lanes(self, table_id: int) -> list[Lane]:
        return [lane for lane in self._failing if lane.table_id == table_id]

    async def _work(self, lane: Lane, work: _Work) -> None:
        try:
            while work.again:
                try:
                    await self._step(lane, work)
                except CallFailed as failure:
                    if not (failure.is_lockout and await self._give_up_thread(lane)):
                        raise
        except CallFailed as failure:
            since = self._failing.setdefault(lane, work.step_began_at)
            too_long = now() + failure.retry_after - since >= self._timings.pause_unseen_after
            await self._retry_later(lane, failure, too_long=too_long)
            self.receipts.note_try(lane, failure)
        finally:
            del self._busy[lane]
            self.receipts.note_idle(lane)

    async def _step(self, lane: Lane, work: _Work) -> None:
        work.step_began_at = now()
        outbox_too, work.outbox_too, work.again = work.outbox_too, False, False
        if outbox_too:
            await self._deliver_all(lane, work)
        # While the outbox has rows, one may be a repost, which makes an edit needless.
        if not work.outbox_too and not self._lingers(lane):
            await self._messages.redraw(lane)
            work.again |= self._messages.is_behind(await self._tables.get(lane.table_id), lane.room)

    async def _deliver_all(self, lane: Lane, work: _Work) -> None:
        table_id, rows = lane.table_id, await outbox.to_channel(self._database, lane)
        while rows and not self._lingers(lane):
            record = await self._tables.get(table_id)
            rows = self._jobs_first(record, rows)
            try:
                await self._deliver_next(record, lane, rows)
            except CallFailed as failure:
                _raise_unless_rejected(table_id, failure)
                await self._drop(record, lane, rows[0], for_good=failure.code != UNKNOWN_MESSAGE)
                if any(each.repost for each in self._redraws(record, rows[:1])):
                    self.receipts.note_try(lane, failure)
            except (StorageError, Gone):
                raise
            except Exception:  # a bug in one message must not hold up those after it
                log.exception("A message of table %d cannot be made, and is dropped", table_id)
                await self._drop(record, lane, rows[0], for_good=True)
            work.step_began_at = now()
            rows = await outbox.to_channel(self._database, lane)
        self._failing.pop(lane, None)
        self._locked_out.pop(lane, None)
        if (await self._tables.get(table_id)).table.blocked and not self._failing_lanes(table_id):
            async with self._tables.open(table_id) as session:
                await session.resume_if_blocked()

    def _jobs_first(self, record: Record, rows: list[OutboxRow]) -> list[OutboxRow]:
        """A job posts nothing, so it need not wait for a channel that is out of reach."""
        decode = partial(self._games.decode_event, record.kind)
        return sorted(rows, key=lambda row: not isinstance(decode(row.event), Job))

    async def _drop(self, record: Record, lane: Lane, row: OutboxRow, *, for_good: bool) -> None:
        # The game is told first, so that a crash in between leaves the job to be tried again.
        if isinstance(event := self._games.decode_event(record.kind, row.event), Job):
            await self._abandon(record, event)
        await self._database.write(outbox.done(row))
        if for_good and any(self._redraws(record, [row])):
            self._messages.give_up(record, lane.room)

    async def _abandon(self, record: Record, job: Job) -> None:
        try:
            await self._games.of(record).abandon(record.id, job)
        except (StorageError, Gone):
            raise
        except Exception:  # jobs go first, so one that stayed would hold up every message
            log.exception("Table %d cannot be told that its job is dropped", record.id)

    async def _deliver_next(self, record: Record, lane: Lane, rows: list[OutboxRow]) -> None:
        row = rows[0]
        match self._games.decode_event(record.kind, row.event):
            case Redraw(repost=True) as asked:
                await self._messages.repost(lane, row, asked)
                self.receipts.note_try(lane)
                return
            case Redraw():
                if not any(self._redraws(record, rows[1:])):
                    await self._messages.redraw(lane, certainly=True)
            case Retract(channel, message):
                await self._retract(channel, message)
            case Job() as job:
                await self._games.of(record).perform(record.id, job)
            case Line():
                await self._narrate(record, lane, rows)
                return
            case Announcement() as announcement:
                await self._announce(record, lane, row, announcement)
                return
            case _:
                log.error("A message of table %d cannot be read, and is dropped", record.id)
        await self._database.write(outbox.done(row))

    def _redraws(self, record: Record, rows: list[OutboxRow]) -> Iterator[Redraw]:
        events = (self._games.decode_event(record.kind, row.event) for row in rows)
        return (event for event in events if isinstance(event, Redraw))

    async def _retract(self, channel: int, message: int) -> None:
        try:
            await self._api.delete(channel, message)
        except CallFailed as failure:
            # An old copy that stays behind is better than a table held up by a long rate limit.
            if not (failure.is_lockout or failure.retry_after or failure.code == UNKNOWN_MESSAGE):
                raise

    async def _narrate(self, record: Record, lane: Lane, rows: list[OutboxRow]) -> None:
        game = self._games.of(record)
        context = self._games.public_context(game, record, lane.room)
        # A retry has the first try's nonce, so Discord may keep the first try's text instead.
        # It must therefore cover the same lines, or the extra ones would be lost.
        (most,) = rows[0].parts or [len(rows) if len(rows) > _NARRATION_BACKLOG else 1]
        told: list[str] = []
        for row in rows[:most]:
            event = self._games.decode_event(record.kind, row.event)
            if not isinstance(event, Line):
                break
            line = clip(game.line(context, event, crc32(row.event)), CONTENT_LIMIT)
            if len("\n".join([*told, line])) > CONTENT_LIMIT:
                break
            told.append(line)
        await self._database.write(outbox.progress(rows[0], [len(told)]))
        await self._api.send(record.place(lane.room).channel, Draft("\n".join(told)), rows[0].nonce)
        await self._database.write(*map(outbox.done, rows[: len(told)]))

    async def _announce(
        self, record: Record, lane: Lane, row: OutboxRow, event: Announcement
    ) -> None:
        game, channel = self._games.of(record), record.place(lane.room).channel
        parts = await game.announcement(self._games.public_context(game, record, lane.room), event)
        # Names and texts may change between tries, and move lines from one part to another.
        # A part counts as sent only while it, and all before it, still hold as many lines.
        sizes, sent, message = [_lines_in(part) for part in parts], row.parts, None
        for count, part in enumerate(parts, 1):
            if sizes[:count] != sent[:count]:
                nonce = f"{row.nonce[:16]}{crc32(str(sizes[:count]).encode()):08x}"
                try:
                    message = await self._api.send(channel, part, nonce)
                except CallFailed as failure:
                    _raise_unless_rejected(record.id, failure)
                if count < len(parts) or part.linger:
                    await self._database.write(outbox.progress(row, sizes[:count]))
                if part.linger:
                    await self._linger(lane, now() + part.linger)
                    return
        if isinstance(event, Nudge) and message is not None:
            async with self._tables.open(record.id) as session:
                session.finish(row)
                session.set_nudge(message, lane.room)
        else:
            await self._database.write(outbox.done(row))

    async def _linger(self, lane: Lane, until: float) -> None:
        """Post nothing in this lane until then. A restart ends the wait early."""
        await self._database.write(outbox.postpone_channel(lane, until))
        self._lingering[lane] = until
        self._wake_at(until)
        # Update the old table message and delete pings now, so that neither asks for a move.
        await self._messages.redraw(lane, in_place=True)
        kind = (await self._tables.get(lane.table_id)).kind
        for row in await outbox.to_channel(self._database, lane):
            if isinstance(event := self._games.decode_event(kind, row.event), Retract):
                await self._retract(event.channel, event.message)
                await self._database.write(outbox.done(row))

    def _lingers(self, lane: Lane) -> bool:
        if self._lingering.get(lane, 0) <= now():
            self._lingering.pop(lane, None)
        return lane in self._lingering

    async def _give_up_thread(self, lane: Lane) -> bool:
        """A room whose thread is deleted or locked goes on in the table's own channel."""
        record = await self._tables.get(lane.table_id)
        if record.place(lane.room).channel == record.channel:
            return False
        if record.table.stage is Stage.OVER:
            await self._database.write(outbox.clear_channel(lane))
            self._messages.give_up(record, lane.room)
            self._failing.pop(lane, None)
            return True
        async with self._tables.open(lane.table_id) as session:
            session.move_room(lane.room, session.record.channel)
        return True

    async def _retry_later(self, lane: Lane, failure: CallFailed, *, too_long: bool) -> None:
        rows = await outbox.to_channel(self._database, lane)
        tries = min((row.tries for row in rows), default=0)
        log.warning("Table %d cannot reach its channel: %s", lane.table_id, failure)
        async with self._tables.open(lane.table_id, answering=lane.room) as session:
            table = session.record.table
            if table.running and (too_long or failure.is_lockout):
                await session.act_as_bot(PausePlay(blocked=True))
            redraw = None if rows else Redraw()
            if failure.is_lockout:
                self._locked_out[lane] = session.record.guild
                if not any(each.lockout for each in self._redraws(session.record, rows)):
                    # A room is locked out only along with the main room, which tells the hosts.
                    # Whoever is just bringing the table here is told in their command's answer.
                    arriving = session.record.message is None and self.receipts.is_expected(lane)
                    if lane.room == MAIN_ROOM and table.stage is not Stage.OVER and not arriving:
                        for host in table.hosts:
                            session.owe(Blocked(host))
                        if failure.code == UNKNOWN_CHANNEL:
                            session.touch()  # their time to move it starts now
                    # Only a new message proves that the right to post is back; an edit does not.
                    redraw = Redraw(repost=True, lockout=True)
            wait = backoff(tries, self._timings.longest_channel_retry)
            due = now() + max(wait, failure.retry_after)
            session.retry_channel(lane.room, due, last=tries >= MOST_TRIES, also=redraw)


def _lines_in(draft: Draft) -> int:
    texts = [draft.content, *(embed.description or "" for embed in draft.embeds)]
    return sum(len(text.splitlines()) for text in texts)


def _raise_unless_rejected(table_id: int, failure: CallFailed) -> None:
    """Log a rejected message, so that the caller can go on without it. Raise other failures."""
    if not failure.is_rejection:
        raise failure
    log.error("Discord rejected a message of table %d: %s", table_id, failure)
