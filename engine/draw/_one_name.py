"""The best repair of one name, as a matching.

A `Matching` is only the cheapest when everyone is matched. So each gap becomes a pair with a dummy:
a receiver without a giver gets a dummy giver, and a giver without a name a dummy receiver.
"""

from collections.abc import Sequence
from random import Random

from engine.draw._bits import lowest, mask_of, members
from engine.draw._damage import Damage
from engine.draw._matching import Matching, Prices, at_no_cost
from engine.draw._party import Name
from engine.draw._remains import Remains
from engine.draw._sample import sample

# Low, because here chance only breaks ties, and people are waiting on a click.
_EFFORT = 4_000


def mend_name(damage: Damage, name: int, other: Name | None, rng: Random) -> Name | None:
    """The cheapest repair of one name, with the `other` name, if any, held as it is."""
    remains = damage.names[name]
    options = [row & ~bit for row, bit in zip(remains.options, _bits(damage, other), strict=True)]
    prices = _prices(damage, name, options, other)
    matching = _match(damage, remains, prices, damage.shortfall_unit)
    return _without_dummies(remains, sample(matching, rng, _EFFORT)[0]) if matching else None


def mend_name_despite(
    damage: Damage, name: int, options: Sequence[int], other: Name
) -> Name | None:
    """A repair with the least shortfall, sharing as few pairs with `other` as that allows.

    Ties are not left to chance, which makes it several times quicker than `mend_name`.
    """
    remains, unit = damage.names[name], damage.shortfall_unit
    prices = [
        [(cost, row & ~bit) for cost, row in groups]
        + [(cost + unit, bit) for cost, row in groups if row & bit]
        for groups, bit in zip(
            _prices(damage, name, options, other), _bits(damage, other), strict=True
        )
    ]
    matching = _match(damage, remains, prices, unit * damage.party.base)
    return _without_dummies(remains, [lowest(row) for row in matching.chosen]) if matching else None


def _bits(damage: Damage, name: Name | None) -> list[int]:
    return [0 if to is None else 1 << to for to in name or [None] * len(damage.party.people)]


def _prices(damage: Damage, name: int, options: Sequence[int], other: Name | None) -> Prices:
    prices = []
    for giver, old in enumerate(_bits(damage, damage.names[name].intact)):
        told = bool(damage.must_tell >> giver & 1)
        if other is not None:
            told = told or other[giver] != damage.names[1 - name].intact[giver]
        change = damage.cost_of_renaming(name, giver)
        change += 0 if told else damage.cost_of_telling(giver)
        keep = damage.party.price_repeats(name, giver, options[giver] & old)
        take = damage.party.price_repeats(name, giver, options[giver] & ~old)
        prices.append(keep + [(change + cost, row) for cost, row in take])
    return prices


def _match(damage: Damage, remains: Remains, prices: Prices, newcomer_gap: int) -> Matching | None:
    givers, receivers = remains.givers.bit_count(), remains.receivers.bit_count()
    pairs = min(givers, receivers) if remains.whole else _most_pairs(prices)
    size = max(len(prices), givers + receivers - pairs)
    # The dummies take the numbers of those settled by a sent parcel, then numbers past the party.
    dummy_givers = list(members((1 << size) - 1 & ~remains.givers))
    dummy_receivers = list(members((1 << size) - 1 & ~remains.receivers))
    rows = [list(groups) for groups in prices] + [[] for _ in range(len(prices), size)]

    spare, newcomers = remains.spare_receivers, damage.newcomers
    for giver in dummy_givers[: receivers - pairs]:
        rows[giver] = [(0, spare & ~newcomers), (newcomer_gap, spare & newcomers)]
    no_name = mask_of(dummy_receivers[: givers - pairs])
    for giver in members(remains.spare_givers):
        rows[giver].append((newcomer_gap * (newcomers >> giver & 1), no_name))
    unneeded = dummy_givers[receivers - pairs :], dummy_receivers[givers - pairs :]
    for giver, receiver in zip(*unneeded, strict=True):
        rows[giver] = [(0, 1 << receiver)]

    matching = Matching(rows, 1)
    return None if matching.short else matching


def _most_pairs(prices: Prices) -> int:
    options = [sum(row for _, row in groups) for groups in prices]
    return len(options) - len(Matching(at_no_cost(options), 1).short)


def _without_dummies(remains: Remains, matched: Sequence[int]) -> Name:
    return [
        to if remains.givers >> giver & 1 and remains.receivers >> to & 1 else None
        for giver, to in enumerate(matched[: len(remains.intact)])
    ]
