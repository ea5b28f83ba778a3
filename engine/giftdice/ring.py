"""The ring of seats: who holds what, and how gifts change hands."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.giftdice.events import Share, Withdrew
from engine.giftdice.state import Gift, Ring, Seat, TableGift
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


def hand(ring: Ring, shares: Sequence[Share]) -> Ring:
    """Move gifts to their new holders, all at the same instant."""
    moving = {share.gift for share in shares}
    arriving: dict[Player, list[Gift]] = defaultdict(list)
    for share in shares:
        arriving[share.player].append(share.gift)
    seats = []
    for seat in ring.seats:
        if seat.player in arriving or not moving.isdisjoint(seat.gifts):
            kept = [gift for gift in seat.gifts if gift not in moving]
            seat = replace(seat, gifts=(*kept, *arriving[seat.player]))
        seats.append(seat)
    return replace(ring, seats=tuple(seats))


def with_seat(ring: Ring, player: Player, **changes: Any) -> Ring:
    seats = (replace(seat, **changes) if seat.player == player else seat for seat in ring.seats)
    return replace(ring, seats=tuple(seats))


def parcel_of(ring: Ring, gift: Gift) -> TableGift:
    return next(parcel for parcel in ring.parcels if parcel.gift == gift)


def by_table(ring: Ring) -> list[Ring]:
    """Each small table's seats and the gifts that they hold. Without small tables, the one ring."""
    rings = []
    for table in dict.fromkeys(seat.table for seat in ring.seats):
        seats = tuple(seat for seat in ring.seats if seat.table == table)
        held = {gift for seat in seats for gift in seat.gifts}
        rings.append(Ring(seats, tuple(one for one in ring.parcels if one.gift in held)))
    return rings


def exchange(ring: Ring, first: Gift, second: Gift) -> Ring:
    return hand(ring, [Share(first, holder(ring, second)), Share(second, holder(ring, first))])


def deal_to_the_empty_handed(ring: Ring, gifts: Iterable[Gift], rng: Random) -> tuple[Share, ...]:
    """At random. There are as many gifts as seats, so there are always enough empty hands."""
    loose = list(gifts)
    return tuple(map(Share, loose, rng.sample(empty_handed(ring), len(loose))))


def withdraw(ring: Ring, player: Player, rng: Random) -> tuple[Ring, Withdrew]:
    """Their seat and the gift that they brought go, and what else they held is shared out."""
    brought = next(parcel.gift for parcel in ring.parcels if parcel.bringer == player)
    loser = holder(ring, brought)
    loose = [gift for gift in seat_of(ring, player).gifts if gift != brought]
    seats = tuple(
        replace(seat, gifts=tuple(gift for gift in seat.gifts if gift != brought))
        for seat in ring.seats
        if seat.player != player
    )
    parcels = tuple(parcel for parcel in ring.parcels if parcel.gift != brought)
    ring = replace(ring, seats=seats, parcels=parcels)
    shares = deal_to_the_empty_handed(ring, loose, rng)
    return hand(ring, shares), Withdrew(
        player, brought, shares, NOBODY if loser == player else loser
    )
