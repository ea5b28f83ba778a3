"""A tournament as one viewer may see it: the race of one room, and how the heats stand."""

from msgspec import Struct
from msgspec.structs import asdict

from engine.table import MAIN_ROOM, Player, Room
from engine.wishwell.state import Finished
from engine.wishwell.tournament.rules import turns_needed
from engine.wishwell.tournament.state import Heat, Tournament
from engine.wishwell.view import RaceView, view_of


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
