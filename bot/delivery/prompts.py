"""Private messages that ask for a move, and must not look live once their turn is over.

They are kept in memory alone, since only a fresh interaction can edit one. After a restart, using
an old one gets the same explanation.
"""

from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from bot.tables import Record
from bot.tables.tasks import Tasks
from engine.table import Player

Close: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Prompts:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._open: dict[int, dict[Player, tuple[int, Close]]] = {}

    def watch(self, record: Record, player: Player, turn: int, close: Close) -> None:
        """`close` runs when that turn is over, which it may be already."""
        self._open.setdefault(record.id, {})[player] = (turn, close)
        self.close_stale(record)

    def forget(self, table_id: int, player: Player) -> None:
        """The player is using it, and will get an answer in its place."""
        prompts = self._open.get(table_id, {})
        prompts.pop(player, None)
        if not prompts:
            self._open.pop(table_id, None)

    def close_stale(self, record: Record) -> None:
        for player, (turn, close) in tuple(self._open.get(record.id, {}).items()):
            wait = record.table.wait_for(player)
            if wait is None or wait.number != turn:
                self.forget(record.id, player)
                self._tasks.start(close())
