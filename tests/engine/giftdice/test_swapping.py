import pytest

from engine.giftdice import PRESETS, Face, Options, RefusalReason, Task, events
from engine.giftdice.actions import (
    Configure,
    Favourite,
    Give,
    Matchmake,
    RollAction,
    SwapGifts,
    Take,
)
from engine.giftdice.events import MissingItem
from engine.table import Reason
from tests.engine.giftdice.parties import ANN, BO, CY, DI, HOST, lobby, seated, started

NEIGHBOURS = (Face.NEIGHBOURS,) * 6
MATCHMAKE = (Face.MATCHMAKE,) * 6


def test_on_a_one_everyone_who_holds_a_gift_passes_the_one_held_longest_to_the_left():
    evening = seated([10, 20], [], [30])
    assert evening.do(ANN, RollAction(), 1) == [events.Shifted(ANN, 1, Face.LEFT)]
    assert evening.hands == {ANN: [20, 30], BO: [10], CY: []}


def test_on_a_two_everyone_passes_one_to_the_right():
    evening = seated([10, 20], [], [30])
    evening.do(ANN, RollAction(), 2)
    assert evening.hands == {ANN: [20], BO: [30], CY: [10]}


def test_a_favourite_goes_last_and_can_be_marked_out_of_turn():
    evening = seated([], [10, 20], [30])
    assert evening.refused(BO, Favourite(30)) is RefusalReason.NOT_YOUR_GIFT
    evening.do(BO, Favourite(10))
    evening.do(ANN, RollAction(), 1)
    assert evening.hands[BO] == [10]
    evening.do(BO, RollAction(), 1)
    assert 10 in evening.hands[CY]


def test_a_three_swaps_one_of_your_gifts_for_any_other():
    evening = seated([10, 20], [], [30])
    assert evening.do(ANN, RollAction(), 3) == [events.Choosing(ANN, 3, Face.SWAP)]
    assert evening.refused(ANN, SwapGifts(10, 20)) is RefusalReason.YOUR_OWN_GIFT
    assert evening.do(ANN, SwapGifts(20, 30)) == [events.Swapped(ANN, 3, 20, 30, CY)]
    assert evening.hands == {ANN: [10, 30], BO: [], CY: [20]}


def test_a_four_takes_the_gift_you_choose():
    evening = seated([], [10, 20], [30])
    evening.do(ANN, RollAction(), 4)
    assert evening.refused(ANN, Take(99)) is RefusalReason.GIFT_GONE
    assert evening.do(ANN, Take(20)) == [events.Took(ANN, 4, 20, BO)]
    assert evening.hands == {ANN: [20], BO: [10], CY: [30]}


def test_a_five_gives_a_gift_that_nobody_can_refuse():
    evening = seated([10], [20], [30])
    evening.do(ANN, RollAction(), 5)
    assert evening.refused(ANN, Give(10, ANN)) is RefusalReason.SOMEONE_ELSE
    assert evening.refused(ANN, Give(10, DI)) is RefusalReason.SOMEONE_ELSE
    assert evening.do(ANN, Give(10, CY)) == [events.Gave(ANN, 5, 10, CY)]
    assert evening.hands[CY] == [30, 10]


def test_on_a_six_nothing_happens_and_the_turn_goes_to_the_next_seat():
    evening = seated([10], [20], [30], dice=[CY])
    assert evening.do(CY, RollAction(), 6) == [events.Rested(CY, 6)]
    assert evening.hands == {ANN: [10], BO: [20], CY: [30]}
    assert evening.waiting == [ANN]


@pytest.mark.parametrize("roll", [3, 5])
def test_with_no_gift_in_hand_a_three_or_a_five_passes(roll):
    assert seated([], [10, 20]).do(ANN, RollAction(), roll) == [
        events.Passed(ANN, roll, MissingItem.EMPTY_HANDED)
    ]


@pytest.mark.parametrize("roll", [3, 4])
def test_with_every_gift_in_hand_a_three_or_a_four_passes(roll):
    assert seated([10, 20], []).do(ANN, RollAction(), roll) == [
        events.Passed(ANN, roll, MissingItem.OTHERS_EMPTY_HANDED)
    ]


def test_a_move_that_can_be_made_must_be_made():
    evening = seated([10], [20])
    evening.do(ANN, RollAction(), 5)
    assert evening.refused(ANN, RollAction()) is RefusalReason.WRONG_MOVE
    assert evening.refused(ANN, Take(20)) is RefusalReason.WRONG_MOVE
    assert evening.view(ANN).decision.task is Task.GIVE


def test_a_second_click_on_roll_is_stale():
    evening = seated([10], [20])
    seen = evening.table.waits[0].number
    evening.do(ANN, RollAction(), 4, seen=seen)
    assert evening.attempt(ANN, RollAction(), seen=seen).reason is Reason.STALE


def test_a_die_skips_a_player_who_is_holding_the_other():
    evening = seated([10], [20], [30], [40], dice=[ANN, BO])
    evening.do(ANN, RollAction(), 6)
    assert evening.waiting == [BO, CY]


@pytest.mark.parametrize(
    ("roll", "after"),
    [
        (1, {ANN: [10], BO: [40], CY: [20], DI: [30]}),
        (2, {ANN: [10], BO: [30], CY: [40], DI: [20]}),
    ],
)
def test_a_pass_goes_round_the_seat_of_whoever_is_choosing(roll, after):
    evening = seated([10], [20], [30], [40], dice=[ANN, CY])
    evening.do(ANN, RollAction(), 5)
    evening.do(CY, RollAction(), roll)
    assert evening.hands == after


