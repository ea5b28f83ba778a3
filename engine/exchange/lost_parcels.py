"""A parcel that did not come. Its sender is asked first, and then a volunteer may step in."""

from msgspec.structs import replace

from engine.exchange import events, last_day, news, post, regions
from engine.exchange.actions import AnswerOffer, AnswerReport, Remedy
from engine.exchange.refusals import Why
from engine.exchange.state import Exchange, Kind, Parcel, Topic
from engine.exchange.text_keys import tracking_key
from engine.table import DAY, NOBODY, Discard, Moment, Player, Refusal, Step

DAYS_TO_ANSWER = 3
"""For a sender who is asked about a parcel, and for a receiver who is offered another."""
DAYS_WITHOUT_A_LAST_DAY = 14


def unless_reportable(exchange: Exchange, parcel: Parcel) -> Refusal | None:
    """Nothing here depends on the giver, whom the receiver may not know."""
    if parcel.received or parcel.thanked:
        return Refusal(Why.SETTLED)
    if parcel.missed or parcel.lost:
        return Refusal(Why.ALREADY_REPORTED)
    # A game that is still to be played will bring a last day.
    open_ended = last_day.of(exchange) is None and not exchange.has_game
    if not (parcel.sent or exchange.overdue or open_ended):
        return Refusal(Why.NOT_LATE_YET)
    return None


def report(exchange: Exchange, by: Player, kind: Kind, now: float) -> Step[Exchange] | Refusal:
    parcel = post.incoming(exchange, by, kind)
    if isinstance(parcel, Refusal):
        return parcel
    if refusal := unless_reportable(exchange, parcel):
        return refusal
    unsent_replacement = parcel in exchange.replacements and not parcel.sent
    own_day = last_day.of_parcel(exchange, parcel)
    if unsent_replacement and own_day and not last_day.has_passed(own_day, now):
        return Refusal(Why.NOT_LATE_YET)
    if not (parcel.sent or own_day) and now < _late_without_a_last_day(exchange, parcel):
        return Refusal(Why.NOT_LATE_WITHOUT_A_DAY, DAYS_WITHOUT_A_LAST_DAY)
    if parcel.reports and now < _answer_due(parcel):
        return Refusal(Why.REPORTED_RECENTLY, DAYS_TO_ANSWER)
    # The first and the last are enough to know whether there were several.
    exchange = exchange.with_parcel(parcel, missed=True, reports=(*parcel.reports[:1], now))
    return _tell_giver(exchange, parcel)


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
        return Refusal(Why.SETTLED)
    if answer.remedy is Remedy.WAIT:
        return _tell_receiver(exchange.with_parcel(parcel, missed=False), parcel)
    done = _lose(exchange, parcel)
    if answer.remedy is Remedy.GIVE_UP:
        return done.then(_call_for_volunteers(done.state))
    another = Parcel(parcel.kind, *parcel.pair, stand_in=parcel.stand_in, revealed=parcel.revealed)
    return done.then(Step(_promise(done.state, another, at.calendar)))


def deadline(exchange: Exchange) -> float | None:
    answers = [_answer_due(one) for one in exchange.all_parcels if one.missed]
    return min((*answers, *open_offers(exchange).values()), default=None)


def open_offers(exchange: Exchange) -> dict[Parcel, float]:
    """Each lost parcel whose receiver has not answered a volunteer, and when that offer lapses."""
    return {
        one: one.offered_at + DAYS_TO_ANSWER * DAY
        for one in exchange.all_parcels
        if one.offered_at is not None
    }


def let_offers_lapse(exchange: Exchange, at: Moment) -> Step[Exchange]:
    """To a host it looks like a no."""
    done = Step(exchange)
    for parcel, lapses in open_offers(exchange).items():
        if at.calendar >= lapses:
            done = done.then(_tell_receiver(_without_offer(done.state, parcel), parcel))
    return done if done.state is exchange else done.then(_go_on_looking(done.state, at))


def give_up_on_the_silent(exchange: Exchange, now: float) -> Step[Exchange]:
    """A giver who has left is waited for just as long, or the receiver would learn who it was."""
    done = Step(exchange)
    for parcel in exchange.all_parcels:
        if parcel.missed and now >= _answer_due(parcel):
            done = done.then(_lose(done.state, parcel))
            done = done.then(_tell_giver(done.state, parcel))
    return done if done.state is exchange else done.then(_call_for_volunteers(done.state))


def unreplaced(exchange: Exchange) -> list[Parcel]:
    lost = (one for one in exchange.all_parcels if one.lost and exchange.is_guest(one.receiver))
    return [one for one in lost if one in exchange.meant_for(one.receiver)]


def may_volunteer(exchange: Exchange, player: Player) -> bool:
    """Once, so that it is no way to collect addresses, and never for one's own parcel."""
    waiting = unreplaced(exchange)
    has_stepped_in = any(one.stand_in and one.giver == player for one in exchange.replacements)
    concerned = any(player in (one.receiver, one.volunteer) for one in waiting)
    return bool(waiting) and not (has_stepped_in or concerned)


def volunteer(
    exchange: Exchange, by: Player, willing: bool, at: Moment
) -> Step[Exchange] | Refusal:
    if willing and not may_volunteer(exchange, by):
        return Refusal(Why.CANNOT_VOLUNTEER if unreplaced(exchange) else Why.NOTHING_LOST)
    is_first = willing and not any(one.willing for one in exchange.people)
    told = news.tell_hosts(events.HostTopic.VOLUNTEER, at) if is_first else ()
    return Step(exchange.with_person(by, willing=willing), told)


