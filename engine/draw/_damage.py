"""What is left of an old draw, and what each change to it costs."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from random import Random

from engine.draw._matching import Matching
from engine.draw._party import Draw, Party
from engine.draw._sample import sample

# Low, because here chance only breaks ties, and people are waiting on a click.
_EFFORT = 4_000


@dataclass(frozen=True, slots=True)
class Damage:
    party: Party
    intact: list[list[int | None]]
    """For each name, each giver's old receiver if that pair may stay."""
    read: list[bool]
    wrapped: list[bool]

    def must_change(self, giver: int) -> bool:
        return any(name[giver] is None for name in self.intact)

    def cost_of_telling(self, giver: int) -> int:
        """Costs rank by powers of the base: people, wrapped, read, names, then repeats."""
        base = self.party.base
        return base**5 + self.wrapped[giver] * base**4 + self.read[giver] * base**3

    def cost_of_pair(self, name: int, giver: int, receiver: int) -> int:
        changed = self.intact[name][giver] not in (None, receiver)
        return changed * self.party.base**2 + self.party.cost_of_repeat(name, giver, receiver)

    def cost(self, draw: Draw) -> int:
        total = 0
        for giver, receivers in enumerate(zip(*draw, strict=True)):
            total += sum(self.cost_of_pair(name, giver, to) for name, to in enumerate(receivers))
            if receivers != tuple(name[giver] for name in self.intact):
                total += self.cost_of_telling(giver)
        return total

    def mend_name(
        self, name: int, other: Sequence[int | None] | None, rng: Random
    ) -> list[int] | None:
        """The cheapest repair of one name, with the `other` name, if any, held as it is."""
        prices = []
        for giver, allowed in enumerate(self.party.allowed):
            told = self.must_change(giver)
            if other is not None and (held := other[giver]) is not None:
                allowed &= ~(1 << held)
                told = told or held != self.intact[1 - name][giver]
            old = self.intact[name][giver]
            kept = 0 if old is None else allowed & 1 << old
            change = self.party.base**2 * bool(kept) + (0 if told else self.cost_of_telling(giver))
            others = self.party.price_repeats(name, giver, allowed & ~kept)
            prices.append(
                self.party.price_repeats(name, giver, kept)
                + [(change + cost, row) for cost, row in others]
            )
        matching = Matching(prices, 1)
        return None if matching.short else sample(matching, rng, _EFFORT)[0]


def assess(
    party: Party, draw: Sequence[Mapping[int, int]], read: Set[int], wrapped: Set[int]
) -> Damage:
    index = {person: number for number, person in enumerate(party.people)}
    pairs = [pair for name in draw for pair in name.items()]
    if len(set(pairs)) < len(pairs) or any(len(set(name.values())) < len(name) for name in draw):
        raise ValueError("The old draw is not a draw: it repeats a receiver.")

    def intact(name: Mapping[int, int], person: int) -> int | None:
        receiver = index.get(name[person]) if person in name else None
        if receiver is None or not party.allowed[index[person]] >> receiver & 1:
            return None
        return receiver

    return Damage(
        party,
        [[intact(name, person) for person in party.people] for name in draw],
        [person in read or person in wrapped for person in party.people],
        [person in wrapped for person in party.people],
    )
