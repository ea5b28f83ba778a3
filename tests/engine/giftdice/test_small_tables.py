import pytest

from engine import table as tables
from engine.exchange import Kind
from engine.exchange.actions import AskToJoin, DrawNames
from engine.giftdice import Mode, RefusalReason, events
from engine.giftdice.actions import HandOver, Pick, RollAction, Take
from engine.giftdice.phases import whole_ring
from engine.giftdice.state import EvenOut, SmallTables, Swap
from engine.table import NOBODY, Line, Request, actions
from engine.table.events import Started
from tests.engine.giftdice.parties import HOST, RULES, lobby, started


def small(players=16, mode=Mode.DRAW, seed=0, **options):
    return started(players, mode, seed, small_tables=True, **options)


def groups(evening):
    return [[seat.player for seat in table.ring.seats] for table in evening.party.phase.tables]


def up(evening, room):
    return evening.party.phase.tables[room - 1].dice[0].player


def collect_everything(evening, room):
    while centre := tables.view_of_room(RULES, evening.table, room).game.centre:
        player = up(evening, room)
        evening.do(player, RollAction(), 6)
        evening.do(player, Pick(centre[0]))


def take(evening, room):
    """From the seat that rolls last."""
    player = up(evening, room)
    evening.do(player, RollAction(), 4)
    return evening.do(player, Take(evening.view(player).held_by_others[-1]))


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(9, [5, 4]), (16, [8, 8]), (17, [6, 6, 5]), (38, [8, 8, 8, 7, 7]), (100, [8] * 9 + [7] * 4)],
)
def test_there_are_as_few_tables_of_eight_as_hold_everyone_with_one_die_each(players, sizes):
    evening = small(players, Mode.PILE, dice=5)
    assert list(map(len, groups(evening))) == sizes
    assert [len(table.dice) for table in evening.party.phase.tables] == [1] * len(sizes)
    for room, group in enumerate(groups(evening), 1):
        (called,) = evening.told(Started, room)
        assert sorted(called.players) == sorted(group)


def test_eight_need_no_small_tables():
    assert lobby(8).refused(HOST, actions.Start(in_rooms=True)) is RefusalReason.FITS_ONE_TABLE


def test_after_a_draw_everyone_starts_with_the_gift_chosen_for_them_at_any_table():
    evening = small()
    for player in range(1, 17):
        view = evening.view(player)
        assert view.held == (view.started_with,)
        assert len(view.hands) == 8


def test_a_table_swaps_when_its_own_centre_is_empty_and_the_last_starts_the_one_timer():
    evening = small(mode=Mode.PILE)
    collect_everything(evening, 1)
    assert evening.told(events.SwapBeganEarly, 1) and evening.told(events.TableSwaps)
    assert isinstance(evening.party.phase.tables[0], Swap)
    assert RULES.deadline(evening.party) is None
    evening.now = 30.0
    collect_everything(evening, 2)
    assert evening.told(events.TimerStarted, 1) and evening.told(events.TimerStarted)
    assert 630 <= RULES.deadline(evening.party) <= 930


def test_quick_collect_runs_at_every_table():
    evening = small(mode=Mode.PILE, quick_collect=True)
    evening.play_until(lambda: evening.party.phase.bell)
    assert evening.now < 120
    assert len(evening.waiting) == 2


def test_the_bell_rings_at_every_table_in_one_step_and_no_move_counts_from_its_instant():
    evening = small(24)
    evening.now = evening.party.phase.bell
    assert evening.refused(up(evening, 3), RollAction()) is RefusalReason.BELL_RANG
    evening.wait()
    assert [evening.told(events.CalledBack, room) for room in (1, 2, 3)] == [
        [events.CalledBack(rang=True)]
    ] * 3
    assert evening.told(events.OpenedInPrivate) == [events.OpenedInPrivate(rang=True)]


def test_a_pause_stops_every_table_and_moves_the_bell():
    evening = small()
    bell = evening.party.phase.bell
    evening.do(HOST, actions.PausePlay())
    assert all(evening.told(Line, room) for room in (0, 1, 2))
    assert {evening.refused(up(evening, room), RollAction()) for room in (1, 2)} == {"paused"}
    evening.now = 500.0
    evening.do(HOST, actions.ResumePlay())
    evening.play_until(lambda: not isinstance(evening.party.phase, SmallTables))
    assert evening.now == pytest.approx(bell + 500)


def test_nobody_reaches_a_gift_at_another_table():
    evening = small()
    player, stranger = up(evening, 1), up(evening, 2)
    evening.do(player, RollAction(), 4)
    theirs = evening.view(stranger).held[0]
    assert evening.refused(player, Take(theirs, stranger)) is RefusalReason.GIFT_GONE


