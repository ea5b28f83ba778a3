"""Who acts, and doing one action in their name."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import Struct

from engine.table import (
    MAIN_ROOM,
    Action,
    Move,
    OpenAction,
    Player,
    Reason,
    Refusal,
    Request,
    Room,
    roll_call,
)
from engine.table.actions import AnswerHosting, AnswerTheRoll, ComeBack, Leave, TakeOver
from service.app import Service
from service.errors import Problem, Refused
from service.session import Session
from service.store.records import Gone, Person, Record


class Actor(Struct, frozen=True):
    """Someone at a party, as their front end vouches for them."""

    service: Service
    party_id: int
    person: Person
    guild: int = 0
    channel: int = 0
    """Where they are, which need not be where the party is."""
    manages_server: bool = False
    manages_channel: bool = False
    room: Room | None = None
    """The one on whose table they have pressed something. The front end redraws that itself."""
    missing_permissions: tuple[str, ...] = ()
    """What the front end lacks to show that table."""

    @property
    def user(self) -> int:
        assert self.person.user is not None
        return self.person.user

    def moderates(self, record: Record) -> bool:
        return self.manages_server or (self.manages_channel and bool(record.rooms_in(self.channel)))

    async def record(self) -> Record:
        record = await self.service.parties.get(self.party_id)
        if record.guild != self.guild:
            raise Gone
        return record


async def act(actor: Actor, *actions: Action, seen: int | None = None) -> None:
    """All of them or none. `seen` is the number of the turn that a move was meant for."""
    async with editing(actor) as session:
        for action in actions:
            await do(actor, session, action, seen=seen)


async def note_presence(actor: Actor) -> bool:
    """Any press, even a refused one, updates a name, answers the roll and ends an absence.

    True if it has ended an absence.
    """
    record = await actor.record()
    player = record.player_of(actor.user)
    missing = roll_call.missing(record.table)
    family = (player, *record.wards_of(player)) if missing else ()
    absent = record.table.is_away(player) or any(one in missing for one in family)
    if not player or not (absent or record.people[player] != actor.person):
        return False
    async with editing(actor) as session:
        if session.record.player_of(actor.user):  # unless they were forgotten just now
            session.register(actor.person)
        for one in family:
            if one in roll_call.missing(session.record.table):
                await session.act(Request(one, AnswerTheRoll()))
        if came_back := session.record.table.is_away(player):
            await session.act(Request(player, ComeBack()))
    return came_back


# For the other use cases


@asynccontextmanager
async def editing(actor: Actor) -> AsyncIterator[Session]:
    async with actor.service.parties.open(actor.party_id, answering=actor.room) as session:
        if session.record.guild != actor.guild:
            raise Gone
        yield session


async def do(actor: Actor, session: Session, action: Action, *, seen: int | None = None) -> Player:
    """Returns the actor's number."""
    player = session.record.player_of(actor.user)
    if isinstance(action, TakeOver | AnswerHosting):
        require_own_name(actor)
    if isinstance(action, OpenAction):
        if not (player or actor.person.is_member):
            raise Refused(Refusal(Reason.NOT_PLAYING))  # they have been erased meanwhile
        player = session.register(actor.person)
    if actor.room is not None and not isinstance(action, Leave):
        if actor.missing_permissions:
            raise Problem("problem-permissions", permissions=actor.missing_permissions)
        await session.resume_if_blocked()
    if isinstance(action, Move):
        own = session.rules.room_of(session.record.table.game, player)
        # Once their room has closed, the rules say why the move comes too late.
        if own != MAIN_ROOM and actor.room not in (None, own):
            raise Problem("problem-other-room", channel=session.record.place(own).channel)
    await session.act(Request(player, action, actor.moderates(session.record), seen))
    return player


def require_host(actor: Actor, record: Record) -> None:
    """Before anything that costs a call or saves a name. The rules check each action again."""
    if not (actor.moderates(record) or record.table.is_hosted_by(record.player_of(actor.user))):
        raise Refused(Refusal(Reason.HOSTS_ONLY))


def require_own_name(actor: Actor) -> None:
    """For what cannot be done in the name of someone in one's care."""
    if actor.person.carer:
        raise Problem("care-not-for-them")
