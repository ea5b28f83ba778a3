"""Mending a draw after people join or drop out, or exclusions change."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from operator import itemgetter
from random import Random

from engine.draw._damage import Damage, assess
from engine.draw._explain import ImpossibleDraw, require_possible
from engine.draw._mutual import mutual_pairs
from engine.draw._one_name import mend_name
from engine.draw._party import Mended, Party, gather
from engine.draw._two_names import mend_both

_BANS = 12
_Repair = tuple[int, Mended]
"""With its cost."""


def repair_draw(
    draw: Sequence[Mapping[int, int]],
    people: Sequence[int],
    forbidden: Set[tuple[int, int]],
    rng: Random,
    *,
    read: Set[int] = frozenset(),
    wrapped: Set[int] = frozenset(),
    sent: Set[tuple[int, int]] = frozenset(),
    households: Iterable[Collection[int]] = (),
    avoid: Set[tuple[int, int]] = frozenset(),
    avoid_by_name: Sequence[Set[tuple[int, int]]] = (),
    partial: bool = False,
    avoid_mutual: bool = False,
) -> list[dict[int, int]]:
    """Mend `draw` for the `people` and exclusions as they are now.

    In order of importance: the fewest givers change, the fewest who have `wrapped` a gift, the
    fewest who have `read` their assignment (or wrapped), and the fewest names; then the fewest
    pairs of `avoid` are used, and the fewest of `avoid_by_name`. Chance breaks ties.

    A `sent` pair never changes, whatever the exclusions. If one of its two people is absent, it is
    left out of the result and the other needs no new pair in that name, so pass it again in `draw`
    and `sent` next time. Givers or receivers may then be left over: only those with no intact
    pair, and newcomers last, even if that changes more people.

    With `partial`, a name that cannot be repaired keeps every pair between present people, even
    an excluded one, and has as many gaps closed as can be.

    With `avoid_mutual`, no two people come to draw each other if that costs no further change.
    It ranks above the pairs to avoid.

    With two names the searches are bounded. Without `sent` they still find a repair if one exists.

    Raises ValueError as `draw_names` does, if `draw` repeats a receiver, or if it lacks a pair of
    `sent`. Unless `partial`, raises ImpossibleDraw if there is no repair; its attributes are empty
    if the exclusions alone would allow a draw.
    """
    party = gather(people, len(draw), forbidden, households, avoid, avoid_by_name)

    def mend(standing: Set[int]) -> _Repair | None:
        def damage(among: Party) -> Damage:
            return assess(among, draw, read, wrapped, sent, standing)

        whole = damage(party)
        if (mended := _mend(whole, rng)) is None:
            return None
        if avoid_mutual:
            mended = _with_fewer_mutual_pairs(whole, mended, damage, rng)
        return whole.cost(mended), mended

    if not party.people:
        assess(party, draw, read, wrapped, sent, set())  # it checks the old draw
        mended: Mended | None = [[] for _ in draw] if partial else None
    else:
        _, mended = mend(set()) or (0, None)
    if mended is None and partial:
        mended = _mend_partly(mend, party.names, rng)
    if mended is None:
        require_possible(party)
        # Sent pairs are the cause, and naming anyone would tell the host who gives to whom.
        raise ImpossibleDraw()
    return party.by_id(mended)


def _mend(damage: Damage, rng: Random) -> Mended | None:
    if damage.party.names == 2:
        return mend_both(damage, rng)
    name = mend_name(damage, 0, None, rng)
    return None if name is None else [name]


def _mend_partly(mend: Callable[[Set[int]], _Repair | None], names: int, rng: Random) -> Mended:
    """Leave one name standing if the other can then be repaired, or else all of them."""
    alone = [mend({standing}) for standing in rng.sample(range(2), 2)] if names == 2 else []
    best = min(filter(None, alone), key=itemgetter(0), default=None) or mend(set(range(names)))
    assert best is not None  # A standing name may keep any gap, so it always has a repair.
    return best[1]


def _with_fewer_mutual_pairs(
    whole: Damage, first: Mended, damage: Callable[[Party], Damage], rng: Random
) -> Mended:
    """Bans the new half of a mutual pair, for as long as the repair gets no dearer."""
    changes = whole.cost(first) // whole.party.base**2
    party, found, attempts = whole.party, [first], _BANS
    while attempts > 0:
        for giver, to in _new_in_mutual_pairs(whole, found[-1])[:attempts]:
            stricter, attempts = party.banning(giver, to), attempts - 1
            other = _mend(damage(stricter), rng)
            if other and whole.cost(other) // whole.party.base**2 <= changes:
                party = stricter
                found.append(other)
                break
        else:
            break
    return min(found, key=lambda one: len(mutual_pairs(one)))


def _new_in_mutual_pairs(damage: Damage, mended: Mended) -> list[tuple[int, int]]:
    return [
        (giver, to)
        for remains, name in zip(damage.names, mended, strict=True)
        for pair in mutual_pairs([name])
        for giver, to in (pair, pair[::-1])
        if remains.intact[giver] != to
    ]
