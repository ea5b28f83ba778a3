"""Short background tasks: started at once, or when a player's turn is over."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias, TypeVar

from engine.table import Player
from service.store import StorageError
from service.store.records import Gone, Record

log = logging.getLogger(__name__)


T = TypeVar("T")
Callback: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.run(work)

    def run(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """As `start`, for a caller who wants the result and may be gone by then."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def adopt(self) -> None:
        """Count the current task as one, so that stopping waits for it too."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def finish(self, time_limit: float) -> None:
        """Let those under way end, then stop the rest. What they owed stays in the outbox."""
        clock = asyncio.get_running_loop().time
        until = clock() + time_limit
        while self._tasks and clock() < until:  # one may start another
            await asyncio.wait(self._tasks, timeout=until - clock())
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError):
            log.warning("The database cannot be written: %s", error)
        elif error is not None and not isinstance(error, Gone):
            log.error("A background task failed", exc_info=error)


class TurnEnds:
    """In memory alone. After a restart, using an old prompt gets the same explanation."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._watched: dict[int, dict[Player, tuple[int, Callback]]] = {}

    def watch(self, record: Record, player: Player, turn: int, callback: Callback) -> None:
        """The turn may be over already."""
        self._watched.setdefault(record.id, {})[player] = (turn, callback)
        self.on_saved(record)

    def forget(self, party_id: int, player: Player) -> None:
        watched = self._watched.get(party_id, {})
        watched.pop(player, None)
        if not watched:
            self._watched.pop(party_id, None)

    def on_saved(self, record: Record) -> None:
        for player, (turn, callback) in tuple(self._watched.get(record.id, {}).items()):
            wait = record.table.wait_for(player)
            if wait is None or wait.number != turn:
                self.forget(record.id, player)
                self._tasks.start(callback())
