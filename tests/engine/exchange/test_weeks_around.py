import pytest

from engine.exchange import Date, Kind, RefusalReason, events
from engine.exchange.actions import (
    Answer,
    Ask,
    MarkReceived,
    MarkSent,
    Mute,
    Remind,
    SetDate,
    Wrap,
    Write,
)
from engine.exchange.text_keys import answer_key, question_key
from engine.exchange.view import Tally
from engine.giftdice import Mode
from engine.table import DAY, HOUR, Discard, Remember, actions
from engine.table.events import Erase
from tests.engine.giftdice.parties import (
    ANN,
    BO,
    CY,
    DI,
    HOST,
    RULES,
    drawn,
    giver_of,
    lobby,
    pairs,
    seated,
    started,
)


def set_date(instant):
    return SetDate(None if instant is None else Date(instant, f"<t:{instant}:F>"))


@pytest.mark.parametrize(
    ("date", "why"),
    [
        (-1.0, RefusalReason.DATE_PASSED),
        (float("nan"), RefusalReason.DATE_PASSED),
        (999 * DAY, RefusalReason.DATE_TOO_FAR),
    ],
)
def test_a_date_lies_ahead_but_not_for_years(date, why):
    assert lobby().refused(HOST, set_date(date)) is why


def test_a_week_before_those_who_are_behind_are_reminded_and_the_day_before_everyone():
    evening = drawn(4)
    evening.do(HOST, set_date(20 * DAY))
    for player, wishlist, address in ((ANN, True, True), (BO, True, False), (CY, False, True)):
        (
            evening.do(player, Write(wishlist, address)),
            evening.do(player, Wrap()),
            evening.read(player),
        )
    evening.do(DI, Write(True, True)), evening.read(DI)
    assert evening.wait() == list(map(events.Reminder, (BO, CY, DI)))
    assert evening.now == 13 * DAY
    assert evening.wait() == list(map(events.Eve, (ANN, BO, CY, DI)))
    assert evening.now == 19 * DAY


def test_nobody_is_reminded_of_a_date_that_passed_during_an_outage():
    evening = lobby()
    evening.do(HOST, set_date(20 * DAY))
    evening.now = 21 * DAY
    assert evening.wait() == []


def test_a_host_can_have_a_reminder_sent_but_not_again_at_once():
    evening = lobby(2)
    evening.do(ANN, Wrap()), evening.do(ANN, Write(address=True))
    assert evening.do(HOST, Remind()) == [events.Reminder(BO)]
    evening.now = 5 * HOUR
    refusal = evening.attempt(HOST, Remind())
    assert (refusal.reason, refusal.number) == (RefusalReason.REMINDED_RECENTLY, 60)
    evening.now = 6 * HOUR
    assert evening.do(HOST, Remind()) == []  # Bo has had today's
    evening.now = DAY
    assert evening.do(HOST, Remind()) == [events.Reminder(BO)]


@pytest.mark.parametrize(("date", "expiry"), [(None, 60), (10 * DAY, 60), (100 * DAY, 114)])
def test_a_lobby_lasts_sixty_days_untouched_or_fourteen_after_its_date(date, expiry):
    evening = lobby()
    evening.do(HOST, set_date(date))
    evening.play_out()
    assert evening.now == expiry * DAY


def test_a_finished_party_is_erased_after_forty_five_days():
    evening = started()
    evening.do(HOST, actions.End())
    for parcel in evening.party.exchange.parcels:
        evening.receive(parcel.receiver, Kind.PRIZE)
    evening.play_until(lambda: evening.told(Erase))
    assert evening.now == 45 * DAY


def test_givers_are_told_of_a_new_wishlist_and_only_the_ordinary_one_of_a_new_note():
    evening = drawn(5, Mode.DOUBLE)
    gag, ordinary = giver_of(evening, ANN), giver_of(evening, ANN, 1)
    assert evening.do(ANN, Write(wishlist=True)) == [
        events.News(gag, urgent=False),
        events.News(ordinary, urgent=False),
    ]
    assert evening.do(ANN, Write(address=True)) == [events.News(ordinary, urgent=False)]
    assert (ANN, "note") in evening.view(ordinary).readable
    assert (ANN, "note") not in evening.view(gag).readable


def test_a_question_arrives_after_two_to_ten_minutes_and_is_answered():
    evening = drawn()
    giver = giver_of(evening, ANN)
    before = evening.view(ANN)
    assert evening.do(giver, Ask(Kind.GAG, 0, 77)) == []
    assert evening.view(ANN) == before
    assert evening.refused(ANN, Answer(77)) is RefusalReason.NO_SUCH_QUESTION
    assert evening.refused(giver, Ask(Kind.GAG, 0, 77)) is RefusalReason.ALREADY_ASKED
    assert evening.wait() == [events.Asked(ANN, 77)]
    assert 120 <= evening.now <= 600
    assert question_key(ANN, 77) in evening.view(ANN).readable
    assert evening.refused(giver, Answer(77)) is RefusalReason.NO_SUCH_QUESTION
    assert evening.do(ANN, Answer(77)) == [events.Answered(giver, 77)]
    assert answer_key(ANN, 77) in evening.view(giver).readable
    assert evening.refused(ANN, Answer(77)) is RefusalReason.ALREADY_ANSWERED


