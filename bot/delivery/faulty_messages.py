"""A message that cannot be made, or that Discord rejects, stays owed, and the hosts are told."""

import logging

from msgspec.structs import replace

from bot.delivery.failures import CallFailed
from bot.delivery.server_events import ServerEvents
from engine.table import HOUR, MINUTE, NOBODY, Job
from service.app import Service
from service.store import StorageError, outbox
from service.store.outbox import HostAlert, HostAlertInChannel, OutboxRow, Retract
from service.store.records import Gone, Record
from service.timings import backoff
from ui.app import Ui
from ui.core.messages import Message

log = logging.getLogger(__name__)


class FaultyMessages:
    def __init__(self, service: Service, ui: Ui, events: ServerEvents) -> None:
        self._database = service.database
        self._parties = service.parties
        self._games = service.games
        self._now = service.now
        self._wake_at = service.wake_at
        self._ui = ui
        self._events = events

    def log(self, row: OutboxRow, error: Exception) -> None:
        """The first failure, and the first after each start. The log names no reader."""
        level = logging.DEBUG if row.faulty and row.tries else logging.ERROR
        what = "DM" if row.reader else "message"
        if isinstance(error, CallFailed):
            text = "Discord rejected a %s of party %d (%s). It will be tried again."
            log.log(level, text, what, row.party_id, error)
        else:
            text = "A %s of party %d cannot be made. It will be tried again."
            log.log(level, text, what, row.party_id, exc_info=error)

    async def set_aside(self, record: Record, row: OutboxRow) -> None:
        # The hosts are told first, so that a crash in between cannot leave them untold.
        if not row.faulty:
            try:
                await self._tell_hosts(record, row)
            except (StorageError, Gone):
                raise
            except Exception:  # the row would stay in its lane, and hold up all the others
                log.exception("The hosts of party %d cannot be told of a failure", record.id)
        due = self._now() + backoff(row.tries if row.faulty else 0, HOUR, first=MINUTE)
        await self._database.write(outbox.set_aside(row, due))
        self._wake_at(due)

    async def alert(self, record: Record, alert: HostAlert, *locales: str | None) -> Message | None:
        """None if the failure is over, or its reader hosts no more."""
        rows = await outbox.faulty(self._database, record.id)
        still_failing = any(bool(row.reader) == alert.about_dm for row in rows)
        if not still_failing or alert.to not in record.table.hosts:
            return None
        context = self._ui.of(record).context(record, NOBODY, *locales)
        key = "alert-dm" if alert.about_dm else "alert-channel-message"
        return Message(context.say(key, link=context.channel_link))

    async def alert_in_channel(self, record: Record, alert: HostAlertInChannel) -> Message | None:
        message = await self.alert(record, HostAlert(alert.host, alert.about_dm))
        user = record.user_of(alert.host)
        return replace(message, pings=[user]) if message and user and user > 0 else None

    async def _tell_hosts(self, record: Record, row: OutboxRow) -> None:
        event = self._games.decode_event(record.kind, row.event)
        if isinstance(event, HostAlert | HostAlertInChannel | Retract):
            return
        if isinstance(event, Job):
            await self._events.tell_hosts(record.id)
            return
        # One bug can hit a hundred DMs, so each kind of message raises one alert.
        for other in await outbox.faulty(self._database, record.id):
            if type(self._games.decode_event(record.kind, other.event)) is type(event):
                return
        async with self._parties.open(record.id) as session:
            for host in session.record.table.hosts:
                session.owe(HostAlert(host, about_dm=bool(row.reader)))
