"""Opening a party of any kind: afresh, or after one that is over. Its id is the actor's."""

from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager

from msgspec import Struct
from msgspec.structs import replace

from engine.exchange import Exchange, ExchangeRules, Household, exclusions
from engine.exchange.actions import PickRegion, TakeOverHouseholds
from engine.exchange.text_keys import KEPT_TO_PLAY_AGAIN
from engine.table import (
    NOBODY,
    Action,
    AnyTable,
    Pace,
    Player,
    Reason,
    Refusal,
    Request,
    Stage,
    Table,
    is_computer,
)
from engine.table.actions import CarryOver, Join, SeatComputers
from service.app import Service
from service.errors import Problem, Refused
from service.session import Session
from service.store.records import OPENER, Person, Record
from service.use_cases import members
from service.use_cases.acting import Actor, do, require_own_name

_COMPUTERS_IN_A_REHEARSAL = 5


class NewParty(Struct, frozen=True):
    kind: str
    game: object
    """Its rules' empty state."""
    language: str = "en"
    pace: Pace = Pace()
    texts: Mapping[str, str] = {}
    channel: int | None = None
    """If it is not the one where the actor is."""


async def open_party(actor: Actor, new: NewParty, *actions: Action) -> None:
    async with opening(actor, new) as session:
        for action in actions:
            await do(actor, session, action)


async def open_another_table(actor: Actor, full_id: int, channel: int) -> None:
    full = await replace(actor, party_id=full_id).record()
    await open_party(actor, _like(actor.service, full, channel))


async def rehearse(actor: Actor, real_id: int, channel: int) -> None:
    """The same party with computer players, apart from the real one."""
    real = await replace(actor, party_id=real_id).record()
    rules, new = actor.service.games.of(real), _like(actor.service, real, channel)
    assert isinstance(rules, ExchangeRules)
    game = rules.with_exchange(new.game, replace(rules.exchange(new.game), rehearsal=True))
    own = rules.exchange(real.table.game).person(real.player_of(actor.user)).region
    region = [PickRegion(own or 1)] if rules.exchange(game).regions else []
    seating = (Join(), SeatComputers(_COMPUTERS_IN_A_REHEARSAL))
    await open_party(actor, replace(new, game=game), *region, *seating)


async def play_again(actor: Actor, last_id: int, *then: Action) -> None:
    """With the same options and hosts. The actor hosts only if none of those is left."""
    require_own_name(actor)
    last = await replace(actor, party_id=last_id).record()
    table, me, rules = last.table, last.player_of(actor.user), actor.service.games.of(last)
    if table.stage is not Stage.OVER:
        raise Refused(Refusal(Reason.NOT_NOW))
    removed = [one for one in table.removed if not table.is_hosted_by(one)]
    if me in removed:
        raise Problem("again-removed")
    users = {user for one in (*table.named_as_hosts, *table.players) if (user := last.user_of(one))}
    with members.asking_the_directory():
        here = set(map(last.player_of, await members.still_here(actor.service, last.guild, users)))
    host = next((one for one in table.hosts if one in here), None)
    cohosts = [one for one in table.cohosts if one in here and one != host]
    invited = dict.fromkeys((*table.hosts, *table.players)) if rules.max_players > 1 else {}
    new = _like(actor.service, last)
    async with opening(actor, new, last.people[host] if host else None) as session:

        def carried(players: Iterable[Player]) -> tuple[Player, ...]:
            return tuple(session.register(last.people[one]) for one in players)

        await session.act_as_bot(
            CarryOver(
                opened_by=session.register(actor.person),
                invited=carried(one for one in invited if one in here and one != me),
                cohosts=carried(cohosts),
                asked_to_host=carried(one for one in cohosts if one in table.asked_to_host),
                removed=carried(one for one in removed if last.user_of(one)),
            )
        )
        _carry_over_links(session, last)
        if isinstance(rules, ExchangeRules):
            await _carry_over_guests(session, last, rules.exchange(table.game))
        for action in then:
            await session.act_as_bot(action)
        if computers := min(sum(map(is_computer, table.players)), rules.max_players - 1):
            await session.act_as_bot(SeatComputers(computers))
    if last.join_token:
        async with actor.service.parties.open(last_id) as session:
            session.drop_links(NOBODY)


async def withdraw(actor: Actor) -> None:
    """Take back a party that has just been opened, and that nobody can see."""
    await actor.service.parties.erase(actor.party_id)


async def require_capacity(actor: Actor) -> None:
    """Before making a thread for a party, which a refusal would leave behind empty."""
    await actor.service.parties.require_capacity(actor.guild, _limited(actor))


@asynccontextmanager
async def opening(
    actor: Actor, new: NewParty, host: Person | None = None
) -> AsyncIterator[Session]:
    table: AnyTable = Table(new.game, OPENER, actor.service.now(), new.pace)
    channel = new.channel or actor.channel
    record = Record(actor.party_id, actor.guild, channel, new.kind, new.language, table)
    async with actor.service.parties.create(record, _limited(actor)) as session:
        session.register(host or actor.person)
        for field, text in new.texts.items():
            session.write(NOBODY, field, text)
        if session.rules.opener_plays:
            session.register(actor.person)
            await do(actor, session, Join())
        yield session


async def take_over_households(session: Session, households: Iterable[list[Person]]) -> None:
    """Those who have been forgotten are left out."""
    known = ([person for person in one if person.user] for one in households)
    kept = tuple(Household(tuple(map(session.register, one))) for one in known if len(one) > 1)
    if kept:
        await session.act_as_bot(TakeOverHouseholds(kept))


def _like(service: Service, other: Record, channel: int | None = None) -> NewParty:
    game = service.games.of(other).again(other.table.game)
    texts = {field: text for field, text in other.texts.items() if field in KEPT_TO_PLAY_AGAIN}
    return NewParty(other.kind, game, other.language, other.table.pace, texts, channel)


def _carry_over_links(session: Session, last: Record) -> None:
    """Own links go on working at the last party too, whose parcels may be on their way."""
    for digest, link in last.links.items():
        if link.kind == "join":
            session.set_link(digest, link)
        elif link.kind == "own" and link.ended_at is None:
            session.set_link(
                digest, replace(link, player=session.register(last.people[link.player]))
            )


async def _carry_over_guests(session: Session, last: Record, exchange: Exchange) -> None:
    for guest in exchange.people:
        person = last.people.get(guest.player)
        if guest.present and guest.region and not guest.placed and person and person.user:
            await session.act(Request(session.register(person), PickRegion(guest.region)))
    households = exclusions.households(exchange)
    await take_over_households(session, ([last.people[one] for one in some] for some in households))


def _limited(actor: Actor) -> int | None:
    """Whoever manages the server may open a party for each of its departments."""
    return None if actor.manages_server else actor.user
