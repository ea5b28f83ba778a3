"""The swap phase: the six faces of the die, until the bell."""

from typing import TypeAlias, assert_never

from msgspec.structs import replace

from engine.giftdice import events
from engine.giftdice.actions import (
    GameMove,
    Give,
    Matchmake,
    RefusalReason,
    RollAction,
    SwapGifts,
    Take,
)
from engine.giftdice.dice import await_choice, die_of, pass_die, roll_die, start_on_opposite_sides
from engine.giftdice.events import MissingItem, Share
from engine.giftdice.options import Face, Options
from engine.giftdice.ring import (
    exchange,
    first_to_go,
    hand,
    holder,
    is_seated,
    place,
    seat_of,
    with_seat,
)
from engine.giftdice.state import Die, Gift, Ring, Seat, SmallTables, Swap
from engine.table import NOBODY, Event, Line, Moment, Player, Reason, Refusal, Step

Outcome: TypeAlias = tuple[Ring, Line]


def begin(
    ring: Ring, dice: tuple[Die, ...], options: Options, at: Moment, *told: Event
) -> Step[Swap]:
    """Dice that were collecting carry on from where they are."""
    phase = Swap(ring, dice, hidden_timer(options.timer, at))
    if not dice:
        phase = start_on_opposite_sides(phase, options)
    return Step(phase, (*told, events.SwapBegan()))


def hidden_timer(timer: tuple[int, int], at: Moment) -> float:
    return at.now + at.rng.uniform(*timer)


def bell_has_rung(phase: Swap | SmallTables, at: Moment) -> bool:
    """From its very instant, announced or not."""
    return phase.bell is not None and at.now >= phase.bell


def play(
    phase: Swap, options: Options, by: Player, move: GameMove, at: Moment
) -> Step[Swap] | Refusal:
    if bell_has_rung(phase, at):
        return Refusal(RefusalReason.BELL_RANG)
    die = die_of(phase, by)
    if die is None:
        return Refusal(Reason.NOT_YOUR_TURN)
    if die.roll is None:
        if not isinstance(move, RollAction):
            return Refusal(RefusalReason.WRONG_MOVE)
        return _rolled(phase, options, by, roll_die(at.rng))
    outcome = _chosen(phase.ring, by, die.roll, options.face(die.roll), move)
    return outcome if isinstance(outcome, Refusal) else _end_turn(phase, options, by, outcome)


def _rolled(phase: Swap, options: Options, by: Player, roll: int) -> Step[Swap]:
    ring, face = phase.ring, options.face(roll)
    if lack := nothing_to_act_on(ring, by, face):
        return _end_turn(phase, options, by, (ring, events.Passed(by, roll, lack)))
    outcome: Outcome
    match face:
        case Face.LEFT:
            outcome = everyone_passes_one(phase, 1), events.Shifted(by, roll, face)
        case Face.RIGHT:
            outcome = everyone_passes_one(phase, -1), events.Shifted(by, roll, face)
        case Face.NEIGHBOURS:
            outcome = your_neighbours_swap(ring, by, roll)
        case Face.NOTHING:
            outcome = ring, events.Rested(by, roll)
        case Face.SWAP | Face.TAKE | Face.GIVE | Face.MATCHMAKE:
            return Step(await_choice(phase, by, roll), (events.Choosing(by, roll, face),))
        case _:
            assert_never(face)
    return _end_turn(phase, options, by, outcome)


def _chosen(ring: Ring, by: Player, roll: int, face: Face, move: GameMove) -> Outcome | Refusal:
    match move:
        case SwapGifts() if face is Face.SWAP:
            return swap_one_for_any_other(ring, by, roll, move)
        case Take() if face is Face.TAKE:
            return take_a_gift(ring, by, roll, move)
        case Give() if face is Face.GIVE:
            return give_a_gift(ring, by, roll, move)
        case Matchmake() if face is Face.MATCHMAKE:
            return make_two_people_swap(ring, by, roll, move)
        case _:
            return Refusal(RefusalReason.WRONG_MOVE)


def _end_turn(phase: Swap, options: Options, by: Player, outcome: Outcome) -> Step[Swap]:
    ring, line = outcome
    return pending_moves_pass(pass_die(replace(phase, ring=ring), by), options, line)


def pending_moves_pass(phase: Swap, options: Options, *told: Event) -> Step[Swap]:
    """After every change, a pending move with nothing left to act on passes."""
    for die in phase.dice:
        if die.roll and (lack := nothing_to_act_on(phase.ring, die.player, options.face(die.roll))):
            phase = pass_die(phase, die.player)
            told = (*told, events.Passed(die.player, die.roll, lack))
    return Step(phase, told)


