"""Keeps the one live message of each table, or of each of its rooms, showing the newest state."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

import discord
from msgspec.structs import replace

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import THREAD_ARCHIVED, UNKNOWN_MESSAGE, CallFailed
from bot.draft import Draft, Encoder
from bot.encoding import draft_of
from engine.table import MINUTE, Room
from service.app import Service
from service.store import outbox
from service.store.outbox import Lane, OutboxRow, Redraw
from service.store.records import Record
from ui.app import Ui

_BURIED_BY = 10
"""A running table is posted again once this many messages are below it."""
_TOO_OLD = 55 * MINUTE
"""Discord slows edits to messages over an hour old."""
_MAX_CACHED = 5000
_PICTURELESS_FOR = 5.0
"""Seconds before an edit restores a skipped picture. The next move may do so for free."""
_RESTORED_TOGETHER = 200


@dataclass(slots=True)
class _Copy:
    """What this process knows of a table's message. Knowing nothing only costs a redraw."""

    shown: tuple[int | None, int] | None = None
    """Which message, and which revision in it. A slow answer may write to one since replaced."""
    writers: int = 0
    overlapped: bool = False
    messages_below: int = 0
    posted_at: float | None = None
    rejected: int | None = None


class TableMessages:
    def __init__(self, service: Service, ui: Ui, api: DiscordApi, encoder: Encoder) -> None:
        self._parties = service.parties
        self._now = service.now
        self._ui = ui
        self._api = api
        self._encoder = encoder
        self._copies: dict[Lane, _Copy] = {}
        self._pictureless: dict[Lane, float] = {}
        """Since when each of these messages has been without its picture, the longest first."""

    def is_behind(self, record: Record, room: Room) -> bool:
        """Whether the message is stale and no write is under way. A writer checks when it ends."""
        return not self._copy(record, room).writers and self._is_stale(record, room)

    async def draft_for_a_move(self, record: Record, room: Room) -> Draft:
        """The table, without its picture if too many pictures are waiting to be drawn."""
        draft, lane = await self._draft(record, room), Lane(record.id, room)
        self._pictureless.pop(lane, None)
        if not (record.table.running and draft.pictures and self._encoder.is_behind):
            return draft
        self._pictureless[lane] = self._now()
        return replace(draft, pictures=())

    def take_pictureless(self) -> list[Lane]:
        """Mark as stale, and return, a batch of the messages that still lack their picture."""
        if self._encoder.is_behind:
            return []
        long_ago = self._now() - _PICTURELESS_FOR
        oldest = islice(self._pictureless.items(), _RESTORED_TOGETHER)
        found = [lane for lane, since in oldest if since <= long_ago]
        for lane in found:
            del self._pictureless[lane]
            if copy := self._copies.get(lane):
                copy.shown, copy.overlapped = None, copy.writers > 0
        return found

    def give_up(self, record: Record, room: Room) -> None:
        """Stop sending this revision until `try_again`. The next is tried as usual."""
        self._copy(record, room).rejected = record.place(room).revision

    def try_again(self, record: Record, room: Room) -> None:
        self._copy(record, room).rejected = None

    def count_message_below(self, record: Record, room: Room) -> None:
        self._copy(record, room).messages_below += 1

    @contextmanager
    def writing(self, record: Record, room: Room) -> Iterator[None]:
        """Wrap each write in this. If two overlap, Discord may keep either, so neither counts."""
        copy, place = self._copy(record, room), record.place(room)
        copy.overlapped = copy.writers > 0
        copy.writers += 1
        copy.shown = None
        try:
            yield
            copy.shown = None if copy.overlapped else (place.message, place.revision)
        finally:
            copy.writers -= 1

    async def redraw(self, lane: Lane, *, certainly: bool = False, in_place: bool = False) -> None:
        """With `certainly`, do not count on a write that is under way, and may yet fail.

        With `in_place`, edit even a message that is due to be posted again.
        """
        record, room = await self._parties.get(lane.party_id), lane.room
        if not (self._is_stale if certainly else self.is_behind)(record, room):
            return
        place = record.place(room)
        if place.message is None or (self._is_buried(record, room) and not in_place):
            await self._owe_repost(lane)
            return
        self._pictureless.pop(lane, None)
        try:
            with self.writing(record, room):
                draft = await self._draft(record, room)
                await self._api.edit(place.channel, place.message, draft)
        except CallFailed as failure:
            # A published announcement takes only three edits an hour, unlike a new message.
            if failure.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED) and not failure.retry_after:
                raise
            await self._owe_repost(lane)  # sending also wakes an archived thread

    async def repost(self, lane: Lane, row: OutboxRow, asked: Redraw) -> None:
        record, room = await self._parties.get(lane.party_id), lane.room
        copy, place = self._copy(record, room), record.place(room)
        with self.writing(record, room):
            draft = await self._draft(record, room)
            message = await self._api.send(place.channel, draft, row.nonce)
            async with self._parties.open(record.id) as session:
                session.finish(row)
                if session.record.place(room).channel == place.channel:
                    session.set_message(message, room)
                else:
                    session.owe(outbox.Retract(place.channel, message), room)
        copy.messages_below, copy.posted_at = 0, self._now()
        # After a crash or a failure, Discord may match the nonce and keep an older try's content.
        known = copy.shown is not None and place.revision == asked.revision
        copy.shown = (message, place.revision) if known else None

    async def _draft(self, record: Record, room: Room) -> Draft:
        return draft_of(await self._ui.table(record, room), record.place(room).revision)

    async def _owe_repost(self, lane: Lane) -> None:
        # Through the outbox, whose stored nonce keeps a retry from posting a second copy.
        async with self._parties.open(lane.party_id) as session:
            session.repost(lane.room)

    def _is_stale(self, record: Record, room: Room) -> bool:
        copy, place = self._copy(record, room), record.place(room)
        if copy.rejected == place.revision:
            return False
        return copy.shown != (place.message, place.revision) or self._is_buried(record, room)

    def _is_buried(self, record: Record, room: Room) -> bool:
        message = record.place(room).message
        if not record.table.running or message is None:
            return False
        copy = self._copy(record, room)
        # Prefer our own record of the time. If our clock runs fast, the time in the id of even
        # a new message looks old, and the table would be reposted for ever.
        posted_at = copy.posted_at or discord.utils.snowflake_time(message).timestamp()
        return copy.messages_below >= _BURIED_BY or self._now() - posted_at > _TOO_OLD

    def _copy(self, record: Record, room: Room) -> _Copy:
        lane = Lane(record.id, room)
        copy = self._copies.get(lane)
        if copy is None:
            if len(self._copies) >= _MAX_CACHED:
                oldest = list(self._copies.items())[: _MAX_CACHED // 2]
                for unused in (key for key, old in oldest if not old.writers):
                    del self._copies[unused]
            copy = self._copies[lane] = _Copy()
        return copy
