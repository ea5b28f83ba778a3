"""A draw in which no two people draw each other.

Deciding whether there is one is NP-hard. So each group of people who can draw one another is drawn
again until it has no such pair, which keeps the chances equal. Only if that fails is it searched.
"""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from operator import eq
from random import Random

from engine.draw._bits import mask_of, members
from engine.draw._blocks import blocks
from engine.draw._matching import Matching, at_no_cost
from engine.draw._party import Draw, Name, Party

_TRIES = {1: 40, 2: 150}
"""By the number of names. Without exclusions, one try in two or in three succeeds."""
_LARGEST_LISTED = {1: 8, 2: 6}
_SEARCHED = 100

Sampler = Callable[[Party, Random], Iterator[Draw]]
"""Gives any number of a party's draws that have the fewest repeats, each equally likely."""


def mutual_pairs(draw: Sequence[Name | list[int]]) -> list[tuple[int, int]]:
    """Each once, with the lower number first. Only pairs within one name count."""
    return [
        (giver, to)
        for name in draw
        for giver, to in enumerate(name)
        if to is not None and giver < to and name[to] == giver
    ]


def without_mutual_pairs(party: Party, draws: Sampler, rng: Random) -> Draw:
    whole = [[0] * len(party.people) for _ in range(party.names)]
    for group in _groups(party):
        for name, part in zip(whole, _of_group(_part(party, group), draws, rng), strict=True):
            for giver, to in zip(group, part, strict=True):
                name[giver] = group[to]
    return whole


def _of_group(party: Party, draws: Sampler, rng: Random) -> Draw:
    tried = []
    for _, draw in zip(range(_TRIES[party.names]), draws(party, rng), strict=False):
        if not mutual_pairs(draw):
            return draw
        tried.append(draw)
    if len(party.people) <= _LARGEST_LISTED[party.names]:
        return _best_of_all(party, rng)
    return _search(party, min(tried, key=lambda draw: _rank(party, draw)), draws, rng)


def _rank(party: Party, draw: Draw) -> tuple[int, int]:
    pairs = ((at, giver, to) for at, name in enumerate(draw) for giver, to in enumerate(name))
    return len(mutual_pairs(draw)), sum(party.cost_of_repeat(*pair) for pair in pairs)


def _best_of_all(party: Party, rng: Random) -> Draw:
    names: list[list[int]] = [[]]
    for allowed in party.allowed:
        names = [[*name, to] for name in names for to in members(allowed & ~mask_of(name))]
    every = (list(draw) for draw in product(names, repeat=party.names))
    ranked = [(_rank(party, one), one) for one in every if not one[1:] or not any(map(eq, *one))]
    best = min(rank for rank, _ in ranked)
    return rng.choice([draw for rank, draw in ranked if rank == best])


def _search(party: Party, first: Draw, draws: Sampler, rng: Random) -> Draw:
    """Bans either direction of a mutual pair in turn, in the best draw so far."""
    best, made = first, 0
    queue = [(_rank(party, first), made, party, first)]
    while queue and made < _SEARCHED and mutual_pairs(best):
        *_, narrowed, draw = heappop(queue)
        one, other = rng.choice(mutual_pairs(draw))
        for giver, to in ((one, other), (other, one)):
            stricter = narrowed.banning(giver, to)
            if not Matching(at_no_cost(stricter.allowed), party.names).short:
                made += 1
                found = next(draws(stricter, rng))
                heappush(queue, (_rank(party, found), made, stricter, found))
                best = min(best, found, key=lambda draw: _rank(party, draw))
    return best


def _groups(party: Party) -> list[list[int]]:
    """No draw has a pair from one of them to another."""
    found: list[int] = []
    for block in blocks(Matching(at_no_cost(party.allowed), party.names)):
        joined = mask_of([*block.givers, *block.receivers])
        joined |= sum(group for group in found if group & joined)
        found = [*(group for group in found if not group & joined), joined]
    return [list(members(group)) for group in found]


def _part(party: Party, group: list[int]) -> Party:
    if len(group) == len(party.people):
        return party

    def within(rows: list[int]) -> list[int]:
        return [mask_of(at for at, to in enumerate(group) if rows[one] >> to & 1) for one in group]

    people, by_name = tuple(party.people[one] for one in group), party.avoided_by_name
    return Party(
        people, party.names, within(party.allowed), within(party.avoided), [*map(within, by_name)]
    )
