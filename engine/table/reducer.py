"""`apply`: who may do what at a table, and the actions that are the same in every game."""

from random import Random
from typing import assert_never

from msgspec.structs import replace

from engine.table import actions, events
from engine.table._steps import AnyRules, TableStep, absorb, after, end, moment, play_for, tell
from engine.table.actions import Request, TableAction
from engine.table.state import TURN_LIMITS, AnyTable, Ending, Pause, Wait
from engine.table.types import (
    HostAction,
    Move,
    Player,
    Reason,
    Refusal,
    Stage,
    Step,
    is_computer,
)


def apply(
    rules: AnyRules, table: AnyTable, request: Request, now: float, rng: Random
) -> TableStep | Refusal:
    """The table after one request, or why it is refused. Call `settle` for what is due first."""
    by, action = request.by, request.action
    if refusal := _entitlement(rules, table, request):
        return refusal
    if table.stage is not Stage.OVER:
        table = replace(table, touched_at=now)
    if isinstance(action, TableAction):
        if table.stage is Stage.OVER:
            return Refusal(Reason.OVER)
        return _do(rules, table, by, action, now, rng)
    if table.stage is Stage.OVER and not table.started:
        # A game is not told when its lobby closes, so it could not refuse this by itself.
        return Refusal(Reason.OVER)
    step = rules.apply(table.game, by, action, moment(table, now, rng))
    if isinstance(step, Refusal):
        return step
    if isinstance(action, Move):
        table = _without_misses(table, by)
    return absorb(rules, table, step, now)


def _entitlement(rules: AnyRules, table: AnyTable, request: Request) -> Refusal | None:
    if isinstance(request.action, HostAction):
        hosting = request.moderator or table.is_hosted_by(request.by)
        return None if hosting else Refusal(Reason.HOSTS_ONLY)
    if isinstance(request.action, actions.Join):
        return None
    if request.by not in table.players:
        seatless = not isinstance(request.action, TableAction | Move)
        involved = seatless and rules.involves(table.game, request.by)
        return None if involved else Refusal(Reason.NOT_PLAYING)
    if not isinstance(request.action, Move):
        return None
    if refusal := _unless_running(table):
        return refusal
    wait = table.wait_for(request.by)
    if wait is None:
        return Refusal(Reason.NOT_YOUR_TURN)
    return None if request.seen in (None, wait.number) else Refusal(Reason.STALE)


def _unless_running(table: AnyTable) -> Refusal | None:
    if table.stage is not Stage.PLAY:
        return Refusal(Reason.OVER if table.stage is Stage.OVER else Reason.NOT_STARTED)
    return Refusal(Reason.PAUSED) if table.pause else None


def _do(
    rules: AnyRules, table: AnyTable, by: Player, action: TableAction, now: float, rng: Random
) -> TableStep | Refusal:
    match action:
        case actions.Join():
            return _join(rules, table, by, now, rng)
        case actions.Leave():
            return _leave(rules, table, by, now, rng)
        case actions.Remove(player):
            if player not in table.players:
                return Refusal(Reason.NO_SUCH_PLAYER)
            return _leave(rules, table, player, now, rng)
        case actions.ComeBack():
            return _come_back(table, by, now)
        case actions.Start():
            return _start(rules, table, now, rng)
        case actions.End():
            return end(rules, table, Ending.CANCELLED, now, rng)
        case actions.PausePlay(blocked):
            paused = replace(table, pause=Pause(now, blocked))
            return _unless_running(table) or tell(paused, events.Paused())
        case actions.ResumePlay():
            if table.pause is None:
                return Refusal(Reason.NOT_PAUSED)
            lost = table.clock_lag + now - table.pause.since
            return tell(replace(table, pause=None, clock_lag=lost), events.Resumed())
        case actions.Skip(player):
            if refusal := _unless_running(table):
                return refusal
            if table.wait_for(player) is None:
                return Refusal(Reason.STALE)
            return play_for(rules, table, player, now, rng)
        case actions.SeatComputers(count):
            return _seat_computers(rules, table, count, now, rng)
        case actions.Appoint(cohosts):
            return Step(replace(table, cohosts=tuple(sorted(set(cohosts) - {table.host}))))
        case actions.SetPace(pace):
            if pace.turn_limit not in TURN_LIMITS:
                return Refusal(Reason.NOT_AN_OPTION)
            return Step(replace(table, pace=pace))
        case _:
            assert_never(action)


def _join(
    rules: AnyRules, table: AnyTable, player: Player, now: float, rng: Random
) -> TableStep | Refusal:
    if player in table.players:
        return Refusal(Reason.ALREADY_JOINED)
    made_room: TableStep = Step(table)
    if len(table.players) >= rules.max_players:
        last_computer = min(table.players)
        if table.started or is_computer(player) or not is_computer(last_computer):
            return Refusal(Reason.FULL, rules.max_players)
        made_room = _leave(rules, table, last_computer, now, rng)
    table = replace(made_room.state, players=(*made_room.state.players, player))
    seat = rules.join_late if table.started else rules.join
    step = seat(table.game, player, moment(table, now, rng))
    return step if isinstance(step, Refusal) else after(made_room, absorb(rules, table, step, now))


def _leave(rules: AnyRules, table: AnyTable, player: Player, now: float, rng: Random) -> TableStep:
    staying = tuple(other for other in table.players if other != player)
    table = replace(_without_misses(table, player), players=staying)
    gone = tell(table, events.Left(player)) if table.started else Step(table)
    step = rules.leave(table.game, player, moment(table, now, rng))
    return after(gone, absorb(rules, gone.state, step, now))


def _without_misses(table: AnyTable, player: Player) -> AnyTable:
    if player not in table.misses:
        return table
    return replace(table, misses=tuple(other for other in table.misses if other != player))


def _come_back(table: AnyTable, player: Player, now: float) -> TableStep | Refusal:
    if not table.is_away(player):
        return Refusal(Reason.NOT_NOW)
    waits = tuple(
        Wait(player, wait.number, table.clock(now)) if wait.player == player else wait
        for wait in table.waits
    )
    return tell(replace(_without_misses(table, player), waits=waits), events.CameBack(player))


def _start(rules: AnyRules, table: AnyTable, now: float, rng: Random) -> TableStep | Refusal:
    if table.started:
        return Refusal(Reason.ALREADY_STARTED)
    if len(table.players) < rules.min_players:
        return Refusal(Reason.TOO_FEW, rules.min_players)
    step = rules.start(table.game, moment(table, now, rng))
    if isinstance(step, Refusal):
        return step
    return absorb(rules, replace(table, started=True), step, now)


def _seat_computers(
    rules: AnyRules, table: AnyTable, count: int, now: float, rng: Random
) -> TableStep | Refusal:
    if table.started:
        return Refusal(Reason.ALREADY_STARTED)
    if count < 0:
        return Refusal(Reason.NOT_AN_OPTION)
    done: TableStep = Step(table)
    for computer in table.players:
        if computer < -count:
            done = after(done, _leave(rules, done.state, computer, now, rng))
    for computer in range(-1, -count - 1, -1):
        if computer not in done.state.players:
            joined = _join(rules, done.state, computer, now, rng)
            if isinstance(joined, Refusal):
                return joined
            done = after(done, joined)
    return done
