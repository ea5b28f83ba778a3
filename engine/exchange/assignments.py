"""The draw as a promise: making it, repairing it, and telling those whom that concerns."""

from msgspec.structs import replace

from engine.exchange import events, last_day, matching, news, regions, unmatched
from engine.exchange.exclusions import adding
from engine.exchange.matching import Names
from engine.exchange.refusals import NoDraw, RefusalReason
from engine.exchange.state import Exchange, Exclusion, Household, Kind, Parcel, Topic
from engine.table import NOBODY, Moment, Player, Reason, Refusal, Remember, Step, is_computer

MAX_RESHUFFLES = 3


def draw(exchange: Exchange, at: Moment) -> Step[Exchange] | Refusal:
    if not exchange.kinds:
        return Refusal(RefusalReason.NO_DRAW)
    if exchange.drawn:
        return Refusal(RefusalReason.ALREADY_DRAWN)
    if (names := matching.fresh(exchange, at.rng)) is None:
        return _impossible(exchange)
    exchange = replace(exchange, drawn=True, drawn_at=at.calendar, obstacle=None)
    locked = regions.lock_and_tell(replace(exchange, draw_at=None, draw_due=False), at)
    exchange, _ = _take_over(locked.state, names, at, first=True)
    humans = exchange.humans
    told = (events.NamesDrawn(humans), *map(events.Assigned, humans))
    return Step(exchange, told + locked.events)


def keep_families_apart(exchange: Exchange, families: tuple[Household, ...]) -> Exchange:
    """Each becomes a household, where that leaves a draw."""
    for family in () if exchange.drawn else families:
        stricter = adding(exchange.exclusions, [family])
        if not isinstance(stricter, Refusal):
            apart = replace(exchange, exclusions=stricter)
            exchange = exchange if matching.obstacle(apart) else apart
    return exchange


def draw_again(exchange: Exchange, seen: int, at: Moment) -> Step[Exchange] | Refusal:
    if not exchange.drawn:
        return Refusal(RefusalReason.DRAW_FIRST)
    if seen != exchange.reshuffles:
        return Refusal(Reason.NOT_NOW)
    if refusal := unless_redrawable(exchange):
        return refusal
    if (names := matching.fresh(exchange, at.rng)) is None:
        return _impossible(exchange)
    people = tuple(replace(one, volunteer=NOBODY) for one in exchange.people)
    exchange, _ = _take_over(replace(exchange, people=people, replacements=()), names, at)
    exchange = replace(exchange, reshuffles=exchange.reshuffles + 1, obstacle=None)
    if last_day.of(exchange) is None:  # then the time to send is counted from the draw
        exchange = replace(exchange, drawn_at=at.calendar)
    announced = Step(exchange, (events.NamesDrawn(exchange.humans, again=True),))
    return announced.then(news.tell(exchange, exchange.humans, Topic.REDRAWN))


def unless_redrawable(exchange: Exchange) -> Refusal | None:
    if any(parcel.fixed for parcel in exchange.all_parcels):
        return Refusal(RefusalReason.GIFTS_SENT)
    if exchange.revealed:
        return Refusal(RefusalReason.SANTAS_REVEALED)
    if exchange.reshuffles >= MAX_RESHUFFLES:
        return Refusal(RefusalReason.RESHUFFLED_TOO_OFTEN, MAX_RESHUFFLES)
    return None


def set_exclusions(
    exchange: Exchange, exclusions: tuple[Exclusion, ...], at: Moment
) -> Step[Exchange] | Refusal:
    """After the draw it is refused on public grounds alone, or a refusal would reveal a pair."""
    changed = replace(exchange, exclusions=exclusions)
    if not exchange.drawn or exclusions == exchange.exclusions:
        return Step(changed)
    stricter = not set(exclusions) <= set(exchange.exclusions)
    if stricter and matching.obstacle(changed):
        return _impossible(changed)
    # It can take several liftings to mend a draw, so those are free.
    if stricter or not exchange.obstacle:
        if exchange.reshuffles >= MAX_RESHUFFLES:
            return Refusal(RefusalReason.RESHUFFLED_TOO_OFTEN, MAX_RESHUFFLES)
        changed = replace(changed, reshuffles=exchange.reshuffles + 1)
    return Step(changed, (events.ExclusionsChanged(),)).then(repair(changed, at))


