"""A table as one viewer may see it. Messages and pictures are made from this alone."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.table.game import Rules
from engine.table.state import AnyTable, Ending, Pace, Pause
from engine.table.timing import is_hurried, runs_out_at
from engine.table.types import NOBODY, Line, Player, Stage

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
    cohosts: tuple[Player, ...]
    players: tuple[Player, ...]
    away: tuple[Player, ...]
    stage: Stage
    started: bool
    ending: Ending | None
    pause: Pause | None
    pace: Pace
    waiting: tuple[Waiting, ...]
    recent: tuple[tuple[int, Line], ...]
    """The last few lines, each with its place in the whole game."""

    def waiting_for(self, player: Player) -> Waiting | None:
        return next((waiting for waiting in self.waiting if waiting.player == player), None)


def view(
    rules: Rules[Any, V], table: AnyTable, viewer: Player = NOBODY, moderator: bool = False
) -> TableView[V]:
    hosting = moderator or table.is_hosted_by(viewer)
    waiting = tuple(
        Waiting(
            wait.player,
            wait.number,
            None if is_hurried(table, wait) else runs_out_at(table, wait) + table.clock_lag,
        )
        for wait in table.waits
    )
    return TableView(
        game=rules.view(table.game, viewer, hosting),
        viewer=viewer,
        hosting=hosting,
        host=table.host,
        cohosts=table.cohosts,
        players=table.players,
        away=tuple(player for player in dict.fromkeys(table.misses) if table.is_away(player)),
        stage=table.stage,
        started=table.started,
        ending=table.ending,
        pause=table.pause,
        pace=table.pace,
        waiting=waiting,
        recent=tuple(enumerate(table.recent, table.line_count - len(table.recent))),
    )
