"""The gifts that were won, as parcels from whoever brought them."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.exchange import events, last_day, lost_parcels, news, post
from engine.exchange.actions import ReleaseNote
from engine.exchange.addresses import erase_unneeded_addresses
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Parcel, Progress, Topic
from engine.table import Player, Refusal, Step, is_computer


def send_prizes(exchange: Exchange, winners: Mapping[Player, Player]) -> Step[Exchange]:
    """Play is over. `winners` says who has won the gift that each player brought."""
    prizes = [
        _prize(exchange, bringer, winner)
        for bringer, winner in winners.items()
        if bringer != winner and not is_computer(min(bringer, winner))
    ]
    exchange = replace(exchange, progress=Progress.PLAYED, all_arrived=False)
    exchange = exchange.with_parcels((*exchange.parcels, *prizes))
    if any(one.has_code for one in prizes):
        exchange = replace(exchange, all_arrived=not post.outstanding(exchange))
    players = [player for player in exchange.humans if player in winners]
    return Step(exchange, tuple(map(events.Ship, players))).then(erase_unneeded_addresses(exchange))


def _prize(exchange: Exchange, bringer: Player, winner: Player) -> Parcel:
    """A voucher's winner reads its code at once."""
    guest = exchange.person(bringer)
    parcel = Parcel(Kind.PRIZE, bringer, winner, guest.serial)
    return replace(parcel, has_code=True, sent=True, received=True) if guest.brings_code else parcel


def pass_prizes_on(exchange: Exchange, leaver: Player, now: float) -> Step[Exchange]:
    """Whoever won the leaver's gift is sent the one that the leaver won.

    If that is their own, or is in the post, their parcel counts as lost, and needs a volunteer.
    """
    prizes = [one for one in exchange.parcels if one.kind is Kind.PRIZE and not one.fixed]
    brought = next((one for one in prizes if one.giver == leaver), None)
    won = next((one for one in prizes if one.receiver == leaver), None)
    parcels = [one for one in exchange.parcels if one not in (brought, won)]
    if won:
        serial = exchange.person(won.giver).serial + 1
        exchange = exchange.with_person(won.giver, serial=serial)
    if brought and won and brought.receiver != won.giver:
        post_by = last_day.for_a_new_parcel(exchange, now)
        passed_on = Parcel(Kind.PRIZE, won.giver, brought.receiver, serial, post_by=post_by)
        parcels.append(replace(passed_on, note_withheld=True))
    elif brought:
        parcels.append(replace(brought, lost=True, reports=(now,)))
    done = news.tell(exchange.with_parcels(parcels), [won.giver] if won else [], Topic.PRIZE)
    done = done.then(news.tell(done.state, [brought.receiver] if brought else [], Topic.WINNINGS))
    if lost_parcels.unreplaced(done.state) != lost_parcels.unreplaced(exchange):
        done = done.then(lost_parcels.call_for_volunteers(done.state))
    return done.then(erase_unneeded_addresses(done.state))


def release_note(exchange: Exchange, by: Player, action: ReleaseNote) -> Step[Exchange] | Refusal:
    """The first winner may have used a code in it, which only its bringer can know."""
    parcel = post.own_parcel(exchange, by, Kind.PRIZE, action.serial)
    if isinstance(parcel, Refusal) or not parcel.note_withheld:
        return Refusal(RefusalReason.SETTLED)
    exchange = exchange.with_parcel(parcel, note_withheld=False)
    return news.tell(exchange, [parcel.receiver] if action.noted else [], Topic.NOTE)
