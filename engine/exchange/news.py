"""Whoever a change concerns is told: by DM, under `My secret`, and if need be in the channel."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.exchange import countdowns, events
from engine.exchange.state import Exchange, Guest, Notice, Topic
from engine.table import MINUTE, DirectMessage, Event, Moment, Player, Step, is_computer

_OF_THE_DRAW = (Topic.GAG, Topic.ORDINARY, Topic.REDRAWN)
MINOR = (
    *(Topic.WISHLIST, Topic.ADDRESS, Topic.RESTRICTIONS, Topic.ANSWER),
    *(Topic.INCOMING, Topic.OUTGOING, Topic.NOTE, Topic.THANKS),
)
"""One of a pair causes these, so a notice would tell them that the other's DMs are closed."""
_NO_SECRET = (
    Topic.REMOVED,
    Topic.PRIZE,
    Topic.WINNINGS,
    Topic.PLACED,
    Topic.MOVE,
    Topic.CORRECTED,
    Topic.ABROAD,
)
"""Everyone can tell whom these concern, so their notice can wait until a DM has failed."""

_NOTICE_DELAY = 2 * MINUTE
_NOTICE_SPACING = 10 * MINUTE


def tell(exchange: Exchange, players: Iterable[Player], topic: Topic) -> Step[Exchange]:
    owed: list[Event] = []
    for player in players:
        if not is_computer(player):
            guest = exchange.person(player)
            exchange = mark(exchange, player, topic)
            exchange = exchange.with_person(player, untold=_including(guest.untold, topic))
            owed.append(events.News(player, topic not in MINOR, at_once=topic is Topic.REMOVED))
    return Step(exchange, tuple(owed))


def mark(exchange: Exchange, player: Player, topic: Topic) -> Exchange:
    """Under `My secret` only."""
    guest = exchange.person(player)
    unseen = _including(guest.unseen, topic)
    return exchange.with_person(player, unseen=unseen, news_count=guest.news_count + 1)


def tell_all(exchange: Exchange, topic: Topic, by: Player, at: Moment) -> Step[Exchange]:
    others = [player for player in exchange.humans if player != by]
    return tell(allow_for_closed_dms(exchange, at), others, topic)


def tell_hosts(topic: events.HostTopic, at: Moment) -> tuple[Event, ...]:
    return tuple(events.ForHost(host, topic) for host in at.hosts)


def allow_for_closed_dms(exchange: Exchange, at: Moment) -> Exchange:
    """Plan a notice if anyone's DMs are known to be closed, whether or not they have news.

    A notice that came only when they had would show whose assignment a repair has changed.
    """
    if any(one.unreachable and one.present for one in exchange.people):
        return _plan_notice(exchange, at.calendar, pings=True)
    return exchange


def post_notice(exchange: Exchange, now: float) -> Step[Exchange]:
    notice = exchange.notice
    if notice is None or now < notice.due:
        return Step(exchange)
    pinged: tuple[Player, ...] = ()
    if notice.pings:
        # Someone who was removed is pinged once, and only if no DM has told them.
        removed = [one.player for one in exchange.people if one.untold and not one.present]
        pinged = (*exchange.humans, *removed)
        for one in exchange.people:
            if one.unreachable:
                exchange = countdowns.start(exchange, one.player, now)
        for player in removed:
            if exchange.person(player).unreachable:
                exchange = exchange.with_person(player, untold=())
    return Step(replace(exchange, notice=None, noticed_at=now), (events.LookAtMySecret(pinged),))


