"""What a game must say about itself. Seats, hosts, pauses and turn limits are the table's job."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from engine.table.state import Ending
from engine.table.types import (
    DAY,
    MAIN_ROOM,
    NOBODY,
    Action,
    Departure,
    DirectMessage,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Room,
    Stage,
    Step,
    Turn,
)

PING_AFTER = 12.0

S = TypeVar("S")
V = TypeVar("V")


class Rules(ABC, Generic[S, V]):
    """A game as pure functions over its state `S`, seen through its view `V`."""

    min_players: ClassVar[int]
    max_players: ClassVar[int]
    state_type: ClassVar[Any]
    event_type: ClassVar[Any]
    """The union of the game's own lines, announcements and DMs, for reading them back."""
    handles_removed: ClassVar[bool] = False
    """Whether the game itself tells those who are removed, and decides on their `join`."""

    opener_plays: ClassVar[bool] = False
    """Whether opening a table also takes a seat at it."""

    def __init__(self, ping_after: float = PING_AFTER) -> None:
        self.ping_after = ping_after
        """Seconds until a player who lets their turn wait is pinged."""

    @abstractmethod
    def start(self, state: S, at: Moment) -> Step[S] | Refusal: ...

    def start_in_rooms(self, state: S, at: Moment) -> Step[S] | Refusal:
        """Its first step tells a line in each room, and so says how many there are."""
        return Refusal(Reason.NOT_AN_OPTION)

    def room_of(self, state: S, player: Player) -> Room:
        """Where this player's turns are taken."""
        return MAIN_ROOM

    def view_of_room(self, state: S, room: Room) -> V:
        """What anyone in this room may know. It may change only with a line that is told there."""
        return self.view(state, NOBODY, False)

    @abstractmethod
    def apply(self, state: S, by: Player, action: Action, at: Moment) -> Step[S] | Refusal:
        """Do one of the game's own actions. The table has checked that `by` is entitled to try."""

    def join(self, state: S, player: Player, at: Moment) -> Step[S] | Refusal:
        """Seat someone in the lobby."""
        return Step(state)

    def join_late(self, state: S, player: Player, at: Moment) -> Step[S] | Refusal:
        """Seat someone during play."""
        return Refusal(Reason.ALREADY_STARTED)

    def admit(self, state: S, player: Player, by: Player, at: Moment) -> Step[S] | Refusal:
        """Seat someone whom a host has let in, in the lobby or during play."""
        return Refusal(Reason.NOT_AN_OPTION)

    @abstractmethod
    def leave(self, state: S, player: Player, why: Departure, at: Moment) -> Step[S]:
        """Let someone go who has a seat, or is involved. Nobody can be made to stay."""

    def keep_out(self, state: S, player: Player) -> S:
        """With `handles_removed`: in a new lobby, note someone who was removed from the last."""
        return state

    def forget(self, state: S, player: Player) -> S:
        """Someone who has left is forgotten, and will have a new number if they come back."""
        return state

    def after_leaving(self, state: S, at: Moment) -> Step[S]:
        """Called once when one or several have left together."""
        return Step(state)

    def close_lobby(self, state: S, ending: Ending, at: Moment) -> Step[S]:
        """The table is over without having started."""
        return Step(state)

    def after_ending(self, state: S, now: float) -> Step[S]:
        """The table has just ended, in whatever way. `now` is by the calendar."""
        return Step(state)

    def excused(self, state: S) -> tuple[Player, ...]:
        """The players in the lobby who have said that they cannot come."""
        return ()

    def outlives_lobby(self, state: S) -> bool:
        """Whether the game's own actions go on after `close_lobby`."""
        return False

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
        """Whether the game still deals with someone, seated or not, playing or over."""
        return False

    def has_server_event(self, state: S) -> bool:
        """Such a game must be ended before it is erased, or its event would stay behind."""
        return False

    def is_draw_due(self, state: S) -> bool:
        """Whether its time has come. The service makes it, once it knows who is still there."""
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

    def calendar_deadline(self, state: S) -> float | None:
        """When `settle_calendar` is next due. Pauses, outages and the game's end do not stop it."""
        return None

    def settle_calendar(self, state: S, at: Moment) -> Step[S]:
        return Step(state)

    def note_dm(
        self, state: S, dm: DirectMessage, worded_from: S, arrived: bool, now: float
    ) -> Step[S]:
        """A DM has reached its reader, or never will. It said what held in `worded_from`."""
        return Step(state)

    def note_mail(self, state: S, dm: DirectMessage, worded_from: S, now: float) -> Step[S]:
        """An e-mail has gone out in place of a DM. It only calls its reader to their page."""
        return Step(state)

    def unreachable(self, state: S) -> Sequence[Player]:
        """Those whose latest DM did not arrive."""
        return ()

    def pass_on(self, hosts: Sequence[Player]) -> Sequence[DirectMessage]:
        """What asks the hosts to call the guests by link to their pages."""
        return ()

    def notice(self, state: S, stage: Stage) -> float:
        """How long before it expires `warn` must have been called. With 0 it never is."""
        return 0.0

    def needs_host(self, state: S, stage: Stage) -> bool:
        """A game that is over does while it has something to lose, such as a parcel on its way."""
        return stage is not Stage.OVER or bool(self.notice(state, stage))

    def warn(self, state: S, stage: Stage, expiry: float, at: Moment) -> Step[S]:
        return Step(state)

    def expires_at(self, state: S, stage: Stage, since: float) -> float:
        """When a lobby, untouched `since`, closes; or a game, over `since`, is erased."""
        return since + (DAY if stage is Stage.LOBBY else 7 * DAY)
