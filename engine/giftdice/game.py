"""Gift Dice as the table sees it: an exchange, plus the dice."""

from collections.abc import Container, Sequence
from random import Random
from typing import assert_never

from msgspec.structs import replace

from engine.exchange import Exchange, ExchangeRules, Kind, Progress, exclusions, game_hooks, regions
from engine.exchange.actions import SetKinds, Wrap
from engine.exchange.events import ExchangeEvent, Ship
from engine.giftdice import (
    autopilot,
    collecting,
    coming_and_going,
    evening_out,
    events,
    opening,
    seating,
    small_tables,
    swapping,
    visibility,
)
from engine.giftdice.actions import (
    Configure,
    Describe,
    EndWithTheShow,
    Favourite,
    GameMove,
    HandOver,
    RefusalReason,
    ShowAll,
    ShowNext,
    check_options,
)
from engine.giftdice.options import SMALL_TABLE, Options
from engine.giftdice.phases import (
    enter,
    publish_hints,
    ring_of,
    whole_ring,
    with_ring_of,
)
from engine.giftdice.ring import holder, with_seat
from engine.giftdice.state import (
    Collect,
    Done,
    EvenOut,
    Gift,
    Lobby,
    Party,
    Phase,
    Playing,
    QuickCollect,
    Show,
    SmallTables,
    Swap,
)
from engine.giftdice.view import PartyView
from engine.table import (
    MAIN_ROOM,
    NOBODY,
    Action,
    Departure,
    Event,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Room,
    Step,
    Turn,
)
from engine.table.events import Started


class GiftDice(ExchangeRules[Party, PartyView]):
    state_type = Party
    event_type = events.PartyEvent | ExchangeEvent

    def exchange(self, state: Party) -> Exchange:
        return state.exchange

    def with_exchange(self, state: Party, exchange: Exchange) -> Party:
        return replace(state, exchange=exchange)

    def start(self, state: Party, at: Moment) -> Step[Party] | Refusal:
        return _start(state, at, at_small_tables=False)

    def start_in_rooms(self, state: Party, at: Moment) -> Step[Party] | Refusal:
        one_region = len(regions.groups(regions.lock(state.exchange), at.players)) == 1
        if len(at.players) <= SMALL_TABLE and one_region:
            return Refusal(RefusalReason.FITS_ONE_TABLE, SMALL_TABLE)
        return _start(state, at, at_small_tables=True)

    def room_of(self, state: Party, player: Player) -> Room:
        phase = state.phase
        return small_tables.room_of(phase, player) if isinstance(phase, SmallTables) else MAIN_ROOM

    def apply(self, state: Party, by: Player, action: Action, at: Moment) -> Step[Party] | Refusal:
        if isinstance(action, GameMove):
            return _enter_or_refuse(state, _move(state, by, action, at))
        if isinstance(action, EndWithTheShow | ShowNext | ShowAll):
            return _enter_or_refuse(state, _direct_the_show(state, action, at))
        if isinstance(action, Favourite):
            return _favourite(state, by, action.gift)
        if isinstance(action, Describe):
            return _describe(state, by, action)
        if isinstance(action, Configure):
            return _configure(state, action)
        step = super().apply(state, by, action, at)
        if isinstance(action, Wrap) and not isinstance(step, Refusal):
            return Step(step.state, (*step.events, *publish_hints(state.phase, [by])))
        return step

    def join_late(self, state: Party, player: Player, at: Moment) -> Step[Party] | Refusal:
        if coming_and_going.has_kept_their_seat(state, player):
            return coming_and_going.seat_late(state, Step(state), player, at)
        return coming_and_going.seat_late(state, self.join(state, player, at), player, at)

    def admit(self, state: Party, player: Player, by: Player, at: Moment) -> Step[Party] | Refusal:
        admitted = super().admit(state, player, by, at)
        if isinstance(state.phase, Lobby):
            return admitted
        return coming_and_going.seat_late(state, admitted, player, at)

    def leave(self, state: Party, player: Player, why: Departure, at: Moment) -> Step[Party]:
        return coming_and_going.leave(self, state, player, why, at)

    def end(self, state: Party, at: Moment) -> Step[Party]:
        if isinstance(state.phase, Lobby):
            return Step(state)
        return enter(state, opening.end_early(state, state.phase, at))

    def is_over(self, state: Party) -> bool:
        return isinstance(state.phase, Done)

    def again(self, state: Party) -> Party:
        return Party(exclusions.again(state.exchange), state.options_next_time)

    def settings(self, state: Party) -> list[Action]:
        own: list[Action] = [SetKinds(state.exchange.kinds)] if state.exchange.kinds else []
        options = state.options_next_time
        own += [Configure(options)] if options != Options() else []
        return [*own, *super().settings(state)]

    def turns(self, state: Party) -> Sequence[Turn]:
        return _turns(state.phase)

    def view(self, state: Party, viewer: Player, hosting: bool) -> PartyView:
        return visibility.view_of(state, viewer, hosting, self.room_of(state, viewer))

    def view_of_room(self, state: Party, room: Room) -> PartyView:
        return visibility.view_of(state, NOBODY, False, room)

    def legal_moves(self, view: PartyView) -> Sequence[Move]:
        return autopilot.legal_moves(view)

    def autopilot(self, view: PartyView, rng: Random) -> Move:
        return autopilot.autopilot(view, rng)

    def readable(self, view: PartyView) -> Container[tuple[Player, str]]:
        return view.readable

    def deadline(self, state: Party) -> float | None:
        match phase := state.phase:
            case Swap():
                return phase.bell
            case QuickCollect():
                return phase.next_round
            case SmallTables():
                return small_tables.deadline(phase)
            case Show():
                return phase.next_at
        return None

    def settle(self, state: Party, at: Moment) -> Step[Party]:
        phase, options = state.phase, state.options
        if isinstance(phase, Swap | SmallTables) and swapping.bell_has_rung(phase, at):
            return enter(state, opening.the_bell_ends_the_game(state, phase, at))
        if isinstance(phase, SmallTables):
            return enter(state, small_tables.roll_rounds(phase, options, at))
        if isinstance(phase, QuickCollect) and at.now >= phase.next_round:
            return enter(state, collecting.roll_a_round(phase, options, at))
        if isinstance(phase, Show) and at.now >= phase.next_at:
            return enter(state, opening.go_on_with_the_show(phase, at.now))
        return Step(state)


