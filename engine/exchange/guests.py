"""Joining, being let in, and leaving."""

from msgspec.structs import replace

from engine.exchange import (
    assignments,
    events,
    lost_parcels,
    matching,
    news,
    prizes,
    questions,
    receiver_questions,
    regions,
    unmatched,
)
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import POSTED, Exchange, Guest, Kind, Progress, Topic
from engine.exchange.text_keys import OF_CLAIMS, OF_CODES, OWN_FIELDS, thanks_keys, tracking_key
from engine.table import Departure, Discard, Moment, Player, Reason, Refusal, Step, is_computer

MAX_ADMISSIONS = 2


def must_ask(exchange: Exchange, player: Player) -> bool:
    between_draw_and_start = exchange.drawn and exchange.progress is Progress.OPEN
    return between_draw_and_start or exchange.signup_closed or exchange.person(player).removed


def is_past_joining(exchange: Exchange) -> bool:
    """Without a game, nothing is left to take part in once the Santas are revealed."""
    return bool(exchange.revealed) and not exchange.has_game


def unless_joinable(exchange: Exchange, player: Player) -> Refusal | None:
    if is_past_joining(exchange):
        return Refusal(RefusalReason.PAST_JOINING)
    return Refusal(RefusalReason.REGION_FIRST) if regions.must_pick(exchange, player) else None


def join(exchange: Exchange, player: Player, at: Moment) -> Step[Exchange] | Refusal:
    if not is_computer(player):
        if refusal := unless_joinable(exchange, player):
            return refusal
        if must_ask(exchange, player):
            return Refusal(RefusalReason.MUST_ASK)
        exchange = _add(exchange, player)
        return regions.lock_and_tell(exchange, at) if exchange.merged else Step(exchange)
    if exchange.drawn and has_real_guests(exchange, at.hosts):
        return Refusal(RefusalReason.NO_COMPUTERS)
    return assignments.repair(_add(exchange, player), at)


def has_real_guests(exchange: Exchange, hosts: tuple[Player, ...]) -> bool:
    """Whether anyone but one host trying things out would buy a gift."""
    return not exchange.rehearsal and not set(exchange.humans) <= set(hosts[:1])


def ask_to_join(exchange: Exchange, player: Player, at: Moment) -> Step[Exchange] | Refusal:
    guest = exchange.person(player)
    if player in at.players:
        return Refusal(Reason.ALREADY_JOINED)
    if not must_ask(exchange, player):
        return Refusal(Reason.NOT_NOW)
    if refusal := unless_joinable(exchange, player) or _unless_within_limit(exchange, guest):
        return refusal
    # Asking again shows on the hosts' panel, but nobody can fill their DMs that way.
    told = () if guest.has_asked or guest.asking else news.tell_hosts(events.HostTopic.ASKING, at)
    return Step(exchange.with_person(player, asking=True, declined=False), told)


def admit(exchange: Exchange, player: Player, at: Moment) -> Step[Exchange] | Refusal:
    """Never refused for the sake of the draw, which would tell the host of its pairs."""
    guest = exchange.person(player)
    if not guest.asking:
        return Refusal(RefusalReason.NOT_ASKING)
    if is_past_joining(exchange):
        return Refusal(RefusalReason.PAST_JOINING)
    exchange = _add(exchange, player).with_person(
        player,
        has_asked=False,
        admissions=_admissions(exchange, guest) + 1,
        known_before=guest.known_before if guest.known else exchange.forgotten_addresses,
    )
    done = Step(exchange, (events.Admitted(player),))
    done = done.then(lost_parcels.welcome_back(exchange, player))
    if not exchange.drawn or exchange.progress is not Progress.OPEN:
        return done.then(regions.lock_and_tell(done.state, at)) if exchange.merged else done
    done = done.then(assignments.repair(done.state, at, newcomer=player))
    return done.then(Step(done.state, (events.Assigned(player),)))


