"""How an exchange ends, and how long it is kept."""

from msgspec.structs import replace

from engine.exchange import assignments, events, news, post
from engine.exchange.state import Exchange, Progress, Topic
from engine.table import DAY, Ending, Moment, Stage, Step

LOBBY_UNTOUCHED = 60 * DAY
LOBBY_AFTER_DATE = 14 * DAY
NOTICE = 7 * DAY
KEPT_WITH_PARCELS = 45 * DAY
KEPT_IF_CALLED_OFF = 7 * DAY


def close(exchange: Exchange, ending: Ending, at: Moment) -> Step[Exchange]:
    """Without a game. A draw stands, unless a host calls the party off."""
    stands = exchange.drawn and ending is not Ending.CANCELLED
    progress = Progress.CLOSED if stands else Progress.CALLED_OFF
    done = Step(exchange, assignments.remember(exchange))
    done = done.then(stop_waiting(replace(exchange, progress=progress)))
    if not stands:
        exchange = done.state
        questions = tuple(one for one in exchange.questions if one.due is None)
        done = Step(replace(exchange, notice=None, questions=questions), done.events)
        # A host who calls it off knows. Those of a party that lapses have been warned.
        told = tuple(one for one in exchange.humans if one != at.hosts[0])
        if ending is not Ending.EXPIRED and told and not exchange.rehearsal:
            done = done.then(Step(done.state, (events.CalledOff(exchange.humans),)))
            done = done.then(news.tell(done.state, told, Topic.CALLED_OFF))
    return done.then(post.erase_unneeded_addresses(done.state))


def stop_waiting(exchange: Exchange) -> Step[Exchange]:
    """For the date, and for a host to let anyone in. Whoever has asked is owed an answer."""
    told = tuple(events.TurnedAway(one.player) for one in exchange.people if one.asking)
    people = tuple(replace(one, asking=False) if one.asking else one for one in exchange.people)
    return Step(replace(exchange, people=people, next_reminder=None), told)


def expires_at(exchange: Exchange, stage: Stage, since: float) -> float:
    if stage is Stage.LOBBY:
        after_date = exchange.date.instant + LOBBY_AFTER_DATE if exchange.date else since
        return max(since + LOBBY_UNTOUCHED, after_date)
    called_off = exchange.progress is Progress.CALLED_OFF
    return since + (KEPT_IF_CALLED_OFF if called_off or exchange.rehearsal else KEPT_WITH_PARCELS)


def notice(exchange: Exchange, stage: Stage) -> float:
    return NOTICE if stage is Stage.LOBBY and exchange.humans and not exchange.rehearsal else 0.0


def warn(exchange: Exchange, expiry: float, at: Moment) -> Step[Exchange]:
    readers = dict.fromkeys((*at.hosts, *exchange.humans))
    dms = (events.Expiring(reader, expiry) for reader in readers)
    return Step(exchange, (events.AboutToClose(expiry), *dms))
