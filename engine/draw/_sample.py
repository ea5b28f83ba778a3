"""Picks one of the cheapest draws with equal chances, by a method that suits each block."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from itertools import count, tee
from operator import eq
from random import Random

from engine.draw._blocks import Block, blocks
from engine.draw._chain import wander
from engine.draw._exact import Attempt, Weights, by_bounding, by_counting, by_shuffling
from engine.draw._matching import Matching
from engine.draw._party import Draw
from engine.draw._rings import split_at_random

_ALWAYS_EXACT = 12
_LARGEST_COUNTED = 16
_LARGEST_BOUNDED = 150


def sample(matching: Matching, rng: Random, effort: int) -> Draw:
    return next(samples(matching, rng, effort))


def samples(matching: Matching, rng: Random, effort: int) -> Iterator[Draw]:
    """For each, an exact method gets `effort` ÷ (number of people) attempts at a block.

    It counts attempts, not time, so that a seed gives the same draw on any machine.
    """
    size = len(matching.chosen)
    # A way's tables are made when it is first needed, and kept for the next draw.
    prepared = [(block, tee(_ways(block, effort // size), 1)[0]) for block in blocks(matching)]
    while True:
        draw = [[0] * size for _ in range(matching.names)]
        for block, ways in prepared:
            part = _exactly(block, copy(ways), rng) or wander(block, rng, size)
            for name, places in zip(draw, part, strict=True):
                for giver, place in zip(block.givers, places, strict=True):
                    name[giver] = block.receivers[place]
        yield draw


def _exactly(block: Block, ways: Iterator[tuple[Attempt, int | None]], rng: Random) -> Draw | None:
    if not any(block.optional):
        return split_at_random(block.example, rng)
    for attempt, limit in ways:
        if draw := retry(block, attempt, rng, limit):
            return draw
    return None


def _ways(block: Block, tries: int) -> Iterator[tuple[Attempt, int | None]]:
    size = len(block.givers)
    if size <= _ALWAYS_EXACT:
        yield by_counting(weigh(block)), None
    elif size <= _LARGEST_BOUNDED:
        weights = weigh(block)
        yield by_bounding(weights), tries
        if size <= _LARGEST_COUNTED:
            yield by_counting(weights), tries
    # A shuffle fits with a chance of about e ** -(exclusions a person), too small beyond 8.
    elif not any(block.fixed) and sum(map(len, block.optional)) >= size * (size - 8):
        yield by_shuffling(weigh(block)), tries


def retry(block: Block, attempt: Attempt, rng: Random, limit: int | None) -> Draw | None:
    """Draw the names independently until they fit together."""
    draw: Draw = []
    for _ in count() if limit is None else range(limit):
        if name := attempt(rng):
            draw.append(name)
        if len(draw) == block.names:
            if _fit_together(block, draw):
                return draw
            # Keeping the first name would favour those that leave few choices for the second.
            draw = []
    return None


def _fit_together(block: Block, draw: Draw) -> bool:
    first, last = draw[0], draw[-1]
    if block.names == 2 and any(map(eq, first, last)):
        return False
    return all(
        to in (first[giver], last[giver]) for giver, row in enumerate(block.fixed) for to in row
    )


def weigh(block: Block) -> Weights:
    """Give a fixed pair the weight of all its alternatives, as one of the two names must have it.

    Every valid draw has every fixed pair once, so this saves retries and favours none.
    """
    weights = [dict.fromkeys(row, 1) for row in block.optional]
    if any(block.fixed):
        suitors = Counter(receiver for row in block.optional for receiver in row)
        for row, optional, fixed in zip(weights, block.optional, block.fixed, strict=True):
            for receiver in fixed:
                row[receiver] = max(1, min(len(optional), suitors[receiver]) - 1)
    return weights
