"""Why an exchange says no."""

from enum import StrEnum

from engine.exchange.state import Obstacle
from engine.table import Refusal


class Why(StrEnum):
    """Where a refusal carries a number, the line below it says which."""

    ADDRESS_NOT_NEEDED = "exchange_address_not_needed"
    ADMITTED_TOO_OFTEN = "exchange_admitted_too_often"
    """The most admissions."""
    ALREADY_ANSWERED = "exchange_already_answered"
    ALREADY_ASKED = "exchange_already_asked"
    ALREADY_DRAWN = "exchange_already_drawn"
    ALREADY_RECEIVED = "exchange_already_received"
    ASSIGNMENT_CHANGED = "exchange_assignment_changed"
    BAD_EXCLUSION = "exchange_bad_exclusion"
    DATE_PASSED = "exchange_date_passed"
    DATE_TOO_FAR = "exchange_date_too_far"
    """The most days ahead."""
    DRAW_FIRST = "exchange_draw_first"
    DRAW_IMPOSSIBLE = "exchange_draw_impossible"
    GIFTS_SENT = "exchange_gifts_sent"
    MUST_ASK = "exchange_must_ask"
    MUTED = "exchange_muted"
    NOBODY_TO_ASK = "exchange_nobody_to_ask"
    NOT_ASKING = "exchange_not_asking"
    NO_COMPUTERS = "exchange_no_computers"
    NO_DRAW = "exchange_no_draw"
    NO_ROOM_IN_DRAW = "exchange_no_room_in_draw"
    NO_SUCH_PARCEL = "exchange_no_such_parcel"
    NO_SUCH_QUESTION = "exchange_no_such_question"
    QUESTIONS_CLOSED = "exchange_questions_closed"
    QUESTIONS_TOO_FAST = "exchange_questions_too_fast"
    """The questions allowed in an hour."""
    QUESTIONS_USED_UP = "exchange_questions_used_up"
    """The questions allowed in all."""
    REMINDED_RECENTLY = "exchange_reminded_recently"
    """The minutes still to wait."""
    RESHUFFLED_TOO_OFTEN = "exchange_reshuffled_too_often"
    """The most reshuffles."""
    TOO_MANY_EXCLUSIONS = "exchange_too_many_exclusions"
    """The most exclusions."""
    WRAPPING_CLOSED = "exchange_wrapping_closed"


class NoDraw(Refusal, frozen=True):
    """A refusal that tells a host who makes the draw impossible, and what to relax."""

    obstacle: Obstacle = Obstacle()
