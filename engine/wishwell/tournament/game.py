"""A tournament, as a table plays it."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from engine.table import (
    DAY,
    MAIN_ROOM,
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
from engine.wishwell.rules import MIN_PLAYERS
from engine.wishwell.state import Finished, Lobby
from engine.wishwell.tournament import rounds
from engine.wishwell.tournament.rules import MAX_ENTRANTS, turns_needed
from engine.wishwell.tournament.state import Heat, Tournament, TournamentEvent, new_tournament
from engine.wishwell.view import RaceView, view_of

LOBBY_LIFE = 14 * DAY
"""A hundred people sign up over days, and nobody may touch the lobby between then and the event."""


class Standing(Struct, frozen=True):
    """Each change costs an edit in the main room, so this has no spaces and no dice."""

    room: Room
    players: tuple[Player, ...]
    homeward: bool
    """Someone has reached the well."""
    winner: Player | None
    turns_needed: int | None


class TournamentView(RaceView, frozen=True):
    """It is a race's view too, so all that shows a race can show a heat or the final."""

    heat_count: int
    standings: tuple[Standing, ...]
    """In a heat's room, only its own."""
    champion: Player | None


def view_from(state: Tournament, room: Room, viewer: Player) -> TournamentView:
    final = state.final.phase
    return TournamentView(
        **asdict(view_of(state.races[room], viewer)),
        heat_count=len(state.heats),
        standings=tuple(
            _standing(number, heat)
            for number, heat in enumerate(state.heats, 1)
            if room in (MAIN_ROOM, number)
        ),
        champion=final.winner if isinstance(final, Finished) else None,
    )


def _standing(room: Room, heat: Heat) -> Standing:
    tokens = heat.race.tokens
    players, homeward = (token.player for token in tokens), (token.homeward for token in tokens)
    return Standing(room, tuple(players), any(homeward), heat.winner, turns_needed(heat))


class WellTournament(Rules[Tournament, TournamentView]):
    min_players = MIN_PLAYERS
    max_players = MAX_ENTRANTS
    opener_plays = True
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
