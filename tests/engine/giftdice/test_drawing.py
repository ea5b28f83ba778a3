import pytest

from engine.giftdice import Household, Kind, Mode, Mutual, OneWay, Why, events
from engine.giftdice.actions import Allow, Avoid, DrawNames, Exclude, Read, SetMode
from engine.table import NOBODY, Reason, actions
from tests.engine.giftdice.parties import (
    ANN,
    BO,
    CY,
    DI,
    ED,
    HOST,
    drawn,
    giver_of,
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
    (assignment,) = evening.view(ANN).mine.assignments
    assert (assignment.kind, assignment.receiver) == (Kind.GAG, pairs(evening)[ANN])


def test_drawing_twice_gives_one_result():
    assert drawn().refused(HOST, DrawNames()) is Why.ALREADY_DRAWN


def test_a_pile_has_no_draw_and_a_draw_comes_before_the_start():
    evening = lobby()
    assert evening.refused(HOST, DrawNames()) is Why.NO_DRAW
    evening.do(HOST, SetMode(Mode.DRAW))
    assert evening.refused(HOST, actions.Start()) is Why.DRAW_FIRST
    evening.do(HOST, DrawNames())
    assert evening.refused(HOST, SetMode(Mode.PILE)) is Why.ALREADY_DRAWN


def test_a_cancelled_party_draws_no_names():
    evening = lobby(4, Mode.DRAW)
    evening.do(HOST, actions.End())
    assert evening.refused(HOST, DrawNames()) is Reason.OVER


def test_in_a_double_draw_the_two_names_differ_and_neither_is_your_own():
    evening = drawn(3, Mode.DOUBLE)
    for player in (ANN, BO, CY):
        gag, ordinary = evening.view(player).mine.assignments
        assert {player, gag.receiver, ordinary.receiver} == {ANN, BO, CY}


def test_an_impossible_draw_is_explained():
    evening = lobby(5, Mode.DRAW)
    evening.do(HOST, exclude(Household((ANN, BO, CY))))
    refusal = evening.attempt(HOST, DrawNames())
    assert refusal.reason is Why.DRAW_IMPOSSIBLE
    assert (refusal.obstacle.givers, refusal.obstacle.receivers) == ((ANN, BO, CY), (DI, ED))
    assert lobby(2, Mode.DOUBLE).attempt(HOST, DrawNames()).obstacle.too_few


@pytest.mark.parametrize("seed", range(10))
def test_exclusions_hold_also_for_someone_who_joins_later(seed):
    evening = lobby(4, Mode.DRAW, seed)
    evening.do(HOST, exclude(OneWay(ANN, BO), Mutual(ED, CY)))
    evening.do(HOST, DrawNames())
    evening.do(ED, actions.Join())
    assert not {(ANN, BO), (CY, ED), (ED, CY)} & set(pairs(evening).items())


def test_an_exclusion_is_kept_once_and_names_at_least_two_people():
    evening = lobby(4, Mode.DRAW)
    evening.do(HOST, exclude(Mutual(BO, ANN), Mutual(ANN, BO)))
    assert evening.view(HOST).hosting.exclusions == (Mutual(ANN, BO),)
    assert evening.refused(HOST, exclude(OneWay(ANN, ANN))) is Why.BAD_EXCLUSION
    many = (OneWay(ANN, other) for other in range(2, 400))
    assert evening.refused(HOST, exclude(*many)) is Why.TOO_MANY_EXCLUSIONS


def test_an_exclusion_after_the_draw_repairs_it_or_is_refused():
    evening = drawn(5)
    before = pairs(evening)
    evening.do(HOST, exclude(OneWay(ANN, before[ANN])))
    changed = [giver for giver in before if pairs(evening)[giver] != before[giver]]
    assert ANN in changed
    assert evening.dms() == [events.Reassigned(giver, (Kind.GAG,)) for giver in changed]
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
    evening.do(CY, Read())
    assert evening.do(DI, actions.Join()) == [
        events.Reassigned(BO, (Kind.GAG,)),
        events.Assigned(DI),
    ]


def test_a_drop_out_is_repaired_and_only_the_affected_are_told():
    evening = drawn(8)
    before = pairs(evening)
    evening.do(ANN, actions.Leave())
    after = pairs(evening)
    assert sorted(after) == sorted(after.values()) == list(range(2, 9))
    assert {dm.to for dm in evening.dms()} == {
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
    assert evening.dms() == [events.DrawStuck(HOST)]
    assert evening.view(HOST).hosting.obstacle.givers == (ANN, BO)
    assert evening.view(giver_of(evening, NOBODY)).mine.assignments == ()
    assert evening.refused(HOST, actions.Start()) is Why.DRAW_STUCK


@pytest.mark.parametrize(
    ("by", "change"),
    [(ED, actions.Join()), (DI, actions.Join()), (HOST, Allow((Household((BO, ANN)),)))],
)
def test_a_stuck_draw_mends_itself_at_the_next_change_that_allows_it(by, change):
    evening = stuck()
    waiting = giver_of(evening, NOBODY)
    assert events.Reassigned(waiting, (Kind.GAG,)) in evening.do(by, change)
    assert evening.view(HOST).hosting.obstacle is None
    evening.do(HOST, actions.Start())


def test_computers_get_no_dms_and_count_as_wrapped_and_read():
    evening = lobby(1, Mode.DOUBLE)
    evening.do(HOST, actions.SeatComputers(3))
    assert evening.do(HOST, DrawNames()) == [events.NamesDrawn((ANN,)), events.Assigned(ANN)]
    hosting = evening.view(HOST).hosting
    assert (hosting.wrapped, hosting.informed) == ((-1, -2, -3), 3)
    evening.do(HOST, actions.Start())
    evening.do(HOST, actions.End())
    assert evening.dms() == [events.Ship(ANN)]


def test_the_host_of_a_very_small_group_is_warned():
    assert drawn(3).view(HOST).hosting.small_group
    assert not drawn(8).view(HOST).hosting.small_group
