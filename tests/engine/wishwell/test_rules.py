from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.table import Departure, Moment, Reason
from engine.wishwell import events, new_game
from engine.wishwell.actions import Decline, Lay, RollAction, SetFaceUp, Take, TakeAny, WellReason
from engine.wishwell.events import Landing
from engine.wishwell.state import ACE, NO_CARD, WELL, Finished, Laying, Rolling, Taking
from tests.engine.wishwell.races import (
    ADA,
    BEN,
    CY,
    GAP,
    RULES,
    at,
    do,
    race,
    refusal,
    roll,
    step,
)

OUT, HOME = False, True
NEXT = Rolling(BEN)


def started(seed=0):
    return RULES.start(new_game(), Moment(0.0, Random(seed), (ADA, BEN, CY), 0.0, ())).state


def waited_for(state):
    return {turn.player for turn in RULES.turns(state)}


@pytest.mark.parametrize(
    ("origin", "homeward", "wishes", "doubled", "dice", "card", "ends_on", "shown", "then"),
    [
        (10, OUT, 1, False, (2, 5), (17, 9), 17, True, NEXT),
        (10, OUT, 1, False, (2, 5), (17, 5), 14, True, NEXT),
        (10, OUT, 1, False, (2, 5), (17, 7), 12, True, NEXT),
        (10, OUT, 1, False, (4, 4), (18, 8), 18, False, Taking(ADA, 1)),
        (10, OUT, 1, False, (1, 6), (17, ACE), 17, True, Laying(ADA)),
        (10, OUT, 0, False, (1, 6), (17, ACE), 7, True, NEXT),
        (0, OUT, 1, False, (1, 2), (3, 3), 0, True, NEXT),
        (73, OUT, 1, False, (3, 4), (80, 7), 80, False, Taking(ADA, 3)),
        (73, OUT, 1, False, (6, 6), (73, 6), 73, False, Taking(ADA, 1)),
        (72, OUT, 1, False, (4, 4), (80, 8), 80, False, Taking(ADA, 4)),
        (74, OUT, 1, False, (3,), (77, 3), 72, True, NEXT),
        (78, OUT, 1, False, (3,), (78, 3), 78, False, NEXT),
        (80, HOME, 3, False, (1, 2), (77, 3), 80, True, NEXT),
        (40, HOME, 2, True, (2, 3), (30, 10), 35, True, NEXT),
        (40, HOME, 2, True, (2, 3), (30, 5), 30, True, NEXT),
        (40, HOME, 1, True, (2, 4), (28, ACE), 38, True, NEXT),
        (4, HOME, 0, False, (3, 6), (4, 9), 0, False, Finished(ADA)),
    ],
)
def test_worked_case(origin, homeward, wishes, doubled, dice, card, ends_on, shown, then):
    before = race(origin, (4,) * wishes, homeward, dict([card]))
    after = do(before, RollAction(Lay(0, GAP) if doubled else None), *dice)
    assert after.token(ADA).space == ends_on
    assert after.token(ADA).homeward == (homeward or ends_on == WELL)
    assert len(after.token(ADA).wishes) == wishes - doubled
    assert after.turned == ((card[0],) if shown else ())
    assert after.last_roll.card == (card[1] if shown else None)
    assert after.phase == then


def test_two_decks_without_faces_are_shuffled_and_laid_face_down():
    state = started()
    assert Counter(state.path[1:]) == dict.fromkeys(range(1, 11), 8)
    assert state.turned == ()
    assert state.path != started(1).path


def test_seats_are_drawn_at_random():
    orders = {tuple(token.player for token in started(seed).tokens) for seed in range(60)}
    assert len(orders) == 6


def test_everyone_takes_one_wish_of_their_choice_before_the_first_seat_rolls():
    state = dealt = started()
    assert len({turn.number for turn in RULES.turns(state)}) == 3
    state = do(state, Take(79), by=CY)
    assert waited_for(state) == {ADA, BEN}
    state = do(do(state, Take(1), by=ADA), TakeAny(), by=BEN)
    assert state.token(CY).wishes == (dealt.path[79],)
    assert [len(token.wishes) for token in state.tokens] == [1, 1, 1]
    assert state.phase == Rolling(state.tokens[0].player)


@pytest.mark.parametrize("move", [Decline(), RollAction(), Lay()])
def test_the_first_wish_cannot_be_passed_over(move):
    assert refusal(started(), move) is WellReason.MUST_TAKE


