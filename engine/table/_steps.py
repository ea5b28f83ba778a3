"""How a game's step becomes the table's."""

from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from engine.table.game import Rules
from engine.table.state import AnyTable, Ending, Log, Wait
from engine.table.types import (
    MAIN_ROOM,
    NOBODY,
    Announcement,
    Event,
    Line,
    Moment,
    Player,
    Refusal,
    Room,
    Stage,
    Step,
    in_room,
    placed,
)

AnyRules: TypeAlias = Rules[Any, Any]
TableStep: TypeAlias = Step[AnyTable]

RECENT_LINES = 3


def moment(table: AnyTable, now: float, rng: Random) -> Moment:
    return Moment(table.clock(now), rng, table.players, now, table.hosts, table.away)


def tell(table: AnyTable, *events: Event) -> TableStep:
    for room, event in map(placed, events):
        if isinstance(event, Line):
            table = _logged(table, room, event)
    return Step(table, events)


def tell_beside(rules: AnyRules, table: AnyTable, player: Player, line: Line) -> TableStep:
    """In the room where this player sits."""
    return tell(table, *in_room(rules.room_of(table.game, player), line))


def tell_everywhere(table: AnyTable, line: Line) -> TableStep:
    return tell(table, *(event for room in table.all_rooms for event in in_room(room, line)))


def _logged(table: AnyTable, room: Room, line: Line) -> AnyTable:
    old = table.log(room)
    recent, count = (*old.recent, line)[-RECENT_LINES:], old.line_count + 1
    if room == MAIN_ROOM:
        return replace(table, recent=recent, line_count=count)
    logs = [table.log(other) for other in range(1, max(room, len(table.rooms)) + 1)]
    logs[room - 1] = Log(recent, count)
    return replace(table, rooms=tuple(logs))


def _reading_time(events: tuple[Event, ...]) -> float:
    told = (event for _, event in map(placed, events))
    return max((event.reading_time for event in told if isinstance(event, Announcement)), default=0)


def _close(
    rules: AnyRules, table: AnyTable, step: Step[Any], ending: Ending, now: float
) -> TableStep:
    step = step.then(rules.after_ending(step.state, now))
    table = replace(table, game=step.state, ending=ending, touched_at=now)
    return tell(replace(table, pause=None, waits=(), misses=(), roll_call=None), *step.events)


def absorb(
    rules: AnyRules, table: AnyTable, step: Step[Any], now: float, hurry: Player = NOBODY
) -> TableStep:
    """Take over the game's new state, and start waiting for the turns that are new in it."""
    table = replace(table, game=step.state)
    if table.stage is Stage.PLAY:
        if rules.is_over(step.state):
            return _close(rules, table, step, Ending.PLAYED, now)
        old = {(wait.player, wait.number): wait for wait in table.waits}
        since = table.clock(now) + _reading_time(step.events)
        waits = tuple(
            old.get((turn.player, turn.number))
            or Wait(
                turn.player,
                turn.number,
                since,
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
        return _close(rules, table, closed, ending, now)
    step = rules.end(table.game, moment(table, now, rng))
    return _close(rules, table, step, Ending.ENDED, now)
