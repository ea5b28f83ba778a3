"""The gift exchange: guests, the draw, wishlists, questions, reminders and the post. Private.

A game holds an `Exchange` in its state, and subclasses `ExchangeRules`. It tells the exchange only
that play began, and which gifts went to which people.
"""

from engine.exchange.game import ExchangeRules
from engine.exchange.refusals import NoDraw, RefusalReason
from engine.exchange.state import (
    Date,
    Exchange,
    Exclusion,
    Handover,
    Household,
    Kind,
    Mutual,
    Obstacle,
    OneWay,
    Progress,
    Topic,
)
from engine.exchange.view import ExchangeView, HasExchange

__all__ = [
    "Date",
    "Exchange",
    "ExchangeRules",
    "ExchangeView",
    "Exclusion",
    "Handover",
    "HasExchange",
    "Household",
    "Kind",
    "Mutual",
    "NoDraw",
    "Obstacle",
    "OneWay",
    "Progress",
    "RefusalReason",
    "Topic",
]
