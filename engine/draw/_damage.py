"""What each change to an old draw costs.

Gaps rank first, as a `shortfall`: receivers without a giver, then what newcomers lack. The other
costs rank by powers of the party's base: people, wrapped, read, names, then the two for repeats.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from engine.draw._bits import mask_of
from engine.draw._party import Mended, Name, Pairs, Party
from engine.draw._remains import Remains, remains_of


@dataclass(frozen=True, slots=True)
class Damage:
    party: Party
    names: list[Remains]
    read: list[bool]
    wrapped: list[bool]
    newcomers: int
    """Those who appear nowhere in the old draw."""
    must_change: list[int]
    """For each name, who counts as changed in every repair. Newcomers do, with a name or not."""

    @property
    def must_tell(self) -> int:
        return self.must_change[0] | self.must_change[-1]

    @property
    def shortfall_unit(self) -> int:
        """More than all other costs together."""
        return self.party.base**6

    def cost_of_telling(self, giver: int) -> int:
        base = self.party.base
        return base**5 + self.wrapped[giver] * base**4 + self.read[giver] * base**3

    def cost_of_renaming(self, name: int, giver: int) -> int:
        """Nothing if the change is unavoidable: a cost that all repairs share only slows search."""
        return 0 if self.must_change[name] >> giver & 1 else self.party.base**2

    def cost_of_pair(self, name: int, giver: int, receiver: int | None) -> int:
        if receiver is None:
            return 0
        changed = receiver != self.names[name].intact[giver]
        repeat = self.party.cost_of_repeat(name, giver, receiver)
        return repeat + (self.cost_of_renaming(name, giver) if changed else 0)

    def shortfall(self, draw: Sequence[Name]) -> int:
        total = 0
        for remains, name in zip(self.names, draw, strict=True):
            nameless = mask_of(giver for giver, to in enumerate(name) if to is None)
            giverless = remains.receivers & ~mask_of(to for to in name if to is not None)
            total += giverless.bit_count() * self.party.base
            total += sum((gaps & self.newcomers).bit_count() for gaps in (nameless, giverless))
        return total

    def cost(self, draw: Mended) -> int:
        """Includes the unavoidable changes, so that costs under two `Damage`s can be compared."""
        total = self.shortfall(draw) * self.shortfall_unit
        total += sum(givers.bit_count() for givers in self.must_change) * self.party.base**2
        for giver, receivers in enumerate(zip(*draw, strict=True)):
            total += sum(self.cost_of_pair(name, giver, to) for name, to in enumerate(receivers))
            intact = tuple(name.intact[giver] for name in self.names)
            if self.must_tell >> giver & 1 or receivers != intact:
                total += self.cost_of_telling(giver)
        return total


def assess(
    party: Party,
    draw: Sequence[Mapping[int, int]],
    read: Set[int],
    wrapped: Set[int],
    sent: Pairs,
    standing: Set[int],
) -> Damage:
    names = remains_of(party, draw, sent, standing)
    drawn = {person for name in draw for pair in name.items() for person in pair}
    newcomers = mask_of(number for number, one in enumerate(party.people) if one not in drawn)
    return Damage(
        party,
        names,
        [person in read or person in wrapped for person in party.people],
        [person in wrapped for person in party.people],
        newcomers,
        [name.must_change | newcomers for name in names],
    )
