"""Sharing a big game's players out among rooms."""

from math import ceil

from engine.table.types import Moment, Player, is_computer


def share_out(at: Moment, most: int) -> list[tuple[Player, ...]]:
    """At random, in as few groups as hold everyone, whose sizes differ by one at most.

    Those whom the autopilot plays for are spread evenly, so that no group is left with it alone.
    """
    count = ceil(len(at.players) / most)
    shuffled = at.rng.sample(at.players, len(at.players))
    dealt = sorted(shuffled, key=lambda player: (player in at.away, is_computer(player)))
    return [tuple(dealt[first::count]) for first in range(count)]
