"""What can happen at a party."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.giftdice.options import Face
from engine.giftdice.state import Gift, Kind
from engine.table import Announcement, Letter, Line, Player


class Share(Struct, frozen=True, array_like=True):
    """A gift, and who got it."""

    gift: Gift
    player: Player


class Reveal(Struct, frozen=True, array_like=True):
    """An opened gift. What is inside is stored under its bringer."""

    gift: Gift
    holder: Player
    bringer: Player
    chosen_for: Player
    """NOBODY without a draw, and for a latecomer's gift."""


class Highest(Struct, frozen=True, array_like=True):
    gift: Gift
    count: int


class Recap(Struct, frozen=True):
    most_stolen: Highest | None
    longest_journey: Highest | None
    came_home: tuple[Gift, ...]
    """Ended with whoever brought them."""
    found_their_person: tuple[Gift, ...]
    """Ended with whom they were chosen for."""


class Lack(StrEnum):
    """Why a move has nothing to act on."""

    EMPTY_HANDED = auto()
    OTHERS_EMPTY_HANDED = auto()
    EMPTY_CENTRE = auto()
    NO_TWO_NEIGHBOURS = auto()
    """There are not two neighbours with a gift each."""
    NO_TWO_HOLDERS = auto()


class CollectBegan(Line, frozen=True):
    pass


class Missed(Line, frozen=True):
    """No 6 while collecting."""

    player: Player
    roll: int


class RolledSix(Line, frozen=True):
    """And may now pick a gift."""

    player: Player


class Picked(Line, frozen=True):
    player: Player
    gift: Gift


class RolledRound(Line, frozen=True):
    """Quick collect: what the sixes took, and how many gifts are still in the centre."""

    shares: tuple[Share, ...]
    remaining: int


class SwapBegan(Line, frozen=True):
    pass


class Choosing(Line, frozen=True):
    player: Player
    roll: int
    face: Face


class Shifted(Line, frozen=True):
    """Everyone passed a gift to the left or to the right."""

    player: Player
    roll: int
    face: Face


class Swapped(Line, frozen=True):
    player: Player
    roll: int
    gave: Gift
    got: Gift
    other: Player


class Took(Line, frozen=True):
    player: Player
    roll: int
    gift: Gift
    other: Player


class Gave(Line, frozen=True):
    player: Player
    roll: int
    gift: Gift
    other: Player


class MadeSwap(Line, frozen=True):
    """The neighbours, or two people of the roller's choice, swapped the gifts named after them."""

    player: Player
    roll: int
    face: Face
    first: Player
    first_gift: Gift
    second: Player
    second_gift: Gift


class Rested(Line, frozen=True):
    """The face on which nothing happens."""

    player: Player
    roll: int


class Passed(Line, frozen=True):
    player: Player
    roll: int
    lack: Lack


class Arrived(Line, frozen=True):
    """A latecomer, whose gift goes to the centre while there is one."""

    player: Player
    gift: Gift


class Withdrew(Line, frozen=True):
    """A leaver took along the gift they brought, and what else they held was shared out."""

    player: Player
    gift: Gift
    shares: tuple[Share, ...]


class Unwrapped(Line, frozen=True):
    rang: bool


class HandedOver(Line, frozen=True):
    player: Player
    gift: Gift
    other: Player


class Traded(Line, frozen=True):
    """Swaps so that nobody keeps what they brought."""

    shares: tuple[Share, ...]


class NamesDrawn(Announcement, frozen=True):
    players: tuple[Player, ...]
    """Everyone to ping."""


class Opened(Announcement, frozen=True):
    """Who held what at the bell, or when the game was ended before it, in the order of seats."""

    reveals: tuple[Reveal, ...]
    rang: bool
    empty_handed: tuple[Player, ...]


class Finished(Announcement, frozen=True):
    """Everyone has exactly one gift."""

    reveals: tuple[Reveal, ...]
    recap: Recap


class Assigned(Letter, frozen=True):
    pass


class Reassigned(Letter, frozen=True):
    kinds: tuple[Kind, ...]
    """The gifts whose receiver is new."""


class DrawStuck(Letter, frozen=True):
    """To the host who drew the names. Their view has the obstacle."""


class Reminder(Letter, frozen=True):
    wrap: bool
    read: bool


class WishlistChanged(Letter, frozen=True):
    kind: Kind


class NoteChanged(Letter, frozen=True):
    kind: Kind


class Asked(Letter, frozen=True):
    number: int


class Answered(Letter, frozen=True):
    number: int


class Ship(Letter, frozen=True):
    """The game is over. The reader's view says where their gift goes, if anywhere."""


PartyLine: TypeAlias = (
    CollectBegan
    | Missed
    | RolledSix
    | Picked
    | RolledRound
    | SwapBegan
    | Choosing
    | Shifted
    | Swapped
    | Took
    | Gave
    | MadeSwap
    | Rested
    | Passed
    | Arrived
    | Withdrew
    | Unwrapped
    | HandedOver
    | Traded
)
PartyAnnouncement: TypeAlias = NamesDrawn | Opened | Finished
PartyLetter: TypeAlias = (
    Assigned
    | Reassigned
    | DrawStuck
    | Reminder
    | WishlistChanged
    | NoteChanged
    | Asked
    | Answered
    | Ship
)
PartyEvent: TypeAlias = PartyLine | PartyAnnouncement | PartyLetter
