"""The collect phase: only a 6 takes a gift from the centre."""

from msgspec.structs import replace

from engine.giftdice import events, swapping
from engine.giftdice.actions import GameMove, Pick, RefusalReason, RollAction
from engine.giftdice.dice import await_choice, die_of, pass_die, roll_die, start_on_opposite_sides
from engine.giftdice.events import MissingItem, Share
from engine.giftdice.options import Options
from engine.giftdice.ring import hand
from engine.giftdice.state import Collect, Gift, QuickCollect, Ring, Wrapped
from engine.table import Event, Moment, Player, Reason, Refusal, Step

SIX = 6
ROUND_SECONDS = 4


def begin(ring: Ring, options: Options, at: Moment) -> Step[Wrapped]:
    centre = tuple(parcel.gift for parcel in ring.parcels)
    if options.quick_collect:
        return Step(QuickCollect(ring, centre, at.now + ROUND_SECONDS), (events.CollectBegan(),))
    phase = start_on_opposite_sides(Collect(ring, centre, ()), options)
    return Step(phase, (events.CollectBegan(),))


def play(
    phase: Collect, options: Options, by: Player, move: GameMove, at: Moment
) -> Step[Wrapped] | Refusal:
    die = die_of(phase, by)
    if die is None:
        return Refusal(Reason.NOT_YOUR_TURN)
    if isinstance(move, RollAction) and die.roll is None:
        return only_a_six_takes_a_gift(phase, by, roll_die(at.rng))
    if isinstance(move, Pick) and die.roll is not None:
        return pick_a_gift(phase, options, by, move.gift, at)
    return Refusal(RefusalReason.WRONG_MOVE)


def only_a_six_takes_a_gift(phase: Collect, by: Player, roll: int) -> Step[Wrapped]:
    if roll == SIX:
        return Step(await_choice(phase, by, roll), (events.RolledSix(by),))
    return Step(pass_die(phase, by), (events.Missed(by, roll),))


def pick_a_gift(
    phase: Collect, options: Options, by: Player, gift: Gift, at: Moment
) -> Step[Wrapped] | Refusal:
    if gift not in phase.centre:
        return Refusal(RefusalReason.GIFT_GONE)
    centre = tuple(other for other in phase.centre if other != gift)
    phase = replace(phase, ring=hand(phase.ring, [Share(gift, by)]), centre=centre)
    return an_empty_centre_starts_the_timer(
        pass_die(phase, by), options, at, events.Picked(by, gift)
    )


def roll_a_round(phase: QuickCollect, options: Options, at: Moment) -> Step[Wrapped]:
    """Quick collect. If there are more sixes than gifts, chance decides, not the order of seats."""
    sixes = [seat.player for seat in phase.ring.seats if roll_die(at.rng) == SIX]
    count = min(len(sixes), len(phase.centre))
    taken = at.rng.sample(phase.centre, count)
    shares = tuple(map(Share, taken, at.rng.sample(sixes, count)))
    centre = tuple(sorted(set(phase.centre) - set(taken)))
    phase = QuickCollect(hand(phase.ring, shares), centre, at.now + ROUND_SECONDS)
    return an_empty_centre_starts_the_timer(
        phase, options, at, events.RolledRound(shares, len(centre))
    )


def an_empty_centre_starts_the_timer(
    phase: Collect | QuickCollect, options: Options, at: Moment, *told: Event
) -> Step[Wrapped]:
    if phase.centre:
        return Step(phase, told)
    if isinstance(phase, QuickCollect):
        return swapping.begin(phase.ring, (), options, at, *told)
    for player in [die.player for die in phase.dice if die.roll is not None]:
        phase = pass_die(phase, player)
        told = (*told, events.Passed(player, SIX, MissingItem.EMPTY_CENTRE))
    return swapping.begin(phase.ring, phase.dice, options, at, *told)
