"""What a host chooses. The defaults play the printed game, and settle what it leaves open."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import field

from engine.exchange import Kind
from engine.table import Stored

SHORTEST_TIMER = 10
LONGEST_TIMER = 2 * 60 * 60
NARROWEST_TIMER = 60
MAX_DICE = 20
TWO_DICE_FROM = 12
SMALL_TABLE = 8
SMALL_TABLES_FROM = 16
SHOW_FROM = 9


class Mode(StrEnum):
    PILE = "pile"
    DRAW = "draw"
    DOUBLE = "double"


KINDS: Mapping[Mode, tuple[Kind, ...]] = {
    Mode.PILE: (),
    Mode.DRAW: (Kind.GAG,),
    Mode.DOUBLE: (Kind.GAG, Kind.ORDINARY),
}
"""The gifts that a name is drawn for."""


class Face(StrEnum):
    """What a number on the die means in the swap phase."""

    LEFT = "left"
    RIGHT = "right"
    SWAP = "swap"
    TAKE = "take"
    GIVE = "give"
    NOTHING = "nothing"
    NEIGHBOURS = "neighbours"
    """Your two neighbours swap."""
    MATCHMAKE = "matchmake"
    """Make any two people swap."""


PRINTED = (Face.LEFT, Face.RIGHT, Face.SWAP, Face.TAKE, Face.GIVE, Face.NOTHING)
WUERFELWICHTELN = (Face.SWAP, Face.LEFT, Face.LEFT, Face.RIGHT, Face.RIGHT, Face.SWAP)
PAKKELEG = (*[Face.NOTHING] * 5, Face.TAKE)
PRESETS = (("printed", PRINTED), ("wuerfelwichteln", WUERFELWICHTELN), ("pakkeleg", PAKKELEG))


class Options(Stored, frozen=True):
    timer: tuple[int, int] = field(name="timer", default=(600, 900))
    """The bell rings between these two, in seconds after swapping begins."""
    dice: int | None = field(name="dice", default=None)
    """None leaves it to the printed rule."""
    quick_collect: bool = field(name="quick_collect", default=False)
    not_your_own: bool = field(name="not_your_own", default=True)
    """Without it, whoever ends with the gift that they brought gets nothing from anyone."""
    faces: tuple[Face, ...] = field(name="faces", default=PRINTED)
    """The house table: the moves for 1 to 6."""
    show: bool | None = field(name="show", default=None)
    """Whether the gifts are shown one at a time. None leaves it to the party's size."""

    def face(self, roll: int) -> Face:
        return self.faces[roll - 1]


def two_dice_from_twelve(players: int) -> int:
    return 2 if players >= TWO_DICE_FROM else 1


def has_show(players: int, options: Options) -> bool:
    return players >= SHOW_FROM if options.show is None else options.show


def dice_for(players: int, options: Options) -> int:
    """There are always fewer dice than seats, so that a die has somewhere to go."""
    return max(1, min(options.dice or two_dice_from_twelve(players), players - 1))
