"""What a viewer may know. There is no field here for the bell's time, or for a wrapped secret."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.exchange import ExchangeView
from engine.exchange.text_keys import Key
from engine.giftdice.events import Recap, Reveal, Shown
from engine.giftdice.options import Mode, Options
from engine.giftdice.state import Gift
from engine.table import MAIN_ROOM, Player, Room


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
    table: Room = MAIN_ROOM


class Gathering(Struct, frozen=True, tag=True):
    """The lobby."""


class Collecting(Struct, frozen=True, tag=True):
    centre: tuple[Gift, ...]


class Swapping(Struct, frozen=True, tag=True):
    pass


class Glance(Struct, frozen=True):
    """A small table, as the main room sees it. It does not change with every move."""

    players: tuple[Player, ...]
    in_the_centre: int


class AtSmallTables(Struct, frozen=True, tag=True):
    """For the main room, and anyone without a seat."""

    tables: tuple[Glance, ...]


class CalledBack(Struct, frozen=True, tag=True):
    """For a small table's room, once play is over."""


class EveningOut(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]
    """Before a show, only the viewer's own."""
    show: bool = False


class Showing(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]
    """Those shown so far, in order, and then the viewer's own if it is still to come."""
    shown: int
    total: int
    rang: bool
    latest: Shown | None
    """What the channel was told of the newest."""


class Over(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]
    recap: Recap
    rang: bool


PhaseView: TypeAlias = (
    Gathering | Collecting | Swapping | AtSmallTables | CalledBack | EveningOut | Showing | Over
)


class PartyView(Struct, frozen=True):
    viewer: Player
    mode: Mode
    options: Options
    exchange: ExchangeView
    phase: PhaseView
    hands: tuple[Hand, ...]
    """The ring, in the order of turns."""
    decisions: tuple[Decision, ...]
    show_to_come: bool
    """In play: as things stand, the gifts will be shown one at a time."""
    favourite: Gift | None
    started_with: Gift | None
    """After a draw: the gift that was meant for the viewer, while it is in the game."""
    may_describe: bool
    """The gifts are open, and the viewer has never said what they brought."""
    notes_from: tuple[Player, ...]
    """The bringers whose notes for a final holder are for this viewer."""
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
        return isinstance(phase, EveningOut) or (isinstance(phase, Showing | Over) and phase.rang)

    @property
    def is_seated(self) -> bool:
        """The viewer, even if they have left their seat to the autopilot."""
        return any(hand.player == self.viewer for hand in self.hands)

    @property
    def is_open(self) -> bool:
        return isinstance(self.phase, EveningOut | Showing | Over)

    @property
    def reveals(self) -> tuple[Reveal, ...]:
        """The gifts that the viewer has seen opened."""
        return self.phase.reveals if isinstance(self.phase, EveningOut | Showing | Over) else ()

    @property
    def next_up(self) -> tuple[Player, ...]:
        """Who gets each die next, as things stand."""
        if not isinstance(self.phase, Collecting | Swapping):
            return ()
        seats, busy = [hand.player for hand in self.hands], [one.player for one in self.decisions]
        following = (seats[(seats.index(player) + 1) % len(seats)] for player in busy)
        return tuple(player for player in following if player not in busy)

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

    def empty_handed_beside(self, player: Player) -> tuple[Player, ...]:
        """At this player's own table."""
        table = next(hand.table for hand in self.hands if hand.player == player)
        return tuple(hand.player for hand in self.hands if not hand.gifts and hand.table == table)
