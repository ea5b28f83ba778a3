"""Splitting two gifts a person into a first name and a second.

Givers who share receivers form rings. Choosing which of one giver's two receivers comes first
settles their whole ring, so pairs that form c rings make 2 ** c different double draws.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from engine.draw._party import Draw

Ring = list[tuple[int, int, int]]
"""(giver, first receiver, second receiver), one of the two ways round."""


def rings(pairs: Sequence[Sequence[int]]) -> Iterator[Ring]:
    # The sum of each receiver's two givers: subtracting one giver yields the other.
    both_givers = [0] * len(pairs)
    for giver, (first, second) in enumerate(pairs):
        both_givers[first] += giver
        both_givers[second] += giver
    seen = [False] * len(pairs)
    for start, (first, _) in enumerate(pairs):
        ring, giver = [], start
        while not seen[giver]:
            seen[giver] = True
            second = sum(pairs[giver]) - first
            ring.append((giver, first, second))
            giver, first = both_givers[second] - giver, second
        if ring:
            yield ring


def orient(draw: Draw, cost: Callable[[int, int, int], int]) -> None:
    """Swap the two names in each ring where that lowers the total `cost(name, giver, receiver)`."""
    for ring in rings(list(zip(*draw, strict=True))):
        stay = sum(cost(0, giver, first) + cost(1, giver, second) for giver, first, second in ring)
        swap = sum(cost(1, giver, first) + cost(0, giver, second) for giver, first, second in ring)
        if swap < stay:
            for giver, first, second in ring:
                draw[0][giver], draw[1][giver] = second, first


def split_at_random(pairs: Sequence[Sequence[int]], rng: Random) -> Draw:
    if len(pairs[0]) == 1:
        return [[receiver for (receiver,) in pairs]]
    draw = [[0] * len(pairs), [0] * len(pairs)]
    for ring in rings(pairs):
        side = rng.getrandbits(1)
        for giver, first, second in ring:
            draw[side][giver], draw[1 - side][giver] = first, second
    return draw
