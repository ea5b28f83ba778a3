"""The table that all games share, with The Wishing Well standing in for any game."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import table as tables
from engine.table import (
    DAY,
    HOUR,
    PING_AFTER,
    Ending,
    Pace,
    Reason,
    Refusal,
    Request,
    Stage,
    Table,
    actions,
)
from engine.table.events import CameBack, Erase, Left, Ping, PlayerRemoved, WentAway
from engine.table.timing import AUTOPILOT_BEAT, LONGEST_PAUSE
from engine.wishwell import WishingWell, new_game
from engine.wishwell.actions import SetFaceUp, TakeAny

HOST, BEN, CY, STRANGER = 1, 2, 3, 9
LIMIT = Pace().turn_limit


class Sitting:
    """One table, and a calendar that moves only when told."""

    def __init__(self, *players, rules=None):
        self.rules, self.rng, self.now = rules or WishingWell(), Random(0), 1000.0
        self.table, self.events = Table(new_game(), HOST, self.now), []
        for player in players:
            self.do(player, actions.Join())

    def attempt(self, by, action, **details):
        return tables.apply(
            self.rules, self.table, Request(by, action, **details), self.now, self.rng
        )

    def do(self, by, action, **details):
        step = self.attempt(by, action, **details)
        assert not isinstance(step, Refusal), step
        self.keep(step)

    def refusal(self, by, action, **details):
        return self.attempt(by, action, **details).reason

    def keep(self, step):
        self.table = step.state
        self.events += step.events

    def deadline(self):
        return tables.deadline(self.rules, self.table)

    def next_deadline(self):
        self.now = self.deadline()
        self.keep(tables.settle(self.rules, self.table, self.now, self.rng))

    def wait(self, seconds):
        until = self.now + seconds
        while self.deadline() <= until and Erase() not in self.events:
            self.next_deadline()
        self.now = until

    def move(self, player):
        self.do(player, self.rules.autopilot(self.view(player).game, self.rng))

    def view(self, viewer=tables.NOBODY):
        return tables.view(self.rules, self.table, viewer)

    def waiting(self):
        return {wait.player for wait in self.table.waits}

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


@pytest.fixture
def lobby():
    return Sitting(HOST, BEN, CY)


@pytest.fixture
def game(lobby):
    lobby.do(HOST, actions.Start())
    return lobby


def until_ben_is_away(game):
    while not game.table.is_away(BEN):
        if others := game.waiting() - {BEN}:
            game.move(min(others))
        else:
            game.next_deadline()
    while game.waiting() == {BEN}:
        game.next_deadline()
    while game.waiting() != {BEN}:
        game.move(min(game.waiting()))


def test_nobody_joins_twice_or_leaves_without_having_joined(lobby):
    assert lobby.refusal(BEN, actions.Join()) is Reason.ALREADY_JOINED
    assert lobby.refusal(STRANGER, actions.Leave()) is Reason.NOT_PLAYING


def test_too_few_and_too_many_are_told_the_limit():
    assert Sitting(HOST).attempt(HOST, actions.Start()) == Refusal(Reason.TOO_FEW, 2)
    assert Sitting(*range(1, 7)).attempt(7, actions.Join()) == Refusal(Reason.FULL, 6)


def test_computers_come_and_go_by_number_and_give_their_seat_to_a_person(lobby):
    assert lobby.refusal(HOST, actions.SeatComputers(4)) is Reason.FULL
    assert lobby.refusal(HOST, actions.SeatComputers(-1)) is Reason.NOT_AN_OPTION
    lobby.do(HOST, actions.SeatComputers(3))
    lobby.do(4, actions.Join())
    assert lobby.table.players == (HOST, BEN, CY, -1, -2, 4)
    lobby.do(HOST, actions.SeatComputers(1))
    assert lobby.table.players == (HOST, BEN, CY, -1, 4)


@pytest.mark.parametrize(
    "order", [actions.Start(), actions.End(), actions.Remove(CY), SetFaceUp(True)]
)
def test_orders_are_for_hosts_cohosts_and_moderators(lobby, order):
    assert lobby.refusal(BEN, order) is Reason.HOSTS_ONLY
    assert not isinstance(lobby.attempt(STRANGER, order, moderator=True), Refusal)
    lobby.do(HOST, actions.Appoint((BEN,)))
    assert lobby.refusal(BEN, order) is Reason.HOSTS_ONLY
    lobby.do(BEN, actions.AnswerHosting(accepts=True))
    assert not isinstance(lobby.attempt(BEN, order), Refusal)


def test_a_host_needs_no_seat():
    lobby = Sitting(BEN, CY)
    lobby.do(HOST, actions.Start())
    assert lobby.waiting() == {BEN, CY}


def test_a_game_starts_once_and_then_takes_no_more_players(game):
    for by, action in (
        (HOST, actions.Start()),
        (HOST, actions.SeatComputers(1)),
        (4, actions.Join()),
    ):
        assert game.refusal(by, action) is Reason.ALREADY_STARTED


def test_a_move_needs_a_game_a_seat_and_a_turn(lobby):
    assert lobby.refusal(BEN, TakeAny()) is Reason.NOT_STARTED
    lobby.do(HOST, actions.Start())
    assert lobby.refusal(STRANGER, TakeAny()) is Reason.NOT_PLAYING
    lobby.do(BEN, TakeAny())
    assert lobby.refusal(BEN, TakeAny()) is Reason.NOT_YOUR_TURN


def test_a_click_is_stale_when_its_own_turn_is_over_not_when_others_have_moved(game):
    numbers = {wait.player: wait.number for wait in game.table.waits}
    for player, number in numbers.items():
        game.do(player, TakeAny(), seen=number)
    (first,) = game.waiting()
    assert game.refusal(first, TakeAny(), seen=numbers[first]) is Reason.STALE


def test_the_turn_limit_can_be_set_within_bounds(game):
    assert game.refusal(HOST, actions.SetPace(Pace(9))) is Reason.NOT_AN_OPTION
    game.do(HOST, actions.SetPace(Pace(20)))
    assert game.view().waiting_for(BEN).until == game.now + 20


def test_slow_players_get_one_ping_between_them_and_quick_ones_none(game):
    game.move(HOST)
    game.wait(PING_AFTER - 1)
    assert not game.told(Ping)
    game.wait(LIMIT - PING_AFTER)
    assert [set(ping.players) for ping in game.told(Ping)] == [{BEN, CY}]


def test_the_autopilot_plays_a_turn_that_runs_out_and_another_move_does_not_prolong_it(game):
    game.wait(LIMIT - 1)
    game.move(HOST)
    assert game.waiting() == {BEN, CY}
    game.wait(1)
    assert all(token.wish_count == 1 for token in game.view().game.tokens)
    assert game.view().away == ()


def test_after_two_missed_turns_the_autopilot_plays_without_the_wait(game):
    until_ben_is_away(game)
    assert game.told(WentAway) == [WentAway(BEN)]
    assert game.view().away == (BEN,)
    assert game.deadline() == game.now + AUTOPILOT_BEAT


def test_one_click_takes_the_seat_back_with_a_whole_turn(game):
    assert game.refusal(BEN, actions.ComeBack()) is Reason.NOT_NOW
    until_ben_is_away(game)
    game.do(BEN, actions.ComeBack())
    assert game.told(CameBack) == [CameBack(BEN)]
    assert game.view().waiting_for(BEN).until == game.now + LIMIT


def test_making_a_move_takes_the_seat_back_too(game):
    until_ben_is_away(game)
    game.move(BEN)
    assert game.view().away == ()


def test_a_game_that_everybody_walks_away_from_finishes_by_itself(game):
    game.wait(HOUR)
    assert game.table.ending is Ending.PLAYED


def test_a_host_can_skip_a_turn_but_only_one_that_is_waited_for(game):
    game.do(HOST, actions.Skip(BEN))
    assert game.waiting() == {HOST, CY}
    assert game.refusal(HOST, actions.Skip(BEN)) is Reason.STALE


def test_a_host_can_remove_a_player(game):
    game.do(HOST, actions.Remove(BEN))
    assert game.table.players == (HOST, CY)
    assert game.waiting() == {HOST, CY}
    assert game.told(PlayerRemoved) == [PlayerRemoved(BEN)]
    assert game.told(Left) == []
    assert game.refusal(HOST, actions.Remove(BEN)) is Reason.NO_SUCH_PLAYER


def test_a_pause_stops_moves_and_the_clock(game):
    assert game.refusal(HOST, actions.ResumePlay()) is Reason.NOT_PAUSED
    game.wait(5)
    game.do(HOST, actions.PausePlay())
    for action in TakeAny(), actions.PausePlay(), actions.Skip(BEN):
        assert game.refusal(HOST, action) is Reason.PAUSED
    game.wait(DAY)
    game.do(HOST, actions.ResumePlay())
    assert game.view().waiting_for(BEN).until == game.now + LIMIT - 5


def test_a_pause_does_not_last_for_ever(game):
    game.do(HOST, actions.PausePlay())
    game.wait(LONGEST_PAUSE)
    assert game.table.ending is Ending.ENDED


def test_an_outage_is_given_back_to_a_running_table_only(lobby):
    assert tables.give_back(lobby.table, 600) == lobby.table
    lobby.do(HOST, actions.Start())
    due = lobby.deadline()
    lobby.table = tables.give_back(lobby.table, 600)
    assert lobby.deadline() == due + 600


def test_a_lobby_expires_two_hours_after_the_last_action(lobby):
    lobby.wait(HOUR)
    lobby.do(CY, actions.Leave())
    lobby.wait(2 * HOUR - 1)
    assert lobby.table.stage is Stage.LOBBY
    lobby.wait(1)
    assert lobby.table.ending is Ending.EXPIRED


def test_a_cancelled_lobby_takes_no_more_actions_not_even_the_games_own(lobby):
    lobby.do(HOST, actions.End())
    assert lobby.table.ending is Ending.CANCELLED
    for action in actions.Start(), actions.Leave(), SetFaceUp(True):
        assert lobby.refusal(HOST, action) is Reason.OVER


def test_a_game_ended_by_hand_does_not_end_again_and_is_erased_after_a_week(game):
    game.do(HOST, actions.End())
    ended, game.events = game.table, []
    assert game.refusal(HOST, actions.End()) is Reason.OVER
    assert game.refusal(HOST, TakeAny()) is Reason.OVER
    game.wait(7 * DAY - 1)
    assert (game.table, game.events) == (ended, [])
    game.wait(1)
    assert game.events == [Erase()]


def test_the_last_three_lines_stay_with_their_places_in_the_game(game):
    for _ in range(9):
        game.move(min(game.waiting()))
    assert game.view().recent == tuple(enumerate(game.told(tables.Line)))[-3:]


class WithABell(WishingWell):
    def deadline(self, state):
        return 1000.0 + LIMIT if self.turns(state) else None

    def settle(self, state, at):
        assert at.now >= self.deadline(state)
        return self.end(state, at)


@pytest.mark.parametrize("lost", [0.0, 0.1, 1234.567, 1e9 / 3])
def test_a_games_own_deadline_goes_before_a_turn_that_runs_out_with_it(lost):
    game = Sitting(HOST, BEN, rules=WithABell())
    game.do(HOST, actions.Start())
    game.table = replace(game.table, clock_lag=lost)
    game.wait(LIMIT + lost + 1)
    assert game.table.stage is Stage.OVER
    assert all(token.wish_count == 0 for token in game.view().game.tokens)
