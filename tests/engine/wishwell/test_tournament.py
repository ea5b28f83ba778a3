from collections import Counter
from itertools import pairwise
from math import ceil

import pytest
from msgspec.structs import replace

from engine import table as tables
from engine.table import MAIN_ROOM, NOBODY, Ending, Reason, Refusal, actions
from engine.table.events import WALKING_TIME, Paused, Ping, Started
from engine.wishwell.actions import RollAction, SetFaceUp, TakeAny
from engine.wishwell.events import Rolled
from engine.wishwell.state import Finished
from engine.wishwell.tournament.state import FinalBegan, FinalCalled
from tests.engine.wishwell.tournaments import HOST, RULES, Evening


@pytest.mark.parametrize("people", [7, 12, 13, 36, 37, 38, 97, 100])
def test_more_than_six_play_heats_at_as_few_tables_as_hold_them_in_even_sizes(people):
    evening = Evening(people)
    heats = [evening.players(room) for room in evening.table.all_rooms[1:]]
    sizes = [len(heat) for heat in heats]
    assert len(heats) == ceil(people / 6)
    assert max(sizes) <= 6
    assert max(sizes) - min(sizes) <= 1
    assert sorted(player for heat in heats for player in heat) == list(range(1, people + 1))
    pinged = [(room, sorted(call.players)) for room, call in evening.told(Started)]
    assert pinged == list(enumerate(map(sorted, heats), 1))


def test_the_heats_are_drawn_by_chance():
    assert len({frozenset(Evening(12, seed).players(1)) for seed in range(5)}) == 5


def test_the_hundred_and_first_is_refused():
    assert Evening(100, start=False).attempt(101, actions.Join()) == Refusal(Reason.FULL, 100)


@pytest.mark.parametrize("people", [2, 6])
def test_six_or_fewer_play_one_race(people):
    evening = Evening(people)
    assert evening.table.rooms == ()
    assert evening.told(Started) == [(MAIN_ROOM, Started(evening.table.players))]
    winner = evening.win(MAIN_ROOM)
    assert (evening.table.ending, evening.game.final.phase) == (Ending.PLAYED, Finished(winner))


def test_the_winners_play_one_final_once_the_last_heat_is_over():
    evening = Evening(14)
    winners = [evening.win(1), evening.win(3)]
    assert evening.told(FinalCalled) == []
    winners.append(evening.win(2))
    ((room, called),) = evening.told(FinalCalled)
    assert (room, sorted(called.finalists)) == (MAIN_ROOM, sorted(winners))
    assert [room for room, _ in evening.told(FinalBegan)] == [1, 2, 3]
    assert sorted(evening.players(MAIN_ROOM)) == sorted(winners)
    assert {(one.space, one.wishes) for one in evening.game.final.tokens} == {(0, ())}
    assert {wait.since for wait in evening.table.waits} == {WALKING_TIME}
    champion = evening.win(MAIN_ROOM)
    assert evening.table.ending is Ending.PLAYED
    assert {evening.seen_in(room).game.champion for room in range(4)} == {champion}


def test_a_lone_finalist_wins():
    evening = Evening(7)
    evening.do(evening.win(1), actions.Leave())
    winner = evening.win(2)
    assert (evening.table.ending, evening.game.final.phase) == (Ending.PLAYED, Finished(winner))
    assert evening.told(FinalCalled) == [(MAIN_ROOM, FinalCalled((winner,)))]


def test_of_more_than_six_winners_those_with_the_fewest_turns_go_through():
    evening = Evening(48)
    turns = (30, 17, 25, 18, 26, 24, 19, 20)
    winners = {count: evening.win(room, count) for room, count in enumerate(turns, 1)}
    assert set(evening.players(MAIN_ROOM)) == {winners[count] for count in sorted(turns)[:6]}


def test_only_the_winners_own_rolls_count_as_their_turns():
    evening = Evening(7)
    evening.wait(3600)
    rolls = Counter(roll.player for room, roll in evening.told(Rolled) if room != MAIN_ROOM)
    standings = evening.seen_in(MAIN_ROOM).game.standings
    assert [heat.turns_needed for heat in standings] == [rolls[heat.winner] for heat in standings]
    assert evening.table.ending is Ending.PLAYED


def test_a_win_as_the_last_player_left_ranks_last():
    evening = Evening(38)
    evening.win_as_the_last_one_left(1)
    slow_winners = {evening.win(room, turns=99) for room in range(2, 8)}
    assert set(evening.players(MAIN_ROOM)) == slow_winners


def test_a_win_as_the_last_player_left_is_enough_while_the_final_has_seats():
    evening = Evening(7)
    winners = {evening.win(1), evening.win_as_the_last_one_left(2)}
    assert set(evening.players(MAIN_ROOM)) == winners


def test_chance_breaks_ties():
    left_out = set()
    for seed in range(12):
        evening = Evening(37, seed)
        rooms = {evening.win(room, 25 if room <= 3 else 20): room for room in range(1, 8)}
        left_out |= {rooms[one] for one in rooms.keys() - set(evening.players(MAIN_ROOM))}
    assert left_out == {1, 2, 3}


def test_a_winner_who_leaves_makes_room_for_the_next_fastest():
    evening = Evening(38)
    evening.do(evening.win(1, turns=10), actions.Leave())
    others = {evening.win(room, turns=20 + room) for room in range(2, 8)}
    assert set(evening.players(MAIN_ROOM)) == others


