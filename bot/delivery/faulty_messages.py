"""A message that cannot be made, or that Discord rejects, stays owed, and the hosts are told."""

import logging
from collections.abc import Callable

from bot.delivery.failures import CallFailed, backoff
from bot.render.draft import Draft
from bot.store import Database, StorageError, outbox
from bot.store.outbox import HostAlert, HostAlertInChannel, OutboxRow, Retract
from bot.tables import Games, Gone, Record, Tables
from bot.tables.uptime import now
from engine.table import HOUR, MINUTE, NOBODY, Job

log = logging.getLogger(__name__)


class FaultyMessages:
    def __init__(
        self, database: Database, tables: Tables, games: Games, wake_at: Callable[[float], None]
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._wake_at = wake_at

    def log(self, row: OutboxRow, error: Exception) -> None:
        """The first failure, and the first after each start. The log names no reader."""
        level = logging.DEBUG if row.faulty and row.tries else logging.ERROR
        what = "DM" if row.reader else "message"
        if isinstance(error, CallFailed):
            text = "Discord rejected a %s of table %d (%s). It will be tried again."
            log.log(level, text, what, row.table_id, error)
        else:
            text = "A %s of table %d cannot be made. It will be tried again."
            log.log(level, text, what, row.table_id, exc_info=error)

    async def set_aside(self, record: Record, row: OutboxRow) -> None:
        # The hosts are told first, so that a crash in between cannot leave them untold.
        if not row.faulty:
            try:
                await self._tell_hosts(record, row)
            except (StorageError, Gone):
                raise
            except Exception:  # the row would stay in its lane, and hold up all the others
                log.exception("The hosts of table %d cannot be told of a failure", record.id)
        due = now() + backoff(row.tries if row.faulty else 0, HOUR, first=MINUTE)
        await self._database.write(outbox.set_aside(row, due))
        self._wake_at(due)

    async def alert(self, record: Record, alert: HostAlert, *locales: str | None) -> Draft | None:
        """None if the failure is over, or its reader hosts no more."""
        rows = await outbox.faulty(self._database, record.id)
        still_failing = any(bool(row.reader) == alert.about_dm for row in rows)
        if not still_failing or alert.to not in record.table.hosts:
            return None
        context = self._games.context(self._games.of(record), record, NOBODY, *locales)
        key = "alert-dm" if alert.about_dm else "alert-channel-message"
        return Draft(context.say(key, link=context.channel_link))

    async def alert_in_channel(self, record: Record, alert: HostAlertInChannel) -> Draft | None:
        draft = await self.alert(record, HostAlert(alert.host, alert.about_dm))
        user = record.user_of(alert.host)
        return Draft(f"<@{user}>\n{draft.content}", pings=[user]) if draft and user else None

    async def _tell_hosts(self, record: Record, row: OutboxRow) -> None:
        event = self._games.decode_event(record.kind, row.event)
        if isinstance(event, HostAlert | HostAlertInChannel | Retract):
            return
        if isinstance(event, Job) and await self._game_tells_them(record, event):
            return
        # One bug can hit a hundred DMs, so each kind of message raises one alert.
        for other in await outbox.faulty(self._database, record.id):
            if type(self._games.decode_event(record.kind, other.event)) is type(event):
                return
        async with self._tables.open(record.id) as session:
            for host in session.record.table.hosts:
                session.owe(HostAlert(host, about_dm=bool(row.reader)))

    async def _game_tells_them(self, record: Record, job: Job) -> bool:
        """Only the game can say what the job was, and what a host can do about it."""
        try:
            await self._games.of(record).abandon(record.id, job)
        except (StorageError, Gone):
            raise
        except Exception:
            log.exception("Table %d cannot be told that its job has failed", record.id)
            return False
        return True
