"""A race: the path, the tokens, and what is being waited for."""

from typing import TypeAlias

from msgspec import Struct

from engine.table import Player, Turn
from engine.wishwell.events import Rolled

START = 0
WELL = 80
ACE = 1
NO_CARD = 0


class Token(Struct, frozen=True, array_like=True):
    player: Player
    seat: int
    """From 0, in playing order. It stays when others leave, so a token keeps its looks."""
    space: int = START
    homeward: bool = False
    wishes: tuple[int, ...] = ()


class _Phase(Struct, frozen=True, tag=True):
    pass


class Lobby(_Phase, frozen=True):
    pass


class FirstWishes(_Phase, frozen=True):
    """Everyone chooses at the same time."""

    waiting: tuple[Turn, ...]


class Rolling(_Phase, frozen=True):
    player: Player


class Taking(_Phase, frozen=True):
    player: Player
    owed: int


class Laying(_Phase, frozen=True):
    """An ace wants a wish back."""

    player: Player


class Finished(_Phase, frozen=True):
    winner: Player | None
    """None if the race was ended early."""


Phase: TypeAlias = Lobby | FirstWishes | Rolling | Taking | Laying | Finished


class Race(Struct, frozen=True, omit_defaults=True):
    """Each wish in a hand has left an empty space, so a wish can always be laid."""

    phase: Phase
    face_up: bool = False
    """The host's option: turned cards stay face up."""
    path: bytes = b""
    """The value of the card on each space, from the start to the well."""
    turned: tuple[int, ...] = ()
    """The spaces whose cards are showing."""
    tokens: tuple[Token, ...] = ()
    turn: int = 0
    """The number of the newest decision."""
    last_roll: Rolled | None = None

    def token(self, player: Player) -> Token:
        return next(token for token in self.tokens if token.player == player)

    @property
    def empty_spaces(self) -> tuple[int, ...]:
        return tuple(
            space for space, card in enumerate(self.path) if card == NO_CARD and space != START
        )


def new_game(face_up: bool = False) -> Race:
    return Race(Lobby(), face_up)
