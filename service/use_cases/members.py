"""Who is still on a server, and by what name; and what a person has chosen for themselves."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from service.app import Service
from service.errors import Problem, Unreachable
from service.store import guilds, lookups
from service.store.guilds import Reader
from service.store.lookups import Shards
from service.store.records import Gone, Person, Record
from service.use_cases.acting import Actor

_HOSTS_FRESH_FOR = 5.0
"""Seconds for which refused clicks share one member query. Discord allows 120 a minute."""


async def preferences(service: Service, guild: int, user: int) -> Reader:
    return await guilds.reader(service.database, guild, user)


async def choose_language(actor: Actor, language: str | None) -> None:
    await actor.service.database.write(guilds.set_language(actor.guild, actor.user, language))


async def remember_zone(actor: Actor, zone: str) -> None:
    await actor.service.database.write(guilds.set_zone(actor.guild, actor.user, zone))


async def be_forgotten(actor: Actor) -> bool:
    """False if it is not complete yet, and will be without being asked for again."""
    return await actor.service.erasure.forget_person(actor.user)


async def look_up(service: Service, guild: int, users: Sequence[int]) -> list[Person] | None:
    """None if there is no server to ask."""
    return await service.directory.members(guild, users) if guild > 0 else None


async def refresh_members(service: Service, party_id: int) -> None:
    """Rename a party's people, and take out of its game those who have left the server."""
    record = await service.parties.get(party_id)
    table, rules = record.table, service.games.of(record)
    # Any number of people can be invited or decline, and each who has left costs a call.
    concerned = (
        player
        for player in record.people
        if player in (*table.named_as_hosts, *table.players) or rules.involves(table.game, player)
    )
    users = _members(record.people[player].reached_at for player in concerned)
    if (found := await look_up(service, record.guild, users)) is None:
        return
    present = {member.user: member for member in found}
    async with service.parties.open(party_id) as session:
        gone = []
        for player, person in session.record.people.items():
            if member := present.get(person.user):
                session.register(replace(person, name=member.name, handle=member.handle))
            elif person.user in users:
                gone.append(player)
        await session.depart(*gone)


async def still_here(service: Service, guild: int, users: Collection[int]) -> set[int]:
    """Nobody without Discord can have left a server."""
    asked = _members(sorted(users))
    found = await look_up(service, guild, asked)
    return set(users) - (set() if found is None else set(asked) - {one.user for one in found})


async def look_for_member(service: Service, party_id: int, user: int) -> None:
    """For a member who comes by their own link, which must not outlast their membership."""
    with suppress(Unreachable):
        guild = (await service.parties.get(party_id)).guild
        await _depart(service, party_id, {user} - await still_here(service, guild, [user]))


async def look_for_hosts(service: Service, party_id: int) -> None:
    """Nobody must be told to ask a host who has left the server."""
    at, seen = service.now(), service.hosts_seen_at.items()
    service.hosts_seen_at = {key: then for key, then in seen if at - then < _HOSTS_FRESH_FOR}
    if party_id in service.hosts_seen_at:
        return
    service.hosts_seen_at[party_id] = at
    record = await service.parties.get(party_id)
    with suppress(Unreachable):
        hosts = _hosts(record)
        await _depart(service, party_id, hosts - await still_here(service, record.guild, hosts))


async def remove_departed_hosts(service: Service, shards: Shards) -> None:
    """A party that waits for its host would wait for ever for one who has left the server."""
    for guild in await guilds.known(service.database, shards):
        hosts: dict[int, set[int]] = {}
        for party_id in await lookups.in_guild(service.database, guild):
            with suppress(Gone):
                record = await service.parties.get(party_id)
                if service.games.of(record).needs_host(record.table.game, record.table.stage):
                    hosts[party_id] = _hosts(record)
        with suppress(Unreachable):  # the next sweep asks again
            present = await still_here(service, guild, set[int]().union(*hosts.values()))
            for party_id, users in hosts.items():
                with suppress(Gone):
                    await _depart(service, party_id, users - present)


@contextmanager
def asking_the_directory() -> Iterator[None]:
    """For a use case that someone is waiting for."""
    try:
        yield
    except Unreachable:
        raise Problem("problem-members") from None


def _members(users: Iterable[int | None]) -> list[int]:
    return list(dict.fromkeys(user for user in users if user and user > 0))


def _hosts(record: Record) -> set[int]:
    return set(filter(None, map(record.user_of, record.table.named_as_hosts)))


async def _depart(service: Service, party_id: int, users: Collection[int]) -> None:
    if users:
        async with service.parties.open(party_id) as session:
            await session.depart(*filter(None, map(session.record.player_of, users)))
