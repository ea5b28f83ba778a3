"""Repairing a double draw: the search for the best repair, and the fallbacks if it gives up."""

from collections.abc import Iterator
from random import Random

from engine.draw._bits import mask_of
from engine.draw._clashes import resolve_clashes
from engine.draw._damage import Damage
from engine.draw._matching import Matching, at_no_cost
from engine.draw._one_name import mend_name
from engine.draw._party import Mended
from engine.draw._rings import orient
from engine.draw._sample import sample
from engine.draw._search import Search

_POLISHING_ROUNDS = 4


def mend_both(damage: Damage, rng: Random) -> Mended | None:
    start = None
    if _interchangeable(damage):
        if Matching(at_no_cost(damage.party.allowed), 2).short:
            return None
    else:
        start = resolve_clashes(damage, rng) or next(_name_by_name(damage, rng), None)
        if start is None:
            return None

    search = Search(damage, damage.shortfall(start) if start else 0, rng)
    if search.best and search.proven:
        return search.best
    if search.best:
        start = search.best
    elif start is None:
        start = min(_name_by_name(damage, rng), key=damage.cost, default=None)
    return _polish(damage, start or _keep_most_pairs(damage, rng), rng)


def _interchangeable(damage: Damage) -> bool:
    """Whether any pair may go in either name. Then one matching settles whether a repair exists."""
    everyone = (1 << len(damage.party.people)) - 1
    return all(
        name.whole and not name.locked and name.receivers == everyone for name in damage.names
    )


def _name_by_name(damage: Damage, rng: Random) -> Iterator[Mended]:
    """Usually close to the best, but in a tight party the first name may block the second."""
    for name in rng.sample(range(2), 2):
        first = mend_name(damage, name, damage.names[1 - name].intact, rng)
        if first and (second := mend_name(damage, 1 - name, first, rng)):
            yield [second, first] if name else [first, second]


def _keep_most_pairs(damage: Damage, rng: Random) -> Mended:
    """For interchangeable names. It never fails, but may move a kept pair to the other name."""
    intact = [name.intact for name in damage.names]
    prices = []
    for allowed, *old in zip(damage.party.allowed, *intact, strict=True):
        kept = mask_of(receiver for receiver in old if receiver is not None)
        prices.append([(0, kept), (1, allowed & ~kept)])
    draw = sample(Matching(prices, 2), rng, effort=0)
    orient(draw, lambda name, giver, to: to != intact[name][giver])
    return [list(name) for name in draw]


def _polish(damage: Damage, draw: Mended, rng: Random) -> Mended:
    """Redo each name as well as the other allows, while that helps."""
    for _ in range(_POLISHING_ROUNDS):
        before = damage.cost(draw)
        for name in range(2):
            draw[name] = mend_name(damage, name, draw[1 - name], rng) or draw[name]
        if damage.cost(draw) == before:
            break
    return draw
