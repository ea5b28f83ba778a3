"""What a picture of The Wishing Well shows. Every string is already translated."""

from msgspec import Struct

# By seat: the same shapes and colours as the tokens on the board.
TOKEN_EMOJI = ("🔴", "🟦", "🔶", "💚", "⭐", "🔻")


class Token(Struct, frozen=True):
    """A player. `seat` (0 to 5) picks the shape, so it stays theirs when someone leaves."""

    seat: int
    name: str
    space: int = 0
    homeward: bool = False
    wishes: int = 0


class BoardScene(Struct, frozen=True):
    """The board. Cards lie face down on 1 to 79, except where `gaps` or `face_up` say otherwise."""

    tokens: tuple[Token, ...]
    gaps: frozenset[int] = frozenset()
    face_up: tuple[tuple[int, int], ...] = ()  # (space, value), and an ace is 1
    turned: int | None = None  # the space in `face_up` that was just turned
    dice: tuple[int, ...] = ()
    doubled: bool = False
    turn: int | None = None  # a seat
    winner: int | None = None  # a seat
    caption: str = ""
    ace: str = "A"  # the letter on an ace
