"""The caller's people and exclusions, renumbered from 0 and held as bit masks."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass

from engine.draw._bits import mask_of

Pairs = Set[tuple[int, int]]
Draw = list[list[int]]
"""For each name, each giver's receiver."""


@dataclass(frozen=True, slots=True)
class Party:
    people: tuple[int, ...]
    names: int
    allowed: list[int]
    """For each giver, whom they may give to."""
    avoided: list[int]
    """For each giver, whom they had better not give to."""

    def by_id(self, draw: Draw) -> list[dict[int, int]]:
        people = self.people
        return [{people[giver]: people[to] for giver, to in enumerate(name)} for name in draw]


def gather(
    people: Sequence[int],
    names: int,
    forbidden: Pairs,
    households: Iterable[Collection[int]],
    avoid: Pairs,
) -> Party:
    if names not in (1, 2):
        raise ValueError(f"A draw gives each person one name or two, not {names}.")
    index = {person: number for number, person in enumerate(people)}
    if len(index) != len(people):
        raise ValueError("Somebody is listed twice among the people.")

    excluded = _rows(forbidden, index)
    for household in households:
        present = [index[person] for person in household if person in index]
        together = mask_of(present)
        for giver in present:
            excluded[giver] |= together
    everyone = (1 << len(index)) - 1
    allowed = [everyone & ~(row | 1 << giver) for giver, row in enumerate(excluded)]
    return Party(tuple(people), names, allowed, _rows(avoid, index))


def _rows(pairs: Pairs, index: Mapping[int, int]) -> list[int]:
    rows = [0] * len(index)
    bits = {person: 1 << number for person, number in index.items()}
    for giver, receiver in pairs:
        if giver in index and receiver in bits:
            rows[index[giver]] |= bits[receiver]
    return rows
