"""The Wishing Well, as a table plays it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from engine.table import (
    HOUR,
    Action,
    Departure,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Rules,
    Stage,
    Step,
    Turn,
)
from engine.table.events import Started
from engine.wishwell import turns
from engine.wishwell.actions import RaceMove, SetFaceUp
from engine.wishwell.autopilot import autopilot, legal_moves
from engine.wishwell.events import RaceLine, WinnerAnnounced
from engine.wishwell.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.wishwell.state import Finished, Lobby, Race, new_game
from engine.wishwell.view import RaceView, view_of

LOBBY_LIFE = 2 * HOUR


class WishingWell(Rules[Race, RaceView]):
    min_players = MIN_PLAYERS
    max_players = MAX_PLAYERS
    opener_plays = True
    state_type = Race
    event_type = RaceLine | WinnerAnnounced

    def start(self, state: Race, at: Moment) -> Step[Race]:
        return Step(state, (Started(at.players),)).then(turns.start(state, at.players, at.rng))

    def apply(self, state: Race, by: Player, action: Action, at: Moment) -> Step[Race] | Refusal:
        if isinstance(action, RaceMove):
            return turns.make_move(state, by, action, at.rng)
        if not isinstance(action, SetFaceUp):
            return Refusal(Reason.NOT_AN_OPTION)
        if not isinstance(state.phase, Lobby):
            return Refusal(Reason.OVER if self.is_over(state) else Reason.ALREADY_STARTED)
        return Step(replace(state, face_up=action.face_up))

    def leave(self, state: Race, player: Player, why: Departure, at: Moment) -> Step[Race]:
        return turns.leave(state, player, at.rng)

    def end(self, state: Race, at: Moment) -> Step[Race]:
        return Step(replace(state, phase=Finished(winner=None)))

    def is_over(self, state: Race) -> bool:
        return isinstance(state.phase, Finished)

    def again(self, state: Race) -> Race:
        return new_game(state.face_up)

    def turns(self, state: Race) -> Sequence[Turn]:
        return turns.turns(state)

    def view(self, state: Race, viewer: Player, hosting: bool) -> RaceView:
        return view_of(state, viewer)

    def legal_moves(self, view: RaceView) -> Sequence[Move]:
        return legal_moves(view)

    def autopilot(self, view: RaceView, rng: Random) -> Move:
        return autopilot(view)

    def expires_at(self, state: Race, stage: Stage, since: float) -> float:
        if stage is Stage.LOBBY:
            return since + LOBBY_LIFE
        return super().expires_at(state, stage, since)