def test_only_your_own_person_can_be_asked():
    evening = drawn()
    assert evening.refused(ANN, Ask(Kind.ORDINARY, 0, 1)) is RefusalReason.NO_SUCH_PARCEL
    assert evening.refused(ANN, Ask(Kind.GAG, 7, 1)) is RefusalReason.NO_SUCH_PARCEL


def test_a_giver_has_five_questions_an_hour_and_twenty_in_all():
    evening = drawn()
    for number in range(20):
        if number and number % 5 == 0:
            assert (
                evening.refused(ANN, Ask(Kind.GAG, 0, number)) is RefusalReason.QUESTIONS_TOO_FAST
            )
            evening.now += HOUR
        evening.do(ANN, Ask(Kind.GAG, 0, number))
    evening.now += DAY
    assert evening.refused(ANN, Ask(Kind.GAG, 0, 20)) is RefusalReason.QUESTIONS_USED_UP


def test_questions_can_be_muted():
    evening = drawn()
    giver = giver_of(evening, ANN)
    evening.do(giver, Ask(Kind.GAG, 0, 1))
    evening.do(ANN, Mute())
    assert evening.wait() == []
    assert evening.refused(giver, Ask(Kind.GAG, 0, 2)) is RefusalReason.MUTED
    evening.do(ANN, Mute(False))
    evening.do(giver, Ask(Kind.GAG, 0, 2))


def test_a_leavers_questions_and_answers_are_discarded():
    evening = drawn()
    evening.do(giver_of(evening, ANN), Ask(Kind.GAG, 0, 1))
    assert Discard(ANN, "question 1") in evening.do(ANN, actions.Leave())
    assert RULES.calendar_deadline(evening.party) is None


def test_everyone_is_told_where_to_ship_and_a_note_that_nobody_needs_is_discarded():
    evening = seated([20], [10], [30], not_your_own=False)
    for player in (ANN, BO, CY):
        evening.do(player, Write(address=True))
    evening.ring_the_bell()
    assert evening.dms() == list(map(events.Ship, (ANN, BO, CY)))
    assert evening.told(Discard) == [Discard(CY, "note")]
    (parcel,) = evening.seen_by(ANN).mine.outgoing
    assert (parcel.to, parcel.address) == (BO, (BO, "note"))
    assert (
        evening.refused(CY, MarkSent(Kind.PRIZE, 0))
        is evening.refused(CY, MarkReceived(Kind.PRIZE))
        is RefusalReason.NO_SUCH_PARCEL
    )
    assert evening.refused(CY, Write(address=True)) is RefusalReason.ADDRESS_NOT_NEEDED
    assert evening.do(BO, Write(address=True)) == [events.News(ANN, urgent=False)]


def test_the_host_sees_counts_of_parcels_and_a_note_goes_once_its_parcel_has_arrived():
    evening = seated([20], [30], [10])
    evening.do(CY, Write(address=True))
    evening.ring_the_bell()
    evening.send(ANN, Kind.PRIZE)
    evening.send(ANN, Kind.PRIZE)
    assert evening.seen_by(HOST).hosting.post == (Tally(Kind.PRIZE, 3, 1, 0),)
    assert evening.receive(CY, Kind.PRIZE) == [Discard(CY, "note")]
    assert evening.seen_by(HOST).hosting.post == (Tally(Kind.PRIZE, 3, 1, 1),)
    assert (CY, "note") not in evening.view(ANN).readable


def test_the_ordinary_gift_is_posted_from_the_draw_on_and_the_note_waits_for_both_gifts():
    evening = drawn(4, Mode.DOUBLE)
    assert evening.refused(ANN, MarkSent(Kind.GAG, 0)) is RefusalReason.NO_SUCH_PARCEL
    evening.do(BO, Write(address=True)), evening.do(CY, Write(address=True))
    evening.send(giver_of(evening, BO, 1))
    assert evening.receive(BO) == []
    assert evening.seen_by(HOST).hosting.post == (Tally(Kind.ORDINARY, 4, 1, 1),)
    evening.do(HOST, actions.Start())
    evening.ring_the_bell()
    assert evening.receive(BO, Kind.PRIZE) == [Discard(BO, "note")]
    assert evening.receive(CY, Kind.PRIZE) == []


def test_the_pairs_are_remembered_for_next_year():
    evening = started(4, Mode.DOUBLE)
    evening.ring_the_bell()
    gag, santa = (Remember(tuple(pairs(evening, name).items()), bool(name)) for name in (0, 1))
    assert evening.told(Remember) == [gag, santa]
