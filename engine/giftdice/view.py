"""What a viewer may know. There is no field here for the bell's time, or for a wrapped secret."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.exchange import ExchangeView
from engine.exchange.text_keys import Key
from engine.giftdice.events import Recap, Reveal
from engine.giftdice.options import Mode, Options
from engine.giftdice.state import Gift
from engine.table import Player


class Task(StrEnum):
    ROLL = auto()
    PICK = auto()
    SWAP = auto()
    TAKE = auto()
    GIVE = auto()
    MATCHMAKE = auto()
    HAND_OVER = auto()


class Decision(Struct, frozen=True):
    """What someone is being waited for to do, and the roll that asks it of them."""

    player: Player
    task: Task
    roll: int | None = None


class Hand(Struct, frozen=True):
    player: Player
    gifts: tuple[Gift, ...]


class Gathering(Struct, frozen=True, tag=True):
    """The lobby."""


class Collecting(Struct, frozen=True, tag=True):
    centre: tuple[Gift, ...]


class Swapping(Struct, frozen=True, tag=True):
    pass


class EveningOut(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]


class Over(Struct, frozen=True, tag=True):
    reveals: tuple[Reveal, ...]
    recap: Recap
    rang: bool


PhaseView: TypeAlias = Gathering | Collecting | Swapping | EveningOut | Over


class PartyView(Struct, frozen=True):
    viewer: Player
    mode: Mode
    options: Options
    exchange: ExchangeView
    phase: PhaseView
    hands: tuple[Hand, ...]
    """The ring, in the order of turns."""
    decisions: tuple[Decision, ...]
    favourite: Gift | None
    readable: frozenset[Key]
    """Exactly the texts that this viewer may read."""

    @property
    def decision(self) -> Decision | None:
        return next((one for one in self.decisions if one.player == self.viewer), None)

    @property
    def centre(self) -> tuple[Gift, ...]:
        return self.phase.centre if isinstance(self.phase, Collecting) else ()

    @property
    def bell_rang(self) -> bool:
        phase = self.phase
        return isinstance(phase, EveningOut) or (isinstance(phase, Over) and phase.rang)

    @property
    def held(self) -> tuple[Gift, ...]:
        return next((hand.gifts for hand in self.hands if hand.player == self.viewer), ())

    @property
    def holders(self) -> dict[Gift, Player]:
        return {gift: hand.player for hand in self.hands for gift in hand.gifts}

    @property
    def held_by_others(self) -> tuple[Gift, ...]:
        return tuple(gift for gift, player in self.holders.items() if player != self.viewer)

    @property
    def others(self) -> tuple[Player, ...]:
        return tuple(hand.player for hand in self.hands if hand.player != self.viewer)

    @property
    def empty_handed(self) -> tuple[Player, ...]:
        return tuple(hand.player for hand in self.hands if not hand.gifts)
