"""Delivers DMs, slowly enough that Discord does not take them for spam."""

import asyncio
import logging
from contextlib import suppress
from zlib import crc32

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import (
    DMS_CLOSED,
    NO_SUCH_READER,
    OPENING_DMS_TOO_FAST,
    QUARANTINED,
    UNKNOWN_CHANNEL,
    CallFailed,
)
from bot.delivery.faulty_messages import FaultyMessages
from bot.draft import Draft
from bot.encoding import drafts_of
from engine.table import HOUR, MINUTE, DirectMessage, note_dm
from engine.table.events import Blocked
from service.app import Service
from service.parties import DM_BURST
from service.store import Statement, StorageError, guilds, outbox
from service.store.lookups import Shards
from service.store.outbox import HostAlert, HostAlertInChannel, OutboxRow
from service.store.records import Gone, Record
from service.timings import backoff
from service.use_cases.members import refresh_members
from ui.app import Ui
from ui.core.messages import Message

log = logging.getLogger(__name__)

_REPORTED_FROM = 3 * MINUTE
"""Once the next try is this far off, the game is told, so that the channel can stand in."""
_QUARANTINE_RETRY = 6 * HOUR
"""Lifting a quarantine takes an appeal, which a stream of refused DMs would not help."""
_MEMBERS_FRESH_FOR = 3.0
"""Seconds for which a table's DMs share one member query. The gateway allows 120 a minute."""


