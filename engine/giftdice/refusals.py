"""Why Gift Dice says no."""

from enum import StrEnum

from engine.giftdice.options import (
    LONGEST_TIMER,
    MOST_DICE,
    NARROWEST_TIMER,
    PRINTED,
    SHORTEST_TIMER,
    Options,
)
from engine.table import Refusal


class Why(StrEnum):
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
    return Refusal(Why.BAD_TIMER, LONGEST_TIMER // 60)


def check_options(options: Options) -> Refusal | None:
    if options.dice is not None and not 1 <= options.dice <= MOST_DICE:
        return Refusal(Why.BAD_DICE, MOST_DICE)
    if len(options.faces) != len(PRINTED):
        return Refusal(Why.BAD_FACES)
    return check_timer(options.timer)
