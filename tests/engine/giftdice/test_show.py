import pytest

from engine.exchange import Kind
from engine.exchange.actions import Wrap
from engine.giftdice import Mode, RefusalReason, events
from engine.giftdice.actions import (
    Describe,
    EndWithTheShow,
    HandOver,
    RollAction,
    ShowAll,
    ShowNext,
    Take,
)
from engine.giftdice.state import Cause, Show
from engine.table import Copy, Discard, Ending, Reason, actions
from tests.engine.giftdice.parties import ANN, BO, CY, DI, HOST, lobby, seated, started


def showing(*hands, **options):
    evening = seated(*(hands or ([20], [30], [10])), show=True, **options)
    evening.ring_the_bell()
    return evening


def the_whole_show(evening):
    shown = []
    while evening.table.ending is None:
        evening.wait()
        shown += evening.told(events.Shown)
    return shown


def contents_readable(evening, viewer=0):
    return {owner for owner, field in evening.view(viewer).readable if field == "gift"}


@pytest.mark.parametrize(
    ("players", "choice", "has_show"),
    [(8, None, False), (9, None, True), (3, True, True), (20, False, False)],
)
def test_up_to_eight_open_together_and_more_get_a_show_unless_the_host_chooses(
    players, choice, has_show
):
    evening = started(players, Mode.DRAW, show=choice)
    evening.ring_the_bell()
    assert isinstance(evening.party.phase, Show) == has_show
    assert bool(evening.told(events.Opened)) != has_show


def test_until_a_gift_is_shown_only_its_holder_and_its_bringer_can_read_it():
    evening = showing([20, 30], [], [10])
    assert contents_readable(evening) == contents_readable(evening, HOST) == set()
    assert contents_readable(evening, ANN) == {ANN, BO, CY}
    assert contents_readable(evening, BO) == {BO}
    evening.do(ANN, HandOver(30, BO))
    assert contents_readable(evening) == set()
    evening.wait()
    (first,) = evening.told(events.Shown)
    assert contents_readable(evening) == {first.reveal.bringer}


def test_each_gift_is_shown_once_with_its_final_holder_and_the_best_story_last():
    evening = seated([20], [30], [40], [10], show=True)
    for player in (ANN, BO):
        evening.do(player, RollAction(), 4)
        evening.do(player, Take(10))
    evening.ring_the_bell()
    evening.do(BO, HandOver(10, DI))
    shown = the_whole_show(evening)
    assert [(one.number, one.total) for one in shown] == [(1, 4), (2, 4), (3, 4), (4, 4)]
    assert {one.reveal.holder: [one.reveal.gift] for one in shown} == evening.hands
    assert (shown[-1].reveal.gift, shown[-1].stolen, shown[-1].handed_over_by) == (10, 2, BO)
    assert evening.told(events.Finished)[0].last_moves == ()


@pytest.mark.parametrize("seed", range(5))
def test_a_gift_that_nobody_described_neither_opens_nor_closes_the_show(seed):
    evening = lobby(4, seed=seed, show=True)
    for player in (ANN, BO):
        evening.do(player, Wrap())
    evening.do(HOST, actions.Start())
    evening.do(HOST, EndWithTheShow())
    first, *_, last = the_whole_show(evening)
    assert {first.reveal.bringer, last.reveal.bringer} == {ANN, BO}


def test_the_show_for_a_hundred_takes_under_five_minutes():
    evening = started(100, Mode.DRAW)
    evening.ring_the_bell()
    rang_at = evening.now
    assert len(the_whole_show(evening)) == 100
    assert evening.now - rang_at < 300


def test_next_shows_one_gift_even_in_a_pause_and_a_late_tap_skips_none():
    evening = showing()
    evening.do(HOST, actions.PausePlay())
    assert evening.refused(ANN, ShowNext()) is Reason.HOSTS_ONLY
    assert [one.number for one in evening.do(HOST, ShowNext(0))] == [1]
    assert evening.refused(HOST, ShowNext(0)) is Reason.STALE
    evening.now += 3600
    evening.do(HOST, actions.ResumePlay())
    resumed_at = evening.now
    assert [one.number for one in evening.wait()] == [2]
    assert evening.now - resumed_at == pytest.approx(8)


@pytest.mark.parametrize("action", [ShowAll(), actions.End()])
def test_show_all_and_ending_show_just_the_rest(action):
    evening = showing()
    (first,) = evening.wait()
    evening.do(HOST, action)
    (rest,) = evening.told(events.ShownTogether)
    assert sorted(one.gift for one in (first.reveal, *rest.reveals)) == [10, 20, 30]
    assert len(evening.told(events.Finished)) == 1


def test_the_post_waits_for_the_end_of_the_show():
    evening = showing()
    assert evening.dms() == [] and evening.seen_by(ANN).mine.parcel(Kind.PRIZE) is None
    evening.play_out()
    assert evening.table.ending is Ending.PLAYED
    assert len(evening.dms()) == 3


@pytest.mark.parametrize("seed", range(6))
def test_someone_removed_before_the_show_is_not_in_it_and_nobody_keeps_their_own(seed):
    evening = started(4, seed=seed, show=True, not_your_own=True)
    evening.do(HOST, EndWithTheShow())
    evening.do(HOST, actions.Remove(ANN))
    shown = [one.reveal for one in the_whole_show(evening)]
    assert {one.holder: [one.gift] for one in shown} == evening.hands
    assert all(one.bringer not in (ANN, one.holder) for one in shown)


def test_someone_removed_during_the_show_neither_sends_nor_receives_and_that_is_told():
    evening = showing()
    evening.wait()
    evening.do(HOST, actions.Remove(ANN))
    evening.play_out()
    assert evening.hands == {BO: [30], CY: [20]}
    (finished,) = evening.told(events.Finished)
    assert [(move.gift, move.loser, move.cause) for move in finished.last_moves] == [
        (10, CY, Cause.LEAVER),
        (20, ANN, Cause.LEAVER),
    ]


def test_the_note_is_for_the_final_holder_alone_and_only_at_the_end():
    def readers(evening):
        return {
            one for one in (0, HOST, BO, CY) if (ANN, "holders-note") in evening.view(one).readable
        }

    evening = seated([20], [10, 30], [])
    evening.ring_the_bell()
    assert readers(evening) == set()
    evening.do(BO, HandOver(10, CY))
    assert readers(evening) == {CY}


def test_a_hint_is_published_under_its_gift_and_goes_when_the_gift_does():
    evening = started(3)
    gift = next(one.gift for one in evening.party.phase.ring.parcels if one.bringer == BO)
    assert Copy(BO, "hint", -1 - gift) in evening.events
    assert Discard(-1 - gift, "hint") in evening.do(BO, actions.Leave())


def test_someone_who_never_wrapped_may_say_what_it_is_once_the_gifts_are_open():
    evening = seated([20], [10])
    assert evening.refused(ANN, Describe()) is RefusalReason.NOTHING_TO_DESCRIBE
    evening.ring_the_bell()
    assert [one.reveal.gift for one in evening.do(ANN, Describe())] == [10]
    assert evening.refused(ANN, Describe()) is RefusalReason.NOTHING_TO_DESCRIBE


def test_a_gift_that_is_described_before_its_turn_in_the_show_is_not_given_away():
    assert showing().do(ANN, Describe()) == []


def test_a_note_that_is_added_after_the_party_is_sent_to_the_holder():
    evening = seated([20], [10])
    evening.ring_the_bell()
    evening.do(ANN, Describe(with_a_note=True))
    assert [dm.to for dm in evening.dms()] == [BO]
