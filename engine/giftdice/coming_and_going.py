"""What a latecomer or a leaver means for the party: for its exchange, its ring and its texts."""

from msgspec.structs import replace

from engine.exchange import ExchangeRules, game_hooks, guests, regions
from engine.giftdice import opening, seating, small_tables
from engine.giftdice.actions import RefusalReason
from engine.giftdice.phases import (
    bell_is_due,
    enter,
    publish_hints,
    ring_of,
    whole_ring,
    with_ring_of,
)
from engine.giftdice.ring import is_seated
from engine.giftdice.state import WRAPPINGS, Done, Lobby, Party, Playing, Show, SmallTables, Wrapped
from engine.giftdice.text_keys import OF_A_GIFT, hint_key
from engine.giftdice.view import PartyView
from engine.table import (
    Departure,
    Discard,
    Moment,
    Player,
    Reason,
    Refusal,
    Step,
    in_room,
    is_computer,
)
from engine.table.events import CameBack, Started


def has_kept_their_seat(party: Party, player: Player) -> bool:
    """They left a small table, and the autopilot has been playing for them."""
    ring = whole_ring(party.phase)
    return is_seated(ring, player) and player not in ring.absent


def seat_late(
    before: Party, joined: Step[Party] | Refusal, player: Player, at: Moment
) -> Step[Party] | Refusal:
    phase, options = before.phase, before.options
    if not isinstance(phase, Wrapped | SmallTables) or bell_is_due(phase, at):
        return Refusal(RefusalReason.BELL_RANG)
    if isinstance(joined, Refusal):
        return joined
    party, ring = joined.state, whole_ring(phase)
    if isinstance(phase, SmallTables) and is_seated(ring, player):
        return joined.then(_take_the_old_seat(party, phase, player))
    if (gift := seating.unused_wrapping(ring)) is None:
        return Refusal(Reason.FULL, WRAPPINGS)
    seated: Step[Playing]
    if isinstance(phase, SmallTables):
        seated = small_tables.a_latecomer_sits_at_the_smallest_table(
            phase, options, player, gift, at, regions.neighbours(party.exchange, player)
        )
    else:
        seated = seating.a_latecomer_brings_a_gift(phase, options, player, gift, at)
    party = replace(party, exchange=game_hooks.take_a_seat_late(party.exchange, player))
    hint = publish_hints(seated.state, [player])
    return joined.then(enter(party, Step(seated.state, (*seated.events, *hint))))


def _take_the_old_seat(party: Party, phase: SmallTables, player: Player) -> Step[Party]:
    ring = ring_of(phase, player)
    ring = replace(ring, absent=tuple(one for one in ring.absent if one != player))
    party = replace(party, exchange=party.exchange.with_person(player, withdrawn=False))
    called = Started((player,), elsewhere=True)
    told = in_room(small_tables.room_of(phase, player), CameBack(player), called)
    return Step(replace(party, phase=with_ring_of(phase, player, ring)), told)


def leave(
    rules: ExchangeRules[Party, PartyView], party: Party, player: Player, why: Departure, at: Moment
) -> Step[Party]:
    phase, whole = party.phase, whole_ring(party.phase)
    if isinstance(phase, Lobby | Done) or not is_seated(whole, player) or player in whole.absent:
        gone = rules.lift(party, guests.leave(party.exchange, player, why, at))
        # A gift that was played for is no longer its bringer's to take away.
        return gone if is_seated(whole, player) else _without_their_gift(gone, player)
    if isinstance(phase, Wrapped) and not bell_is_due(phase, at):
        gone = rules.lift(party, guests.leave_the_game(party.exchange, player, why, at))
        return gone.then(_take_their_gift_along(gone.state, phase, player, at))
    if why is Departure.LEFT:
        return Step(party)  # the table's autopilot finishes for them
    gone = rules.lift(party, guests.leave_the_game(party.exchange, player, why, at))
    return gone.then(_leave_their_gift_behind(gone.state, phase, player, at))


def _take_their_gift_along(party: Party, phase: Wrapped, player: Player, at: Moment) -> Step[Party]:
    left = seating.a_leaver_takes_what_they_brought(phase, party.options, player, at)
    step: Step[Playing] = left
    if len(left.state.ring.seats) == 1:
        step = left.then(opening.end_early(party, left.state, at))
    hints = (Discard(*hint_key(one.gift)) for one in phase.ring.parcels if one.bringer == player)
    return _without_their_gift(Step(party, tuple(hints)), player).then(enter(party, step))


def _leave_their_gift_behind(
    party: Party, phase: Playing, player: Player, at: Moment
) -> Step[Party]:
    if isinstance(phase, Show):
        return enter(party, opening.withdraw_from_the_show(party, phase, player, at.rng))
    ring = ring_of(phase, player)
    phase = with_ring_of(phase, player, replace(ring, absent=(*ring.absent, player)))
    return Step(replace(party, phase=phase))


def _without_their_gift(step: Step[Party], player: Player) -> Step[Party]:
    fields = () if is_computer(player) else OF_A_GIFT
    return step.then(Step(step.state, tuple(Discard(player, field) for field in fields)))
