"""A party, secrets and all. Only views leave the engine."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import field
from msgspec.structs import replace

from engine.exchange import Exchange
from engine.giftdice.options import KINDS, Mode, Options
from engine.table import MAIN_ROOM, NOBODY, Player, Room, Stored

Gift: TypeAlias = int
"""Which wrapping a gift wears. It is drawn at random, and says nothing else."""

WRAPPINGS = 120


class Seat(Stored, frozen=True, array_like=True):
    player: Player = field(name="player")
    gifts: tuple[Gift, ...] = field(name="gifts", default=())
    """The one held longest comes first."""
    favourite: Gift | None = field(name="favourite", default=None)
    table: Room = field(name="table", default=MAIN_ROOM)
    """Which small table it stands at, if there are any."""
    took: int = field(name="took", default=0)
    gave: int = field(name="gave", default=0)


class TableGift(Stored, frozen=True, array_like=True):
    gift: Gift = field(name="gift")
    bringer: Player = field(name="bringer")
    chosen_for: Player = field(name="chosen_for", default=NOBODY)
    stolen: int = field(name="stolen", default=0)
    first_holder: Player = field(name="first_holder", default=NOBODY)
    """Who started with it after a draw, even if it was wrapped for someone else."""


class Cause(StrEnum):
    HANDED_OVER = "handed_over"
    NOT_YOUR_OWN = "not_your_own"
    LEAVER = "leaver"


class LastMove(Stored, frozen=True, array_like=True):
    """A gift that changed hands after it was opened."""

    gift: Gift = field(name="gift")
    loser: Player = field(name="loser")
    winner: Player = field(name="winner")
    """NOBODY if it left the party with whoever brought it."""
    cause: Cause = field(name="cause")


class Ring(Stored, frozen=True):
    seats: tuple[Seat, ...] = field(name="seats")
    """Turns and "left" go to the next seat."""
    parcels: tuple[TableGift, ...] = field(name="parcels")
    """In the order of their wrappings."""
    last_turn: int = field(name="last_turn", default=0)
    absent: tuple[Player, ...] = field(name="absent", default=())
    """Removed or gone, at small tables or after the opening. They sit on until all is even."""
    last_moves: tuple[LastMove, ...] = field(name="last_moves", default=())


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
    bell: float | None = field(name="bell")
    """None at a small table, since the party has one bell for all."""


Wrapped: TypeAlias = Collect | QuickCollect | Swap


class SmallTables(Stored, frozen=True, tag="SmallTables"):
    tables: tuple[Wrapped, ...] = field(name="tables")
    """The first plays in room 1."""
    bell: float | None = field(name="bell", default=None)
    """Set when the last centre is empty."""
    highlighted_at: float = field(name="highlighted_at", default=0.0)


class EvenOut(Stored, frozen=True, tag="EvenOut"):
    ring: Ring = field(name="ring")
    turns: tuple[tuple[Player, int], ...] = field(name="turns")
    """Those who are handing over a spare gift, and the number of their turn."""
    show: bool = field(name="show", default=False)
    """A show follows, so each has seen only their own gifts."""


class Show(Stored, frozen=True, tag="Show"):
    ring: Ring = field(name="ring")
    rang: bool = field(name="rang")
    order: tuple[Gift, ...] = field(name="order")
    shown: int = field(name="shown")
    next_at: float = field(name="next_at")


class Done(Stored, frozen=True, tag="Done"):
    ring: Ring = field(name="ring")
    rang: bool = field(name="rang")
    """False if the game was ended before the bell."""


Open: TypeAlias = EvenOut | Show | Done
Playing: TypeAlias = Wrapped | SmallTables | Open
Phase: TypeAlias = Lobby | Playing


class Party(Stored, frozen=True, omit_defaults=True):
    exchange: Exchange = field(name="exchange")
    options: Options = field(name="options")
    phase: Phase = field(name="phase", default=Lobby())
    off_by_default: bool = field(name="off_by_default", default=False)
    """`not_your_own` is off because it was the default when this was stored, not by choice."""

    @property
    def options_next_time(self) -> Options:
        return replace(self.options, not_your_own=True) if self.off_by_default else self.options

    @property
    def mode(self) -> Mode:
        return tuple(Mode)[len(self.exchange.kinds)]


def new_party(
    mode: Mode = Mode.PILE, options: Options | None = None, *, rehearsal: bool = False
) -> Party:
    """An empty lobby. Options that come from a person go through `check_options` first."""
    return Party(Exchange(KINDS[mode], has_game=True, rehearsal=rehearsal), options or Options())
