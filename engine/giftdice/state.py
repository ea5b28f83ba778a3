"""A party, secrets and all. Only views leave the engine."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import field

from engine.giftdice.options import Mode, Options
from engine.table import NOBODY, Player, Stored

Gift: TypeAlias = int
"""Which wrapping a gift wears. It is drawn at random, and says nothing else."""

Pair: TypeAlias = tuple[Player, Player]
"""A giver and a receiver."""

WRAPPINGS = 120


class Kind(StrEnum):
    GAG = "gag"
    """The gift that is played for, also in a party without a draw."""
    ORDINARY = "ordinary"
    """The Secret Santa gift of a double draw, which is never on the table."""


class Seat(Stored, frozen=True, array_like=True):
    player: Player = field(name="player")
    gifts: tuple[Gift, ...] = field(name="gifts", default=())
    """The one held longest comes first."""
    favourite: Gift | None = field(name="favourite", default=None)


class Parcel(Stored, frozen=True, array_like=True):
    gift: Gift = field(name="gift")
    bringer: Player = field(name="bringer")
    chosen_for: Player = field(name="chosen_for", default=NOBODY)
    stolen: int = field(name="stolen", default=0)
    journey: int = field(name="journey", default=0)
    """How often it has changed hands."""


class Ring(Stored, frozen=True):
    seats: tuple[Seat, ...] = field(name="seats")
    """Turns and "left" go to the next seat."""
    parcels: tuple[Parcel, ...] = field(name="parcels")
    """In the order of their wrappings."""
    last_turn: int = field(name="last_turn", default=0)


class Die(Stored, frozen=True, array_like=True):
    player: Player = field(name="player")
    turn: int = field(name="turn")
    roll: int | None = field(name="roll", default=None)
    """Set while the roll waits for its choice."""


class Lobby(Stored, frozen=True, tag="Lobby"):
    pass


class Collect(Stored, frozen=True, tag="Collect"):
    ring: Ring = field(name="ring")
    centre: tuple[Gift, ...] = field(name="centre")
    dice: tuple[Die, ...] = field(name="dice")


class QuickCollect(Stored, frozen=True, tag="QuickCollect"):
    ring: Ring = field(name="ring")
    centre: tuple[Gift, ...] = field(name="centre")
    next_round: float = field(name="next_round")


class Swap(Stored, frozen=True, tag="Swap"):
    ring: Ring = field(name="ring")
    dice: tuple[Die, ...] = field(name="dice")
    bell: float = field(name="bell")


class EvenOut(Stored, frozen=True, tag="EvenOut"):
    ring: Ring = field(name="ring")
    turns: tuple[tuple[Player, int], ...] = field(name="turns")
    """Everyone with gifts to spare, and the number of their turn."""


class Done(Stored, frozen=True, tag="Done"):
    ring: Ring = field(name="ring")
    rang: bool = field(name="rang")
    """False if the game was ended before the bell."""


Wrapped: TypeAlias = Collect | QuickCollect | Swap
Playing: TypeAlias = Wrapped | EvenOut | Done
Phase: TypeAlias = Lobby | Playing


class OneWay(Stored, frozen=True, tag="OneWay"):
    giver: Player = field(name="giver")
    receiver: Player = field(name="receiver")


class Mutual(Stored, frozen=True, tag="Mutual"):
    first: Player = field(name="first")
    second: Player = field(name="second")


class Household(Stored, frozen=True, tag="Household"):
    members: tuple[Player, ...] = field(name="members")


Exclusion: TypeAlias = OneWay | Mutual | Household


class Obstacle(Stored, frozen=True):
    """Why there is no draw. It follows from the guests and exclusions alone, so it is no secret."""

    givers: tuple[Player, ...] = field(name="givers", default=())
    receivers: tuple[Player, ...] = field(name="receivers", default=())
    """The only people the givers may give to, and too few."""
    relax: tuple[Pair, ...] = field(name="relax", default=())
    too_few: bool = field(name="too_few", default=False)


class Draw(Stored, frozen=True, omit_defaults=True):
    names: tuple[tuple[Pair, ...], ...] = field(name="names")
    """The gag gift's pairs, then in a double draw the ordinary gift's."""
    drawn_by: Player = field(name="drawn_by")
    read: tuple[Player, ...] = field(name="read", default=())
    """Who knows their assignment as it is now."""
    informed: tuple[Player, ...] = field(name="informed", default=())
    """Who has ever had one. A repair takes nobody off this list, so the host may count it."""
    obstacle: Obstacle | None = field(name="obstacle", default=None)
    """Set while the pairs no longer fit the guests and cannot be mended."""

    def pairs(self, kind: Kind) -> tuple[Pair, ...]:
        return dict(zip(Kind, self.names, strict=False)).get(kind, ())

    def receiver(self, giver: Player, kind: Kind) -> Player:
        return dict(self.pairs(kind)).get(giver, NOBODY)

    def giver(self, receiver: Player, kind: Kind) -> Player:
        return next((giver for giver, to in self.pairs(kind) if to == receiver), NOBODY)


class Question(Stored, frozen=True, array_like=True):
    number: int = field(name="number")
    asker: Player = field(name="asker")
    receiver: Player = field(name="receiver")
    kind: Kind = field(name="kind")
    asked_at: float = field(name="asked_at")
    due: float | None = field(name="due")
    """When the receiver gets it; None once they have."""
    answered: bool = field(name="answered", default=False)


class Party(Stored, frozen=True, omit_defaults=True):
    mode: Mode = field(name="mode")
    options: Options = field(name="options")
    phase: Phase = field(name="phase", default=Lobby())
    guests: tuple[Player, ...] = field(name="guests", default=())
    """The players, and anyone who left after the opening and so still gives and gets a gift."""
    latecomers: tuple[Player, ...] = field(name="latecomers", default=())
    wrapped: tuple[Player, ...] = field(name="wrapped", default=())
    date: float | None = field(name="date", default=None)
    next_reminder: float | None = field(name="next_reminder", default=None)
    host_reminded_at: float | None = field(name="host_reminded_at", default=None)
    exclusions: tuple[Exclusion, ...] = field(name="exclusions", default=())
    avoid: tuple[Pair, ...] = field(name="avoid", default=())
    draw: Draw | None = field(name="draw", default=None)
    questions: tuple[Question, ...] = field(name="questions", default=())
    muted: tuple[Player, ...] = field(name="muted", default=())
    sent: tuple[tuple[Kind, Player, Player], ...] = field(name="sent", default=())
    """Each parcel's kind, sender and addressee."""
    received: tuple[tuple[Kind, Player], ...] = field(name="received", default=())


def new_party(mode: Mode = Mode.PILE, options: Options | None = None) -> Party:
    """An empty lobby. Options that come from a person go through `check_options` first."""
    return Party(mode, options or Options())


def including(players: tuple[Player, ...], player: Player) -> tuple[Player, ...]:
    """Sorted, so that the order does not tell who came first."""
    return tuple(sorted({*players, player}))


def without(players: tuple[Player, ...], player: Player) -> tuple[Player, ...]:
    return tuple(other for other in players if other != player)
