"""A new draw."""

from collections.abc import Collection, Iterable, Sequence, Set
from random import Random

from engine.draw._explain import require_possible
from engine.draw._matching import Matching
from engine.draw._party import gather
from engine.draw._sample import sample

_EFFORT = 300_000


def draw_names(
    people: Sequence[int],
    forbidden: Set[tuple[int, int]],
    rng: Random,
    names: int = 1,
    *,
    households: Iterable[Collection[int]] = (),
    avoid: Set[tuple[int, int]] = frozenset(),
) -> list[dict[int, int]]:
    """Draw a giver → receiver map for each name, fairly among all that meet the exclusions.

    Nobody gives to themselves, within a household, along a `forbidden` pair or twice to one
    person. As few pairs of `avoid` are used as can be. Absent people's pairs are ignored.

    Raises ImpossibleDraw if there is no draw, and ValueError if somebody is listed twice or
    `names` is not 1 or 2.
    """
    party = gather(people, names, forbidden, households, avoid)
    require_possible(party)
    prices = [
        [(0, allowed & ~avoided), (1, allowed & avoided)]
        for allowed, avoided in zip(party.allowed, party.avoided, strict=True)
    ]
    return party.by_id(sample(Matching(prices, names), rng, _EFFORT))
