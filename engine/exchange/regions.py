"""Shipping regions. Neither the draw nor small tables cross them."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from engine.exchange import events, news
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Pair, Progress, Topic
from engine.table import Moment, Player, Reason, Refusal, Step, is_computer

MAX_REGIONS = 10
SMALL_GROUP = 3
"""With no more guests than this beyond the names each draws, pairs are easy to work out."""
_FEWEST_TO_PLAY = 2


def set_regions(
    exchange: Exchange, former: tuple[int, ...], at: Moment
) -> Step[Exchange] | Refusal:
    """Whoever had picked a region that is gone must pick again."""
    if former == tuple(range(1, exchange.regions + 1)):
        return Step(exchange)
    if exchange.drawn:
        return Refusal(RefusalReason.REGIONS_LOCKED)
    if len(former) == 1 or len(former) > MAX_REGIONS:
        return Refusal(Reason.NOT_AN_OPTION)
    now = {old: new for new, old in enumerate(former, 1) if old}
    people = tuple(replace(one, region=now.get(one.region, 0)) for one in exchange.people)
    exchange = replace(exchange, regions=len(former), people=people)
    unpicked = [one for one in exchange.humans if must_pick(exchange, one)]
    chased = news.allow_for_closed_dms(exchange, at) if unpicked else exchange
    return news.tell(chased, unpicked, Topic.REGIONS)


def must_pick(exchange: Exchange, player: Player) -> bool:
    return bool(exchange.regions) and not (exchange.person(player).region or is_computer(player))


def may_pick(exchange: Exchange, player: Player) -> bool:
    """By themselves. Once the regions are locked, a guest has to ask to move."""
    if not exchange.regions or exchange.progress not in (Progress.OPEN, Progress.PLAYING):
        return False
    return not (exchange.merged and exchange.is_guest(player))


def pick(exchange: Exchange, player: Player, region: int) -> Step[Exchange] | Refusal:
    if not 1 <= region <= exchange.regions:
        return Refusal(Reason.NOT_AN_OPTION)
    if not may_pick(exchange, player):
        return Refusal(RefusalReason.REGIONS_LOCKED)
    return Step(exchange.with_person(player, region=region, placed=False, gone=False))


def lock(exchange: Exchange) -> Exchange:
    """At the draw or the start, and again when the guests change: regions only ever merge."""
    if not exchange.regions:
        return exchange
    default = largest(exchange)
    for player in exchange.guests:
        if not exchange.person(player).region:
            exchange = exchange.with_person(player, region=default, placed=not is_computer(player))
    return replace(exchange, merged=placement(exchange))


def lock_and_tell(before: Exchange, at: Moment) -> Step[Exchange]:
    """Whoever is placed, or is in a region that joins another, is told once. So are the hosts."""
    if not before.regions:
        return Step(before)
    unpicked, exchange = [one for one in before.humans if must_pick(before, one)], lock(before)
    joining = {own for own, _ in absorbed(exchange)}
    abroad = tuple(one for one in exchange.humans if exchange.person(one).region in joining)
    new = [one for one in abroad if one not in before.abroad]
    exchange = replace(exchange, abroad=abroad, small_regions=small(exchange))
    done = news.tell(exchange, unpicked, Topic.PLACED)
    done = done.then(news.tell(done.state, new, Topic.ABROAD))
    is_news = unpicked or new or {*exchange.small_regions} - {*before.small_regions}
    told = news.tell_hosts(events.HostTopic.REGIONS, at) if is_news else ()
    return done.then(Step(done.state, told))


def largest(exchange: Exchange) -> int:
    """By the guests' own picks. Of equals, the first."""
    sizes = Counter(one.region for one in exchange.people if one.present)
    return max(range(1, exchange.regions + 1), key=lambda region: sizes[region], default=0)


def is_abroad(exchange: Exchange, pair: Pair) -> bool:
    giver, receiver = pair
    return exchange.person(giver).region != exchange.person(receiver).region


def placement(exchange: Exchange) -> tuple[int, ...]:
    """For each region, the one that it counts as. If too small, that is the largest."""
    placed = exchange.merged or tuple(range(1, exchange.regions + 1))
    if not placed:
        return ()
    sizes = Counter(placed[region - 1] for region in picks(exchange))
    biggest = max(placed, key=lambda region: sizes[region])
    fewest = max(_FEWEST_TO_PLAY, len(exchange.kinds) + 1)
    return tuple(region if sizes[region] >= fewest else biggest for region in placed)


def absorbed(exchange: Exchange) -> tuple[tuple[int, int], ...]:
    """Each region that has guests and joins another, with that other."""
    picked, placed = set(picks(exchange)), exchange.merged or placement(exchange)
    return tuple((own, to) for own, to in enumerate(placed, 1) if own != to and own in picked)


def small(exchange: Exchange) -> tuple[int, ...]:
    """Those in which guests can work out pairs."""
    names, grouped = len(exchange.kinds), groups(exchange, exchange.guests).items()
    return tuple(one for one, some in grouped if one and names and len(some) <= names + SMALL_GROUP)


def picks(exchange: Exchange) -> list[int]:
    """Each guest's region. Those who have not picked are placed in the largest."""
    default = largest(exchange)
    return [one.region or default for one in exchange.people if one.present]


def groups(exchange: Exchange, players: Iterable[Player]) -> dict[int, list[Player]]:
    """These players, by the region that they count in. Without regions, all are in region 0."""
    placed = exchange.merged or placement(exchange)
    grouped: dict[int, list[Player]] = {}
    default = largest(exchange)
    for player in players:
        region = placed[(exchange.person(player).region or default) - 1] if placed else 0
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
