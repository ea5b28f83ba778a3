"""Asking `engine.draw` for pairs. Nothing here changes an exchange."""

from collections.abc import Set
from functools import lru_cache
from random import Random
from typing import TypeAlias

from engine.draw import ImpossibleDraw, draw_names, repair_draw
from engine.exchange import regions
from engine.exchange.exclusions import constraints
from engine.exchange.state import Exchange, Exclusion, Kind, Obstacle, Pair, Parcel, Progress
from engine.table import Player, is_computer

Names: TypeAlias = dict[Kind, dict[Player, Player]]
"""For each kind of gift, each giver's receiver."""

MAX_KNOWN = 4
"""Whoever has been shown this many addresses is drawn no stranger.

In a double draw their two names can still change places, so five is the most.
"""


def live_kinds(exchange: Exchange) -> tuple[Kind, ...]:
    """The names that a repair still looks after. Gag gifts are settled once play begins."""
    if not exchange.drawn or exchange.progress is Progress.CALLED_OFF:
        return ()
    unplayed = exchange.progress in (Progress.OPEN, Progress.CLOSED)
    return tuple(kind for kind in exchange.kinds if unplayed or kind is Kind.ORDINARY)


def in_the_draw(exchange: Exchange) -> list[Player]:
    return [one.player for one in exchange.people if one.present and not one.latecomer]


def without_a_name(exchange: Exchange, kind: Kind) -> list[Player]:
    givers = {parcel.giver for parcel in exchange.parcels if parcel.kind is kind}
    return [player for player in in_the_draw(exchange) if player not in givers]


def without_a_giver(exchange: Exchange, kind: Kind) -> list[Player]:
    receivers = {parcel.receiver for parcel in exchange.all_parcels if parcel.kind is kind}
    return [player for player in in_the_draw(exchange) if player not in receivers]


def giverless(exchange: Exchange) -> int:
    """How many gifts nobody is giving."""
    return sum(len(without_a_giver(exchange, kind)) for kind in live_kinds(exchange))


def obstacle(exchange: Exchange) -> Obstacle | None:
    """Why the guests and the exclusions allow no draw, if they do not."""
    groups = tuple(map(tuple, _by_region(exchange)))
    return _obstacle(groups, exchange.exclusions, len(exchange.kinds))


@lru_cache(maxsize=256)  # every view of a host's asks, and a big party takes some 10 ms
def _obstacle(
    groups: tuple[tuple[Player, ...], ...], exclusions: tuple[Exclusion, ...], names: int
) -> Obstacle | None:
    forbidden, households = constraints(exclusions)
    try:
        for people in groups:
            draw_names(people, forbidden, Random(0), names, households=households)
    except ImpossibleDraw as impossible:
        return Obstacle(
            impossible.givers, impossible.receivers, impossible.relax, impossible.too_few
        )
    return None


def unwanted_pairs(exchange: Exchange) -> set[Pair]:
    """Those that the exclusions or the regions rule out."""
    forbidden, households = constraints(exchange.exclusions)
    together = {(one, other) for members in households for one in members for other in members}
    return forbidden | together | regions.crossings(exchange)


def fresh(exchange: Exchange, rng: Random) -> Names | None:
    """A new draw, which differs from the present one where it can."""
    forbidden, households = constraints(exchange.exclusions)
    present = {parcel.pair for parcel in exchange.parcels}
    by_name = [
        {parcel.pair for parcel in exchange.parcels if parcel.kind is kind} or _past(exchange, kind)
        for kind in exchange.kinds
    ]
    names: Names = {kind: {} for kind in exchange.kinds}
    for people in _by_region(exchange):
        try:
            drawn = draw_names(
                people,
                forbidden | _strangers_to_those_who_know_enough(exchange),
                rng,
                len(exchange.kinds),
                households=households,
                avoid=present | set(exchange.avoid),
                avoid_by_name=by_name,
                avoid_mutual=True,
            )
        except ImpossibleDraw:
            return None
        for kind, name in zip(exchange.kinds, drawn, strict=True):
            names[kind] |= name
    return names


