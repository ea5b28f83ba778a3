"""Keeps each table's one live message showing its newest state."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

import discord
from msgspec.structs import replace

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import THREAD_ARCHIVED, UNKNOWN_MESSAGE, CallFailed
from bot.render.draft import Draft, Encoder
from bot.store import outbox
from bot.store.outbox import OutboxRow, Redraw
from bot.store.records import Record
from bot.tables.games import Games
from bot.tables.repository import Tables
from bot.tables.uptime import now
from engine.table import MINUTE

_BURIED_BY = 10
"""A running table is posted again once this many messages are below it."""
_TOO_OLD = 55 * MINUTE
"""Discord slows edits to messages over an hour old."""
_MOST_CACHED = 5000
_PICTURELESS_FOR = 5.0
"""Seconds before an edit restores a skipped picture. The next move may do so for free."""
_RESTORED_TOGETHER = 200


@dataclass(slots=True)
class _Copy:
    """What this process knows of a table's message. Losing it only costs a redraw."""

    shown: tuple[int | None, int] | None = None
    """The message id and revision last written. A slow answer may write to a replaced message."""
    writers: int = 0
    overlapped: bool = False
    messages_below: int = 0
    posted_at: float | None = None
    rejected_revision: int | None = None


class TableMessages:
    def __init__(self, tables: Tables, games: Games, api: DiscordApi, encoder: Encoder) -> None:
        self._tables = tables
        self._games = games
        self._api = api
        self._encoder = encoder
        self._copies: dict[int, _Copy] = {}
        self._pictureless: dict[int, float] = {}
        """Since when each of these tables has been without its picture, the longest first."""

    def is_behind(self, record: Record) -> bool:
        """Whether the message is stale and no write is under way. A writer checks when it ends."""
        return not self._copy(record).writers and self._is_stale(record)

    async def draft_for_a_move(self, record: Record) -> Draft:
        """The table, without its picture if too many pictures are waiting to be drawn."""
        draft = await self._games.table(record)
        self._pictureless.pop(record.id, None)
        if not (record.table.running and draft.pictures and self._encoder.is_behind):
            return draft
        self._pictureless[record.id] = now()
        return replace(draft, pictures=())

    def take_pictureless(self) -> list[int]:
        """Mark as stale, and return, a batch of the tables that still lack their picture."""
        if self._encoder.is_behind:
            return []
        long_ago = now() - _PICTURELESS_FOR
        oldest = islice(self._pictureless.items(), _RESTORED_TOGETHER)
        found = [table_id for table_id, since in oldest if since <= long_ago]
        for table_id in found:
            del self._pictureless[table_id]
            if copy := self._copies.get(table_id):
                copy.shown, copy.overlapped = None, copy.writers > 0
        return found

    def give_up(self, record: Record) -> None:
        """Stop sending this revision, which Discord rejects. The next is tried as usual."""
        self._copy(record).rejected_revision = record.revision

    def count_message_below(self, record: Record) -> None:
        self._copy(record).messages_below += 1

    @contextmanager
    def writing(self, record: Record) -> Iterator[None]:
        """Wrap each write in this. If two overlap, Discord may keep either, so neither counts."""
        copy = self._copy(record)
        copy.overlapped = copy.writers > 0
        copy.writers += 1
        copy.shown = None
        try:
            yield
            copy.shown = None if copy.overlapped else (record.message, record.revision)
        finally:
            copy.writers -= 1

    async def redraw(self, table_id: int, *, certainly: bool = False) -> None:
        """With `certainly`, do not count on a write that is under way, and may yet fail."""
        record = await self._tables.get(table_id)
        if not (self._is_stale(record) if certainly else self.is_behind(record)):
            return
        if record.message is None or self._is_buried(record):
            await self._owe_repost(table_id)
            return
        self._pictureless.pop(table_id, None)
        try:
            with self.writing(record):
                draft = await self._games.table(record)
                await self._api.edit(record.channel, record.message, draft)
        except CallFailed as failure:
            if failure.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                raise
            await self._owe_repost(table_id)  # sending also wakes an archived thread

    async def repost(self, row: OutboxRow, asked: Redraw) -> None:
        record = await self._tables.get(row.table_id)
        copy = self._copy(record)
        with self.writing(record):
            draft = await self._games.table(record)
            message = await self._api.send(record.channel, draft, row.nonce)
            async with self._tables.open(record.id) as session:
                session.finish(row)
                if session.record.channel == record.channel:
                    session.set_message(message)
                else:
                    session.owe(outbox.Retract(record.channel, message))
        copy.messages_below, copy.posted_at = 0, now()
        # After a crash or a failure, Discord may match the nonce and keep an older try's content.
        known = copy.shown is not None and record.revision == asked.revision
        copy.shown = (message, record.revision) if known else None

    async def _owe_repost(self, table_id: int) -> None:
        # Through the outbox, whose stored nonce keeps a retry from posting a second copy.
        async with self._tables.open(table_id) as session:
            session.repost()

    def _is_stale(self, record: Record) -> bool:
        copy = self._copy(record)
        if copy.rejected_revision == record.revision:
            return False
        return copy.shown != (record.message, record.revision) or self._is_buried(record)

    def _is_buried(self, record: Record) -> bool:
        if not record.table.running or record.message is None:
            return False
        copy = self._copy(record)
        # Prefer our own record of the time. If our clock runs fast, the time in the id of even
        # a new message looks old, and the table would be reposted for ever.
        posted_at = copy.posted_at or discord.utils.snowflake_time(record.message).timestamp()
        return copy.messages_below >= _BURIED_BY or now() - posted_at > _TOO_OLD

    def _copy(self, record: Record) -> _Copy:
        copy = self._copies.get(record.id)
        if copy is None:
            if len(self._copies) >= _MOST_CACHED:
                oldest = list(self._copies.items())[: _MOST_CACHED // 2]
                for table_id in (key for key, old in oldest if not old.writers):
                    del self._copies[table_id]
            copy = self._copies[record.id] = _Copy()
        return copy
