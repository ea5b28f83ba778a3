"""A table as one viewer may see it. Messages and pictures are made from this alone."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.table import roll_call
from engine.table.game import Rules
from engine.table.hosting import may_take_over
from engine.table.state import AnyTable, Ending, Pace, Pause
from engine.table.timing import is_hurried, runs_out_at
from engine.table.types import MAIN_ROOM, NOBODY, Line, Player, Room, Stage

V = TypeVar("V")


class Waiting(Struct, frozen=True):
    player: Player
    number: int
    until: float | None
    """When the autopilot steps in, by the calendar; None if it is playing this turn anyway."""


class TableView(Struct, Generic[V], frozen=True):
    game: V
    viewer: Player
    hosting: bool
    host: Player
    host_gone: bool
    cohosts: tuple[Player, ...]
    asked_to_host: tuple[Player, ...]
    may_take_over: bool
    """The host has gone, and the viewer may take their place."""
    removed: tuple[Player, ...]
    """For a host, all who were removed. For anyone else, only the viewer if they were."""
    players: tuple[Player, ...]
    away: tuple[Player, ...]
    stage: Stage
    started: bool
    ending: Ending | None
    pause: Pause | None
    pace: Pace
    is_listening: bool
    """The viewer has their own narration on."""
    room: Room
    """The one that is seen: for a player, their own."""
    has_rooms: bool
    waiting: tuple[Waiting, ...]
    """In this room."""
    skippable: tuple[Waiting, ...]
    """For a host: in every room."""
    recent: tuple[tuple[int, Line], ...]
    """The last few lines, each with its place in the whole game."""
    present: int | None
    """During a roll call, how many are here."""
    missing: tuple[Player, ...]
    """Who has not answered it."""

    def waiting_for(self, player: Player) -> Waiting | None:
        return next((waiting for waiting in self.waiting if waiting.player == player), None)


def view(
    rules: Rules[Any, V], table: AnyTable, viewer: Player = NOBODY, moderator: bool = False
) -> TableView[V]:
    hosting = moderator or table.is_hosted_by(viewer)
    room = rules.room_of(table.game, viewer)
    return _seen(rules, table, rules.view(table.game, viewer, hosting), room, viewer, hosting)


def view_of_room(rules: Rules[Any, V], table: AnyTable, room: Room) -> TableView[V]:
    """What this room's message is made from."""
    if room == MAIN_ROOM:
        return view(rules, table)
    return _seen(rules, table, rules.view_of_room(table.game, room), room, NOBODY, False)


def _seen(
    rules: Rules[Any, V], table: AnyTable, game: V, room: Room, viewer: Player, hosting: bool
) -> TableView[V]:
    waiting = tuple(
        Waiting(
            wait.player,
            wait.number,
            None if is_hurried(table, wait) else runs_out_at(table, wait) + table.clock_lag,
        )
        for wait in table.waits
    )
    log, missing = table.log(room), roll_call.missing(table)
    return TableView(
        game=game,
        viewer=viewer,
        hosting=hosting,
        host=table.host,
        host_gone=table.host_gone,
        cohosts=table.cohosts,
        asked_to_host=table.asked_to_host,
        may_take_over=table.host_gone and (hosting or may_take_over(table, viewer)),
        removed=tuple(one for one in table.removed if hosting or one == viewer),
        players=table.players,
        away=table.away,
        stage=table.stage,
        started=table.started,
        ending=table.ending,
        pause=table.pause,
        pace=table.pace,
        is_listening=viewer in table.listeners,
        room=room,
        has_rooms=bool(table.rooms),
        waiting=tuple(one for one in waiting if rules.room_of(table.game, one.player) == room),
        skippable=waiting if hosting else (),
        recent=tuple(enumerate(log.recent, log.line_count - len(log.recent))),
        present=len(table.players) - len(missing) if table.roll_call else None,
        missing=missing,
    )
