"""What can be done at any table."""

from typing import TypeAlias

from msgspec import Struct

from engine.table.state import Pace
from engine.table.vocabulary import Deed, Order, Player


class Action(Struct, frozen=True):
    by: Player
    deed: Deed
    moderator: bool = False
    """Discord vouches that the doer may act as a host."""
    seen: int | None = None
    """The number of the turn that a move was offered for."""


class Join(Deed, frozen=True):
    pass


class Leave(Deed, frozen=True):
    pass


class ComeBack(Deed, frozen=True):
    """Take one's seat back from the autopilot."""


class Start(Order, frozen=True):
    pass


class End(Order, frozen=True):
    pass


class Hold(Order, frozen=True):
    """Pause."""

    blocked: bool = False


class Resume(Order, frozen=True):
    pass


class Skip(Order, frozen=True):
    """Have the autopilot play this player's turn now."""

    player: Player


class Remove(Order, frozen=True):
    player: Player


class SeatComputers(Order, frozen=True):
    """Set how many computer players are in the lobby."""

    count: int


class Appoint(Order, frozen=True):
    cohosts: tuple[Player, ...]


class SetPace(Order, frozen=True):
    pace: Pace


TableDeed: TypeAlias = (
    Join
    | Leave
    | ComeBack
    | Start
    | End
    | Hold
    | Resume
    | Skip
    | Remove
    | SeatComputers
    | Appoint
    | SetPace
)
