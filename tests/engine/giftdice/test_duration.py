import pytest

from engine.giftdice import Mode, Options, estimate, faster_setup
from tests.bench.pace import play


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
@pytest.mark.parametrize("seed", range(3))
def test_a_big_party_keeps_moving_with_the_faster_setup(players, minutes, seed):
    pace = play(players, faster_setup(players, Options()), seed)
    assert pace.collecting < minutes * 60
    assert pace.turns_each >= 3
    assert pace.evening_out < 3 * 60
