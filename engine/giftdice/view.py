"""What a viewer may know. There is no field here for the bell's time, or for a wrapped secret."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.giftdice.events import Recap, Reveal
from engine.giftdice.options import Mode, Options
from engine.giftdice.state import Exclusion, Gift, Kind, Obstacle
from engine.giftdice.texts import Key
from engine.table import Player


class Task(StrEnum):
    ROLL = auto()
    PICK = auto()
    SWAP = auto()
    TAKE = auto()
    GIVE = auto()
    MATCHMAKE = auto()
    HAND_OVER = auto()


class Decision(Struct, frozen=True):
    """What someone is being waited for to do, and the roll that asks it of them."""

    player: Player
    task: Task
    roll: int | None = None


class Hand(Struct, frozen=True):
    player: Player
    gifts: tuple[Gift, ...]


class Gathering(Struct, frozen=True, tag=True):
    """The lobby."""


class Collecting(Struct, frozen=True, tag=True):
    centre: tuple[Gift, ...]


class Swapping(Struct, frozen=True, tag=True):
    pass


class EveningOut(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]


class Over(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]
    recap: Recap
    rang: bool


PhaseView: TypeAlias = Gathering | Collecting | Swapping | EveningOut | Over


class Exchange(Struct, frozen=True):
    """A question, and its answer once there is one."""

    number: int
    kind: Kind
    question: Key
    answer: Key | None


class Assignment(Struct, frozen=True):
    kind: Kind
    receiver: Player
    wishlist: Key
    muted: bool
    asked: tuple[Exchange, ...]


class Outgoing(Struct, frozen=True):
    kind: Kind
    to: Player
    note: Key | None
    """None once the parcel has arrived."""
    sent: bool
    received: bool


class Incoming(Struct, frozen=True):
    kind: Kind
    sender: Player | None
    """Never known for the ordinary gift."""
    sent: bool | None
    """Nor is this, which could change along with its giver."""
    received: bool


class Mine(Struct, frozen=True):
    """A guest's own affairs."""

    wrapped: bool
    may_wrap: bool
    needs_note: bool
    favourite: Gift | None
    assignments: tuple[Assignment, ...]
    """One is missing while its receiver has left and the draw cannot be mended."""
    inbox: tuple[Exchange, ...]
    muted: bool
    outgoing: tuple[Outgoing, ...]
    incoming: tuple[Incoming, ...]


class Tally(Struct, frozen=True):
    kind: Kind
    parcels: int
    sent: int
    received: int


class Hosting(Struct, frozen=True):
    """What hosts see besides. None of it depends on who drew whom."""

    wrapped: tuple[Player, ...]
    informed: int
    """How many have ever had an assignment."""
    exclusions: tuple[Exclusion, ...]
    obstacle: Obstacle | None
    small_group: bool
    """So few that the guests can work out pairs."""
    post: tuple[Tally, ...]


class PartyView(Struct, frozen=True):
    viewer: Player
    mode: Mode
    options: Options
    date: float | None
    guests: tuple[Player, ...]
    wrapped: int
    drawn: bool
    phase: PhaseView
    hands: tuple[Hand, ...]
    """The ring, in the order of turns."""
    decisions: tuple[Decision, ...]
    mine: Mine | None
    hosting: Hosting | None
    readable: frozenset[Key]
    """Exactly the texts that this viewer may read."""

    @property
    def decision(self) -> Decision | None:
        return next((one for one in self.decisions if one.player == self.viewer), None)

    @property
    def centre(self) -> tuple[Gift, ...]:
        return self.phase.centre if isinstance(self.phase, Collecting) else ()

    @property
    def bell_rang(self) -> bool:
        phase = self.phase
        return isinstance(phase, EveningOut) or (isinstance(phase, Over) and phase.rang)

    @property
    def held(self) -> tuple[Gift, ...]:
        return next((hand.gifts for hand in self.hands if hand.player == self.viewer), ())

    @property
    def holders(self) -> dict[Gift, Player]:
        return {gift: hand.player for hand in self.hands for gift in hand.gifts}

    @property
    def held_by_others(self) -> tuple[Gift, ...]:
        return tuple(gift for gift, player in self.holders.items() if player != self.viewer)

    @property
    def others(self) -> tuple[Player, ...]:
        return tuple(hand.player for hand in self.hands if hand.player != self.viewer)

    @property
    def empty_handed(self) -> tuple[Player, ...]:
        return tuple(hand.player for hand in self.hands if not hand.gifts)
