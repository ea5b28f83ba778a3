"""Coming and going: invitations, joining, regions and leaving."""

import re
from collections.abc import Sequence
from contextlib import suppress
from zlib import crc32

from engine.exchange import ExchangeRules, RefusalReason, actions
from engine.exchange.text_keys import REGIONS, ROLE
from engine.table import NOBODY, Player, Reason, Refusal, Request, Stage
from engine.table.actions import Join, Leave, Remove
from service.errors import Problem, Refused, Unreachable
from service.limits import one_line
from service.session import Session
from service.store.records import Person, Record
from service.use_cases import links, members
from service.use_cases.acting import Actor, act, do, editing, require_host


async def invite(actor: Actor, people: Sequence[Person]) -> None:
    require_host(actor, await actor.record())
    if not people:
        raise Problem("invite-no-bots")
    async with editing(actor) as session:
        await do(actor, session, actions.Invite(tuple(map(session.register, people))))


async def invite_role(actor: Actor, role: int) -> bool:
    """False if the party has invited a role before."""
    async with editing(actor) as session:
        if is_first := ROLE not in session.record.texts:
            await add_role(actor, session, role)
    return is_first


async def add_role(actor: Actor, session: Session, role: int) -> None:
    await do(actor, session, actions.InviteRole())
    session.write(NOBODY, ROLE, str(role))


async def join_or_ask(actor: Actor) -> bool:
    """False if they have had to ask the hosts."""
    try:
        await act(actor, Join())
    except Refused as refused:
        if refused.refusal.reason is not RefusalReason.MUST_ASK:
            raise
        await act(actor, actions.AskToJoin())
        return False
    return True


async def pick_region(actor: Actor, fingerprint: int) -> None:
    """Not by its place, since a host may have changed the list since it was shown."""
    async with editing(actor) as session:
        await do(actor, session, actions.PickRegion(region_number(session.record, fingerprint)))


async def read_news(actor: Actor, news_count: int) -> None:
    """It needs no right to post, so an assignment can be read wherever the party has got to."""
    async with editing(actor) as session:
        await session.act(Request(session.record.player_of(actor.user), actions.Read(news_count)))


async def give_up_seat(actor: Actor) -> None:
    record = await actor.record()
    if record.table.stage is Stage.LOBBY and record.player_of(actor.user) in record.table.players:
        await _look_for_other_leavers(actor)
    async with editing(actor) as session:
        # Leaving a second time could give up more than a seat.
        if session.record.player_of(actor.user) not in session.record.table.players:
            raise Refused(Refusal(Reason.NOT_PLAYING))
        await do(actor, session, Leave())


async def leave_exchange(actor: Actor) -> None:
    await _look_for_other_leavers(actor)
    await act(actor, Leave())


async def leave_and_decline(actor: Actor) -> None:
    await _look_for_other_leavers(actor)
    await act(actor, Leave(), actions.Decline())


async def remove(actor: Actor, player: Player) -> None:
    require_host(actor, record := await actor.record())
    if record.table.stage is Stage.LOBBY and player in record.table.players:
        await _look_for_other_leavers(actor)
    await act(actor, Remove(player))
    if links.has_never_come(record, player):
        # They have no page on which to erase themselves, and their name should be free again.
        await actor.service.erasure.forget_person(record.user_of(player) or 0)


def parse_regions(typed: str) -> list[str]:
    found: dict[str, str] = {}
    storable = typed.encode(errors="replace").decode()  # or two names might become one when saved
    for piece in re.split("[,;\n\uff0c\u3001]", storable):
        if name := one_line(piece):
            found.setdefault(name.casefold(), name)
    return list(found.values())


def region_number(record: Record, fingerprint: int) -> int:
    known = list(map(region_fingerprint, parse_regions(record.texts.get(REGIONS, ""))))
    if fingerprint not in known:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    return known.index(fingerprint) + 1


def region_fingerprint(region: str) -> int:
    return crc32(region.casefold().encode())


async def _look_for_other_leavers(actor: Actor) -> None:
    """Before a repair. Leaving always succeeds, even if nobody says who else has gone."""
    record = await actor.record()
    rules = actor.service.games.of(record)
    if isinstance(rules, ExchangeRules) and rules.exchange(record.table.game).drawn:
        with suppress(Unreachable):
            await members.refresh_members(actor.service, actor.party_id)
