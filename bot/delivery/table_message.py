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

PUSHED_AWAY = 10
"""This many messages below a running table bring it back down."""
_TOO_OLD = 55 * MINUTE
"""Discord slows edits to messages over an hour old."""
_REMEMBERED = 5000
_PICTURELESS_FOR = 5.0
"""Until then the next move may bring the picture back, which costs no call."""
_RESTORED_TOGETHER = 200


@dataclass(slots=True)
class _Copy:
    """What this process knows of a table's message. Knowing nothing only costs a redraw."""

    shown: tuple[int | None, int] | None = None
    """Which message, and which revision in it. A slow answer may write to one since replaced."""
    writers: int = 0
    crossed: bool = False
    below: int = 0
    posted_at: float | None = None
    rejected: int | None = None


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
        """Whether a redraw is needed that no write under way will ask for itself."""
        return not self._copy(record).writers and self._is_stale(record)

    async def draft_for_a_move(self, record: Record) -> Draft:
        """The answer to a move goes without its picture rather than queue for it."""
        draft = await self._games.table(record)
        self._pictureless.pop(record.id, None)
        if not (record.table.running and draft.pictures and self._encoder.is_behind):
            return draft
        self._pictureless[record.id] = now()
        return replace(draft, pictures=())

    def take_pictureless(self) -> list[int]:
        """Some of the tables to which no move has brought the picture back. They are now stale."""
        if self._encoder.is_behind:
            return []
        long_ago = now() - _PICTURELESS_FOR
        oldest = islice(self._pictureless.items(), _RESTORED_TOGETHER)
        found = [table_id for table_id, since in oldest if since <= long_ago]
        for table_id in found:
            del self._pictureless[table_id]
            if copy := self._copies.get(table_id):
                copy.shown, copy.crossed = None, copy.writers > 0
        return found

    def give_up(self, record: Record) -> None:
        """Discord will not take this revision. The next may fare better."""
        self._copy(record).rejected = record.revision

    def count_message_below(self, record: Record) -> None:
        self._copy(record).below += 1

    @contextmanager
    def writing(self, record: Record) -> Iterator[None]:
        """Around each write. Of two that cross, nobody knows which Discord kept."""
        copy = self._copy(record)
        copy.crossed = copy.writers > 0
        copy.writers += 1
        copy.shown = None
        try:
            yield
            copy.shown = None if copy.crossed else (record.message, record.revision)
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
        copy.below, copy.posted_at = 0, now()
        # After a crash or a failure, the nonce may bring back an earlier try with its old content.
        known = copy.shown is not None and record.revision == asked.revision
        copy.shown = (message, record.revision) if known else None

    async def _owe_repost(self, table_id: int) -> None:
        # Through the outbox, whose stored nonce keeps a retry from posting a second copy.
        async with self._tables.open(table_id) as session:
            session.repost()

    def _is_stale(self, record: Record) -> bool:
        copy = self._copy(record)
        if copy.rejected == record.revision:
            return False
        return copy.shown != (record.message, record.revision) or self._is_buried(record)

    def _is_buried(self, record: Record) -> bool:
        if not record.table.running or record.message is None:
            return False
        copy = self._copy(record)
        # By our own clock if we can: were that fast, by Discord's every new copy would be old.
        posted_at = copy.posted_at or discord.utils.snowflake_time(record.message).timestamp()
        return copy.below >= PUSHED_AWAY or now() - posted_at > _TOO_OLD

    def _copy(self, record: Record) -> _Copy:
        copy = self._copies.get(record.id)
        if copy is None:
            if len(self._copies) >= _REMEMBERED:
                oldest = list(self._copies.items())[: _REMEMBERED // 2]
                for table_id in (key for key, old in oldest if not old.writers):
                    del self._copies[table_id]
            copy = self._copies[record.id] = _Copy()
        return copy
