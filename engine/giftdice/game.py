"""Gift Dice as the table sees it."""

from collections.abc import Container, Sequence
from math import inf
from random import Random
from typing import assert_never

from msgspec.structs import replace

from engine.giftdice import (
    autopilot,
    collecting,
    drawing,
    events,
    opening,
    organising,
    questions,
    reminders,
    seating,
    shipping,
    swapping,
    visibility,
)
from engine.giftdice.actions import GameMove, GuestAction, HandOver, HostOrder
from engine.giftdice.options import Mode
from engine.giftdice.refusals import Why
from engine.giftdice.state import (
    Collect,
    Done,
    EvenOut,
    Lobby,
    Party,
    Playing,
    QuickCollect,
    Swap,
    Wrapped,
    including,
    new_party,
)
from engine.giftdice.view import PartyView
from engine.table import (
    DAY,
    Action,
    DirectMessage,
    Event,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Rules,
    Stage,
    Step,
    Turn,
)

LOBBY_UNTOUCHED = 60 * DAY
LOBBY_AFTER_DATE = 14 * DAY
KEPT_AFTER_PLAY = 45 * DAY
KEPT_IF_NEVER_PLAYED = 7 * DAY


class GiftDice(Rules[Party, PartyView]):
    min_players = 2
    max_players = 100
    state_type = Party
    event_type = events.PartyEvent

    def start(self, state: Party, at: Moment) -> Step[Party] | Refusal:
        if state.mode is not Mode.PILE and state.draw is None:
            return Refusal(Why.DRAW_FIRST)
        if state.draw and state.draw.obstacle:
            return Refusal(Why.DRAW_STUCK)
        party = replace(state, guests=at.players, next_reminder=None, avoid=())
        return _enter(party, seating.take_seats(state.draw, state.options, at))

    def apply(self, state: Party, by: Player, action: Action, at: Moment) -> Step[Party] | Refusal:
        if isinstance(action, GameMove):
            step = _move(state, by, action, at)
            return step if isinstance(step, Refusal) else _enter(state, step)
        if isinstance(action, HostOrder):
            return organising.obey(state, by, action, at)
        if isinstance(action, GuestAction):
            return organising.serve(state, by, action, at)
        return Refusal(Reason.NOT_AN_OPTION)

    def join(self, state: Party, player: Player, at: Moment) -> Step[Party]:
        return drawing.repair(replace(state, guests=at.players), at.rng)

    def join_late(self, state: Party, player: Player, at: Moment) -> Step[Party] | Refusal:
        phase = state.phase
        if not isinstance(phase, Wrapped) or _bell_is_due(state, at):
            return Refusal(Why.BELL_RANG)
        party = replace(state, guests=at.players, latecomers=including(state.latecomers, player))
        return _enter(party, seating.a_latecomer_brings_a_gift(phase, state.options, player, at))

    def leave(self, state: Party, player: Player, at: Moment) -> Step[Party]:
        phase = state.phase
        if isinstance(phase, EvenOut | Done) or _bell_is_due(state, at):
            # After the opening nobody's gift leaves: the table's autopilot finishes for them.
            return Step(state)
        gone = organising.see_off(state, player)
        if isinstance(phase, Lobby):
            return _then(gone, drawing.repair(gone.state, at.rng))
        step = seating.a_leaver_takes_what_they_brought(phase, state.options, player, at)
        return _then(gone, _enter(gone.state, step))

    def end(self, state: Party, at: Moment) -> Step[Party]:
        if isinstance(state.phase, Lobby | Done):
            return Step(state)
        return _enter(state, opening.end_early(state.phase, state.options, at))

    def is_over(self, state: Party) -> bool:
        return isinstance(state.phase, Done)

    def again(self, state: Party) -> Party:
        return new_party(state.mode, state.options)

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

    def involves(self, state: Party, player: Player) -> bool:
        """Whoever left after the opening still sends a parcel, and gets one."""
        return player in state.guests

    def readable(self, view: PartyView) -> Container[tuple[Player, str]]:
        return view.readable

    def deadline(self, state: Party) -> float | None:
        due = [state.next_reminder, questions.next_release(state)]
        if isinstance(state.phase, Swap):
            due.append(state.phase.bell)
        if isinstance(state.phase, QuickCollect):
            due.append(state.phase.next_round)
        return min((instant for instant in due if instant is not None), default=None)

    def settle(self, state: Party, at: Moment) -> Step[Party]:
        done = questions.release(state, at.now)
        done = _then(done, reminders.remind_when_due(done.state, at.now))
        phase, options = state.phase, state.options
        if isinstance(phase, Swap) and swapping.bell_has_rung(phase, at):
            step = opening.the_bell_ends_the_game(phase, options, at.rng)
        elif isinstance(phase, QuickCollect) and at.now >= phase.next_round:
            step = collecting.roll_a_round(phase, options, at)
        else:
            return done
        return _then(done, _enter(done.state, step))

    def delivered(self, state: Party, dm: DirectMessage) -> Party:
        if isinstance(dm, events.Assigned | events.Reassigned):
            # A count that rose with a repair's DM would tell the host whom it affected.
            return drawing.mark_read(state, dm.to, counted=isinstance(dm, events.Assigned))
        return state

    def lapse(self, state: Party) -> tuple[Event, ...]:
        """Some groups want only the draw, and never press Start."""
        return shipping.remember_the_pairs(state)

    def expires_at(self, state: Party, stage: Stage, since: float) -> float:
        if stage is Stage.LOBBY:
            return max(since + LOBBY_UNTOUCHED, (state.date or -inf) + LOBBY_AFTER_DATE)
        # A party that never took place has no parcels to wait for.
        played = not isinstance(state.phase, Lobby)
        return since + (KEPT_AFTER_PLAY if played else KEPT_IF_NEVER_PLAYED)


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


def _bell_is_due(party: Party, at: Moment) -> bool:
    return isinstance(party.phase, Swap) and swapping.bell_has_rung(party.phase, at)


def _enter(party: Party, step: Step[Playing]) -> Step[Party]:
    """Take over the next phase. When that is the last, the post begins."""
    done = Step(replace(party, phase=step.state), step.events)
    if not isinstance(step.state, Done):
        return done
    # A finished table has no clock to release a question later.
    done = _then(done, questions.release(done.state, inf))
    return _then(done, Step(done.state, shipping.after_the_game(done.state)))


def _then(first: Step[Party], second: Step[Party]) -> Step[Party]:
    return Step(second.state, first.events + second.events)
