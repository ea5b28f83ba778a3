"""Reminders, and the call at party time. Nobody gets more than one reminder a day."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from math import ceil

from msgspec.structs import replace

from engine.exchange import events, last_day, lost_parcels, news, post, schedule, unmatched
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Parcel, Progress, Topic
from engine.exchange.todo import has_somewhere_to_go, todo, worth_a_reminder
from engine.table import DAY, HOUR, MINUTE, Event, Moment, Player, Reason, Refusal, Step
from engine.table.events import OpenRollCall

REMINDER_SPACING = 6 * HOUR
"""Between two that a host sends."""
BEFORE_THE_DATE = 7 * DAY
BEFORE_THE_LAST_DAY = 2 * DAY
AFTER_THE_LAST_DAY = (DAY, 4 * DAY, 8 * DAY)
LATEST_CALL = HOUR
"""If the bot was down for longer, the party has gone on without it."""


class Occasion(Enum):
    DRAW_NEAR = auto()
    DATE_NEAR = auto()
    EVE = auto()
    PARTY_TIME = auto()
    LAST_DAY_NEAR = auto()
    LATE = auto()
    OFFER_ENDS = auto()


def rounds(exchange: Exchange) -> Iterator[tuple[float, Occasion]]:
    """All that is on the party's calendar as things stand, past or to come."""
    if exchange.draw_at:
        yield exchange.draw_at.instant - DAY, Occasion.DRAW_NEAR
    if exchange.date and exchange.progress is Progress.OPEN:
        eve = exchange.date.instant - DAY
        yield exchange.date.instant - BEFORE_THE_DATE, Occasion.DATE_NEAR
        yield eve, Occasion.EVE
        # Whoever was reminded shortly before the eve gets its reminder a day after that.
        for one in exchange.people:
            if one.present and one.reminded_at is not None and eve - DAY < one.reminded_at < eve:
                yield one.reminded_at + DAY, Occasion.EVE
        if not exchange.date.day:
            yield exchange.date.instant, Occasion.PARTY_TIME
    for lapses in lost_parcels.open_offers(exchange).values():
        yield lapses - DAY, Occasion.OFFER_ENDS
    if last_day.is_running(exchange):
        general = last_day.of(exchange)
        if general:
            yield general.instant - BEFORE_THE_LAST_DAY, Occasion.LAST_DAY_NEAR
        own = (last_day.of_parcel(exchange, one) for one in exchange.all_parcels if one.post_by)
        for day in filter(None, {general, *own}):
            yield from ((day.instant + after, Occasion.LATE) for after in AFTER_THE_LAST_DAY)


def plan(exchange: Exchange, now: float) -> Exchange:
    """After any change. A round that is overdue stays so."""
    due = exchange.next_reminder
    if due is None or due > now:
        due = min((instant for instant, _ in rounds(exchange) if instant > now), default=None)
    overdue = last_day.is_running(exchange) and last_day.has_passed(last_day.of(exchange), now)
    return replace(exchange, next_reminder=due, overdue=overdue)


