"""Ann's parcel does not come; and what else passes between her and her Santa."""

import pytest

from engine.exchange import Kind, RefusalReason, events
from engine.exchange import actions as do
from engine.exchange.actions import Remedy
from engine.exchange.view import Tally, Trouble
from engine.giftdice import Mode
from engine.table import DAY, Discard, actions
from tests.engine.exchange.test_without_the_host import day, santa, until
from tests.engine.giftdice.parties import ANN, BO, HOST, giver_of, lobby, pairs, seated

GIFT = Kind.ORDINARY


class Case:
    def __init__(self, *, reveals=False):
        self.evening = evening = santa(6, day(30))
        evening.do(HOST, do.SetReveal(reveals)), evening.do(HOST, do.DrawNames())
        evening.do(ANN, do.Write(address=True))
        self.santa = giver_of(evening, ANN)
        self.others = [one for one in range(2, 7) if one != self.santa]
        self.do, self.refused = evening.do, evening.refused

    @property
    def arrival(self):
        return self.evening.seen_by(ANN).mine.arrival(GIFT)

    @property
    def hosting(self):
        return self.evening.seen_by(HOST).hosting

    def report(self):
        self.evening.send(self.santa)
        told = self.do(ANN, do.ReportMissing(GIFT))
        self.ask(self.santa)
        return told

    def ask(self, player):
        self.evening.deliver(events.News(player, urgent=False))

    def lose(self):
        self.report()
        return self.do(self.santa, do.AnswerReport(GIFT, 0, Remedy.GIVE_UP))

    def offer(self, volunteer):
        self.do(volunteer, do.Volunteer()), self.do(HOST, do.PickVolunteer(volunteer))
        self.ask(ANN)

    def sees_her_address(self, player):
        return (ANN, "note") in self.evening.seen_by(player).readable


@pytest.fixture
def case():
    return Case()


def test_a_parcel_is_missed_only_once_it_is_sent_or_late(case):
    assert case.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.NOT_LATE_YET
    until(case.evening, 27)
    assert case.do(ANN, do.ReportMissing(GIFT)) == [events.News(case.santa, urgent=False)]
    case.evening.send(case.santa)
    assert case.arrival.trouble is Trouble.REASSURED


def test_asking_for_patience_works_once(case):
    case.report(), case.do(case.santa, do.AnswerReport(GIFT, 0, Remedy.WAIT))
    assert case.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.REPORTED_RECENTLY
    until(case.evening, 3)
    case.do(ANN, do.ReportMissing(GIFT))
    assert case.refused(case.santa, do.AnswerReport(GIFT, 0, Remedy.WAIT)) is RefusalReason.SETTLED


def test_the_sender_can_send_another_and_stays_secret(case):
    case.report()
    told = case.do(case.santa, do.AnswerReport(GIFT, 0, Remedy.RESEND))
    assert events.VolunteerWanted() not in told
    assert (case.arrival.replacement, case.arrival.santa, case.arrival.volunteer) == (
        True,
        None,
        None,
    )
    assert case.hosting.post == (Tally(GIFT, 6, 0, 0),)


def test_a_sender_who_has_left_looks_like_one_who_is_silent():
    silent, gone = Case(), Case()
    for each in (silent, gone):
        each.report()
    gone.do(gone.santa, actions.Leave())
    assert gone.arrival == silent.arrival
    for each in (silent, gone):
        assert (3, events.VolunteerWanted()) in until(each.evening, 4)
    assert gone.arrival == silent.arrival


def test_a_volunteer_sees_the_address_only_once_the_receiver_agrees(case):
    first, second = case.others[:2]
    assert events.VolunteerWanted() in case.lose()
    assert case.hosting.post == (Tally(GIFT, 5, 0, 0),) and not case.sees_her_address(case.santa)
    assert case.refused(HOST, do.PickVolunteer(first)) is RefusalReason.NOT_WILLING
    assert case.refused(ANN, do.Volunteer()) is RefusalReason.CANNOT_VOLUNTEER
    case.offer(first), case.do(ANN, do.AnswerOffer(GIFT, first, agreed=False))
    case.offer(second)
    assert case.refused(ANN, do.AnswerOffer(GIFT, first, agreed=True)) is RefusalReason.SETTLED
    assert not case.sees_her_address(second)
    case.do(ANN, do.AnswerOffer(GIFT, second, agreed=True))
    assert case.sees_her_address(second) and not case.sees_her_address(first)
    assert case.hosting.post == (Tally(GIFT, 6, 0, 0),)


def test_a_volunteer_who_leaves_is_looked_for_again_and_the_draw_gives_her_no_new_santa(case):
    case.lose(), case.offer(volunteer := case.others[0])
    case.do(ANN, do.AnswerOffer(GIFT, volunteer, agreed=True))
    assert events.VolunteerWanted() in case.do(volunteer, actions.Leave())
    assert (case.arrival.trouble, giver_of(case.evening, ANN)) == (Trouble.LOST, case.santa)


