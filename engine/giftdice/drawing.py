"""The secret draw at a party: exclusions, drawing, repairs, and who has read theirs."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import assert_never

from msgspec.structs import replace

from engine.draw import ImpossibleDraw, draw_names, repair_draw
from engine.giftdice import events
from engine.giftdice.options import Mode
from engine.giftdice.refusals import NoDraw, Why
from engine.giftdice.state import (
    Draw,
    Exclusion,
    Household,
    Kind,
    Mutual,
    Obstacle,
    OneWay,
    Pair,
    Party,
    including,
    without,
)
from engine.table import NOBODY, DirectMessage, Player, Refusal, Step, is_computer

MOST_EXCLUSIONS = 300


def kinds(mode: Mode) -> tuple[Kind, ...]:
    """The gifts that a name is drawn for."""
    return {Mode.PILE: (), Mode.DRAW: (Kind.GAG,), Mode.DOUBLE: (Kind.GAG, Kind.ORDINARY)}[mode]


def people(party: Party) -> tuple[Player, ...]:
    return tuple(guest for guest in party.guests if not is_computer(guest))


def is_in_draw(party: Party, player: Player) -> bool:
    return party.draw is not None and player in party.guests and player not in party.latecomers


def receiver_of(party: Party, giver: Player, kind: Kind) -> Player:
    """NOBODY if there is none, or if they have left and the draw could not be mended."""
    if party.draw is None or not is_in_draw(party, giver):
        return NOBODY
    receiver = party.draw.receiver(giver, kind)
    return receiver if is_in_draw(party, receiver) else NOBODY


def giver_of(party: Party, receiver: Player, kind: Kind) -> Player:
    if party.draw is None or not is_in_draw(party, receiver):
        return NOBODY
    giver = party.draw.giver(receiver, kind)
    return giver if is_in_draw(party, giver) else NOBODY


def secret_draw(party: Party, by: Player, rng: Random) -> Step[Party] | Refusal:
    if party.mode is Mode.PILE:
        return Refusal(Why.NO_DRAW)
    if party.draw:
        return Refusal(Why.ALREADY_DRAWN)
    forbidden, households = _constraints(party.exclusions)
    count = len(kinds(party.mode))
    try:
        names = draw_names(
            party.guests, forbidden, rng, count, households=households, avoid=set(party.avoid)
        )
    except ImpossibleDraw as impossible:
        return NoDraw(Why.DRAW_IMPOSSIBLE, obstacle=_obstacle(impossible))
    told = (events.NamesDrawn(people(party)), *map(events.Assigned, people(party)))
    return Step(replace(party, draw=Draw(_as_pairs(names), by)), told)


def repair(party: Party, rng: Random) -> Step[Party]:
    """Fit the draw to the guests and exclusions. If nothing fits, the old pairs wait."""
    old = party.draw
    if old is None:
        return Step(party)
    forbidden, households = _constraints(party.exclusions)
    before = [dict(name) for name in old.names]
    try:
        names = repair_draw(
            [{giver: to for giver, to in name.items() if to != NOBODY} for name in before],
            party.guests,
            forbidden,
            rng,
            read=set(old.read),
            households=households,
            avoid=set(party.avoid),
        )
    except ImpossibleDraw as impossible:
        waiting = _as_pairs([_without_leavers(name, party.guests) for name in before])
        stuck = replace(party, draw=replace(old, names=waiting, obstacle=_obstacle(impossible)))
        return Step(stuck, () if old.obstacle else (events.DrawStuck(old.drawn_by),))
    dms = tuple(_tell_the_affected(party, before, names))
    read = tuple(sorted(set(old.read) - {dm.to for dm in dms}))
    draw = replace(old, names=_as_pairs(names), read=read, obstacle=None)
    return Step(replace(party, draw=draw), dms)


def _without_leavers(name: dict[Player, Player], guests: Sequence[Player]) -> dict[Player, Player]:
    """A leaver's giver has NOBODY for now, and so is told of the mending even if they come back."""
    return {giver: to if to in guests else NOBODY for giver, to in name.items() if giver in guests}


def _tell_the_affected(
    party: Party, before: Sequence[dict[Player, Player]], now: Sequence[dict[Player, Player]]
) -> Iterator[DirectMessage]:
    for giver in people(party):
        changed = tuple(
            kind
            for kind, old, new in zip(kinds(party.mode), before, now, strict=True)
            if old.get(giver) != new[giver]
        )
        if giver not in before[0]:
            yield events.Assigned(giver)
        elif changed:
            yield events.Reassigned(giver, changed)


def mark_read(party: Party, player: Player, *, counted: bool = True) -> Party:
    draw = party.draw
    if draw is None or not any(receiver_of(party, player, kind) for kind in Kind):
        return party
    informed = including(draw.informed, player) if counted else draw.informed
    return replace(party, draw=replace(draw, read=including(draw.read, player), informed=informed))


def forget_reader(party: Party, player: Player) -> Party:
    if (draw := party.draw) is None:
        return party
    read, informed = without(draw.read, player), without(draw.informed, player)
    return replace(party, draw=replace(draw, read=read, informed=informed))


def exclude(party: Party, added: Sequence[Exclusion], rng: Random) -> Step[Party] | Refusal:
    if any(len(set(_named(one))) < 2 or NOBODY in _named(one) for one in added):
        return Refusal(Why.BAD_EXCLUSION)
    exclusions = tuple(dict.fromkeys((*party.exclusions, *map(_in_order, added))))
    if len(exclusions) > MOST_EXCLUSIONS:
        return Refusal(Why.TOO_MANY_EXCLUSIONS, MOST_EXCLUSIONS)
    step = repair(replace(party, exclusions=exclusions), rng)
    if step.state.draw and (obstacle := step.state.draw.obstacle):
        return NoDraw(Why.DRAW_IMPOSSIBLE, obstacle=obstacle)
    return step


def allow(party: Party, lifted: Sequence[Exclusion], rng: Random) -> Step[Party]:
    """Never refused: it may take several of these to mend a draw."""
    gone = set(map(_in_order, lifted))
    exclusions = tuple(one for one in party.exclusions if one not in gone)
    return repair(replace(party, exclusions=exclusions), rng)


def _named(exclusion: Exclusion) -> tuple[Player, ...]:
    match exclusion:
        case OneWay(first, second) | Mutual(first, second):
            return first, second
        case Household(members):
            return members
        case _:
            assert_never(exclusion)


def _in_order(exclusion: Exclusion) -> Exclusion:
    """So that the same exclusion, entered twice, is one."""
    if isinstance(exclusion, OneWay):
        return exclusion
    named = sorted(set(_named(exclusion)))
    return Mutual(named[0], named[-1]) if isinstance(exclusion, Mutual) else Household(tuple(named))


def _constraints(exclusions: Sequence[Exclusion]) -> tuple[set[Pair], list[tuple[Player, ...]]]:
    forbidden = {(one.giver, one.receiver) for one in exclusions if isinstance(one, OneWay)}
    return forbidden, [_named(one) for one in exclusions if not isinstance(one, OneWay)]


def _obstacle(impossible: ImpossibleDraw) -> Obstacle:
    return Obstacle(impossible.givers, impossible.receivers, impossible.relax, impossible.too_few)


def _as_pairs(names: Sequence[dict[Player, Player]]) -> tuple[tuple[Pair, ...], ...]:
    return tuple(tuple(sorted(name.items())) for name in names)
