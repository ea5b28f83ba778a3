"""Sends the outbox rows for a table's channel, in order. Each busy table has a task of its own."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from zlib import crc32

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import UNKNOWN_MESSAGE, CallFailed, backoff
from bot.delivery.table_message import TableMessages
from bot.render.draft import CONTENT_LIMIT, Draft
from bot.render.markup import clip
from bot.store import Database, StorageError, outbox
from bot.store.outbox import OutboxRow, Redraw, Retract
from bot.store.records import Record
from bot.tables import Gone, Tables
from bot.tables.games import Games
from bot.tables.tasks import Tasks
from bot.tables.uptime import now
from bot.timings import Timings
from engine.table import Announcement, Line, Stage
from engine.table.actions import PausePlay
from engine.table.events import Blocked, Nudge

log = logging.getLogger(__name__)

MOST_TRIES = 20
_NARRATION_BACKLOG = 5
"""Beyond this many moves behind, narration catches up with several in one message."""


@dataclass(slots=True)
class _Worker:
    """What a table's task has been asked to do."""

    outbox_too: bool = False
    """Send the outbox before redrawing the table."""
    again: bool = False
    """Go round once more."""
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
        self._lingering: dict[int, float] = {}
        """Until when each of these tables posts nothing, so that people can read its last post."""
        self._workers: dict[int, _Worker] = {}
        self._failing: dict[int, float] = {}
        """Since when calls for each of these tables have been failing."""
        self._locked_out: dict[int, int] = {}
        """The tables where the bot may not post, each with its server."""

    def wake(self, table_id: int, *, outbox_too: bool = False) -> None:
        """Bring the table's message up to date; with `outbox_too`, empty its outbox first."""
        worker = self._workers.get(table_id)
        if worker is None:
            worker = self._workers[table_id] = _Worker()
            self._tasks.start(self._work(table_id, worker))
        worker.again = True
        worker.outbox_too |= outbox_too or table_id in self._failing

    def try_again(self, table_id: int) -> None:
        """Forget this table's failures, and send what is in its outbox now."""
        self._locked_out.pop(table_id, None)
        self._failing.pop(table_id, None)
        self.wake(table_id, outbox_too=True)

    def retry_locked_out(self, guild: int) -> None:
        for table_id, its_guild in tuple(self._locked_out.items()):
            if its_guild == guild:
                self.wake(table_id, outbox_too=True)

    async def _work(self, table_id: int, worker: _Worker) -> None:
        try:
            while worker.again:
                worker.step_began_at = now()
                outbox_too, worker.outbox_too, worker.again = worker.outbox_too, False, False
                if outbox_too:
                    await self._deliver_all(table_id, worker)
                # While the outbox has rows, one may be a repost, which makes an edit needless.
                if not worker.outbox_too and not self._lingers(table_id):
                    await self._messages.redraw(table_id)
                    worker.again |= self._messages.is_behind(await self._tables.get(table_id))
        except CallFailed as failure:
            since = self._failing.setdefault(table_id, worker.step_began_at)
            await self._retry_later(
                table_id, failure, too_long=now() - since >= self._timings.pause_unseen_after
            )
        finally:
            del self._workers[table_id]

    async def _deliver_all(self, table_id: int, worker: _Worker) -> None:
        rows = await outbox.to_channel(self._database, table_id)
        while rows and not self._lingers(table_id):
            record = await self._tables.get(table_id)
            try:
                await self._deliver_next(record, rows)
            except CallFailed as failure:
                _raise_unless_rejected(table_id, failure)
                await self._drop(record, rows[0], for_good=failure.code != UNKNOWN_MESSAGE)
            except (StorageError, Gone):
                raise
            except Exception:  # a bug in one message must not hold up those after it
                log.exception("A message of table %d cannot be made, and is dropped", table_id)
                await self._drop(record, rows[0], for_good=True)
            worker.step_began_at = now()
            rows = await outbox.to_channel(self._database, table_id)
        self._failing.pop(table_id, None)
        self._locked_out.pop(table_id, None)
        if (await self._tables.get(table_id)).table.blocked:
            async with self._tables.open(table_id) as session:
                await session.resume_if_blocked()

    async def _drop(self, record: Record, row: OutboxRow, *, for_good: bool) -> None:
        await self._database.write(outbox.done(row))
        if for_good and any(self._redraws(record, [row])):
            self._messages.give_up(record)

    async def _deliver_next(self, record: Record, rows: list[OutboxRow]) -> None:
        row = rows[0]
        match self._games.decode_event(record.kind, row.event):
            case Redraw(repost=True) as asked:
                await self._messages.repost(row, asked)
                return
            case Redraw():
                if not any(self._redraws(record, rows[1:])):
                    await self._messages.redraw(record.id, certainly=True)
            case Retract(channel, message):
                await self._retract(channel, message)
            case Line():
                await self._narrate(record, rows)
                return
            case Announcement() as announcement:
                await self._announce(record, row, announcement)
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
            if not failure.is_lockout and failure.code != UNKNOWN_MESSAGE:
                raise

    async def _narrate(self, record: Record, rows: list[OutboxRow]) -> None:
        game = self._games.of(record)
        context = self._games.context(game, record)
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
        await self._api.send(record.channel, Draft("\n".join(told)), rows[0].nonce)
        await self._database.write(*map(outbox.done, rows[: len(told)]))

    async def _announce(self, record: Record, row: OutboxRow, event: Announcement) -> None:
        game = self._games.of(record)
        parts = await game.announcement(self._games.context(game, record), event)
        # Names and texts may change between tries, and move lines from one part to another.
        # A part counts as sent only while it, and all before it, still hold as many lines.
        sizes, sent, message = [_lines_in(part) for part in parts], row.parts, None
        for count, part in enumerate(parts, 1):
            if sizes[:count] != sent[:count]:
                nonce = f"{row.nonce[:16]}{crc32(str(sizes[:count]).encode()):08x}"
                try:
                    message = await self._api.send(record.channel, part, nonce)
                except CallFailed as failure:
                    _raise_unless_rejected(record.id, failure)
                if count < len(parts) or part.linger:
                    await self._database.write(outbox.progress(row, sizes[:count]))
                if part.linger:
                    await self._linger(record.id, now() + part.linger)
                    return
        if isinstance(event, Nudge) and message is not None:
            async with self._tables.open(record.id) as session:
                session.finish(row)
                session.set_nudge(message)
        else:
            await self._database.write(outbox.done(row))

    async def _linger(self, table_id: int, until: float) -> None:
        """Post nothing for this table until then. A restart ends the wait early."""
        await self._database.write(outbox.postpone_channel(table_id, until))
        self._lingering[table_id] = until
        self._wake_at(until)
        # Update the old table message and delete pings now, so that neither asks for a move.
        await self._messages.redraw(table_id)
        kind = (await self._tables.get(table_id)).kind
        for row in await outbox.to_channel(self._database, table_id):
            if isinstance(event := self._games.decode_event(kind, row.event), Retract):
                await self._retract(event.channel, event.message)
                await self._database.write(outbox.done(row))

    def _lingers(self, table_id: int) -> bool:
        if self._lingering.get(table_id, 0) <= now():
            self._lingering.pop(table_id, None)
        return table_id in self._lingering

    async def _retry_later(self, table_id: int, failure: CallFailed, *, too_long: bool) -> None:
        rows = await outbox.to_channel(self._database, table_id)
        tries = min((row.tries for row in rows), default=0)
        log.warning("Table %d cannot reach its channel: %s", table_id, failure)
        async with self._tables.open(table_id, answering=True) as session:
            table = session.record.table
            if table.running and (too_long or failure.is_lockout):
                await session.act_as_bot(PausePlay(blocked=True))
            redraw = None if rows else Redraw()
            if failure.is_lockout:
                self._locked_out[table_id] = session.record.guild
                if not any(each.lockout for each in self._redraws(session.record, rows)):
                    for host in table.hosts if table.stage is not Stage.OVER else ():
                        session.owe(Blocked(host))
                    # Only a new message proves that the right to post is back; an edit does not.
                    redraw = Redraw(repost=True, lockout=True)
            due = now() + backoff(tries, self._timings.longest_channel_retry)
            session.retry_channel(due, last=tries >= MOST_TRIES, also=redraw)


def _lines_in(draft: Draft) -> int:
    texts = [draft.content, *(embed.description or "" for embed in draft.embeds)]
    return sum(len(text.splitlines()) for text in texts)


def _raise_unless_rejected(table_id: int, failure: CallFailed) -> None:
    """Log a rejected message, so that the caller can go on without it. Raise other failures."""
    if not failure.is_rejection:
        raise failure
    log.error("Discord rejected a message of table %d: %s", table_id, failure)