def test_a_report_of_an_unsent_parcel_leaves_with_its_receiver(case):
    until(case.evening, 27)
    case.do(ANN, do.ReportMissing(GIFT)), case.do(ANN, actions.Leave())
    assert pairs(case.evening).get(case.santa) != ANN
    assert events.News(case.santa, urgent=True) in case.evening.dms()


def test_a_lost_parcel_can_turn_up(case):
    case.lose(), case.evening.receive(ANN)
    assert (case.hosting.lost, case.hosting.post) == (0, (Tally(GIFT, 6, 1, 1),))


def test_a_tracking_note_goes_when_the_parcel_arrives(case):
    assert case.refused(case.santa, do.Track(GIFT, 0)) is RefusalReason.SETTLED
    case.evening.send(case.santa), case.do(case.santa, do.Track(GIFT, 0))
    assert case.arrival.tracking in case.evening.seen_by(ANN).readable
    assert Discard(ANN, "tracking ordinary") in case.evening.receive(ANN)


def test_a_receiver_writes_first_and_the_answer_is_held_back(case):
    assert case.do(ANN, do.WriteFirst(GIFT, 7)) == [events.Written(case.santa, 7)]
    assert case.refused(case.others[0], do.Reply(7)) is RefusalReason.NO_SUCH_QUESTION
    before = case.evening.seen_by(ANN)
    assert case.do(case.santa, do.Reply(7)) == [] and case.evening.seen_by(ANN) == before
    assert case.evening.wait() == [events.Replied(ANN, 7)] and 120 <= case.evening.now <= 600
    case.evening.receive(ANN)
    assert case.refused(ANN, do.WriteFirst(GIFT, 8)) is RefusalReason.QUESTIONS_CLOSED


def test_a_gift_that_was_won_can_be_asked_about_until_it_arrives():
    evening = seated([20], [10])
    evening.ring_the_bell()
    evening.do(ANN, do.Ask(Kind.PRIZE, 0, 1)), evening.do(BO, do.WriteFirst(Kind.PRIZE, 2))
    evening.receive(BO, Kind.PRIZE)
    assert evening.refused(ANN, do.Ask(Kind.PRIZE, 0, 3)) is RefusalReason.QUESTIONS_CLOSED


def test_the_santas_are_revealed_only_if_the_invitation_said_so(case):
    assert case.refused(HOST, do.RevealSantas()) is RefusalReason.NO_REVEAL
    assert case.refused(HOST, do.SetReveal(True)) is RefusalReason.REVEAL_TOO_LATE
    case.do(case.santa, do.RevealMyself(0))
    assert (case.arrival.santa, case.evening.seen_by(HOST).revealed) == (case.santa, ())
    promised = Case(reveals=True)
    (shown,) = promised.do(HOST, do.RevealSantas())
    assert dict(shown.pairs) == pairs(promised.evening)
    assert promised.refused(HOST, do.RevealSantas()) is RefusalReason.ALREADY_REVEALED


def test_thanks_are_said_once_and_only_for_what_has_arrived(case):
    assert case.refused(ANN, do.Thank(GIFT)) is RefusalReason.NO_SUCH_PARCEL
    case.evening.receive(ANN)
    assert case.do(ANN, do.Thank(GIFT)) == [events.Thanked(case.santa, GIFT, 0)]
    assert (ANN, "thanks ordinary") not in case.evening.seen_by(HOST).readable
    assert case.refused(ANN, do.Thank(GIFT, shared=True)) is RefusalReason.ALREADY_THANKED
    case.evening.send(case.santa), case.do(ANN, do.MarkReceived(GIFT, done=False))
    assert case.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.SETTLED


def test_a_santa_who_leaves_owing_another_looks_like_one_who_is_silent():
    silent, gone = Case(), Case()
    for each in (silent, gone):
        each.report(), each.do(each.santa, do.AnswerReport(GIFT, 0, Remedy.RESEND))
    assert events.VolunteerWanted() not in gone.do(gone.santa, actions.Leave())
    assert gone.arrival == silent.arrival and gone.arrival.trouble is None
    for each in (silent, gone):
        until(each.evening, 27), each.do(ANN, do.ReportMissing(GIFT)), each.ask(each.santa)
        assert (30, events.VolunteerWanted()) in until(each.evening, 31)


@pytest.mark.parametrize("she_leaves", [False, True])
def test_only_their_own_mark_takes_a_santa_off_the_hosts_list(case, she_leaves):
    before = case.hosting.unsent
    case.evening.receive(ANN), case.do(ANN, do.Thank(GIFT, shared=True))
    assert case.hosting.unsent == before
    if she_leaves:
        case.do(ANN, actions.Leave())
    assert case.santa in case.hosting.unsent
    assert case.evening.seen_by(case.santa).mine.parcel(GIFT).unmarked
    assert case.do(case.santa, do.MarkSent(GIFT, 0)) == []
    assert case.santa not in case.hosting.unsent


