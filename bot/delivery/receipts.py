"""Tells a command what became of the table that it asked to have posted."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.delivery.failures import CallFailed
from service.store.outbox import Lane


@dataclass(eq=False, slots=True)
class _Receipt:
    outcome: asyncio.Future[CallFailed | None] = field(default_factory=asyncio.Future)
    saved: bool = False
    """Until the post is owed, an idle lane says nothing about it."""


class Receipts:
    def __init__(self, is_busy: Callable[[Lane], bool]) -> None:
        self._is_busy = is_busy
        self._open: dict[Lane, list[_Receipt]] = {}

    @asynccontextmanager
    async def expecting(self, lane: Lane) -> AsyncIterator[None]:
        """Around the change that owes the post. Waits for the first try, and raises its failure."""
        receipt = _Receipt()
        self._open.setdefault(lane, []).append(receipt)
        try:
            yield
            receipt.saved = True
            tried = receipt.outcome.done() or self._is_busy(lane)
            if tried and (failure := await receipt.outcome):
                raise failure
        finally:
            self._open[lane].remove(receipt)
            if not self._open[lane]:
                del self._open[lane]

    def is_expected(self, lane: Lane) -> bool:
        return lane in self._open

    def note_try(self, lane: Lane, failure: CallFailed | None = None) -> None:
        for receipt in self._open.get(lane, ()):
            if not receipt.outcome.done():
                receipt.outcome.set_result(failure)

    def note_idle(self, lane: Lane) -> None:
        """Its work has ended without a try: the post waits until earlier ones have been read."""
        for receipt in self._open.get(lane, ()):
            if receipt.saved and not receipt.outcome.done():
                receipt.outcome.set_result(None)
