"""What one party hands on to the next."""

from engine.exchange.state import Exchange, Household
from engine.table import Player


def again(exchange: Exchange) -> Exchange:
    """An empty one with the same settings. Households name people, so they are added later."""
    return Exchange(
        exchange.kinds,
        exchange.has_game,
        exchange.rehearsal,
        regions=exchange.regions,
        reveals=exchange.reveals,
    )


def households(exchange: Exchange) -> tuple[tuple[Player, ...], ...]:
    """Anyone may host the next party, so who is to be kept apart for other reasons stays here."""
    return tuple(one.members for one in exchange.exclusions if isinstance(one, Household))
