"""All that a game tells its exchange."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.exchange import assignments, closing, prizes, regions
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Progress
from engine.table import Moment, Player, Refusal, Step


def begin(exchange: Exchange, at: Moment) -> Step[Exchange] | Refusal:
    if exchange.kinds and not exchange.drawn:
        return Refusal(RefusalReason.DRAW_FIRST)
    locked = regions.lock_and_tell(exchange, at)
    # Last year's pairs would be saved again with every move.
    exchange = replace(locked.state, avoid=(), avoid_santas=(), overdue=False)
    exchange = replace(
        exchange, progress=Progress.PLAYING, next_reminder=None, draw_at=None, draw_due=False
    )
    return Step(exchange, locked.events)


def gag_gifts(exchange: Exchange) -> list[tuple[Player, Player, bool]]:
    """Each one's giver and receiver, and whether it was chosen for that receiver."""
    return [(*one.pair, not one.inherited) for one in exchange.parcels if one.kind is Kind.GAG]


def take_a_seat_late(exchange: Exchange, player: Player) -> Exchange:
    return exchange.with_person(player, withdrawn=False, may_wrap_late=True)


def open_the_gifts(exchange: Exchange) -> Exchange:
    """From now on no gift changes."""
    people = tuple(replace(one, may_wrap_late=False) for one in exchange.people)
    return replace(exchange, people=people)


def finish(exchange: Exchange, winners: Mapping[Player, Player]) -> Step[Exchange]:
    """`winners` says who has won the gift that each player brought."""
    done = Step(exchange, assignments.remember(exchange)).then(closing.stop_waiting(exchange))
    return done.then(prizes.send_prizes(open_the_gifts(done.state), winners))
