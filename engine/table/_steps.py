"""How a game's step becomes the table's."""

from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from engine.table.game import Rules
from engine.table.state import AnyTable, Ending, Wait
from engine.table.types import NOBODY, Event, Line, Moment, Player, Refusal, Stage, Step

AnyRules: TypeAlias = Rules[Any, Any]
TableStep: TypeAlias = Step[AnyTable]

RECENT_LINES = 3


def moment(table: AnyTable, now: float, rng: Random) -> Moment:
    return Moment(table.clock(now), rng, table.players, now, table.hosts)


def tell(table: AnyTable, *events: Event) -> TableStep:
    lines = tuple(event for event in events if isinstance(event, Line))
    if lines:
        recent = (table.recent + lines)[-RECENT_LINES:]
        table = replace(table, recent=recent, line_count=table.line_count + len(lines))
    return Step(table, events)


def close(table: AnyTable, ending: Ending, now: float) -> AnyTable:
    return replace(table, ending=ending, touched_at=now, pause=None, waits=(), misses=())


def absorb(
    rules: AnyRules, table: AnyTable, step: Step[Any], now: float, hurry: Player = NOBODY
) -> TableStep:
    """Take over the game's new state, and start waiting for the turns that are new in it."""
    table = replace(table, game=step.state)
    if table.stage is Stage.PLAY:
        if rules.is_over(step.state):
            table = close(table, Ending.PLAYED, now)
        else:
            old = {(wait.player, wait.number): wait for wait in table.waits}
            waits = tuple(
                old.get((turn.player, turn.number))
                or Wait(
                    turn.player,
                    turn.number,
                    table.clock(now),
                    hurried=turn.continues and turn.player == hurry,
                )
                for turn in rules.turns(step.state)
            )
            table = replace(table, waits=waits)
    return tell(table, *step.events)


def play_for(
    rules: AnyRules, table: AnyTable, player: Player, now: float, rng: Random
) -> TableStep:
    """The autopilot makes one move, and will finish the rest of that turn without the wait."""
    move = rules.autopilot(rules.view(table.game, player, False), rng)
    step = rules.apply(table.game, player, move, moment(table, now, rng))
    if isinstance(step, Refusal):
        raise AssertionError(f"the autopilot's move was refused: {step.reason}")
    return absorb(rules, table, step, now, hurry=player)


def end(rules: AnyRules, table: AnyTable, ending: Ending, now: float, rng: Random) -> TableStep:
    if table.stage is Stage.LOBBY:
        closed = rules.close_lobby(table.game, ending, moment(table, now, rng))
        return Step(close(replace(table, game=closed.state), ending, now), closed.events)
    step = rules.end(table.game, moment(table, now, rng))
    return tell(close(replace(table, game=step.state), Ending.ENDED, now), *step.events)
