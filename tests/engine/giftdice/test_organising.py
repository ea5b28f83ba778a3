import pytest

from engine import table as tables
from engine.giftdice import Kind, Mode, Why, events
from engine.giftdice.actions import (
    Answer,
    Ask,
    Mute,
    Read,
    Received,
    Remind,
    Sent,
    SetDate,
    Wrap,
    Write,
)
from engine.giftdice.texts import answer_key, question_key
from engine.giftdice.view import Tally
from engine.table import DAY, HOUR, Discard, Remember, actions
from tests.engine.giftdice.parties import (
    ANN,
    BO,
    CY,
    HOST,
    RULES,
    drawn,
    giver_of,
    lobby,
    pairs,
    seated,
    started,
)


@pytest.mark.parametrize(
    ("date", "why"),
    [(-1.0, Why.DATE_PASSED), (float("nan"), Why.DATE_PASSED), (999 * DAY, Why.DATE_TOO_FAR)],
)
def test_a_date_lies_ahead_but_not_for_years(date, why):
    assert lobby().refused(HOST, SetDate(date)) is why


def test_reminders_go_a_week_and_a_day_before_to_those_who_need_one():
    evening = drawn(3)
    evening.do(HOST, SetDate(20 * DAY))
    for player, action in [(ANN, Wrap()), (ANN, Read()), (BO, Wrap()), (CY, Read())]:
        evening.do(player, action)
    for day in (13, 19):
        assert evening.wait() == [
            events.Reminder(BO, False, True),
            events.Reminder(CY, True, False),
        ]
        assert evening.now == day * DAY
    assert RULES.deadline(evening.party) is None


def test_nobody_is_reminded_of_a_date_that_passed_during_an_outage():
    evening = lobby()
    evening.do(HOST, SetDate(20 * DAY))
    evening.now = 21 * DAY
    assert evening.wait() == []


def test_a_host_can_have_a_reminder_sent_but_not_again_at_once():
    evening = lobby(2)
    evening.do(ANN, Wrap())
    assert evening.do(HOST, Remind()) == [events.Reminder(BO, True, False)]
    evening.now = 5 * HOUR
    refusal = evening.attempt(HOST, Remind())
    assert (refusal.reason, refusal.number) == (Why.REMINDED_RECENTLY, 60)
    evening.now = 6 * HOUR
    assert evening.do(HOST, Remind())


@pytest.mark.parametrize(("date", "expiry"), [(None, 60), (10 * DAY, 60), (100 * DAY, 114)])
def test_a_lobby_lasts_sixty_days_untouched_or_fourteen_after_its_date(date, expiry):
    evening = lobby()
    evening.do(HOST, SetDate(date))
    evening.play_out()
    assert evening.now == expiry * DAY


def test_a_finished_party_is_erased_after_forty_five_days():
    evening = started()
    evening.do(HOST, actions.End())
    assert tables.deadline(RULES, evening.table) == 45 * DAY


def test_givers_are_told_of_a_new_wishlist_and_only_the_ordinary_one_of_a_new_note():
    evening = drawn(5, Mode.DOUBLE)
    gag, ordinary = giver_of(evening, ANN), giver_of(evening, ANN, 1)
    assert evening.do(ANN, Write(wishlist=True)) == [
        events.WishlistChanged(gag, Kind.GAG),
        events.WishlistChanged(ordinary, Kind.ORDINARY),
    ]
    assert evening.do(ANN, Write(note=True)) == [events.NoteChanged(ordinary, Kind.ORDINARY)]
    assert (ANN, "note") in evening.view(ordinary).readable
    assert (ANN, "note") not in evening.view(gag).readable


def test_a_question_arrives_after_two_to_ten_minutes_and_is_answered():
    evening = drawn()
    giver = giver_of(evening, ANN)
    before = evening.view(ANN)
    assert evening.do(giver, Ask(ANN, 77)) == []
    assert evening.view(ANN) == before
    assert evening.refused(ANN, Answer(77)) is Why.NO_SUCH_QUESTION
    assert evening.refused(giver, Ask(ANN, 77)) is Why.ALREADY_ASKED
    assert evening.wait() == [events.Asked(ANN, 77)]
    assert 120 <= evening.now <= 600
    assert question_key(ANN, 77) in evening.view(ANN).readable
    assert evening.refused(giver, Answer(77)) is Why.NO_SUCH_QUESTION
    assert evening.do(ANN, Answer(77)) == [events.Answered(giver, 77)]
    assert answer_key(ANN, 77) in evening.view(giver).readable
    assert evening.refused(ANN, Answer(77)) is Why.ALREADY_ANSWERED


