"""Parcels on their way: wrapped, sent and received, and how long an address is kept."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.exchange import events, last_day, matching, news
from engine.exchange.actions import MarkReceived, MarkSent, MarkWrapped, Track, Wrap, Write
from engine.exchange.refusals import Why
from engine.exchange.state import Exchange, Kind, Parcel, Progress, Topic
from engine.exchange.text_keys import ADDRESS, RESTRICTIONS, tracking_key
from engine.table import NOBODY, Discard, Player, Refusal, Step, is_computer

POSTED = (Kind.ORDINARY, Kind.PRIZE)


def may_wrap(exchange: Exchange, player: Player) -> bool:
    """Until play starts. Whoever takes a seat during play may until the gifts are opened."""
    guest = exchange.person(player)
    late = exchange.progress is Progress.PLAYING and guest.may_wrap_late
    return exchange.has_game and (late or exchange.progress is Progress.OPEN)


def wrap(exchange: Exchange, by: Player, action: Wrap) -> Step[Exchange] | Refusal:
    if not may_wrap(exchange, by):
        return Refusal(Why.WRAPPING_CLOSED)
    for parcel in exchange.given_by(by, Kind.GAG):
        inherited = parcel.inherited and not action.changed
        exchange = exchange.with_parcel(parcel, wrapped=True, inherited=inherited)
    return Step(exchange.with_person(by, wrapped=True))


def write(exchange: Exchange, by: Player, action: Write) -> Step[Exchange] | Refusal:
    """A changed wishlist or address is news to exactly those who may still use it."""
    if (action.address or action.restrictions) and not needs_address(exchange, by):
        return Refusal(Why.ADDRESS_NOT_NEEDED)
    done = Step(exchange)
    coming = [one for one in exchange.meant_for(by) if exchange.is_open(one) and not one.posted]
    if action.wishlist is not None:
        givers = [one.giver for one in coming if one.kind in matching.live_kinds(exchange)]
        written = done.state.with_person(by, has_wishlist=action.wishlist)
        done = done.then(news.tell(written, givers, Topic.WISHLIST))
    if action.address is not None:
        givers = [one.giver for one in coming if one.kind in POSTED]
        written = done.state.with_person(by, has_address=action.address)
        done = done.then(news.tell(written, givers, Topic.ADDRESS))
    if action.restrictions is not None:
        givers = [one.giver for one in coming if one.kind in POSTED]
        written = done.state.with_person(by, has_restrictions=action.restrictions)
        done = done.then(news.tell(written, givers, Topic.ADDRESS))
    return done


def is_owed(exchange: Exchange, parcel: Parcel) -> bool:
    """Whether its giver still has to send it."""
    return parcel.kind in POSTED and not parcel.posted and exchange.is_open(parcel)


def outstanding(exchange: Exchange) -> list[Parcel]:
    """Those that a guest is still waiting for, from a person."""
    awaited = (one for guest in exchange.humans for one in exchange.meant_for(guest, *POSTED))
    return [one for one in awaited if not one.received and not is_computer(one.giver)]


def needs_address(exchange: Exchange, player: Player) -> bool:
    """Whether a parcel is on its way to them, or may yet be."""
    guest, progress = exchange.person(player), exchange.progress
    if not guest.present or progress is Progress.CALLED_OFF:
        return False
    if exchange.has_game and progress in (Progress.OPEN, Progress.PLAYING) and not guest.withdrawn:
        return True
    santa_to_come = Kind.ORDINARY in exchange.kinds and not guest.latecomer
    if santa_to_come and not exchange.meant_for(player, Kind.ORDINARY):
        return True
    return any(not parcel.received for parcel in exchange.meant_for(player, *POSTED))


def mark_wrapped(exchange: Exchange, by: Player, mark: MarkWrapped) -> Step[Exchange] | Refusal:
    parcel = own_parcel(exchange, by, Kind.ORDINARY, mark.serial)
    if isinstance(parcel, Refusal):
        return parcel
    return Step(exchange.with_parcel(parcel, wrapped=mark.done, inherited=False))


def mark_sent(exchange: Exchange, by: Player, mark: MarkSent) -> Step[Exchange] | Refusal:
    # Also if its receiver has left since: only this mark takes a Santa off the host's list.
    arrived = (one for one in exchange.given_by(by, mark.kind) if one.received and mark.done)
    parcel = next((one for one in arrived if one.serial == mark.serial), None) or own_parcel(
        exchange, by, mark.kind, mark.serial
    )
    if isinstance(parcel, Refusal):
        return parcel
    if parcel.kind not in POSTED:
        return Refusal(Why.NO_SUCH_PARCEL)
    if parcel.received and not mark.done:
        return Refusal(Why.ALREADY_RECEIVED)
    if mark.done == parcel.sent:
        return Step(exchange)
    missed = parcel.missed and not mark.done
    exchange = exchange.with_parcel(
        parcel, sent=mark.done, inherited=False, missed=missed, tracked=False
    )
    if not mark.done:
        return Step(exchange, _discard_tracking(parcel))
    return news.tell(exchange, [] if parcel.received else [parcel.receiver], Topic.INCOMING)


def track(exchange: Exchange, by: Player, action: Track) -> Step[Exchange] | Refusal:
    parcel = own_parcel(exchange, by, action.kind, action.serial)
    if isinstance(parcel, Refusal):
        return parcel
    if not parcel.sent or parcel.received:
        return Refusal(Why.SETTLED)
    exchange = exchange.with_parcel(parcel, tracked=action.noted)
    return news.tell(exchange, [parcel.receiver] if action.noted else [], Topic.INCOMING)


def mark_received(exchange: Exchange, by: Player, mark: MarkReceived) -> Step[Exchange] | Refusal:
    """A lost parcel may still turn up, until it has been replaced."""
    parcel = incoming(exchange, by, mark.kind)
    if isinstance(parcel, Refusal):
        return parcel
    if mark.done == parcel.received:
        return Step(exchange)
    # Without its giver, nothing but this mark may show that it was posted. That must not be lost.
    sent = parcel.sent or not exchange.is_open(parcel)
    exchange = exchange.with_parcel(
        parcel,
        received=mark.done,
        sent=sent,
        tracked=False,
        missed=False,
        lost=False,
        volunteer=NOBODY,
        offered_at=None,
    )
    return Step(exchange, _discard_tracking(parcel)).then(erase_unneeded_addresses(exchange))


def _discard_tracking(parcel: Parcel) -> tuple[Discard, ...]:
    return (Discard(*tracking_key(parcel.receiver, parcel.kind)),) if parcel.tracked else ()


def incoming(exchange: Exchange, by: Player, kind: Kind) -> Parcel | Refusal:
    parcels = exchange.meant_for(by, kind)
    return parcels[0] if parcels and kind in POSTED else Refusal(Why.NO_SUCH_PARCEL)


def own_parcel(exchange: Exchange, by: Player, kind: Kind, serial: int) -> Parcel | Refusal:
    parcels = [parcel for parcel in exchange.given_by(by, kind) if exchange.is_open(parcel)]
    for parcel in parcels:
        if parcel.serial == serial:
            return parcel
    was_reassigned = exchange.person(by).serial > serial
    return Refusal(Why.ASSIGNMENT_CHANGED if was_reassigned else Why.NO_SUCH_PARCEL)


def send_prizes(exchange: Exchange, winners: Mapping[Player, Player]) -> Step[Exchange]:
    """Play is over. `winners` says who has won the gift that each player brought."""
    prizes = [
        Parcel(Kind.PRIZE, bringer, winner, exchange.person(bringer).serial)
        for bringer, winner in winners.items()
        if bringer != winner and not is_computer(min(bringer, winner))
    ]
    exchange = replace(exchange, progress=Progress.PLAYED)
    exchange = exchange.with_parcels((*exchange.parcels, *prizes))
    players = [player for player in exchange.humans if player in winners]
    return Step(exchange, tuple(map(events.Ship, players))).then(erase_unneeded_addresses(exchange))


def pass_prizes_on(exchange: Exchange, leaver: Player, now: float) -> Step[Exchange]:
    """Whoever won the leaver's gift is sent the one that the leaver won, unless either has gone."""
    prizes = [one for one in exchange.parcels if one.kind is Kind.PRIZE and not one.fixed]
    brought = next((one for one in prizes if one.giver == leaver), None)
    won = next((one for one in prizes if one.receiver == leaver), None)
    parcels = [one for one in exchange.parcels if one not in (brought, won)]
    if won:
        serial = exchange.person(won.giver).serial + 1
        exchange = exchange.with_person(won.giver, serial=serial)
        if brought and brought.receiver != won.giver:
            post_by = last_day.for_a_new_parcel(exchange, now)
            parcels.append(Parcel(Kind.PRIZE, won.giver, brought.receiver, serial, post_by=post_by))
    done = news.tell(exchange.with_parcels(parcels), [won.giver] if won else [], Topic.PRIZE)
    done = done.then(news.tell(done.state, [brought.receiver] if brought else [], Topic.WINNINGS))
    return done.then(erase_unneeded_addresses(done.state))


def erase_unneeded_addresses(exchange: Exchange) -> Step[Exchange]:
    """And with each, what its owner cannot receive."""
    discards = []
    for one in exchange.people:
        written = {ADDRESS: one.has_address, RESTRICTIONS: one.has_restrictions}
        if any(written.values()) and not needs_address(exchange, one.player):
            used = one.address_used or one.has_address
            exchange = exchange.with_person(
                one.player, has_address=False, has_restrictions=False, address_used=used
            )
            discards += [Discard(one.player, field) for field, has in written.items() if has]
    return Step(exchange, tuple(discards))
