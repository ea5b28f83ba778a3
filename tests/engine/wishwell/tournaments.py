"""Tournaments at a table, with shortcuts to the end of a race."""

from random import Random

from msgspec.structs import replace

from engine import table as tables
from engine.table import NOBODY, Refusal, Request, Table, actions, placed
from engine.wishwell.actions import RollAction, TakeAny
from engine.wishwell.state import FirstWishes
from engine.wishwell.tournament import WellTournament, new_tournament
from engine.wishwell.tournament.state import Heat

RULES = WellTournament()
HOST = 1


def nearly_home(state, room, turns=20):
    """Every token there is a step from home, and whoever rolls next wins with this many turns."""
    race = state.races[room]
    race = replace(race, tokens=tuple(replace(one, space=1, homeward=True) for one in race.tokens))
    if not room:
        return replace(state, final=race)
    heats = list(state.heats)
    heats[room - 1] = Heat(race, (turns - 1,) * len(heats[room - 1].turns_taken))
    return replace(state, heats=tuple(heats))


class Evening:
    def __init__(self, people, seed=0, start=True):
        self.rng, self.now, self.events = Random(seed), 0.0, []
        self.table = Table(new_tournament(), HOST, self.now)
        for player in range(1, people + 1):
            self.do(player, actions.Join())
        if start:
            self.do(HOST, actions.Start())

    @property
    def game(self):
        return self.table.game

    def attempt(self, by, action, seen=None):
        request = Request(by, action, moderator=by == NOBODY, seen=seen)
        return tables.apply(RULES, self.table, request, self.now, self.rng)

    def do(self, by, action):
        step = self.attempt(by, action)
        assert not isinstance(step, Refusal), step
        self._take(step)

    def wait(self, seconds):
        until = self.now + seconds
        while (due := tables.deadline(RULES, self.table)) <= until:
            self.now = max(self.now, due)
            self._take(tables.settle(RULES, self.table, self.now, self.rng))
        self.now = until

    def players(self, room):
        return [token.player for token in self.game.races[room].tokens]

    def take_first_wishes(self, room):
        while isinstance(phase := self.game.races[room].phase, FirstWishes):
            self.do(phase.waiting[0].player, TakeAny())

    def win(self, room, turns=20):
        """Returns the winner."""
        self.take_first_wishes(room)
        self.table = replace(self.table, game=nearly_home(self.game, room, turns))
        winner = self.game.races[room].phase.player
        self.do(winner, RollAction())
        return winner

    def win_as_the_last_one_left(self, room):
        winner, *others = self.players(room)
        for player in others:
            self.do(player, actions.Leave())
        return winner

    def told(self, kind):
        """Each event of this kind, after its room."""
        return [(room, one) for room, one in map(placed, self.events) if isinstance(one, kind)]

    def seen_in(self, room):
        return tables.view_of_room(RULES, self.table, room)

    def _take(self, step):
        self.table = step.state
        self.events += step.events
