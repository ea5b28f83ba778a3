import pytest

from engine import exchange
from engine.exchange.actions import Wrap
from engine.giftdice import Mode, RefusalReason, events
from engine.giftdice.actions import RollAction
from engine.giftdice.events import Share
from engine.giftdice.view import Swapping
from engine.table import NOBODY, Discard, Ending, actions
from tests.engine.giftdice.parties import ANN, BELL, BO, CY, DI, HOST, seated, started


def test_a_latecomers_gift_goes_to_the_centre_while_there_is_one():
    evening = seated([10], [], centre=[20])
    arrived, _ = evening.do(CY, actions.Join())
    assert set(evening.view().centre) == {20, arrived.gift}
    assert evening.hands[CY] == []


def test_a_latecomer_to_the_swapping_holds_their_gift_and_may_say_what_is_in_it():
    evening = seated([10], [20])
    arrived, _ = evening.do(CY, actions.Join())
    assert evening.hands[CY] == [arrived.gift]
    evening.do(CY, Wrap())
    assert evening.refused(ANN, Wrap()) is exchange.RefusalReason.WRAPPING_CLOSED
    evening.ring_the_bell()
    assert evening.refused(CY, Wrap()) is exchange.RefusalReason.WRAPPING_CLOSED


def test_nobody_joins_after_the_bell():
    evening = seated([10, 20], [])
    evening.now = BELL
    assert evening.refused(CY, actions.Join()) is RefusalReason.BELL_RANG
    evening.ring_the_bell()
    assert evening.refused(CY, actions.Join()) is RefusalReason.BELL_RANG


def test_someone_who_joins_during_play_gets_no_assignment():
    evening = started(3, Mode.DOUBLE)
    evening.do(DI, actions.Join())
    assert not evening.dms()
    assert evening.seen_by(DI).mine.outgoing == evening.seen_by(DI).mine.incoming == ()
    evening.ring_the_bell()
    assert [r.chosen_for for r in evening.view().phase.reveals if r.bringer == DI] == [NOBODY]


def test_the_twelfth_player_brings_the_second_die():
    evening = started(11)
    evening.do(12, actions.Join())
    assert len(evening.waiting) == 2


def test_a_leaver_takes_the_gift_they_brought_and_what_else_they_held_is_shared_out():
    evening = seated([20, 30], [10], [])
    evening.do(ANN, actions.Leave())
    assert sorted(evening.hands.values()) == [[20], [30]]
    (line,) = evening.told(events.Withdrew)
    assert line.gift == 10
    assert set(line.shares) == {Share(held[0], who) for who, held in evening.hands.items()}
    assert evening.waiting == [BO]
    assert Discard(ANN, "note") in evening.events


def test_a_leaver_who_takes_the_last_gift_from_the_centre_starts_the_swapping():
    evening = seated([20], [10], [], centre=[30])
    evening.do(HOST, actions.Remove(CY))
    assert evening.view().phase == Swapping()


def test_a_move_that_a_leaver_empties_passes():
    evening = seated([30], [10, 20], [])
    evening.do(ANN, RollAction(), 5)
    evening.do(CY, actions.Leave())
    assert evening.told(events.Passed) == [events.Passed(ANN, 5, events.MissingItem.EMPTY_HANDED)]


@pytest.mark.parametrize("leaver", [ANN, BO, CY])
def test_there_are_still_fewer_dice_than_seats_after_someone_leaves(leaver):
    evening = seated([10], [20], [30], dice=[ANN, BO])
    evening.do(leaver, actions.Leave())
    assert len(evening.waiting) == 1
    assert leaver not in evening.waiting


@pytest.mark.parametrize("quick", [False, True])
def test_with_one_player_left_the_game_ends(quick):
    evening = started(2, quick_collect=quick, not_your_own=True)
    evening.do(BO, actions.Leave())
    assert evening.table.ending is Ending.PLAYED
    assert [(one.holder, one.bringer) for one in evening.view().phase.reveals] == [(ANN, ANN)]


def test_after_the_opening_nobodys_gift_leaves_and_the_autopilot_finishes_for_them():
    evening = seated([10, 20, 30], [], [])
    _, opened = evening.ring_the_bell()
    evening.do(ANN, actions.Leave())
    evening.play_out()
    assert evening.now == BELL + opened.reading_time + 4
    assert sorted(evening.hands.values()) == [[10], [20], [30]]


def test_whoever_was_holding_a_leavers_gift_is_named():
    evening = seated([20], [10], [30])
    evening.do(ANN, actions.Leave())
    (withdrew,) = evening.told(events.Withdrew)
    assert (withdrew.gift, withdrew.other) == (10, BO)
