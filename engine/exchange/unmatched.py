"""A guest whom no repair can give a Secret Santa. Another guest may volunteer.

The guests are asked in private and the hosts are not told, since a host who sees who has sent
their gift could tell from a gap whose Santa that was.
"""

from engine.exchange import lost_parcels, matching, news
from engine.exchange.actions import AnswerOffer
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Parcel, Topic
from engine.table import NOBODY, Moment, Player, Refusal, Step, is_computer


def waiting(exchange: Exchange) -> list[Player]:
    """Those who have neither a Santa nor an offer."""
    if Kind.ORDINARY not in matching.live_kinds(exchange):
        return []
    lacking = matching.without_a_giver(exchange, Kind.ORDINARY)
    return [one for one in lacking if not (is_computer(one) or exchange.person(one).volunteer)]


def may_offer(exchange: Exchange, player: Player) -> bool:
    """Once, so that it is no way to collect addresses or to pester someone."""
    used = exchange.person(player).has_offered or lost_parcels.has_stepped_in(exchange, player)
    return not used and bool(_within_reach(exchange, player))


def releasable(exchange: Exchange, player: Player) -> Parcel | None:
    """Their bought gift, if a giver is free to take over its receiver."""
    if not (_within_reach(exchange, player) and matching.without_a_name(exchange, Kind.ORDINARY)):
        return None
    own = (one for one in exchange.given_by(player, Kind.ORDINARY) if one in exchange.parcels)
    return next((one for one in own if one.bought and not one.fixed), None)


def after_a_repair(before: Exchange, exchange: Exchange, newcomer: Player | None) -> Step[Exchange]:
    """An offer ends with its need or its volunteer. Whoever could help a new gap is asked."""
    done = Step(exchange)
    for one in exchange.people:
        served = exchange.meant_for(one.player, Kind.ORDINARY)
        if one.volunteer and (served or not exchange.is_guest(one.volunteer)):
            ended = done.state.with_person(one.player, volunteer=NOBODY)
            done = done.then(news.tell(ended, [one.player], Topic.GIVER))
    is_new = {*waiting(done.state)} - ({*waiting(before)} - {newcomer})
    return done.then(ask_around(done.state)) if is_new else done


def ask_around(exchange: Exchange) -> Step[Exchange]:
    return news.tell(exchange, able_to_help(exchange), Topic.SANTA_WANTED)


def able_to_help(exchange: Exchange) -> list[Player]:
    return [one for one in exchange.humans if may_offer(exchange, one) or releasable(exchange, one)]


def offer(exchange: Exchange, by: Player, at: Moment) -> Step[Exchange] | Refusal:
    """The volunteer learns for whom only when that guest has agreed."""
    if not may_offer(exchange, by):
        return Refusal(
            RefusalReason.CANNOT_VOLUNTEER if waiting(exchange) else RefusalReason.NOBODY_UNMATCHED
        )
    receiver = at.rng.choice(_within_reach(exchange, by))
    exchange = exchange.with_person(by, has_offered=True, willing=False)
    exchange = news.allow_for_closed_dms(exchange.with_person(receiver, volunteer=by), at)
    return news.tell(exchange, [receiver], Topic.GIVER)


def answer(
    exchange: Exchange, by: Player, answer: AnswerOffer, at: Moment
) -> Step[Exchange] | Refusal:
    if (Kind.ORDINARY, exchange.person(by).volunteer) != (answer.kind, answer.volunteer):
        return Refusal(RefusalReason.SETTLED)
    exchange = news.allow_for_closed_dms(exchange.with_person(by, volunteer=NOBODY), at)
    if not answer.agreed:
        return ask_around(exchange)
    second = Parcel(Kind.ORDINARY, answer.volunteer, by, stand_in=True)
    exchange = lost_parcels.promise(exchange, second, at.calendar)
    return news.tell(exchange, [answer.volunteer], Topic.OUTGOING)


def _within_reach(exchange: Exchange, giver: Player) -> list[Player]:
    """Exclusions and regions hold, unless they would leave that guest nobody at all."""
    if not (lacking := waiting(exchange)) or exchange.person(giver).latecomer:
        return []
    unwanted = matching.unwanted_pairs(exchange)
    return [
        one
        for one in lacking
        if one != giver
        and (
            (giver, one) not in unwanted
            or all((other, one) in unwanted for other in exchange.humans if other != one)
        )
    ]
