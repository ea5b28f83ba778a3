"""Delivers what a channel is owed, in order. Each table has a lane of its own while it is busy."""

import logging
from dataclasses import dataclass
from zlib import crc32

import discord

from bot.errands import Errands
from bot.games import Games
from bot.markup import clip
from bot.painter import Painter
from bot.screen import Screen
from bot.sender import FAILURES, UNKNOWN_MESSAGE, Sender, backoff, code_of, describe, is_lockout
from bot.store import Database, owed
from bot.store.owed import Owed, Redraw, Retract
from bot.store.records import Record
from bot.tables import Tables
from bot.uptime import now
from engine.table import MINUTE, NOBODY, Action, Announcement, Line, Stage
from engine.table.deeds import Hold, Resume
from engine.table.events import Blocked, Nudge

log = logging.getLogger(__name__)

MOST_TRIES = 20
_LONGEST_WAIT = 5 * MINUTE
_CONTENT_LIMIT = 2000
_NARRATION_BACKLOG = 5
"""Beyond this many moves behind, narration catches up with several in one message."""


@dataclass(slots=True)
class _Lane:
    mail: bool = False
    again: bool = False


class Courier:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        games: Games,
        painter: Painter,
        sender: Sender,
        errands: Errands,
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._painter = painter
        self._sender = sender
        self._errands = errands
        self._lanes: dict[int, _Lane] = {}
        self._failing: set[int] = set()
        self.locked_out: dict[int, int] = {}
        """The tables where the bot may not post, each with its server."""

    def call(self, table_id: int, *, mail: bool = False) -> None:
        """Bring the table's message up to date; with `mail`, empty its outbox first."""
        lane = self._lanes.get(table_id)
        if lane is None:
            lane = self._lanes[table_id] = _Lane()
            self._errands.start(self._drive(table_id, lane))
        lane.again = True
        lane.mail |= mail or table_id in self._failing

    def try_again(self, table_id: int) -> None:
        """There is reason to think that a lockout is over."""
        self.locked_out.pop(table_id, None)
        self.call(table_id, mail=True)

    async def _drive(self, table_id: int, lane: _Lane) -> None:
        try:
            while lane.again:
                mail, lane.mail, lane.again = lane.mail, False, False
                if mail:
                    await self._deliver_all(table_id)
                if not lane.mail:  # or a repost may be waiting, which makes the edit needless
                    await self._painter.redraw(table_id)
                    lane.again |= self._painter.is_behind(await self._tables.get(table_id))
        except FAILURES as failure:
            await self._retry_later(table_id, failure)
        finally:
            del self._lanes[table_id]

    async def _deliver_all(self, table_id: int) -> None:
        rows = await owed.to_channel(self._database, table_id)
        while rows:
            record = await self._tables.get(table_id)
            try:
                await self._deliver_next(record, rows)
            except discord.HTTPException as failure:
                if is_lockout(failure) or not _is_final(failure):
                    raise
                # Sending it again would fail again, and hold up all that comes after it.
                log.error("Discord rejected a message of table %d: %s", table_id, describe(failure))
                await self._database.write(owed.done(rows[0]))
                event = self._games.decode_event(record.kind, rows[0].event)
                if isinstance(event, Redraw) and failure.code != UNKNOWN_MESSAGE:
                    self._painter.give_up(record)
            rows = await owed.to_channel(self._database, table_id)
        self._failing.discard(table_id)
        self.locked_out.pop(table_id, None)
        await self._resume_if_blocked(await self._tables.get(table_id))

    async def _deliver_next(self, record: Record, rows: list[Owed]) -> None:
        row = rows[0]
        match self._games.decode_event(record.kind, row.event):
            case Redraw(repost=True):
                await self._painter.repost(row)
                return
            case Redraw():
                if len(rows) == 1:
                    await self._painter.redraw(record.id)
            case Retract(channel, message):
                await self._retract(channel, message)
            case Line():
                await self._narrate(record, rows)
                return
            case Announcement() as announcement:
                await self._announce(record, row, announcement)
                return
        await self._database.write(owed.done(row))

    async def _retract(self, channel: int, message: int) -> None:
        try:
            await self._sender.delete(channel, message)
        except discord.HTTPException as failure:
            if not is_lockout(failure) and code_of(failure) != UNKNOWN_MESSAGE:
                raise

    async def _narrate(self, record: Record, rows: list[Owed]) -> None:
        game, sight = self._games.of(record), self._games.sight(record)
        behind = len(rows) > _NARRATION_BACKLOG
        told: list[str] = []
        for row in rows if behind else rows[:1]:
            event = self._games.decode_event(record.kind, row.event)
            if not isinstance(event, Line):
                break
            line = clip(game.line(sight, event, crc32(row.event)), _CONTENT_LIMIT)
            if len("\n".join([*told, line])) > _CONTENT_LIMIT:
                break
            told.append(line)
        await self._sender.send(record.channel, Screen("\n".join(told)), rows[0].nonce)
        await self._database.write(*map(owed.done, rows[: len(told)]))

    async def _announce(self, record: Record, row: Owed, event: Announcement) -> None:
        parts = await self._games.of(record).announcement(self._games.sight(record), event)
        message = None
        for index in range(row.parts_sent, len(parts)):
            message = await self._sender.send(record.channel, parts[index], f"{row.nonce}{index}")
            if index + 1 < len(parts):
                await self._database.write(owed.progress(row, index + 1))
        if isinstance(event, Nudge) and message is not None:
            async with self._tables.open(record.id) as session:
                session.statements.append(owed.done(row))
                session.set_nudge(message)
        else:
            await self._database.write(owed.done(row))

    async def _resume_if_blocked(self, record: Record) -> None:
        if record.table.pause and record.table.pause.blocked:
            async with self._tables.open(record.id) as session:
                if session.record.table.pause:
                    await session.act(Action(NOBODY, Resume(), moderator=True))

    async def _retry_later(self, table_id: int, failure: BaseException) -> None:
        rows = await owed.to_channel(self._database, table_id)
        tries = min((row.tries for row in rows), default=0)
        log.warning("Table %d cannot reach its channel: %s", table_id, describe(failure))
        self._failing.add(table_id)
        async with self._tables.open(table_id, answering=True) as session:
            table = session.record.table
            if is_lockout(failure) and table_id not in self.locked_out:
                self.locked_out[table_id] = session.record.guild
                if not (table.pause and table.pause.blocked):
                    if table.running:
                        await session.act(Action(NOBODY, Hold(blocked=True), moderator=True))
                    if table.stage is not Stage.OVER:
                        session.mail += [Blocked(host) for host in (table.host, *table.cohosts)]
                    # Only a new message proves that the right to post is back; an edit does not.
                    session.owe_later(Redraw(repost=True))
            elif not rows:
                session.owe_later(Redraw())
            session.retry_at = now() + backoff(tries, _LONGEST_WAIT)
            due = session.retry_at if tries < MOST_TRIES else None
            session.statements.append(owed.retry_channel(table_id, due))


def _is_final(failure: discord.HTTPException) -> bool:
    return 400 <= failure.status < 500 and failure.status not in (401, 408, 429)