def test_evening_out_stays_within_a_table_and_its_holders_take_turns():
    evening = small()
    for room in (1, 1, 2):
        take(evening, room)
    table_of = {player: room for room, group in enumerate(groups(evening)) for player in group}
    evening.ring_the_bell()
    assert sorted(table_of[player] for player in evening.waiting) == [0, 1]
    holder = evening.waiting[0]
    elsewhere = next(
        player
        for player, held in evening.hands.items()
        if not held and table_of[player] != table_of[holder]
    )
    assert (
        evening.refused(holder, HandOver(evening.hands[holder][0], elsewhere))
        is RefusalReason.SOMEONE_ELSE
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("by_hand", [False, True])
def test_every_gift_ends_at_its_table_and_not_with_its_bringer(seed, by_hand):
    evening = small(17, Mode.PILE, seed, not_your_own=True, quick_collect=True, timer=(60, 90))
    table_of = {player: room for room, group in enumerate(groups(evening)) for player in group}
    if by_hand:
        evening.wait()
        evening.do(HOST, actions.End())
    evening.play_out()
    reveals = evening.view().reveals
    assert sorted(one.holder for one in reveals) == list(range(1, 18))
    assert all(table_of[one.holder] == table_of[one.bringer] for one in reveals)
    assert all(one.holder != one.bringer for one in reveals)


def test_those_who_missed_the_roll_call_are_spread_evenly_and_nobody_waits_for_them():
    evening = lobby(24, Mode.DRAW)
    evening.do(HOST, DrawNames())
    evening.do(HOST, actions.CallTheRoll())
    for player in range(7, 25):
        evening.do(player, actions.AnswerTheRoll())
    evening.do(HOST, actions.Start(in_rooms=True))
    assert [sum(player <= 6 for player in group) for group in groups(evening)] == [2, 2, 2]
    assert sorted(evening.table.away) == [1, 2, 3, 4, 5, 6]


def test_a_latecomer_sits_at_the_smallest_table_even_as_its_ninth():
    evening = small(15)
    for player in (16, 17):
        evening.do(player, actions.Join())
    assert [len(group) for group in groups(evening)] == [9, 8]
    assert evening.told(Started, 1) == [Started((17,), elsewhere=True)]
    assert len({parcel.gift for parcel in whole_ring(evening.party.phase).parcels}) == 17


def test_a_leavers_gift_stays_and_the_autopilot_plays_until_they_join_again():
    evening = small()
    leaver, before = up(evening, 1), whole_ring(evening.party.phase)
    evening.do(leaver, actions.Leave())
    assert whole_ring(evening.party.phase) == before
    evening.wait()
    assert up(evening, 1) != leaver or evening.party.phase.tables[0].dice[0].roll
    evening.do(leaver, actions.Join())
    assert len(whole_ring(evening.party.phase).seats) == 16
    assert not evening.table.plays_itself(leaver)


@pytest.mark.parametrize("forgotten", [False, True])
def test_whoever_holds_the_gift_of_someone_removed_is_sent_the_one_that_they_won(forgotten):
    evening = small(mode=Mode.DOUBLE, not_your_own=False)
    ring = whole_ring(evening.party.phase)
    brought = {parcel.bringer: parcel for parcel in ring.parcels}
    won = next(parcel for parcel in ring.parcels if parcel.first_holder == 5)
    if forgotten:
        request = Request(NOBODY, actions.Depart((5,)), moderator=True)
        evening.table = tables.apply(RULES, evening.table, request, 0, evening.rng).state
    else:
        evening.do(HOST, actions.Remove(5))
    assert len(whole_ring(evening.party.phase).seats) == 16
    evening.do(HOST, actions.End())
    prizes = [one.pair for one in evening.party.exchange.parcels if one.kind is Kind.PRIZE]
    assert not any(5 in pair for pair in prizes)
    assert evening.hands[brought[5].first_holder] == [won.gift]
    assert bool(evening.party.exchange.given_by(5, Kind.ORDINARY)) != forgotten


def test_someone_removed_and_let_in_again_has_their_old_seat():
    evening = small()
    evening.do(HOST, actions.Remove(5))
    evening.do(5, AskToJoin())
    evening.do(HOST, actions.Admit(5))
    evening.do(HOST, actions.End())
    assert sorted(evening.hands) == list(range(1, 17))


def test_the_main_room_changes_only_for_a_highlight_and_gets_few():
    evening = small()
    evening.now, before = 100.0, tables.view(RULES, evening.table)
    evening.do(up(evening, 1), RollAction(), 1)
    assert tables.view(RULES, evening.table) == before
    take(evening, 1)
    assert [one.count for one in evening.told(events.Stole)] == [1]
    take(evening, 2)
    assert evening.told(events.Stole) == []


def test_the_host_may_have_small_tables_open_together():
    evening = small(show=False)
    take(evening, 1)
    evening.ring_the_bell()
    assert isinstance(evening.party.phase, EvenOut)
    assert len(evening.told(events.Opened)[0].reveals) == 16
