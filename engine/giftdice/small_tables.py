"""Small tables: each plays the printed game with one die, under one bell for all."""

from collections.abc import Container, Iterable, Sequence
from itertools import chain

from msgspec.structs import replace

from engine.giftdice import collecting, events, seating, swapping
from engine.giftdice.actions import GameMove, RefusalReason
from engine.giftdice.options import SMALL_TABLE, Options
from engine.giftdice.ring import parcel_of
from engine.giftdice.state import Collect, Gift, QuickCollect, Ring, SmallTables, Swap, Wrapped
from engine.table import (
    MAIN_ROOM,
    Event,
    Moment,
    Player,
    Reason,
    Refusal,
    Room,
    Step,
    in_room,
    share_out,
)
from engine.table.events import Started

_AFTER_A_HIGHLIGHT = 25.0
_AFTER_ONE_FOR_A_REPEATED_STEAL = 8.0
"""The least seconds between highlights in the main room."""


def begin(
    ring: Ring, options: Options, at: Moment, regions: Iterable[Sequence[Player]]
) -> Step[SmallTables]:
    tables: list[Wrapped] = []
    told: list[Event] = []
    shared_out = (share_out(replace(at, players=tuple(some)), SMALL_TABLE) for some in regions)
    for room, group in enumerate(chain.from_iterable(shared_out), 1):
        seats = tuple(replace(seat, table=room) for seat in ring.seats if seat.player in group)
        # After a draw, a gift is at the table of whoever starts with it.
        parcels = tuple(one for one in ring.parcels if (one.first_holder or one.bringer) in group)
        step = seating.begin(Ring(seats, parcels), _one_die(options), at)
        tables.append(_without_a_bell(step.state))
        told += in_room(room, *step.events, Started(tuple(sorted(group)), elsewhere=True))
    if isinstance(tables[0], Swap):
        bell = swapping.hidden_timer(options.timer, at)
        return Step(SmallTables(tuple(tables), bell), (*told, events.SwapBegan()))
    return Step(SmallTables(tuple(tables)), (*told, events.CollectBegan()))


def room_of(phase: SmallTables, player: Player) -> Room:
    for room, table in enumerate(phase.tables, 1):
        for seat in table.ring.seats:
            if seat.player == player:
                return room
    return MAIN_ROOM


def with_table(phase: SmallTables, room: Room, table: Wrapped) -> SmallTables:
    return replace(phase, tables=(*phase.tables[: room - 1], table, *phase.tables[room:]))


def as_one_ring(phase: SmallTables) -> Ring:
    """Each seat still knows its table."""
    rings = [table.ring for table in phase.tables]
    return Ring(
        seats=tuple(seat for ring in rings for seat in ring.seats),
        parcels=seating.by_wrapping(parcel for ring in rings for parcel in ring.parcels),
        last_turn=max(ring.last_turn for ring in rings),
        absent=tuple(player for ring in rings for player in ring.absent),
    )


def play(
    phase: SmallTables, options: Options, by: Player, move: GameMove, at: Moment
) -> Step[SmallTables] | Refusal:
    if swapping.bell_has_rung(phase, at):
        return Refusal(RefusalReason.BELL_RANG)
    room = room_of(phase, by)
    step: Step[Wrapped] | Refusal = Refusal(Reason.NOT_YOUR_TURN)
    if isinstance(table := phase.tables[room - 1], Collect):
        step = collecting.play(table, _one_die(options), by, move, at)
    elif isinstance(table, Swap):
        step = swapping.play(table, _one_die(options), by, move, at)
    return step if isinstance(step, Refusal) else _after(phase, room, step, options, at)


def deadline(phase: SmallTables) -> float | None:
    rounds = (table.next_round for table in phase.tables if isinstance(table, QuickCollect))
    return min(rounds, default=phase.bell)


def roll_rounds(phase: SmallTables, options: Options, at: Moment) -> Step[SmallTables]:
    done = Step(phase)
    for room, table in enumerate(phase.tables, 1):
        if isinstance(table, QuickCollect) and at.now >= table.next_round:
            step = collecting.roll_a_round(table, _one_die(options), at)
            done = done.then(_after(done.state, room, step, options, at))
    return done


def a_latecomer_sits_at_the_smallest_table(
    phase: SmallTables,
    options: Options,
    player: Player,
    gift: Gift,
    at: Moment,
    region: Container[Player],
) -> Step[SmallTables]:
    def rank(each: tuple[int, Wrapped]) -> tuple[bool, int]:
        seats = each[1].ring.seats
        return not any(seat.player in region for seat in seats), len(seats)

    room, table = min(enumerate(phase.tables, 1), key=rank)
    step = seating.a_latecomer_brings_a_gift(table, _one_die(options), player, gift, at)
    called = Started((player,), elsewhere=True)
    return Step(with_table(phase, room, step.state), in_room(room, *step.events, called))


def _after(
    phase: SmallTables, room: Room, step: Step[Wrapped], options: Options, at: Moment
) -> Step[SmallTables]:
    """Take over one table's step, and tell the main room what is worth telling."""
    phase = with_table(phase, room, _without_a_bell(step.state))
    if events.SwapBegan() not in step.events:
        return Step(phase, in_room(room, *step.events)).then(_highlight(phase, room, step, at))
    if all(isinstance(table, Swap) for table in phase.tables):
        return Step(phase, in_room(room, *step.events)).then(
            the_last_centre_starts_the_timer(phase, room, options, at)
        )
    told = (events.SwapBeganEarly() if one == events.SwapBegan() else one for one in step.events)
    return Step(phase, (*in_room(room, *told), events.TableSwaps(room)))


def the_last_centre_starts_the_timer(
    phase: SmallTables, last: Room, options: Options, at: Moment
) -> Step[SmallTables]:
    others = (room for room in range(len(phase.tables) + 1) if room != last)
    told = tuple(event for room in others for event in in_room(room, events.TimerStarted()))
    return Step(replace(phase, bell=swapping.hidden_timer(options.timer, at)), told)


def _highlight(
    phase: SmallTables, room: Room, step: Step[Wrapped], at: Moment
) -> Step[SmallTables]:
    for took in (event for event in step.events if isinstance(event, events.Took)):
        count = parcel_of(step.state.ring, took.gift).stolen
        spacing = _AFTER_ONE_FOR_A_REPEATED_STEAL if count > 1 else _AFTER_A_HIGHLIGHT
        if at.now - phase.highlighted_at >= spacing:
            line = events.Stole(room, took.player, took.gift, took.other, count)
            return Step(replace(phase, highlighted_at=at.now), (line,))
    return Step(phase)


def _one_die(options: Options) -> Options:
    return replace(options, dice=1)


def _without_a_bell(table: Wrapped) -> Wrapped:
    return replace(table, bell=None) if isinstance(table, Swap) else table