def _enter_or_refuse(party: Party, step: Step[Playing] | Refusal) -> Step[Party] | Refusal:
    return step if isinstance(step, Refusal) else enter(party, step)


def _start(party: Party, at: Moment, *, at_small_tables: bool) -> Step[Party] | Refusal:
    locked = game_hooks.begin(party.exchange, at)
    if isinstance(locked, Refusal):
        return locked
    exchange = locked.state
    ring = seating.take_seats(game_hooks.gag_gifts(exchange) if exchange.drawn else None, at)
    begun: Step[Playing]
    if at_small_tables:
        begun = small_tables.begin(
            ring, party.options, at, regions.groups(exchange, at.players).values()
        )
    else:
        begun = seating.begin(ring, party.options, at)
        begun = Step(begun.state, (*begun.events, Started(at.players)))
    hints = publish_hints(begun.state, at.players)
    told = (*begun.events, *hints, *locked.events)
    return enter(replace(party, exchange=exchange), Step(begun.state, told))


def _turns(phase: Phase) -> list[Turn]:
    match phase:
        case Collect() | Swap():
            return [Turn(die.player, die.turn, die.roll is not None) for die in phase.dice]
        case SmallTables():
            return [turn for table in phase.tables for turn in _turns(table)]
        case EvenOut():
            return [Turn(player, number, continues=True) for player, number in phase.turns]
        case Lobby() | QuickCollect() | Show() | Done():
            return []
        case _:
            assert_never(phase)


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
        case SmallTables():
            return small_tables.play(phase, party.options, by, move, at)
        case EvenOut():
            step = evening_out.hand_over(phase, by, move)
            if isinstance(step, Refusal):
                return step
            return step.then(opening.once_even(party, step.state, at))
        case Show() | Done():
            too_late = phase.rang and not isinstance(move, HandOver)
            return Refusal(RefusalReason.BELL_RANG if too_late else Reason.OVER)
        case _:
            assert_never(phase)


def _direct_the_show(
    party: Party, action: EndWithTheShow | ShowNext | ShowAll, at: Moment
) -> Step[Playing] | Refusal:
    phase = party.phase
    if isinstance(phase, Lobby | Done):
        return Refusal(Reason.OVER if isinstance(phase, Done) else Reason.NOT_STARTED)
    if not isinstance(phase, Show):
        if isinstance(action, EndWithTheShow):
            return opening.stop_play(party, phase, at, a_show=True)
        return Refusal(Reason.NOT_NOW)
    if isinstance(action, ShowAll):
        return opening.finish_the_show(phase)
    if isinstance(action, ShowNext) and action.shown in (None, phase.shown):
        return opening.go_on_with_the_show(phase, at.now)
    return Refusal(Reason.STALE)


def _favourite(party: Party, by: Player, gift: Gift | None) -> Step[Party] | Refusal:
    phase = party.phase
    if isinstance(phase, Lobby | Done):
        return Refusal(Reason.OVER if isinstance(phase, Done) else Reason.NOT_STARTED)
    if gift is not None and holder(whole_ring(phase), gift) != by:
        return Refusal(RefusalReason.NOT_YOUR_GIFT)
    ring = with_seat(ring_of(phase, by), by, favourite=gift)
    return Step(replace(party, phase=with_ring_of(phase, by, ring)))


def _describe(party: Party, by: Player, action: Describe) -> Step[Party] | Refusal:
    if not visibility.may_describe(party, by):
        return Refusal(RefusalReason.NOTHING_TO_DESCRIBE)
    shown = (one for one in visibility.shown(party.phase) if one.bringer == by)
    told: list[Event] = list(map(events.Described, shown))
    if action.with_a_note:  # the DM that would have held it has gone
        told += [Ship(prize.receiver) for prize in party.exchange.given_by(by, Kind.PRIZE)]
    return Step(replace(party, exchange=party.exchange.with_person(by, wrapped=True)), tuple(told))


def _configure(party: Party, action: Configure) -> Step[Party] | Refusal:
    if party.exchange.progress is not Progress.OPEN:
        playing = party.exchange.progress is Progress.PLAYING
        return Refusal(Reason.ALREADY_STARTED if playing else Reason.OVER)
    off_by_default = party.off_by_default and not action.options.not_your_own
    configured = replace(party, options=action.options, off_by_default=off_by_default)
    return check_options(action.options) or Step(configured)
