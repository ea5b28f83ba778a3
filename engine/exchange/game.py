"""An exchange as the table sees it. A game with one subclasses this."""

from abc import abstractmethod
from collections.abc import Container
from typing import Generic, TypeVar

from engine.exchange import closing, guests, news, reducer
from engine.exchange.state import Exchange, Progress
from engine.exchange.view import HasExchange
from engine.table import (
    Action,
    Departure,
    DirectMessage,
    Ending,
    Moment,
    Player,
    Refusal,
    Rules,
    Stage,
    Step,
)

S = TypeVar("S")
V = TypeVar("V", bound=HasExchange)


class ExchangeRules(Rules[S, V], Generic[S, V]):
    min_players = 2
    max_players = 100

    @abstractmethod
    def exchange(self, state: S) -> Exchange: ...

    @abstractmethod
    def with_exchange(self, state: S, exchange: Exchange) -> S: ...

    def lift(self, state: S, step: Step[Exchange]) -> Step[S]:
        """The exchange's step as the game's."""
        return Step(self.with_exchange(state, step.state), step.events)

    def apply(self, state: S, by: Player, action: Action, at: Moment) -> Step[S] | Refusal:
        return self._lift_or_refuse(state, reducer.apply(self.exchange(state), by, action, at))

    def join(self, state: S, player: Player, at: Moment) -> Step[S] | Refusal:
        return self._lift_or_refuse(state, guests.join(self.exchange(state), player, at))

    def admit(self, state: S, player: Player, by: Player, at: Moment) -> Step[S] | Refusal:
        return self._lift_or_refuse(state, guests.admit(self.exchange(state), player, by, at))

    def leave(self, state: S, player: Player, why: Departure, at: Moment) -> Step[S]:
        return self.lift(state, guests.leave(self.exchange(state), player, why))

    def after_leaving(self, state: S, at: Moment) -> Step[S]:
        return self.lift(state, guests.mend(self.exchange(state), at))

    def involves(self, state: S, player: Player) -> bool:
        guest = self.exchange(state).person(player)
        return guest.present or guest.asking or (bool(guest.known) and not guest.gone)

    def close_lobby(self, state: S, ending: Ending, at: Moment) -> Step[S]:
        return self.lift(state, closing.close(self.exchange(state), ending, at))

    def outlives_lobby(self, state: S) -> bool:
        return self.exchange(state).progress is Progress.CLOSED

    def readable(self, view: V) -> Container[tuple[Player, str]]:
        return view.exchange.readable

    def calendar_deadline(self, state: S) -> float | None:
        return reducer.deadline(self.exchange(state))

    def settle_calendar(self, state: S, at: Moment) -> Step[S]:
        return self.lift(state, reducer.settle(self.exchange(state), at))

    def note_dm(
        self, state: S, dm: DirectMessage, worded_from: S, arrived: bool, now: float
    ) -> Step[S]:
        then = self.exchange(worded_from)
        return self.lift(state, news.note_dm(self.exchange(state), dm, then, arrived, now))

    def notice(self, state: S, stage: Stage) -> float:
        return closing.notice(self.exchange(state), stage)

    def warn(self, state: S, stage: Stage, expiry: float, at: Moment) -> Step[S]:
        return self.lift(state, closing.warn(self.exchange(state), expiry, at))

    def expires_at(self, state: S, stage: Stage, since: float) -> float:
        return closing.expires_at(self.exchange(state), stage, since)

    def _lift_or_refuse(self, state: S, step: Step[Exchange] | Refusal) -> Step[S] | Refusal:
        return step if isinstance(step, Refusal) else self.lift(state, step)