def remind_when_due(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """One reminder each, however many rounds were missed while the bot was down."""
    first, now = exchange.next_reminder, at.calendar
    if first is None or now < first:
        return Step(exchange)
    due = {occasion for instant, occasion in rounds(exchange) if first <= instant <= now}
    done = Step(plan(replace(exchange, next_reminder=None), now))
    date = exchange.date
    if date and now >= date.instant:
        due -= {Occasion.DATE_NEAR, Occasion.EVE}
    if exchange.draw_at and now >= exchange.draw_at.instant:
        due -= {Occasion.DRAW_NEAR}
    undrawn = bool(exchange.kinds) and not (exchange.drawn or exchange.draw_at)
    if undrawn and due & {Occasion.DATE_NEAR, Occasion.EVE}:
        done = done.then(Step(done.state, news.tell_hosts(events.HostTopic.DRAW, at)))
    if Occasion.DRAW_NEAR in due:
        done = done.then(schedule.warn_of_the_draw(done.state, at))
    if date and Occasion.PARTY_TIME in due and now < date.instant + LATEST_CALL:
        done = done.then(Step(done.state, _call(exchange, at)))
    if Occasion.EVE in due:
        done = done.then(_remind_of_the_eve(done.state, now))
    if not _is_quiet_time(exchange, now):
        done = done.then(_chase(done.state, due, now))
        if due & {Occasion.LAST_DAY_NEAR, Occasion.LATE}:
            done = done.then(_ask_again_for_a_santa(done.state, now))
    return done


def remind_now(exchange: Exchange, now: float) -> Step[Exchange] | Refusal:
    """Accepted even if nobody needs one: a refusal would tell the host that everyone has read."""
    if exchange.progress is Progress.PLAYING:
        return Refusal(Reason.ALREADY_STARTED)
    last = exchange.host_reminded_at
    if last is not None and (wait := last + REMINDER_SPACING - now) > 0:
        return Refusal(RefusalReason.REMINDED_RECENTLY, ceil(wait / MINUTE))
    return _remind(replace(exchange, host_reminded_at=now), _behind(exchange), now)


def not_reminded_today(
    exchange: Exchange, players: Iterable[Player], now: float
) -> tuple[Player, ...]:
    last = ((one, exchange.person(one).reminded_at) for one in players)
    return tuple(one for one, then in last if then is None or now >= then + DAY)


def note_reminded(exchange: Exchange, players: Iterable[Player], now: float) -> Exchange:
    for player in players:
        exchange = exchange.with_person(player, reminded_at=now)
    return exchange


def _call(exchange: Exchange, at: Moment) -> tuple[Event, ...]:
    coming = [one for one in exchange.humans if not exchange.person(one).declined]
    if not coming:
        return ()
    call = events.PartyTime(tuple(dict.fromkeys((*at.hosts, *coming))))
    return (OpenRollCall(), call) if exchange.has_game else (call,)


def _remind_of_the_eve(exchange: Exchange, now: float) -> Step[Exchange]:
    readers = not_reminded_today(exchange, exchange.humans, now)
    return Step(note_reminded(exchange, readers, now), tuple(map(events.Eve, readers)))


def _ask_again_for_a_santa(exchange: Exchange, now: float) -> Step[Exchange]:
    """No host knows of a guest who has none, so nobody else would ask."""
    readers = not_reminded_today(exchange, unmatched.able_to_help(exchange), now)
    return news.tell(note_reminded(exchange, readers, now), readers, Topic.SANTA_WANTED)


def _is_quiet_time(exchange: Exchange, now: float) -> bool:
    """The draw's DM has only just come, or the eve's reminder is about to, and says it all."""
    just_drawn = exchange.drawn_at is not None and now < exchange.drawn_at + DAY
    date = exchange.date if exchange.progress is Progress.OPEN else None
    return just_drawn or (date is not None and date.instant - 2 * DAY < now < date.instant - DAY)


def _chase(exchange: Exchange, due: set[Occasion], now: float) -> Step[Exchange]:
    readers: list[Player] = []
    if due & {Occasion.DRAW_NEAR, Occasion.DATE_NEAR, Occasion.LAST_DAY_NEAR}:
        readers += _behind(exchange)
    if Occasion.OFFER_ENDS in due:
        offers = lost_parcels.open_offers(exchange)
        readers += [one.receiver for one, lapses in offers.items() if now >= lapses - DAY]
    if Occasion.LATE in due:
        late = [one for one in exchange.all_parcels if _is_to_be_chased(exchange, one, now)]
        for parcel in late:
            exchange = exchange.with_parcel(parcel, chased=parcel.chased + 1)
            # A sender cannot help being late for someone who has given no address.
            readers.append(
                parcel.giver if has_somewhere_to_go(exchange, parcel) else parcel.receiver
            )
    return _remind(exchange, [one for one in exchange.humans if one in readers], now)


def _is_to_be_chased(exchange: Exchange, parcel: Parcel, now: float) -> bool:
    """At the rounds of its own last day, and not at those of another parcel's."""
    day = last_day.of_parcel(exchange, parcel)
    if day is None or not post.is_owed(exchange, parcel):
        return False
    return parcel.chased < sum(now >= day.instant + after for after in AFTER_THE_LAST_DAY)


def _behind(exchange: Exchange) -> list[Player]:
    chased = worth_a_reminder(sending=last_day.is_running(exchange))
    return [one for one in exchange.humans if chased.intersection(todo(exchange, one))]


def _remind(exchange: Exchange, players: Iterable[Player], now: float) -> Step[Exchange]:
    readers = not_reminded_today(exchange, players, now)
    return Step(note_reminded(exchange, readers, now), tuple(map(events.Reminder, readers)))
