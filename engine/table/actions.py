"""What can be done at any table."""

from typing import TypeAlias

from msgspec import Struct

from engine.table.state import Pace
from engine.table.types import Action, HostAction, Player


class Request(Struct, frozen=True):
    by: Player
    action: Action
    moderator: bool = False
    """Discord vouches that the doer may act as a host."""
    seen: int | None = None
    """The number of the turn that a move was offered for."""


class Join(Action, frozen=True):
    pass


class Leave(Action, frozen=True):
    pass


class ComeBack(Action, frozen=True):
    """Take one's seat back from the autopilot."""


class Start(HostAction, frozen=True):
    pass


class End(HostAction, frozen=True):
    pass


class PausePlay(HostAction, frozen=True):
    """Pause."""

    blocked: bool = False


class ResumePlay(HostAction, frozen=True):
    pass


class Skip(HostAction, frozen=True):
    """Have the autopilot play this player's turn now."""

    player: Player


class Remove(HostAction, frozen=True):
    player: Player


class SeatComputers(HostAction, frozen=True):
    """Set how many computer players are in the lobby."""

    count: int


class Appoint(HostAction, frozen=True):
    cohosts: tuple[Player, ...]


class SetPace(HostAction, frozen=True):
    pace: Pace


TableAction: TypeAlias = (
    Join
    | Leave
    | ComeBack
    | Start
    | End
    | PausePlay
    | ResumePlay
    | Skip
    | Remove
    | SeatComputers
    | Appoint
    | SetPace
)
