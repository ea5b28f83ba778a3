from math import sqrt

import pytest

from tests.engine.wishwell.simulation import figures

GAMES = 300
STANDARD_ERRORS = 3.5


# The figures come from a separate model of the rules, over 40,000 games each.
@pytest.mark.parametrize(
    ("players", "mean", "deviation", "first_seat"),
    [
        (2, 44.3, 7.4, 0.528),
        (3, 62.2, 8.6, 0.366),
        (4, 79.6, 9.8, 0.281),
        (5, 96.7, 10.8, 0.234),
        (6, 113.5, 11.8, 0.198),
    ],
)
def test_autopilot_races_agree_with_the_reference(players, mean, deviation, first_seat):
    margin = STANDARD_ERRORS / sqrt(GAMES)
    assert figures(players, GAMES) == (
        pytest.approx(mean, abs=margin * deviation),
        pytest.approx(deviation, abs=margin * deviation),
        pytest.approx(first_seat, abs=margin * sqrt(first_seat * (1 - first_seat))),
    )
