"""A Secret Santa as the table sees it. It has no turns: it stays a lobby, on the calendar."""

from collections.abc import Sequence

from msgspec import Struct, field

from engine.exchange import Exchange, ExchangeRules, ExchangeView, Kind, exclusions, visibility
from engine.exchange.events import ExchangeEvent
from engine.table import Moment, Move, Player, Reason, Refusal, Step, Stored, Turn


class SantaView(Struct, frozen=True):
    exchange: ExchangeView


class Santa(Stored, frozen=True):
    exchange: Exchange = field(name="exchange")


def new_game(*, rehearsal: bool = False) -> Santa:
    return Santa(Exchange((Kind.ORDINARY,), has_game=False, rehearsal=rehearsal))


class SecretSanta(ExchangeRules[Santa, SantaView]):
    state_type = Santa
    event_type = ExchangeEvent

    def exchange(self, state: Santa) -> Exchange:
        return state.exchange

    def with_exchange(self, state: Santa, exchange: Exchange) -> Santa:
        return Santa(exchange)

    def view(self, state: Santa, viewer: Player, hosting: bool) -> SantaView:
        return SantaView(visibility.view_of(state.exchange, viewer, hosting))

    def again(self, state: Santa) -> Santa:
        return Santa(exclusions.again(state.exchange))

    def start(self, state: Santa, at: Moment) -> Refusal:
        return Refusal(Reason.NOT_AN_OPTION)

    def end(self, state: Santa, at: Moment) -> Step[Santa]:
        return Step(state)

    def is_over(self, state: Santa) -> bool:
        return False

    def turns(self, state: Santa) -> Sequence[Turn]:
        return ()

    def legal_moves(self, view: SantaView) -> Sequence[Move]:
        return ()
