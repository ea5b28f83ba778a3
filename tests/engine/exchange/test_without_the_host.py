"""The draw on time, the call, the last day for posting, and regions."""

from collections import Counter
from datetime import date, timedelta

import pytest

from engine.exchange import Date, Household, Kind, RefusalReason, events
from engine.exchange import actions as do
from engine.giftdice import Mode
from engine.secretsanta import SecretSanta, new_game
from engine.table import DAY, HOUR, actions
from engine.table.events import Erase
from tests.engine.giftdice.parties import ANN, BO, CY, DI, HOST, Evening, lobby, pairs


def at(days):
    return Date(days * DAY, f"day {days} 00:00")


def day(number):
    return Date((number + 0.5) * DAY, (date(1970, 1, 1) + timedelta(number)).isoformat())


def santa(guests=5, date=None):
    evening = Evening(new_game(), rules=SecretSanta())
    for player in range(1, guests + 1):
        evening.do(player, actions.Join())
    evening.do(HOST, do.SetDate(date))
    return evening


def until(evening, days):
    """All that is told on the way there, each with its day."""
    told = []
    while (due := evening.rules.calendar_deadline(evening.party)) is not None and due <= days * DAY:
        happened = evening.wait()
        told += [(evening.now // DAY, event) for event in happened]
    evening.now = days * DAY
    return told


def in_regions(evening, *sizes):
    evening.do(HOST, do.SetRegions((0,) * len(sizes)))
    picks = [region for region, size in enumerate(sizes, 1) for _ in range(size)]
    for player, region in enumerate(picks, 1):
        evening.do(player, do.PickRegion(region))
    return dict(enumerate(picks, 1))


def test_the_draw_is_called_for_once_and_closes_sign_up():
    evening = santa()
    evening.do(HOST, do.SetDrawAt(at(5)))
    evening.now = 9 * DAY  # the bot was down
    assert evening.wait() == []
    assert evening.rules.is_draw_due(evening.party)
    assert evening.rules.calendar_deadline(evening.party) is None
    evening.do(HOST, do.DrawOnTime())
    assert evening.told(events.NamesDrawn) and evening.party.exchange.signup_closed
    assert evening.do(HOST, do.DrawOnTime()) == []


def test_a_draw_that_was_moved_while_it_was_due_does_not_happen():
    evening = santa()
    evening.do(HOST, do.SetDrawAt(at(5)))
    until(evening, 5)
    evening.do(HOST, do.SetDrawAt(at(8)))
    assert evening.do(HOST, do.DrawOnTime()) == []
    assert not evening.rules.is_draw_due(evening.party)
    until(evening, 8)
    assert evening.rules.is_draw_due(evening.party)


def test_the_host_is_warned_a_day_ahead_and_told_why_it_failed():
    evening = santa(3)
    evening.do(HOST, do.Exclude((Household((ANN, BO)),)))
    evening.do(HOST, do.SetDrawAt(at(5)))
    assert (4, events.ForHost(HOST, events.HostTopic.DRAW_IN_DOUBT)) in until(evening, 5)
    assert evening.do(HOST, do.DrawOnTime()) == [events.ForHost(HOST, events.HostTopic.DRAW_FAILED)]
    assert evening.seen_by(HOST).hosting.obstacle.givers == (ANN, BO)
    evening.do(DI, actions.Join())
    assert evening.seen_by(HOST).hosting.obstacle is None


def test_without_names_to_draw_it_only_closes_sign_up():
    evening = lobby()
    evening.do(HOST, do.SetDrawAt(at(5)))
    until(evening, 5)
    assert evening.do(HOST, do.DrawOnTime()) == []
    assert evening.refused(9, actions.Join()) is RefusalReason.MUST_ASK


def test_a_missed_draw_is_left_to_the_host_unless_it_was_moved():
    evening = santa()
    evening.do(HOST, do.SetDrawAt(at(5)))
    assert evening.do(HOST, do.MissTheDraw()) == []
    until(evening, 5)
    failed = events.ForHost(HOST, events.HostTopic.DRAW_FAILED)
    assert evening.do(HOST, do.MissTheDraw()) == [failed]
    assert not evening.party.exchange.signup_closed
    assert evening.do(HOST, do.DrawOnTime()) == []


def test_without_names_to_draw_a_failed_job_still_closes_sign_up():
    evening = lobby()
    evening.do(HOST, do.SetDrawAt(at(5)))
    until(evening, 5)
    assert evening.do(HOST, do.MissTheDraw()) == []
    assert evening.refused(9, actions.Join()) is RefusalReason.MUST_ASK


def test_the_draw_has_a_time_and_comes_first():
    evening = santa(date=at(10))
    assert evening.refused(HOST, do.SetDrawAt(day(5))) is RefusalReason.NEEDS_A_TIME
    assert evening.refused(HOST, do.SetDrawAt(at(11))) is RefusalReason.DRAW_AFTER_PARTY
    evening.do(HOST, do.SetDrawAt(at(5)))
    assert evening.refused(HOST, do.SetDate(at(4))) is RefusalReason.DRAW_AFTER_PARTY
    assert evening.refused(HOST, do.SetPostBy(day(3))) is RefusalReason.POST_BEFORE_DRAW


def test_the_call_opens_the_roll_call_and_starts_nothing():
    evening = lobby(3)
    evening.do(HOST, do.SetDate(at(10)))
    evening.do(CY, do.Decline())
    assert (10, events.PartyTime((HOST, ANN, BO))) in until(evening, 10)
    assert evening.table.roll_call and not evening.table.started
    evening.do(ANN, actions.AnswerTheRoll()), evening.do(HOST, actions.Start())
    assert evening.table.away == (BO, CY)


def test_a_party_without_a_time_of_day_gets_no_call_and_the_excused_start_on_the_autopilot():
    evening = lobby(3)
    evening.do(HOST, do.SetDate(day(10)))
    evening.do(CY, do.Decline())
    assert {type(event) for _, event in until(evening, 11)} == {events.Reminder, events.Eve}
    evening.do(HOST, actions.Start())
    assert evening.table.away == (CY,)


def test_whoever_was_reminded_just_before_the_eve_gets_its_reminder_a_day_later():
    evening = lobby(2)
    evening.do(HOST, do.SetDate(at(3)))
    evening.do(ANN, do.Wrap()), evening.do(ANN, do.Write(address=True))
    evening.now = 2 * DAY - 3 * HOUR
    assert evening.do(HOST, do.Remind()) == [events.Reminder(BO)]
    assert (evening.wait(), evening.now) == ([events.Eve(ANN)], 2 * DAY)
    assert (evening.wait(), evening.now) == ([events.Eve(BO)], 3 * DAY - 3 * HOUR)


@pytest.mark.parametrize(("drawn_on", "last"), [(0, 25), (23, 25), (24, 30)])
def test_the_last_day_is_five_before_the_date_if_the_draw_leaves_time(drawn_on, last):
    evening = santa(date=day(30))
    until(evening, drawn_on)
    evening.do(HOST, do.DrawNames())
    assert evening.seen_by(ANN).post_by == day(last)


def test_a_late_sender_is_chased_three_times_however_often_the_last_day_moves():
    evening = santa(3)
    evening.do(HOST, do.DrawNames())
    for player in (ANN, BO, CY):
        evening.do(player, do.Write(True, True)), evening.read(player)
    evening.send(ANN), evening.send(BO)
    evening.do(HOST, do.SetPostBy(day(10)))
    assert until(evening, 20) == [(when, events.Reminder(CY)) for when in (8, 11, 14, 18)]
    hosting = evening.seen_by(HOST).hosting
    assert (hosting.overdue, hosting.unsent) == (True, (CY,))
    evening.do(HOST, do.SetPostBy(day(21)))
    assert until(evening, 40) == []


def test_a_host_with_a_santa_sees_only_counts():
    evening = santa(4)
    evening.do(HOST, actions.Join()), evening.do(HOST, do.DrawNames())
    evening.send(ANN)
    hosting = evening.seen_by(HOST).hosting
    assert (hosting.unsent, hosting.post[0].sent) == (None, 1)


def test_an_address_that_was_erased_on_arrival_counts_as_given():
    evening = santa(3)
    evening.do(ANN, do.Write(address=True)), evening.do(HOST, do.DrawNames())
    evening.receive(ANN)
    assert not evening.party.exchange.person(ANN).has_address
    assert evening.seen_by(HOST).hosting.without_address == (BO, CY)


def test_a_party_with_a_parcel_outstanding_is_kept_longer_three_times():
    evening = santa(3)
    evening.do(HOST, do.DrawNames()), evening.do(HOST, actions.Finish())
    evening.receive(ANN), evening.receive(BO)
    assert evening.refused(CY, do.KeepLonger()) is RefusalReason.NOTHING_TO_KEEP
    for erased_on in (45, 75, 105, 135):
        evening.play_until(lambda: evening.told(events.AboutToErase))
        assert evening.told(events.AboutToErase) == [
            events.AboutToErase(erased_on * DAY, erased_on == 135)
        ]
        assert events.Erasing(CY) in evening.dms() and evening.now == (erased_on - 7) * DAY
        if erased_on < 135:
            evening.do(CY, do.KeepLonger())
    assert evening.refused(CY, do.KeepLonger()) is RefusalReason.KEPT_TOO_OFTEN
    assert (evening.wait(), evening.now) == ([Erase()], 135 * DAY)


def test_the_unpicked_go_to_the_largest_region_and_one_too_small_joins_it():
    evening = lobby(12, Mode.DOUBLE)
    region = in_regions(evening, 3, 6, 2) | {12: 2}
    assert evening.seen_by(HOST).hosting.absorbed_regions == ((3, 2),)
    assert evening.seen_by(HOST).hosting.small_regions == (1,)
    evening.do(HOST, do.DrawNames())
    for name in (0, 1):
        assert all((region[a] == 1) == (region[b] == 1) for a, b in pairs(evening, name).items())
    assert events.ForHost(HOST, events.HostTopic.REGIONS) in evening.dms()
    assert [dm.to for dm in evening.dms() if isinstance(dm, events.News)] == [12, 10, 11]
    assert evening.seen_by(HOST).hosting.placed == (12,)
    assert evening.refused(HOST, do.SetRegions(())) is RefusalReason.REGIONS_LOCKED


def test_a_pick_follows_its_region_when_the_list_changes():
    evening = lobby(3)
    in_regions(evening, 1, 1, 1)
    evening.do(HOST, do.SetRegions((3, 0, 1)))
    assert [evening.seen_by(one).own_status.region for one in (ANN, BO, CY)] == [3, 0, 1]


def test_the_last_guest_of_a_region_is_drawn_with_the_largest():
    evening = santa(6)
    in_regions(evening, 4, 2)
    evening.do(HOST, do.DrawNames()), evening.do(6, actions.Leave())
    assert sorted(pairs(evening)) == sorted(pairs(evening).values()) == [1, 2, 3, 4, 5]


def test_small_tables_keep_to_regions_also_for_a_latecomer():
    evening = lobby(15)
    region = in_regions(evening, 9, 6)
    evening.do(HOST, actions.Start(True))
    evening.do(16, do.PickRegion(2)), evening.do(16, actions.Join())
    seated = Counter(
        (evening.rules.room_of(evening.party, one), where)
        for one, where in (region | {16: 2}).items()
    )
    assert seated == {(1, 1): 5, (2, 1): 4, (3, 2): 7}
    evening.do(HOST, actions.End())
    prizes = [one for one in evening.party.exchange.parcels if one.kind is Kind.PRIZE]
    assert prizes and all((one.giver > 9) == (one.receiver > 9) for one in prizes)
