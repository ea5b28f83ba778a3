"""What all games share: a lobby, hosts, pauses, turn limits and the autopilot. Private."""

from engine.table.acting import apply
from engine.table.deeds import Action
from engine.table.rules import Rules
from engine.table.state import AnyTable, Ending, Pace, Table
from engine.table.timing import deadline, give_back, settle
from engine.table.views import TableView, Waiting, view
from engine.table.vocabulary import (
    DAY,
    HOUR,
    MINUTE,
    NOBODY,
    Announcement,
    Deed,
    Discard,
    Event,
    Letter,
    Line,
    Moment,
    Move,
    Order,
    Player,
    Reason,
    Refusal,
    Remember,
    Stage,
    Step,
    Turn,
    is_computer,
)

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "NOBODY",
    "Action",
    "Announcement",
    "AnyTable",
    "Deed",
    "Discard",
    "Ending",
    "Event",
    "Letter",
    "Line",
    "Moment",
    "Move",
    "Order",
    "Pace",
    "Player",
    "Reason",
    "Refusal",
    "Remember",
    "Rules",
    "Stage",
    "Step",
    "Table",
    "TableView",
    "Turn",
    "Waiting",
    "apply",
    "deadline",
    "give_back",
    "is_computer",
    "settle",
    "view",
]
