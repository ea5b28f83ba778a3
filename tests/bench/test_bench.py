"""The benchmark's smoke runs. Only what it counts is asserted, never a time."""

import sys

import pytest

from tests.bench.bells import bells
from tests.bench.load import overload
from tests.bench.moves import moves
from tests.bench.report import table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads a process's CPU clock")


def verdicts(rows, *beginnings):
    return [row.met for row in rows if row.what.strip().startswith(beginnings)]


async def test_a_move_is_one_call_with_a_small_picture():
    rows = await moves(quick=True)
    assert verdicts(rows, "Calls", "Picture") == [True] * 4, table(rows)
    bare, pictured = rows[0].counts, rows[1].counts
    assert (bare["pictures"], pictured["pictures"]) == (0, pictured["moves"])


async def test_a_second_call_and_a_big_picture_are_noticed():
    rows = await moves(quick=True, faults=("chatty", "uncompressed"))
    assert verdicts(rows, "Calls", "Picture") == [False] * 4, table(rows)


async def test_no_bell_is_early_and_no_move_counts_after_one():
    rows = await bells(quick=True)
    assert rows[0].counts == {"early": 0, "late": 10, "counted": 0, "heard": 10}


async def test_a_crowd_of_clicks_loses_no_move_and_every_picture_comes_back():
    rows = await overload(quick=True)
    assert rows[1].counts == {"lost": 0}
    assert verdicts(rows, "Overload", "tables left") == [True, True], table(rows)
