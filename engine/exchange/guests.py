"""Joining, being let in, and leaving."""

from msgspec.structs import replace

from engine.exchange import (
    assignments,
    events,
    letters,
    lost_parcels,
    matching,
    news,
    prizes,
    questions,
)
from engine.exchange.refusals import Why
from engine.exchange.state import POSTED, Exchange, Guest, Kind, Progress, Topic
from engine.exchange.text_keys import OWN_FIELDS, thanks_keys, tracking_key
from engine.table import Departure, Discard, Moment, Player, Reason, Refusal, Step, is_computer

MOST_ADMISSIONS = 2


def must_ask(exchange: Exchange, player: Player) -> bool:
    between_draw_and_start = exchange.drawn and exchange.progress is Progress.OPEN
    return between_draw_and_start or exchange.signup_closed or exchange.person(player).removed


def join(exchange: Exchange, player: Player, at: Moment) -> Step[Exchange] | Refusal:
    if not is_computer(player):
        return Refusal(Why.MUST_ASK) if must_ask(exchange, player) else Step(_add(exchange, player))
    if exchange.drawn and has_real_guests(exchange, at.hosts):
        return Refusal(Why.NO_COMPUTERS)
    return assignments.repair(_add(exchange, player), at)


def has_real_guests(exchange: Exchange, hosts: tuple[Player, ...]) -> bool:
    """Whether anyone but one host trying things out would buy a gift."""
    return not exchange.rehearsal and not set(exchange.humans) <= {hosts[0]}


def ask_to_join(exchange: Exchange, player: Player, at: Moment) -> Step[Exchange] | Refusal:
    guest = exchange.person(player)
    if player in at.players:
        return Refusal(Reason.ALREADY_JOINED)
    if not must_ask(exchange, player):
        return Refusal(Reason.NOT_NOW)
    if guest.admissions >= MOST_ADMISSIONS:
        return Refusal(Why.ADMITTED_TOO_OFTEN, MOST_ADMISSIONS)
    # Asking again shows on the hosts' panel, but nobody can fill their DMs that way.
    told = () if guest.has_asked or guest.asking else news.tell_hosts(events.HostTopic.ASKING, at)
    return Step(exchange.with_person(player, asking=True, declined=False), told)


def admit(exchange: Exchange, player: Player, by: Player, at: Moment) -> Step[Exchange] | Refusal:
    guest = exchange.person(player)
    if not guest.asking:
        return Refusal(Why.NOT_ASKING)
    known = set(guest.known)
    if by == player:
        # Being forgotten gives a person a new number, which must not reset what they may be shown.
        known = known.union(*(one.known for one in exchange.people if one.gone))
    exchange = _add(exchange, player).with_person(
        player, has_asked=False, admissions=guest.admissions + 1, known=tuple(sorted(known))
    )
    done = Step(exchange, (events.Admitted(player),))
    if not exchange.drawn or exchange.progress is not Progress.OPEN:
        return done
    done = done.then(assignments.repair(exchange, at, newcomer=player))
    for kind in exchange.kinds:
        gaps = matching.without_a_name(done.state, kind), matching.without_a_giver(done.state, kind)
        if any(player in lacking for lacking in gaps):
            return Refusal(Why.NO_ROOM_IN_DRAW)
    return done.then(Step(done.state, (events.Assigned(player),)))


def turn_away(exchange: Exchange, player: Player) -> Step[Exchange] | Refusal:
    if not exchange.person(player).asking:
        return Refusal(Why.NOT_ASKING)
    exchange = exchange.with_person(player, asking=False, has_asked=True)
    return Step(exchange, (events.TurnedAway(player),))


def leave_the_game(
    exchange: Exchange, player: Player, why: Departure, at: Moment
) -> Step[Exchange]:
    """Nothing that happens in play touches an ordinary Secret Santa gift."""
    in_santa_draw = Kind.ORDINARY in exchange.kinds and player in matching.in_the_draw(exchange)
    if why is Departure.GONE or not in_santa_draw:
        return leave(exchange, player, why, at)
    removed = why is Departure.REMOVED
    exchange = exchange.with_person(player, withdrawn=True, wrapped=False, removed=removed)
    return news.tell(exchange, [player] if removed else [], Topic.REMOVED)


def leave(exchange: Exchange, player: Player, why: Departure, at: Moment) -> Step[Exchange]:
    """With everything that they typed about themselves. `mend` must follow."""
    was = exchange.person(player)
    left = Guest(
        player,
        present=False,
        has_asked=was.has_asked,
        removed=was.removed or why is Departure.REMOVED,
        gone=why is Departure.GONE,
        admissions=was.admissions,
        invited=was.invited and why is Departure.LEFT,
        declined=was.invited and why is Departure.LEFT,
        region=0 if why is Departure.GONE else was.region,
        reminded_at=was.reminded_at,
        serial=was.serial,
        known=was.known,
        news_count=was.news_count,
        unreachable=was.unreachable,
    )
    others = (one for one in exchange.people if one.player != player)
    needs_repair = exchange.needs_repair or (was.present and not was.latecomer)
    exchange = replace(exchange, people=(*others, left), needs_repair=needs_repair)
    fields = OWN_FIELDS if was.present and not is_computer(player) else ()
    done = Step(exchange, tuple(Discard(player, field) for field in fields))
    done = done.then(questions.drop_inbox(done.state, player))
    done = done.then(letters.drop(done.state, player))
    done = done.then(_drop_what_came_with_parcels(done.state, player))
    done = done.then(lost_parcels.without(done.state, player, at))
    done = done.then(prizes.pass_prizes_on(done.state, player, at.calendar))
    told = [player] if why is Departure.REMOVED else []
    return done.then(news.tell(done.state, told, Topic.REMOVED))


def _drop_what_came_with_parcels(exchange: Exchange, leaver: Player) -> Step[Exchange]:
    parcels = exchange.meant_for(leaver, *POSTED)
    keys = [key for one in parcels if one.fixed for key in thanks_keys(leaver, one.kind)]
    keys += [tracking_key(leaver, one.kind) for one in parcels if one.tracked]
    for parcel in parcels:
        exchange = exchange.with_parcel(parcel, tracked=False, thanked=False)
    shared = tuple(one for one in exchange.shared_thanks if one[0] != leaver)
    return Step(replace(exchange, shared_thanks=shared), tuple(Discard(*key) for key in keys))


def mend(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """After one or several have left."""
    return assignments.repair(exchange, at) if exchange.needs_repair else Step(exchange)


def _add(exchange: Exchange, player: Player) -> Exchange:
    was = exchange.person(player)
    late = was.latecomer if was.present else exchange.progress is not Progress.OPEN
    if not was.present:  # guests stand in the order in which they joined
        others = (one for one in exchange.people if one.player != player)
        exchange = replace(exchange, people=(*others, replace(was, untold=(), unseen=())))
    region = was.region or (1 if exchange.merged else 0)
    return exchange.with_person(
        player,
        present=True,
        asking=False,
        removed=False,
        gone=False,
        declined=False,
        latecomer=late,
        region=region,
    )