def test_only_your_own_person_can_be_asked():
    evening = drawn()
    assert evening.refused(ANN, Ask(ANN, 1)) is Why.NO_ASSIGNMENT
    assert evening.refused(ANN, Ask(0, 1)) is Why.NO_ASSIGNMENT


def test_a_giver_has_five_questions_an_hour_and_twenty_in_all():
    evening = drawn()
    to = pairs(evening)[ANN]
    for number in range(20):
        if number and number % 5 == 0:
            assert evening.refused(ANN, Ask(to, number)) is Why.QUESTIONS_TOO_FAST
            evening.now += HOUR
        evening.do(ANN, Ask(to, number))
    evening.now += DAY
    assert evening.refused(ANN, Ask(to, 20)) is Why.QUESTIONS_USED_UP


def test_questions_can_be_muted():
    evening = drawn()
    giver = giver_of(evening, ANN)
    evening.do(giver, Ask(ANN, 1))
    evening.do(ANN, Mute())
    assert evening.wait() == []
    assert evening.refused(giver, Ask(ANN, 2)) is Why.MUTED
    evening.do(ANN, Mute(False))
    evening.do(giver, Ask(ANN, 2))


def test_a_leavers_questions_and_answers_are_discarded():
    evening = drawn()
    evening.do(giver_of(evening, ANN), Ask(ANN, 1))
    assert Discard(ANN, "question 1") in evening.do(ANN, actions.Leave())
    assert RULES.deadline(evening.party) is None


def test_everyone_is_told_where_to_ship_and_a_note_that_nobody_needs_is_discarded():
    evening = seated([20], [10], [30])
    evening.ring_the_bell()
    assert evening.dms() == list(map(events.Ship, (ANN, BO, CY)))
    assert evening.told(Discard) == [Discard(CY, "note")]
    (parcel,) = evening.view(ANN).mine.outgoing
    assert (parcel.to, parcel.note) == (BO, (BO, "note"))
    assert evening.refused(CY, Sent()) is evening.refused(CY, Received()) is Why.NO_SUCH_PARCEL
    assert evening.refused(CY, Write(note=True)) is Why.NOTE_NOT_NEEDED
    assert evening.do(BO, Write(note=True)) == [events.NoteChanged(ANN, Kind.GAG)]


def test_the_host_sees_counts_of_parcels_and_a_note_goes_once_its_parcel_has_arrived():
    evening = seated([20], [30], [10])
    evening.ring_the_bell()
    evening.do(ANN, Sent())
    evening.do(ANN, Sent())
    assert evening.view(HOST).hosting.post == (Tally(Kind.GAG, 3, 1, 0),)
    assert evening.do(CY, Received()) == [Discard(CY, "note")]
    assert evening.view(HOST).hosting.post == (Tally(Kind.GAG, 3, 1, 1),)
    assert (CY, "note") not in evening.view(ANN).readable


def test_the_ordinary_gift_is_posted_from_the_draw_on_and_the_note_waits_for_both_gifts():
    evening = drawn(4, Mode.DOUBLE)
    assert evening.refused(ANN, Sent(Kind.GAG)) is Why.NO_SUCH_PARCEL
    evening.do(ANN, Sent(Kind.ORDINARY))
    assert evening.do(BO, Received(Kind.ORDINARY)) == []
    assert evening.view(HOST).hosting.post == (Tally(Kind.ORDINARY, 4, 1, 1),)
    evening.do(HOST, actions.Start())
    evening.ring_the_bell()
    assert evening.do(BO, Received(Kind.GAG)) == [Discard(BO, "note")]
    assert evening.do(CY, Received(Kind.GAG)) == []


def test_the_pairs_are_remembered_for_next_year():
    evening = started(4, Mode.DOUBLE)
    evening.ring_the_bell()
    (remember,) = evening.told(Remember)
    assert set(remember.pairs) == {*pairs(evening).items(), *pairs(evening, 1).items()}
