"""A queue for work that takes much memory, such as decoding what people upload."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

_ADMITTED = 2
"""One is being worked on while the next fetches its input."""


class HeavyWork:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_ADMITTED)
        self._people: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Always the same thread, because the allocator keeps freed memory for each one.
        self._worker = ThreadPoolExecutor(1, "heavy-work")

    @asynccontextmanager
    async def turn(self, user: int) -> AsyncIterator[None]:
        """A person holds one place in the queue at a time, so their flood delays only them."""
        async with self._people.setdefault(user, asyncio.Lock()), self._places:
            yield

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, work)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