def test_when_every_winner_has_gone_there_is_no_champion():
    evening = Evening(7)
    evening.do(NOBODY, actions.Depart((evening.win(1), *evening.players(2))))
    assert (evening.table.ending, evening.game.final.phase) == (Ending.PLAYED, Finished(None))
    assert evening.told(FinalCalled) == []


def test_whoever_goes_along_with_their_whole_heat_is_not_called_to_the_final():
    evening = Evening(14)
    winners = {evening.win(1), evening.win(2)}
    evening.do(NOBODY, actions.Depart(tuple(evening.players(3))))
    assert [set(called.finalists) for _, called in evening.told(FinalCalled)] == [winners]


def test_a_leaver_changes_no_other_race_and_no_open_turn():
    evening = Evening(12)
    for room in (1, 2):
        evening.take_first_wishes(room)
    other, waits = evening.game.heats[1], evening.table.waits
    evening.do(evening.players(1)[-1], actions.Leave())
    assert (evening.game.heats[1], evening.table.waits) == (other, waits)


def test_someone_who_is_out_cannot_move_in_the_final_and_may_leave_it_alone():
    evening = Evening(7)
    winners = [evening.win(1), evening.win(2)]
    final, out = evening.game.final, min(set(evening.table.players) - set(winners))
    assert evening.attempt(out, TakeAny()) == Refusal(Reason.NOT_YOUR_TURN)
    evening.do(out, actions.Leave())
    assert evening.game.final == final


def test_no_button_of_a_heat_fits_the_final():
    evening = Evening(7)
    evening.win(1)
    evening.win(2)
    in_the_heats = range(1, max(heat.race.turn for heat in evening.game.heats) + 1)
    evening.take_first_wishes(MAIN_ROOM)
    player = evening.game.final.phase.player
    assert {evening.attempt(player, RollAction(), seen) for seen in in_the_heats} == {
        Refusal(Reason.STALE)
    }


def test_a_pause_stops_every_heat_and_is_told_in_each():
    evening = Evening(14)
    evening.do(HOST, actions.PausePlay())
    before = evening.game
    evening.wait(3600)
    assert evening.game == before
    assert [room for room, _ in evening.told(Paused)] == [0, 1, 2, 3]
    assert evening.attempt(evening.players(3)[0], TakeAny()) == Refusal(Reason.PAUSED)


def test_ending_stops_every_heat_and_keeps_the_results_so_far():
    evening = Evening(14)
    winner = evening.win(2)
    evening.do(HOST, actions.End())
    assert [race.phase.winner for race in evening.game.races] == [None, None, winner, None]
    assert (evening.table.ending, evening.table.waits) == (Ending.ENDED, ())


def test_the_slow_are_pinged_in_their_own_heat():
    evening = Evening(14)
    evening.take_first_wishes(2)
    evening.wait(40)
    pinged = {room: sorted(ping.players) for room, ping in evening.told(Ping)}
    everyone = {room: sorted(evening.players(room)) for room in (1, 3)}
    assert pinged == everyone | {2: evening.players(2)[:1]}


def test_those_who_miss_the_roll_call_are_spread_over_the_heats():
    evening = Evening(18, start=False)
    evening.do(HOST, actions.CallTheRoll())
    for player in range(2, 13):
        evening.do(player, actions.AnswerTheRoll())
    evening.do(HOST, actions.Start())
    away = set(evening.table.away)
    assert [len(away.intersection(evening.players(room))) for room in (1, 2, 3)] == [2, 2, 2]


def test_the_hosts_option_holds_for_every_race_and_for_the_next_tournament():
    evening = Evening(7, start=False)
    evening.do(HOST, SetFaceUp(True))
    evening.do(HOST, actions.Start())
    assert evening.attempt(HOST, SetFaceUp(False)) == Refusal(Reason.ALREADY_STARTED)
    races = (*evening.game.races, RULES.again(evening.game).final)
    assert [race.face_up for race in races] == [True] * 4


def test_the_standings_change_twice_a_heat_and_a_heat_only_with_a_line_of_its_own():
    evening = Evening(14)
    seen = []
    while evening.game.in_heats:
        seen.append([evening.seen_in(room) for room in range(4)])
        evening.do(HOST, actions.Skip(evening.rng.choice(evening.table.waits).player))
    assert len(seen) > 200
    assert sum(old[0] != new[0] for old, new in pairwise(seen)) == 2 * 3 - 1
    seen.append([evening.seen_in(room) for room in range(4)])
    for old, new in pairwise(seen):
        assert all(old[n] == new[n] or old[n].recent != new[n].recent for n in (1, 2, 3))


def test_a_wish_shows_to_its_owner_alone_in_whichever_room():
    evening = Evening(14)
    for room in (1, 2, 3):
        evening.take_first_wishes(room)
    first, *others = evening.game.heats
    owner, *rivals = first.race.tokens
    swapped = replace(owner, wishes=(owner.wishes[0] % 10 + 1,))
    heats = (replace(first, race=replace(first.race, tokens=(swapped, *rivals))), *others)
    one, other = evening.table, replace(evening.table, game=replace(evening.game, heats=heats))
    viewers = (NOBODY, *one.players)
    assert [
        viewer
        for viewer in viewers
        if tables.view(RULES, one, viewer, True) != tables.view(RULES, other, viewer, True)
    ] == [owner.player]
    for room in one.all_rooms:
        assert tables.view_of_room(RULES, one, room) == tables.view_of_room(RULES, other, room)
