"""With the default options, nobody ends with the gift that they brought."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.giftdice import Mode, evening_out
from engine.giftdice.actions import EndWithTheShow, ShowAll
from engine.giftdice.recap import reveals
from engine.giftdice.state import Ring, Seat, Show, TableGift
from engine.table import actions
from tests.engine.giftdice.parties import HOST, started


def keepers(ring):
    return [one.holder for one in reveals(ring) if one.holder == one.bringer]


@pytest.mark.parametrize("small_tables", [False, True])
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("ending", ["bell", "by hand", "with the show"])
def test_it_holds_with_leavers_however_the_game_ends(ending, mode, small_tables):
    for seed in range(4):
        evening = started(11, mode, seed, small_tables=small_tables, timer=(60, 90))
        evening.table = replace(evening.table, pace=replace(evening.table.pace, turn_limit=10))
        for _ in range(seed * 4):
            evening.wait()
        evening.do(HOST, actions.Remove(2))
        evening.do(3, actions.Leave())
        if ending == "by hand":
            evening.do(HOST, actions.End())
        else:
            if ending == "with the show":
                evening.do(HOST, EndWithTheShow())
            evening.play_until(lambda: isinstance(evening.party.phase, Show))  # noqa: B023
            evening.do(HOST, actions.Remove(4))
            evening.do(HOST, ShowAll())
        ring = evening.party.phase.ring
        assert keepers(ring) == []
        assert {len(seat.gifts) for seat in ring.seats} == {1}


def test_the_last_one_at_a_small_table_swaps_with_another_table():
    for seed in range(20):
        evening = started(9, Mode.PILE, seed, small_tables=True)
        for seat in evening.party.phase.tables[1].ring.seats[1:]:
            evening.do(HOST, actions.Remove(seat.player))
        evening.do(HOST, actions.End())
        assert keepers(evening.party.phase.ring) == []


def test_that_swap_stays_in_their_region():
    seats = [(1, 1, 1), (2, 3, 2), (3, 2, 2), (4, 5, 3), (5, 4, 3)]
    ring = Ring(
        tuple(Seat(player, (gift,), table=table) for player, gift, table in seats),
        tuple(TableGift(player, player) for player in range(1, 6)),
    )
    for seed in range(20):
        (traded,) = evening_out.nobody_keeps_their_own(
            ring, Random(seed), [{2, 3}, {1, 4, 5}]
        ).events
        assert {share.player for share in traded.shares} in ({1, 4}, {1, 5})
