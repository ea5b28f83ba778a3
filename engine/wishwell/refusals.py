"""Why The Wishing Well says no."""

from enum import StrEnum


class WellReason(StrEnum):
    MUST_LAY = "wishwell_must_lay"
    MUST_ROLL = "wishwell_must_roll"
    MUST_TAKE = "wishwell_must_take"
    MUST_TAKE_OR_DECLINE = "wishwell_must_take_or_decline"
    NO_CARD_THERE = "wishwell_no_card_there"
    NO_SUCH_WISH = "wishwell_no_such_wish"
    NOT_EMPTY = "wishwell_not_empty"
    NOT_HOMEWARD = "wishwell_not_homeward"
