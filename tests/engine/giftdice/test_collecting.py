import pytest

from engine.giftdice import Mode, Options, RefusalReason, dice_for, events
from engine.giftdice.actions import Pick, RollAction, Take
from engine.giftdice.view import Swapping
from engine.table import Reason, actions
from tests.engine.giftdice.parties import ANN, BO, CY, DI, HOST, lobby, pairs, seated, started


def test_one_wrapped_gift_a_player_starts_in_the_centre():
    evening = started(5)
    assert len(set(evening.view().centre)) == 5
    assert not any(evening.hands.values())


def test_seats_are_in_random_order():
    assert len({tuple(started(3, seed=seed).hands) for seed in range(40)}) == 6


def test_it_takes_two_to_play_and_a_hundred_is_the_most():
    assert lobby(1).refused(HOST, actions.Start()) is Reason.TOO_FEW
    assert lobby(100).refused(101, actions.Join()) is Reason.FULL


@pytest.mark.parametrize("roll", range(1, 6))
def test_only_a_six_takes_a_gift(roll):
    evening = seated([], [], centre=[10, 20])
    assert evening.do(ANN, RollAction(), roll) == [events.Missed(ANN, roll)]
    assert evening.waiting == [BO]


def test_a_six_lets_the_player_pick_which_gift_even_if_they_have_one():
    evening = seated([30], [], [], centre=[10, 20])
    assert evening.refused(ANN, Pick(20)) is RefusalReason.WRONG_MOVE
    evening.do(ANN, RollAction(), 6)
    assert evening.refused(ANN, RollAction()) is RefusalReason.WRONG_MOVE
    assert evening.refused(ANN, Take(20)) is RefusalReason.WRONG_MOVE
    assert evening.refused(ANN, Pick(30)) is RefusalReason.GIFT_GONE
    assert evening.do(ANN, Pick(20)) == [events.Picked(ANN, 20)]
    assert evening.hands[ANN] == [30, 20]
    assert evening.view().centre == (10,)


def test_an_empty_centre_starts_the_timer_and_the_die_moves_on():
    evening = seated([10], [], centre=[20])
    evening.do(ANN, RollAction(), 6)
    evening.now = 30.0
    assert evening.do(ANN, Pick(20))[-1] == events.SwapBegan()
    assert 630 <= evening.party.phase.bell <= 930
    assert evening.waiting == [BO]


def test_a_six_passes_when_another_die_empties_the_centre():
    evening = seated([10, 20, 30], [], [], [], dice=[ANN, CY], centre=[40])
    evening.do(ANN, RollAction(), 6)
    evening.do(CY, RollAction(), 6)
    assert events.Passed(ANN, 6, events.MissingItem.EMPTY_CENTRE) in evening.do(CY, Pick(40))
    assert evening.waiting == [BO, DI]


def test_the_timer_is_uniform_over_ten_to_fifteen_minutes():
    bells = [started(2, Mode.DRAW, seed).party.phase.bell for seed in range(300)]
    minutes = [int(bell // 60) for bell in bells]
    assert set(minutes) == set(range(10, 15))
    assert all(40 <= minutes.count(minute) <= 80 for minute in range(10, 15))


def test_a_host_may_choose_another_timer():
    assert 20 <= started(2, Mode.DRAW, timer=(20, 30)).party.phase.bell <= 30


def test_from_twelve_players_two_dice_start_on_opposite_sides():
    assert len(started(11).waiting) == 1
    evening = started(12)
    ring = list(evening.hands)
    assert sorted(ring.index(player) for player in evening.waiting) == [0, 6]


def test_there_are_always_fewer_dice_than_seats():
    assert [dice_for(players, Options(dice=4)) for players in (2, 3, 5, 50)] == [1, 2, 4, 4]


def test_quick_collect_rolls_a_whole_round_and_each_six_takes_a_parcel():
    evening = started(4, quick_collect=True)
    ring = list(evening.hands)
    assert not evening.waiting
    (line,) = evening.wait(6, 1, 6, 5)
    assert {share.player for share in line.shares} == {ring[0], ring[2]}
    assert line.remaining == len(evening.view().centre) == 2
    assert evening.wait(6, 6, 6, 6)[-1] == events.SwapBegan()
    assert sum(map(len, evening.hands.values())) == 4
    assert len(evening.waiting) == 1


@pytest.mark.parametrize("mode", [Mode.DRAW, Mode.DOUBLE])
def test_after_a_draw_everyone_starts_with_the_gift_chosen_for_them(mode):
    evening = started(5, mode)
    assert evening.view().phase == Swapping()
    evening.ring_the_bell()
    (opened,) = evening.told(events.Opened)
    assert all(one.holder == one.chosen_for for one in opened.reveals)
    assert {one.bringer: one.holder for one in opened.reveals} == pairs(evening)
