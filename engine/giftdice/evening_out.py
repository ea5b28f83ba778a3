"""From the opening until everyone has exactly one gift. It stays within a small table."""

from collections.abc import Container, Iterable, Sequence
from random import Random

from msgspec.structs import replace

from engine.giftdice import events
from engine.giftdice.actions import GameMove, HandOver, RefusalReason
from engine.giftdice.events import Share
from engine.giftdice.recap import reveals
from engine.giftdice.ring import (
    by_table,
    deal_to_the_empty_handed,
    first_to_go,
    hand,
    holder,
    is_seated,
    seat_of,
    withdraw,
)
from engine.giftdice.state import Cause, EvenOut, LastMove, Ring
from engine.table import MAIN_ROOM, NOBODY, Player, Reason, Refusal, Step


def ask_the_holders(phase: EvenOut) -> EvenOut:
    """On one ring all choose at once. A small table has time to take turns, so that none clash."""
    turns, last = dict(phase.turns), phase.ring.last_turn
    busy = {seat.table for seat in phase.ring.seats if seat.player in turns}
    for seat in phase.ring.seats:
        may_choose = seat.table == MAIN_ROOM or seat.table not in busy
        if len(seat.gifts) > 1 and seat.player not in turns and may_choose:
            last += 1
            turns[seat.player] = last
            busy.add(seat.table)
    return replace(phase, ring=replace(phase.ring, last_turn=last), turns=tuple(turns.items()))


def hand_over(phase: EvenOut, by: Player, move: GameMove) -> Step[EvenOut] | Refusal:
    """Whoever has several gifts hands them, one at a time, to those with none."""
    ring = phase.ring
    if not isinstance(move, HandOver):
        return Refusal(RefusalReason.BELL_RANG)
    if by not in dict(phase.turns):
        return Refusal(Reason.NOT_YOUR_TURN)
    if holder(ring, move.gift) != by:
        return Refusal(RefusalReason.NOT_YOUR_GIFT)
    to = seat_of(ring, move.to) if is_seated(ring, move.to) else None
    if to is None or to.player == by or to.table != seat_of(ring, by).table:
        return Refusal(RefusalReason.SOMEONE_ELSE)
    if to.gifts:
        return Refusal(RefusalReason.HAS_A_GIFT)
    ring = _noted(ring, [Share(move.gift, move.to)], Cause.HANDED_OVER)
    turns = tuple(turn for turn in phase.turns if turn[0] != by)
    line = events.HandedOver(by, move.gift, move.to)
    return Step(ask_the_holders(replace(phase, ring=ring, turns=turns)), (line,))


def without_asking(ring: Ring, rng: Random) -> Ring:
    for table in by_table(ring):
        spare = []
        for seat in table.seats:
            while len(seat.gifts) > 1:
                spare.append(first_to_go(seat))
                seat = replace(seat, gifts=tuple(gift for gift in seat.gifts if gift != spare[-1]))
        ring = _noted(ring, deal_to_the_empty_handed(table, spare, rng), Cause.HANDED_OVER)
    return ring


def the_absent_withdraw(ring: Ring, rng: Random) -> Step[Ring]:
    """Everyone holds one gift by now, so whoever holds an absentee's gets the one that they won."""
    done = Step(replace(ring, absent=()))
    for player in ring.absent:
        after, line = withdraw(done.state, player, rng)
        moves = [LastMove(line.gift, line.other, NOBODY, Cause.LEAVER)] if line.other else []
        moves += [LastMove(one.gift, player, one.player, Cause.LEAVER) for one in line.shares]
        done = done.then(Step(replace(after, last_moves=(*after.last_moves, *moves)), (line,)))
    return done


def nobody_keeps_their_own(
    ring: Ring, rng: Random, regions: Iterable[Container[Player]]
) -> Step[Ring]:
    """Within each table. Whoever is the last at theirs swaps with another table of their region."""
    tables = by_table(ring)
    for region in regions:
        tables = _join_the_lone(tables, region)
    shares = tuple(share for table in tables for share in not_your_own(table, rng))
    told = (events.Traded(shares),) if shares else ()
    return Step(_noted(ring, shares, Cause.NOT_YOUR_OWN), told)


def _join_the_lone(tables: list[Ring], region: Container[Player]) -> list[Ring]:
    """If one of the region's tables has nobody to swap with, they all count as one."""
    near = [table for table in tables if any(seat.player in region for seat in table.seats)]
    lone = [reveals(table)[0] for table in near if len(table.seats) == 1]
    if all(one.holder != one.bringer for one in lone):
        return tables
    seats = tuple(seat for table in near for seat in table.seats)
    parcels = tuple(parcel for table in near for parcel in table.parcels)
    return [*(table for table in tables if table not in near), Ring(seats, parcels)]


def not_your_own(ring: Ring, rng: Random) -> tuple[Share, ...]:
    """Those who hold what they brought swap in pairs, and an odd one makes the last pair a trio."""
    shown = reveals(ring)
    keepers = [reveal for reveal in shown if reveal.holder == reveal.bringer]
    if len(keepers) == 1:
        others = [reveal for reveal in shown if reveal.holder != reveal.bringer]
        if not others:
            return ()
        # A gift that has found the person it was chosen for should stay there.
        keepers.append(rng.choice([r for r in others if r.holder != r.chosen_for] or others))
    rng.shuffle(keepers)
    shares = []
    while keepers:
        size = 3 if len(keepers) == 3 else 2
        group, keepers = keepers[:size], keepers[size:]
        shares += [Share(group[index - 1].gift, one.holder) for index, one in enumerate(group)]
    return tuple(shares)


def _noted(ring: Ring, shares: Sequence[Share], cause: Cause) -> Ring:
    moves = (LastMove(one.gift, holder(ring, one.gift), one.player, cause) for one in shares)
    return replace(hand(ring, shares), last_moves=(*ring.last_moves, *moves))
