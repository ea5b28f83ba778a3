"""The bell, the opening, evening out and the recap."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from engine.giftdice import events
from engine.giftdice.actions import GameMove, HandOver
from engine.giftdice.events import Highest, Recap, Reveal, Share
from engine.giftdice.options import Options
from engine.giftdice.refusals import Why
from engine.giftdice.ring import (
    deal_to_the_empty_handed,
    empty_handed,
    first_to_go,
    hand,
    holder,
    is_seated,
    seat_of,
    withdraw,
)
from engine.giftdice.state import Done, EvenOut, Playing, Ring, Swap, Wrapped
from engine.giftdice.swapping import bell_has_rung
from engine.table import Event, Moment, Player, Reason, Refusal, Step


def the_bell_ends_the_game(phase: Swap, options: Options, rng: Random) -> Step[Playing]:
    """At once: a choice that is still being made is void."""
    told = everyone_opens(phase.ring, rang=True)
    return _await_holders(EvenOut(phase.ring, ()), options, rng, *told)


def everyone_opens(ring: Ring, rang: bool) -> tuple[Event, ...]:
    return events.Unwrapped(rang), events.Opened(reveals(ring), rang, tuple(empty_handed(ring)))


def hand_over(
    phase: EvenOut, options: Options, by: Player, move: GameMove, rng: Random
) -> Step[Playing] | Refusal:
    """Whoever has several gifts hands them, one at a time, to those with none."""
    if not isinstance(move, HandOver):
        return Refusal(Why.BELL_RANG)
    if by not in dict(phase.turns):
        return Refusal(Reason.NOT_YOUR_TURN)
    if holder(phase.ring, move.gift) != by:
        return Refusal(Why.NOT_YOUR_GIFT)
    if move.to == by or not is_seated(phase.ring, move.to):
        return Refusal(Why.SOMEONE_ELSE)
    if seat_of(phase.ring, move.to).gifts:
        return Refusal(Why.HAS_A_GIFT)
    ring = hand(phase.ring, [Share(move.gift, move.to)])
    turns = tuple(turn for turn in phase.turns if turn[0] != by)
    line = events.HandedOver(by, move.gift, move.to)
    return _await_holders(EvenOut(ring, turns), options, rng, line)


def _await_holders(phase: EvenOut, options: Options, rng: Random, *told: Event) -> Step[Playing]:
    """All holders choose at the same time."""
    turns, last = dict(phase.turns), phase.ring.last_turn
    for seat in phase.ring.seats:
        if len(seat.gifts) > 1 and seat.player not in turns:
            last += 1
            turns[seat.player] = last
    if not turns:
        return _finish(phase.ring, True, options, rng, *told)
    return Step(EvenOut(replace(phase.ring, last_turn=last), tuple(turns.items())), told)


def end_early(
    phase: Wrapped | EvenOut, options: Options, at: Moment, *told: Event
) -> Step[Playing]:
    """Deal out the centre, open, and even out without asking anyone."""
    ring, rang = phase.ring, True
    if not isinstance(phase, EvenOut):
        rang = isinstance(phase, Swap) and bell_has_rung(phase, at)
        if not isinstance(phase, Swap):
            ring = hand(ring, deal_to_the_empty_handed(ring, phase.centre, at.rng))
        told = (*told, *everyone_opens(ring, rang))
    return _finish(_even_out_at_once(ring, at.rng), rang, options, at.rng, *told)


def _even_out_at_once(ring: Ring, rng: Random) -> Ring:
    spare = []
    for seat in ring.seats:
        while len(seat.gifts) > 1:
            spare.append(first_to_go(seat))
            seat = replace(seat, gifts=tuple(gift for gift in seat.gifts if gift != spare[-1]))
    return hand(ring, deal_to_the_empty_handed(ring, spare, rng))


def _finish(ring: Ring, rang: bool, options: Options, rng: Random, *told: Event) -> Step[Playing]:
    # Everyone holds one gift by now, so whoever holds an absentee's gets the one that they won.
    for player in ring.absent:
        ring, line = withdraw(ring, player, rng)
        told = (*told, line)
    ring = replace(ring, absent=())
    if options.not_your_own and (shares := not_your_own(ring, rng)):
        ring, told = hand(ring, shares), (*told, events.Traded(shares))
    return Step(Done(ring, rang), (*told, events.Finished(reveals(ring), recap(ring))))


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


def reveals(ring: Ring) -> tuple[Reveal, ...]:
    parcels = {parcel.gift: parcel for parcel in ring.parcels}
    return tuple(
        Reveal(gift, seat.player, parcels[gift].bringer, parcels[gift].chosen_for)
        for seat in ring.seats
        for gift in seat.gifts
    )


def recap(ring: Ring) -> Recap:
    shown = reveals(ring)
    return Recap(
        most_stolen=_highest(Highest(parcel.gift, parcel.stolen) for parcel in ring.parcels),
        longest_journey=_highest(Highest(parcel.gift, parcel.journey) for parcel in ring.parcels),
        came_home=tuple(one.gift for one in shown if one.holder == one.bringer),
        found_their_person=tuple(one.gift for one in shown if one.holder == one.chosen_for),
    )


def _highest(records: Iterable[Highest]) -> Highest | None:
    counted = (record for record in records if record.count)
    return max(counted, key=lambda record: record.count, default=None)
