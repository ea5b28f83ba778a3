"""What can happen in a race. All of it is public."""

from enum import Enum
from typing import TypeAlias

from msgspec import field

from engine.table import Announcement, Line, Player


class Landing(Enum):
    """What came of a roll."""

    SAFE = "safe"
    EMPTY = "empty"
    MATCHED_DIE = "matched_die"
    MATCHED_VALUE = "matched_value"
    ACE = "ace"
    ACE_WITHOUT_WISH = "ace_without_wish"
    DOUBLES = "doubles"
    TOO_HIGH = "too_high"
    WELL = "well"
    HOME = "home"


class Seated(Line, frozen=True, tag="Seated"):
    order: tuple[Player, ...] = field(name="order")


class Rolled(Line, frozen=True, omit_defaults=True, tag="Rolled"):
    player: Player = field(name="player")
    dice: tuple[int, ...] = field(name="dice")
    landing: Landing = field(name="landing")
    origin: int = field(name="origin")
    reached: int = field(name="reached")
    """Where the roll led, before any going back."""
    ends_on: int = field(name="ends_on")
    card: int | None = field(name="card", default=None)
    """The value of the card that was turned, if one was."""
    laid_on: int | None = field(name="laid_on", default=None)
    """The space of the wish that doubled this roll, if one did."""
    earned: int = field(name="earned", default=0)
    """How many wishes the player may now take."""


class Took(Line, frozen=True, tag="Took"):
    player: Player = field(name="player")
    spaces: tuple[int, ...] = field(name="spaces")


class Declined(Line, frozen=True, tag="Declined"):
    player: Player = field(name="player")


class Laid(Line, frozen=True, tag="Laid"):
    """A wish was given back for an ace."""

    player: Player = field(name="player")
    space: int = field(name="space")


class PutBack(Line, frozen=True, tag="PutBack"):
    """The wishes of a player who left."""

    player: Player = field(name="player")
    spaces: tuple[int, ...] = field(name="spaces")


class Won(Line, frozen=True, tag="Won"):
    player: Player = field(name="player")


class WinnerAnnounced(Announcement, frozen=True, tag="WinnerAnnounced"):
    player: Player = field(name="player")


RaceLine: TypeAlias = Seated | Rolled | Took | Declined | Laid | PutBack | Won
