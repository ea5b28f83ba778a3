"""Reading a date as a host types it. Every part is accounted for, or there is a question."""

from ui.exchange.dates.parts import unmarked
from ui.exchange.dates.reading import read
from ui.exchange.dates.results import Choice, Question, Reading, Topic, Unreadable, UnreadableReason
from ui.exchange.dates.zones import is_zone, tzinfo_of, zone_label

__all__ = [
    "Choice",
    "Question",
    "Reading",
    "Topic",
    "Unreadable",
    "UnreadableReason",
    "is_zone",
    "read",
    "tzinfo_of",
    "unmarked",
    "zone_label",
]
