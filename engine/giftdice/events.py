"""What can happen at a party."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import field

from engine.giftdice.options import Face
from engine.giftdice.state import Gift, LastMove
from engine.table import NOBODY, Announcement, Line, Passing, Player, Room, Stored

SUSPENSE = 3.0
"""Between the bell and the gifts."""
READING_PER_GIFT = 2.5
LONGEST_READING = 20.0
PRIVATE_OPENING = 15.0
"""For coming back from a small table, and looking at one's own gifts."""


class Share(Stored, frozen=True, array_like=True):
    """A gift, and who got it."""

    gift: Gift = field(name="gift")
    player: Player = field(name="player")


class Reveal(Stored, frozen=True, array_like=True):
    """An opened gift. What is inside is stored under its bringer."""

    gift: Gift = field(name="gift")
    holder: Player = field(name="holder")
    bringer: Player = field(name="bringer")
    chosen_for: Player = field(name="chosen_for")
    """NOBODY without a draw, and for a latecomer's gift."""


class Highest(Stored, frozen=True, array_like=True):
    gift: Gift = field(name="gift")
    count: int = field(name="count")


class Feat(Stored, frozen=True, array_like=True):
    """A player, and how often they did something."""

    player: Player = field(name="player")
    count: int = field(name="count")


class Recap(Stored, frozen=True):
    most_stolen: Highest | None = field(name="most_stolen")
    came_home: tuple[Gift, ...] = field(name="came_home")
    """Ended with whoever brought them."""
    found_their_person: tuple[Gift, ...] = field(name="found_their_person")
    """Ended with whom they were chosen for."""
    took_most: Feat | None = field(name="took_most", default=None)
    gave_most: Feat | None = field(name="gave_most", default=None)


class MissingItem(StrEnum):
    """Why a move has nothing to act on."""

    EMPTY_HANDED = "empty_handed"
    OTHERS_EMPTY_HANDED = "others_empty_handed"
    EMPTY_CENTRE = "empty_centre"
    NO_TWO_NEIGHBOURS = "no_two_neighbours"
    """There are not two neighbours with a gift each."""
    NO_TWO_HOLDERS = "no_two_holders"


class CollectBegan(Line, frozen=True, tag="CollectBegan"):
    pass


class Missed(Line, frozen=True, tag="Missed"):
    """No 6 while collecting."""

    player: Player = field(name="player")
    roll: int = field(name="roll")


class RolledSix(Line, frozen=True, tag="RolledSix"):
    """And may now pick a gift."""

    player: Player = field(name="player")


class Picked(Line, frozen=True, tag="Picked"):
    player: Player = field(name="player")
    gift: Gift = field(name="gift")


class RolledRound(Line, frozen=True, tag="RolledRound"):
    """Quick collect: what the sixes took, and how many gifts are still in the centre."""

    shares: tuple[Share, ...] = field(name="shares")
    remaining: int = field(name="remaining")


class SwapBegan(Line, frozen=True, tag="SwapBegan"):
    pass


class SwapBeganEarly(Line, frozen=True, tag="SwapBeganEarly"):
    """At a small table, while another is still collecting."""


class TimerStarted(Line, frozen=True, tag="TimerStarted"):
    """The last small table's centre is empty."""


class TableSwaps(Line, frozen=True, tag="TableSwaps"):
    """A highlight: this small table has finished collecting."""

    table: Room = field(name="table")


class Stole(Line, frozen=True, tag="Stole"):
    """A highlight: a gift was taken at a small table, and has now been this many times."""

    table: Room = field(name="table")
    player: Player = field(name="player")
    gift: Gift = field(name="gift")
    other: Player = field(name="other")
    count: int = field(name="count")


class Choosing(Line, frozen=True, tag="Choosing"):
    player: Player = field(name="player")
    roll: int = field(name="roll")
    face: Face = field(name="face")


class Shifted(Line, frozen=True, tag="Shifted"):
    """Everyone passed a gift to the left or to the right."""

    player: Player = field(name="player")
    roll: int = field(name="roll")
    face: Face = field(name="face")


class Swapped(Line, frozen=True, tag="Swapped"):
    player: Player = field(name="player")
    roll: int = field(name="roll")
    gave: Gift = field(name="gave")
    got: Gift = field(name="got")
    other: Player = field(name="other")


