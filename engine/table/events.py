"""What can happen at any table."""

from typing import TypeAlias

from msgspec import field

from engine.table.types import Announcement, DirectMessage, Event, Line, Passing, Player

WALKING_TIME = 10.0
"""From a ping to the room that it calls to."""


class WentAway(Line, frozen=True, tag="WentAway"):
    player: Player = field(name="player")


class CameBack(Line, frozen=True, tag="CameBack"):
    player: Player = field(name="player")


class Left(Line, frozen=True, tag="Left"):
    player: Player = field(name="player")


class PlayerRemoved(Line, frozen=True, tag="PlayerRemoved"):
    player: Player = field(name="player")


class Skipped(Line, frozen=True, tag="Skipped"):
    """A host had the autopilot make the move that follows."""

    player: Player = field(name="player")


class TimedOut(Line, frozen=True, tag="TimedOut"):
    """The autopilot makes the move that follows, and waits for them again next time."""

    player: Player = field(name="player")


class Paused(Line, frozen=True, tag="Paused"):
    pass


class Resumed(Line, frozen=True, tag="Resumed"):
    pass


class Ping(Passing, frozen=True, tag="Nudge"):
    """These players have let their turn wait."""

    players: tuple[Player, ...] = field(name="players")


class RollCalled(Passing, frozen=True, tag="RollCalled"):
    players: tuple[Player, ...] = field(name="players")


class Started(Passing, frozen=True, tag="Started"):
    """Play begins in this room, for these players."""

    players: tuple[Player, ...] = field(name="players")
    elsewhere: bool = field(name="elsewhere", default=False)
    """They have to get here first."""

    @property
    def reading_time(self) -> float:
        return WALKING_TIME if self.elsewhere else 0.0


class InvitedAgain(Announcement, frozen=True, tag="InvitedAgain"):
    """Someone pressed `Play again`. These played or hosted the last game."""

    opened_by: Player = field(name="opened_by")
    players: tuple[Player, ...] = field(name="players")


class _Aside(Announcement, frozen=True):
    """A table in play stays where it is, under the players' thumbs."""

    @property
    def moves_table(self) -> bool:
        return False


class AskedToHost(_Aside, Passing, frozen=True, tag="AskedToHost"):
    players: tuple[Player, ...] = field(name="players")


class HostGone(_Aside, Passing, frozen=True, tag="HostGone"):
    pass


class NewHost(_Aside, frozen=True, tag="NewHost"):
    player: Player = field(name="player")


class RemovalNotice(_Aside, Passing, frozen=True, tag="RemovalNotice"):
    """A ping, in a game that sends its players no DMs."""

    player: Player = field(name="player")


class LinkReplaced(_Aside, frozen=True, tag="LinkReplaced"):
    """Everyone is told, since that host could have opened the new invitation themselves."""

    host: Player = field(name="host")
    player: Player = field(name="player")


class Blocked(DirectMessage, frozen=True, tag="Blocked"):
    """The bot cannot post at this table."""


class Narrated(DirectMessage, frozen=True, tag="Narrated"):
    """Moves at the reader's own table."""

    lines: tuple[str, ...] = field(name="lines")
    """Each a game's `Line` as JSON, since this is the same for all games."""
    at: float = field(name="at")


class OpenRollCall(Event, frozen=True):
    """A game's calendar asks for it. The game words the call itself."""


class Erase(Event, frozen=True):
    """The table has been over for long enough: nothing of it is kept."""


TableLine: TypeAlias = (
    WentAway | CameBack | Left | PlayerRemoved | Skipped | TimedOut | Paused | Resumed
)
TableAnnouncement: TypeAlias = (
    Ping
    | RollCalled
    | Started
    | InvitedAgain
    | AskedToHost
    | HostGone
    | NewHost
    | RemovalNotice
    | LinkReplaced
)
TableEvent: TypeAlias = TableLine | TableAnnouncement | Blocked | Narrated
