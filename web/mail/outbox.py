"""Delivers the e-mails that are owed: each at least once, and none behind another's trouble."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from email.message import EmailMessage
from zlib import crc32

from msgspec.structs import replace

from engine.table import HOUR, MINUTE, DirectMessage, Step, note_dm
from service.app import FrontEnd, Service
from service.session import Session
from service.store import Statement, StorageError, mail_stops, outbox
from service.store.links import Link
from service.store.lookups import Shards
from service.store.mails import Mail, MailConfirmation, MailInvitation
from service.store.outbox import OutboxRow
from service.store.records import Gone, Mailbox, Record
from service.timings import backoff
from service.use_cases import links
from ui import mail
from ui.app import Ui
from ui.core.catalogue import IN_BROWSER
from ui.core.click import CannotListen
from ui.core.text import paragraphs
from web.mail import smtp, stop_page
from web.mail.encoding import plain_text
from web.mail.smtp import NotSent
from web.settings import MailSettings

log = logging.getLogger(__name__)

_AT_ONCE = 3
"""Providers refuse many connections at a time, and one alone would let a slow mail hold up all."""
_REPORTED_FROM = 3 * MINUTE
"""Once the next try is this far off, the game is told, so that the hosts can stand in."""


class MailOutbox(FrontEnd):
    def __init__(
        self, settings: MailSettings, service: Service, ui: Ui, url: Callable[[str], Awaitable[str]]
    ) -> None:
        self._settings = settings
        self._service = service
        self._database = service.database
        self._timings = service.timings
        self._ui = ui
        self._url = url
        self._under_way: set[int] = set()
        self._last_served = 0
        self._logged_at = 0.0

    async def recover(self, shards: Shards, running: Sequence[int]) -> None:
        await self._database.write(outbox.release_mail(shards, self._service.now()))

    async def next_due(self, shards: Shards) -> float | None:
        """While all connections are in use, the end of one wakes the clock."""
        is_full = len(self._under_way) >= _AT_ONCE
        return None if is_full else await outbox.next_mail(self._database, shards)

    async def run_due(self, shards: Shards) -> None:
        now, free = self._service.now(), _AT_ONCE - len(self._under_way)
        leased = await outbox.lease_dms(
            self._database, shards, now, self._timings.lease, free, self._last_served, by_mail=True
        )
        for guild, row in leased:
            self._last_served = guild
            if row.id not in self._under_way:
                self._under_way.add(row.id)
                self._service.tasks.start(self._deliver(row))

    async def _deliver(self, row: OutboxRow) -> None:
        try:
            with suppress(Gone):
                await self._try(await self._service.parties.get(row.party_id), row)
        finally:
            self._under_way.discard(row.id)
            self._service.wake_at(0.0)

    async def _try(self, record: Record, row: OutboxRow) -> None:
        dm = self._service.games.decode_event(record.kind, row.event)
        mailbox = record.mailbox_for(row.reader)
        if not isinstance(dm, DirectMessage) or not (mailbox and _is_for(mailbox, dm)):
            await self._database.write(outbox.done(row))
            return
        try:
            if (message := await self._compose(record, dm, mailbox, row.nonce)) is None:
                await self._database.write(outbox.done(row))
                return
            await smtp.send(self._settings, message, self._timings.mail_timeout)
        except (StorageError, Gone):
            raise
        except (NotSent, CannotListen) as failure:
            await self._on_failure(record, row, dm, failure)
        except Exception as fault:  # a bug in one mail must not hold up the others
            log.exception("Party %d has an e-mail that cannot be made", record.id)
            await self._on_failure(record, row, dm, fault)
        else:
            await self._report(record, dm, outbox.done(row), arrived=True)

    async def _compose(
        self, record: Record, dm: DirectMessage, mailbox: Mailbox, nonce: str
    ) -> EmailMessage | None:
        presenter, digest = self._ui.of(record), mail_stops.digest_of(mailbox.address)
        context = presenter.context(
            record, dm.to, (mailbox.language or record.language) + IN_BROWSER
        )
        if (letter := await mail.word(presenter, context, dm)) is None:
            return None
        if await mail_stops.has(self._database, digest):
            raise NotSent("Its reader wants no mail.", for_good=True, is_the_readers=True)
        async with self._service.parties.open(record.id) as session:
            token = self._token(session, dm, mailbox)
        if token is None:
            return None
        say, stop = context.say, await self._url(stop_page.token_for(self._service.keys, digest))
        whole = paragraphs(letter.text, await self._url(token), say("mail-footer"), stop)
        text = plain_text(whole, say.language)
        once = f"{nonce}.{crc32(text.encode(errors='replace')):08x}"
        to, now = mailbox.address, self._service.now()
        return smtp.compose(self._settings, to, letter.subject, text, once=once, now=now, stop=stop)

    def _token(self, session: Session, dm: DirectMessage, mailbox: Mailbox) -> str | None:
        """None if the address or the invitation has changed meanwhile."""
        record, now_has = session.record, session.record.mailbox_for(dm.to)
        if not (now_has and now_has.address == mailbox.address and _is_for(now_has, dm)):
            return None
        reader = record.player_of(record.people[dm.to].reached_at or 0)
        link = Link("own", reader, by_mail=True)
        if isinstance(dm, MailConfirmation):
            link = replace(link, kind="confirmation")
        elif isinstance(dm, MailInvitation):
            link = replace(link, kind="invitation")
            if reader not in record.not_yet_come:
                return None
        return links.lasting_token(self._service, session, link)

    async def _on_failure(
        self, record: Record, row: OutboxRow, dm: DirectMessage, failure: Exception
    ) -> None:
        now = self._service.now()
        if isinstance(failure, NotSent) and failure.for_good:
            # Not logged: who is sent news is a secret.
            await self._report(record, dm, outbox.done(row), arrived=False, for_good=True)
            return
        if (
            isinstance(failure, NotSent)
            and not failure.is_the_readers
            and now > self._logged_at + HOUR
        ):
            self._logged_at = now
            log.warning("%s Mail waits, and is tried again.", failure)
        wait = backoff(row.tries, self._timings.longest_dm_retry, self._timings.first_mail_retry)
        retry = outbox.retry(row, now + wait)
        if wait >= _REPORTED_FROM and not row.reported:
            await self._report(record, dm, retry, outbox.mark_reported(row), arrived=False)
        else:
            await self._database.write(retry)

    async def _report(
        self,
        record: Record,
        dm: DirectMessage,
        *changes: Statement,
        arrived: bool,
        for_good: bool = False,
    ) -> None:
        """Hosts see only an invitation's refusal: any other would say who has news."""
        async with self._service.parties.open(record.id) as session:
            session.update_outbox(*changes)
            rules, table, then = session.rules, session.record.table, record.table.game
            sent_to, mailbox = record.mailbox_for(dm.to), session.record.mailbox_for(dm.to)
            if isinstance(dm, MailInvitation) and for_good and mailbox and mailbox == sent_to:
                session.set_mailbox(dm.to, replace(mailbox, has_refused=True))
            elif arrived and not isinstance(dm, Mail):
                step = rules.note_mail(table.game, dm, then, session.now)
                session.take(Step(replace(table, game=step.state), step.events))
            elif not isinstance(dm, Mail):
                session.take(note_dm(rules, table, dm, then, False, session.now))


def _is_for(mailbox: Mailbox, dm: DirectMessage) -> bool:
    """An address that is not confirmed gets only what asks for that."""
    return bool(mailbox.address) and mailbox.is_confirmed != isinstance(
        dm, MailInvitation | MailConfirmation
    )
