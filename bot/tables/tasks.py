"""Short background tasks, which are never dropped half-way without a word."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from bot.store import StorageError
from bot.store.records import Gone

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def adopt(self) -> None:
        """Count the current task as one, so that stopping waits for it too."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def finish(self, patience: float) -> None:
        """Let those under way end, then stop the rest. What they owed stays in the outbox."""
        clock = asyncio.get_running_loop().time
        until = clock() + patience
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
