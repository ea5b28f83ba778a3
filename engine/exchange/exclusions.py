"""Who must not draw whom."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Exclusion, Household, Mutual, OneWay, Pair
from engine.table import NOBODY, Player, Refusal, Step

MAX_EXCLUSIONS = 300


def adding(old: Sequence[Exclusion], added: Sequence[Exclusion]) -> tuple[Exclusion, ...] | Refusal:
    if any(len(set(_named(one))) < 2 or NOBODY in _named(one) for one in added):
        return Refusal(RefusalReason.BAD_EXCLUSION)
    exclusions = tuple(dict.fromkeys((*old, *map(_in_order, added))))
    if len(exclusions) > MAX_EXCLUSIONS:
        return Refusal(RefusalReason.TOO_MANY_EXCLUSIONS, MAX_EXCLUSIONS)
    return exclusions


def take_over(exchange: Exchange, households: Sequence[Household]) -> Step[Exchange] | Refusal:
    if exchange.drawn:
        return Refusal(RefusalReason.ALREADY_DRAWN)
    exclusions = adding(exchange.exclusions, households)
    if isinstance(exclusions, Refusal):
        return exclusions
    new = (one for one in exclusions[len(exchange.exclusions) :] if isinstance(one, Household))
    return Step(replace(exchange, exclusions=exclusions, handed_on=(*exchange.handed_on, *new)))


def unnamed(exchange: Exchange) -> frozenset[Player]:
    """Anyone may open a party, and must not learn from it who lived with whom last year."""
    members = {member for one in exchange.handed_on for member in one.members}
    own = (one for one in exchange.exclusions if one not in exchange.handed_on)
    return frozenset(members - {*exchange.guests} - {each for one in own for each in _named(one)})


def lifting(old: Sequence[Exclusion], lifted: Sequence[Exclusion]) -> tuple[Exclusion, ...]:
    gone = set(map(_in_order, lifted))
    return tuple(one for one in old if one not in gone)


def constraints(exclusions: Sequence[Exclusion]) -> tuple[set[Pair], list[tuple[Player, ...]]]:
    """Forbidden pairs and households, as `engine.draw` takes them."""
    forbidden = {(one.giver, one.receiver) for one in exclusions if isinstance(one, OneWay)}
    return forbidden, [_named(one) for one in exclusions if not isinstance(one, OneWay)]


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


def again(exchange: Exchange) -> Exchange:
    """An empty one with the same settings. Households name people, so they are added later."""
    return Exchange(
        exchange.kinds,
        exchange.has_game,
        exchange.rehearsal,
        handover=exchange.handover,
        has_expenses=exchange.has_expenses,
        regions=exchange.regions,
        reveals=exchange.reveals,
    )


def households(exchange: Exchange) -> tuple[tuple[Player, ...], ...]:
    """Anyone may host the next party, so who is to be kept apart for other reasons stays here."""
    return tuple(one.members for one in exchange.exclusions if isinstance(one, Household))