class Took(Line, frozen=True, tag="Took"):
    player: Player = field(name="player")
    roll: int = field(name="roll")
    gift: Gift = field(name="gift")
    other: Player = field(name="other")


class Gave(Line, frozen=True, tag="Gave"):
    player: Player = field(name="player")
    roll: int = field(name="roll")
    gift: Gift = field(name="gift")
    other: Player = field(name="other")


class MadeSwap(Line, frozen=True, tag="MadeSwap"):
    """The neighbours, or two people of the roller's choice, swapped the gifts named after them."""

    player: Player = field(name="player")
    roll: int = field(name="roll")
    face: Face = field(name="face")
    first: Player = field(name="first")
    first_gift: Gift = field(name="first_gift")
    second: Player = field(name="second")
    second_gift: Gift = field(name="second_gift")


class Rested(Line, frozen=True, tag="Rested"):
    """The face on which nothing happens."""

    player: Player = field(name="player")
    roll: int = field(name="roll")


class Passed(Line, frozen=True, tag="Passed"):
    player: Player = field(name="player")
    roll: int = field(name="roll")
    lack: MissingItem = field(name="lack")


class Arrived(Line, frozen=True, tag="Arrived"):
    """A latecomer, whose gift goes to the centre while there is one."""

    player: Player = field(name="player")
    gift: Gift = field(name="gift")


class Withdrew(Line, frozen=True, tag="Withdrew"):
    """A leaver took along the gift they brought, and what else they held was shared out."""

    player: Player = field(name="player")
    gift: Gift = field(name="gift")
    shares: tuple[Share, ...] = field(name="shares")
    other: Player = field(name="other", default=NOBODY)
    """Who was holding it, if someone else was."""


class Unwrapped(Line, frozen=True, tag="Unwrapped"):
    rang: bool = field(name="rang")


class HandedOver(Line, frozen=True, tag="HandedOver"):
    player: Player = field(name="player")
    gift: Gift = field(name="gift")
    other: Player = field(name="other")


class Traded(Line, frozen=True, tag="Traded"):
    """Swaps so that nobody keeps what they brought."""

    shares: tuple[Share, ...] = field(name="shares")


class Opened(Passing, frozen=True, tag="Opened"):
    """Who held what at the bell, or when the game was ended before it, in the order of seats."""

    reveals: tuple[Reveal, ...] = field(name="reveals")
    rang: bool = field(name="rang")
    empty_handed: tuple[Player, ...] = field(name="empty_handed")

    @property
    def reading_time(self) -> float:
        return SUSPENSE + min(READING_PER_GIFT * len(self.reveals), LONGEST_READING)


class OpenedInPrivate(Passing, frozen=True, tag="OpenedInPrivate"):
    """Play is over, and a show is to come."""

    rang: bool = field(name="rang")

    @property
    def reading_time(self) -> float:
        return PRIVATE_OPENING


class CalledBack(Passing, frozen=True, tag="CalledBack"):
    """Play is over at this small table, and the opening is in the main room."""

    rang: bool = field(name="rang")


class Shown(Passing, frozen=True, tag="Shown"):
    """One gift of the show."""

    reveal: Reveal = field(name="reveal")
    number: int = field(name="number")
    total: int = field(name="total")
    stolen: int = field(name="stolen")
    handed_over_by: Player = field(name="handed_over_by")


class ShownTogether(Passing, frozen=True, tag="ShownTogether"):
    """The rest of the show at once."""

    reveals: tuple[Reveal, ...] = field(name="reveals")


class Described(Announcement, frozen=True, tag="Described"):
    """Whoever brought this gift has now said what it is."""

    reveal: Reveal = field(name="reveal")


class Finished(Announcement, frozen=True, tag="Finished"):
    """Everyone has exactly one gift."""

    reveals: tuple[Reveal, ...] = field(name="reveals")
    recap: Recap = field(name="recap")
    last_moves: tuple[LastMove, ...] = field(name="last_moves", default=())
    """Those that the channel has not seen the result of."""


PartyLine: TypeAlias = (
    CollectBegan
    | Missed
    | RolledSix
    | Picked
    | RolledRound
    | SwapBegan
    | SwapBeganEarly
    | TimerStarted
    | TableSwaps
    | Stole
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
PartyAnnouncement: TypeAlias = (
    Opened | OpenedInPrivate | CalledBack | Shown | ShownTogether | Described | Finished
)
PartyEvent: TypeAlias = PartyLine | PartyAnnouncement
