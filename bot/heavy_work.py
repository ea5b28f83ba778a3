"""A queue for work that takes much memory, such as decoding what people upload."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

_ADMITTED = 2
"""One is being worked on while the next fetches its input."""


class HeavyWork:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_ADMITTED)
        self._taking_places = asyncio.Lock()
        self._people: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Always the same thread, because the allocator keeps freed memory for each one.
        self._worker = ThreadPoolExecutor(1, "heavy-work")

    @asynccontextmanager
    async def turn(self, user: int, *, alone: bool = False) -> AsyncIterator[None]:
        """A person has one turn in the queue at a time, so their flood delays only them.

        Work whose input is itself large goes `alone`, with no other input in memory beside it.
        """
        async with self._people.setdefault(user, asyncio.Lock()), AsyncExitStack() as places:
            async with self._taking_places:  # or two could each hold a place that the other needs
                for _ in range(_ADMITTED if alone else 1):
                    await places.enter_async_context(self._places)
            yield

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, work)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
