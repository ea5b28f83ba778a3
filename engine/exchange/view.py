"""What a viewer may know of an exchange. There is no field here for anyone else's pair."""

from typing import Protocol

from msgspec import Struct

from engine.exchange.state import Date, Exclusion, Kind, Obstacle, Progress, Status, Topic
from engine.exchange.text_keys import Key
from engine.exchange.todo import Todo
from engine.table import Player, Refusal


class Conversation(Struct, frozen=True):
    """A question, and its answer once there is one."""

    number: int
    kind: Kind
    question: Key
    answer: Key | None


class Outgoing(Struct, frozen=True):
    kind: Kind
    serial: int
    to: Player
    status: Status
    closed: bool
    """Its receiver left after it was posted."""
    recheck: bool
    """It was wrapped for someone else."""
    wishlist: Key | None
    address: Key | None
    """None for a gift that is not posted, and once it has arrived."""
    cannot_ask: Refusal | None
    asked: tuple[Conversation, ...]


class Incoming(Struct, frozen=True):
    kind: Kind
    sender: Player | None
    """Never known for a Secret Santa gift."""
    sent: bool
    received: bool


class Mine(Struct, frozen=True):
    """A guest's own affairs."""

    todo: tuple[Todo, ...]
    wrapped: bool
    may_wrap: bool
    has_wishlist: bool
    takes_wishes: bool
    has_address: bool
    needs_address: bool
    muted: bool
    withdrawn: bool
    outgoing: tuple[Outgoing, ...]
    incoming: tuple[Incoming, ...]
    inbox: tuple[Conversation, ...]
    without_name: tuple[Kind, ...]
    without_giver: tuple[Kind, ...]

    def parcel(self, kind: Kind) -> Outgoing | None:
        return next((one for one in self.outgoing if one.kind is kind), None)


class Standing(Struct, frozen=True):
    """What any viewer knows of themselves, guest or not."""

    asking: bool = False
    removed: bool = False
    untold: tuple[Topic, ...] = ()
    unseen: tuple[Topic, ...] = ()
    news_count: int = 0


class Tally(Struct, frozen=True):
    kind: Kind
    parcels: int
    sent: int
    received: int


class Hosting(Struct, frozen=True):
    """What hosts see besides. No list of names in it depends on who drew whom."""

    asking: tuple[Player, ...]
    unwrapped: tuple[Player, ...]
    without_address: tuple[Player, ...]
    """Only before a game: at other times, a missing address could tell that a gift has arrived."""
    informed: int
    """How many have ever had an assignment."""
    exclusions: tuple[Exclusion, ...]
    reshuffles: int
    cannot_redraw: Refusal | None
    missing_names: int
    missing_givers: int
    obstacle: Obstacle | None
    small_group: bool
    """So few that the guests can work out pairs."""
    post: tuple[Tally, ...]


class ExchangeView(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    has_game: bool
    rehearsal: bool
    progress: Progress
    date: Date | None
    guests: tuple[Player, ...]
    signup_closed: bool
    drawn: bool
    wrapped: int
    standing: Standing
    mine: Mine | None
    hosting: Hosting | None
    readable: frozenset[Key]
    """Exactly the exchange's texts that this viewer may read."""


class HasExchange(Protocol):
    """The view of a game that has an exchange."""

    @property
    def exchange(self) -> ExchangeView: ...
