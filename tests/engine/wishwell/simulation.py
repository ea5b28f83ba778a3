"""Races played by the autopilot. `python -m tests.engine.wishwell.simulation` plays many."""

from random import Random
from statistics import fmean, stdev

from engine.table import Moment
from engine.wishwell import WishingWell, new_game
from engine.wishwell.actions import RollAction


def play(players, rng):
    """How many rolls one race took, and whether the first seat won it."""
    rules, at = WishingWell(), Moment(0.0, rng, tuple(range(1, players + 1)), 0.0, ())
    state, rolls = rules.start(new_game(), at).state, 0
    while turns := rules.turns(state):
        player = turns[0].player
        move = rules.autopilot(rules.view(state, player, False), rng)
        rolls += isinstance(move, RollAction)
        state = rules.apply(state, player, move, at).state
    return rolls, state.phase.winner == state.tokens[0].player


def figures(players, games):
    """The mean and standard deviation of the rolls, and the first seat's share of the wins."""
    rng = Random(players)
    rolls, wins = zip(*(play(players, rng) for _ in range(games)), strict=True)
    return fmean(rolls), stdev(rolls), fmean(wins)


if __name__ == "__main__":
    for count in range(2, 7):
        print("{} players: {:.1f} ± {:.1f} rolls, {:.1%}".format(count, *figures(count, 10_000)))
