"""The caller's people and exclusions, renumbered from 0 and held as bit masks."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from engine.draw._bits import mask_of

Pairs = Set[tuple[int, int]]
Draw = list[list[int]]
"""For each name, each giver's receiver."""
Name = list[int | None]
"""Each giver's receiver in one name, if they have one."""
Mended = list[Name]
"""A draw that may have gaps."""


@dataclass(frozen=True, slots=True)
class Party:
    people: tuple[int, ...]
    names: int
    allowed: list[int]
    """For each giver, whom they may give to."""
    avoided: list[int]
    """For each giver, whom they had better not give to."""
    avoided_by_name: list[list[int]]
    """For each name and giver, whom they had better not give to in that name."""

    @property
    def base(self) -> int:
        """More than any count can reach, so its powers rank one kind of cost above another."""
        return 4 * len(self.people) + 1

    def banning(self, giver: int, receiver: int) -> "Party":
        allowed = self.allowed.copy()
        allowed[giver] &= ~(1 << receiver)
        return replace(self, allowed=allowed)

    def cost_of_repeat(self, name: int, giver: int, receiver: int) -> int:
        in_this_name = self.avoided_by_name[name][giver] >> receiver & 1
        return (self.avoided[giver] >> receiver & 1) * self.base + in_this_name

    def price_repeats(self, name: int, giver: int, receivers: int) -> list[tuple[int, int]]:
        """`receivers` grouped by `cost_of_repeat`, as (cost, receivers at that cost)."""
        avoided, in_this_name = self.avoided[giver], self.avoided_by_name[name][giver]
        groups = [
            (0, receivers & ~avoided & ~in_this_name),
            (1, receivers & ~avoided & in_this_name),
            (self.base, receivers & avoided & ~in_this_name),
            (self.base + 1, receivers & avoided & in_this_name),
        ]
        return [(cost, row) for cost, row in groups if row]

    def by_id(self, draw: Draw | Mended) -> list[dict[int, int]]:
        people = self.people
        return [
            {people[giver]: people[to] for giver, to in enumerate(name) if to is not None}
            for name in draw
        ]


def gather(
    people: Sequence[int],
    names: int,
    forbidden: Pairs,
    households: Iterable[Collection[int]],
    avoid: Pairs,
    avoid_by_name: Sequence[Pairs] = (),
) -> Party:
    if names not in (1, 2):
        raise ValueError(f"A draw gives each person one name or two, not {names}.")
    if len(avoid_by_name) not in (0, names):
        raise ValueError("avoid_by_name must be empty or hold one set for each name.")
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
    by_name = [_rows(pairs, index) for pairs in avoid_by_name or [frozenset()] * names]
    return Party(tuple(people), names, allowed, _rows(avoid, index), by_name)


def _rows(pairs: Pairs, index: Mapping[int, int]) -> list[int]:
    rows = [0] * len(index)
    bits = {person: 1 << number for person, number in index.items()}
    for giver, receiver in pairs:
        if giver in index and receiver in bits:
            rows[index[giver]] |= bits[receiver]
    return rows