def repair(
    exchange: Exchange, at: Moment, newcomer: Player | None = None, released: Parcel | None = None
) -> Step[Exchange]:
    """Fit the draw to the guests and exclusions as they are now."""
    before = exchange = replace(exchange, needs_repair=False)
    kinds = matching.live_kinds(exchange)
    if not kinds:
        return Step(exchange)
    done = regions.lock_and_tell(exchange, at)
    exchange, changed = _take_over(done.state, matching.repaired(done.state, at.rng, released), at)
    done = done.then(Step(news.allow_for_closed_dms(exchange, at)))
    for kind in kinds:
        givers = [giver for giver, its in changed if its is kind and giver != newcomer]
        done = done.then(news.tell(done.state, givers, Topic(kind.value)))
        # Only being without a giver is news. A new giver would tell who the old one was.
        orphans = {*matching.without_a_giver(before, kind)}
        orphans ^= {*matching.without_a_giver(exchange, kind)}
        if kind is Kind.ORDINARY:
            orphans |= _had_a_known_santa(before, exchange)
        topic = Topic.GIVER if kind is Kind.ORDINARY else Topic.GAG_GIVER
        done = done.then(news.tell(done.state, sorted(orphans - {newcomer}), topic))
    done = done.then(unmatched.after_a_repair(before, done.state, newcomer))
    # The hosts hear only of what follows from the guest list. A gap would tell them of the pairs.
    obstacle = matching.obstacle(exchange)
    told = news.tell_hosts(events.HostTopic.GAPS, at) if obstacle and not before.obstacle else ()
    return done.then(Step(replace(done.state, obstacle=obstacle), told))


def give_to_another(
    exchange: Exchange, by: Player, serial: int, at: Moment
) -> Step[Exchange] | Refusal:
    """A giver's yes to a repair that takes the gift which they have bought."""
    parcel = unmatched.releasable(exchange, by)
    if parcel is None or parcel.serial != serial:
        return Refusal(RefusalReason.SETTLED)
    done = repair(exchange, at, released=parcel)
    lacking = {*matching.without_a_giver(done.state, Kind.ORDINARY)}
    helps = lacking < {*matching.without_a_giver(exchange, Kind.ORDINARY)}
    has_a_name = by not in matching.without_a_name(done.state, Kind.ORDINARY)
    return done if helps and has_a_name else Refusal(RefusalReason.SWAP_NO_HELP)


def _had_a_known_santa(before: Exchange, after: Exchange) -> set[Player]:
    """They must not go on thinking that it is the one who came forward."""
    known = {one.receiver for one in before.parcels if one.revealed}
    return known.intersection(after.guests) - {
        one.receiver for one in after.parcels if one.revealed
    }


def remember(exchange: Exchange) -> tuple[Remember, ...]:
    """For next year's draw."""
    if not exchange.drawn or exchange.rehearsal:
        return ()
    return tuple(
        Remember(
            tuple(
                parcel.pair
                for parcel in exchange.parcels
                if parcel.kind is kind and not is_computer(min(parcel.pair))
            ),
            santa=kind is Kind.ORDINARY,
        )
        for kind in exchange.kinds
    )


def _take_over(
    exchange: Exchange, names: Names, at: Moment, *, first: bool = False
) -> tuple[Exchange, list[tuple[Player, Kind]]]:
    """Make parcels of the new pairs. Also gives each giver and kind that has changed."""
    old = {(one.giver, one.kind): one for one in exchange.parcels if one.kind in names}
    kept = [
        parcel
        for parcel in exchange.parcels
        if parcel.kind not in names
        or parcel.fixed
        or names[parcel.kind].get(parcel.giver) == parcel.receiver
    ]
    unchanged = {(parcel.giver, parcel.kind) for parcel in kept}
    wanted = {(giver, kind) for kind, name in names.items() for giver in name}
    changed = sorted(key for key in {*old, *wanted} - unchanged if exchange.is_guest(key[0]))
    for giver, kind in changed:
        guest, to = exchange.person(giver), names[kind].get(giver)
        serial, known = guest.serial + (not first), guest.known
        if to is not None:
            last = old.get((giver, kind))
            had_wrapped = guest.wrapped if kind is Kind.GAG else bool(last and last.wrapped)
            inherited = (had_wrapped or bool(last and last.inherited)) and not first
            wrapped = had_wrapped and first
            kept.append(Parcel(kind, giver, to, serial, wrapped=wrapped, inherited=inherited))
            if kind is Kind.ORDINARY:
                post_by = None if first else last_day.for_a_new_parcel(exchange, at.calendar)
                kept[-1] = replace(kept[-1], post_by=post_by)
                known = tuple(sorted({*known, to}))
        exchange = exchange.with_person(giver, serial=serial, known=known)
    santas = {one.pair for one in (*kept, *exchange.replacements) if one.kind is Kind.ORDINARY}
    revealed = tuple(pair for pair in exchange.revealed if pair in santas)
    return replace(exchange, revealed=revealed).with_parcels(kept), changed


def _impossible(exchange: Exchange) -> Refusal:
    if obstacle := matching.obstacle(exchange):
        return NoDraw(RefusalReason.DRAW_IMPOSSIBLE, obstacle=obstacle)
    return Refusal(RefusalReason.DRAW_IMPOSSIBLE)
