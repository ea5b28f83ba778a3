"""Mending a draw after people join or drop out, or exclusions change."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from random import Random

from engine.draw._damage import Damage, assess
from engine.draw._explain import ImpossibleDraw, require_possible
from engine.draw._one_name import mend_name
from engine.draw._party import Mended, gather
from engine.draw._two_names import mend_both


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

    With two names the searches are bounded. Without `sent` they still find a repair if one exists.

    Raises ValueError as `draw_names` does, if `draw` repeats a receiver, or if it lacks a pair of
    `sent`. Unless `partial`, raises ImpossibleDraw if there is no repair; its attributes are empty
    if the exclusions alone would allow a draw.
    """
    party = gather(people, len(draw), forbidden, households, avoid, avoid_by_name)

    def damage(standing: Set[int]) -> Damage:
        return assess(party, draw, read, wrapped, sent, standing)

    whole = damage(set())
    if not party.people:
        mended: Mended | None = [[] for _ in draw] if partial else None
    else:
        mended = _mend(whole, rng)
    if mended is None and partial:
        mended = _mend_partly(damage, party.names, rng)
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


def _mend_partly(damage_with: Callable[[Set[int]], Damage], names: int, rng: Random) -> Mended:
    """Leave one name standing if the other can then be repaired, or else all of them."""
    repairs = []
    if names == 2:
        for standing in rng.sample(range(2), 2):
            damage = damage_with({standing})
            if mended := _mend(damage, rng):
                repairs.append((damage.cost(mended), mended))
    if repairs:
        return min(repairs, key=lambda repair: repair[0])[1]
    mended = _mend(damage_with(set(range(names))), rng)
    assert mended is not None  # A standing name may keep any gap, so it always has a repair.
    return mended
