"""What can be done in a race, and why it may be refused."""

from enum import StrEnum
from typing import TypeAlias

from engine.table import HostAction, Move


class Take(Move, frozen=True):
    space: int


class TakeAny(Move, frozen=True):
    """Take all the wishes that are still owed, at random."""


class Decline(Move, frozen=True):
    """Take no more wishes."""


class Lay(Move, frozen=True):
    """What is left as None is picked at random."""

    wish: int | None = None
    """Its place in the hand, from 0. A move never holds a value, since that is a secret."""
    space: int | None = None


class RollAction(Move, frozen=True):
    doubling: Lay | None = None
    """Laying and rolling are one move, so that nobody can lay after seeing the dice."""


class SetFaceUp(HostAction, frozen=True):
    face_up: bool


RaceMove: TypeAlias = Take | TakeAny | Decline | Lay | RollAction


class WellReason(StrEnum):
    MUST_LAY = "wishwell_must_lay"
    MUST_ROLL = "wishwell_must_roll"
    MUST_TAKE = "wishwell_must_take"
    MUST_TAKE_OR_DECLINE = "wishwell_must_take_or_decline"
    NO_CARD_THERE = "wishwell_no_card_there"
    NO_SUCH_WISH = "wishwell_no_such_wish"
    NOT_EMPTY = "wishwell_not_empty"
    NOT_HOMEWARD = "wishwell_not_homeward"
