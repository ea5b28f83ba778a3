"""Gift Dice as the table sees it: an exchange, plus the dice."""

from collections.abc import Container, Sequence
from random import Random
from typing import assert_never

from msgspec.structs import replace

from engine.exchange import Exchange, ExchangeRules, Progress, game_hooks, guests
from engine.exchange.events import ExchangeEvent
from engine.giftdice import autopilot, collecting, events, opening, seating, swapping, visibility
from engine.giftdice.actions import Configure, Favourite, GameMove, HandOver
from engine.giftdice.refusals import Why, check_options
from engine.giftdice.ring import holder, is_seated, mark_favourite
from engine.giftdice.state import (
    Collect,
    Done,
    EvenOut,
    Gift,
    Lobby,
    Party,
    Playing,
    QuickCollect,
    Swap,
    Wrapped,
    new_party,
)
from engine.giftdice.text_keys import CONTENTS
from engine.giftdice.view import PartyView
from engine.table import (
    Action,
    Departure,
    Discard,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Step,
    Turn,
    is_computer,
)


class GiftDice(ExchangeRules[Party, PartyView]):
    state_type = Party
    event_type = events.PartyEvent | ExchangeEvent

    def exchange(self, state: Party) -> Exchange:
        return state.exchange

    def with_exchange(self, state: Party, exchange: Exchange) -> Party:
        return replace(state, exchange=exchange)

    def start(self, state: Party, at: Moment) -> Step[Party] | Refusal:
        exchange = game_hooks.begin(state.exchange)
        if isinstance(exchange, Refusal):
            return exchange
        gag_gifts = game_hooks.gag_gifts(exchange) if exchange.drawn else None
        seated = seating.take_seats(gag_gifts, state.options, at)
        return _enter(replace(state, exchange=exchange), seated)

    def apply(self, state: Party, by: Player, action: Action, at: Moment) -> Step[Party] | Refusal:
        if isinstance(action, GameMove):
            step = _move(state, by, action, at)
            return step if isinstance(step, Refusal) else _enter(state, step)
        if isinstance(action, Favourite):
            return _favourite(state, by, action.gift)
        if isinstance(action, Configure):
            return _configure(state, action)
        return super().apply(state, by, action, at)

    def join_late(self, state: Party, player: Player, at: Moment) -> Step[Party] | Refusal:
        return _seat_late(state, self.join(state, player, at), player, at)

    def admit(self, state: Party, player: Player, by: Player, at: Moment) -> Step[Party] | Refusal:
        admitted = super().admit(state, player, by, at)
        if isinstance(state.phase, Lobby):
            return admitted
        return _seat_late(state, admitted, player, at)

    def leave(self, state: Party, player: Player, why: Departure, at: Moment) -> Step[Party]:
        phase = state.phase
        if isinstance(phase, Lobby | Done) or not is_seated(phase.ring, player):
            gone = super().leave(state, player, why, at)
            # A gift that was played for is no longer its bringer's to take away.
            return gone if isinstance(phase, Done) else _without_contents(gone, player)
        opened = isinstance(phase, EvenOut) or _bell_is_due(state, at)
        if opened and why is Departure.LEFT:
            return Step(state)  # the table's autopilot finishes for them
        gone = self.lift(state, guests.leave_the_game(state.exchange, player, why))
        if opened or isinstance(phase, EvenOut):
            ring = replace(phase.ring, absent=(*phase.ring.absent, player))
            return Step(replace(gone.state, phase=replace(phase, ring=ring)), gone.events)
        step = seating.a_leaver_takes_what_they_brought(phase, state.options, player, at)
        return _without_contents(gone, player).then(_enter(gone.state, step))

    def end(self, state: Party, at: Moment) -> Step[Party]:
        if isinstance(state.phase, Lobby | Done):
            return Step(state)
        return _enter(state, opening.end_early(state.phase, state.options, at))

    def is_over(self, state: Party) -> bool:
        return isinstance(state.phase, Done)

    def again(self, state: Party) -> Party:
        return new_party(state.mode, state.options, rehearsal=state.exchange.rehearsal)

    def turns(self, state: Party) -> Sequence[Turn]:
        match phase := state.phase:
            case Collect() | Swap():
                return [Turn(die.player, die.turn, die.roll is not None) for die in phase.dice]
            case EvenOut():
                return [Turn(player, number, continues=True) for player, number in phase.turns]
            case Lobby() | QuickCollect() | Done():
                return []
            case _:
                assert_never(phase)

    def view(self, state: Party, viewer: Player, hosting: bool) -> PartyView:
        return visibility.view_of(state, viewer, hosting)

    def legal_moves(self, view: PartyView) -> Sequence[Move]:
        return autopilot.legal_moves(view)

    def autopilot(self, view: PartyView, rng: Random) -> Move:
        return autopilot.autopilot(view, rng)

    def readable(self, view: PartyView) -> Container[tuple[Player, str]]:
        return view.readable

    def deadline(self, state: Party) -> float | None:
        if isinstance(state.phase, Swap):
            return state.phase.bell
        return state.phase.next_round if isinstance(state.phase, QuickCollect) else None

    def settle(self, state: Party, at: Moment) -> Step[Party]:
        phase, options = state.phase, state.options
        if isinstance(phase, Swap) and swapping.bell_has_rung(phase, at):
            return _enter(state, opening.the_bell_ends_the_game(phase, options, at.rng))
        if isinstance(phase, QuickCollect) and at.now >= phase.next_round:
            return _enter(state, collecting.roll_a_round(phase, options, at))
        return Step(state)