class DmOutbox:
    def __init__(self, service: Service, ui: Ui, api: DiscordApi, faulty: FaultyMessages) -> None:
        self._service = service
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
        self._pause = service.timings.first_dm_pause
        self._paused_until = 0.0
        self._last_served = 0
        """The server that had the latest DM. They take turns, so a flood delays only its own."""
        self._under_way: set[int] = set()
        self._member_queries: dict[int, tuple[float, asyncio.Task[None]]] = {}
        self._quarantine_logged_at = 0.0
        self.ready_at = 0.0
        """When the next DM may go. A token bucket: each DM adds `dm_gap`, and `DM_BURST` fit."""

    async def send_due(self, shards: Shards) -> None:
        at, gap = self._now(), self._timings.dm_gap
        if self._paused_until - at >= _REPORTED_FROM:
            await self._report_paused(shards)
        ready_at = max(self.ready_at, at - (DM_BURST - 1) * gap)
        if ready_at > at:
            return
        allowed = int((at - ready_at) / gap) + 1
        leased = await outbox.lease_dms(
            self._database, shards, at, self._timings.lease, allowed, self._last_served
        )
        self.ready_at = max(ready_at + len(leased) * gap, self._paused_until)
        if leased:
            self._last_served, _ = leased[-1]
        # A lease can run out, or be released by a reconnect, while its DM is on its way.
        rows = [row for _, row in leased if row.id not in self._under_way]
        self._under_way.update(row.id for row in rows)
        by_reader: dict[tuple[int, int], list[OutboxRow]] = {}
        for row in rows:
            by_reader.setdefault((row.party_id, row.reader), []).append(row)
        for own in by_reader.values():
            self._tasks.start(self._deliver_all(own))

    async def _report_paused(self, shards: Shards) -> None:
        """All at once, so that one notice in the channel stands in for them."""
        for row in await outbox.unreported_dms(self._database, shards, self._paused_until):
            if row.id not in self._under_way:
                with suppress(Gone):
                    await self._report(await self._parties.get(row.party_id), row, arrived=False)

    async def _deliver_all(self, rows: list[OutboxRow]) -> None:
        """One reader's DMs go one after another, and wait for no other reader's."""
        try:
            for row in rows:
                await self._deliver(row)
        finally:
            self._under_way.difference_update(row.id for row in rows)

    async def _deliver(self, row: OutboxRow) -> None:
        record = await self._parties.get(row.party_id)
        try:
            dm = self._games.decode_event(record.kind, row.event)
            if not isinstance(dm, DirectMessage):
                raise TypeError("the outbox row cannot be read")
            if dm.may_hold_address:
                record = await self._with_current_members(record)
            sent = await self._send(record, dm, row.nonce)
        except CallFailed as failure:
            await self._on_failure(record, row, failure)
        except (StorageError, Gone):
            raise
        except Exception as error:  # noqa: BLE001 - a bug in one DM must not hold up the others
            await self._on_fault(record, row, error)
        else:
            if sent:
                self._pause = self._timings.first_dm_pause
                await self._report(record, row, outbox.done(row), arrived=True)
            else:
                await self._database.write(outbox.done(row))

    async def _on_failure(self, record: Record, row: OutboxRow, failure: CallFailed) -> None:
        if failure.code in (*DMS_CLOSED, *NO_SUCH_READER):
            # Not logged: who gets a DM is secret, and a "DMs closed" error could identify them.
            await self._report(record, row, outbox.done(row), arrived=False)
            return
        wait = max(backoff(row.tries, self._timings.longest_dm_retry), failure.retry_after)
        if failure.code == QUARANTINED:
            self._log_quarantine()
            wait = _QUARANTINE_RETRY
        elif failure.code == OPENING_DMS_TOO_FAST:
            self._pause_all(failure)
        elif failure.is_rejection or (failure.is_lockout and failure.code != UNKNOWN_CHANNEL):
            await self._on_fault(record, row, failure)
            return
        log.debug("A DM was not delivered: %s", failure)
        due = self._now() + wait
        if max(wait, self._paused_until - self._now()) >= _REPORTED_FROM:
            await self._report(record, row, outbox.retry(row, due), arrived=False)
        else:
            await self._database.write(outbox.retry(row, due))
        self._wake_at(due)

    async def _on_fault(self, record: Record, row: OutboxRow, error: Exception) -> None:
        self._faulty.log(row, error)
        await self._report(record, row, arrived=False)
        await self._faulty.set_aside(record, row)

    async def _report(
        self, record: Record, row: OutboxRow, *changes: Statement, arrived: bool
    ) -> None:
        """Tell the game what became of a DM that was worded from `record`, and save `changes`."""
        dm = self._games.decode_event(record.kind, row.event)
        changes = (outbox.supersede(row), outbox.mark_reported(row), *changes)
        if not isinstance(dm, DirectMessage) or (row.reported and not arrived):
            await self._database.write(*changes)
            return
        try:
            async with self._parties.open(record.id) as session:
                session.update_outbox(*changes)
                if not isinstance(dm, HostAlert):
                    table, then = session.record.table, record.table.game
                    session.take(note_dm(session.rules, table, dm, then, arrived, session.now))
                elif not arrived:
                    session.finish(row)
                    session.owe(HostAlertInChannel(dm.to, dm.about_dm))
        except (StorageError, Gone):
            raise
        except Exception:  # or a DM that has arrived would be sent again and again
            log.exception("Party %d cannot be told what became of a DM", record.id)
            await self._database.write(*changes)

    async def _with_current_members(self, record: Record) -> Record:
        at = self._now()
        self._member_queries = {
            party_id: (began_at, query)
            for party_id, (began_at, query) in self._member_queries.items()
            if at - began_at < _MEMBERS_FRESH_FOR or not query.done()
        }
        if record.id not in self._member_queries:
            refresh = refresh_members(self._service, record.id)
            self._member_queries[record.id] = at, asyncio.create_task(refresh)
        _, query = self._member_queries[record.id]
        await query
        return await self._parties.get(record.id)

    async def _send(self, record: Record, dm: DirectMessage, nonce: str) -> bool:
        """False if there is nothing left to say, or nobody to say it to."""
        person, game = record.people[dm.to], self._ui.of(record)
        if (user := person.reached_at) is None or person.is_by_link:
            return False
        reader = await guilds.reader(self._database, record.guild, user)
        locales = (reader.language, record.people.get(record.player_of(user), person).language)
        if isinstance(dm, HostAlert):
            message = await self._faulty.alert(record, dm, *locales)
        else:
            lacking = (
                self._api.missing_permissions(record.channel) if isinstance(dm, Blocked) else ()
            )
            message = await game.dm(game.context(record, dm.to, *locales), dm, lacking)
        if message is not None:
            await self._post(record.guild, user, reader.dm_channel, message, nonce)
        return message is not None

    async def _post(
        self, guild: int, user: int, channel: int | None, message: Message, nonce: str
    ) -> None:
        # Discord flags bots that open many DM channels, so each is opened once and stored.
        if channel is None:
            channel = await self._api.open_dm(user)
            await self._database.write(guilds.set_dm_channel(guild, user, channel))
        try:
            for part in drafts_of(message):
                await self._api.send(channel, part, _for_these_words(nonce, part))
        except CallFailed as failure:
            if failure.code == UNKNOWN_CHANNEL:
                await self._database.write(guilds.set_dm_channel(guild, user, None))
            raise

    def _pause_all(self, failure: CallFailed) -> None:
        if self._now() >= self._paused_until:
            log.warning("Discord refuses DMs (%s). Pausing them all.", failure)
            self.ready_at = self._paused_until = self._now() + self._pause
            self._pause = min(2 * self._pause, self._timings.longest_dm_retry)
            self._wake_at(self._now())

    def _log_quarantine(self) -> None:
        if self._now() - self._quarantine_logged_at >= HOUR:
            self._quarantine_logged_at = self._now()
            log.warning(
                "Discord has quarantined this bot (code %d), so it cannot start new DMs. Appeal to "
                "Discord's support. Until then, a notice in the channel stands in for them.",
                QUARANTINED,
            )


def _for_these_words(nonce: str, draft: Draft) -> str:
    """A retry may say something newer. Dropped as a repeat, it would still count as told."""
    words = "\n".join([draft.content, *(embed.description or "" for embed in draft.embeds)])
    return f"{nonce[:16]}{crc32(words.encode(errors='replace')):08x}"