def test_if_the_parcel_has_moved_on_it_is_the_one_that_the_person_holds_now():
    evening = seated([10], [20], [30], [40], dice=[ANN, CY])
    evening.do(ANN, RollAction(), 4)
    seen = evening.table.wait_for(ANN).number
    evening.do(CY, RollAction(), 1)
    assert evening.do(ANN, Take(20, BO), seen=seen) == [events.Took(ANN, 4, 40, BO)]


def test_if_the_person_holds_none_it_is_the_parcel_wherever_it_is():
    evening = seated([10], [20], [30], [40], dice=[ANN, CY])
    evening.do(ANN, RollAction(), 3)
    evening.do(CY, RollAction(), 4)
    evening.do(CY, Take(20, BO))
    assert evening.do(ANN, SwapGifts(10, 20, BO)) == [events.Swapped(ANN, 3, 10, 20, CY)]


def test_if_your_own_gift_has_gone_another_of_yours_serves():
    evening = seated([10, 20], [], [30], [40], dice=[ANN, CY])
    evening.do(ANN, RollAction(), 5)
    evening.do(CY, RollAction(), 4)
    evening.do(CY, Take(10, ANN))
    assert evening.do(ANN, Give(10, DI)) == [events.Gave(ANN, 5, 20, DI)]


def test_both_people_in_a_match_are_the_ones_that_were_picked():
    faces = (Face.LEFT, *MATCHMAKE[1:])
    evening = seated([10], [20], [30], [40], dice=[ANN, CY], faces=faces)
    evening.do(ANN, RollAction(), 2)
    evening.do(CY, RollAction(), 1)
    (made,) = evening.do(ANN, Matchmake(20, 30, BO, CY))
    assert (made.first, made.second) == (BO, CY)


def test_the_table_knows_who_is_next():
    assert seated([10], [20], [30], dice=[CY]).view().next_up == (ANN,)
    assert seated([10], [20], [30], [40], dice=[ANN, BO]).view().next_up == (CY,)


def test_a_pending_move_with_nothing_left_to_act_on_passes():
    evening = seated([10], [20], [30], [40], dice=[ANN, CY])
    evening.do(ANN, RollAction(), 5)
    evening.do(CY, RollAction(), 4)
    assert evening.do(CY, Take(10))[-1] == events.Passed(ANN, 5, MissingItem.EMPTY_HANDED)
    assert evening.waiting == [BO, DI]


def test_your_two_neighbours_swap():
    evening = seated([], [10, 20], [30], [40], faces=NEIGHBOURS)
    assert evening.do(ANN, RollAction(), 2) == [
        events.MadeSwap(ANN, 2, Face.NEIGHBOURS, BO, 10, DI, 40)
    ]
    assert evening.hands == {ANN: [], BO: [20, 40], CY: [30], DI: [10]}


@pytest.mark.parametrize("hands", [([10], [20]), ([10], [20, 30], [])])
def test_a_swap_of_neighbours_takes_two_with_a_gift_each(hands):
    assert seated(*hands, faces=NEIGHBOURS).do(ANN, RollAction(), 1) == [
        events.Passed(ANN, 1, MissingItem.NO_TWO_NEIGHBOURS)
    ]


def test_you_make_any_two_people_swap():
    evening = seated([], [10, 20], [30], faces=MATCHMAKE)
    evening.do(ANN, RollAction(), 1)
    assert evening.refused(ANN, Matchmake(10, 20)) is RefusalReason.SAME_HOLDER
    assert evening.refused(ANN, Matchmake(10, 99)) is RefusalReason.GIFT_GONE
    evening.do(ANN, Matchmake(20, 30))
    assert evening.hands == {ANN: [], BO: [10, 30], CY: [20]}


def test_making_two_people_swap_passes_when_one_holds_everything():
    assert seated([], [10, 20], faces=MATCHMAKE).do(ANN, RollAction(), 1) == [
        events.Passed(ANN, 1, MissingItem.NO_TWO_HOLDERS)
    ]


def test_the_presets_are_the_published_tables():
    assert {name: " ".join(faces) for name, faces in PRESETS} == {
        "printed": "left right swap take give nothing",
        "wuerfelwichteln": "swap left left right right swap",
        "pakkeleg": "nothing nothing nothing nothing nothing take",
    }


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (Options(timer=(900, 600)), RefusalReason.BAD_TIMER),
        (Options(timer=(600, 600)), RefusalReason.BAD_TIMER),
        (Options(timer=(600, 601)), RefusalReason.BAD_TIMER),
        (Options(timer=(0, 60)), RefusalReason.BAD_TIMER),
        (Options(timer=(60, 10**6)), RefusalReason.BAD_TIMER),
        (Options(dice=0), RefusalReason.BAD_DICE),
        (Options(dice=21), RefusalReason.BAD_DICE),
        (Options(faces=(Face.TAKE,)), RefusalReason.BAD_FACES),
    ],
)
def test_options_that_make_no_game_are_refused(options, why):
    assert lobby().refused(HOST, Configure(options)) is why


def test_only_a_host_sets_options_and_only_in_the_lobby():
    evening, order = lobby(), Configure(Options(dice=2))
    assert evening.refused(ANN, order) is Reason.HOSTS_ONLY
    evening.do(HOST, order)
    assert evening.view().options.dice == 2
    assert started().refused(HOST, order) is Reason.ALREADY_STARTED
