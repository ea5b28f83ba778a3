import pytest

from engine.exchange import Household, Kind, Mutual, OneWay, RefusalReason, events
from engine.exchange.actions import Allow, Avoid, DrawNames, Exclude, SetKinds
from engine.giftdice import Mode
from engine.table import Reason, actions
from tests.engine.giftdice.parties import (
    ANN,
    BO,
    CY,
    DI,
    ED,
    HOST,
    drawn,
    lobby,
    pairs,
)


def exclude(*exclusions):
    return Exclude(exclusions)


def test_the_draw_pings_everyone_and_sends_each_a_dm():
    evening = drawn(3)
    assert list(evening.events) == [
        events.NamesDrawn((ANN, BO, CY)),
        *map(events.Assigned, (ANN, BO, CY)),
    ]
    (assignment,) = evening.seen_by(ANN).mine.outgoing
    assert (assignment.kind, assignment.to) == (Kind.GAG, pairs(evening)[ANN])


def test_drawing_twice_gives_one_result():
    assert drawn().refused(HOST, DrawNames()) is RefusalReason.ALREADY_DRAWN


def test_a_pile_has_no_draw_and_a_draw_comes_before_the_start():
    evening = lobby()
    assert evening.refused(HOST, DrawNames()) is RefusalReason.NO_DRAW
    evening.do(HOST, SetKinds((Kind.GAG,)))
    assert evening.refused(HOST, actions.Start()) is RefusalReason.DRAW_FIRST
    evening.do(HOST, DrawNames())
    assert evening.refused(HOST, SetKinds(())) is RefusalReason.ALREADY_DRAWN


def test_a_cancelled_party_draws_no_names():
    evening = lobby(4, Mode.DRAW)
    evening.do(HOST, actions.End())
    assert evening.refused(HOST, DrawNames()) is Reason.OVER


def test_in_a_double_draw_the_two_names_differ_and_neither_is_your_own():
    evening = drawn(3, Mode.DOUBLE)
    for player in (ANN, BO, CY):
        gag, ordinary = evening.seen_by(player).mine.outgoing
        assert {player, gag.to, ordinary.to} == {ANN, BO, CY}


def test_an_impossible_draw_is_explained():
    evening = lobby(5, Mode.DRAW)
    evening.do(HOST, exclude(Household((ANN, BO, CY))))
    refusal = evening.attempt(HOST, DrawNames())
    assert refusal.reason is RefusalReason.DRAW_IMPOSSIBLE
    assert (refusal.obstacle.givers, refusal.obstacle.receivers) == ((ANN, BO, CY), (DI, ED))
    assert lobby(2, Mode.DOUBLE).attempt(HOST, DrawNames()).obstacle.too_few


@pytest.mark.parametrize("seed", range(10))
def test_exclusions_hold_also_for_someone_who_joins_later(seed):
    evening = lobby(4, Mode.DRAW, seed)
    evening.do(HOST, exclude(OneWay(ANN, BO), Mutual(ED, CY)))
    evening.do(HOST, DrawNames())
    evening.let_in(ED)
    assert not {(ANN, BO), (CY, ED), (ED, CY)} & set(pairs(evening).items())


def test_an_exclusion_is_kept_once_and_names_at_least_two_people():
    evening = lobby(4, Mode.DRAW)
    evening.do(HOST, exclude(Mutual(BO, ANN), Mutual(ANN, BO)))
    assert evening.seen_by(HOST).hosting.exclusions == (Mutual(ANN, BO),)
    assert evening.refused(HOST, exclude(OneWay(ANN, ANN))) is RefusalReason.BAD_EXCLUSION
    many = (OneWay(ANN, other) for other in range(2, 400))
    assert evening.refused(HOST, exclude(*many)) is RefusalReason.TOO_MANY_EXCLUSIONS


def test_an_exclusion_after_the_draw_repairs_it_or_is_refused():
    evening = drawn(5)
    before = pairs(evening)
    evening.do(HOST, exclude(OneWay(ANN, before[ANN])))
    changed = [giver for giver in before if pairs(evening)[giver] != before[giver]]
    assert ANN in changed
    assert evening.dms() == [events.News(giver, urgent=True) for giver in changed]
    assert evening.attempt(HOST, exclude(Household((ANN, BO, CY)))).obstacle.relax


