"""A new draw."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from random import Random

from engine.draw._explain import require_possible
from engine.draw._matching import Matching
from engine.draw._mutual import without_mutual_pairs
from engine.draw._party import Draw, Party, gather
from engine.draw._rings import orient
from engine.draw._sample import samples

_EFFORT = 300_000


def draw_names(
    people: Sequence[int],
    forbidden: Set[tuple[int, int]],
    rng: Random,
    names: int = 1,
    *,
    households: Iterable[Collection[int]] = (),
    avoid: Set[tuple[int, int]] = frozenset(),
    avoid_by_name: Sequence[Set[tuple[int, int]]] = (),
    avoid_mutual: bool = False,
) -> list[dict[int, int]]:
    """Draw a giver → receiver map for each name, fairly among all that meet the exclusions.

    Nobody gives to themselves, within a household, along a `forbidden` pair or twice to one
    person. As few pairs of `avoid` are used as can be. Absent people's pairs are ignored.

    `avoid_by_name` ranks below `avoid`, and holds for each name the pairs to avoid in that name.
    With two names it only decides which of a giver's two receivers comes first.

    `avoid_mutual` ranks above both: where possible, no two people draw each other in one name.

    Raises ImpossibleDraw if there is no draw, and ValueError if somebody is listed twice, `names`
    is not 1 or 2, or `avoid_by_name` is neither empty nor one set for each name.
    """
    party = gather(people, names, forbidden, households, avoid, avoid_by_name)
    require_possible(party)
    draws = _one_name if names == 1 else _two_names
    if avoid_mutual:
        return party.by_id(without_mutual_pairs(party, draws, rng))
    return party.by_id(next(draws(party, rng)))


def _one_name(party: Party, rng: Random) -> Iterator[Draw]:
    prices = [party.price_repeats(0, giver, row) for giver, row in enumerate(party.allowed)]
    return samples(Matching(prices, 1), rng, _EFFORT)


def _two_names(party: Party, rng: Random) -> Iterator[Draw]:
    """The matching picks both names' pairs at once, so it cannot price a pair by its name."""
    prices = [
        [(0, allowed & ~avoided), (1, allowed & avoided)]
        for allowed, avoided in zip(party.allowed, party.avoided, strict=True)
    ]
    for draw in samples(Matching(prices, 2), rng, _EFFORT):
        orient(draw, party.cost_of_repeat)
        yield draw
