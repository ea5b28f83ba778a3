"""What a game must say about itself. Seats, hosts, pauses and turn limits are the table's job."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from engine.table.types import (
    DAY,
    Action,
    DirectMessage,
    Event,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Stage,
    Step,
    Turn,
)

S = TypeVar("S")
V = TypeVar("V")


class Rules(ABC, Generic[S, V]):
    """A game as pure functions over its state `S`, seen through its view `V`."""

    min_players: ClassVar[int]
    max_players: ClassVar[int]
    state_type: ClassVar[Any]
    event_type: ClassVar[Any]
    """The union of the game's own lines, announcements and DMs, for reading them back."""

    @abstractmethod
    def start(self, state: S, at: Moment) -> Step[S] | Refusal: ...

    @abstractmethod
    def apply(self, state: S, by: Player, action: Action, at: Moment) -> Step[S] | Refusal:
        """Do one of the game's own actions. The table has checked that `by` is entitled to try."""

    def join(self, state: S, player: Player, at: Moment) -> Step[S] | Refusal:
        """Seat someone in the lobby."""
        return Step(state)

    def join_late(self, state: S, player: Player, at: Moment) -> Step[S] | Refusal:
        """Seat someone during play."""
        return Refusal(Reason.ALREADY_STARTED)

    @abstractmethod
    def leave(self, state: S, player: Player, at: Moment) -> Step[S]:
        """Let someone go, from the lobby or from play. Nobody can be made to stay."""

    @abstractmethod
    def end(self, state: S, at: Moment) -> Step[S]:
        """Stop play early. The state that comes back is over."""

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def again(self, state: S) -> S:
        """An empty lobby with the same options."""

    @abstractmethod
    def turns(self, state: S) -> Sequence[Turn]:
        """Who is being waited for: at most one turn a player."""

    @abstractmethod
    def view(self, state: S, viewer: Player, hosting: bool) -> V:
        """What this viewer may know. `NOBODY`, not hosting, is the channel."""

    @abstractmethod
    def legal_moves(self, view: V) -> Sequence[Move]:
        """Every move the viewer may make now."""

    def autopilot(self, view: V, rng: Random) -> Move:
        return rng.choice(self.legal_moves(view))

    def involves(self, state: S, player: Player) -> bool:
        """Whether someone who has given up their seat may still do the game's own actions."""
        return False

    def readable(self, view: V) -> Container[tuple[Player, str]]:
        """The texts that the viewer may read, by owner and field. No others can be loaded."""
        return ()

    def deadline(self, state: S) -> float | None:
        """When `settle` is next due, on the table's clock."""
        return None

    def settle(self, state: S, at: Moment) -> Step[S]:
        """Do what was due at `deadline`, which afterwards lies in the future."""
        return Step(state)

    def delivered(self, state: S, dm: DirectMessage) -> S:
        """Note that a DM has reached its reader."""
        return state

    def lapse(self, state: S) -> tuple[Event, ...]:
        """What follows when a lobby expires."""
        return ()

    def expires_at(self, state: S, stage: Stage, since: float) -> float:
        """When a lobby, untouched `since`, closes; or a game, over `since`, is erased."""
        return since + (DAY if stage is Stage.LOBBY else 7 * DAY)