def repaired(exchange: Exchange, rng: Random, released: Parcel | None = None) -> Names:
    """The present pairs, changed as little as can be. Gaps stay where no repair exists.

    A bought Secret Santa gift stays as it is, unless its giver has `released` it.
    """
    kinds = live_kinds(exchange)
    parcels = [one for one in exchange.parcels if one.kind in kinds and one != released]
    santas = [one for one in parcels if one.kind is Kind.ORDINARY and exchange.is_open(one)]
    locked = {one.pair for one in parcels if one.fixed}
    locked |= {one.pair for one in santas if one.bought or one.revealed}
    barred = {released.pair} if released else set()
    if Kind.ORDINARY in kinds:
        # Free givers come first: if they are enough, no other Secret Santa gift changes.
        intact = {one.pair for one in santas} - unwanted_pairs(exchange)
        names = _repaired(exchange, parcels, locked | intact, barred, rng)
        if _is_whole(exchange, names, locked):
            return names
    return _repaired(exchange, parcels, locked, barred, rng)


def _is_whole(exchange: Exchange, names: Names, locked: Set[Pair]) -> bool:
    """Whether everyone has their givers, and only a locked pair breaks an exclusion."""
    drawn, unwanted = set(in_the_draw(exchange)), unwanted_pairs(exchange) - locked
    for kind, name in names.items():
        settled = {one.receiver for one in exchange.all_parcels if _settles(exchange, one, kind)}
        if drawn - settled - {*name.values()} or unwanted.intersection(name.items()):
            return False
    return True


def _settles(exchange: Exchange, parcel: Parcel, kind: Kind) -> bool:
    return parcel.kind is kind and (parcel.fixed or parcel in exchange.replacements)


def _repaired(
    exchange: Exchange, parcels: list[Parcel], locked: Set[Pair], barred: Set[Pair], rng: Random
) -> Names:
    kinds = live_kinds(exchange)
    forbidden, households = constraints(exchange.exclusions)
    # A gag gift that has gone into play still keeps its giver's two names apart.
    forbidden |= {
        parcel.pair
        for parcel in exchange.parcels
        if parcel.kind is Kind.GAG and Kind.GAG not in kinds
    }
    forbidden |= _strangers_to_those_who_know_enough(exchange) | regions.crossings(exchange)
    draw = {kind: dict(one.pair for one in parcels if one.kind is kind) for kind in kinds}
    if Kind.ORDINARY in kinds:
        stand_ins = _volunteers_as_absent_givers(exchange, {*draw[Kind.ORDINARY].values()})
        draw[Kind.ORDINARY] |= stand_ins
        locked = {*locked, *stand_ins.items()}
    names = repair_draw(
        list(draw.values()),
        in_the_draw(exchange),
        forbidden | barred,
        rng,
        read={parcel.giver for parcel in parcels if parcel.read},
        wrapped={parcel.giver for parcel in parcels if parcel.wrapped},
        sent=locked,
        households=households,
        avoid=set(exchange.avoid),
        avoid_by_name=[_past(exchange, kind) for kind in kinds],
        partial=True,
        avoid_mutual=True,
    )
    return dict(zip(kinds, names, strict=True))


def _volunteers_as_absent_givers(exchange: Exchange, drawn: Set[Player]) -> dict[Player, Player]:
    """To the draw, a guest who gets a second gift has been sent one by someone who has left."""
    served = {one.receiver for one in exchange.replacements if one.kind is Kind.ORDINARY}
    unused = 1 + max((one.player for one in exchange.people), default=0)
    return dict(enumerate(sorted(served - drawn), max(unused, 1)))


def _by_region(exchange: Exchange) -> list[list[Player]]:
    """Each is drawn alone, so that an obstacle never suggests a pair across a border."""
    return list(regions.groups(exchange, in_the_draw(exchange)).values()) or [[]]


def _past(exchange: Exchange, kind: Kind) -> Set[Pair]:
    return set(exchange.avoid_santas if kind is Kind.ORDINARY else ())


def _strangers_to_those_who_know_enough(exchange: Exchange) -> set[Pair]:
    """Or a host who plays could remove their person again and again, and collect addresses."""
    forbidden = set()
    for one in exchange.people:
        shown = len(one.known) + one.known_before
        if shown >= MAX_KNOWN and not is_computer(one.player):
            familiar = set(one.known)
            if shown == MAX_KNOWN:
                familiar |= {parcel.receiver for parcel in exchange.given_by(one.player)}
            kept = {parcel.receiver for parcel in exchange.given_by(one.player, Kind.GAG)}
            strangers = set(exchange.guests) - familiar - kept
            forbidden |= {(one.player, stranger) for stranger in strangers}
    return forbidden
