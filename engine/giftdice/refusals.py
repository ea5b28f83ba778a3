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
from engine.giftdice.state import Obstacle
from engine.table import Refusal


class Why(StrEnum):
    """Where a refusal carries a number, the line below it says which."""

    ALREADY_ANSWERED = "giftdice_already_answered"
    ALREADY_ASKED = "giftdice_already_asked"
    ALREADY_DRAWN = "giftdice_already_drawn"
    BAD_DICE = "giftdice_bad_dice"
    """The most dice."""
    BAD_EXCLUSION = "giftdice_bad_exclusion"
    BAD_FACES = "giftdice_bad_faces"
    BAD_TIMER = "giftdice_bad_timer"
    """The longest timer, in minutes."""
    BELL_RANG = "giftdice_bell_rang"
    DATE_PASSED = "giftdice_date_passed"
    DATE_TOO_FAR = "giftdice_date_too_far"
    """The most days ahead."""
    DRAW_FIRST = "giftdice_draw_first"
    DRAW_IMPOSSIBLE = "giftdice_draw_impossible"
    DRAW_STUCK = "giftdice_draw_stuck"
    GIFT_GONE = "giftdice_gift_gone"
    HAS_A_GIFT = "giftdice_has_a_gift"
    MUTED = "giftdice_muted"
    NOBODY_TO_ASK = "giftdice_nobody_to_ask"
    NOTE_NOT_NEEDED = "giftdice_note_not_needed"
    NOT_YOUR_GIFT = "giftdice_not_your_gift"
    NO_ASSIGNMENT = "giftdice_no_assignment"
    NO_DRAW = "giftdice_no_draw"
    NO_SUCH_PARCEL = "giftdice_no_such_parcel"
    NO_SUCH_QUESTION = "giftdice_no_such_question"
    QUESTIONS_TOO_FAST = "giftdice_questions_too_fast"
    """The questions allowed in an hour."""
    QUESTIONS_USED_UP = "giftdice_questions_used_up"
    """The questions allowed in all."""
    REMINDED_RECENTLY = "giftdice_reminded_recently"
    """The minutes still to wait."""
    SAME_HOLDER = "giftdice_same_holder"
    SOMEONE_ELSE = "giftdice_someone_else"
    TOO_MANY_EXCLUSIONS = "giftdice_too_many_exclusions"
    """The most exclusions."""
    WRAPPING_CLOSED = "giftdice_wrapping_closed"
    WRONG_MOVE = "giftdice_wrong_move"
    YOUR_OWN_GIFT = "giftdice_your_own_gift"


class NoDraw(Refusal, frozen=True):
    """A refusal that tells a host who makes the draw impossible, and what to relax."""

    obstacle: Obstacle = Obstacle()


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
