"""Mending a draw after people join or drop out, or exclusions change."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from random import Random

from engine.draw._bits import mask_of
from engine.draw._damage import Damage, assess
from engine.draw._explain import require_possible
from engine.draw._matching import Matching
from engine.draw._party import Draw, gather
from engine.draw._rings import orient
from engine.draw._sample import sample
from engine.draw._search import Search

_POLISHING_ROUNDS = 4


def repair_draw(
    draw: Sequence[Mapping[int, int]],
    people: Sequence[int],
    forbidden: Set[tuple[int, int]],
    rng: Random,
    *,
    read: Set[int] = frozenset(),
    wrapped: Set[int] = frozenset(),
    households: Iterable[Collection[int]] = (),
    avoid: Set[tuple[int, int]] = frozenset(),
    avoid_by_name: Sequence[Set[tuple[int, int]]] = (),
) -> list[dict[int, int]]:
    """Mend `draw` for the `people` and exclusions as they are now.

    In order of importance: the fewest givers change, the fewest who have `wrapped` a gift, the
    fewest who have `read` their assignment (or wrapped), and the fewest names; then the fewest
    pairs of `avoid` are used, and the fewest of `avoid_by_name`. Chance breaks ties.
    With two names the search for the fewest is bounded, but a draw is found if there is one.

    Raises as `draw_names` does, and ValueError if `draw` repeats a receiver.
    """
    party = gather(people, len(draw), forbidden, households, avoid, avoid_by_name)
    damage = assess(party, draw, read, wrapped)
    require_possible(party)
    if party.names == 2:
        return party.by_id(_mend_both(damage, rng))
    name = damage.mend_name(0, None, rng)
    assert name is not None
    return party.by_id([name])


def _mend_both(damage: Damage, rng: Random) -> Draw:
    search = Search(damage, rng)
    if search.best and search.proven:
        return search.best
    starts = [search.best] if search.best else list(_name_by_name(damage, rng))
    return _polish(damage, min(starts or [_keep_most_pairs(damage, rng)], key=damage.cost), rng)


def _name_by_name(damage: Damage, rng: Random) -> Iterator[Draw]:
    """Usually close to the best, but in a tight party the first name may block the second."""
    for name in rng.sample(range(2), 2):
        first = damage.mend_name(name, damage.intact[1 - name], rng)
        if first and (second := damage.mend_name(1 - name, first, rng)):
            yield [second, first] if name else [first, second]


def _keep_most_pairs(damage: Damage, rng: Random) -> Draw:
    """Always succeeds, though a pair that it keeps may move to the other name."""
    prices = []
    for allowed, *old in zip(damage.party.allowed, *damage.intact, strict=True):
        kept = mask_of(receiver for receiver in old if receiver is not None)
        prices.append([(0, kept), (1, allowed & ~kept)])
    draw = sample(Matching(prices, 2), rng, effort=0)
    orient(draw, lambda name, giver, to: to != damage.intact[name][giver])
    return draw


def _polish(damage: Damage, draw: Draw, rng: Random) -> Draw:
    """Redo each name as well as the other allows, while that helps."""
    for _ in range(_POLISHING_ROUNDS):
        before = damage.cost(draw)
        for name in range(2):
            draw[name] = damage.mend_name(name, draw[1 - name], rng) or draw[name]
        if damage.cost(draw) == before:
            break
    return draw