def pick_volunteer(exchange: Exchange, player: Player, now: float) -> Step[Exchange] | Refusal:
    """A parcel in their own region goes first. The host is not told which it is."""
    waiting = [one for one in unreplaced(exchange) if not one.volunteer]
    if not waiting:
        return Refusal(Why.NOTHING_LOST)
    if not exchange.person(player).willing:
        return Refusal(Why.NOT_WILLING)
    near = regions.neighbours(exchange, player)
    parcel = min(waiting, key=lambda one: (one.receiver not in near, one.reports[-1]))
    exchange = exchange.with_parcel(parcel, volunteer=player, offered_at=now)
    return _tell_receiver(exchange.with_person(player, willing=False), parcel)


def answer_offer(
    exchange: Exchange, by: Player, answer: AnswerOffer, at: Moment
) -> Step[Exchange] | Refusal:
    parcel = post.incoming(exchange, by, answer.kind)
    if isinstance(parcel, Refusal) or not NOBODY != parcel.volunteer == answer.volunteer:
        return Refusal(Why.SETTLED)
    exchange = _without_offer(exchange, parcel)
    if not answer.agreed:
        return _go_on_looking(exchange, at)
    another = Parcel(parcel.kind, answer.volunteer, by, stand_in=True)
    return _tell_giver(_promise(exchange, another, at.calendar), another)


def without(exchange: Exchange, leaver: Player, at: Moment) -> Step[Exchange]:
    """Their offers lapse, as do replacements from and for them that are not sent.

    A Santa's own replacement stays until it is reported, or its receiver would learn who had left.
    """
    for one in exchange.meant_for(leaver):
        if not (one.posted or one.lost):  # its report goes with them, so a repair may take it
            exchange = exchange.with_parcel(one, reports=(), missed=False)
    concerned = [one for one in exchange.all_parcels if leaver in (*one.pair, one.volunteer)]
    done, wanted = Step(exchange), len(unreplaced(exchange))
    reopened = False
    for parcel in concerned:
        now = done.state
        if parcel.volunteer and leaver in (parcel.receiver, parcel.volunteer):
            now = _without_offer(now, parcel)
            reopened |= leaver == parcel.volunteer
            done = done.then(_tell_receiver(now, parcel))
        elif parcel in now.replacements and not (parcel.fixed or _is_santa(leaver, parcel)):
            now = replace(now, replacements=tuple(one for one in now.replacements if one != parcel))
            done = done.then(_tell_receiver(now, parcel))
            done = done.then(_tell_giver(done.state, parcel))
        elif leaver == parcel.receiver and parcel.missed:
            done = done.then(_tell_giver(now.with_parcel(parcel, missed=False), parcel))
    if len(unreplaced(done.state)) > wanted:
        return done.then(_call_for_volunteers(done.state))
    return done.then(_go_on_looking(done.state, at)) if reopened else done


def _is_santa(player: Player, parcel: Parcel) -> bool:
    return player == parcel.giver and parcel.kind is Kind.ORDINARY and not parcel.stand_in


def _without_offer(exchange: Exchange, parcel: Parcel) -> Exchange:
    return exchange.with_parcel(parcel, volunteer=NOBODY, offered_at=None)


def _late_without_a_last_day(exchange: Exchange, parcel: Parcel) -> float:
    """Counted from the draw, or for a replacement from the report that led to it."""
    lost = (one for one in exchange.all_parcels if one.lost and one.receiver == parcel.receiver)
    since = max((exchange.drawn_at or 0.0, *(one.reports[-1] for one in lost)))
    return since + DAYS_WITHOUT_A_LAST_DAY * DAY


def _answer_due(parcel: Parcel) -> float:
    return parcel.reports[-1] + DAYS_TO_ANSWER * DAY


def _lose(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    exchange = exchange.with_parcel(parcel, lost=True, missed=False, tracked=False)
    done = Step(exchange, (Discard(*tracking_key(parcel.receiver, parcel.kind)),))
    return done.then(_tell_receiver(exchange, parcel))


def _promise(exchange: Exchange, parcel: Parcel, now: float) -> Exchange:
    serial = exchange.person(parcel.giver).serial + 1
    parcel = replace(
        parcel, serial=serial, read=True, post_by=last_day.for_a_new_parcel(exchange, now)
    )
    exchange = exchange.with_person(parcel.giver, serial=serial)
    return replace(exchange, replacements=(*exchange.replacements, parcel))


def _call_for_volunteers(exchange: Exchange) -> Step[Exchange]:
    """All are asked anew. If only the new parcel's receiver left the list, a host would see who."""
    people = tuple(replace(one, willing=False) if one.willing else one for one in exchange.people)
    return Step(replace(exchange, people=people), (events.VolunteerWanted(),))


def _go_on_looking(exchange: Exchange, at: Moment) -> Step[Exchange]:
    if any(one.willing for one in exchange.people):
        return Step(exchange, news.tell_hosts(events.HostTopic.VOLUNTEER, at))
    return _call_for_volunteers(exchange)


def _tell_giver(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    return _tell(exchange, parcel.giver, Topic.OUTGOING)


def _tell_receiver(exchange: Exchange, parcel: Parcel) -> Step[Exchange]:
    return _tell(exchange, parcel.receiver, Topic.INCOMING)


def _tell(exchange: Exchange, player: Player, topic: Topic) -> Step[Exchange]:
    return news.tell(exchange, [player] if exchange.is_guest(player) else [], topic)
