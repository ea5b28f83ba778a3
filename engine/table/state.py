"""A table: one game, and everything around it that is the same for all games."""

from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import field

from engine.table.types import MAIN_ROOM, Player, Room, Stage, Stored, is_computer

S = TypeVar("S")
L = TypeVar("L")

TURN_LIMITS = range(10, 601)
MISSES_UNTIL_AWAY = 2


class Pace(Stored, frozen=True):
    turn_limit: int = field(name="turn_limit", default=45)
    narrate: bool = field(name="narrate", default=False)
    """Each move is a message of its own, for everyone."""


class Wait(Stored, frozen=True, array_like=True):
    """A turn, and how long it has been waited for."""

    player: Player = field(name="player")
    number: int = field(name="number")
    since: float = field(name="since")
    hurried: bool = field(name="hurried", default=False)
    """The autopilot plays it after a beat, without the turn limit."""
    pinged: bool = field(name="nudged", default=False)


class Pause(Stored, frozen=True):
    since: float = field(name="since")
    blocked: bool = field(name="blocked", default=False)
    """The bot paused by itself, because it cannot post."""


class Ending(Enum):
    PLAYED = "played"
    ENDED = "ended"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    FINISHED = "finished"
    """A host closed the lobby, and what was promised there stands."""


class RollCall(Stored, frozen=True):
    called_at: float = field(name="called_at")
    present: tuple[Player, ...] = field(name="present")


class Log(Stored, Generic[L], frozen=True):
    """What has been told in a room."""

    recent: tuple[L, ...] = field(name="recent", default=())
    line_count: int = field(name="told", default=0)


class Table(Stored, Generic[S, L], frozen=True, omit_defaults=True):
    """`S` is the game's state and `L` the lines it tells."""

    game: S = field(name="game")
    host: Player = field(name="host")
    touched_at: float = field(name="touched_at")
    """When someone last acted, or when the game ended."""
    pace: Pace = field(name="pace", default=Pace())
    cohosts: tuple[Player, ...] = field(name="cohosts", default=())
    players: tuple[Player, ...] = field(name="players", default=())
    started: bool = field(name="started", default=False)
    ending: Ending | None = field(name="ending", default=None)
    pause: Pause | None = field(name="pause", default=None)
    clock_lag: float = field(name="lost", default=0.0)
    """Seconds of pauses and outages: how far the table's clock is behind the calendar."""
    waits: tuple[Wait, ...] = field(name="waits", default=())
    pinged_at: float = field(name="nudged_at", default=0.0)
    misses: tuple[Player, ...] = field(name="misses", default=())
    """A player stands here once for each turn in a row they have let run out."""
    recent: tuple[L, ...] = field(name="recent", default=())
    line_count: int = field(name="told", default=0)
    """How many lines there have been in all."""
    warned_at: float = field(name="warned_at", default=0.0)
    """When its people were last told that the table is about to expire."""
    rooms: tuple[Log[L], ...] = field(name="rooms", default=())
    """Those besides the main room. One exists from its first line on."""
    roll_call: RollCall | None = field(name="roll_call", default=None)
    asked_to_host: tuple[Player, ...] = field(name="asked_to_host", default=())
    """They have not agreed yet. One who is in `cohosts` too has the controls, but gets no DM."""
    host_gone: bool = field(name="host_gone", default=False)
    """The host was forgotten or has left the server, and nobody has taken over."""
    removed: tuple[Player, ...] = field(name="removed", default=())
    """A host removed them, from this game or the one before, and none has let them back in."""
    listeners: tuple[Player, ...] = field(name="listeners", default=())
    """Those who have asked to be told their own table's moves in private."""

    @property
    def stage(self) -> Stage:
        if self.ending is not None:
            return Stage.OVER
        return Stage.PLAY if self.started else Stage.LOBBY

    @property
    def running(self) -> bool:
        return self.stage is Stage.PLAY and self.pause is None

    @property
    def blocked(self) -> bool:
        return self.pause is not None and self.pause.blocked

    @property
    def hosts(self) -> tuple[Player, ...]:
        """Those who have agreed to host, and are still there."""
        return tuple(one for one in self.named_as_hosts if one not in self.asked_to_host)

    @property
    def named_as_hosts(self) -> tuple[Player, ...]:
        """The host, the co-hosts and those who are asked to be one."""
        first = () if self.host_gone else (self.host,)
        return tuple(dict.fromkeys((*first, *self.cohosts, *self.asked_to_host)))

    @property
    def all_rooms(self) -> range:
        return range(len(self.rooms) + 1)

    @property
    def away(self) -> tuple[Player, ...]:
        return tuple(player for player in dict.fromkeys(self.misses) if self.is_away(player))

    def log(self, room: Room) -> Log[L]:
        if room == MAIN_ROOM:
            return Log(self.recent, self.line_count)
        return self.rooms[room - 1] if room <= len(self.rooms) else Log()

    def clock(self, now: float) -> float:
        return (self.pause.since if self.pause else now) - self.clock_lag

    def is_hosted_by(self, player: Player) -> bool:
        return (player == self.host and not self.host_gone) or player in self.cohosts

    def is_away(self, player: Player) -> bool:
        return self.misses.count(player) >= MISSES_UNTIL_AWAY

    def plays_itself(self, player: Player) -> bool:
        return is_computer(player) or player not in self.players or self.is_away(player)

    def wait_for(self, player: Player) -> Wait | None:
        return next((wait for wait in self.waits if wait.player == player), None)


AnyTable: TypeAlias = Table[Any, Any]
