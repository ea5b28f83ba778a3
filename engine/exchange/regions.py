"""Shipping regions. Neither the draw nor small tables cross them."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from engine.exchange.refusals import Why
from engine.exchange.state import Exchange, Pair, Progress
from engine.table import Player, Reason, Refusal, Step

MOST_REGIONS = 10
SMALL_GROUP = 3
"""With no more guests than this beyond the names each draws, pairs are easy to work out."""
_FEWEST_TO_PLAY = 2


def set_regions(exchange: Exchange, former: tuple[int, ...]) -> Step[Exchange] | Refusal:
    """Whoever had picked a region that is gone must pick again."""
    if former == tuple(range(1, exchange.regions + 1)):
        return Step(exchange)
    if exchange.drawn:
        return Refusal(Why.REGIONS_LOCKED)
    if len(former) == 1 or len(former) > MOST_REGIONS:
        return Refusal(Reason.NOT_AN_OPTION)
    now = {old: new for new, old in enumerate(former, 1) if old}
    people = tuple(replace(one, region=now.get(one.region, 0)) for one in exchange.people)
    return Step(replace(exchange, regions=len(former), people=people))


def may_pick(exchange: Exchange, player: Player) -> bool:
    if not exchange.regions or exchange.progress not in (Progress.OPEN, Progress.PLAYING):
        return False
    guest = exchange.person(player)
    return not exchange.merged or not (guest.present or guest.region) or guest.asking


def pick(exchange: Exchange, player: Player, region: int) -> Step[Exchange] | Refusal:
    if not 1 <= region <= exchange.regions:
        return Refusal(Reason.NOT_AN_OPTION)
    if not may_pick(exchange, player):
        return Refusal(Why.REGIONS_LOCKED)
    return Step(exchange.with_person(player, region=region, gone=False))


def lock(exchange: Exchange) -> Exchange:
    """At the draw or the start, and again when guests have left: regions only ever merge."""
    if not exchange.regions:
        return exchange
    people = tuple(
        replace(one, region=1) if one.present and not one.region else one for one in exchange.people
    )
    return replace(exchange, merged=placement(exchange), people=people)


def placement(exchange: Exchange) -> tuple[int, ...]:
    """For each region, the one that it counts as. If too small, that is the largest."""
    placed = exchange.merged or tuple(range(1, exchange.regions + 1))
    if not placed:
        return ()
    sizes = Counter(placed[region - 1] for region in picks(exchange))
    largest = max(placed, key=lambda region: sizes[region])
    fewest = max(_FEWEST_TO_PLAY, len(exchange.kinds) + 1)
    return tuple(region if sizes[region] >= fewest else largest for region in placed)


def absorbed(exchange: Exchange) -> tuple[tuple[int, int], ...]:
    """Each region that has guests and joins another, with that other."""
    picked, placed = set(picks(exchange)), exchange.merged or placement(exchange)
    return tuple((own, to) for own, to in enumerate(placed, 1) if own != to and own in picked)


def small(exchange: Exchange) -> tuple[int, ...]:
    """Those in which guests can work out pairs."""
    names, grouped = len(exchange.kinds), groups(exchange, exchange.guests).items()
    return tuple(one for one, some in grouped if one and names and len(some) <= names + SMALL_GROUP)


def picks(exchange: Exchange) -> list[int]:
    """Each guest's region. Those who have not picked are placed in the first."""
    return [one.region or 1 for one in exchange.people if one.present]


def groups(exchange: Exchange, players: Iterable[Player]) -> dict[int, list[Player]]:
    """These players, by the region that they count in. Without regions, all are in region 0."""
    placed = exchange.merged or placement(exchange)
    grouped: dict[int, list[Player]] = {}
    for player in players:
        region = placed[(exchange.person(player).region or 1) - 1] if placed else 0
        grouped.setdefault(region, []).append(player)
    return dict(sorted(grouped.items()))


def neighbours(exchange: Exchange, player: Player) -> list[Player]:
    """The guests in this guest's region."""
    return next(some for some in groups(exchange, exchange.guests).values() if player in some)


def crossings(exchange: Exchange) -> set[Pair]:
    grouped = groups(exchange, exchange.guests).values()
    return {
        (giver, receiver)
        for here in grouped
        for there in grouped
        if here is not there
        for giver in here
        for receiver in there
    }