def _admissions(exchange: Exchange, guest: Guest) -> int:
    """A stranger may be someone who was forgotten, and has come back with a new number."""
    return guest.admissions if guest.known else max(guest.admissions, exchange.forgotten_admissions)


def _unless_within_limit(exchange: Exchange, guest: Guest) -> Refusal | None:
    if _admissions(exchange, guest) < MAX_ADMISSIONS:
        return None
    own = guest.admissions >= MAX_ADMISSIONS
    return Refusal(
        RefusalReason.ADMITTED_TOO_OFTEN if own else RefusalReason.NO_ADMISSIONS_LEFT,
        MAX_ADMISSIONS,
    )


def turn_away(exchange: Exchange, player: Player) -> Step[Exchange] | Refusal:
    if not exchange.person(player).asking:
        return Refusal(RefusalReason.NOT_ASKING)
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
    exchange = exchange.with_person(
        player, withdrawn=True, wrapped=False, brings_code=False, removed=removed
    )
    return news.tell(exchange, [player] if removed else [], Topic.REMOVED)


def leave(exchange: Exchange, player: Player, why: Departure, at: Moment) -> Step[Exchange]:
    """With everything that they typed about themselves. `mend` must follow."""
    was = exchange.person(player)
    drawn = was.present and not was.latecomer and not is_computer(player)
    promised = exchange.drawn or exchange.signup_closed or exchange.progress is not Progress.OPEN
    expected = was.present and promised and exchange.progress is not Progress.CALLED_OFF
    dropped_out = expected and why is not Departure.REMOVED and not is_computer(player)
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
        known_before=was.known_before,
        has_offered=was.has_offered,
        dropped_out=was.dropped_out or dropped_out,
        still_counted=was.still_counted or (drawn and _has_post_begun(exchange)),
        news_count=was.news_count,
        unreachable=was.unreachable,
    )
    others = (one for one in exchange.people if one.player != player)
    needs_repair = exchange.needs_repair or (was.present and not was.latecomer)
    exchange = replace(exchange, people=(*others, left), needs_repair=needs_repair)
    fields = (*OWN_FIELDS, *OF_CODES, *OF_CLAIMS) if was.present and not is_computer(player) else ()
    done = Step(exchange, tuple(Discard(player, field) for field in fields))
    done = done.then(questions.drop_inbox(done.state, player))
    done = done.then(receiver_questions.drop(done.state, player))
    done = done.then(_drop_what_came_with_parcels(done.state, player))
    lacking = unmatched.waiting(done.state)
    if was.present:
        done = done.then(lost_parcels.without(done.state, player, at))
    if bereft := [one for one in unmatched.waiting(done.state) if one not in lacking]:
        done = done.then(news.tell(done.state, bereft, Topic.GIVER))
        done = done.then(unmatched.ask_around(done.state))
    done = done.then(prizes.pass_prizes_on(done.state, player, at.calendar))
    if dropped_out:
        hosts = (host for host in at.hosts if host != player)
        dms = tuple(events.ForHost(host, events.HostTopic.DROPPED_OUT) for host in hosts)
        done = done.then(Step(done.state, dms))
    told = [player] if why is Departure.REMOVED else []
    return done.then(news.tell(done.state, told, Topic.REMOVED))


def forget(exchange: Exchange, player: Player) -> Exchange:
    """What they had used of the limits passes to the party, which cannot tell them from others."""
    was = exchange.person(player)
    return replace(
        exchange,
        forgotten_admissions=max(exchange.forgotten_admissions, was.admissions),
        forgotten_addresses=max(exchange.forgotten_addresses, len(was.known) + was.known_before),
    )


def _has_post_begun(exchange: Exchange) -> bool:
    return any(
        one.kind is Kind.ORDINARY and (one.posted or one.lost) for one in exchange.all_parcels
    )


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
    return replace(exchange, all_arrived=False).with_person(
        player,
        present=True,
        asking=False,
        removed=False,
        gone=False,
        declined=False,
        latecomer=late,
        dropped_out=False,
        still_counted=False,
    )