def _move(party: Party, by: Player, move: GameMove, at: Moment) -> Step[Playing] | Refusal:
    match phase := party.phase:
        case Lobby():
            return Refusal(Reason.NOT_STARTED)
        case Collect():
            return collecting.play(phase, party.options, by, move, at)
        case QuickCollect():
            return Refusal(Reason.NOT_YOUR_TURN)
        case Swap():
            return swapping.play(phase, party.options, by, move, at)
        case EvenOut():
            return opening.hand_over(phase, party.options, by, move, at.rng)
        case Done():
            too_late = phase.rang and not isinstance(move, HandOver)
            return Refusal(Why.BELL_RANG if too_late else Reason.OVER)
        case _:
            assert_never(phase)


def _favourite(party: Party, by: Player, gift: Gift | None) -> Step[Party] | Refusal:
    phase = party.phase
    if isinstance(phase, Lobby | Done):
        return Refusal(Reason.OVER if isinstance(phase, Done) else Reason.NOT_STARTED)
    if gift is not None and holder(phase.ring, gift) != by:
        return Refusal(Why.NOT_YOUR_GIFT)
    return Step(replace(party, phase=replace(phase, ring=mark_favourite(phase.ring, by, gift))))


def _configure(party: Party, action: Configure) -> Step[Party] | Refusal:
    if party.exchange.progress is not Progress.OPEN:
        playing = party.exchange.progress is Progress.PLAYING
        return Refusal(Reason.ALREADY_STARTED if playing else Reason.OVER)
    return check_options(action.options) or Step(replace(party, options=action.options))


def _seat_late(
    before: Party, joined: Step[Party] | Refusal, player: Player, at: Moment
) -> Step[Party] | Refusal:
    phase = before.phase
    if not isinstance(phase, Wrapped) or _bell_is_due(before, at):
        return Refusal(Why.BELL_RANG)
    if isinstance(joined, Refusal):
        return joined
    party = replace(
        joined.state, exchange=game_hooks.take_a_seat_late(joined.state.exchange, player)
    )
    seated = seating.a_latecomer_brings_a_gift(phase, party.options, player, at)
    return joined.then(_enter(party, seated))


def _without_contents(step: Step[Party], player: Player) -> Step[Party]:
    fields = () if is_computer(player) else CONTENTS
    return step.then(Step(step.state, tuple(Discard(player, field) for field in fields)))


def _bell_is_due(party: Party, at: Moment) -> bool:
    return isinstance(party.phase, Swap) and swapping.bell_has_rung(party.phase, at)


def _enter(party: Party, step: Step[Playing]) -> Step[Party]:
    """Take over the next phase. When that is the last, the post begins."""
    phase, exchange = step.state, Step(party.exchange)
    if isinstance(phase, Done):
        winners = {one.bringer: one.holder for one in opening.reveals(phase.ring)}
        exchange = game_hooks.finish(party.exchange, winners)
    elif isinstance(phase, EvenOut) and not isinstance(party.phase, EvenOut):
        exchange = Step(game_hooks.open_the_gifts(party.exchange))
    return Step(replace(party, phase=phase, exchange=exchange.state), step.events + exchange.events)
