"""What hosts do to a party of any kind."""

from collections.abc import Sequence
from contextlib import suppress

from engine.exchange.events import EventOutdated
from engine.exchange.text_keys import EVENT, PLAIN, THEME
from engine.table import NOBODY, Action, Pace, Reason, Refusal
from engine.table.actions import Appoint, End, ResumePlay, SetPace, Start
from service.errors import Problem, Refused
from service.store.records import Gone, Person, Unreadable
from service.use_cases.acting import Actor, do, editing, require_host

MAX_COHOSTS = 10


class ThreadsMissing(Exception):
    """Play would split into more rooms than there are places for."""

    def __init__(self, wanted: int) -> None:
        super().__init__(wanted)
        self.wanted = wanted


async def start(actor: Actor, *, in_rooms: bool = False, newest_message: int = 0) -> None:
    async with editing(actor) as session:
        await do(actor, session, Start(in_rooms))
        record = session.record
        if len(record.table.rooms) > len(record.threads):
            raise ThreadsMissing(len(record.table.rooms))
        # Pings and private answers land at the bottom, so that is where a game is played.
        if newest_message > (record.message or 0):
            session.repost()


async def add_thread(actor: Actor, thread: int) -> None:
    async with editing(actor) as session:
        session.add_thread(thread)


async def set_pace(actor: Actor, pace: Pace, language: str) -> None:
    async with editing(actor) as session:
        await do(actor, session, SetPace(pace))
        session.set_language(language)


async def set_theme(actor: Actor, *, plain: bool) -> None:
    async with editing(actor) as session:
        require_host(actor, session.record)
        session.write(NOBODY, THEME, PLAIN if plain else "")


async def appoint_cohosts(actor: Actor, people: Sequence[Person]) -> None:
    if any(person.carer for person in people):
        raise Problem("care-not-for-them")
    async with editing(actor) as session:
        await do(actor, session, Appoint(tuple(map(session.register, people[:MAX_COHOSTS]))))


async def resume_and(actor: Actor, action: Action) -> None:
    """For an action that needs the clock to run."""
    async with editing(actor) as session:
        if session.record.table.pause and not session.record.table.blocked:
            await do(actor, session, ResumePlay())
        await do(actor, session, action)


async def move(actor: Actor, channel: int) -> None:
    require_host(actor, await actor.record())
    await move_back(actor, channel)


async def move_back(actor: Actor, channel: int) -> None:
    """Takes back a `move`, after which a channel's moderator may host no more."""
    async with actor.service.parties.move(actor.party_id, channel) as session:
        if session.record.table.ending:
            raise Refused(Refusal(Reason.OVER))
        if EVENT in session.record.texts:  # it links to the party's channel
            session.owe(EventOutdated())


async def bring_down(actor: Actor) -> None:
    """Have the tables in the actor's channel posted again. Anyone may."""
    async with editing(actor) as session:
        for room in session.record.rooms_in(actor.channel):
            session.repost(room)


async def end_or_erase(actor: Actor) -> None:
    """For whoever opened it or manages the server, whatever state it is in."""
    parties = actor.service.parties
    with suppress(Gone, Refused):  # it has ended meanwhile
        if await may_erase(actor):
            try:
                async with parties.open(actor.party_id) as session:
                    await session.act_as_bot(End())
            except Unreadable:
                await parties.erase(actor.party_id)


async def erase_unreadable(actor: Actor) -> None:
    """The only way to end a party whose state cannot be decoded."""
    try:
        await actor.record()
    except Unreadable:
        if not await may_erase(actor):
            raise
        await actor.service.parties.erase(actor.party_id)
    else:
        raise Refused(Refusal(Reason.NOT_NOW))


async def may_erase(actor: Actor) -> bool:
    heading = await actor.service.parties.heading(actor.party_id)
    if heading.guild != actor.guild:
        raise Gone
    moderates = actor.manages_server or (actor.manages_channel and heading.channel == actor.channel)
    return moderates or heading.opener == actor.user
