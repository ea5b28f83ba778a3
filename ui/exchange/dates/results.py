"""What reading a date can come to."""

import datetime
from enum import StrEnum

from msgspec import Struct

# Discord's limits for a select and for the value of an option.
MAX_CHOICES = 25
LONGEST_CHOICE = 100


class Reading(Struct, frozen=True):
    instant: float
    day: datetime.date
    """As it was typed, so in the host's zone."""
    zone: str | None
    """An IANA key, "UTC" or like "UTC+05:30". None exactly when no time of day was given."""
    canonical: str
    """Reads back to the same instant, day and zone."""
    remember: bool = False
    """Whether the zone is known to be the host's own, to be used next time."""


class Topic(StrEnum):
    DAY = "day"
    TIME = "time"
    ZONE = "zone"
    CLOCK_CHANGE = "clock-change"


class Choice(Struct, frozen=True):
    text: str
    """The whole date with this doubt settled, to be read again."""
    day: datetime.date
    instant: float
    """For `zone_label`. Only near the truth while the time or the zone is open."""
    time: datetime.time | None = None
    """Always set in a question about the time or a clock change."""
    zone: str | None = None
    """Always set in a question about the zone or a clock change."""


class Question(Struct, frozen=True):
    topic: Topic
    choices: tuple[Choice, ...]
    unknown: str = ""
    """What was typed and not understood. Every choice leaves it out."""


class UnreadableReason(StrEnum):
    UNREADABLE = "unreadable"
    IMPOSSIBLE = "impossible"


class Unreadable(Struct, frozen=True):
    why: UnreadableReason


class Impossible(Exception):
    """The calendar or the clock has no such value. `read` turns this into `Unreadable`."""
