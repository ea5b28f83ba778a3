"""What can happen at any table."""

from typing import TypeAlias

from engine.table.vocabulary import Announcement, Event, Letter, Line, Player


class WentAway(Line, frozen=True):
    player: Player


class CameBack(Line, frozen=True):
    player: Player


class Left(Line, frozen=True):
    player: Player


class Paused(Line, frozen=True):
    pass


class Resumed(Line, frozen=True):
    pass


class Nudge(Announcement, frozen=True):
    """These players have let their turn wait."""

    players: tuple[Player, ...]


class Blocked(Letter, frozen=True):
    """The bot cannot post at this table."""


class Erase(Event, frozen=True):
    """The table has been over for long enough: nothing of it is kept."""


TableLine: TypeAlias = WentAway | CameBack | Left | Paused | Resumed
TableEvent: TypeAlias = TableLine | Nudge | Blocked
