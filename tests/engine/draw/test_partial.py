from random import Random

import pytest

from engine.draw import repair_draw


def circle(size, step=1):
    return {giver: (giver + step) % size for giver in range(size)}


def test_a_whole_repair_is_made_where_there_is_one():
    new = repair_draw([circle(4)], [0, 2, 3], set(), Random(1), partial=True)
    assert new == [{0: 2, 2: 3, 3: 0}]


def test_without_a_repair_even_an_excluded_pair_stands():
    new = repair_draw([circle(3)], range(3), set(), Random(2), households=[[0, 1]], partial=True)
    assert new == [circle(3)]


def test_the_gaps_that_can_be_closed_are():
    people = [0, 2, 3, 5]
    forbidden = {(0, to) for to in people}
    new = repair_draw([circle(6)], people, forbidden, Random(3), partial=True)
    assert new in ([{2: 3, 5: 0, 3: 2}], [{2: 3, 5: 0, 3: 5}])


def test_a_name_that_can_be_repaired_is_though_the_other_cannot():
    old = [circle(4), circle(4, 2)]
    new = repair_draw(old, range(5), set(), Random(4), sent=set(old[0].items()), partial=True)
    assert new[0] == old[0]
    assert sorted(new[1]) == sorted(new[1].values()) == list(range(5))


@pytest.mark.parametrize(
    ("people", "one_name", "two_names"),
    [
        ([], [{}], [{}, {}]),
        ([0], [{}], [{}, {}]),
        ([0, 1], [{0: 1, 1: 0}], [{0: 1}, {1: 0}]),
    ],
)
def test_a_party_may_shrink_to_nobody(people, one_name, two_names):
    old = [circle(3), circle(3, 2)]
    assert repair_draw(old[:1], people, set(), Random(5), partial=True) == one_name
    assert repair_draw(old, people, set(), Random(5), partial=True) == two_names
