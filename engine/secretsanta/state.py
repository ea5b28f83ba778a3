"""A Secret Santa's state."""

from msgspec import field

from engine.exchange import Exchange, Kind
from engine.table import Stored


class Santa(Stored, frozen=True):
    exchange: Exchange = field(name="exchange")


def new_game(*, rehearsal: bool = False) -> Santa:
    return Santa(Exchange((Kind.ORDINARY,), has_game=False, rehearsal=rehearsal))
