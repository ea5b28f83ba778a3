"""Guests who have no device, and for whom another guest acts: their carer."""

from msgspec.structs import replace

from engine.exchange import ExchangeRules, Household
from engine.exchange.actions import PickRegion
from engine.table import Player, Reason, Refusal, Request
from service.errors import Problem, Refused
from service.store.records import Record
from service.use_cases import links
from service.use_cases.acting import Actor, editing, require_own_name
from service.use_cases.links import register_new, seat_or_ask

MAX_WARDS = 5


async def bring(actor: Actor, name: str) -> Player:
    """They join, or ask to, from their carer's region."""
    async with editing(actor) as session:
        record, rules = session.record, session.rules
        require_may_bring(actor, record)
        me = record.player_of(actor.user)
        listed = links.called(record, name)
        if record.table.is_hosted_by(me) and links.has_never_come(record, listed):
            # A host could use that invitation anyway.
            session.drop_links(listed)
            session.set_mailbox(listed, None)
            return session.register(replace(record.people[listed], carer=actor.user))
        ward = register_new(session, name, carer=actor.user)
        exchange = rules.exchange(record.table.game) if isinstance(rules, ExchangeRules) else None
        if region := exchange and exchange.person(me).region:
            await session.act(Request(ward, PickRegion(region)))
        await seat_or_ask(session, ward)
    return ward


def require_may_bring(actor: Actor, record: Record) -> None:
    require_own_name(actor)
    me = record.player_of(actor.user)
    if me not in record.table.players and not record.table.is_hosted_by(me):
        raise Refused(Refusal(Reason.NOT_PLAYING))
    if len(record.wards_of(me)) >= MAX_WARDS:
        raise Problem("care-too-many", number=MAX_WARDS)


async def erase(actor: Actor, ward: Player) -> bool:
    """False if it is not complete yet, and will be without being asked for again."""
    return await actor.service.erasure.forget_person(
        in_place_of(actor, await actor.record(), ward).user
    )


def in_place_of(actor: Actor, record: Record, ward: Player) -> Actor:
    person = record.people.get(ward)
    if person is None or person.carer != actor.user:
        raise Problem("care-not-yours")
    return replace(actor, person=person, manages_server=False, manages_channel=False)


async def may_learn_own_santa(actor: Actor) -> bool:
    """Whether the draw could not keep a carer and those in their care from drawing each other."""
    record = await actor.record()
    rules, me = actor.service.games.of(record), record.player_of(actor.user)
    if not isinstance(rules, ExchangeRules):
        return False
    exchange = rules.exchange(record.table.game)
    family = {me, *record.wards_of(me)}.intersection(exchange.guests)
    households = (one.members for one in exchange.exclusions if isinstance(one, Household))
    return exchange.drawn and len(family) > 1 and not any(map(family.issubset, households))
