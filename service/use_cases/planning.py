"""What a host says about an exchange: its details, dates, regions and updates."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.exchange import Date, ExchangeRules, RefusalReason, Topic, actions
from engine.exchange.regions import MAX_REGIONS
from engine.exchange.text_keys import BUDGETS, CALL, REGIONS, UNREAD_DATES, WELCOME, update_key
from engine.table import NOBODY, Action, Pace, Refusal
from engine.table.actions import SetPace
from service import limits
from service.app import Service
from service.errors import Problem, Refused
from service.session import Session
from service.store import guilds
from service.store.guilds import Setup
from service.store.records import Record, Unreadable
from service.use_cases import members
from service.use_cases.acting import Actor, do, editing, require_host
from service.use_cases.draw import exchange_of
from service.use_cases.guests import add_role, parse_regions
from service.use_cases.opening import NewParty, opening, take_over_households

DETAILS = {"title": limits.TITLE, "kind": limits.KIND, "budget": limits.BUDGET}
"""Each with its limit."""
_TOPICS = {"kind": Topic.KIND, "budget": Topic.BUDGET, BUDGETS: Topic.BUDGET}


class When(IntEnum):
    """One of a party's dates."""

    PARTY = 0
    DRAW = 1
    POST = 2


class TypedDate(Struct, frozen=True):
    """An empty text takes the date away. One that was not understood is kept, to be asked about."""

    text: str
    date: Date | None = None


Dates: TypeAlias = Mapping[When, TypedDate]
Refusals: TypeAlias = dict[When, Refusal]
"""Of the dates that cannot be had. The rest of a form is saved all the same."""

_SETTERS: Mapping[When, Callable[[Date | None], Action]] = {
    When.PARTY: actions.SetDate,
    When.DRAW: actions.SetDrawAt,
    When.POST: actions.SetPostBy,
}


async def open_exchange(
    actor: Actor,
    new: NewParty,
    *options: Action,
    dates: Dates | None = None,
    regions: str = "",
    role: int | None = None,
) -> Refusals:
    """The party opens whatever becomes of its dates and regions."""
    typed = {name: limits.within(text, DETAILS[name]) for name, text in new.texts.items()}
    texts = {name: text for name, text in typed.items() if text}
    async with opening(actor, replace(new, texts=texts)) as session:
        for action in options:
            await do(actor, session, action)
        if regions and are_usable_regions(regions):
            await set_regions(session, regions)
        refusals = await _set_dates(actor, session, dates or {})
        if role:
            await add_role(actor, session, role)
    return refusals


async def change_details(actor: Actor, typed: Mapping[str, str], date: TypedDate) -> Refusals:
    texts = {name: limits.within(text, DETAILS[name]) for name, text in typed.items()}
    async with editing(actor) as session:
        changed = (name for name in texts if texts[name] != session.record.texts.get(name, ""))
        topics = tuple(_TOPICS[name] for name in changed if name in _TOPICS)
        await do(actor, session, actions.ChangeDetails(topics))
        for name, text in texts.items():
            session.write(NOBODY, name, text)
        return await _set_dates(actor, session, {When.PARTY: date})


async def set_date(actor: Actor, when: When, typed: TypedDate) -> Refusals:
    async with editing(actor) as session:
        require_host(actor, session.record)
        if when is not When.POST:
            await do(actor, session, actions.KeepOpen())  # refused unless the lobby is open
        return await _set_dates(actor, session, {when: typed})


async def write_welcome(actor: Actor, welcome: str, call: str, has_event: bool | None) -> bool:
    """False if the call is no link, which leaves the old one. None leaves the event as it is."""
    welcome, call = limits.within(welcome, limits.WELCOME), limits.within(call, limits.CALL)
    is_usable = not call or limits.is_link(call)
    async with editing(actor) as session:
        event = actions.KeepOpen() if has_event is None else actions.SetEvent(has_event)
        await do(actor, session, event)
        session.write(NOBODY, WELCOME, welcome)
        if is_usable:
            session.write(NOBODY, CALL, call)
    return is_usable


async def plan(actor: Actor, dates: Dates, regions: str | None) -> tuple[Refusals, Refusal | None]:
    """The second refusal is of the regions, if the names were drawn meanwhile."""
    regions = regions and limits.within(regions, limits.REGIONS)
    async with editing(actor) as session:
        await do(actor, session, actions.KeepOpen())  # refused unless the lobby is open
        refusals = await _set_dates(actor, session, dates)
        # If both dates move, the first may fit only once the second has.
        refusals = await _set_dates(actor, session, {when: dates[when] for when in refusals})
        try:
            if regions is not None and are_usable_regions(regions):
                await set_regions(session, regions)
        except Refused as refused:
            return refusals, refused.refusal
        return refusals, None


async def set_budgets(actor: Actor, typed: str) -> bool:
    """False if they cannot be read, which leaves the old ones."""
    typed = limits.within(typed, limits.BUDGETS)
    async with editing(actor) as session:
        texts = session.record.texts
        budgets, unread = parse_budgets(typed, parse_regions(texts.get(REGIONS, "")))
        stored = "\n".join(f"{region}: {budget}" for region, budget in budgets.items())
        changed = (Topic.BUDGET,) if stored != texts.get(BUDGETS, "") and not unread else ()
        await do(actor, session, actions.ChangeDetails(changed))
        if changed:
            session.write(NOBODY, BUDGETS, stored)
    return not unread


