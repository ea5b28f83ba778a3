"""The end of a party, in order: the bell, the opening, evening out, the show and the recap."""

from random import Random

from msgspec.structs import replace

from engine.exchange import regions
from engine.giftdice import evening_out, events, show, small_tables
from engine.giftdice.options import has_show
from engine.giftdice.recap import recap, reveals
from engine.giftdice.ring import deal_to_the_empty_handed, empty_handed, hand
from engine.giftdice.state import (
    Cause,
    Done,
    EvenOut,
    Open,
    Party,
    Ring,
    Show,
    SmallTables,
    Swap,
    Wrapped,
)
from engine.giftdice.swapping import bell_has_rung
from engine.table import Moment, Player, Step, in_room, is_computer

_BEFORE_THE_SHOW = 4.0
"""Seconds from the last hand-over to the first gift."""


def the_bell_ends_the_game(party: Party, phase: Swap | SmallTables, at: Moment) -> Step[Open]:
    """At once: a choice that is still being made is void."""
    opened = everyone_opens(party, phase, at.rng, rang=True)
    phase_after = evening_out.ask_the_holders(opened.state)
    return opened.then(once_even(party, phase_after, at, wait=events.PRIVATE_OPENING))


def everyone_opens(
    party: Party, phase: Wrapped | SmallTables, rng: Random, *, rang: bool, a_show: bool = False
) -> Step[EvenOut]:
    if isinstance(phase, SmallTables):
        dealt = tuple(deal_out_the_centre(table, rng) for table in phase.tables)
        ring, rooms = small_tables.as_one_ring(replace(phase, tables=dealt)), len(dealt)
    else:
        ring, rooms = deal_out_the_centre(phase, rng).ring, 0
    a_show = a_show or has_show(len(ring.seats), party.options)
    opened = events.Opened(reveals(ring), rang, tuple(empty_handed(ring)))
    called = (one for room in range(1, rooms + 1) for one in in_room(room, events.CalledBack(rang)))
    told = (events.Unwrapped(rang), events.OpenedInPrivate(rang) if a_show else opened, *called)
    return Step(EvenOut(ring, (), a_show), told)


def deal_out_the_centre(phase: Wrapped, rng: Random) -> Wrapped:
    if isinstance(phase, Swap):
        return phase
    ring = hand(phase.ring, deal_to_the_empty_handed(phase.ring, phase.centre, rng))
    return replace(phase, ring=ring, centre=())


def once_even(
    party: Party, phase: EvenOut, at: Moment, *, rang: bool = True, wait: float = _BEFORE_THE_SHOW
) -> Step[Open]:
    """When nobody has a gift to spare, the show begins, or the party is over."""
    if phase.turns:
        return Step(phase)
    done = _last_moves(party, phase.ring, at.rng)
    if not phase.show:
        return done.then(_finish(done.state, rang))
    blank = {
        one.player
        for one in party.exchange.people
        if not one.wrapped and not is_computer(one.player)
    }
    order = show.running_order(done.state, blank, at.rng)
    return done.then(Step(Show(done.state, rang, order, 0, at.now + wait)))


def _last_moves(party: Party, ring: Ring, rng: Random) -> Step[Ring]:
    done = evening_out.the_absent_withdraw(ring, rng)
    if not party.options.not_your_own:
        return done
    groups = regions.groups(party.exchange, tuple(seat.player for seat in done.state.seats))
    return done.then(evening_out.nobody_keeps_their_own(done.state, rng, groups.values()))


def withdraw_from_the_show(party: Party, phase: Show, player: Player, rng: Random) -> Step[Show]:
    """At once, so that the gifts still to come are shown with their final holders."""
    done = _last_moves(party, replace(phase.ring, absent=(player,)), rng)
    staying = {parcel.gift for parcel in done.state.parcels}
    order = tuple(gift for gift in phase.order if gift in staying)
    shown = len(staying.intersection(phase.order[: phase.shown]))
    return done.then(Step(replace(phase, ring=done.state, order=order, shown=shown)))


def go_on_with_the_show(phase: Show, now: float) -> Step[Open]:
    """The last gift gets its beat too, before the recap."""
    if phase.shown < len(phase.order):
        return show.show_next(phase, now)
    return finish_the_show(phase)


def finish_the_show(phase: Show) -> Step[Open]:
    rest = show.show_the_rest(phase)
    # The show has told who handed over what.
    untold = tuple(move for move in phase.ring.last_moves if move.cause is not Cause.HANDED_OVER)
    return rest.then(_finish(replace(phase.ring, last_moves=untold), phase.rang))


def stop_play(
    party: Party, phase: Wrapped | SmallTables | EvenOut, at: Moment, *, a_show: bool = False
) -> Step[Open]:
    """Deal out the centre, open, and even out without asking anyone."""
    if isinstance(phase, EvenOut):
        opened, rang = Step(phase), True
    else:
        rang = isinstance(phase, Swap | SmallTables) and bell_has_rung(phase, at)
        opened = everyone_opens(party, phase, at.rng, rang=rang, a_show=a_show)
    ring = evening_out.without_asking(opened.state.ring, at.rng)
    even = replace(opened.state, ring=ring, turns=())
    return opened.then(once_even(party, even, at, rang=rang, wait=events.PRIVATE_OPENING))


def end_early(party: Party, phase: Wrapped | SmallTables | Open, at: Moment) -> Step[Open]:
    """With no show, or no more of it."""
    done = Step(phase) if isinstance(phase, Show | Done) else stop_play(party, phase, at)
    return done.then(finish_the_show(done.state)) if isinstance(done.state, Show) else done


def _finish(ring: Ring, rang: bool) -> Step[Open]:
    finished = events.Finished(reveals(ring), recap(ring), ring.last_moves)
    return Step(Done(replace(ring, last_moves=()), rang), (finished,))
