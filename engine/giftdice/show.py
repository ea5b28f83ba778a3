"""The show: one gift at a time, with its final holder, building up to the best story."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from engine.giftdice import events
from engine.giftdice.events import Reveal
from engine.giftdice.recap import reveals
from engine.giftdice.ring import parcel_of
from engine.giftdice.state import Cause, Gift, Ring, Show
from engine.table import NOBODY, Player, Step

LONGEST_BEAT = 8.0
LONGEST_SHOW = 270.0
"""With the wait before its first gift, that is under five minutes."""

_STEALS_FOR_FINDING_ITS_PERSON = 3
_STEALS_FOR_COMING_HOME = 1


def beat(gifts: int) -> float:
    return min(LONGEST_BEAT, LONGEST_SHOW / max(gifts, 1))


def running_order(ring: Ring, blank: Container[Player], rng: Random) -> tuple[Gift, ...]:
    """`blank` are those who never said what they brought. Such a gift makes a poor finale."""

    def story(one: Reveal) -> tuple[bool, int]:
        worth = parcel_of(ring, one.gift).stolen
        worth += _STEALS_FOR_FINDING_ITS_PERSON * (one.holder == one.chosen_for)
        worth += _STEALS_FOR_COMING_HOME * (one.holder == one.bringer)
        return one.bringer not in blank, worth

    shuffled = rng.sample(reveals(ring), len(ring.parcels))
    order = [one.gift for one in sorted(shuffled, key=story)]
    # It makes a poor start too, so the least eventful of the described gifts goes first.
    blanks = sum(one.bringer in blank for one in shuffled)
    return tuple(order[blanks : blanks + 1] + order[:blanks] + order[blanks + 1 :])


def in_order(phase: Show) -> tuple[Reveal, ...]:
    by_gift = {one.gift: one for one in reveals(phase.ring)}
    return tuple(by_gift[gift] for gift in phase.order)


def show_next(phase: Show, now: float) -> Step[Show]:
    after = replace(phase, shown=phase.shown + 1, next_at=now + beat(len(phase.order)))
    return Step(after, (last_shown(after),))


def last_shown(phase: Show) -> events.Shown:
    one = in_order(phase)[phase.shown - 1]
    givers = (
        move.loser
        for move in phase.ring.last_moves
        if (move.gift, move.winner, move.cause) == (one.gift, one.holder, Cause.HANDED_OVER)
    )
    stolen = parcel_of(phase.ring, one.gift).stolen
    return events.Shown(one, phase.shown, len(phase.order), stolen, next(givers, NOBODY))


def show_the_rest(phase: Show) -> Step[Show]:
    rest = in_order(phase)[phase.shown :]
    return Step(
        replace(phase, shown=len(phase.order)), (events.ShownTogether(rest),) if rest else ()
    )
