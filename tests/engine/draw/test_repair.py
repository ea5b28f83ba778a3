from collections import Counter
from random import Random

import pytest

from engine.draw import ImpossibleDraw, draw_names, repair_draw


def circle(size, step=1):
    return {giver: (giver + step) % size for giver in range(size)}


def changed(old, new):
    """Who had an assignment and now has another."""
    return {
        giver
        for was, name in zip(old, new, strict=True)
        for giver in name
        if was.get(giver, name[giver]) != name[giver]
    }


@pytest.mark.parametrize("old", [[circle(6)], [circle(6), circle(6, 2)]])
def test_a_sound_draw_is_left_alone_even_if_it_repeats_last_year(old):
    assert repair_draw(old, range(6), set(), Random(1), avoid=set(circle(6).items())) == old


def test_a_latecomer_changes_only_the_unread_assignment():
    for seed in range(10):
        new = repair_draw([circle(3)], range(4), set(), Random(seed), read={0, 2})
        assert new == [{0: 1, 1: 3, 3: 2, 2: 0}]


def test_a_drop_outs_giver_inherits_their_receiver():
    assert repair_draw([circle(4)], [0, 2, 3], set(), Random(2)) == [{0: 2, 2: 3, 3: 0}]


def test_an_exclusion_that_stops_the_inheritance_disturbs_one_more():
    old = [circle(5)]
    new = repair_draw(old, [0, 2, 3, 4], {(0, 2)}, Random(3))
    assert new == [{0: 4, 4: 0, 2: 3, 3: 2}]


def test_fewer_changes_matter_more_than_who_has_read():
    new = repair_draw([circle(5)], range(6), set(), Random(4), read=set(range(5)))
    assert len(changed([circle(5)], new)) == 1


@pytest.mark.parametrize("old", [[circle(5)], [circle(5), circle(5, 2)]])
def test_nobody_can_predict_who_takes_the_latecomer(old):
    rng = Random(5)
    givers = Counter(
        giver
        for _ in range(150)
        for giver, receiver in repair_draw(old, range(6), set(), rng)[0].items()
        if receiver == 5
    )
    assert all(15 < givers[giver] < 45 for giver in range(5))


def test_a_drop_out_can_leave_no_draw():
    with pytest.raises(ImpossibleDraw) as caught:
        repair_draw([circle(4)], [0, 1, 2], set(), Random(6), households=[[0, 2]])
    assert (caught.value.givers, caught.value.receivers) == ((0, 2), (1,))


@pytest.mark.parametrize("old", [[], [{0: 1, 2: 1}], [circle(3), circle(3)], [circle(3)] * 3])
def test_what_is_not_a_draw_is_refused(old):
    with pytest.raises(ValueError, match=r"not a draw|one name or two"):
        repair_draw(old, range(3), set(), Random(7))


@pytest.mark.parametrize("names", [1, 2])
def test_a_latecomer_among_a_hundred_disturbs_one_unread_giver_a_name(names, assert_valid):
    rng, homes = Random(8), [range(start, start + 4) for start in range(0, 100, 4)]
    old = draw_names(range(100), set(), rng, names, households=homes)
    read = set(range(90))
    new = repair_draw(old, range(101), set(), rng, read=read, households=homes)
    assert_valid(new, range(101), set(), names, homes)
    assert len(changed(old, new)) == names
    assert not changed(old, new) & read


@pytest.mark.parametrize("names", [1, 2])
def test_an_upheaval_disturbs_only_those_who_lost_a_receiver(names, assert_valid):
    rng, people = Random(9), range(20, 110)
    old = draw_names(range(100), set(), rng, names)
    new = repair_draw(old, people, set(), rng)
    assert_valid(new, people, set(), names)
    assert changed(old, new) == {g for name in old for g in name if g >= 20 and name[g] < 20}


def test_a_change_that_ends_a_repeat_of_last_year_is_preferred():
    old = [circle(6), circle(6, 2)]
    for seed in range(10):
        new = repair_draw(old, range(7), set(), Random(seed), avoid={(3, 4)})
        assert 4 not in (new[0][3], new[1][3])


def test_someone_who_has_read_is_changed_before_someone_who_has_wrapped():
    for seed in range(10):
        new = repair_draw([circle(3)], range(4), set(), Random(seed), read={1}, wrapped={0, 2})
        assert changed([circle(3)], new) == {1}


@pytest.mark.parametrize("old", [[circle(6)], [circle(6), circle(6, 2)]])
def test_a_latecomer_spares_those_who_have_wrapped(old):
    for seed in range(10):
        new = repair_draw(old, range(7), set(), Random(seed), read={0, 3}, wrapped={1, 2, 4, 5})
        assert changed(old, new) <= {0, 3}


def test_fewer_changes_matter_more_than_who_has_wrapped():
    new = repair_draw([circle(5)], range(6), set(), Random(10), wrapped=set(range(5)))
    assert len(changed([circle(5)], new)) == 1


def test_a_repair_puts_a_repeated_pair_in_the_other_name():
    old, avoid = [circle(6), circle(6, 2)], {(giver, 6) for giver in range(6)}
    by_name = [set(), avoid - {(3, 6)}]
    for seed in range(10):
        new = repair_draw(old, range(7), set(), Random(seed), avoid=avoid, avoid_by_name=by_name)
        assert new[1][3] == 6
