"""Correcting a region after the draw. It counts as leaving and being let in."""

from engine.exchange import assignments, events, news, regions
from engine.exchange.guests import MAX_ADMISSIONS
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Progress, Topic
from engine.table import Moment, Player, Reason, Refusal, Step


def unless_movable(exchange: Exchange, player: Player) -> Refusal | None:
    guest = exchange.person(player)
    if not (guest.present and exchange.merged) or exchange.progress is not Progress.OPEN:
        return Refusal(RefusalReason.REGIONS_LOCKED)
    if guest.wrapped or any(one.bought or one.fixed for one in exchange.given_by(player)):
        return Refusal(RefusalReason.REGION_GIFT_BOUGHT)
    if guest.admissions >= MAX_ADMISSIONS:
        return Refusal(RefusalReason.ADMITTED_TOO_OFTEN, MAX_ADMISSIONS)
    return None


def ask(exchange: Exchange, player: Player, region: int, at: Moment) -> Step[Exchange] | Refusal:
    """Picking the region that they are in takes a request back."""
    guest = exchange.person(player)
    if region == guest.region:
        return Step(exchange.with_person(player, moving_to=0))
    if not 1 <= region <= exchange.regions:
        return Refusal(Reason.NOT_AN_OPTION)
    if refusal := unless_movable(exchange, player):
        return refusal
    told = () if guest.moving_to else news.tell_hosts(events.HostTopic.ASKING, at)
    return Step(exchange.with_person(player, moving_to=region), told)


def asking(exchange: Exchange) -> tuple[Player, ...]:
    """Buying a gift ends a request."""
    movers = (one.player for one in exchange.people if one.moving_to)
    return tuple(one for one in movers if not unless_movable(exchange, one))


def answer(
    exchange: Exchange, player: Player, agreed: bool, at: Moment
) -> Step[Exchange] | Refusal:
    if player not in asking(exchange):
        return Refusal(RefusalReason.NOT_ASKING)
    guest = exchange.person(player)
    done = news.tell(exchange.with_person(player, moving_to=0), [player], Topic.MOVE)
    if not agreed:
        return done
    return done.then(_move(done.state, player, guest.moving_to, at))


def correct(
    exchange: Exchange, player: Player, region: int, at: Moment
) -> Step[Exchange] | Refusal:
    """A host's. It is refused on public grounds alone: who has a gift ready is a secret."""
    guest = exchange.person(player)
    if not guest.present or not 1 <= region <= exchange.regions:
        return Refusal(Reason.NOT_AN_OPTION)
    if region == guest.region:
        return Step(exchange)
    begun = any(one.fixed for one in exchange.all_parcels)
    if exchange.merged and (begun or guest.wrapped or guest.admissions >= MAX_ADMISSIONS):
        return Refusal(RefusalReason.REGION_TOO_LATE)
    done = news.tell(exchange.with_person(player, moving_to=0), [player], Topic.CORRECTED)
    if exchange.merged:
        return done.then(_move(done.state, player, region, at))
    return done.then(Step(done.state.with_person(player, region=region, placed=False)))


def _move(exchange: Exchange, player: Player, region: int, at: Moment) -> Step[Exchange]:
    admissions = exchange.person(player).admissions + 1
    moved = exchange.with_person(player, region=region, placed=False, admissions=admissions)
    done = Step(moved, (events.Moved(player),)).then(assignments.repair(moved, at))
    # A gift that no repair could take now has further to go.
    kept = (one for one in done.state.parcels if one in exchange.parcels and player in one.pair)
    abroad = [
        one.giver
        for one in kept
        if one.kind is Kind.ORDINARY and not one.posted and regions.is_abroad(done.state, one.pair)
    ]
    return done.then(news.tell(done.state, abroad, Topic.ABROAD))
