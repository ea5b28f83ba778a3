"""The controls of a race. Most carry the number of the turn that they were offered for."""

from cogs.table.control_ids import Control


class FaceUp(Control, frozen=True, tag="face-up"):
    wanted: bool


class OwnTable(Control, frozen=True, tag="own-table"):
    pass


class First(Control, frozen=True, tag="first"):
    """Everyone shares this and the next, so they carry no turn."""


class FirstAny(Control, frozen=True, tag="first-any"):
    pass


class Roll(Control, frozen=True, tag="roll"):
    turn: int


class Double(Control, frozen=True, tag="double"):
    turn: int


class Take(Control, frozen=True, tag="take"):
    turn: int


class TakeAny(Control, frozen=True, tag="take-any"):
    turn: int


class Decline(Control, frozen=True, tag="decline"):
    turn: int


class Lay(Control, frozen=True, tag="lay"):
    turn: int


class LayAny(Control, frozen=True, tag="lay-any"):
    turn: int


class Wishes(Control, frozen=True, tag="wishes"):
    pass


class Wish(Control, frozen=True, tag="wish"):
    turn: int


class WishAt(Control, frozen=True, tag="wish-at"):
    turn: int
    wish: int


class WishAnywhere(Control, frozen=True, tag="wish-anywhere"):
    turn: int
    wish: int
