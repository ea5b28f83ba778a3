"""How an exchange ends, and how long it is kept."""

from msgspec.structs import replace

from engine.exchange import (
    addresses,
    assignments,
    events,
    handover,
    news,
    post,
    reminders,
    schedule,
)
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Handover, Progress, Topic
from engine.table import DAY, NOBODY, Ending, Moment, Player, Reason, Refusal, Stage, Step

LOBBY_UNTOUCHED = 60 * DAY
LOBBY_AFTER_DATE = 14 * DAY
NOTICE = 7 * DAY
KEPT_WITH_PARCELS = 45 * DAY
KEPT_IF_CALLED_OFF = 7 * DAY
KEPT_LONGER = 30 * DAY
MAX_EXTENSIONS = 3


def close(exchange: Exchange, ending: Ending, at: Moment) -> Step[Exchange]:
    """Without a game. A draw stands, unless a host calls the party off."""
    stands = exchange.drawn and ending is not Ending.CANCELLED
    progress = Progress.CLOSED if stands else Progress.CALLED_OFF
    done = Step(exchange, assignments.remember(exchange))
    done = done.then(stop_waiting(replace(exchange, progress=progress)))
    if not stands:
        exchange = done.state
        questions = tuple(one for one in exchange.questions if one.due is None)
        exchange = replace(exchange, notice=None, questions=questions)
        receiver_questions = tuple(replace(one, due=None) for one in exchange.receiver_questions)
        for parcel in exchange.all_parcels:
            exchange = exchange.with_parcel(parcel, missed=False, volunteer=NOBODY, countdown=None)
        done = Step(replace(exchange, receiver_questions=receiver_questions), done.events)
        # A host who calls it off knows. Those of a party that lapses have been warned.
        told = tuple(one for one in exchange.humans if one not in at.hosts[:1])
        if ending is not Ending.EXPIRED and told and not exchange.rehearsal:
            done = done.then(Step(done.state, (events.CalledOff(exchange.humans),)))
            done = done.then(news.tell(done.state, told, Topic.CALLED_OFF))
    return done.then(addresses.erase_unneeded_addresses(done.state))


def stop_waiting(exchange: Exchange) -> Step[Exchange]:
    """For the date, and for a host to let anyone in."""
    return turn_all_away(replace(exchange, next_reminder=None, draw_at=None, draw_due=False))


def turn_all_away(exchange: Exchange) -> Step[Exchange]:
    """Whoever has asked to be let in is owed an answer."""
    told = tuple(events.TurnedAway(one.player) for one in exchange.people if one.asking)
    people = tuple(replace(one, asking=False) if one.asking else one for one in exchange.people)
    return Step(replace(exchange, people=people), told)


def after_ending(exchange: Exchange, now: float) -> Step[Exchange]:
    exchange = reminders.plan(replace(exchange, ended_at=now), now)
    return Step(exchange, schedule.update_event(exchange))


def expires_at(exchange: Exchange, stage: Stage, since: float) -> float:
    if stage is Stage.LOBBY:
        if (end := handover.ends_at(exchange)) is not None:
            return end
        dates = filter(None, (exchange.date, exchange.draw_at, exchange.post_by))
        return max((since + LOBBY_UNTOUCHED, *(one.instant + LOBBY_AFTER_DATE for one in dates)))
    called_off = exchange.progress is Progress.CALLED_OFF
    kept = KEPT_IF_CALLED_OFF if called_off or exchange.rehearsal else KEPT_WITH_PARCELS
    return max((since + kept, *exchange.kept_until))


def notice(exchange: Exchange, stage: Stage) -> float:
    if exchange.rehearsal or exchange.progress is Progress.CALLED_OFF:
        return 0.0
    if stage is Stage.LOBBY:
        return NOTICE if exchange.humans and handover.ends_at(exchange) is None else 0.0
    by_hand = exchange.handover is Handover.IN_PERSON
    return NOTICE if post.outstanding(exchange) and not by_hand else 0.0


def warn(exchange: Exchange, stage: Stage, expiry: float, at: Moment) -> Step[Exchange]:
    if stage is Stage.LOBBY:
        readers = dict.fromkeys((*at.hosts, *exchange.humans))
        dms = (events.Expiring(reader, expiry) for reader in readers)
        return Step(exchange, (events.AboutToClose(expiry), *dms))
    readers = dict.fromkeys((*at.hosts, *_with_a_parcel_outstanding(exchange)))
    told = (
        events.AboutToErase(expiry, not may_keep_longer(exchange)),
        *map(events.Erasing, readers),
    )
    return Step(replace(exchange, erase_at=expiry), told)


def may_keep_longer(exchange: Exchange) -> bool:
    return len(exchange.kept_until) < MAX_EXTENSIONS


def keep_longer(exchange: Exchange, by: Player, at: Moment) -> Step[Exchange] | Refusal:
    """Any guest may, as the host may be long gone. A refusal must not depend on who is waiting."""
    if not (by in at.hosts or exchange.is_guest(by)):
        return Refusal(Reason.NOT_PLAYING)
    if not may_keep_longer(exchange):
        return Refusal(RefusalReason.KEPT_TOO_OFTEN, MAX_EXTENSIONS)
    if exchange.erase_at is None:
        return Refusal(RefusalReason.NOTHING_TO_KEEP)
    kept_until = (*exchange.kept_until, exchange.erase_at + KEPT_LONGER)
    return Step(replace(exchange, erase_at=None, kept_until=kept_until))


def _with_a_parcel_outstanding(exchange: Exchange) -> list[Player]:
    parcels = post.outstanding(exchange)
    concerned = {one.receiver for one in parcels}
    concerned |= {one.giver for one in parcels if post.is_owed(exchange, one)}
    return [one for one in exchange.humans if one in concerned]
