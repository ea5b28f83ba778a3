"""The best repair of a double draw, if a bounded search can find it.

Who must be told depends on both names at once, which a matching cannot price. So this tries sets
of people to disturb, the cheapest first, and deals their receivers out again.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from engine.draw._bits import mask_of, members
from engine.draw._damage import Damage
from engine.draw._party import Draw

_STEPS = 40_000
_MOST_GIVERS = 16  # Also bounds the recursion, at two levels a giver.
_SETS_COMPARED = 70


class Search:
    def __init__(self, damage: Damage, rng: Random) -> None:
        self.best: Draw | None = None
        self.proven = False
        """Whether the search ended by itself: then no repair disturbs a cheaper set of people."""
        self._damage = damage
        self._rng = rng
        self._steps = _STEPS
        self._cost = float("inf")
        self._dealt: dict[tuple[int, int], int] = {}
        everyone = range(len(damage.read))
        self._forced = [giver for giver in everyone if damage.must_change(giver)]
        self._unclaimed = [mask_of(set(everyone).difference(name)) for name in damage.intact]
        self._run()

    def _run(self) -> None:
        for equally_good in self._disturbances():
            compared = 0
            for extra in equally_good:
                self._try([*self._forced, *extra])
                if self._steps <= 0:
                    return
                compared += self.best is not None
                if compared == _SETS_COMPARED:
                    break
            if self.best:
                self.proven = True
                return

    def _disturbances(self) -> Iterator[Iterator[tuple[int, ...]]]:
        damage = self._damage
        others = [giver for giver in range(len(damage.read)) if not damage.must_change(giver)]
        self._rng.shuffle(others)
        wrapped = [giver for giver in others if damage.wrapped[giver]]
        read = [giver for giver in others if damage.read[giver] and not damage.wrapped[giver]]
        unread = [giver for giver in others if not damage.read[giver]]
        for size in range(_MOST_GIVERS - len(self._forced) + 1):
            for wrappers in range(min(size, len(wrapped)) + 1):
                rest = size - wrappers
                for readers in range(max(0, rest - len(unread)), min(rest, len(read)) + 1):
                    yield (
                        some + more + last
                        for some in combinations(wrapped, wrappers)
                        for more in combinations(read, readers)
                        for last in combinations(unread, rest - readers)
                    )

    def _try(self, givers: list[int]) -> None:
        self._rng.shuffle(givers)
        self._steps -= len(givers)
        damage = self._damage
        options = {}
        # Costs are relative to the old draw, so giving up a repeat of last year is a saving.
        saved = 0
        for name, intact in enumerate(damage.intact):
            released = {giver: to for giver in givers if (to := intact[giver]) is not None}
            saved += sum(damage.cost_of_pair(name, *pair) for pair in released.items())
            pool = self._unclaimed[name] | mask_of(released.values())
            for giver in givers:
                options[name, giver] = pool & damage.party.allowed[giver]
        self._deal(options, -saved)

    def _deal(self, options: dict[tuple[int, int], int], cost: int) -> None:
        """Branch and bound, on the (name, giver) with the fewest receivers left."""
        if not options:
            self._keep(cost)
            return
        name, giver = slot = min(options, key=lambda slot: options[slot].bit_count())
        priced = [(self._damage.cost_of_pair(name, giver, to), to) for to in members(options[slot])]
        self._rng.shuffle(priced)
        for price, receiver in sorted(priced, key=lambda choice: choice[0]):
            if cost + price >= self._cost or self._steps <= 0:
                return
            self._steps -= len(options)
            self._dealt[slot] = receiver
            rest = {
                other: row & ~(1 << receiver) if other[0] == name or other[1] == giver else row
                for other, row in options.items()
                if other != slot
            }
            self._deal(rest, cost + price)
            del self._dealt[slot]

    def _keep(self, cost: int) -> None:
        self._cost = cost
        self.best = [
            [self._dealt.get((name, giver), old or 0) for giver, old in enumerate(intact)]
            for name, intact in enumerate(self._damage.intact)
        ]
