"""What can be done at any table."""

from typing import TypeAlias

from msgspec import Struct

from engine.table.state import Pace
from engine.table.types import Action, HostAction, OpenAction, Player


class Request(Struct, frozen=True):
    by: Player
    action: Action
    moderator: bool = False
    """Discord vouches that the doer may act as a host."""
    seen: int | None = None
    """The number of the turn that a move was offered for."""


class Join(OpenAction, frozen=True):
    pass


class Leave(Action, frozen=True):
    pass


class StepAway(Action, frozen=True):
    """Leave one's seat to the autopilot."""


class ComeBack(Action, frozen=True):
    """Take one's seat back from the autopilot."""


class Listen(Action, frozen=True):
    """Switch one's own narration on or off."""

    on: bool


class CallTheRoll(HostAction, frozen=True):
    pass


class AnswerTheRoll(Action, frozen=True):
    pass


class Start(HostAction, frozen=True):
    in_rooms: bool = False


class End(HostAction, frozen=True):
    pass


class Finish(HostAction, frozen=True):
    """Close a lobby without calling it off: what was promised there stands."""


class Admit(HostAction, frozen=True):
    """Seat someone who has asked to be let in."""

    player: Player


class Depart(HostAction, frozen=True):
    """The bot's own, for people who are forgotten or have left the server. Never refused."""

    players: tuple[Player, ...]


class PausePlay(HostAction, frozen=True):
    """Pause."""

    blocked: bool = False


class ResumePlay(HostAction, frozen=True):
    pass


class Skip(HostAction, frozen=True):
    """Have the autopilot play this player's turn now, if it is still the one of this number."""

    player: Player
    turn: int | None = None


class Remove(HostAction, frozen=True):
    player: Player


class SeatComputers(HostAction, frozen=True):
    """Set how many computer players are in the lobby."""

    count: int


class Appoint(HostAction, frozen=True):
    """Choose the co-hosts. Those who are new are asked first."""

    cohosts: tuple[Player, ...]


class AnswerHosting(OpenAction, frozen=True):
    accepts: bool


class TakeOver(OpenAction, frozen=True):
    """Become the host of a table whose host has gone."""


class LetBackIn(HostAction, frozen=True):
    """Allow someone who was removed to join again."""

    player: Player


class CarryOver(HostAction, frozen=True):
    """The bot's own, for `Play again`: what the last game's people are in this one."""

    opened_by: Player
    invited: tuple[Player, ...]
    cohosts: tuple[Player, ...]
    asked_to_host: tuple[Player, ...]
    removed: tuple[Player, ...]


class SetPace(HostAction, frozen=True):
    pace: Pace


TableAction: TypeAlias = (
    Join
    | Leave
    | StepAway
    | ComeBack
    | Listen
    | CallTheRoll
    | AnswerTheRoll
    | Start
    | End
    | Finish
    | Admit
    | PausePlay
    | ResumePlay
    | Skip
    | Remove
    | SeatComputers
    | Appoint
    | LetBackIn
    | CarryOver
    | SetPace
)
