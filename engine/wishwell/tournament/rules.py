"""Who goes through to the final."""

from collections.abc import Collection, Sequence
from math import inf
from random import Random

from engine.table import Player
from engine.wishwell.rules import MAX_PLAYERS
from engine.wishwell.state import START
from engine.wishwell.tournament.state import Heat

MAX_ENTRANTS = 100


def turns_needed(heat: Heat) -> int | None:
    """The winner's own. None without a winner, or with one who was just the last player left."""
    if heat.winner is None:
        return None
    token = heat.race.token(heat.winner)
    return heat.turns_taken[token.seat] if token.homeward and token.space == START else None


def choose_finalists(
    heats: Sequence[Heat], present: Collection[Player], rng: Random
) -> tuple[Player, ...]:
    """The six winners who needed the fewest turns. Chance breaks ties."""
    needed = {
        heat.winner: turns_needed(heat) or inf
        for heat in heats
        if heat.winner is not None and heat.winner in present
    }
    shuffled = rng.sample(list(needed), len(needed))
    return tuple(sorted(shuffled, key=needed.__getitem__)[:MAX_PLAYERS])
