from msgspec.structs import replace

from engine.table import NOBODY
from engine.wishwell.actions import Lay, RollAction, Take
from engine.wishwell.state import ACE, NO_CARD
from engine.wishwell.view import TurnedCard
from tests.engine.wishwell.races import ADA, BEN, GAP, RULES, do, race, roll, seen, step


def test_a_turned_card_is_shown_to_everyone_until_the_next_roll():
    state = roll(race(cards={15: 8}), 2, 3)
    assert seen(state, NOBODY).turned == (TurnedCard(15, 8),)
    assert seen(roll(state, 1, 2, by=BEN), NOBODY).turned == (TurnedCard(3, 9),)
    assert seen(roll(state, 1, 1, by=BEN), NOBODY).turned == ()


def test_with_the_hosts_option_turned_cards_stay_face_up():
    state = roll(roll(race(cards={15: 8}, face_up=True), 2, 3), 1, 2, by=BEN)
    assert seen(state, NOBODY).turned == (TurnedCard(3, 9), TurnedCard(15, 8))


def test_a_wish_is_laid_face_down_even_where_a_card_was_face_up():
    state = roll(race(cards={15: 8, 20: ACE}, face_up=True), 2, 3)
    state = do(roll(state, 1, 1, by=BEN), Take(15), by=BEN)
    state = do(roll(state, 2, 3), Lay(0, 15))
    assert seen(state, NOBODY).turned == (TurnedCard(20, ACE),)


def test_only_you_see_your_wishes_and_everyone_sees_how_many():
    state = race(wishes=(4, 7))
    assert seen(state, ADA).own_wishes == (4, 7)
    assert seen(state, BEN).own_wishes == (6,)
    assert RULES.view(state, NOBODY, True).own_wishes == ()
    assert [token.wish_count for token in seen(state, NOBODY).tokens] == [2, 1]


def test_a_view_is_the_same_whatever_lies_face_down_or_in_other_hands():
    one, other = race(wishes=(4,)), race(wishes=(ACE,))
    other = replace(other, path=bytes(card if card == NO_CARD else 2 for card in other.path))
    for viewer in (NOBODY, BEN):
        assert RULES.view(one, viewer, True) == RULES.view(other, viewer, True)


def test_the_lines_are_the_same_whatever_wish_is_taken_or_laid():
    def told(value):
        doubled = step(race(40, (value,), True, {5: value}), RollAction(Lay(0, GAP)), 2, 2)
        paid = step(roll(race(wishes=(value,), cards={15: ACE}), 2, 3), Lay(0, GAP))
        return doubled.events + step(doubled.state, Take(5)).events + paid.events

    assert told(ACE) == told(7)
