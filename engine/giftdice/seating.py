"""Taking seats, coming late and leaving a running game."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from engine.giftdice import collecting, events, swapping
from engine.giftdice.dice import add_a_die_if_due, release_die
from engine.giftdice.options import Options
from engine.giftdice.ring import withdraw
from engine.giftdice.state import (
    WRAPPINGS,
    Gift,
    QuickCollect,
    Ring,
    Seat,
    Swap,
    TableGift,
    Wrapped,
)
from engine.table import NOBODY, Moment, Player, Step

GagGifts: TypeAlias = Sequence[tuple[Player, Player, bool]]


def take_seats(gag_gifts: GagGifts | None, at: Moment) -> Ring:
    """The same random calls are made for any draw, so seats and wrappings say nothing of it."""
    players = at.rng.sample(at.players, len(at.players))
    gifts = at.rng.sample(range(len(players)), len(players))
    if gag_gifts is None:
        return Ring(tuple(map(Seat, players)), by_wrapping(map(TableGift, gifts, players)))
    return start_with_the_gift_chosen_for_you(dict(zip(players, gifts, strict=True)), gag_gifts)


def begin(ring: Ring, options: Options, at: Moment) -> Step[Wrapped]:
    if any(seat.gifts for seat in ring.seats):
        return swapping.begin(ring, (), options, at)
    return collecting.begin(ring, options, at)


def start_with_the_gift_chosen_for_you(gifts: dict[Player, int], gag_gifts: GagGifts) -> Ring:
    """In a draw with gaps, those with no giver start with the gifts of those with no name."""
    origins = {to: (giver, to if chosen else NOBODY) for giver, to, chosen in gag_gifts}
    nameless = sorted(gifts.keys() - {giver for giver, _ in origins.values()})
    unserved = [player for player in gifts if player not in origins]  # in the seats' random order
    origins |= {to: (giver, NOBODY) for to, giver in zip(unserved, nameless, strict=True)}
    parcels = (
        TableGift(gift, *origins[player], first_holder=player) for player, gift in gifts.items()
    )
    seats = tuple(Seat(player, (gift,)) for player, gift in gifts.items())
    return Ring(seats, by_wrapping(parcels))


def unused_wrapping(ring: Ring) -> Gift | None:
    return min(set(range(WRAPPINGS)) - {parcel.gift for parcel in ring.parcels}, default=None)


def a_latecomer_brings_a_gift(
    phase: Wrapped, options: Options, player: Player, gift: Gift, at: Moment
) -> Step[Wrapped]:
    ring = phase.ring
    index = at.rng.randrange(len(ring.seats)) + 1
    seat = Seat(player, (gift,) if isinstance(phase, Swap) else (), table=ring.seats[0].table)
    ring = replace(
        ring,
        seats=(*ring.seats[:index], seat, *ring.seats[index:]),
        parcels=by_wrapping((*ring.parcels, TableGift(gift, player))),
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
) -> Step[Wrapped]:
    if not isinstance(phase, QuickCollect):
        phase = release_die(phase, player)
    ring, line = withdraw(phase.ring, player, at.rng)
    if isinstance(phase, Swap):
        phase = replace(phase, ring=ring)
    else:
        centre = tuple(gift for gift in phase.centre if gift != line.gift)
        phase = replace(phase, ring=ring, centre=centre)
    if len(ring.seats) == 1:
        return Step(phase, (line,))
    if isinstance(phase, Swap):
        return swapping.pending_moves_pass(phase, options, line)
    return collecting.an_empty_centre_starts_the_timer(phase, options, at, line)


def by_wrapping(parcels: Iterable[TableGift]) -> tuple[TableGift, ...]:
    return tuple(sorted(parcels, key=lambda parcel: parcel.gift))
