"""An exchange as the table sees it. A game with one subclasses this."""

from abc import abstractmethod
from collections.abc import Container, Sequence
from typing import Generic, TypeVar

from engine.exchange import closing, exclusions, guests, handover, news, reducer
from engine.exchange.actions import SetExpenses, SetHandover, SetReveal
from engine.exchange.ending import reveal_santas
from engine.exchange.events import ForHost, HostTopic
from engine.exchange.state import Exchange, Handover, Progress
from engine.exchange.text_keys import OFFERED_NEXT_TIME
from engine.exchange.view import HasExchange
from engine.table import (
    Action,
    Departure,
    DirectMessage,
    Ending,
    Moment,
    Player,
    Refusal,
    RememberSetup,
    Rules,
    Stage,
    Step,
)

S = TypeVar("S")
V = TypeVar("V", bound=HasExchange)


class ExchangeRules(Rules[S, V], Generic[S, V]):
    min_players = 2
    max_players = 100
    handles_removed = True

    @abstractmethod
    def exchange(self, state: S) -> Exchange: ...

    @abstractmethod
    def with_exchange(self, state: S, exchange: Exchange) -> S: ...

    def lift(self, state: S, step: Step[Exchange]) -> Step[S]:
        """The exchange's step as the game's."""
        return Step(self.with_exchange(state, step.state), step.events)

    def apply(self, state: S, by: Player, action: Action, at: Moment) -> Step[S] | Refusal:
        return self._planned(state, reducer.apply(self.exchange(state), by, action, at), at)

    def join(self, state: S, player: Player, at: Moment) -> Step[S] | Refusal:
        return self._planned(state, guests.join(self.exchange(state), player, at), at)

    def admit(self, state: S, player: Player, by: Player, at: Moment) -> Step[S] | Refusal:
        return self._planned(state, guests.admit(self.exchange(state), player, at), at)

    def leave(self, state: S, player: Player, why: Departure, at: Moment) -> Step[S]:
        return self.lift(state, guests.leave(self.exchange(state), player, why, at))

    def after_leaving(self, state: S, at: Moment) -> Step[S]:
        return self.lift(state, reducer.planned(guests.mend(self.exchange(state), at), at))

    def keep_out(self, state: S, player: Player) -> S:
        return self.with_exchange(state, self.exchange(state).with_person(player, removed=True))

    def forget(self, state: S, player: Player) -> S:
        return self.with_exchange(state, guests.forget(self.exchange(state), player))

    def involves(self, state: S, player: Player) -> bool:
        guest = self.exchange(state).person(player)
        has_a_record = guest.known or guest.invited or guest.declined or guest.region
        return guest.present or guest.asking or (bool(has_a_record) and not guest.gone)

    def has_server_event(self, state: S) -> bool:
        return self.exchange(state).has_event

    def is_draw_due(self, state: S) -> bool:
        exchange = self.exchange(state)
        return exchange.draw_due and exchange.progress is Progress.OPEN

    def close_lobby(self, state: S, ending: Ending, at: Moment) -> Step[S]:
        exchange = self.exchange(state)
        done = closing.close(exchange, ending, at)
        if ending is Ending.EXPIRED and handover.ends_at(exchange) is not None:
            revealed = reveal_santas(done.state, at.rng)
            done = done if isinstance(revealed, Refusal) else done.then(revealed)
        return self.lift(state, done)

    def after_ending(self, state: S, now: float) -> Step[S]:
        exchange = self.exchange(state)
        done = self.lift(state, closing.after_ending(exchange, now))
        if exchange.rehearsal or exchange.progress is Progress.CALLED_OFF:
            return done
        kept = RememberSetup(
            exclusions.households(exchange), OFFERED_NEXT_TIME, bool(self.settings(state))
        )
        return done.then(Step(done.state, (kept,)))

    def settings(self, state: S) -> list[Action]:
        """What a host would do to a plain new party to set it up like this one, regions aside."""
        exchange = self.exchange(state)
        chosen = {
            SetReveal(True): exchange.reveals,
            SetHandover(exchange.handover): exchange.handover is not Handover.POST,
            SetExpenses(True): exchange.has_expenses,
        }
        return [action for action, differs in chosen.items() if differs]

    def excused(self, state: S) -> tuple[Player, ...]:
        return tuple(
            one.player for one in self.exchange(state).people if one.present and one.declined
        )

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

    def note_mail(self, state: S, dm: DirectMessage, worded_from: S, now: float) -> Step[S]:
        then = self.exchange(worded_from)
        return self.lift(state, news.note_mail(self.exchange(state), dm, then, now))

    def unreachable(self, state: S) -> Sequence[Player]:
        return [one.player for one in self.exchange(state).people if one.unreachable]

    def pass_on(self, hosts: Sequence[Player]) -> Sequence[DirectMessage]:
        return [ForHost(host, HostTopic.PASS_ON) for host in hosts]

    def notice(self, state: S, stage: Stage) -> float:
        return closing.notice(self.exchange(state), stage)

    def warn(self, state: S, stage: Stage, expiry: float, at: Moment) -> Step[S]:
        return self.lift(state, closing.warn(self.exchange(state), stage, expiry, at))

    def expires_at(self, state: S, stage: Stage, since: float) -> float:
        return closing.expires_at(self.exchange(state), stage, since)

    def _planned(self, state: S, step: Step[Exchange] | Refusal, at: Moment) -> Step[S] | Refusal:
        return step if isinstance(step, Refusal) else self.lift(state, reducer.planned(step, at))
