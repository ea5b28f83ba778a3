"""What people can do at a party, besides what they can do at any table."""

from typing import TypeAlias

from engine.giftdice.options import Options
from engine.giftdice.state import Gift
from engine.table import NOBODY, Action, HostAction, Move, Player


class Roll(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    """Take a gift from the centre."""

    gift: Gift


class SwapGifts(Move, frozen=True):
    mine: Gift
    theirs: Gift
    holder: Player = NOBODY
    """Who held `theirs` when it was offered."""


class Take(Move, frozen=True):
    gift: Gift
    holder: Player = NOBODY


class Give(Move, frozen=True):
    gift: Gift
    to: Player


class Matchmake(Move, frozen=True):
    """Make the holders of these two gifts swap them."""

    first: Gift
    second: Gift
    first_holder: Player = NOBODY
    second_holder: Player = NOBODY


class HandOver(Move, frozen=True):
    """Even out: a spare gift goes to someone with none."""

    gift: Gift
    to: Player


class Favourite(Action, frozen=True):
    gift: Gift | None


class Describe(Action, frozen=True):
    """Say, after the opening, what is in a gift that was never wrapped."""

    with_a_note: bool = False


class EndWithTheShow(HostAction, frozen=True):
    pass


class ShowNext(HostAction, frozen=True):
    shown: int | None = None
    """How many gifts had been shown when this was offered."""


class ShowAll(HostAction, frozen=True):
    pass


class Configure(HostAction, frozen=True):
    options: Options


Choice: TypeAlias = SwapGifts | Take | Give | Matchmake
GameMove: TypeAlias = Roll | Pick | Choice | HandOver
