"""What can happen in a race. All of it is public."""

from enum import Enum
from typing import TypeAlias

from engine.table import Line, Player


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


class Seated(Line, frozen=True):
    order: tuple[Player, ...]


class Rolled(Line, frozen=True, omit_defaults=True):
    player: Player
    dice: tuple[int, ...]
    landing: Landing
    origin: int
    reached: int
    """Where the roll led, before any going back."""
    ends_on: int
    card: int | None = None
    """The value of the card that was turned, if one was."""
    laid_on: int | None = None
    """The space of the wish that doubled this roll, if one did."""
    earned: int = 0
    """How many wishes the player may now take."""


class Took(Line, frozen=True):
    player: Player
    spaces: tuple[int, ...]


class Declined(Line, frozen=True):
    player: Player


class Laid(Line, frozen=True):
    """A wish was given back for an ace."""

    player: Player
    space: int


class PutBack(Line, frozen=True):
    """The wishes of a player who left."""

    player: Player
    spaces: tuple[int, ...]


class Won(Line, frozen=True):
    player: Player


RaceLine: TypeAlias = Seated | Rolled | Took | Declined | Laid | PutBack | Won
