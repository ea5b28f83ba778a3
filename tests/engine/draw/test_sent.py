from random import Random

import pytest

from engine.draw import ImpossibleDraw, draw_names, repair_draw


def circle(size, step=1):
    return {giver: (giver + step) % size for giver in range(size)}


def test_a_latecomer_is_fitted_into_the_only_pair_not_yet_sent():
    new = repair_draw([circle(3)], range(4), set(), Random(1), wrapped={1}, sent={(0, 1), (2, 0)})
    assert new == [{0: 1, 1: 3, 3: 2, 2: 0}]


def test_exclusions_ignore_a_sent_pair():
    old = [circle(2)]
    sent = set(old[0].items())
    assert repair_draw(old, range(2), {(0, 1)}, Random(2), households=[[0, 1]], sent=sent) == old


def test_the_other_name_of_someone_who_has_sent_may_change_but_must_differ():
    old = [circle(5), circle(5, 2)]
    for seed in range(10):
        new = repair_draw(old, range(5), {(0, 2)}, Random(seed), sent={(0, 1)})
        assert new[0][0] == 1
        assert new[1][0] in (3, 4)


def test_someone_who_has_sent_to_a_leaver_owes_no_second_gift():
    new = repair_draw([circle(4)], [0, 2, 3], set(), Random(3), sent={(0, 1)})
    assert new == [{2: 3, 3: 0}]


def test_someone_whose_gift_a_leaver_has_sent_needs_no_other_giver():
    new = repair_draw([circle(4)], [0, 2, 3], set(), Random(4), sent={(1, 2)})
    assert new == [{2: 3, 3: 0}]


def test_nobody_with_an_intact_pair_is_left_without():
    # 3 may give to neither 2 nor 5, who lack a giver, so takes 0 from 5. Then 5 must give to 2.
    new = repair_draw([circle(6)], [0, 2, 3, 5], {(3, 2), (3, 5)}, Random(4), sent={(0, 1)})
    assert new == [{2: 3, 3: 0, 5: 2}]


def test_a_newcomer_gets_a_name_and_a_giver_though_a_gap_remains():
    new = repair_draw([circle(4)], [0, 2, 3, 9], set(), Random(5), read={2}, sent={(0, 1)})
    assert new == [{2: 3, 3: 9, 9: 0}]


def test_repairing_a_draw_with_gaps_again_changes_nothing():
    people, sent = [0, 2, 3, 4, 5], {(0, 1)}
    new = repair_draw([circle(6), circle(6, 2)], people, set(), Random(6), sent=sent)
    for seed in range(10):
        assert repair_draw([new[0] | {0: 1}, new[1]], people, set(), Random(seed), sent=sent) == new


@pytest.mark.parametrize("partial", [False, True])
def test_a_sent_pair_must_be_in_the_draw(partial):
    with pytest.raises(ValueError, match="sent pair is not in"):
        repair_draw([circle(3)], range(3), set(), Random(7), sent={(1, 0)}, partial=partial)


def test_a_refusal_caused_by_sent_parcels_names_nobody():
    with pytest.raises(ImpossibleDraw) as caught:
        repair_draw([circle(3)], range(4), set(), Random(8), sent=set(circle(3).items()))
    error = caught.value
    assert (error.givers, error.receivers, error.relax, error.too_few) == ((), (), (), False)
    assert "already sent" in str(error)


def test_a_hundred_people_who_have_sent_half_their_parcels_take_in_latecomers(assert_valid):
    rng, homes = Random(9), [range(start, start + 4) for start in range(0, 100, 4)]
    old = draw_names(range(100), set(), rng, 2, households=homes)
    sent = {pair for name in old for pair in name.items() if rng.random() < 0.5}
    for people in (range(101), range(140)):
        new = repair_draw(old, people, set(), rng, sent=sent, households=homes)
        assert_valid(new, people, set(), 2, homes)
        assert all(was.items() & sent <= name.items() for was, name in zip(old, new, strict=True))
