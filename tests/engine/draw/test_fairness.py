"""Chi-squared against the list of all draws, on each way of drawing.

Only small parties can be listed, and those are always counted, so the other ways are called
directly on them.
"""

from collections import Counter
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from engine.draw import _sample, draw_names
from engine.draw._blocks import blocks
from engine.draw._chain import Chain
from engine.draw._exact import by_bounding, by_counting, by_shuffling
from engine.draw._matching import Matching, at_no_cost
from engine.draw._party import gather

# Uneven on purpose: picking giver by giver, or name by name, is visibly unfair on these.
LOPSIDED = {(0, 1), (0, 2), (1, 2), (2, 0), (3, 4)}
EXAMPLES = {
    "one name": (5, LOPSIDED, 1),
    "two names": (5, {(0, 1), (1, 0), (2, 3), (3, 4)}, 2),
    # Giver 0 has only two choices.
    "two names, some pairs fixed": (5, LOPSIDED, 2),
}
on_examples = pytest.mark.parametrize(
    ("size", "forbidden", "names"), EXAMPLES.values(), ids=EXAMPLES
)


def is_uniform(pick, outcomes, each=15):
    seen = Counter(pick() for _ in range(each * len(outcomes)))
    assert set(seen) <= set(outcomes)
    statistic = sum((seen[outcome] - each) ** 2 / each for outcome in outcomes)
    # Wilson and Hilferty's approximation of the value exceeded one time in a thousand.
    freedom = len(outcomes) - 1
    spread = 2 / (9 * freedom)
    return statistic < freedom * (1 - spread + 3.09 * sqrt(spread)) ** 3


def flat(draw):
    return tuple(tuple(name[giver] for giver in range(len(name))) for name in draw)


def only_block(size, forbidden, names):
    party = gather(range(size), names, forbidden, (), set())
    [block] = blocks(Matching(at_no_cost(party.allowed), names))
    return block


def test_the_check_notices_picking_giver_by_giver(every_draw):
    valid, rng = every_draw(range(5), LOPSIDED, 1), Random(1)

    def pick():
        left = valid
        for giver in range(5):
            receiver = rng.choice(sorted({name[giver] for (name,) in left}))
            left = [draw for draw in left if draw[0][giver] == receiver]
        return left[0]

    assert not is_uniform(pick, valid, each=60)


@on_examples
def test_every_draw_is_equally_likely(size, forbidden, names, every_draw):
    rng = Random(2)
    valid = every_draw(range(size), forbidden, names)
    each = 1000 // len(valid)
    assert is_uniform(lambda: flat(draw_names(range(size), forbidden, rng, names)), valid, each)


@pytest.mark.parametrize("names", [1, 2])
def test_every_draw_with_the_fewest_repeats_is_equally_likely(names, every_draw):
    people, rng = range(5), Random(3)
    avoid = set(permutations(people, 2)) - {(0, 1), (1, 2), (2, 1), (3, 0), (3, 1)}
    repeats = {
        draw: sum(pair in avoid for name in draw for pair in enumerate(name))
        for draw in every_draw(people, set(), names)
    }
    fewest = min(repeats.values())
    best = [draw for draw in repeats if repeats[draw] == fewest]
    assert fewest > 0
    each = 600 // len(best)
    assert is_uniform(lambda: flat(draw_names(people, set(), rng, names, avoid=avoid)), best, each)


def test_one_name_is_uniform_among_the_fewest_repeats_by_name(every_draw):
    people, rng = range(5), Random(9)
    avoid = {(0, 1), (0, 2), (0, 3), (0, 4), (1, 2)}
    options = {"avoid": avoid, "avoid_by_name": [{(0, 1), (0, 2)}]}
    best = every_draw(people, {(0, 1), (0, 2), (1, 2)}, 1)
    assert is_uniform(lambda: flat(draw_names(people, set(), rng, **options)), best, each=40)


def test_avoid_by_name_changes_no_pair_of_a_double_draw_and_leaves_ties_to_chance():
    first_name = Counter()
    for seed in range(200):
        plain = draw_names(range(5), set(), Random(seed), 2)
        draw = draw_names(range(5), set(), Random(seed), 2, avoid_by_name=[set(), {(0, 1)}])
        assert draw[0].items() | draw[1].items() == plain[0].items() | plain[1].items()
        assert draw[1][0] != 1
        if draw[0][0] != 1:
            first_name[draw[0][0] < draw[1][0]] += 1
    assert abs(first_name[True] - first_name[False]) < 30


@on_examples
@pytest.mark.parametrize("way", [by_counting, by_bounding])
def test_the_weighted_ways_are_uniform(way, size, forbidden, names, every_draw):
    block, rng = only_block(size, forbidden, names), Random(4)
    attempt = way(_sample.weigh(block))
    valid = every_draw(range(size), forbidden, names)
    each = (4000 if names == 1 else 1000) // len(valid)
    assert is_uniform(lambda: flat(_sample.retry(block, attempt, rng, None)), valid, each)


@pytest.mark.parametrize("example", ["one name", "two names"])
def test_shuffling_is_uniform(example, every_draw):
    size, forbidden, names = EXAMPLES[example]
    block, rng = only_block(size, forbidden, names), Random(5)
    attempt = by_shuffling(_sample.weigh(block))
    valid = every_draw(range(size), forbidden, names)
    each = 700 // len(valid)
    assert is_uniform(lambda: flat(_sample.retry(block, attempt, rng, None)), valid, each)


@on_examples
def test_the_chain_forgets_where_it_began(size, forbidden, names, every_draw):
    block, rng = only_block(size, forbidden, names), Random(6)
    valid = every_draw(range(size), forbidden, names)
    each = 600 // len(valid)
    assert is_uniform(lambda: flat(Chain(block, rng).run(100)), valid, each)


def test_the_chain_reaches_a_draw_that_no_swap_leads_to():
    size, rng = 20, Random(7)
    forbidden = {(a, b) for a, b in permutations(range(size), 2) if (b - a) % size > 2}
    block = only_block(size, forbidden, 1)
    valid = [(tuple((giver + step) % size for giver in range(size)),) for step in (1, 2)]
    assert is_uniform(lambda: flat(Chain(block, rng).run(100)), valid, each=100)


@pytest.mark.parametrize(
    "sizes",
    [[2] * 10, [4] * 25, [33, 33, 34], [49, *[1] * 51], [50, 50], [30, 20, 10, 5, 5]],
    ids=str,
)
@pytest.mark.parametrize("names", [1, 2])
def test_ordinary_parties_are_drawn_exactly(sizes, names, monkeypatch):
    monkeypatch.delattr(_sample, "wander")
    people, rng = range(sum(sizes)), Random(8)
    households = [range(sum(sizes[:n]), sum(sizes[: n + 1])) for n in range(len(sizes))]
    old = draw_names(people, set(), rng, names, households=households)
    avoid = {pair for name in old for pair in name.items()}
    draw_names(people, set(), rng, names, households=households, avoid=avoid)
