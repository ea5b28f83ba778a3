"""Which of a table's messages a change makes stale."""

from typing import Any

from bot.store.records import Record
from engine.table import MAIN_ROOM, Room, Rules, view


def changed_rooms(rules: Rules[Any, Any], before: Record, after: Record) -> set[Room]:
    """None for a private change: even an edit that changes nothing shows that someone acted."""
    old, new = before.table, after.table
    renamed = any(after.people[player].name != who.name for player, who in before.people.items())
    countdowns_moved = new.waits and old.clock_lag != new.clock_lag
    if renamed or countdowns_moved or _shown_everywhere(before) != _shown_everywhere(after):
        return set(new.all_rooms)
    told = {room for room in new.all_rooms if old.log(room).line_count != new.log(room).line_count}
    if MAIN_ROOM not in told and view(rules, old) != view(rules, new):
        told.add(MAIN_ROOM)
    return told


def _shown_everywhere(record: Record) -> tuple[object, ...]:
    table = record.table
    channels = [record.place(room).channel for room in table.all_rooms] if table.rooms else ()
    return record.texts, record.language, table.stage, table.pace, channels
