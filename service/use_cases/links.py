"""Coming by a link: the join link, invitations, and each guest's own link.

A browser makes up its own link's token and sends it along. So a request whose answer was lost can
be sent again, and leads to the same guest.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from engine.exchange import RefusalReason, actions
from engine.table import NOBODY, Player, Reason, Refusal, Request, Stage, Step
from engine.table.actions import Join
from engine.table.events import LinkReplaced
from service import limits
from service.app import Service
from service.errors import Problem, Refused
from service.session import Session
from service.store import lookups
from service.store.links import Link, digest_of, new_token
from service.store.records import Gone, Person, Record
from service.use_cases.acting import Actor, editing, require_host, require_own_name

MAX_WITHOUT_DISCORD = 300
"""In one party, those who have left included."""


async def open_join_link(actor: Actor, *, replacing: bool = False) -> str:
    async with editing(actor) as session:
        require_host_of_an_open_party(actor, session.record)
        token = session.record.join_token
        if replacing or token is None:
            session.drop_links(NOBODY)
            session.set_link(digest_of(token := new_token()), Link("join", token=token))
        return token


async def close_join_link(actor: Actor) -> None:
    async with editing(actor) as session:
        require_host(actor, session.record)
        session.drop_links(NOBODY)


async def invite(actor: Actor, name: str) -> tuple[Player, str]:
    """The new person, and their invitation's token."""
    async with editing(actor) as session:
        require_host_of_an_open_party(actor, session.record)
        player = register_new(session, name)
        return player, lasting_token(actor.service, session, Link("invitation", player))


async def unused_invitations(actor: Actor) -> dict[Player, str]:
    """Their tokens. Each stays the same until it is used."""
    async with editing(actor) as session:
        require_host(actor, session.record)
        return {
            player: lasting_token(actor.service, session, Link("invitation", player))
            for player in session.record.not_yet_come
        }


async def invite_again(actor: Actor, player: Player) -> str:
    """For a lost link, which ends at every round of the party that it led to."""
    require_host(actor, await actor.record())
    return await _invite_again(actor.service, actor.party_id, player, actor.person)


async def hosts_by_link(service: Service) -> list[tuple[Record, Player]]:
    """Of the parties without Discord, for whoever runs the bot."""
    found = []
    for party_id in await lookups.standalone(service.database):
        with suppress(Gone):
            record = await service.parties.get(party_id)
            found += [(record, one) for one in record.table.hosts if record.user_of(one)]
    return found


async def invite_host_again(service: Service, party_id: int, player: Player) -> str:
    """In the name of whoever runs the bot."""
    if not (await service.parties.get(party_id)).table.is_hosted_by(player):
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    return await _invite_again(service, party_id, player, None)


async def _invite_again(service: Service, party_id: int, player: Player, by: Person | None) -> str:
    async with service.parties.open(party_id) as session:
        person = session.record.people.get(player)
        if person is None or person.user is None or person.is_member or person.carer:
            raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
        _end_links(session, by, player)
        token = lasting_token(service, session, Link("invitation", player))
    for other in await other_rounds(service, party_id, person):
        with suppress(Gone):
            async with service.parties.open(other) as session:
                _end_links(session, by, session.record.player_of(person.user))
    return token


async def join(service: Service, party_id: int, digest: str, name: str, own_token: str) -> None:
    """By the join link. After the draw it only asks."""
    async with service.parties.open(party_id) as session:
        require_link(session.record, digest, "join")
        if digest_of(own_token) not in session.record.links:
            player = register_new(session, name)
            session.set_link(digest_of(own_token), Link("own", player))
            await seat_or_ask(session, player)


async def accept_invitation(
    service: Service, party_id: int, digest: str, own_token: str, language: str = ""
) -> None:
    """It works once. One that came by mail confirms that address."""
    own = digest_of(own_token)
    async with service.parties.open(party_id) as session:
        invitation = require_link(session.record, digest, "invitation")
        player, links = invitation.player, session.record.links
        if links.get(own) != Link("own", player):
            if invitation.ended_at is not None or own in links:
                raise Problem("invitation-used")
            is_new = not any(one.kind == "own" and one.player == player for one in links.values())
            for key, link in links.items():
                if link.player == player and link.is_unused_invitation:
                    session.set_link(key, replace(link, ended_at=session.now))
            if mailbox := session.record.people[player].mailbox:
                # An address that only a host has vouched for is of no further use.
                confirmed = replace(mailbox, is_confirmed=True, language=language)
                session.set_mailbox(player, confirmed if invitation.by_mail else None)
            session.set_link(own, Link("own", player))
            if is_new:
                with suppress(Refused):  # their page says why
                    await seat_or_ask(session, player)
        person = session.record.people[player]
    for other in await other_rounds(service, party_id, person):
        with suppress(Gone):
            async with service.parties.open(other) as session:
                if player := session.record.player_of(person.user or 0):
                    session.set_link(own, Link("own", player))


