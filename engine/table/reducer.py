"""`apply`: who may do what at a table, and the actions that are the same in every game."""

from collections.abc import Sequence
from random import Random
from typing import Any, assert_never

from msgspec.structs import replace

from engine.table import actions, events, hosting, roll_call
from engine.table._steps import (
    AnyRules,
    TableStep,
    absorb,
    end,
    moment,
    play_for,
    tell_beside,
    tell_everywhere,
)
from engine.table.actions import Request, TableAction
from engine.table.state import MISSES_UNTIL_AWAY, TURN_LIMITS, AnyTable, Ending, Pause, Wait
from engine.table.types import (
    Departure,
    DirectMessage,
    HostAction,
    Move,
    OpenAction,
    Player,
    Reason,
    Refusal,
    Stage,
    Step,
    in_room,
    is_computer,
)


def apply(
    rules: AnyRules, table: AnyTable, request: Request, now: float, rng: Random
) -> TableStep | Refusal:
    """The table after one request, or why it is refused. Call `settle` for what is due first."""
    by, action = request.by, request.action
    if refusal := _entitlement(rules, table, request):
        return refusal
    if isinstance(action, actions.Depart):
        return _depart(rules, table, action.players, now, rng)
    if table.stage is not Stage.OVER:
        table = replace(table, touched_at=now)
    if isinstance(action, actions.AnswerHosting):
        return hosting.answer(table, by, action.accepts)
    if isinstance(action, actions.TakeOver):
        return _take_over(table, request)
    if isinstance(action, TableAction):
        if table.stage is Stage.OVER:
            return Refusal(Reason.OVER)
        return _do(rules, table, by, action, now, rng)
    if table.stage is Stage.OVER and not (table.started or rules.outlives_lobby(table.game)):
        return Refusal(Reason.OVER)
    step = rules.apply(table.game, by, action, moment(table, now, rng))
    if isinstance(step, Refusal):
        return step
    if isinstance(action, Move):
        table = _without_misses(table, by)
    return absorb(rules, table, step, now)


def note_dm(
    rules: AnyRules, table: AnyTable, dm: DirectMessage, worded_from: Any, arrived: bool, now: float
) -> TableStep:
    step = rules.note_dm(table.game, dm, worded_from, arrived, now)
    return Step(replace(table, game=step.state), step.events)


def _entitlement(rules: AnyRules, table: AnyTable, request: Request) -> Refusal | None:
    by, action = request.by, request.action
    if isinstance(action, HostAction):
        is_host = request.moderator or table.is_hosted_by(by)
        return None if is_host else Refusal(Reason.HOSTS_ONLY)
    if isinstance(action, OpenAction):
        return None
    if by not in table.players:
        needs_a_seat = isinstance(action, Move | actions.StepAway | actions.ComeBack)
        involved = not needs_a_seat and rules.involves(table.game, by)
        return None if involved else Refusal(Reason.NOT_PLAYING)
    if not isinstance(action, Move):
        return None
    if refusal := _unless_running(table):
        return refusal
    wait = table.wait_for(by)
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
            joined = _join(rules, table, by, now, rng)
            if isinstance(joined, Refusal):
                return joined
            return Step(roll_call.answer(joined.state, by), joined.events)
        case actions.Leave():
            return _leave(rules, table, [by], Departure.LEFT, now, rng)
        case actions.Admit(player):
            return _join(rules, table, player, now, rng, admitted_by=by)
        case actions.Remove(player):
            return _remove(rules, table, player, by, now, rng)
        case actions.LetBackIn(player):
            if rules.handles_removed or player not in table.removed:
                return Refusal(Reason.NOT_AN_OPTION)
            return Step(_let_back_in(table, player))
        case actions.StepAway():
            if table.stage is not Stage.PLAY:
                return Refusal(Reason.NOT_STARTED)
            away = replace(table, misses=(*table.misses, *[by] * MISSES_UNTIL_AWAY))
            return tell_beside(rules, away, by, events.WentAway(by))
        case actions.ComeBack():
            return _come_back(rules, table, by, now)
        case actions.Listen(on):
            others = tuple(one for one in table.listeners if one != by)
            return Step(replace(table, listeners=(*others, by) if on else others))
        case actions.CallTheRoll():
            return roll_call.call(table, by, now)
        case actions.AnswerTheRoll():
            return Step(roll_call.answer(table, by))
        case actions.Start(in_rooms):
            return _start(rules, roll_call.answer(table, by), in_rooms, now, rng)
        case actions.End():
            return end(rules, table, Ending.CANCELLED, now, rng)
        case actions.Finish():
            if table.started:
                return Refusal(Reason.ALREADY_STARTED)
            return end(rules, table, Ending.FINISHED, now, rng)
        case actions.PausePlay(blocked):
            paused = replace(table, pause=Pause(now, blocked))
            return _unless_running(table) or tell_everywhere(paused, events.Paused())
        case actions.ResumePlay():
            if table.pause is None:
                return Refusal(Reason.NOT_PAUSED)
            lost = table.clock_lag + now - table.pause.since
            return tell_everywhere(replace(table, pause=None, clock_lag=lost), events.Resumed())
        case actions.Skip(player, turn):
            if refusal := _unless_running(table):
                return refusal
            if (wait := table.wait_for(player)) is None or turn not in (None, wait.number):
                return Refusal(Reason.STALE)
            told = tell_beside(rules, table, player, events.Skipped(player))
            return told.then(play_for(rules, told.state, player, now, rng))
        case actions.SeatComputers(count):
            return _seat_computers(rules, table, count, now, rng)
        case actions.Appoint(cohosts):
            return hosting.appoint(table, by, cohosts)
        case actions.CarryOver():
            return _carry_over(rules, table, action)
        case actions.SetPace(pace):
            if pace.turn_limit not in TURN_LIMITS:
                return Refusal(Reason.NOT_AN_OPTION)
            return Step(replace(table, pace=pace))
        case _:
            assert_never(action)


