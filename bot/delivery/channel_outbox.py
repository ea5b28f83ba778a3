"""Sends the outbox rows for channels, in order. Each busy lane has a task of its own."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from zlib import crc32

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, CallFailed
from bot.delivery.faulty_messages import FaultyMessages
from bot.delivery.receipts import Receipts
from bot.delivery.server_events import ServerEvents
from bot.delivery.table_message import TableMessages
from bot.draft import CONTENT_LIMIT, Draft
from bot.encoding import drafts_of
from bot.markup import cut, markdown
from engine.table import MAIN_ROOM, Announcement, Job, Line, Stage
from engine.table.actions import PausePlay
from engine.table.events import Blocked, Ping, Started
from service.app import Service
from service.store import StorageError, outbox
from service.store.outbox import HostAlertInChannel, Lane, OutboxRow, Redraw, Retract
from service.store.records import Gone, Record
from service.timings import backoff
from ui.app import Ui

log = logging.getLogger(__name__)

_QUICK_TRIES = 20
"""After these, a channel that forbids posting is tried less often, and a deleted one no more."""
_SLOWER_BY = 12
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
        service: Service,
        ui: Ui,
        api: DiscordApi,
        faulty: FaultyMessages,
        messages: TableMessages,
        events: ServerEvents,
    ) -> None:
        self._database = service.database
        self._parties = service.parties
        self._games = service.games
        self._now = service.now
        self._wake_at = service.wake_at
        self._ui = ui
        self._tasks = service.tasks
        self._timings = service.timings
        self._api = api
        self._faulty = faulty
        self._messages = messages
        self._events = events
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

    def try_again(self, party_id: int) -> None:
        """Forget this table's failures, and send what is in its outbox now."""
        for lane in {Lane(party_id), *self._failing_lanes(party_id)}:
            self._locked_out.pop(lane, None)
            self._failing.pop(lane, None)
            self.wake(lane, outbox_too=True)

    def retry_locked_out(self, guild: int) -> None:
        for lane, its_guild in tuple(self._locked_out.items()):
            if its_guild == guild:
                self.wake(lane, outbox_too=True)

    def _failing_lanes(self, party_id: int) -> list[Lane]:
        return [lane for lane in self._failing if lane.party_id == party_id]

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
            too_long = self._now() + failure.retry_after - since >= self._timings.pause_unseen_after
            await self._retry_later(lane, failure, too_long=too_long)
            self.receipts.note_try(lane, failure)
        finally:
            del self._busy[lane]
            self.receipts.note_idle(lane)

    async def _step(self, lane: Lane, work: _Work) -> None:
        work.step_began_at = self._now()
        outbox_too, work.outbox_too, work.again = work.outbox_too, False, False
        if outbox_too:
            await self._deliver_all(lane, work)
        # While the outbox has rows, one may be a repost, which makes an edit needless.
        if not work.outbox_too and not self._lingers(lane):
            await self._redraw(lane)
            work.again |= self._messages.is_behind(
                await self._parties.get(lane.party_id), lane.room
            )

    async def _redraw(self, lane: Lane, *, in_place: bool = False) -> None:
        """A table that cannot be drawn, or is rejected, goes to the outbox to be set aside."""
        try:
            await self._messages.redraw(lane, in_place=in_place)
        except Exception as error:
            if not _is_fault(error):
                raise
            record = await self._parties.get(lane.party_id)
            await self._database.write(outbox.add(record, Redraw(), self._now(), lane.room))
            self.wake(lane, outbox_too=True)

    async def _deliver_all(self, lane: Lane, work: _Work) -> None:
        party_id, rows = lane.party_id, await outbox.to_channel(self._database, lane)
        while rows and not self._lingers(lane):
            record = await self._parties.get(party_id)
            rows = self._jobs_first(record, rows)
            try:
                await self._deliver_next(record, lane, rows)
            except Exception as error:
                if not _is_fault(error):
                    raise
                await self._on_fault(record, lane, rows[0], error)
            work.step_began_at = self._now()
            rows = await outbox.to_channel(self._database, lane)
        self._failing.pop(lane, None)
        self._locked_out.pop(lane, None)
        if (await self._parties.get(party_id)).table.blocked and not self._failing_lanes(party_id):
            async with self._parties.open(party_id) as session:
                await session.resume_if_blocked()

    def _jobs_first(self, record: Record, rows: list[OutboxRow]) -> list[OutboxRow]:
        """A job posts nothing, so it need not wait for a channel that is out of reach."""
        decode = partial(self._games.decode_event, record.kind)
        return sorted(rows, key=lambda row: not isinstance(decode(row.event), Job))

    async def _on_fault(self, record: Record, lane: Lane, row: OutboxRow, error: Exception) -> None:
        event = self._games.decode_event(record.kind, row.event)
        if isinstance(event, Redraw) and event.repost and isinstance(error, CallFailed):
            self.receipts.note_try(lane, error)
        if _was_deleted(error) and not isinstance(event, Job):
            await self._database.write(outbox.done(row))
        elif isinstance(event, Line) and row.parts != [1]:
            # The fault may lie with another line in the same message, so this one goes alone.
            await self._database.write(outbox.progress(row, [1]))
        else:
            self._faulty.log(row, error)
            if isinstance(event, Redraw):
                self._messages.give_up(record, lane.room)
                waiting = self._redraws(record, await outbox.set_aside_in(self._database, lane))
                if any(each.repost or not event.repost for each in waiting):
                    await self._database.write(outbox.done(row))
                    return
            await self._faulty.set_aside(record, row)

    async def _deliver_next(self, record: Record, lane: Lane, rows: list[OutboxRow]) -> None:
        row = rows[0]
        match self._games.decode_event(record.kind, row.event):
            case Redraw(repost=True) as asked:
                await self._messages.repost(lane, row, asked)
                self.receipts.note_try(lane)
                for old in await outbox.set_aside_in(self._database, lane):
                    if any(self._redraws(record, [old])):
                        await self._database.write(outbox.done(old))
                return
            case Redraw():
                if row.faulty:
                    self._messages.try_again(record, lane.room)
                if not any(self._redraws(record, rows[1:])):
                    await self._messages.redraw(lane, certainly=True)
            case Retract(channel, message):
                await self._retract(channel, message)
            case Job():
                await self._events.update(record)
            case HostAlertInChannel() as alert:
                if told := await self._faulty.alert_in_channel(record, alert):
                    await self._api.send(record.channel, drafts_of(told)[0], row.nonce)
            case Line() | Started() if row.faulty and record.table.stage is Stage.OVER:
                pass  # it would tell of play as if that were going on
            case Line():
                await self._narrate(record, lane, rows)
                return
            case Announcement() as announcement:
                await self._announce(record, lane, row, announcement)
                return
            case _:
                raise TypeError("the outbox row cannot be read")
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
        game = self._ui.of(record)
        context = game.public_context(record, lane.room)
        # A retry has the first try's nonce, so Discord may keep the first try's text instead.
        # It must therefore cover the same lines, or the extra ones would be lost.
        (most,) = rows[0].parts or [len(rows) if len(rows) > _NARRATION_BACKLOG else 1]
        told: list[str] = []
        for row in rows[:most]:
            event = self._games.decode_event(record.kind, row.event)
            if not isinstance(event, Line):
                break
            line = cut(markdown(game.line(context, event, crc32(row.event))), CONTENT_LIMIT)
            if len("\n".join([*told, line])) > CONTENT_LIMIT:
                break
            told.append(line)
        await self._database.write(outbox.progress(rows[0], [len(told)]))
        await self._api.send(record.place(lane.room).channel, Draft("\n".join(told)), rows[0].nonce)
        await self._database.write(*map(outbox.done, rows[: len(told)]))

    async def _announce(
        self, record: Record, lane: Lane, row: OutboxRow, event: Announcement
    ) -> None:
        game, channel = self._ui.of(record), record.place(lane.room).channel
        context = game.public_context(record, lane.room)
        parts = [
            part for told in await game.announcement(context, event) for part in drafts_of(told)
        ]
        # Names and texts may change between tries, and move lines from one part to another.
        # A part counts as tried only while it, and all before it, still hold as many lines.
        # The count of a part that Discord rejected is stored as its complement, below zero.
        sizes, tried, message = [_lines_in(part) for part in parts], row.parts[: len(parts)], None
        for index, part in enumerate(parts):
            so_far = sizes[: index + 1]
            is_new = so_far != [max(size, ~size) for size in tried[: index + 1]]
            if is_new:
                tried[index:] = [0]
            elif tried[index] >= 0 or not row.faulty:
                continue
            tried[index] = sizes[index]
            nonce = f"{row.nonce[:16]}{crc32(str(so_far).encode()):08x}"
            try:
                message = await self._api.send(channel, part, nonce)
            except CallFailed as failure:
                if not failure.is_rejection:
                    raise
                if not _was_deleted(failure):
                    self._faulty.log(row, failure)
                    tried[index] = ~sizes[index]
            if len(parts) > 1 or part.linger:
                await self._database.write(outbox.progress(row, tried))
            if part.linger and is_new:
                await self._linger(lane, self._now() + part.linger)
                return
        if any(size < 0 for size in tried):
            await self._faulty.set_aside(record, row)
        elif isinstance(event, Ping) and message is not None:
            async with self._parties.open(record.id) as session:
                session.finish(row)
                session.set_ping(message, lane.room)
        else:
            await self._database.write(outbox.done(row))

    async def _linger(self, lane: Lane, until: float) -> None:
        """Post nothing in this lane until then. A restart ends the wait early."""
        await self._database.write(outbox.postpone_channel(lane, until))
        self._lingering[lane] = until
        self._wake_at(until)
        # Update the old table message and delete pings now, so that neither asks for a move.
        await self._redraw(lane, in_place=True)
        kind = (await self._parties.get(lane.party_id)).kind
        for row in await outbox.to_channel(self._database, lane):
            if isinstance(event := self._games.decode_event(kind, row.event), Retract):
                await self._retract(event.channel, event.message)
                await self._database.write(outbox.done(row))

    def _lingers(self, lane: Lane) -> bool:
        if self._lingering.get(lane, 0) <= self._now():
            self._lingering.pop(lane, None)
        return lane in self._lingering

    async def _give_up_thread(self, lane: Lane) -> bool:
        """A room whose thread is deleted or locked goes on in the table's own channel."""
        record = await self._parties.get(lane.party_id)
        if record.place(lane.room).channel == record.channel:
            return False
        if record.table.stage is Stage.OVER:
            await self._database.write(outbox.clear_channel(lane))
            self._messages.give_up(record, lane.room)
            self._failing.pop(lane, None)
            return True
        async with self._parties.open(lane.party_id) as session:
            session.move_room(lane.room, session.record.channel)
        return True

    async def _retry_later(self, lane: Lane, failure: CallFailed, *, too_long: bool) -> None:
        rows = await outbox.to_channel(self._database, lane)
        tries = min((row.tries for row in rows), default=0)
        log.warning("Party %d cannot reach its channel: %s", lane.party_id, failure)
        async with self._parties.open(lane.party_id, answering=lane.room) as session:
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
            lasting = failure.is_lockout and tries >= _QUICK_TRIES
            due = self._now() + max(_SLOWER_BY * wait if lasting else wait, failure.retry_after)
            deleted = lasting and failure.code == UNKNOWN_CHANNEL
            session.retry_channel(lane.room, due, last=deleted, also=redraw)


def _lines_in(draft: Draft) -> int:
    texts = [draft.content, *(embed.description or "" for embed in draft.embeds)]
    return sum(len(text.splitlines()) for text in texts)


def _is_fault(error: Exception) -> bool:
    """Whether it concerns one message alone: a bug in making it, or Discord's rejection."""
    if isinstance(error, CallFailed):
        return error.is_rejection
    return not isinstance(error, StorageError | Gone)


def _was_deleted(error: Exception) -> bool:
    """An earlier try got through, and someone has deleted that message since."""
    return isinstance(error, CallFailed) and error.code == UNKNOWN_MESSAGE
