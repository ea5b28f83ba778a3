"""Three ways to pick one name each, with a chance exactly proportional to its pairs' weights.

An attempt may fail and return None. Whether it does says nothing about the next one, so a caller
can retry, or move on to another way, without bias.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import e, log, prod
from operator import mul
from random import Random

Weights = Sequence[Mapping[int, int]]
"""For each giver, the weight of each receiver they may have."""
Attempt = Callable[[Random], list[int] | None]

_BALANCING_ROUNDS = 60


def by_counting(weights: Weights) -> Attempt:
    """Never fails, but needs a table of up to 2 ** people entries."""
    # ways[n][taken]: in how many ways the first n givers can take just those receivers.
    ways: list[dict[int, int]] = [{0: 1}]
    for row in weights:
        following: dict[int, int] = defaultdict(int)
        bits = [(1 << receiver, weight) for receiver, weight in row.items()]
        for taken, count in ways[-1].items():
            for bit, weight in bits:
                if not taken & bit:
                    following[taken | bit] += count * weight
        ways.append(following)

    def attempt(rng: Random) -> list[int]:
        [(taken, total)] = ways[-1].items()
        ticket = rng.randrange(total)
        name = [0] * len(weights)
        for giver in reversed(range(len(weights))):
            for receiver, weight in weights[giver].items():
                share = weight * ways[giver].get(taken ^ 1 << receiver, 0)
                if ticket < share:
                    name[giver] = receiver
                    taken ^= 1 << receiver
                    ticket //= weight
                    break
                ticket -= share
        return name

    return attempt


def by_bounding(weights: Weights) -> Attempt:
    """Huber and Law's sampler: fails seldom while everyone has a good share of the rest to pick.

    An upper bound stands in for the count of ways to finish. Each receiver in turn picks a giver
    with chance (weight * bound after) / (bound before), and what is left over is failure. The
    bounds cancel along the way, leaving the product of the weights over a constant.
    """
    size = len(weights)
    matrix = _balanced(weights)
    left = [sum(row) for row in matrix]
    before = [_bound(total) for total in left]
    steps = []
    for column in zip(*matrix, strict=True):
        left = [total - weight for total, weight in zip(left, column, strict=True)]
        after = [_bound(total) for total in left]
        shrink = [new / old for new, old in zip(after, before, strict=True)]
        steps.append((shrink, [weight / new for weight, new in zip(column, after, strict=True)]))
        before = after

    def attempt(rng: Random) -> list[int] | None:
        waiting = list(range(size))
        name = [0] * size
        for receiver, (shrink, chance) in enumerate(steps):
            ticket = rng.random() / prod([shrink[giver] for giver in waiting])
            for giver in waiting:
                ticket -= chance[giver]
                if ticket < 0:
                    break
            else:
                return None
            waiting.remove(giver)
            name[giver] = receiver
        return name

    return attempt


def _bound(total: float) -> float:
    """One giver's factor in the bound, from the sum of their weights, none above 1."""
    return (total + log(total) / 2 + e - 1 if total > 1 else 1 + (e - 1) * total) / e


def _balanced(weights: Weights) -> list[list[float]]:
    """Scale rows and columns to even sums (Sinkhorn), then each row to a largest weight of 1.

    That scales every draw alike, and makes the bound close even when one household is huge.
    """
    size = len(weights)
    rows = [[float(row.get(receiver, 0)) for receiver in range(size)] for row in weights]
    columns = list(zip(*rows, strict=True))
    across = [1.0] * size
    for _ in range(_BALANCING_ROUNDS):
        down = [1 / sum(map(mul, row, across)) for row in rows]
        previous, across = across, [1 / sum(map(mul, column, down)) for column in columns]
        if sum(abs(new / old - 1) for new, old in zip(across, previous, strict=True)) < 0.1:
            break
    scaled = [list(map(mul, row, across)) for row in rows]
    return [
        [weight / top for weight in row] for row, top in zip(scaled, map(max, scaled), strict=True)
    ]


def by_shuffling(weights: Weights) -> Attempt:
    """Shuffle, and stop at the first excluded pair. For weights of 1 and few exclusions."""
    size = len(weights)

    def attempt(rng: Random) -> list[int] | None:
        name = list(range(size))
        for giver, row in enumerate(weights):
            other = rng.randrange(giver, size)
            name[giver], name[other] = name[other], name[giver]
            if name[giver] not in row:
                return None
        return name

    return attempt
