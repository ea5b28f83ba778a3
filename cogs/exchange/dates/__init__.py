"""Reading a date as a host types it. Every part is accounted for, or there is a question."""

from cogs.exchange.dates.parts import unmarked
from cogs.exchange.dates.reading import read
from cogs.exchange.dates.results import Choice, Question, Reading, Topic, Unreadable, Why
from cogs.exchange.dates.zones import is_zone, tzinfo_of, zone_label

__all__ = [
    "Choice",
    "Question",
    "Reading",
    "Topic",
    "Unreadable",
    "Why",
    "is_zone",
    "read",
    "tzinfo_of",
    "unmarked",
    "zone_label",
]
