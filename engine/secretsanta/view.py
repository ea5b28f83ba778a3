"""A Secret Santa as one viewer may see it."""

from msgspec import Struct

from engine.exchange import ExchangeView


class SantaView(Struct, frozen=True):
    exchange: ExchangeView