async def make_own_link(actor: Actor) -> str:
    """For a member, in place of any that they have."""
    require_own_name(actor)
    old = own_link_of(await actor.record(), actor.user)
    token = new_token()
    async with editing(actor) as session:
        if not (player := session.record.player_of(actor.user)):
            raise Refused(Refusal(Reason.NOT_PLAYING))
        session.drop_links(player)
        session.set_link(digest_of(token), Link("own", player))
    if old:
        rounds = await lookups.knowing(actor.service.database, actor.user)
        await replace_own_link(actor.service, rounds, old, token)
    return token


async def replace_own_link(
    service: Service, party_ids: Iterable[int], digest: str, token: str
) -> None:
    for party_id in party_ids:
        with suppress(Gone):
            async with service.parties.open(party_id) as session:
                if (link := session.record.links.get(digest)) and link.lets_in:
                    for key, other in session.record.links.items():  # the one in their mails too
                        if other.player == link.player and other.lets_in:
                            session.set_link(key, None)
                    session.set_link(digest_of(token), Link("own", link.player))


def own_link_of(record: Record, user: int) -> str | None:
    """Its digest."""
    own = Link("own", record.player_of(user))
    return next((digest for digest, link in record.links.items() if link == own), None)


# For the other use cases


def new_person(typed: str, carer: int | None = None) -> Person:
    """Someone without Discord."""
    name = limits.within(limits.one_line(typed), limits.NAME)
    if not limits.look_of(name):
        raise Problem("name-empty")
    return Person(-1 - secrets.randbits(62), name.encode(errors="replace").decode(), carer=carer)


def register_new(session: Session, typed: str, carer: int | None = None) -> Player:
    """Under a name that tells them from the others."""
    record, person = session.record, new_person(typed, carer)
    if sum(not one.is_member for one in record.people.values()) >= MAX_WITHOUT_DISCORD:
        raise Problem("links-too-many", number=MAX_WITHOUT_DISCORD)
    if other := called(record, person.name):
        raise Problem("name-invited" if other in record.not_yet_come else "name-taken")
    return session.register(person)


def has_never_come(record: Record, player: Player) -> bool:
    """Whether all that they have ever had is an invitation."""
    had_one = any(one.player == player and one.kind == "own" for one in record.links.values())
    return player in record.not_yet_come and not had_one


def called(record: Record, name: str) -> Player:
    """Whoever has that name here, if anyone does."""
    present, look = {*record.table.players, *record.table.named_as_hosts}, limits.look_of(name)
    others = (
        (key, one) for key, one in record.people.items() if key in present or not one.is_member
    )
    return next((key for key, one in others if limits.look_of(one.name) == look), NOBODY)


def lasting_token(service: Service, session: Session, like: Link) -> str:
    """That of such a link, which is made if there is none, or if the key file has been lost."""
    for digest, link in session.record.links.items():
        is_alike = link.salt and replace(link, salt="") == like
        if is_alike and digest_of(token := service.keys.token_from(link.salt)) == digest:
            return token
    token = service.keys.token_from(salt := new_token())
    session.set_link(digest_of(token), replace(like, salt=salt))
    return token


async def seat_or_ask(session: Session, player: Player) -> None:
    """Where they must pick a region first, their own screen asks for it."""
    try:
        await session.act(Request(player, Join()))
    except Refused as refused:
        if refused.refusal.reason is RefusalReason.MUST_ASK:
            await session.act(Request(player, actions.AskToJoin()))
        elif refused.refusal.reason is not RefusalReason.REGION_FIRST:
            raise


def _end_links(session: Session, host: Person | None, player: Player) -> None:
    """Whoever had the link may have given their own address, so that goes too."""
    working = {key: one for key, one in session.record.links.items() if one.ended_at is None}
    own = {key: one for key, one in working.items() if player and one.player == player}
    if not any(link.lets_in for link in own.values()):
        for digest in own:
            session.set_link(digest, None)
        return
    by = session.register(host) if host else NOBODY
    for digest, link in own.items():
        ended = replace(link, ended_at=session.now, ended_by=by)
        session.set_link(digest, ended if link.lets_in else None)
    session.set_mailbox(player, None)
    session.take(Step(session.record.table, (LinkReplaced(by, player),)))


async def other_rounds(service: Service, party_id: int, person: Person) -> list[int]:
    """Someone without Discord is known to another party only through `Play again`."""
    found = await lookups.knowing(service.database, person.user or 0)
    return [other for other in found if other != party_id]


def require_link(record: Record, digest: str, kind: str) -> Link:
    """It may have been replaced while the request waited for the party's lock."""
    if (link := record.links.get(digest)) is None or link.kind != kind:
        raise Gone
    return link


def require_host_of_an_open_party(actor: Actor, record: Record) -> None:
    require_host(actor, record)
    if record.table.stage is Stage.OVER:
        raise Refused(Refusal(Reason.OVER))