async def send_update(actor: Actor, number: int, text: str) -> None:
    """`number` counts the updates before it, so that one which is sent twice counts once."""
    async with editing(actor) as session:
        require_host(actor, session.record)
        text, me = limits.required(text, limits.UPDATE), session.register(actor.person)
        since = exchange_of(actor.service, session.record).updates[number:]
        # If a co-host was quicker, this one is still to be sent, after theirs.
        number += len(since) if me not in since else 0
        await do(actor, session, actions.SendUpdate(number))
        session.write(*update_key(me, number), text)


async def last_setup(actor: Actor) -> Setup | None:
    """Of this server's last party. Its `settings` are those that this one lacks."""
    return await guilds.last_setup(actor.service.database, actor.guild, (await actor.record()).kind)


async def reuse_last_setup(actor: Actor) -> None:
    """Whatever the host has set for this party already stays."""
    service, record = actor.service, await actor.record()
    require_host(actor, record)
    if exchange_of(service, record).drawn:
        raise Refused(Refusal(RefusalReason.ALREADY_DRAWN))
    if (last := await last_setup(actor)) is None:
        raise Problem("reuse-gone")
    users = sorted({user for one in last.households for user in one if user > 0})
    with members.asking_the_directory():
        people = {one.user: one for one in await members.look_up(service, actor.guild, users) or ()}
    async with editing(actor) as session:
        await do(actor, session, actions.KeepOpen())  # refused unless the lobby is open
        for action in missing_settings(service, session.record, last):
            await do(actor, session, action)
        lacking = {key: text for key, text in last.texts.items() if key not in session.record.texts}
        if named := lacking.pop(REGIONS, ""):
            await set_regions(session, named)
        for field, text in lacking.items():
            session.write(NOBODY, field, text)
        topics = (_TOPICS[field] for field in lacking if field in _TOPICS)
        await do(actor, session, actions.ChangeDetails(tuple(topics)))
        households = ([people[user] for user in one if user in people] for one in last.households)
        await take_over_households(session, households)


def missing_settings(service: Service, record: Record, last: Setup) -> list[Action]:
    """What a host would do to give this party the settings of the last, where it has none."""
    rules = service.games.of(record)
    assert isinstance(rules, ExchangeRules)
    if last.kind == record.kind and last.state:
        with suppress(Unreadable):
            then = service.games.decode_table(last.kind, last.state)
            chosen = set(map(type, rules.settings(record.table.game)))
            pace = [SetPace(then.pace)] if record.table.pace == Pace() != then.pace else []
            return [*(one for one in rules.settings(then.game) if type(one) not in chosen), *pace]
    return []


def are_usable_regions(typed: str) -> bool:
    """No regions at all is fine too."""
    named = parse_regions(typed)
    fits = all(len(name) <= limits.REGION for name in named)
    return fits and len(named) != 1 and len(named) <= MAX_REGIONS


def parse_budgets(typed: str, regions: Sequence[str]) -> tuple[dict[str, str], bool]:
    """By region, from `EU: 25 €, UK: £20` or the same in lines; and whether more was typed."""
    longest_first = sorted(regions, key=len, reverse=True)
    names = "|".join(f"({re.escape(one)})" for one in longest_first) or "(?!)"
    begins = re.compile(rf"(?:^|[;,])[^\S\n]*(?:{names})(?![^\W\d])[^\S\n]*[:=–-]?", re.I | re.M)
    typed = re.sub(r"(?m)^[^:\n]*:\s*$", "", typed)  # as the form offers a region without one
    found = list(begins.finditer(typed))
    budgets, unread = {}, bool(typed[: found[0].start() if found else None].strip())
    for one, end in zip(found, [*(one.start() for one in found[1:]), None], strict=False):
        budget = typed[one.end() : end].strip().strip(" \r\n,;")
        if len(budget) > limits.BUDGET or re.search("[:\n]", budget):
            unread = True
        elif budget:
            budgets[longest_first[(one.lastindex or 1) - 1]] = limits.one_line(budget)
    return {region: budgets[region] for region in regions if region in budgets}, unread


async def set_regions(session: Session, typed: str) -> None:
    """A guest's pick follows its region's name, wherever that now stands."""
    named, old = parse_regions(typed), parse_regions(session.record.texts.get(REGIONS, ""))
    numbers = {name.casefold(): number for number, name in enumerate(old, 1)}
    moved = tuple(numbers.get(name.casefold(), 0) for name in named)
    await session.act_as_bot(actions.SetRegions(moved))
    session.write(NOBODY, REGIONS, ", ".join(named))


async def _set_dates(actor: Actor, session: Session, dates: Dates) -> Refusals:
    refusals = {}
    for when, typed in dates.items():
        text = limits.within(typed.text, limits.DATE)
        if is_settled := bool(typed.date or not text):
            try:
                await do(actor, session, _SETTERS[when](typed.date))
            except Refused as refused:
                if not isinstance(refused.refusal.reason, RefusalReason):
                    raise
                refusals[when], is_settled = refused.refusal, False
        if not is_settled:
            session.write(session.register(actor.person), UNREAD_DATES[when], text)
        elif me := session.record.player_of(actor.user):
            session.write(me, UNREAD_DATES[when], "")
    return refusals
