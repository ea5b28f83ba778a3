"""A table: one game, and everything around it that is the same for all games."""

from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engine.table.vocabulary import Player, Stage, is_computer

S = TypeVar("S")
L = TypeVar("L")

TURN_LIMITS = range(10, 601)
MISSES_UNTIL_AWAY = 2


class Pace(Struct, frozen=True):
    turn_limit: int = 45
    narrate: bool = False
    """Each move is a message of its own."""


class Wait(Struct, frozen=True, array_like=True):
    """A turn, and how long it has been waited for."""

    player: Player
    number: int
    since: float
    hurried: bool = False
    """The autopilot plays it after a beat, without the turn limit."""
    nudged: bool = False


class Pause(Struct, frozen=True):
    since: float
    blocked: bool = False
    """The bot paused by itself, because it cannot post."""


class Ending(Enum):
    PLAYED = "played"
    ENDED = "ended"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Table(Struct, Generic[S, L], frozen=True, omit_defaults=True):
    """`S` is the game's state and `L` the lines it tells."""

    game: S
    host: Player
    touched_at: float
    """When someone last acted, or when the game ended."""
    pace: Pace = Pace()
    cohosts: tuple[Player, ...] = ()
    players: tuple[Player, ...] = ()
    started: bool = False
    ending: Ending | None = None
    pause: Pause | None = None
    lost: float = 0.0
    """Seconds of pauses and outages: how far the table's clock is behind the calendar."""
    waits: tuple[Wait, ...] = ()
    nudged_at: float = 0.0
    misses: tuple[Player, ...] = ()
    """A player stands here once for each turn in a row they have let run out."""
    recent: tuple[L, ...] = ()
    told: int = 0
    """How many lines there have been in all."""

    @property
    def stage(self) -> Stage:
        if self.ending is not None:
            return Stage.OVER
        return Stage.PLAY if self.started else Stage.LOBBY

    @property
    def running(self) -> bool:
        return self.stage is Stage.PLAY and self.pause is None

    def clock(self, now: float) -> float:
        return (self.pause.since if self.pause else now) - self.lost

    def is_hosted_by(self, player: Player) -> bool:
        return player == self.host or player in self.cohosts

    def is_away(self, player: Player) -> bool:
        return self.misses.count(player) >= MISSES_UNTIL_AWAY

    def plays_itself(self, player: Player) -> bool:
        return is_computer(player) or player not in self.players or self.is_away(player)

    def wait_for(self, player: Player) -> Wait | None:
        return next((wait for wait in self.waits if wait.player == player), None)


AnyTable: TypeAlias = Table[Any, Any]
