import pytest

from engine.giftdice import Mode, Options, estimate, faster_setup
from engine.giftdice.events import PRIVATE_OPENING
from tests.bench.pace import keeps_up, measure, play


def test_expect_a_minute_a_player_plus_the_timer():
    assert estimate(8, Mode.PILE, Options()) == (18 * 60, 23 * 60)
    assert estimate(8, Mode.DRAW, Options()) == (10 * 60, 15 * 60)


def test_the_faster_setup_is_offered_to_a_big_group_once():
    assert faster_setup(8, Options()) is None
    faster = faster_setup(35, Options(not_your_own=True))
    assert faster == Options(dice=4, quick_collect=True, not_your_own=True)
    assert faster_setup(35, faster) is None
    assert faster_setup(15, Options(), Mode.DRAW) is None


@pytest.mark.parametrize(("players", "minutes"), [(35, 3), (100, 6)])
def test_a_big_party_keeps_moving_with_the_faster_setup(players, minutes):
    pace = play(players, faster_setup(players, Options()), seed=0)
    assert pace.collecting < minutes * 60
    assert pace.rolls_each >= 3
    assert pace.evening_out < 3 * 60
    assert pace.show + PRIVATE_OPENING < 5 * 60


def test_small_tables_give_38_the_game_of_eight_and_one_ring_does_not():
    options = Options(timer=(720, 780))
    eight = measure(8, options, games=4)
    assert keeps_up(measure(38, options, games=1, small_tables=True), eight)
    assert not keeps_up(measure(38, options, games=1), eight)


def test_with_four_dice_for_35_at_most_three_choices_in_a_hundred_are_spoilt():
    options = Options(dice=4, quick_collect=True)
    pace = measure(35, options, games=4, roll=(5, 5), choice=(5, 5))
    assert pace.choices > 500
    assert pace.spoilt <= 0.03 * pace.choices
