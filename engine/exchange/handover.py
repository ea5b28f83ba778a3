"""How the gifts change hands: by post, in person or digitally."""

from datetime import UTC, datetime, time, timedelta

from msgspec.structs import replace

from engine.exchange import last_day, news
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Handover, Topic
from engine.exchange.text_keys import ADDRESS
from engine.table import DAY, HOUR, Discard, Moment, Player, Refusal, Step

_SHORTEST_PARTY = 5 * HOUR


def unless_changeable(exchange: Exchange) -> Refusal | None:
    if any(parcel.fixed for parcel in exchange.all_parcels):
        return Refusal(RefusalReason.HANDOVER_BEGUN)
    return None


def change(exchange: Exchange, way: Handover, by: Player, at: Moment) -> Step[Exchange] | Refusal:
    """An address is of no use for another way, so all are erased."""
    if way is exchange.handover:
        return Step(exchange)
    if refusal := unless_changeable(exchange):
        return refusal
    erased = tuple(Discard(one.player, ADDRESS) for one in exchange.people if one.has_address)
    people = tuple(replace(one, has_address=False) for one in exchange.people)
    post_by = None if way is Handover.IN_PERSON else exchange.post_by
    exchange = replace(exchange, handover=way, people=people, post_by=post_by)
    return Step(exchange, erased).then(news.tell_all(exchange, Topic.HANDOVER, by, at))


def ends_at(exchange: Exchange) -> float | None:
    """A Secret Santa in person ends when its day is over, so that no reveal spoils the party."""
    when = exchange.date
    if exchange.handover is not Handover.IN_PERSON or exchange.has_game or when is None:
        return None
    end = when.instant + DAY  # a bare day is over everywhere by then
    if not when.day:
        midnight = datetime.combine(last_day.typed_day(when) + timedelta(1), time(), UTC)
        end = max((midnight - last_day.offset(when)).timestamp(), when.instant + _SHORTEST_PARTY)
    return end if exchange.drawn_at is not None and exchange.drawn_at < end else None
