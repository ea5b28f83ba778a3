"""How dice travel round the ring. Every decision gets a turn number of its own."""

from collections.abc import Collection
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from engine.giftdice.options import Options, dice_for
from engine.giftdice.ring import place
from engine.giftdice.state import Collect, Die, Ring, Swap
from engine.table import Player

Rolling = TypeVar("Rolling", bound=Collect | Swap)


def roll_die(rng: Random) -> int:
    return rng.randint(1, 6)


def die_of(phase: Collect | Swap, player: Player) -> Die | None:
    return next((die for die in phase.dice if die.player == player), None)


def start_on_opposite_sides(phase: Rolling, options: Options) -> Rolling:
    seats = phase.ring.seats
    count = dice_for(len(seats), options)
    for index in range(count):
        phase = _hand_die(phase, seats[index * len(seats) // count].player)
    return phase


def await_choice(phase: Rolling, player: Player, roll: int) -> Rolling:
    return _hand_die(_take_die(phase, player), player, roll)


def pass_die(phase: Rolling, player: Player) -> Rolling:
    """To the next seat, skipping anyone who is holding another die."""
    holding = {die.player for die in phase.dice}
    following = _next_free(phase.ring, place(phase.ring, player), holding)
    return _hand_die(_take_die(phase, player), following)


def add_a_die_if_due(phase: Rolling, options: Options) -> Rolling:
    """A latecomer may be the twelfth player, or make room for a die that the host asked for."""
    seats = phase.ring.seats
    if len(phase.dice) >= dice_for(len(seats), options):
        return phase
    opposite = place(phase.ring, phase.dice[0].player) + len(seats) // 2 - 1
    return _hand_die(phase, _next_free(phase.ring, opposite, {die.player for die in phase.dice}))


def release_die(phase: Rolling, leaver: Player) -> Rolling:
    """Before a seat is taken away: its die moves on, and there stay fewer dice than seats."""
    own = die_of(phase, leaver)
    if len(phase.dice) < len(phase.ring.seats) - 1:
        return pass_die(phase, leaver) if own else phase
    spare = own or min(phase.dice, key=lambda die: die.roll is not None)
    return _take_die(phase, spare.player)


def _next_free(ring: Ring, after: int, holding: Collection[Player]) -> Player:
    size = len(ring.seats)
    onward = (ring.seats[(after + step) % size].player for step in range(1, size + 1))
    return next(player for player in onward if player not in holding)


def _take_die(phase: Rolling, player: Player) -> Rolling:
    return replace(phase, dice=tuple(die for die in phase.dice if die.player != player))


def _hand_die(phase: Rolling, player: Player, roll: int | None = None) -> Rolling:
    ring = replace(phase.ring, last_turn=phase.ring.last_turn + 1)
    return replace(phase, ring=ring, dice=(*phase.dice, Die(player, ring.last_turn, roll)))