def test_an_offer_that_is_not_answered_lapses_after_a_reminder(case):
    first, second = case.others[:2]
    case.lose(), case.offer(first)
    assert until(case.evening, 10) == [
        (2, events.Reminder(ANN)),
        (3, events.News(ANN, urgent=False)),
        (3, events.VolunteerWanted()),
    ]
    assert case.refused(ANN, do.AnswerOffer(GIFT, first, agreed=True)) is RefusalReason.SETTLED
    case.offer(second)
    assert case.arrival.volunteer == second


@pytest.mark.parametrize("steps", range(3))
def test_the_host_sees_no_change_when_the_receiver_of_a_lost_parcel_leaves(steps):
    """Before a volunteer is picked, while she is asked, and before theirs is sent."""

    def after_one_has_left(leaver):
        case = Case()
        volunteer, bystander = case.others[:2]
        case.lose()
        if steps > 0:
            case.offer(volunteer)
        if steps > 1:
            case.do(ANN, do.AnswerOffer(GIFT, volunteer, agreed=True))
        leaver = leaver or bystander
        case.do(leaver, actions.Leave())
        hosting = case.hosting
        return hosting.post, hosting.lost, hosting.offered, {*hosting.unsent, ANN, bystander}

    assert after_one_has_left(ANN) == after_one_has_left(None)


def test_a_volunteer_whose_receiver_comes_back_owes_the_gift_again(case):
    case.lose(), case.offer(volunteer := case.others[0])
    case.do(ANN, do.AnswerOffer(GIFT, volunteer, agreed=True))
    assert events.News(volunteer, urgent=False) in case.do(HOST, actions.Remove(ANN))
    assert not case.sees_her_address(volunteer)
    assert events.News(volunteer, urgent=False) in case.evening.let_in(ANN)
    assert case.sees_her_address(volunteer)


def test_a_senders_time_starts_when_the_question_has_gone_out(case):
    case.evening.send(case.santa), case.do(ANN, do.ReportMissing(GIFT))
    until(case.evening, 10)
    assert case.arrival.trouble is Trouble.ASKED
    case.ask(case.santa)
    assert (13, events.VolunteerWanted()) in until(case.evening, 14)


def test_with_closed_dms_it_starts_with_the_notice_in_the_channel(case):
    case.evening.send(case.santa), case.do(ANN, do.ReportMissing(GIFT))
    case.evening.now = 5 * DAY
    case.evening.deliver(events.News(case.santa, urgent=False), arrived=False)
    told = until(case.evening, 9)
    assert (5, events.LookAtMySecret(tuple(range(1, 7)))) in told
    assert (8, events.VolunteerWanted()) in told


def test_days_on_which_the_bot_was_down_do_not_count(case):
    case.report(), until(case.evening, 1)
    case.evening.now = 10 * DAY
    assert events.VolunteerWanted() not in case.evening.wait()
    assert (12, events.VolunteerWanted()) in until(case.evening, 13)


def test_a_winner_whose_gift_has_left_with_no_other_to_pass_on_gets_a_volunteer():
    evening = seated([20], [10], [40], [30])
    evening.ring_the_bell()
    assert events.VolunteerWanted() in evening.do(HOST, actions.Depart((BO,)))
    assert evening.seen_by(ANN).mine.arrival(Kind.PRIZE).trouble is Trouble.LOST


def test_without_a_last_day_a_sender_has_two_weeks_from_the_latest_draw():
    evening = santa(6)
    evening.do(HOST, do.DrawNames())
    assert evening.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.ADDRESS_FIRST
    evening.do(ANN, do.Write(address=True))
    assert evening.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.NOT_LATE_WITHOUT_A_DAY
    until(evening, 5), evening.do(HOST, do.DrawAgain(0)), until(evening, 18)
    assert evening.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.NOT_LATE_WITHOUT_A_DAY
    until(evening, 19), evening.do(ANN, do.ReportMissing(GIFT))
    assert evening.seen_by(ANN).mine.arrival(GIFT).trouble is Trouble.ASKED


def test_without_a_last_day_nothing_is_late_before_the_game():
    evening = lobby(4, mode=Mode.DOUBLE)
    evening.do(ANN, do.Write(address=True)), evening.do(HOST, do.DrawNames()), until(evening, 20)
    assert evening.refused(ANN, do.ReportMissing(GIFT)) is RefusalReason.NOT_LATE_YET


def test_revealed_pairs_stay_true():
    case = Case(reveals=True)
    case.do(HOST, do.RevealSantas())
    assert case.refused(HOST, do.DrawAgain(0)) is RefusalReason.SANTAS_REVEALED
    before = {*pairs(case.evening).items()}
    case.do(ANN, actions.Leave())
    assert {*case.evening.seen_by(HOST).revealed} == before & {*pairs(case.evening).items()}
