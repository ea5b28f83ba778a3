"""A party, secrets and all. Only views leave the engine."""

from typing import TypeAlias

from msgspec import field

from engine.exchange import Exchange
from engine.giftdice.options import KINDS, Mode, Options
from engine.table import NOBODY, Player, Stored

Gift: TypeAlias = int
"""Which wrapping a gift wears. It is drawn at random, and says nothing else."""

WRAPPINGS = 120


class Seat(Stored, frozen=True, array_like=True):
    player: Player = field(name="player")
    gifts: tuple[Gift, ...] = field(name="gifts", default=())
    """The one held longest comes first."""
    favourite: Gift | None = field(name="favourite", default=None)


class TableGift(Stored, frozen=True, array_like=True):
    gift: Gift = field(name="gift")
    bringer: Player = field(name="bringer")
    chosen_for: Player = field(name="chosen_for", default=NOBODY)
    stolen: int = field(name="stolen", default=0)
    journey: int = field(name="journey", default=0)
    """How often it has changed hands."""


class Ring(Stored, frozen=True):
    seats: tuple[Seat, ...] = field(name="seats")
    """Turns and "left" go to the next seat."""
    parcels: tuple[TableGift, ...] = field(name="parcels")
    """In the order of their wrappings."""
    last_turn: int = field(name="last_turn", default=0)
    absent: tuple[Player, ...] = field(name="absent", default=())
    """Removed or gone after the opening. They keep their seat until evening out is over."""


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


class Party(Stored, frozen=True, omit_defaults=True):
    exchange: Exchange = field(name="exchange")
    options: Options = field(name="options")
    phase: Phase = field(name="phase", default=Lobby())

    @property
    def mode(self) -> Mode:
        return tuple(Mode)[len(self.exchange.kinds)]


def new_party(
    mode: Mode = Mode.PILE, options: Options | None = None, *, rehearsal: bool = False
) -> Party:
    """An empty lobby. Options that come from a person go through `check_options` first."""
    return Party(Exchange(KINDS[mode], has_game=True, rehearsal=rehearsal), options or Options())