def _join(
    rules: AnyRules,
    table: AnyTable,
    player: Player,
    now: float,
    rng: Random,
    admitted_by: Player | None = None,
) -> TableStep | Refusal:
    if player in table.players:
        return Refusal(Reason.ALREADY_JOINED)
    if player in table.removed and not (rules.handles_removed or table.is_hosted_by(player)):
        return Refusal(Reason.REMOVED)
    table = _let_back_in(table, player)
    made_room: TableStep = Step(table)
    if len(table.players) >= rules.max_players:
        last_computer = min(table.players)
        if table.started or is_computer(player) or not is_computer(last_computer):
            return Refusal(Reason.FULL, rules.max_players)
        made_room = _leave(rules, table, [last_computer], Departure.LEFT, now, rng)
    table = replace(made_room.state, players=(*made_room.state.players, player))
    at = moment(table, now, rng)
    if admitted_by is not None:
        step = rules.admit(table.game, player, admitted_by, at)
    else:
        step = (rules.join_late if table.started else rules.join)(table.game, player, at)
    return step if isinstance(step, Refusal) else made_room.then(absorb(rules, table, step, now))


def _let_back_in(table: AnyTable, player: Player) -> AnyTable:
    return replace(table, removed=tuple(one for one in table.removed if one != player))


def _carry_over(rules: AnyRules, table: AnyTable, last: actions.CarryOver) -> TableStep:
    game = table.game
    for player in last.removed:
        game = rules.keep_out(game, player)
    table = replace(
        table,
        game=game,
        cohosts=last.cohosts,
        asked_to_host=last.asked_to_host,
        removed=last.removed,
    )
    return Step(table, (events.InvitedAgain(last.opened_by, last.invited),) if last.invited else ())


def _take_over(table: AnyTable, request: Request) -> TableStep | Refusal:
    if not table.host_gone:
        return Refusal(Reason.HAS_A_HOST)
    if not (request.moderator or hosting.may_take_over(table, request.by)):
        return Refusal(Reason.NOT_PLAYING)
    return hosting.take_over(table, request.by)


def _remove(
    rules: AnyRules, table: AnyTable, player: Player, by: Player, now: float, rng: Random
) -> TableStep | Refusal:
    if player not in table.players:
        return Refusal(Reason.NO_SUCH_PLAYER)
    done: TableStep = Step(table)
    if not is_computer(player):
        notice = in_room(rules.room_of(table.game, player), events.RemovalNotice(player))
        table = replace(table, removed=(*table.removed, player))
        table = table if player == by else hosting.dismiss(table, [player])
        done = Step(table, () if rules.handles_removed else notice)
    return done.then(_leave(rules, table, [player], Departure.REMOVED, now, rng))


def _depart(
    rules: AnyRules, table: AnyTable, gone: Sequence[Player], now: float, rng: Random
) -> TableStep:
    """Hosts go first, so that the repairs which follow are reported to those who remain."""
    done = hosting.depart(rules, table, gone)
    seated = () if table.stage is Stage.OVER else table.players
    leavers = [one for one in gone if one in seated or rules.involves(table.game, one)]
    if not leavers:
        return done
    return done.then(_leave(rules, done.state, leavers, Departure.GONE, now, rng))


def _leave(
    rules: AnyRules,
    table: AnyTable,
    leavers: Sequence[Player],
    why: Departure,
    now: float,
    rng: Random,
) -> TableStep:
    done: TableStep = Step(table)
    for player in leavers:
        table = done.state
        if player in table.players and table.stage is not Stage.OVER:
            staying = tuple(other for other in table.players if other != player)
            table = replace(_without_misses(table, player), players=staying)
            line = events.PlayerRemoved if why is Departure.REMOVED else events.Left
            told = tell_beside(rules, table, player, line(player))
            done = done.then(told if table.started else Step(table))
        step = rules.leave(done.state.game, player, why, moment(done.state, now, rng))
        done = done.then(absorb(rules, done.state, step, now))
    step = rules.after_leaving(done.state.game, moment(done.state, now, rng))
    return done.then(absorb(rules, done.state, step, now))


def _without_misses(table: AnyTable, player: Player) -> AnyTable:
    if player not in table.misses:
        return table
    return replace(table, misses=tuple(other for other in table.misses if other != player))


def _come_back(rules: AnyRules, table: AnyTable, player: Player, now: float) -> TableStep | Refusal:
    if not table.is_away(player):
        return Refusal(Reason.NOT_NOW)
    waits = tuple(
        Wait(player, wait.number, table.clock(now)) if wait.player == player else wait
        for wait in table.waits
    )
    back = replace(_without_misses(table, player), waits=waits)
    return tell_beside(rules, back, player, events.CameBack(player))


def _start(
    rules: AnyRules, table: AnyTable, in_rooms: bool, now: float, rng: Random
) -> TableStep | Refusal:
    if table.started:
        return Refusal(Reason.ALREADY_STARTED)
    if len(table.players) < rules.min_players:
        return Refusal(Reason.TOO_FEW, rules.min_players)
    table = roll_call.close(table, rules.excused(table.game))
    step = (rules.start_in_rooms if in_rooms else rules.start)(table.game, moment(table, now, rng))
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
    spare = [computer for computer in table.players if computer < -count]
    done = _leave(rules, table, spare, Departure.LEFT, now, rng) if spare else Step(table)
    for computer in range(-1, -count - 1, -1):
        if computer not in done.state.players:
            joined = _join(rules, done.state, computer, now, rng)
            if isinstance(joined, Refusal):
                return joined
            done = done.then(joined)
    return done
