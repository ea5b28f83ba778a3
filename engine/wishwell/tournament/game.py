"""A tournament, as a table plays it."""

from collections.abc import Sequence
from random import Random

from engine.table import (
    DAY,
    NOBODY,
    Action,
    Departure,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Room,
    Rules,
    Stage,
    Step,
    Turn,
)
from engine.wishwell import turns
from engine.wishwell.actions import RaceMove, SetFaceUp
from engine.wishwell.autopilot import autopilot, legal_moves
from engine.wishwell.rules import FEWEST_PLAYERS
from engine.wishwell.state import Finished, Lobby
from engine.wishwell.tournament import rounds
from engine.wishwell.tournament.events import TournamentEvent
from engine.wishwell.tournament.rules import MOST_ENTRANTS
from engine.wishwell.tournament.state import Tournament, new_tournament
from engine.wishwell.tournament.view import TournamentView, view_from

LOBBY_LIFE = 14 * DAY
"""A hundred people sign up over days, and nobody may touch the lobby between then and the event."""


class WellTournament(Rules[Tournament, TournamentView]):
    min_players = FEWEST_PLAYERS
    max_players = MOST_ENTRANTS
    state_type = Tournament
    event_type = TournamentEvent

    def start(self, state: Tournament, at: Moment) -> Step[Tournament]:
        return rounds.start(state, at)

    def room_of(self, state: Tournament, player: Player) -> Room:
        return state.room_of(player)

    def apply(
        self, state: Tournament, by: Player, action: Action, at: Moment
    ) -> Step[Tournament] | Refusal:
        if isinstance(action, RaceMove):
            return rounds.make_move(state, by, action, at)
        if not isinstance(action, SetFaceUp):
            return Refusal(Reason.NOT_AN_OPTION)
        if state.heats or not isinstance(state.final.phase, Lobby):
            return Refusal(Reason.OVER if self.is_over(state) else Reason.ALREADY_STARTED)
        return Step(new_tournament(action.face_up))

    def leave(
        self, state: Tournament, player: Player, why: Departure, at: Moment
    ) -> Step[Tournament]:
        return rounds.leave(state, player, at)

    def after_leaving(self, state: Tournament, at: Moment) -> Step[Tournament]:
        """Only now, or someone who leaves along with the others could be called to the final."""
        return rounds.call_the_final(state, at)

    def end(self, state: Tournament, at: Moment) -> Step[Tournament]:
        return Step(rounds.end(state))

    def is_over(self, state: Tournament) -> bool:
        return isinstance(state.final.phase, Finished)

    def again(self, state: Tournament) -> Tournament:
        return new_tournament(state.final.face_up)

    def turns(self, state: Tournament) -> Sequence[Turn]:
        return [turn for race in state.races for turn in turns.turns(race)]

    def view(self, state: Tournament, viewer: Player, hosting: bool) -> TournamentView:
        return view_from(state, state.room_of(viewer), viewer)

    def view_of_room(self, state: Tournament, room: Room) -> TournamentView:
        return view_from(state, room, NOBODY)

    def legal_moves(self, view: TournamentView) -> Sequence[Move]:
        return legal_moves(view)

    def autopilot(self, view: TournamentView, rng: Random) -> Move:
        return autopilot(view)

    def expires_at(self, state: Tournament, stage: Stage, since: float) -> float:
        if stage is Stage.LOBBY:
            return since + LOBBY_LIFE
        return super().expires_at(state, stage, since)
