"""No two people draw each other, checked against the list of all draws."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given

from engine.draw import ImpossibleDraw, draw_names, repair_draw
from tests.engine.draw.test_against_brute_force import flat, pairs_of, parties, seeds, thorough
from tests.engine.draw.test_fairness import is_uniform


def mutual(draw, people):
    names = [dict(zip(people, name, strict=True)) for name in draw]
    return sum(name[to] == giver for name in names for giver, to in name.items()) // 2


@thorough
@given(party=parties(), seed=seeds)
def test_a_draw_is_found_whenever_there_is_one_and_has_the_fewest(party, seed, every_draw):
    people, names, forbidden, avoid = party
    options = {"avoid": avoid, "avoid_mutual": True}
    if not (valid := every_draw(people, forbidden, names)):
        with pytest.raises(ImpossibleDraw):
            draw_names(people, forbidden, Random(seed), names, **options)
        return

    def rank(draw):
        return mutual(draw, people), len(pairs_of(draw, people) & avoid)

    draw = flat(draw_names(people, forbidden, Random(seed), names, **options), people)
    assert draw in valid
    assert rank(draw) == min(map(rank, valid))


@pytest.mark.parametrize(
    ("size", "forbidden", "names"),
    [
        (5, set(), 1),
        (6, {(0, 1), (0, 2), (1, 2), (2, 0), (3, 4)}, 1),
        (5, {(0, 1), (1, 0), (2, 3), (3, 4)}, 2),
        # Two can only draw each other, which must not keep the other four from avoiding it.
        (6, {(a, b) for a, b in permutations(range(6), 2) if (a < 2) != (b < 2)}, 1),
    ],
)
def test_the_draws_that_remain_are_equally_likely(size, forbidden, names, every_draw):
    people, rng = range(size), Random(2)
    valid = every_draw(people, forbidden, names)
    fewest = min(mutual(draw, people) for draw in valid)
    best = [draw for draw in valid if mutual(draw, people) == fewest]
    assert len(best) < len(valid)

    def pick():
        return flat(draw_names(people, forbidden, rng, names, avoid_mutual=True), people)

    assert is_uniform(pick, best, each=max(10, 600 // len(best)))


@pytest.mark.parametrize("names", [1, 2])
def test_a_hundred_in_couples_and_regions_have_none(names, assert_valid):
    people, couples = range(100), [(one, one + 1) for one in range(0, 100, 2)]
    borders = {(a, b) for a, b in permutations(people, 2) if a // 10 != b // 10}
    for seed in range(3):
        draw = draw_names(
            people, borders, Random(seed), names, households=couples, avoid_mutual=True
        )
        assert_valid(draw, people, borders, names, couples)
        assert mutual(flat(draw, people), people) == 0


def test_a_repair_avoids_one_if_that_changes_no_more(every_draw):
    avoidable = 0
    for seed in range(150):
        rng = Random(seed)
        (old,) = draw_names(range(7), set(), rng, avoid_mutual=True)
        people = sorted(rng.sample(range(8), rng.choice((5, 6))))
        forbidden = {pair for pair in permutations(people, 2) if rng.random() < 0.1}
        if not (valid := every_draw(people, forbidden, 1)):
            continue

        def rank(draw, old=old, people=people):
            return len(pairs_of(draw, people) - old.items()), mutual(draw, people)

        def repaired(old=old, people=people, forbidden=forbidden, rng=rng, **options):
            return flat(repair_draw([old], people, forbidden, rng, **options), people)

        assert rank(repaired(avoid_mutual=True)) == min(map(rank, valid)), seed
        avoidable += rank(repaired()) != min(map(rank, valid))
    assert avoidable > 5
