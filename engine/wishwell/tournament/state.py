"""What is stored of a tournament: its state and its events."""

from typing import TypeAlias

from msgspec import field

from engine.table import MAIN_ROOM, Announcement, Line, Player, Room, Stored
from engine.table.events import WALKING_TIME
from engine.wishwell.events import RaceLine, WinnerAnnounced
from engine.wishwell.state import Finished, Lobby, Race, new_game


class Heat(Stored, frozen=True):
    race: Race = field(name="race")
    turns_taken: tuple[int, ...] = field(name="turns_taken")
    """By seat. A turn is a roll, with whatever is taken or laid after it."""

    @property
    def winner(self) -> Player | None:
        return self.race.phase.winner if isinstance(self.race.phase, Finished) else None


class Tournament(Stored, frozen=True, omit_defaults=True):
    final: Race = field(name="final")
    """It holds the host's option, and stays in its lobby while the heats run.

    For six or fewer it is the only race. With a lone finalist it finishes without any tokens.
    """
    heats: tuple[Heat, ...] = field(name="heats", default=())
    """Those of the rooms from 1 on."""

    @property
    def in_heats(self) -> bool:
        return bool(self.heats) and isinstance(self.final.phase, Lobby)

    @property
    def races(self) -> tuple[Race, ...]:
        """By room."""
        return self.final, *(heat.race for heat in self.heats)

    @property
    def newest_turn(self) -> int:
        return max(race.turn for race in self.races)

    def room_of(self, player: Player) -> Room:
        """After the heats everyone is back in the main room, to play or to watch."""
        for room, heat in enumerate(self.heats if self.in_heats else (), 1):
            for token in heat.race.tokens:
                if token.player == player:
                    return room
        return MAIN_ROOM


def new_tournament(face_up: bool = False) -> Tournament:
    return Tournament(new_game(face_up))


class FinalCalled(Announcement, frozen=True, tag="FinalCalled"):
    """The heats are over, and these go through."""

    finalists: tuple[Player, ...] = field(name="finalists")

    @property
    def reading_time(self) -> float:
        return WALKING_TIME


class FinalBegan(Line, frozen=True, tag="FinalBegan"):
    """For those who are still sitting in their heat's room."""

    finalists: tuple[Player, ...] = field(name="finalists")


TournamentLine: TypeAlias = RaceLine | FinalBegan
TournamentAnnouncement: TypeAlias = FinalCalled | WinnerAnnounced
TournamentEvent: TypeAlias = TournamentLine | TournamentAnnouncement
