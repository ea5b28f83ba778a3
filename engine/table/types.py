"""The words that every game shares."""

from enum import Enum, StrEnum, auto
from math import ceil
from random import Random
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct, field

S = TypeVar("S", covariant=True)
T = TypeVar("T")

Player: TypeAlias = int
"""A number that means something at one table only: people count up from 1, computers down from -1.

No state holds a Discord id, so forgetting someone never has to rewrite a game.
"""

NOBODY: Player = 0

Room: TypeAlias = int
"""A big game can split into rooms, each with a thread and a message of its own, counted from 1.

They share one state, one lock and one clock, so they cannot drift apart.
"""

MAIN_ROOM: Room = 0
"""The table's own channel."""

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def is_computer(player: Player) -> bool:
    return player < 0


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    """Anything that is kept in the database.

    Its tag and the names of its fields are written out, so that renaming in Python is safe.
    """


class Stage(Enum):
    LOBBY = "lobby"
    PLAY = "play"
    OVER = "over"


class Departure(Enum):
    LEFT = auto()
    REMOVED = auto()
    GONE = auto()
    """Forgotten, or no longer on the server."""


class Moment(Struct, frozen=True):
    """All that a rule may know besides its own state."""

    now: float
    """Seconds on the table's clock: the calendar's in the lobby, and standing still in a pause."""
    rng: Random
    players: tuple[Player, ...]
    """In the order they joined; `Rules.join` and `Rules.leave` see the list after the change."""
    calendar: float
    """The real time, which pauses and outages do not stop."""
    hosts: tuple[Player, ...]
    """Those who have agreed to host. Empty if the only one has gone."""
    away: tuple[Player, ...] = ()
    """Those whose seats the autopilot is keeping."""


class Turn(Stored, frozen=True):
    """A decision the game is waiting for. Each new one gets a higher number than any before."""

    player: Player = field(name="player")
    number: int = field(name="number")
    continues: bool = field(name="continues", default=False)
    """It finishes what the player's last move began, as a choice finishes a roll."""


class Action(Struct, frozen=True):
    """Something a person asks for. Unless it is of a kind below, any player may at any time."""


class Move(Action, frozen=True):
    """An action that answers the doer's own turn."""


class OpenAction(Action, frozen=True):
    """An action that needs no seat."""


class HostAction(Action, frozen=True):
    """An action for a host, a co-host or a moderator."""


class Event(Stored, frozen=True):
    """Something that happened. Those that wait in the outbox or stay on the table need a tag."""

    @property
    def calls_everyone(self) -> bool:
        """Whether all guests alike are to hear of it, even those whom no message reaches."""
        return False


class Line(Event, frozen=True):
    """Public: one sentence among the last few moves on the table."""


class Announcement(Event, frozen=True):
    """Public: a message of its own."""

    @property
    def reading_time(self) -> float:
        """The time of a turn that begins with it starts to run only after this."""
        return 0.0

    @property
    def moves_table(self) -> bool:
        """Whether the table of a game that has started is posted again below it."""
        return True

    @property
    def stands_in_for_dms(self) -> bool:
        return False


class Passing(Announcement, frozen=True):
    """It is not kept as news, because a guest's page shows the same from the state."""


class Job(Event, frozen=True):
    """Work that needs Discord. It waits in the channel's outbox, and is done at least once."""


class InRoom(Event, frozen=True):
    """A line or an announcement for this room. Any other is for the main room."""

    room: Room
    event: Event


def in_room(room: Room, *events: Event) -> tuple[Event, ...]:
    return events if room == MAIN_ROOM else tuple(InRoom(room, event) for event in events)


def placed(event: Event) -> tuple[Room, Event]:
    return (event.room, event.event) if isinstance(event, InRoom) else (MAIN_ROOM, event)


class DirectMessage(Event, frozen=True):
    """Private: a DM. It names no secret; that is read from the reader's view when it is sent."""

    to: Player = field(name="to")

    @property
    def delay(self) -> float:
        """It waits this long, and starts waiting anew if the same DM is owed again."""
        return 0.0

    @property
    def may_hold_address(self) -> bool:
        """Then delivery first finds out who has left the server."""
        return False


class Discard(Event, frozen=True):
    """A text that this player typed is no longer needed."""

    owner: Player
    field: str


class Copy(Event, frozen=True):
    """A text is also kept under another owner. It is still erased with its author."""

    owner: Player
    field: str
    new_owner: Player


class Transfer(Event, frozen=True):
    """A text becomes another person's own, and is no longer erased with its author."""

    owner: Player
    field: str
    new_owner: Player
    new_field: str


class Remember(Event, frozen=True):
    """Pairs that the server's next draw should avoid."""

    pairs: tuple[tuple[Player, Player], ...]
    santa: bool
    """They are those of an ordinary Secret Santa gift."""


class RememberSetup(Event, frozen=True):
    """The server's next party is offered this one's settings, and these households."""

    households: tuple[tuple[Player, ...], ...]
    texts: tuple[str, ...]
    """Which of the table's own."""
    has_settings: bool
    """Whether any of the game's own differs from its default."""


class Step(Struct, Generic[S], frozen=True):
    state: S
    events: tuple[Event, ...] = ()

    def then(self, step: "Step[T]") -> "Step[T]":
        """The later step's state, with the events of both."""
        return Step(step.state, self.events + step.events)


class Refusal(Struct, frozen=True):
    """Why nothing changed. The reason's value names the sentence that explains it."""

    reason: StrEnum
    number: int = 0
    """The limit or count that the sentence mentions, if any."""


class Reason(StrEnum):
    """Refusals that any table can give."""

    ALREADY_JOINED = auto()
    ALREADY_STARTED = auto()
    CALLED_RECENTLY = auto()
    FULL = auto()
    HAS_A_HOST = auto()
    HOSTS_ONLY = auto()
    NOT_AN_OPTION = auto()
    NOT_ASKED_TO_HOST = auto()
    NOT_NOW = auto()
    NOT_PAUSED = auto()
    NOT_PLAYING = auto()
    NOT_STARTED = auto()
    NOT_YOUR_TURN = auto()
    NO_SUCH_PLAYER = auto()
    OVER = auto()
    PAUSED = auto()
    REMOVED = auto()
    STALE = auto()
    TOO_FEW = auto()


def share_out(at: Moment, most: int) -> list[tuple[Player, ...]]:
    """At random, in as few groups as hold everyone, whose sizes differ by one at most.

    Those whom the autopilot plays for are spread evenly, so that no group is left with it alone.
    """
    count = ceil(len(at.players) / most)
    shuffled = at.rng.sample(at.players, len(at.players))
    dealt = sorted(shuffled, key=lambda player: (player in at.away, is_computer(player)))
    return [tuple(dealt[first::count]) for first in range(count)]
