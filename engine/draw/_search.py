"""The best repair of a double draw, if a bounded search can find it.

Who must be told depends on both names at once, which a matching cannot price. So this tries sets
of people to disturb, the cheapest first, and deals their receivers out again.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from engine.draw._bits import mask_of, members
from engine.draw._damage import Damage
from engine.draw._party import Mended

_STEPS = 40_000
_MAX_GIVERS = 16  # Also bounds the recursion, at two levels a giver.
_SETS_COMPARED = 70

_Options = dict[tuple[int, int], int]
"""For each (name, giver) still to be dealt, the receivers they may have."""


class Search:
    def __init__(self, damage: Damage, shortfall: int, rng: Random) -> None:
        """Only repairs with at most this `shortfall` count."""
        self.best: Mended | None = None
        self.proven = False
        """Whether the search ended by itself: then no repair disturbs a cheaper set of people."""
        self._damage = damage
        self._rng = rng
        self._steps = _STEPS
        self._cost = float("inf")
        self._shortfall = shortfall
        self._has_gaps = any(name.spare_givers or name.spare_receivers for name in damage.names)
        self._nobody = len(damage.party.people)
        """The bit that stands, among a giver's options, for having no receiver."""
        self._dealt: dict[tuple[int, int], int | None] = {}
        self._forced = list(members(damage.must_tell))
        self._unclaimed = [
            name.receivers & ~mask_of(to for to in name.intact if to is not None)
            for name in damage.names
        ]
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
        first, second = (name.givers & ~name.locked for name in damage.names)
        others = list(members((first | second) & ~damage.must_tell))
        self._rng.shuffle(others)
        wrapped = [giver for giver in others if damage.wrapped[giver]]
        read = [giver for giver in others if damage.read[giver] and not damage.wrapped[giver]]
        unread = [giver for giver in others if not damage.read[giver]]
        for size in range(_MAX_GIVERS - len(self._forced) + 1):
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
        options: _Options = {}
        pools = []
        # Costs are relative to the old draw, so giving up a repeat of last year is a saving.
        saved = 0
        for name, remains in enumerate(damage.names):
            free = [giver for giver in givers if not remains.locked >> giver & 1]
            released = {giver: to for giver in free if (to := remains.intact[giver]) is not None}
            saved += sum(damage.cost_of_pair(name, *pair) for pair in released.items())
            pools.append(self._unclaimed[name] | mask_of(released.values()))
            for giver in free:
                spare = (remains.spare_givers >> giver & 1) << self._nobody
                options[name, giver] = pools[name] & remains.options[giver] | spare
        self._deal(options, pools, -saved)

    def _deal(self, options: _Options, pools: list[int], cost: int) -> None:
        """Branch and bound, on the (name, giver) with the fewest receivers left.

        `pools` holds, for each name, the receivers who have no giver yet.
        """
        if self._has_gaps and self._falls_short(options, pools):
            return
        if not options:
            self._keep(cost)
            return
        name, giver = slot = min(options, key=lambda slot: options[slot].bit_count())
        choices = [None if to == self._nobody else to for to in members(options[slot])]
        priced = [(self._damage.cost_of_pair(name, giver, to), to) for to in choices]
        self._rng.shuffle(priced)
        for price, receiver in sorted(priced, key=lambda choice: choice[0]):
            if cost + price >= self._cost or self._steps <= 0:
                return
            self._steps -= len(options)
            self._dealt[slot] = receiver
            taken = 0 if receiver is None else 1 << receiver
            rest = {
                other: row & ~taken if other[0] == name or other[1] == giver else row
                for other, row in options.items()
                if other != slot
            }
            left = pools.copy()
            left[name] &= ~taken
            self._deal(rest, left, cost + price)
            del self._dealt[slot]

    def _falls_short(self, options: _Options, pools: list[int]) -> bool:
        """Whether the givers still to be dealt are too few for the receivers who need one."""
        damage = self._damage
        shortfall = sum(
            damage.newcomers >> giver & 1 for (_, giver), to in self._dealt.items() if to is None
        )
        for name, (remains, pool) in enumerate(zip(damage.names, pools, strict=True)):
            givers = sum(slot[0] == name for slot in options)
            required = pool & ~remains.spare_receivers
            if required.bit_count() > givers:
                return True
            shortfall += max(0, pool.bit_count() - givers) * damage.party.base
            shortfall += max(0, (required | pool & damage.newcomers).bit_count() - givers)
        return shortfall > self._shortfall

    def _keep(self, cost: int) -> None:
        self._cost = cost
        self.best = [
            [self._dealt.get((name, giver), old) for giver, old in enumerate(remains.intact)]
            for name, remains in enumerate(self._damage.names)
        ]
