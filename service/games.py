"""The kinds of party: their rules, and reading what each has stored."""

from collections.abc import Mapping
from typing import Any

import msgspec

from engine.giftdice import GiftDice, HiddenBell
from engine.secretsanta import SecretSanta
from engine.table import PING_AFTER, AnyTable, Event, Rules, Table
from engine.table.events import TableEvent
from engine.wishwell import WishingWell
from engine.wishwell.tournament import WellTournament
from service.store.outbox import DeliveryEvent
from service.store.records import Record, Unreadable

RULES: Mapping[str, type[Rules[Any, Any]]] = {
    "giftdice": GiftDice,
    "secretsanta": SecretSanta,
    "timer": HiddenBell,
    "tournament": WellTournament,
    "wishwell": WishingWell,
}
"""A kind stands in the database and in every control's id, so it never changes."""


class Games:
    def __init__(self, ping_after: float = PING_AFTER) -> None:
        self.rules = {kind: rules(ping_after) for kind, rules in RULES.items()}
        self._tables: dict[str, msgspec.json.Decoder[AnyTable]] = {}
        self._events: dict[str, msgspec.json.Decoder[Event]] = {}
        table: Any = Table
        for kind, rules in RULES.items():
            events = rules.event_type | TableEvent
            self._tables[kind] = msgspec.json.Decoder(table[rules.state_type, events])
            self._events[kind] = msgspec.json.Decoder(events | DeliveryEvent)

    def of(self, record: Record) -> Rules[Any, Any]:
        return self.rules[record.kind]

    def decode_table(self, kind: str, state: bytes) -> AnyTable:
        try:
            return self._tables[kind].decode(state)
        except (KeyError, TypeError, UnicodeError, msgspec.DecodeError) as error:
            raise Unreadable(type(error).__name__) from None

    def decode_event(self, kind: str, event: bytes) -> Event | None:
        """None if it cannot be read."""
        try:
            return self._events[kind].decode(event)
        except (TypeError, UnicodeError, msgspec.DecodeError):
            return None
