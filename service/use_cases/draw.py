"""The draw, exclusions, and all else that may repair it."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from itertools import permutations

from engine.exchange import (
    Exchange,
    ExchangeRules,
    Exclusion,
    Household,
    Mutual,
    OneWay,
    Progress,
    RefusalReason,
    actions,
)
from engine.exchange.events import ForHost, HostTopic
from engine.table import Player, Reason, Refusal, is_computer
from engine.table.actions import Admit, SeatComputers
from service.app import Service
from service.errors import Refused, Unreachable
from service.session import Session
from service.store import StorageError, guilds
from service.store.records import Gone, Person, Record
from service.use_cases import members
from service.use_cases.acting import Actor, do, editing, require_host
from service.use_cases.guests import region_number

log = logging.getLogger(__name__)


async def draw_names(actor: Actor, *, with_computers: bool = True) -> None:
    if exchange_of(actor.service, await actor.record()).drawn:
        raise Refused(Refusal(RefusalReason.ALREADY_DRAWN))
    async with _drawing_as_host(actor) as session:
        if not with_computers:
            await do(actor, session, SeatComputers(0))
        await do(actor, session, actions.DrawNames())


async def draw_again(actor: Actor, reshuffles_so_far: int) -> None:
    async with _drawing_as_host(actor) as session:
        await do(actor, session, actions.DrawAgain(reshuffles_so_far))


async def draw_on_time(service: Service, party_id: int) -> bool:
    """For the clock, which calls it for as long as the draw is due. False if that is no use."""
    try:
        await members.refresh_members(service, party_id)
        async with service.parties.open(party_id) as session:
            await _draw_if_due(service, session)
    except (StorageError, Gone):
        raise
    except Exception as error:
        if not isinstance(error, Unreachable) or error.is_rejection:
            log.exception("Party %d cannot be drawn on time", party_id)
            return await _leave_it_to_the_hosts(service, party_id)
        log.warning("Party %d cannot be drawn yet: %s", party_id, error)
    return True


async def let_in(actor: Actor, player: Player) -> None:
    """To the party, or to the region that a guest has asked for."""
    async with _drawing_as_host(actor) as session:
        moves = player in exchange_of(actor.service, session.record).guests
        await do(actor, session, actions.AnswerMove(player, True) if moves else Admit(player))


async def turn_away(actor: Actor, player: Player) -> None:
    async with editing(actor) as session:
        moves = player in exchange_of(actor.service, session.record).guests
        answer = actions.AnswerMove(player, False) if moves else actions.TurnAway(player)
        await do(actor, session, answer)


async def correct_region(actor: Actor, player: Player, fingerprint: int) -> None:
    async with await changing_the_draw(actor) as session:
        region = region_number(session.record, fingerprint)
        await do(actor, session, actions.CorrectRegion(player, region))


async def give_to_another(actor: Actor, serial: int) -> None:
    async with _drawing(actor) as session:
        await do(actor, session, actions.GiveToAnother(serial))


async def add_household(actor: Actor, people: Sequence[Person]) -> None:
    await _exclude(actor, people, 2, lambda players: [Household(players)])


async def keep_apart(actor: Actor, people: Sequence[Person]) -> None:
    await _exclude(actor, people, 2, lambda players: [Mutual(*players[:2])])


async def forbid_drawing(actor: Actor, giver: Player, receivers: Sequence[Person]) -> None:
    if giver not in (await actor.record()).people:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    await _exclude(actor, receivers, 1, lambda players: [OneWay(giver, one) for one in players])


async def name_giver(actor: Actor, people: Sequence[Person]) -> Player:
    """The number of the first, for `forbid_drawing`. They need not have joined."""
    require_host(actor, await actor.record())
    if not people:
        raise Refused(Refusal(RefusalReason.BAD_EXCLUSION))
    async with editing(actor) as session:
        return session.register(people[0])


async def lift_exclusion(actor: Actor, exclusion: Exclusion) -> None:
    async with await changing_the_draw(actor) as session:
        await do(actor, session, actions.Allow((exclusion,)))


def has_computers_among_guests(guests: Sequence[Player], host: Player, rehearsal: bool) -> bool:
    real = any(not is_computer(one) and one != host for one in guests)
    return real and any(map(is_computer, guests)) and not rehearsal


def exchange_of(service: Service, record: Record) -> Exchange:
    rules = service.games.of(record)
    if not isinstance(rules, ExchangeRules):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    return rules.exchange(record.table.game)


async def _draw_if_due(service: Service, session: Session) -> None:
    """As `Draw names` does, with the answer that it suggests to each of its questions."""
    exchange, host = exchange_of(service, session.record), session.record.table.host
    if not exchange.draw_due:
        return  # a host was quicker, or has moved it
    if exchange.kinds:
        await _avoid_unwanted_pairs(service, session)
        if has_computers_among_guests(exchange.guests, host, exchange.rehearsal):
            await session.act_as_bot(SeatComputers(0))
    await session.act_as_bot(actions.DrawOnTime())


async def _leave_it_to_the_hosts(service: Service, party_id: int) -> bool:
    """They are told even if the fault keeps the rules from giving the draw up."""
    async with service.parties.open(party_id) as session:
        try:
            if session.rules.is_draw_due(session.record.table.game):
                await session.act_as_bot(actions.MissTheDraw())
        except Exception:
            log.exception("Party %d cannot give up its draw", party_id)
            for host in session.record.table.hosts:
                session.owe(ForHost(host, HostTopic.DRAW_FAILED))
            return False
    return True


async def _exclude(
    actor: Actor,
    people: Sequence[Person],
    least: int,
    make: Callable[[tuple[Player, ...]], list[Exclusion]],
) -> None:
    changing = await changing_the_draw(actor)
    if len(people) < least:
        raise Refused(Refusal(RefusalReason.BAD_EXCLUSION))
    async with changing as session:
        players = tuple(map(session.register, people))
        await do(actor, session, actions.Exclude(tuple(make(players))))


async def changing_the_draw(actor: Actor) -> AbstractAsyncContextManager[Session]:
    require_host(actor, record := await actor.record())
    return _drawing(actor) if exchange_of(actor.service, record).drawn else editing(actor)


@asynccontextmanager
async def _drawing_as_host(actor: Actor) -> AsyncIterator[Session]:
    require_host(actor, await actor.record())
    async with _drawing(actor) as session:
        yield session


@asynccontextmanager
async def _drawing(actor: Actor) -> AsyncIterator[Session]:
    """Like `editing`, for a draw or a repair: it knows who has gone, and last year's pairs."""
    with members.asking_the_directory():
        await members.refresh_members(actor.service, actor.party_id)
    async with editing(actor) as session:
        if exchange_of(actor.service, session.record).progress is Progress.OPEN:
            await _avoid_unwanted_pairs(actor.service, session)
        yield session


async def _avoid_unwanted_pairs(service: Service, session: Session) -> None:
    past = await guilds.past_pairs(service.database, session.record)
    santas = tuple((giver, to) for giver, to, santa in past if santa)
    families = _families(session.record)
    within = (pair for family in families for pair in permutations(family.members, 2))
    avoided = (*((giver, to) for giver, to, _ in past), *within)
    await session.act_as_bot(actions.Avoid(avoided, santas))
    await session.act_as_bot(actions.KeepFamiliesApart(families))


def _families(record: Record) -> tuple[Household, ...]:
    by_carer: dict[int | None, list[Player]] = {}
    for player in record.table.players:
        if person := record.people.get(player):
            by_carer.setdefault(person.reached_at, []).append(player)
    return tuple(Household(tuple(some)) for some in by_carer.values() if len(some) > 1)
