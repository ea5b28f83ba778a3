"""The cheapest way for everyone to give and receive once, or twice: the Hungarian method.

Two names are found together, as two gifts out of and two into each person. By König's theorem
any such set of pairs splits into two draws, so the first name can never block the second.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.draw._bits import lowest, members

Prices = Sequence[Sequence[tuple[int, int]]]
"""For each giver, (cost, receivers at that cost). No cost is negative and no receiver repeats."""


def at_no_cost(allowed: Sequence[int]) -> Prices:
    return [[(0, row)] for row in allowed]


class Matching:
    """As many pairs as the prices permit; if that is all of them, the cheapest such set.

    Every giver and receiver has a potential. Pairs that cost less than their two potentials are
    chosen, those that cost more are not, and those that cost just that are `tight`. All the
    cheapest matchings therefore differ from this one in tight pairs only.
    """

    def __init__(self, prices: Prices, names: int) -> None:
        size = len(prices)
        self.names = names
        self.chosen = [0] * size
        self.tight = [0] * size
        self._prices = prices
        self._holders = [0] * size
        self._wanting = (1 << size) - 1
        self._giver_potential = [0] * size
        self._receiver_potential = [0] * size
        self.short = list(range(size))
        """The givers left without all their names."""
        while True:
            levels = self._levels()
            self._find_tight(levels)
            givers, receivers = self._fill()
            if not self.short or not self._raise_potentials(givers, receivers, levels):
                break

    def rivals(self, giver: int) -> int:
        """A short giver and everyone who competes with them for too few receivers."""
        stuck = self._augment(giver, 0, 0)
        assert stuck is not None
        return stuck[0]

    def _levels(self) -> dict[int, int]:
        """Receivers by potential. There are few levels, so whole masks are priced at once."""
        levels: dict[int, int] = defaultdict(int)
        for receiver, potential in enumerate(self._receiver_potential):
            levels[potential] |= 1 << receiver
        return levels

    def _find_tight(self, levels: dict[int, int]) -> None:
        for giver, potential in enumerate(self._giver_potential):
            self.tight[giver] = sum(
                row & levels.get(cost - potential, 0) for cost, row in self._prices[giver]
            )

    def _fill(self) -> tuple[int, int]:
        """Add every tight pair that fits; return the givers and receivers searched in vain."""
        dead = (0, 0)
        short = []
        # The most constrained go first, which leaves few pairs to be moved later.
        for giver in sorted(self.short, key=lambda giver: self.tight[giver].bit_count()):
            while self.chosen[giver].bit_count() < self.names:
                if stuck := self._augment(giver, *dead):
                    dead = stuck
                    short.append(giver)
                    break
        self.short = short
        return dead

    def _augment(self, start: int, givers: int, receivers: int) -> tuple[int, int] | None:
        """Find `start` one more name by moving others along, or return everyone searched."""
        displaced: dict[int, tuple[int, int]] = {}
        if self._take_free(start, displaced):
            return None
        givers |= 1 << start
        queue = [start]
        for giver in queue:
            fresh = self.tight[giver] & ~self.chosen[giver] & ~receivers
            receivers |= fresh
            for receiver in members(fresh):
                for holder in members(self._holders[receiver] & ~givers):
                    if self.tight[holder] >> receiver & 1:
                        displaced[holder] = giver, receiver
                        if self._take_free(holder, displaced):
                            return None
                        givers |= 1 << holder
                        queue.append(holder)
        return givers, receivers

    def _take_free(self, giver: int, displaced: dict[int, tuple[int, int]]) -> bool:
        """Give `giver` a receiver who lacks a gift, then apply the moves in `displaced`."""
        free = self.tight[giver] & ~self.chosen[giver] & self._wanting
        if not free:
            return False
        receiver = lowest(free)
        self._toggle(giver, receiver)
        if self._holders[receiver].bit_count() == self.names:
            self._wanting ^= 1 << receiver
        while giver in displaced:
            taker, receiver = displaced[giver]
            self._toggle(giver, receiver)
            self._toggle(taker, receiver)
            giver = taker
        return True

    def _toggle(self, giver: int, receiver: int) -> None:
        self.chosen[giver] ^= 1 << receiver
        self._holders[receiver] ^= 1 << giver

    def _raise_potentials(self, givers: int, receivers: int, levels: dict[int, int]) -> bool:
        """Shift potentials until one more pair extends the failed searches. False if none can."""
        step = min(self._ways_out(givers, receivers, levels), default=None)
        if step is None:
            return False
        for giver in members(givers):
            self._giver_potential[giver] += step
        for receiver in members(receivers):
            self._receiver_potential[receiver] -= step
        return True

    def _ways_out(self, givers: int, receivers: int, levels: dict[int, int]) -> Iterator[int]:
        """How far from tight each pair is that a stuck giver could take or another give up."""
        for giver, potential in enumerate(self._giver_potential):
            chosen = self.chosen[giver]
            exits = ~(chosen | receivers) if givers >> giver & 1 else chosen & receivers
            for cost, row in self._prices[giver]:
                if priced := row & exits:
                    for level, mask in levels.items():
                        if priced & mask:
                            yield abs(cost - potential - level)
