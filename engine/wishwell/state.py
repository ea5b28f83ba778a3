"""A race: the path, the tokens, and what is being waited for."""

from typing import TypeAlias

from msgspec import field

from engine.table import Player, Stored, Turn
from engine.wishwell.events import Rolled

START = 0
WELL = 80
ACE = 1
NO_CARD = 0


class Token(Stored, frozen=True, array_like=True):
    player: Player = field(name="player")
    seat: int = field(name="seat")
    """From 0, in playing order. It stays when others leave, so a token keeps its looks."""
    space: int = field(name="space", default=START)
    homeward: bool = field(name="homeward", default=False)
    wishes: tuple[int, ...] = field(name="wishes", default=())


class Lobby(Stored, frozen=True, tag="Lobby"):
    pass


class FirstWishes(Stored, frozen=True, tag="FirstWishes"):
    """Everyone chooses at the same time."""

    waiting: tuple[Turn, ...] = field(name="waiting")


class Rolling(Stored, frozen=True, tag="Rolling"):
    player: Player = field(name="player")


class Taking(Stored, frozen=True, tag="Taking"):
    player: Player = field(name="player")
    owed: int = field(name="owed")


class Laying(Stored, frozen=True, tag="Laying"):
    """An ace wants a wish back."""

    player: Player = field(name="player")


class Finished(Stored, frozen=True, tag="Finished"):
    winner: Player | None = field(name="winner")
    """None if the race was ended early."""


Phase: TypeAlias = Lobby | FirstWishes | Rolling | Taking | Laying | Finished


class Race(Stored, frozen=True, omit_defaults=True):
    """Each wish in a hand has left an empty space, so a wish can always be laid."""

    phase: Phase = field(name="phase")
    face_up: bool = field(name="face_up", default=False)
    """The host's option: turned cards stay face up."""
    path: bytes = field(name="path", default=b"")
    """The value of the card on each space, from the start to the well."""
    turned: tuple[int, ...] = field(name="turned", default=())
    """The spaces whose cards are showing."""
    tokens: tuple[Token, ...] = field(name="tokens", default=())
    turn: int = field(name="turn", default=0)
    """The number of the newest decision."""
    last_roll: Rolled | None = field(name="last_roll", default=None)

    def token(self, player: Player) -> Token:
        return next(token for token in self.tokens if token.player == player)

    @property
    def empty_spaces(self) -> tuple[int, ...]:
        return tuple(
            space for space, card in enumerate(self.path) if card == NO_CARD and space != START
        )


def new_game(face_up: bool = False) -> Race:
    return Race(Lobby(), face_up)
