"""What can happen at any table."""

from typing import TypeAlias

from msgspec import field

from engine.table.types import Announcement, DirectMessage, Event, Line, Player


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


class Blocked(DirectMessage, frozen=True, tag="Blocked"):
    """The bot cannot post at this table."""


class Erase(Event, frozen=True):
    """The table has been over for long enough: nothing of it is kept."""


TableLine: TypeAlias = WentAway | CameBack | Left | Paused | Resumed
TableEvent: TypeAlias = TableLine | Nudge | Blocked
