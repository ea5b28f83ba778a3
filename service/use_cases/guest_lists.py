"""`Add guests`: a host's list is kept as a draft, corrected, and then added whole."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

import msgspec
from msgspec.structs import replace

from engine.exchange import ExchangeRules, Household, actions
from engine.exchange.text_keys import REGIONS
from engine.table import Player, Request
from engine.table.actions import Admit
from service import limits
from service.errors import Problem, Unreachable
from service.guest_lists import reading, rows
from service.guest_lists.reading import GuestList, Listed
from service.guest_lists.review import Review, review
from service.photos.shrinking import Upload
from service.session import Session
from service.store import guilds
from service.store.links import Link
from service.store.records import Record
from service.use_cases import draw, links, mail, planning
from service.use_cases.acting import Actor, do, editing
from service.use_cases.guests import parse_regions

MAX_LISTED = 100
_DRAFT = "guest list"
"""A host's own text."""


async def read(actor: Actor, pasted: str, upload: Upload | None) -> None:
    """A file takes the place of the text."""
    links.require_host_of_an_open_party(actor, await actor.record())
    if upload and upload.size > rows.MAX_MEGABYTES * 2**20:
        raise rows.too_large()
    queue = actor.service.heavy_work
    async with queue.turn(actor.user):
        try:
            data = await upload.read() if upload else None
        except Unreachable:
            raise Problem("photo-unreachable") from None
        listed = await queue.run(partial(_read, pasted, data))
    if not listed.guests:
        raise Problem("list-empty")
    if len(listed.guests) > MAX_LISTED:
        raise Problem("list-too-long", number=len(listed.guests), most=MAX_LISTED)
    async with editing(actor) as session:
        _keep(actor, session, listed)


async def to_begin_with(actor: Actor) -> str:
    """The draft as a text. Without one, all of last time's guests, if any is not here yet."""
    record = await actor.record()
    if listed := await _draft(actor, record):
        return reading.as_text(listed.guests)
    database = actor.service.database
    past = [one for one in await guilds.past_standalone(database) if one.guild == record.guild]
    if not past or all(links.called(record, name) for name in past[0].guests.values()):
        return ""
    names, setup = past[0].guests, await guilds.last_setup(database, record.guild, record.kind)
    homes = enumerate(setup.households if setup else (), 1)
    home_of = {user: str(number) for number, some in homes for user in some}
    return reading.as_text(
        [Listed(name, "", home_of.get(user, "")) for user, name in names.items()]
    )


async def preview(actor: Actor) -> Review:
    links.require_host_of_an_open_party(actor, record := await actor.record())
    return await _review(actor, record)


def fingerprint(listed: GuestList) -> int:
    """Buttons carry it, so that none acts on a list that has changed since it was shown."""
    return crc32(msgspec.json.encode(listed))


async def correct(actor: Actor, seen: int, place: int, guest: Listed) -> None:
    """One without a name is taken off the list."""
    tidy = Listed(*map(limits.one_line, msgspec.structs.astuple(guest)))
    kept = (tidy,) if limits.look_of(tidy.name) else ()
    limits.within(tidy.email, limits.EMAIL)
    for text in (tidy.name, tidy.household, tidy.region):
        limits.within(text, reading.LONGEST_CELL)
    await _change(
        actor,
        seen,
        lambda old: replace(old, guests=(*old.guests[:place], *kept, *old.guests[place + 1 :])),
    )


async def switch(actor: Actor, seen: int, *, households: bool, regions: bool) -> None:
    await _change(actor, seen, partial(replace, with_households=households, with_regions=regions))


async def discard(actor: Actor) -> None:
    async with editing(actor) as session:
        if await _draft(actor, session.record):
            session.write(session.record.player_of(actor.user), _DRAFT, "")


async def add(actor: Actor, seen: int) -> int:
    """They take part at once, and each has an invitation. Returns how many are new."""
    has_draw = isinstance(actor.service.games.of(await actor.record()), ExchangeRules)
    async with await draw.changing_the_draw(actor) if has_draw else editing(actor) as session:
        links.require_host_of_an_open_party(actor, session.record)
        found = await _review(actor, session.record, seen)
        if found.obstacles:
            raise Problem("list-mend-first")
        new = {one: links.register_new(session, one.name) for one in found.new}
        for player in new.values():
            links.lasting_token(actor.service, session, Link("invitation", player))
        await _seat(actor, session, found, new)
        everyone = {**found.known, **new}
        if found.households and found.listed.with_households:
            homes = (tuple(map(everyone.__getitem__, some)) for some in found.households.values())
            await do(actor, session, actions.Exclude(tuple(map(Household, homes))))
        for one, player in everyone.items() if actor.service.parties.sends_mail else ():
            address, old = limits.email(one.email), session.record.people[player].mailbox
            is_news = address and not (old and old.address == address)
            if is_news and player in session.record.not_yet_come:
                mail.invite(session, player, address)
        session.write(session.register(actor.person), _DRAFT, "")
    return len(new)


def _read(pasted: str, data: bytes | None) -> GuestList:
    storable = pasted.encode(errors="replace").decode()
    return reading.read({"": rows.of_text(storable)} if data is None else rows.of_file(data))


async def _seat(actor: Actor, session: Session, found: Review, new: dict[Listed, Player]) -> None:
    """Without a region, they get a place only in a party that had none so far."""
    waiting = [player for player in new.values() if not await _let_in(actor, session, player)]
    if found.regions and found.listed.with_regions:
        if found.regions != parse_regions(session.record.texts.get(REGIONS, "")):
            await planning.set_regions(session, ", ".join(found.regions))
        numbers = {name.casefold(): number for number, name in enumerate(found.regions, 1)}
        for one, player in {**found.known, **new}.items():
            has_none = not draw.exchange_of(actor.service, session.record).person(player).region
            if has_none and (number := numbers.get(one.region.casefold())):
                await session.act(Request(player, actions.PickRegion(number)))
    for player in waiting:
        await _let_in(actor, session, player)


async def _let_in(actor: Actor, session: Session, player: Player) -> bool:
    await links.seat_or_ask(session, player)
    rules = session.rules
    if isinstance(rules, ExchangeRules) and (
        rules.exchange(session.record.table.game).person(player).asking
    ):
        await do(actor, session, Admit(player))
    return player in session.record.table.players


async def _change(actor: Actor, seen: int, change: Callable[[GuestList], GuestList]) -> None:
    async with editing(actor) as session:
        links.require_host_of_an_open_party(actor, session.record)
        _keep(actor, session, change((await _review(actor, session.record, seen)).listed))


async def _review(actor: Actor, record: Record, seen: int | None = None) -> Review:
    listed, rules = await _draft(actor, record), actor.service.games.of(record)
    if listed is None or seen not in (None, fingerprint(listed)):
        raise Problem("list-out-of-date")
    known = {one: player for one in listed.guests if (player := links.called(record, one.name))}
    exchange = rules.exchange(record.table.game) if isinstance(rules, ExchangeRules) else None
    places = rules.max_players - len(record.table.players)
    return review(listed, known, places, exchange, parse_regions(record.texts.get(REGIONS, "")))


async def _draft(actor: Actor, record: Record) -> GuestList | None:
    player = record.player_of(actor.user)
    kept = await actor.service.parties.read_texts(record.id, _DRAFT, [player] if player else [])
    return msgspec.json.decode(kept[player], type=GuestList) if kept else None


def _keep(actor: Actor, session: Session, listed: GuestList) -> None:
    session.write(session.register(actor.person), _DRAFT, msgspec.json.encode(listed).decode())
