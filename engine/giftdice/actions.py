"""What can be done in Gift Dice, and why it may be refused."""

from enum import StrEnum
from typing import TypeAlias

from engine.giftdice.options import (
    LONGEST_TIMER,
    MAX_DICE,
    NARROWEST_TIMER,
    PRINTED,
    SHORTEST_TIMER,
    Options,
)
from engine.giftdice.state import Gift
from engine.table import NOBODY, Action, HostAction, Move, Player, Refusal


class RollAction(Move, frozen=True):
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
GameMove: TypeAlias = RollAction | Pick | Choice | HandOver


class RefusalReason(StrEnum):
    """Where a refusal carries a number, the line below it says which."""

    BAD_DICE = "giftdice_bad_dice"
    """The most dice."""
    BAD_FACES = "giftdice_bad_faces"
    BAD_TIMER = "giftdice_bad_timer"
    """The longest timer, in minutes."""
    BELL_RANG = "giftdice_bell_rang"
    FITS_ONE_TABLE = "giftdice_fits_one_table"
    """The seats at a small table."""
    GIFT_GONE = "giftdice_gift_gone"
    HAS_A_GIFT = "giftdice_has_a_gift"
    NOT_YOUR_GIFT = "giftdice_not_your_gift"
    NOTHING_TO_DESCRIBE = "giftdice_nothing_to_describe"
    SAME_HOLDER = "giftdice_same_holder"
    SOMEONE_ELSE = "giftdice_someone_else"
    WRONG_MOVE = "giftdice_wrong_move"
    YOUR_OWN_GIFT = "giftdice_your_own_gift"


def check_timer(timer: tuple[int, int]) -> Refusal | None:
    """Too narrow a range would tell the host when the bell rings."""
    shortest, longest = timer
    spread = min(NARROWEST_TIMER, shortest / 2)
    if SHORTEST_TIMER <= shortest <= longest - spread and longest <= LONGEST_TIMER:
        return None
    return Refusal(RefusalReason.BAD_TIMER, LONGEST_TIMER // 60)


def check_options(options: Options) -> Refusal | None:
    if options.dice is not None and not 1 <= options.dice <= MAX_DICE:
        return Refusal(RefusalReason.BAD_DICE, MAX_DICE)
    if len(options.faces) != len(PRINTED):
        return Refusal(RefusalReason.BAD_FACES)
    return check_timer(options.timer)
