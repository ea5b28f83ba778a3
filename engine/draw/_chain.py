"""The fallback: a Markov chain over a block's draws that tends to the uniform distribution.

A move is a walk: a giver takes a new receiver, whose giver must take another, and so on until
the walk meets itself. The loop it closed is applied. Undoing a loop is as likely as making it,
and any two draws differ by such loops, so every draw is reached; swaps alone would not do that.
"""

from collections.abc import Callable
from random import Random

from engine.draw._blocks import Block
from engine.draw._party import Draw
from engine.draw._rings import rings, split_at_random

_STEPS_PER_GIFT = 40
_FEWEST_STEPS_PER_PARTY = 20_000

_Loop = list[tuple[int, int, int]]
"""(giver, receiver given up, receiver taken)."""


def wander(block: Block, rng: Random, party_size: int) -> Draw:
    per_gift = max(_STEPS_PER_GIFT, _FEWEST_STEPS_PER_PARTY // max(party_size, 50))
    return Chain(block, rng).run(per_gift * block.names * len(block.givers))


class Chain:
    def __init__(self, block: Block, rng: Random) -> None:
        self._block = block
        self._rng = rng
        self._size = len(block.givers)
        self._steps = 0
        self._adopt(split_at_random(block.example, rng))

    def run(self, steps: int) -> Draw:
        # Stopping on a count of steps would favour draws reached by long walks. So the first
        # loop counts the moves that fit in `steps`, and the second makes that many again.
        moves = 0
        while self._steps < steps:
            self._move()
            moves += 1
        for _ in range(moves):
            self._move()
        return self._draw

    def _adopt(self, draw: Draw) -> None:
        self._draw = draw
        self._giver_of = [sorted(range(self._size), key=name.__getitem__) for name in draw]

    def _move(self) -> None:
        self._steps += 1
        chance = self._rng.random()
        if chance < 0.2:
            return  # If every move changed it, a block with two draws would only alternate.
        if self._block.names == 2 and chance > 1 - min(0.5, 8 / self._size):
            self._move_both_names()
        else:
            self._move_one_name(self._rng.randrange(self._block.names))

    def _move_one_name(self, name: int) -> None:
        giver_of = self._giver_of[name]
        for giver, _, taken in self._walk(giver_of.__getitem__):
            self._draw[name][giver] = taken
            giver_of[taken] = giver

    def _move_both_names(self) -> None:
        """Slower, but reaches the draws in which each name is locked in place by the other."""
        rng, fixed = self._rng, self._block.fixed

        def either_giver(receiver: int) -> int:
            givers = [giver_of[receiver] for giver_of in self._giver_of]
            return rng.choice([giver for giver in givers if receiver not in fixed[giver]])

        old = [list(pair) for pair in zip(*self._draw, strict=True)]
        new = [pair.copy() for pair in old]
        for giver, given_up, taken in self._walk(either_giver):
            new[giver][new[giver].index(given_up)] = taken
        # Metropolis: each ring doubles the number of draws that these pairs stand for.
        gained = len(list(rings(new))) - len(list(rings(old)))
        accepted = gained >= 0 or rng.random() < 2.0**gained
        self._adopt(split_at_random(new if accepted else old, rng))
        self._steps += self._size

    def _walk(self, displace: Callable[[int], int]) -> _Loop:
        random, optional, fixed = self._rng.random, self._block.optional, self._block.fixed
        first, last = self._draw[0], self._draw[-1]
        giver, given_up = self._rng.randrange(self._size), -1
        path: _Loop = []
        giver_at: dict[int, int] = {}
        receiver_at: dict[int, int] = {}
        while giver not in giver_at:
            self._steps += 1
            options = optional[giver]
            if not options:
                return []
            taken = first[giver]
            while taken == first[giver] or taken == last[giver]:
                taken = options[int(random() * len(options))]
            giver_at[giver] = len(path)
            path.append((giver, given_up, taken))
            if taken in receiver_at:
                return path[receiver_at[taken] :]
            receiver_at[taken] = len(path)
            giver, given_up = displace(taken), taken
            if given_up in fixed[giver]:
                return []
        start = giver_at[giver]
        return [(giver, given_up, path[start][2]), *path[start + 1 :]]
