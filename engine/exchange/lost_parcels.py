"""A parcel that did not come. Its sender is asked first, and then a volunteer may step in."""

from msgspec.structs import replace

from engine.exchange import countdowns, events, last_day, news, post, regions
from engine.exchange.actions import AnswerOffer, AnswerReport, Remedy
from engine.exchange.countdowns import DAYS_TO_ANSWER
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Handover, Kind, Parcel, Topic
from engine.exchange.text_keys import tracking_key
from engine.table import DAY, NOBODY, Discard, Moment, Player, Refusal, Step

DAYS_WITHOUT_A_LAST_DAY = 14


def unless_reportable(exchange: Exchange, parcel: Parcel) -> Refusal | None:
    """Nothing here depends on the giver, whom the receiver may not know."""
    if parcel.received or parcel.thanked or exchange.handover is Handover.IN_PERSON:
        return Refusal(RefusalReason.SETTLED)
    if parcel.missed or parcel.lost:
        return Refusal(RefusalReason.ALREADY_REPORTED)
    is_reachable = (
        exchange.handover is Handover.DIGITAL or exchange.person(parcel.receiver).has_address
    )
    if not (parcel.sent or is_reachable):
        return Refusal(RefusalReason.ADDRESS_FIRST)
    # A game that is still to be played will bring a last day.
    open_ended = last_day.of(exchange) is None and not exchange.has_game
    if not (parcel.sent or exchange.overdue or open_ended):
        return Refusal(RefusalReason.NOT_LATE_YET)
    return None


def report(exchange: Exchange, by: Player, kind: Kind, at: Moment) -> Step[Exchange] | Refusal:
    parcel, now = post.incoming(exchange, by, kind), at.calendar
    if isinstance(parcel, Refusal):
        return parcel
    if refusal := unless_reportable(exchange, parcel):
        return refusal
    if parcel.has_code:
        return Refusal(RefusalReason.CODE_TO_COME)
    unsent_replacement = parcel in exchange.replacements and not parcel.sent
    own_day = last_day.of_parcel(exchange, parcel)
    if unsent_replacement and own_day and not last_day.has_passed(own_day, now):
        return Refusal(RefusalReason.NOT_LATE_YET)
    if not (parcel.sent or own_day) and now < _late_without_a_last_day(exchange, parcel):
        return Refusal(RefusalReason.NOT_LATE_WITHOUT_A_DAY, DAYS_WITHOUT_A_LAST_DAY)
    if parcel.reports and now < parcel.reports[-1] + DAYS_TO_ANSWER * DAY:
        return Refusal(RefusalReason.REPORTED_RECENTLY, DAYS_TO_ANSWER)
    # The first and the last are enough to know whether there were several.
    exchange = exchange.with_parcel(
        parcel, missed=True, reports=(*parcel.reports[:1], now), countdown=countdowns.new(now)
    )
    return _tell_giver(news.allow_for_closed_dms(exchange, at), parcel)


def remedies(parcel: Parcel) -> tuple[Remedy, ...]:
    """Asking for patience works once. For a parcel that is not sent yet, `Sent` is the answer."""
    if not parcel.missed:
        return ()
    if not parcel.sent:
        return (Remedy.GIVE_UP,)
    return tuple(Remedy) if len(parcel.reports) == 1 else (Remedy.RESEND, Remedy.GIVE_UP)


def answer_report(
    exchange: Exchange, by: Player, answer: AnswerReport, at: Moment
) -> Step[Exchange] | Refusal:
    parcel = post.own_parcel(exchange, by, answer.kind, answer.serial)
    if isinstance(parcel, Refusal) or answer.remedy not in remedies(parcel):
        return Refusal(RefusalReason.SETTLED)
    if answer.remedy is Remedy.WAIT:
        return _tell_receiver(exchange.with_parcel(parcel, missed=False, countdown=None), parcel)
    done = _lose(exchange, parcel)
    if answer.remedy is Remedy.GIVE_UP:
        return done.then(call_for_volunteers(done.state))
    another = Parcel(parcel.kind, *parcel.pair, stand_in=parcel.stand_in, revealed=parcel.revealed)
    return done.then(Step(promise(done.state, another, at.calendar)))


