"""What can happen at any table."""

from typing import TypeAlias

from msgspec import field

from engine.table.types import Announcement, DirectMessage, Event, Line, Player

WALKING_TIME = 10.0
"""From a ping to the room that it calls to."""


class WentAway(Line, frozen=True, tag="WentAway"):
    player: Player = field(name="player")


class CameBack(Line, frozen=True, tag="CameBack"):
    player: Player = field(name="player")


class Left(Line, frozen=True, tag="Left"):
    player: Player = field(name="player")


class Paused(Line, frozen=True, tag="Paused"):
    pass


class Resumed(Line, frozen=True, tag="Resumed"):
    pass


class Nudge(Announcement, frozen=True, tag="Nudge"):
    """These players have let their turn wait."""

    players: tuple[Player, ...] = field(name="players")


class RollCalled(Announcement, frozen=True, tag="RollCalled"):
    players: tuple[Player, ...] = field(name="players")


class Started(Announcement, frozen=True, tag="Started"):
    """Play begins in this room, for these players."""

    players: tuple[Player, ...] = field(name="players")
    elsewhere: bool = field(name="elsewhere", default=False)
    """They have to get here first."""

    @property
    def reading_time(self) -> float:
        return WALKING_TIME if self.elsewhere else 0.0


class Blocked(DirectMessage, frozen=True, tag="Blocked"):
    """The bot cannot post at this table."""


class OpenRollCall(Event, frozen=True):
    """A game's calendar asks for it. The game words the call itself."""


class Erase(Event, frozen=True):
    """The table has been over for long enough: nothing of it is kept."""


TableLine: TypeAlias = WentAway | CameBack | Left | Paused | Resumed
TableEvent: TypeAlias = TableLine | Nudge | RollCalled | Started | Blocked