@pytest.mark.parametrize("seed", range(10))
def test_last_years_pairs_are_avoided(seed):
    evening = lobby(3, Mode.DRAW, seed)
    evening.do(HOST, Avoid(((ANN, BO), (BO, CY), (CY, ANN))))
    evening.do(HOST, DrawNames())
    assert pairs(evening) == {ANN: CY, BO: ANN, CY: BO}


@pytest.mark.parametrize("seed", range(10))
def test_a_newcomer_changes_the_one_assignment_that_is_unread(seed):
    evening = drawn(3, seed=seed)
    evening.deliver(events.Assigned(ANN))
    evening.read(CY)
    assert evening.let_in(DI) == [
        events.Admitted(DI),
        events.News(BO, urgent=True),
        events.Assigned(DI),
    ]


def test_a_drop_out_is_repaired_and_only_the_affected_are_told():
    evening = drawn(8)
    before = pairs(evening)
    evening.do(ANN, actions.Leave())
    after = pairs(evening)
    assert sorted(after) == sorted(after.values()) == list(range(2, 9))
    assert events.ForHost(HOST, events.HostTopic.DROPPED_OUT) in evening.dms()
    assert {dm.to for dm in evening.dms()} - {HOST} == {
        giver for giver in after if after[giver] != before[giver]
    }


def stuck():
    evening = lobby(4, Mode.DRAW)
    evening.do(HOST, exclude(Household((ANN, BO))))
    evening.do(HOST, DrawNames())
    evening.do(DI, actions.Leave())
    return evening


def test_a_drop_out_who_makes_the_draw_impossible_still_leaves_and_the_host_is_told():
    evening = stuck()
    (nameless,) = {ANN, BO, CY} - pairs(evening).keys()
    (unserved,) = {ANN, BO, CY} - {*pairs(evening).values()}
    told = [events.News(nameless, True), events.News(unserved, True)]
    topics = events.HostTopic.DROPPED_OUT, events.HostTopic.GAPS
    assert {*evening.dms()} == {*told, *(events.ForHost(HOST, topic) for topic in topics)}
    assert evening.seen_by(HOST).hosting.obstacle.givers == (ANN, BO)
    assert evening.seen_by(nameless).mine.without_name == (Kind.GAG,)
    assert evening.seen_by(unserved).mine.without_giver == (Kind.GAG,)


def test_a_game_with_a_gap_in_its_draw_starts_with_one_gift_each():
    evening = stuck()
    chosen = pairs(evening)
    evening.do(HOST, actions.Start())
    ring = evening.party.phase.ring
    assert [len(seat.gifts) for seat in ring.seats] == [1, 1, 1]
    assert {one.bringer: one.chosen_for for one in ring.parcels if one.chosen_for} == chosen


@pytest.mark.parametrize("newcomer", [ED, DI, None])
def test_a_gap_is_closed_at_the_next_change_that_allows_it(newcomer):
    evening = stuck()
    (nameless,) = {ANN, BO, CY} - pairs(evening).keys()
    told = (
        evening.let_in(newcomer) if newcomer else evening.do(HOST, Allow((Household((BO, ANN)),)))
    )
    assert events.News(nameless, urgent=True) in told
    assert evening.seen_by(HOST).hosting.obstacle is None
    assert (
        sorted(pairs(evening)) == sorted(pairs(evening).values()) == sorted(evening.table.players)
    )


def test_computers_get_no_dms_and_count_as_wrapped_and_read():
    evening = lobby(1, Mode.DOUBLE)
    evening.do(HOST, actions.SeatComputers(3))
    assert evening.do(HOST, DrawNames()) == [events.NamesDrawn((ANN,)), events.Assigned(ANN)]
    hosting = evening.seen_by(HOST).hosting
    assert (hosting.unwrapped, hosting.informed) == ((ANN,), 3)
    evening.do(HOST, actions.Start())
    evening.do(HOST, actions.End())
    assert evening.dms() == [events.Ship(ANN)]


def test_the_host_of_a_very_small_group_is_warned():
    assert drawn(3).seen_by(HOST).hosting.small_group
    assert not drawn(8).seen_by(HOST).hosting.small_group
