"""Opening a party on the start page, with no Discord."""

import secrets
from collections.abc import Callable, Mapping

from msgspec import Struct

from engine import giftdice, secretsanta
from engine.exchange import Handover
from engine.exchange.actions import SetHandover, SetReveal
from engine.table import Action
from engine.table.actions import Join, Leave
from engine.wishwell import tournament
from service.app import Service
from service.errors import Problem
from service.store import guilds, lookups
from service.store.guilds import PastParty
from service.store.links import Link, digest_of, new_token
from service.store.records import OPENER
from service.use_cases import links, planning
from service.use_cases.acting import Actor, do
from service.use_cases.opening import NewParty, opening

GAMES: Mapping[str, Callable[[], object]] = {
    "secretsanta": secretsanta.new_game,
    "giftdice": giftdice.new_party,
    "tournament": tournament.new_tournament,  # up to six, it is one race
}


class Wish(Struct, frozen=True):
    """What a new host has chosen."""

    kind: str
    name: str
    takes_part: bool = True
    handover: Handover = Handover.POST
    reveals: bool = False
    again: int = 0
    """The server of a past party, whose settings and pairs count in place of the above."""


async def open_party(service: Service, wish: Wish, own_token: str, language: str) -> None:
    guild, kind = wish.again or -1 - secrets.randbits(52), wish.kind
    if wish.again:
        kind = next((one.kind for one in await past_parties(service) if one.guild == guild), "")
    if kind not in GAMES:
        raise Problem("start-choose")
    host = links.new_person(wish.name)
    actor = Actor(service, service.parties.new_id(guild), host, guild, guild)
    async with opening(actor, NewParty(kind, GAMES[kind](), language)) as session:
        session.set_link(digest_of(own_token), Link("own", OPENER))
        session.set_link(digest_of(token := new_token()), Link("join", token=token))
        for action in () if wish.again else _settings(wish):
            await do(actor, session, action)
        if wish.takes_part and OPENER not in session.record.table.players:
            await do(actor, session, Join())
        elif not wish.takes_part and OPENER in session.record.table.players:
            await do(actor, session, Leave())
    if wish.again:
        await planning.reuse_last_setup(actor)


async def past_parties(service: Service) -> list[PastParty]:
    """Those that can be had again, because they have not been yet."""
    open_ones = await lookups.standalone(service.database, unfinished=True)
    busy = {(await service.parties.heading(one)).guild for one in open_ones}
    return [one for one in await guilds.past_standalone(service.database) if one.guild not in busy]


def _settings(wish: Wish) -> list[Action]:
    reveal = [SetReveal(True)] if wish.reveals and wish.kind == "secretsanta" else []
    return [] if wish.kind == "tournament" else [SetHandover(wish.handover), *reveal]
