"""Taking seats, coming late and leaving a running game."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.giftdice import collecting, events, opening, swapping
from engine.giftdice.dice import add_a_die_if_due, release_die
from engine.giftdice.options import Options
from engine.giftdice.ring import deal_to_the_empty_handed, hand, seat_of
from engine.giftdice.state import (
    WRAPPINGS,
    Draw,
    Kind,
    Parcel,
    Playing,
    QuickCollect,
    Ring,
    Seat,
    Swap,
    Wrapped,
)
from engine.table import Moment, Player, Step


def take_seats(draw: Draw | None, options: Options, at: Moment) -> Step[Playing]:
    """Seats and wrappings are random, and chance is asked the same whatever the secrets are."""
    players = at.rng.sample(at.players, len(at.players))
    gifts = at.rng.sample(range(len(players)), len(players))
    if draw is None:
        ring = Ring(tuple(map(Seat, players)), _by_wrapping(map(Parcel, gifts, players)))
        return collecting.begin(ring, options, at)
    ring = start_with_the_gift_chosen_for_you(dict(zip(players, gifts, strict=True)), draw)
    return swapping.begin(ring, (), options, at)


def start_with_the_gift_chosen_for_you(gifts: dict[Player, int], draw: Draw) -> Ring:
    givers = {receiver: giver for giver, receiver in draw.pairs(Kind.GAG)}
    parcels = (Parcel(gift, givers[player], player) for player, gift in gifts.items())
    seats = tuple(Seat(player, (gift,)) for player, gift in gifts.items())
    return Ring(seats, _by_wrapping(parcels))


def a_latecomer_brings_a_gift(
    phase: Wrapped, options: Options, player: Player, at: Moment
) -> Step[Playing]:
    ring = phase.ring
    gift = min(set(range(WRAPPINGS)) - {parcel.gift for parcel in ring.parcels})
    index = at.rng.randrange(len(ring.seats)) + 1
    seat = Seat(player, (gift,) if isinstance(phase, Swap) else ())
    ring = replace(
        ring,
        seats=(*ring.seats[:index], seat, *ring.seats[index:]),
        parcels=_by_wrapping((*ring.parcels, Parcel(gift, player))),
    )
    told = (events.Arrived(player, gift),)
    if isinstance(phase, Swap):
        return Step(add_a_die_if_due(replace(phase, ring=ring), options), told)
    phase = replace(phase, ring=ring, centre=tuple(sorted((*phase.centre, gift))))
    return Step(
        phase if isinstance(phase, QuickCollect) else add_a_die_if_due(phase, options), told
    )


def a_leaver_takes_what_they_brought(
    phase: Wrapped, options: Options, player: Player, at: Moment
) -> Step[Playing]:
    if not isinstance(phase, QuickCollect):
        phase = release_die(phase, player)
    ring, line = _withdraw(phase.ring, player, at)
    if isinstance(phase, Swap):
        phase = replace(phase, ring=ring)
    else:
        centre = tuple(gift for gift in phase.centre if gift != line.gift)
        phase = replace(phase, ring=ring, centre=centre)
    if len(ring.seats) == 1:
        return opening.end_early(phase, options, at, line)
    if isinstance(phase, Swap):
        return swapping.pending_moves_pass(phase, options, line)
    return collecting.an_empty_centre_starts_the_timer(phase, options, at, line)


def _withdraw(ring: Ring, player: Player, at: Moment) -> tuple[Ring, events.Withdrew]:
    brought = next(parcel.gift for parcel in ring.parcels if parcel.bringer == player)
    loose = [gift for gift in seat_of(ring, player).gifts if gift != brought]
    seats = tuple(
        replace(seat, gifts=tuple(gift for gift in seat.gifts if gift != brought))
        for seat in ring.seats
        if seat.player != player
    )
    parcels = tuple(parcel for parcel in ring.parcels if parcel.gift != brought)
    ring = replace(ring, seats=seats, parcels=parcels)
    shares = deal_to_the_empty_handed(ring, loose, at.rng)
    return hand(ring, shares), events.Withdrew(player, brought, shares)


def _by_wrapping(parcels: Iterable[Parcel]) -> tuple[Parcel, ...]:
    return tuple(sorted(parcels, key=lambda parcel: parcel.gift))