def nothing_to_act_on(ring: Ring, player: Player, face: Face) -> MissingItem | None:
    held = len(seat_of(ring, player).gifts)
    if face in (Face.SWAP, Face.GIVE) and not held:
        return MissingItem.EMPTY_HANDED
    if face in (Face.SWAP, Face.TAKE) and held == len(ring.parcels):
        return MissingItem.OTHERS_EMPTY_HANDED
    if face is Face.MATCHMAKE and sum(bool(seat.gifts) for seat in ring.seats) < 2:
        return MissingItem.NO_TWO_HOLDERS
    if face is Face.NEIGHBOURS:
        left, right = _neighbours(ring, player)
        if left is right or not (left.gifts and right.gifts):
            return MissingItem.NO_TWO_NEIGHBOURS
    return None


def everyone_passes_one(phase: Swap, step: int) -> Ring:
    """To the left, which is the next seat, with a step of 1; to the right with -1.

    It goes round the seats of those who are choosing, so that their own gifts stay put.
    """
    choosing = {die.player for die in phase.dice if die.roll is not None}
    seats = [seat for seat in phase.ring.seats if seat.player not in choosing]
    shares = [
        Share(first_to_go(seat), seats[(index + step) % len(seats)].player)
        for index, seat in enumerate(seats)
        if seat.gifts
    ]
    return hand(phase.ring, shares)


def the_parcel_meant(ring: Ring, gift: Gift, person: Player) -> Gift:
    """If it has moved on, the one that this person holds now. If they hold none, itself."""
    held = seat_of(ring, person).gifts if is_seated(ring, person) else ()
    return gift if gift in held or not held else held[-1]


def another_of_your_own_serves(ring: Ring, gift: Gift, by: Player) -> Gift:
    """They hold one, or their move would have passed."""
    seat = seat_of(ring, by)
    return gift if gift in seat.gifts else first_to_go(seat)


def swap_one_for_any_other(ring: Ring, by: Player, roll: int, move: SwapGifts) -> Outcome | Refusal:
    mine = another_of_your_own_serves(ring, move.mine, by)
    theirs = the_parcel_meant(ring, move.theirs, move.holder)
    other = holder(ring, theirs)
    if refusal := _unless_another_players(other, by):
        return refusal
    return exchange(ring, mine, theirs), events.Swapped(by, roll, mine, theirs, other)


def take_a_gift(ring: Ring, by: Player, roll: int, move: Take) -> Outcome | Refusal:
    gift = the_parcel_meant(ring, move.gift, move.holder)
    other = holder(ring, gift)
    if refusal := _unless_another_players(other, by):
        return refusal
    parcels = (replace(p, stolen=p.stolen + 1) if p.gift == gift else p for p in ring.parcels)
    ring = with_seat(replace(ring, parcels=tuple(parcels)), by, took=seat_of(ring, by).took + 1)
    return hand(ring, [Share(gift, by)]), events.Took(by, roll, gift, other)


def give_a_gift(ring: Ring, by: Player, roll: int, move: Give) -> Outcome | Refusal:
    """Nobody refuses a gift, so nobody is asked."""
    if move.to == by or not is_seated(ring, move.to):
        return Refusal(RefusalReason.SOMEONE_ELSE)
    gift = another_of_your_own_serves(ring, move.gift, by)
    ring = with_seat(ring, by, gave=seat_of(ring, by).gave + 1)
    return hand(ring, [Share(gift, move.to)]), events.Gave(by, roll, gift, move.to)


def your_neighbours_swap(ring: Ring, by: Player, roll: int) -> Outcome:
    """As in passing, nobody is asked which gift goes."""
    left, right = _neighbours(ring, by)
    first, second = first_to_go(left), first_to_go(right)
    line = events.MadeSwap(by, roll, Face.NEIGHBOURS, left.player, first, right.player, second)
    return exchange(ring, first, second), line


def make_two_people_swap(ring: Ring, by: Player, roll: int, move: Matchmake) -> Outcome | Refusal:
    one = the_parcel_meant(ring, move.first, move.first_holder)
    two = the_parcel_meant(ring, move.second, move.second_holder)
    first, second = holder(ring, one), holder(ring, two)
    if NOBODY in (first, second):
        return Refusal(RefusalReason.GIFT_GONE)
    if first == second:
        return Refusal(RefusalReason.SAME_HOLDER)
    line = events.MadeSwap(by, roll, Face.MATCHMAKE, first, one, second, two)
    return exchange(ring, one, two), line


def _unless_another_players(holding: Player, by: Player) -> Refusal | None:
    if holding == NOBODY:
        return Refusal(RefusalReason.GIFT_GONE)
    return Refusal(RefusalReason.YOUR_OWN_GIFT) if holding == by else None


def _neighbours(ring: Ring, player: Player) -> tuple[Seat, Seat]:
    index = place(ring, player)
    return ring.seats[(index + 1) % len(ring.seats)], ring.seats[index - 1]
