"""What happens at a table when nobody does anything."""

from math import inf
from random import Random

from msgspec.structs import replace

from engine.table import roll_call
from engine.table._steps import AnyRules, TableStep, absorb, end, moment, play_for, tell_beside
from engine.table.events import Erase, OpenRollCall, Ping, TimedOut, WentAway
from engine.table.state import AnyTable, Ending, Wait
from engine.table.types import DAY, Stage, Step, in_room

AUTOPILOT_BEAT = 2.0
"""Slow enough to follow."""
PING_SPACING = 10.0
LONGEST_PAUSE = 7 * DAY


def deadline(rules: AnyRules, table: AnyTable) -> float:
    """When `settle` is next due, by the calendar. Every table has one, so none stays for ever."""
    calendar = rules.calendar_deadline(table.game)
    calendar = inf if calendar is None else calendar
    if not table.running:
        return min(
            calendar, _roll_call_end(table), _warning_at(rules, table), _expiry(rules, table)
        )
    due = [runs_out_at(table, wait) for wait in table.waits]
    due += [_ping_at(rules, table, wait) for wait in table.waits if _wants_ping(table, wait)]
    if (own := rules.deadline(table.game)) is not None:
        due.append(own)
    return min(calendar, min(due) + table.clock_lag)


def settle(rules: AnyRules, table: AnyTable, now: float, rng: Random) -> TableStep:
    """Do everything that is due."""
    if not table.running and now >= _expiry(rules, table):
        if table.stage is Stage.OVER:
            return Step(table, (Erase(),))
        return end(rules, table, Ending.EXPIRED, now, rng)
    if now >= _roll_call_end(table):
        table = replace(table, roll_call=None)
    done: TableStep = Step(table)
    if (due := rules.calendar_deadline(table.game)) is not None and due <= now:
        done = absorb(rules, table, rules.settle_calendar(table.game, moment(table, now, rng)), now)
        if OpenRollCall() in done.events:
            done = Step(roll_call.open_unasked(done.state, now), done.events)
    if table.running:
        return done.then(_settle_play(rules, done.state, now, rng))
    if now >= _warning_at(rules, done.state):
        table = replace(done.state, warned_at=now)
        step = rules.warn(table.game, table.stage, _expiry(rules, table), moment(table, now, rng))
        done = done.then(absorb(rules, table, step, now))
    return done


def _settle_play(rules: AnyRules, table: AnyTable, now: float, rng: Random) -> TableStep:
    done: TableStep = Step(table)
    # The game's own deadline goes first: after a bell, no overdue move may count.
    own = rules.deadline(table.game)
    if own is not None and _is_due(table, own, now):
        at = moment(table, now, rng)
        # Adding the clock's lag and taking it off again can round to just before the deadline.
        step = rules.settle(table.game, replace(at, now=max(at.now, own)))
        done = absorb(rules, table, step, now)
    for wait in done.state.waits:
        if wait in done.state.waits and _is_due(done.state, runs_out_at(done.state, wait), now):
            done = done.then(_run_out(rules, done.state, wait, now, rng))
    return done.then(_ping(rules, done.state, now))


def give_back(table: AnyTable, seconds: float) -> AnyTable:
    """Stop a running table's clock for an outage that has already happened."""
    return replace(table, clock_lag=table.clock_lag + seconds) if table.running else table


def runs_out_at(table: AnyTable, wait: Wait) -> float:
    return wait.since + (AUTOPILOT_BEAT if is_hurried(table, wait) else table.pace.turn_limit)


def is_hurried(table: AnyTable, wait: Wait) -> bool:
    return wait.hurried or table.plays_itself(wait.player)


def _is_due(table: AnyTable, instant: float, now: float) -> bool:
    return table.pause is None and instant + table.clock_lag <= now


def _roll_call_end(table: AnyTable) -> float:
    return table.roll_call.called_at + roll_call.LASTS if table.roll_call else inf


def _warning_at(rules: AnyRules, table: AnyTable) -> float:
    """Infinite if no warning is needed, or if it has been given for the present expiry."""
    notice = 0.0 if table.pause else rules.notice(table.game, table.stage)
    due = rules.expires_at(table.game, table.stage, table.touched_at) - notice
    return due if notice and table.warned_at < due else inf


def _expiry(rules: AnyRules, table: AnyTable) -> float:
    """A warning that comes late, because the bot was down, still gives its whole notice."""
    if table.pause:
        return table.pause.since + LONGEST_PAUSE
    if _warning_at(rules, table) < inf:
        return inf
    planned = rules.expires_at(table.game, table.stage, table.touched_at)
    return max(planned, table.warned_at + rules.notice(table.game, table.stage))


def _run_out(rules: AnyRules, table: AnyTable, wait: Wait, now: float, rng: Random) -> TableStep:
    missed: TableStep = Step(table)
    if not is_hurried(table, wait):
        table = replace(table, misses=(*table.misses, wait.player))
        line = WentAway if table.is_away(wait.player) else TimedOut
        missed = tell_beside(rules, table, wait.player, line(wait.player))
    return missed.then(play_for(rules, missed.state, wait.player, now, rng))


def _wants_ping(table: AnyTable, wait: Wait) -> bool:
    return not wait.pinged and not is_hurried(table, wait)


def _ping_at(rules: AnyRules, table: AnyTable, wait: Wait) -> float:
    slow_at = wait.since + min(rules.ping_after, table.pace.turn_limit / 2)
    return max(slow_at, table.pinged_at + PING_SPACING)


def _ping(rules: AnyRules, table: AnyTable, now: float) -> TableStep:
    """One ping a room for all who are slow, so that twenty dice do not make twenty messages."""
    slow = tuple(
        wait.player
        for wait in table.waits
        if _wants_ping(table, wait) and _is_due(table, _ping_at(rules, table, wait), now)
    )
    if not slow:
        return Step(table)
    waits = tuple(replace(w, pinged=True) if w.player in slow else w for w in table.waits)
    rooms = {player: rules.room_of(table.game, player) for player in slow}
    pings = (
        event
        for room in sorted(set(rooms.values()))
        for event in in_room(room, Ping(tuple(one for one in slow if rooms[one] == room)))
    )
    return Step(replace(table, waits=waits, pinged_at=table.clock(now)), tuple(pings))