def test_of_two_who_want_the_same_first_wish_the_slower_chooses_again():
    state = do(started(), Take(5), by=BEN)
    assert refusal(state, Take(5)) is WellReason.NO_CARD_THERE
    assert ADA in waited_for(state)


def test_turns_go_round_the_seats():
    state = roll(race(rivals=(BEN, CY)), 1, 2)
    state = roll(state, 1, 2, by=BEN)
    assert state.phase == Rolling(CY)
    assert roll(state, 1, 2, by=CY).phase == Rolling(ADA)


@pytest.mark.parametrize("card", [2, 5])
def test_a_card_equal_to_either_die_sends_you_back_three(card):
    assert roll(race(cards={17: card}), 2, 5).token(ADA).space == 14


def test_a_card_equal_to_the_roll_sends_you_back_five():
    assert roll(race(cards={17: 7}), 2, 5).token(ADA).space == 12


def test_a_token_that_was_sent_back_looks_at_no_card():
    state = roll(race(cards={17: 5, 14: ACE}), 2, 5)
    assert (state.turned, state.phase) == ((17,), NEXT)


def test_doubles_are_safe_even_on_an_ace_and_earn_any_card():
    state = do(roll(race(wishes=(), cards={14: ACE, 33: 2}), 2, 2), Take(33))
    assert (state.token(ADA).space, state.token(ADA).wishes) == (14, (2,))
    assert state.path[33] == NO_CARD
    assert state.phase == NEXT


def test_a_wish_on_offer_may_be_declined():
    state = do(roll(race(), 2, 2), Decline())
    assert (state.token(ADA).wishes, state.phase) == ((4,), NEXT)


def test_an_ace_costs_a_wish_laid_on_an_empty_space():
    state = roll(race(wishes=(4, 7), cards={15: ACE}), 2, 3)
    assert refusal(state, Decline()) is WellReason.MUST_LAY
    assert refusal(state, Lay(1, 20)) is WellReason.NOT_EMPTY
    assert refusal(state, Lay(1, 0)) is WellReason.NOT_EMPTY
    assert refusal(state, Lay(2, GAP)) is WellReason.NO_SUCH_WISH
    assert refusal(state, Lay(-1, GAP)) is WellReason.NO_SUCH_WISH
    state = do(state, Lay(1, GAP))
    assert (state.token(ADA).space, state.token(ADA).wishes, state.path[GAP]) == (15, (4,), 7)


def test_an_ace_without_a_wish_sends_you_back_ten():
    assert roll(race(20, (), cards={25: ACE}), 2, 3).token(ADA).space == 15


@pytest.mark.parametrize(("space", "dice"), [(73, 2), (74, 1), (79, 1)])
def test_fewer_than_seven_from_the_well_you_roll_one_die_and_gaps_count(space, dice):
    state = race(space, cards=dict.fromkeys(range(74, 80), NO_CARD))
    assert len(roll(state, *(2, 3)[:dice]).last_roll.dice) == dice


def test_with_one_die_an_ace_beats_the_die_showing_one():
    assert roll(race(75, cards={76: ACE}), 1).phase == Laying(ADA)


def test_a_roll_too_high_for_the_well_does_not_move_the_token():
    state = roll(race(70, cards={70: ACE}), 5, 6)
    assert (state.token(ADA).space, state.turned, state.phase) == (70, (), NEXT)


def test_the_wishes_of_the_well_are_taken_one_by_one_or_all_at_once():
    state = do(roll(race(79, ()), 1), Take(3))
    assert state.phase == Taking(ADA, 2)
    assert refusal(state, RollAction()) is WellReason.MUST_TAKE_OR_DECLINE
    assert len(do(state, Decline()).token(ADA).wishes) == 1
    state = do(state, TakeAny())
    assert (len(state.token(ADA).wishes), state.phase) == (3, NEXT)


@pytest.mark.parametrize("space", [WELL, 0, GAP, -1, 81])
def test_neither_the_well_nor_a_space_without_a_card_can_be_taken(space):
    assert refusal(roll(race(), 2, 2), Take(space)) is WellReason.NO_CARD_THERE


def test_a_card_can_be_taken_from_under_a_token():
    state = do(roll(race(), 2, 2), Take(14))
    assert (state.token(ADA).space, state.path[14]) == (14, NO_CARD)


