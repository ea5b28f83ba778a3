"""The ring of seats: who holds what, and how gifts change hands."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from engine.giftdice.events import Share, Withdrew
from engine.giftdice.state import Gift, Ring, Seat
from engine.table import NOBODY, Player


def place(ring: Ring, player: Player) -> int:
    return next(index for index, seat in enumerate(ring.seats) if seat.player == player)


def seat_of(ring: Ring, player: Player) -> Seat:
    return ring.seats[place(ring, player)]


def is_seated(ring: Ring, player: Player) -> bool:
    return any(seat.player == player for seat in ring.seats)


def holder(ring: Ring, gift: Gift) -> Player:
    return next((seat.player for seat in ring.seats if gift in seat.gifts), NOBODY)


def empty_handed(ring: Ring) -> list[Player]:
    return [seat.player for seat in ring.seats if not seat.gifts]


def first_to_go(seat: Seat) -> Gift:
    """The gift held longest, except that the favourite goes last."""
    return next((gift for gift in seat.gifts if gift != seat.favourite), seat.gifts[0])


def hand(ring: Ring, shares: Sequence[Share], stolen: bool = False) -> Ring:
    """Move gifts to their new holders, all at the same instant."""
    moving = {share.gift for share in shares}
    arriving: dict[Player, list[Gift]] = defaultdict(list)
    for share in shares:
        arriving[share.player].append(share.gift)
    travelled: set[Gift] = set()
    seats = []
    for seat in ring.seats:
        leaving = moving.intersection(seat.gifts)
        travelled |= leaving
        if leaving or seat.player in arriving:
            kept = [gift for gift in seat.gifts if gift not in leaving]
            seat = replace(seat, gifts=(*kept, *arriving[seat.player]))
        seats.append(seat)
    parcels = tuple(
        replace(parcel, journey=parcel.journey + 1, stolen=parcel.stolen + stolen)
        if parcel.gift in travelled
        else parcel
        for parcel in ring.parcels
    )
    return replace(ring, seats=tuple(seats), parcels=parcels)


def exchange(ring: Ring, first: Gift, second: Gift) -> Ring:
    return hand(ring, [Share(first, holder(ring, second)), Share(second, holder(ring, first))])


def deal_to_the_empty_handed(ring: Ring, gifts: Iterable[Gift], rng: Random) -> tuple[Share, ...]:
    """At random. There are as many gifts as seats, so there are always enough empty hands."""
    loose = list(gifts)
    return tuple(map(Share, loose, rng.sample(empty_handed(ring), len(loose))))


def mark_favourite(ring: Ring, player: Player, gift: Gift | None) -> Ring:
    seats = (replace(s, favourite=gift) if s.player == player else s for s in ring.seats)
    return replace(ring, seats=tuple(seats))


def withdraw(ring: Ring, player: Player, rng: Random) -> tuple[Ring, Withdrew]:
    """Their seat and the gift that they brought go, and what else they held is shared out."""
    brought = next(parcel.gift for parcel in ring.parcels if parcel.bringer == player)
    loose = [gift for gift in seat_of(ring, player).gifts if gift != brought]
    seats = tuple(
        replace(seat, gifts=tuple(gift for gift in seat.gifts if gift != brought))
        for seat in ring.seats
        if seat.player != player
    )
    parcels = tuple(parcel for parcel in ring.parcels if parcel.gift != brought)
    ring = replace(ring, seats=seats, parcels=parcels)
    shares = deal_to_the_empty_handed(ring, loose, rng)
    return hand(ring, shares), Withdrew(player, brought, shares)
