"""The roll call before a game: who does not answer starts on the autopilot."""

from math import ceil

from msgspec.structs import replace

from engine.table.events import RollCalled
from engine.table.state import MISSES_UNTIL_AWAY, AnyTable, RollCall
from engine.table.types import HOUR, MINUTE, Player, Reason, Refusal, Step, is_computer

LASTS = 3 * HOUR
"""A roll call that was tried out weeks ago must not put everyone on the autopilot."""
_SPACING = MINUTE


def call(table: AnyTable, by: Player, now: float) -> Step[AnyTable] | Refusal:
    """Calling again pings only those who have not answered."""
    last = table.roll_call
    if table.started:
        return Refusal(Reason.ALREADY_STARTED)
    if last and (wait := last.called_at + _SPACING - now) > 0:
        return Refusal(Reason.CALLED_RECENTLY, ceil(wait))
    table = answer(replace(table, roll_call=RollCall(now, last.present if last else ())), by)
    return Step(table, (RollCalled(missing(table)),) if missing(table) or not last else ())


def open_unasked(table: AnyTable, now: float) -> AnyTable:
    last = table.roll_call
    return replace(table, roll_call=RollCall(now, last.present if last else ()))


def answer(table: AnyTable, player: Player) -> AnyTable:
    called = table.roll_call
    if called is None or player not in missing(table):
        return table
    return replace(table, roll_call=replace(called, present=(*called.present, player)))


def missing(table: AnyTable) -> tuple[Player, ...]:
    if (called := table.roll_call) is None:
        return ()
    return tuple(one for one in table.players if not (is_computer(one) or one in called.present))


def close(table: AnyTable, excused: tuple[Player, ...]) -> AnyTable:
    """Without a roll call, only those who have said that they cannot come are absent."""
    absent = missing(table) if table.roll_call else excused
    return replace(table, roll_call=None, misses=absent * MISSES_UNTIL_AWAY)
