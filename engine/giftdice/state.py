"""A party, secrets and all. Only views leave the engine."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.giftdice.options import Mode, Options
from engine.table import NOBODY, Player

Gift: TypeAlias = int
"""Which wrapping a gift wears. It is drawn at random, and says nothing else."""

Pair: TypeAlias = tuple[Player, Player]
"""A giver and a receiver."""

WRAPPINGS = 120


class Kind(StrEnum):
    GAG = auto()
    """The gift that is played for, also in a party without a draw."""
    ORDINARY = auto()
    """The Secret Santa gift of a double draw, which is never on the table."""


class Seat(Struct, frozen=True, array_like=True):
    player: Player
    gifts: tuple[Gift, ...] = ()
    """The one held longest comes first."""
    favourite: Gift | None = None


class Parcel(Struct, frozen=True, array_like=True):
    gift: Gift
    bringer: Player
    chosen_for: Player = NOBODY
    stolen: int = 0
    journey: int = 0
    """How often it has changed hands."""


class Ring(Struct, frozen=True):
    seats: tuple[Seat, ...]
    """Turns and "left" go to the next seat."""
    parcels: tuple[Parcel, ...]
    """In the order of their wrappings."""
    last_turn: int = 0


class Die(Struct, frozen=True, array_like=True):
    player: Player
    turn: int
    roll: int | None = None
    """Set while the roll waits for its choice."""


class Lobby(Struct, frozen=True, tag=True):
    pass


class Collect(Struct, frozen=True, tag=True):
    ring: Ring
    centre: tuple[Gift, ...]
    dice: tuple[Die, ...]


class QuickCollect(Struct, frozen=True, tag=True):
    ring: Ring
    centre: tuple[Gift, ...]
    next_round: float


class Swap(Struct, frozen=True, tag=True):
    ring: Ring
    dice: tuple[Die, ...]
    bell: float


class EvenOut(Struct, frozen=True, tag=True):
    ring: Ring
    turns: tuple[tuple[Player, int], ...]
    """Everyone with gifts to spare, and the number of their turn."""


class Done(Struct, frozen=True, tag=True):
    ring: Ring
    rang: bool
    """False if the game was ended before the bell."""


Wrapped: TypeAlias = Collect | QuickCollect | Swap
Playing: TypeAlias = Wrapped | EvenOut | Done
Phase: TypeAlias = Lobby | Playing


class OneWay(Struct, frozen=True, tag=True):
    giver: Player
    receiver: Player


class Mutual(Struct, frozen=True, tag=True):
    first: Player
    second: Player


class Household(Struct, frozen=True, tag=True):
    members: tuple[Player, ...]


Exclusion: TypeAlias = OneWay | Mutual | Household


class Obstacle(Struct, frozen=True):
    """Why there is no draw. It follows from the guests and exclusions alone, so it is no secret."""

    givers: tuple[Player, ...] = ()
    receivers: tuple[Player, ...] = ()
    """The only people the givers may give to, and too few."""
    relax: tuple[Pair, ...] = ()
    too_few: bool = False


class Draw(Struct, frozen=True, omit_defaults=True):
    names: tuple[tuple[Pair, ...], ...]
    """The gag gift's pairs, then in a double draw the ordinary gift's."""
    drawn_by: Player
    read: tuple[Player, ...] = ()
    """Who knows their assignment as it is now."""
    informed: tuple[Player, ...] = ()
    """Who has ever had one. A repair takes nobody off this list, so the host may count it."""
    obstacle: Obstacle | None = None
    """Set while the pairs no longer fit the guests and cannot be mended."""

    def pairs(self, kind: Kind) -> tuple[Pair, ...]:
        return dict(zip(Kind, self.names, strict=False)).get(kind, ())

    def receiver(self, giver: Player, kind: Kind) -> Player:
        return dict(self.pairs(kind)).get(giver, NOBODY)

    def giver(self, receiver: Player, kind: Kind) -> Player:
        return next((giver for giver, to in self.pairs(kind) if to == receiver), NOBODY)


class Question(Struct, frozen=True, array_like=True):
    number: int
    asker: Player
    receiver: Player
    kind: Kind
    asked_at: float
    due: float | None
    """When the receiver gets it; None once they have."""
    answered: bool = False


class Party(Struct, frozen=True, omit_defaults=True):
    mode: Mode
    options: Options
    phase: Phase = Lobby()
    guests: tuple[Player, ...] = ()
    """The players, and anyone who left after the opening and so still gives and gets a gift."""
    latecomers: tuple[Player, ...] = ()
    wrapped: tuple[Player, ...] = ()
    date: float | None = None
    next_reminder: float | None = None
    host_reminded_at: float | None = None
    exclusions: tuple[Exclusion, ...] = ()
    avoid: tuple[Pair, ...] = ()
    draw: Draw | None = None
    questions: tuple[Question, ...] = ()
    muted: tuple[Player, ...] = ()
    sent: tuple[tuple[Kind, Player, Player], ...] = ()
    """Each parcel's kind, sender and addressee."""
    received: tuple[tuple[Kind, Player], ...] = ()


def new_party(mode: Mode = Mode.PILE, options: Options | None = None) -> Party:
    """An empty lobby. Options that come from a person go through `check_options` first."""
    return Party(mode, options or Options())


def including(players: tuple[Player, ...], player: Player) -> tuple[Player, ...]:
    """Sorted, so that the order does not tell who came first."""
    return tuple(sorted({*players, player}))


def without(players: tuple[Player, ...], player: Player) -> tuple[Player, ...]:
    return tuple(other for other in players if other != player)
