"""E-mail for guests by link. Whoever can type an address must not be able to pester its owner."""

from contextlib import suppress

from msgspec.structs import replace

from engine.table import HOUR, Player, Reason, Refusal
from service import limits
from service.app import Service
from service.errors import Problem, Refused
from service.session import Session
from service.store import mail_stops
from service.store.mails import MailConfirmation, MailInvitation, MailLink
from service.store.records import Gone, Mailbox
from service.use_cases import links
from service.use_cases.acting import Actor, editing, require_host, require_own_name

MAX_INVITATIONS = MAX_CONFIRMATIONS = 3
"""For one person."""
_BETWEEN_LINKS = HOUR / 4


async def give_address(actor: Actor, typed: str, language: str) -> None:
    """It counts once it is confirmed. With an empty one, no more mail is sent."""
    service, address = actor.service, limits.email(typed)
    require_own_name(actor)
    if actor.person.is_member or not service.parties.sends_mail:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    if typed and not address:
        raise Problem("mail-no-address")
    if address and await mail_stops.has(service.database, mail_stops.digest_of(address)):
        raise Problem("mail-stopped-before")
    async with editing(actor) as session:
        if not (player := session.record.player_of(actor.user)):
            raise Gone
        old = session.record.people[player].mailbox or Mailbox("")
        if address == old.address and (old.is_confirmed or not address):
            return
        if address and old.confirmations >= MAX_CONFIRMATIONS:
            raise Problem("mail-too-many", number=MAX_CONFIRMATIONS)
        new = Mailbox(address, language=language, confirmations=old.confirmations + bool(address))
        _replace_mailbox(session, player, new)
        if address:
            session.owe(MailConfirmation(player))
    await _in_other_rounds(service, actor.party_id, actor.user)


async def confirm(service: Service, party_id: int, digest: str) -> None:
    async with service.parties.open(party_id) as session:
        player = links.require_link(session.record, digest, "confirmation").player
        person = session.record.people[player]
        if person.mailbox:
            session.set_mailbox(player, replace(person.mailbox, is_confirmed=True))
    await _in_other_rounds(service, party_id, person.user or 0)


async def send_lost_link(service: Service, party_id: int, typed: str) -> None:
    """It does not tell whether anyone has that address."""
    if not (address := limits.email(typed).casefold()):
        raise Problem("mail-no-address")
    async with service.parties.open(party_id) as session:
        for player, person in session.record.people.items():
            own = person.mailbox
            is_theirs = own and own.is_confirmed and own.address.casefold() == address
            if own and is_theirs and session.now >= own.link_sent_at + _BETWEEN_LINKS:
                session.set_mailbox(player, replace(own, link_sent_at=session.now))
                session.owe(MailLink(player))


async def invite_once_more(actor: Actor) -> int:
    """Those who have not come, as far as they may be. Returns how many."""
    async with editing(actor) as session:
        require_host(actor, record := session.record)
        boxes = {one: record.people[one].mailbox for one in record.not_yet_come}
        return sum(
            invite(session, one, box.address)
            for one, box in boxes.items()
            if box and not box.has_refused
        )


async def set_stop(service: Service, digest: str, *, stopped: bool) -> None:
    """For every party, whoever invites."""
    change = mail_stops.add(digest, service.now()) if stopped else mail_stops.remove(digest)
    await service.database.write(change)


async def is_stopped(service: Service, digest: str) -> bool:
    return await mail_stops.has(service.database, digest)


# For the other use cases


def invite(session: Session, player: Player, address: str) -> bool:
    """False if they have had all the invitations that they may."""
    old = session.record.people[player].mailbox or Mailbox(address)
    if old.invitations >= MAX_INVITATIONS:
        return False
    new = Mailbox(address, invitations=old.invitations + 1)
    if address == old.address:
        session.set_mailbox(player, new)
    else:
        _replace_mailbox(session, player, new)
    session.owe(MailInvitation(player))
    return True


def _replace_mailbox(session: Session, player: Player, new: Mailbox) -> None:
    """What went to the old address must not confirm the new one."""
    for digest, link in session.record.links.items():
        if link.player == player and link.by_mail and link.kind != "own" and not link.ended_at:
            session.set_link(digest, None)
    session.set_mailbox(player, new)


async def _in_other_rounds(service: Service, party_id: int, user: int) -> None:
    """One person has one address, also after `Play again`."""
    record = await service.parties.get(party_id)
    if (person := record.people.get(record.player_of(user))) is None or person.mailbox is None:
        return
    for other in await links.other_rounds(service, party_id, person):
        with suppress(Gone):
            async with service.parties.open(other) as session:
                if player := session.record.player_of(user):
                    _replace_mailbox(session, player, person.mailbox)