def open_offers(exchange: Exchange) -> dict[Parcel, float]:
    """Each lost parcel whose receiver has been asked about a volunteer, and when that lapses."""
    ends = {one: countdowns.ends_at(one) for one in exchange.all_parcels if one.volunteer}
    return {one: lapses for one, lapses in ends.items() if lapses is not None}


def let_offers_lapse(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """To a host it looks like a no, or like a yes if its receiver has left."""
    done, refused = Step(exchange), False
    for parcel in exchange.all_parcels:
        if parcel.volunteer and countdowns.has_run_out(parcel):
            left = not exchange.is_guest(parcel.receiver)
            lapsed = done.state.with_parcel(
                parcel, volunteer=NOBODY, countdown=None, abandoned=left
            )
            done, refused = done.then(_tell_receiver(lapsed, parcel)), refused or not left
    return done.then(_go_on_looking(done.state, at)) if refused else done


def give_up_on_the_silent(exchange: Exchange) -> Step[Exchange]:
    done = Step(exchange)
    for parcel in exchange.all_parcels:
        if parcel.missed and countdowns.has_run_out(parcel):
            done = done.then(_lose(done.state, parcel))
            done = done.then(_tell_giver(done.state, parcel))
    return done if done.state is exchange else done.then(call_for_volunteers(done.state))


def unreplaced(exchange: Exchange) -> list[Parcel]:
    """Also those whose receiver has left, or a host would see whose parcel it was."""
    lost = (one for one in exchange.all_parcels if one.lost and not one.abandoned)
    return [one for one in lost if one in exchange.meant_for(one.receiver)]


def has_stepped_in(exchange: Exchange, player: Player) -> bool:
    """Or is waiting for the yes of a guest who has no Santa."""
    return any(one.stand_in and one.giver == player for one in exchange.replacements) or any(
        one.volunteer == player for one in exchange.people
    )


def may_volunteer(exchange: Exchange, player: Player) -> bool:
    """Once, so that it is no way to collect addresses, and never for one's own parcel."""
    waiting = unreplaced(exchange)
    concerned = any(player in (one.receiver, one.volunteer) for one in waiting)
    return bool(waiting) and not (has_stepped_in(exchange, player) or concerned)


def volunteer(
    exchange: Exchange, by: Player, willing: bool, at: Moment
) -> Step[Exchange] | Refusal:
    if willing and not may_volunteer(exchange, by):
        return Refusal(
            RefusalReason.CANNOT_VOLUNTEER if unreplaced(exchange) else RefusalReason.NOTHING_LOST
        )
    is_first = willing and not any(one.willing for one in exchange.people)
    told = news.tell_hosts(events.HostTopic.VOLUNTEER, at) if is_first else ()
    return Step(exchange.with_person(by, willing=willing), told)


def pick_volunteer(exchange: Exchange, player: Player, at: Moment) -> Step[Exchange] | Refusal:
    """A parcel in their own region goes first. The host is not told which it is."""
    waiting = [one for one in unreplaced(exchange) if not one.volunteer]
    if not waiting:
        return Refusal(RefusalReason.NOTHING_LOST)
    if not exchange.person(player).willing:
        return Refusal(RefusalReason.NOT_WILLING)
    near = regions.neighbours(exchange, player)
    parcel = min(
        waiting,
        key=lambda one: (
            not exchange.is_guest(one.receiver),
            one.receiver not in near,
            one.reports[-1],
        ),
    )
    exchange = exchange.with_parcel(parcel, volunteer=player, countdown=countdowns.new(at.calendar))
    exchange = news.allow_for_closed_dms(exchange.with_person(player, willing=False), at)
    return _tell_receiver(exchange, parcel)


def answer_offer(
    exchange: Exchange, by: Player, answer: AnswerOffer, at: Moment
) -> Step[Exchange] | Refusal:
    parcel = post.incoming(exchange, by, answer.kind)
    if isinstance(parcel, Refusal) or not NOBODY != parcel.volunteer == answer.volunteer:
        return Refusal(RefusalReason.SETTLED)
    exchange = _without_offer(exchange, parcel)
    if not answer.agreed:
        return _go_on_looking(exchange, at)
    another = Parcel(parcel.kind, answer.volunteer, by, stand_in=True)
    exchange = news.allow_for_closed_dms(promise(exchange, another, at.calendar), at)
    return _tell_giver(exchange, another)


def without(exchange: Exchange, leaver: Player, at: Moment) -> Step[Exchange]:
    """The offers that they made lapse, as do the replacements that they have not sent.

    A Santa's own replacement stays until it is reported, or its receiver would learn who had left.
    What was under way for the leaver stays too, closed, so that nothing changes for the hosts.
    """
    done, wanted, reopened = Step(exchange), len(unreplaced(exchange)), False
    for parcel in exchange.all_parcels:
        now = done.state
        is_replacement = parcel in now.replacements
        if leaver == parcel.volunteer:
            done, reopened = done.then(_tell_receiver(_without_offer(now, parcel), parcel)), True
        elif leaver == parcel.receiver and not (parcel.lost or parcel.received):
            # Without its report, a repair may take it.
            reports = parcel.reports if parcel.posted else ()
            now = now.with_parcel(parcel, reports=reports, missed=False, countdown=None)
            owed = parcel.missed or (is_replacement and not parcel.sent)
            done = done.then(_tell_giver(now, parcel) if owed else Step(now))
        elif leaver == parcel.giver and is_replacement and not (parcel.fixed or _is_santas(parcel)):
            now = replace(now, replacements=tuple(one for one in now.replacements if one != parcel))
            done = done.then(_tell_receiver(now, parcel))
    if len(unreplaced(done.state)) > wanted:
        return done.then(call_for_volunteers(done.state))
    return done.then(_go_on_looking(done.state, at)) if reopened else done


def welcome_back(exchange: Exchange, player: Player) -> Step[Exchange]:
    """What was closed when they left is open again."""
    done = Step(exchange)
    for parcel in exchange.meant_for(player):
        if parcel.abandoned:
            done = done.then(call_for_volunteers(done.state.with_parcel(parcel, abandoned=False)))
        elif parcel.volunteer:
            done = done.then(_tell_receiver(done.state, parcel))
        elif parcel in exchange.replacements and post.is_owed(exchange, parcel):
            done = done.then(_tell_giver(done.state, parcel))
    return done


def _is_santas(parcel: Parcel) -> bool:
    return parcel.kind is Kind.ORDINARY and not parcel.stand_in


def _without_offer(exchange: Exchange, parcel: Parcel) -> Exchange:
    return exchange.with_parcel(parcel, volunteer=NOBODY, countdown=None)


def _late_without_a_last_day(exchange: Exchange, parcel: Parcel) -> float:
    """Counted from the draw, or for a replacement from the report that led to it."""
    lost = (one for one in exchange.all_parcels if one.lost and one.receiver == parcel.receiver)
    since = max((exchange.drawn_at or 0.0, *(one.reports[-1] for one in lost)))
    return since + DAYS_WITHOUT_A_LAST_DAY * DAY


def _lose(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    exchange = exchange.with_parcel(parcel, lost=True, missed=False, countdown=None, tracked=False)
    done = Step(exchange, (Discard(*tracking_key(parcel.receiver, parcel.kind)),))
    return done.then(_tell_receiver(exchange, parcel))


def promise(exchange: Exchange, parcel: Parcel, now: float) -> Exchange:
    """Add a parcel that is no part of the draw."""
    serial = exchange.person(parcel.giver).serial + 1
    parcel = replace(
        parcel, serial=serial, read=True, post_by=last_day.for_a_new_parcel(exchange, now)
    )
    exchange = exchange.with_person(parcel.giver, serial=serial)
    return replace(exchange, replacements=(*exchange.replacements, parcel))


def call_for_volunteers(exchange: Exchange) -> Step[Exchange]:
    """All are asked anew. If only the new parcel's receiver left the list, a host would see who."""
    people = tuple(replace(one, willing=False) if one.willing else one for one in exchange.people)
    return Step(replace(exchange, people=people), (events.VolunteerWanted(),))


def _go_on_looking(exchange: Exchange, at: Moment) -> Step[Exchange]:
    if any(one.willing for one in exchange.people):
        return Step(exchange, news.tell_hosts(events.HostTopic.VOLUNTEER, at))
    return call_for_volunteers(exchange)


def _tell_giver(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    return _tell(exchange, parcel.giver, Topic.OUTGOING)


def _tell_receiver(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    return _tell(exchange, parcel.receiver, Topic.INCOMING)


def _tell(exchange: Exchange, player: Player, topic: Topic) -> Step[Exchange]:
    return news.tell(exchange, [player] if exchange.is_guest(player) else [], topic)