def note_dm(
    exchange: Exchange, dm: DirectMessage, worded_from: Exchange, arrived: bool, now: float
) -> Step[Exchange]:
    if isinstance(dm, events.ForHost):
        if dm.topic is events.HostTopic.ASKING:
            for one in worded_from.people:
                if one.asking and exchange.person(one.player).asking:
                    exchange = exchange.with_person(one.player, has_asked=True)
        return Step(exchange, () if arrived else (events.LookAtHostPanel(dm.to),))
    guest = exchange.person(dm.to)
    if guest not in exchange.people:
        return Step(exchange)
    exchange = exchange.with_person(dm.to, unreachable=not arrived)
    if not arrived:
        return Step(_make_up_for(exchange, dm, guest, now))
    if isinstance(dm, events.News):
        heard = worded_from.person(dm.to).sent_unheard
        unheard = tuple(kind for kind in guest.sent_unheard if kind not in heard)
        exchange = exchange.with_person(dm.to, sent_unheard=unheard)
    if isinstance(dm, events.News) and countdowns.is_waiting_for(worded_from, dm.to):
        exchange = countdowns.start(exchange, dm.to, now)
    if guest.news_count != worded_from.person(dm.to).news_count:
        return Step(exchange)  # more has changed while it was on its way, and another DM is owed
    if isinstance(dm, events.Assigned):
        untold = tuple(topic for topic in guest.untold if topic not in _OF_THE_DRAW)
        return Step(_has_read(exchange, dm.to).with_person(dm.to, informed=True, untold=untold))
    if isinstance(dm, events.News):
        # `informed` stays: a count that rose with a repair's DM would show whom it affected.
        if set(guest.untold) & set(_OF_THE_DRAW):
            exchange = _has_read(exchange, dm.to)
        return Step(exchange.with_person(dm.to, untold=()))
    return Step(exchange)


def note_mail(
    exchange: Exchange, dm: DirectMessage, worded_from: Exchange, now: float
) -> Step[Exchange]:
    """It names nobody, so its reader has been called, and has yet to read."""
    guest = exchange.person(dm.to)
    if isinstance(dm, events.ForHost) or guest not in exchange.people:
        return note_dm(exchange, dm, worded_from, True, now)
    if isinstance(dm, events.News) and countdowns.is_waiting_for(worded_from, dm.to):
        exchange = countdowns.start(exchange, dm.to, now)
    is_all = guest.news_count == worded_from.person(dm.to).news_count
    untold = () if is_all and isinstance(dm, events.Assigned | events.News) else guest.untold
    return Step(exchange.with_person(dm.to, unreachable=False, untold=untold))


def read(exchange: Exchange, player: Player, news_count: int, now: float) -> Exchange:
    guest = exchange.person(player)
    if news_count != guest.news_count:
        return exchange
    exchange = countdowns.start(exchange, player, now)
    informed = guest.informed or (exchange.drawn and not guest.latecomer)
    # The DM still goes out, or the last one that they have would name the wrong person.
    return _has_read(exchange, player).with_person(
        player, informed=informed, unseen=(), sent_unheard=()
    )


def _make_up_for(exchange: Exchange, failed: DirectMessage, reader: Guest, now: float) -> Exchange:
    """`reader` is as they were before the DM failed."""
    if Topic.CALLED_OFF in reader.untold:
        return exchange  # that has its own announcement
    urgent = set(reader.untold) - set(MINOR)
    # Whichever DM fails first: from then on, each change plans its own notice.
    unforeseen = urgent and not reader.unreachable
    if unforeseen or (isinstance(failed, events.News) and failed.urgent and urgent & {*_NO_SECRET}):
        return _plan_notice(exchange, now, pings=True)
    if isinstance(failed, events.News) and countdowns.is_waiting_for(exchange, reader.player):
        return _plan_notice(exchange, now, pings=True)
    if isinstance(failed, events.Asked):
        return _plan_notice(exchange, now, pings=False)
    return exchange


def _has_read(exchange: Exchange, player: Player) -> Exchange:
    for parcel in exchange.given_by(player):
        exchange = exchange.with_parcel(parcel, read=True)
    return exchange


def _plan_notice(exchange: Exchange, now: float, *, pings: bool) -> Exchange:
    if planned := exchange.notice:
        return replace(exchange, notice=Notice(planned.due, planned.pings or pings))
    due = max(now + _NOTICE_DELAY, exchange.noticed_at + _NOTICE_SPACING)
    return replace(exchange, notice=Notice(due, pings))


def _including(topics: tuple[Topic, ...], topic: Topic) -> tuple[Topic, ...]:
    return tuple(each for each in Topic if each is topic or each in topics)
