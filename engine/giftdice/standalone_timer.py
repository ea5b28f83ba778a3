"""Just the hidden bell, for a group at a real table."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from engine.giftdice.actions import check_timer
from engine.giftdice.options import Options
from engine.giftdice.swapping import hidden_timer
from engine.table import (
    DAY,
    Action,
    Announcement,
    Departure,
    Moment,
    Move,
    Player,
    Reason,
    Refusal,
    Rules,
    Stage,
    Step,
    Stored,
    Turn,
)


class Unset(Stored, frozen=True, tag="Unset"):
    pass


class Ticking(Stored, frozen=True, tag="Ticking"):
    bell: float = field(name="bell")


class Stopped(Stored, frozen=True, tag="Stopped"):
    rang: bool = field(name="rang")


class Timer(Stored, frozen=True):
    timer: tuple[int, int] = field(name="timer", default=Options().timer)
    phase: Unset | Ticking | Stopped = field(name="phase", default=Unset())


class TimerView(Struct, frozen=True):
    timer: tuple[int, int]
    rang: bool


class Rang(Announcement, frozen=True, tag="Rang"):
    pass


class HiddenBell(Rules[Timer, TimerView]):
    min_players = 1
    max_players = 1
    opener_plays = True
    state_type = Timer
    event_type = Rang

    def start(self, state: Timer, at: Moment) -> Step[Timer] | Refusal:
        if refusal := check_timer(state.timer):
            return refusal
        return Step(replace(state, phase=Ticking(hidden_timer(state.timer, at))))

    def apply(self, state: Timer, by: Player, action: Action, at: Moment) -> Refusal:
        return Refusal(Reason.NOT_AN_OPTION)

    def leave(self, state: Timer, player: Player, why: Departure, at: Moment) -> Step[Timer]:
        """The others at the real table still want their bell."""
        return Step(state)

    def end(self, state: Timer, at: Moment) -> Step[Timer]:
        return Step(replace(state, phase=Stopped(rang=False)))

    def is_over(self, state: Timer) -> bool:
        return isinstance(state.phase, Stopped)

    def again(self, state: Timer) -> Timer:
        return Timer(state.timer)

    def turns(self, state: Timer) -> Sequence[Turn]:
        return ()

    def view(self, state: Timer, viewer: Player, hosting: bool) -> TimerView:
        return TimerView(state.timer, state.phase == Stopped(rang=True))

    def legal_moves(self, view: TimerView) -> Sequence[Move]:
        return ()

    def deadline(self, state: Timer) -> float | None:
        return state.phase.bell if isinstance(state.phase, Ticking) else None

    def settle(self, state: Timer, at: Moment) -> Step[Timer]:
        return Step(replace(state, phase=Stopped(rang=True)), (Rang(),))

    def expires_at(self, state: Timer, stage: Stage, since: float) -> float:
        return since + DAY
