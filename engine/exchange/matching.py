"""Asking `engine.draw` for pairs. Nothing here changes an exchange."""

from collections.abc import Set
from random import Random
from typing import TypeAlias

from engine.draw import ImpossibleDraw, draw_names, repair_draw
from engine.exchange import regions
from engine.exchange.exclusions import constraints
from engine.exchange.state import Exchange, Kind, Obstacle, Pair, Progress
from engine.table import Player, is_computer

Names: TypeAlias = dict[Kind, dict[Player, Player]]
"""For each kind of gift, each giver's receiver."""

MOST_KNOWN = 4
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
    receivers = {parcel.receiver for parcel in exchange.parcels if parcel.kind is kind}
    return [player for player in in_the_draw(exchange) if player not in receivers]


def gaps(exchange: Exchange) -> tuple[int, int]:
    """How many names are missing, and how many givers."""
    kinds = live_kinds(exchange)
    return (
        sum(len(without_a_name(exchange, kind)) for kind in kinds),
        sum(len(without_a_giver(exchange, kind)) for kind in kinds),
    )


def obstacle(exchange: Exchange) -> Obstacle | None:
    """Why the guests and the exclusions allow no draw, if they do not."""
    forbidden, households = constraints(exchange.exclusions)
    try:
        for people in _by_region(exchange):
            draw_names(people, forbidden, Random(0), len(exchange.kinds), households=households)
    except ImpossibleDraw as impossible:
        return Obstacle(
            impossible.givers, impossible.receivers, impossible.relax, impossible.too_few
        )
    return None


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
            )
        except ImpossibleDraw:
            return None
        for kind, name in zip(exchange.kinds, drawn, strict=True):
            names[kind] |= name
    return names


def repaired(exchange: Exchange, rng: Random) -> Names:
    """The present pairs, changed as little as can be. Gaps stay where no repair exists."""
    kinds = live_kinds(exchange)
    forbidden, households = constraints(exchange.exclusions)
    parcels = [parcel for parcel in exchange.parcels if parcel.kind in kinds]
    # A gag gift that has gone into play still keeps its giver's two names apart.
    forbidden |= {
        parcel.pair
        for parcel in exchange.parcels
        if parcel.kind is Kind.GAG and Kind.GAG not in kinds
    }
    names = repair_draw(
        [dict(parcel.pair for parcel in parcels if parcel.kind is kind) for kind in kinds],
        in_the_draw(exchange),
        forbidden | _strangers_to_those_who_know_enough(exchange) | regions.crossings(exchange),
        rng,
        read={parcel.giver for parcel in parcels if parcel.read},
        wrapped={parcel.giver for parcel in parcels if parcel.wrapped},
        sent={parcel.pair for parcel in parcels if parcel.fixed},
        households=households,
        avoid=set(exchange.avoid),
        avoid_by_name=[_past(exchange, kind) for kind in kinds],
        partial=True,
    )
    return dict(zip(kinds, names, strict=True))


def _by_region(exchange: Exchange) -> list[list[Player]]:
    """Each is drawn alone, so that an obstacle never suggests a pair across a border."""
    return list(regions.groups(exchange, in_the_draw(exchange)).values()) or [[]]


def _past(exchange: Exchange, kind: Kind) -> Set[Pair]:
    return set(exchange.avoid_santas if kind is Kind.ORDINARY else ())


def _strangers_to_those_who_know_enough(exchange: Exchange) -> set[Pair]:
    """Or a host who plays could remove their person again and again, and collect addresses."""
    forbidden = set()
    for one in exchange.people:
        if len(one.known) >= MOST_KNOWN and not is_computer(one.player):
            familiar = set(one.known)
            if len(one.known) == MOST_KNOWN:
                familiar |= {parcel.receiver for parcel in exchange.given_by(one.player)}
            kept = {parcel.receiver for parcel in exchange.given_by(one.player, Kind.GAG)}
            strangers = set(exchange.guests) - familiar - kept
            forbidden |= {(one.player, stranger) for stranger in strangers}
    return forbidden