@pytest.mark.parametrize(("left", "then"), [(0, NEXT), (2, Taking(ADA, 2))])
def test_a_path_that_is_nearly_bare_gives_only_what_it_has(left, then):
    bare = dict.fromkeys(range(1 + left, WELL), NO_CARD)
    assert roll(race(79, cards=bare), 1).phase == then


def test_nothing_happens_on_an_empty_space():
    state = roll(race(GAP - 3), 1, 2)
    assert (state.token(ADA).space, state.last_roll.landing) == (GAP, Landing.EMPTY)
    assert state.phase == NEXT


def test_doubles_onto_an_empty_space_still_earn_their_wish():
    assert roll(race(GAP - 4), 2, 2).phase == Taking(ADA, 1)


def test_the_way_back_uses_two_dice_even_beside_the_well():
    assert roll(race(78, homeward=True), 1, 2).token(ADA).space == 75


def test_on_the_way_back_going_back_is_toward_the_well():
    assert roll(race(40, homeward=True, cards={35: 2}), 2, 3).token(ADA).space == 38


def test_a_wish_laid_before_the_roll_doubles_it_but_the_dice_count_as_they_fell():
    state = do(race(40, (4, 7), HOME, {30: 3}), RollAction(Lay(1, GAP + 1)), 2, 3)
    assert (state.token(ADA).space, state.token(ADA).wishes) == (33, (4,))
    assert (state.path[GAP + 1], state.last_roll.laid_on) == (7, GAP + 1)


def test_you_can_land_on_the_wish_you_have_just_laid():
    state = do(race(GAP + 10, (10,), HOME), RollAction(Lay(0, GAP)), 2, 3)
    assert state.token(ADA).space == GAP + 5


def test_doubling_needs_the_way_back_and_a_wish_and_never_follows_the_roll():
    assert refusal(race(), RollAction(Lay())) is WellReason.NOT_HOMEWARD
    assert refusal(race(40, (), HOME), RollAction(Lay())) is WellReason.NO_SUCH_WISH
    assert refusal(race(40, homeward=True), Lay()) is WellReason.MUST_ROLL
    after_doubles = roll(race(40, homeward=True), 2, 2)
    assert refusal(after_doubles, Lay()) is WellReason.MUST_TAKE_OR_DECLINE


@pytest.mark.parametrize("dice", [(1, 3), (2, 2), (6, 5)])
def test_the_first_one_back_at_the_start_wins_at_once(dice):
    done = step(race(4, homeward=True), RollAction(), *dice)
    assert done.events[-2:] == (events.Won(ADA), events.WinnerAnnounced(ADA))
    assert RULES.is_over(done.state)
    assert not RULES.turns(done.state)


def test_tokens_share_a_space():
    state = roll(roll(race(0), 2, 3), 1, 4, by=BEN)
    assert [token.space for token in state.tokens] == [5, 5]


def test_a_player_who_leaves_puts_their_wishes_back_and_play_goes_on():
    done = RULES.leave(roll(race(wishes=(4, 7), rivals=(BEN, CY)), 2, 2), ADA, Departure.LEFT, at())
    (put_back,) = done.events
    assert sorted(done.state.path[space] for space in put_back.spaces) == [4, 7]
    assert set(put_back.spaces) <= set(range(GAP, GAP + 4))
    assert done.state.phase == NEXT
    assert [token.seat for token in done.state.tokens] == [1, 2]


def test_someone_else_leaving_does_not_disturb_a_turn():
    state = race(rivals=(BEN, CY))
    assert RULES.turns(RULES.leave(state, BEN, Departure.LEFT, at()).state) == RULES.turns(state)


def test_play_begins_when_the_last_one_without_a_first_wish_leaves():
    state = do(do(started(), TakeAny()), TakeAny(), by=BEN)
    assert isinstance(RULES.leave(state, CY, Departure.LEFT, at()).state.phase, Rolling)


def test_the_last_player_left_wins():
    assert RULES.leave(race(), ADA, Departure.LEFT, at()).state.phase == Finished(BEN)


def test_a_race_that_is_ended_early_has_no_winner():
    assert RULES.end(race(), at()).state.phase == Finished(None)


def test_face_up_cards_are_set_in_the_lobby_only_and_kept_for_the_next_game():
    assert do(new_game(), SetFaceUp(True)) == new_game(face_up=True)
    assert refusal(race(), SetFaceUp(True)) is Reason.ALREADY_STARTED
    assert RULES.again(replace(race(face_up=True), phase=Finished(ADA))) == new_game(True)
