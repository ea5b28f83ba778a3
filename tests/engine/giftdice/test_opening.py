from itertools import permutations

import pytest

from engine.giftdice import Face, Mode, RefusalReason, events
from engine.giftdice.actions import HandOver, RollAction, Take
from engine.giftdice.events import Highest, Recap, Reveal
from engine.giftdice.state import Cause, LastMove
from engine.table import NOBODY, Ending, actions
from tests.engine.giftdice.parties import (
    ANN,
    BELL,
    BO,
    CY,
    DI,
    ED,
    HOST,
    RULES,
    moment,
    seated,
    started,
)


def test_no_move_counts_at_the_bells_instant_even_before_it_is_announced():
    evening = seated([10], [20])
    evening.now = BELL - 0.001
    evening.do(ANN, RollAction(), 4)
    evening.now = BELL
    assert evening.refused(ANN, Take(20)) is RefusalReason.BELL_RANG


def test_the_bell_voids_a_choice_and_everyone_opens_at_the_same_time():
    evening = seated([10, 30], [20], [])
    evening.do(ANN, RollAction(), 4)
    evening.ring_the_bell()
    reveals = (
        Reveal(10, ANN, ANN, NOBODY),
        Reveal(30, ANN, CY, NOBODY),
        Reveal(20, BO, BO, NOBODY),
    )
    assert evening.told(events.Opened) == [events.Opened(reveals, True, (CY,))]
    assert evening.refused(ANN, Take(20)) is RefusalReason.BELL_RANG


def test_a_late_move_is_told_of_the_bell_also_when_it_ended_the_game():
    evening = seated([10], [20])
    evening.ring_the_bell()
    assert evening.view().bell_rang
    assert (
        RULES.apply(evening.party, ANN, RollAction(), moment(evening)).reason
        is RefusalReason.BELL_RANG
    )


def test_a_pause_stops_the_bell():
    evening = seated([10], [20])
    evening.do(HOST, actions.PausePlay())
    evening.now = BELL + 100
    evening.do(HOST, actions.ResumePlay())
    assert evening.do(ANN, RollAction(), 6) == [events.Rested(ANN, 6)]


def test_holders_hand_spare_gifts_to_those_with_none_all_at_the_same_time():
    evening = seated([10, 20, 30], [40, 50], [], [], [], not_your_own=False)
    evening.ring_the_bell()
    assert evening.waiting == [ANN, BO]
    bos_turn = evening.table.wait_for(BO).number
    assert evening.refused(ANN, HandOver(10, BO)) is RefusalReason.HAS_A_GIFT
    assert evening.refused(ANN, HandOver(40, CY)) is RefusalReason.NOT_YOUR_GIFT
    evening.do(ANN, HandOver(20, CY))
    assert evening.refused(BO, HandOver(40, CY)) is RefusalReason.HAS_A_GIFT
    evening.do(BO, HandOver(40, DI), seen=bos_turn)
    assert evening.waiting == [ANN]
    evening.do(ANN, HandOver(10, ED))
    assert evening.hands == {ANN: [30], BO: [50], CY: [20], DI: [40], ED: [10]}
    assert evening.table.ending is Ending.PLAYED
    assert len(evening.told(events.Finished)) == 1


def test_the_recap_names_the_most_stolen_gift_and_what_came_home():
    evening = seated([10], [20], [30], not_your_own=False)
    for player, roll, gift in [(ANN, 4, 20), (BO, 4, 20), (CY, 6, None)]:
        evening.do(player, RollAction(), roll)
        if gift:
            evening.do(player, Take(gift))
    evening.ring_the_bell()
    (finished,) = evening.told(events.Finished)
    assert finished.recap == Recap(Highest(20, 2), (10, 20, 30), ())


def test_the_awards_count_what_people_did_and_no_passes():
    evening = seated([10], [20], [30])
    for _ in range(2):
        evening.do(ANN, RollAction(), 4)
        evening.do(ANN, Take(evening.view(ANN).held_by_others[0]))
        evening.do(BO, RollAction(), 1)
        evening.do(CY, RollAction(), 2)
    evening.do(HOST, actions.End())
    recap = evening.view().phase.recap
    assert (recap.took_most, recap.gave_most) == (events.Feat(ANN, 2), None)


def test_the_ending_tells_only_what_moved_after_the_opening_and_who_lost_it():
    evening = seated([10, 20], [], [30], not_your_own=True)
    evening.ring_the_bell()
    evening.do(ANN, HandOver(20, BO))
    (finished,) = evening.told(events.Finished)
    handed, *traded = finished.last_moves
    assert handed == LastMove(20, ANN, BO, Cause.HANDED_OVER)
    assert {(move.gift, move.loser) for move in traded} == {(10, ANN), (20, BO), (30, CY)}
    assert all(evening.hands[move.winner] == [move.gift] for move in traded)


def test_no_turn_runs_while_the_opening_is_being_read():
    evening = seated([10, 20], [], [30])
    evening.ring_the_bell()
    (opened,) = evening.told(events.Opened)
    assert evening.table.wait_for(ANN).since == evening.now + opened.reading_time > evening.now


def test_a_recap_has_no_record_that_nobody_set():
    evening = started(3, Mode.DRAW)
    evening.ring_the_bell()
    recap = evening.view().phase.recap
    assert (recap.most_stolen, recap.took_most, recap.came_home) == (None, None, ())
    assert len(recap.found_their_person) == 3


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_not_your_own_moves_as_few_gifts_as_possible(size):
    for gifts in permutations(range(10, 10 * size + 1, 10)):
        evening = seated(*([gift] for gift in gifts), not_your_own=True)
        before = evening.hands
        evening.ring_the_bell()
        own = sum(held == [10 * player] for player, held in before.items())
        moved = sum(held != before[player] for player, held in evening.hands.items())
        assert moved == (2 if own == 1 else own)
        assert all(held != [10 * player] for player, held in evening.hands.items())


def test_ending_deals_the_centre_to_the_empty_handed_then_opens_and_evens_out():
    evening = seated([10, 20], [], [], [], centre=[30, 40])
    evening.do(HOST, actions.End())
    (opened,) = evening.told(events.Opened)
    assert not opened.rang
    assert [one.gift for one in opened.reveals if one.holder == ANN] == [10, 20]
    assert len(opened.empty_handed) == 1
    assert sorted(evening.hands.values()) == [[10], [20], [30], [40]]
    assert RULES.deadline(evening.party) is None


def test_ending_while_evening_out_does_not_open_again():
    evening = seated([10, 20], [])
    evening.ring_the_bell()
    evening.do(HOST, actions.End())
    assert not evening.told(events.Opened)
    assert sorted(evening.hands.values()) == [[10], [20]]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("players", [3, 13])
def test_the_autopilot_plays_every_face_and_leaves_everyone_exactly_one_gift(mode, players):
    faces = (Face.LEFT, Face.SWAP, Face.TAKE, Face.GIVE, Face.NEIGHBOURS, Face.MATCHMAKE)
    evening = started(players, mode, timer=(500, 600), faces=faces)
    evening.play_out()
    assert [len(held) for held in evening.hands.values()] == [1] * players
