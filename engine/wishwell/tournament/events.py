"""What can happen in a tournament, besides what happens in its races."""

from typing import TypeAlias

from msgspec import field

from engine.table import Announcement, Line, Player
from engine.table.events import WALKING_TIME
from engine.wishwell.events import RaceLine, WinnerAnnounced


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
