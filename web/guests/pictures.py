"""The pictures of recent answers, until their pages have fetched them."""

import asyncio
from collections import OrderedDict
from hashlib import sha256
from pathlib import PurePosixPath

from engine.table import MINUTE
from service.clock import Clock
from ui.core.messages import Picture

KEPT_FOR = 10 * MINUTE
_MAX_BYTES = 48 * 2**20


class Pictures:
    """A name is a digest of the content, so only someone who was shown a picture can ask for it."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock.now
        self._kept: OrderedDict[tuple[int, str], tuple[float, bytes]] = OrderedDict()
        self._size = 0

    async def keep(self, party_id: int, picture: Picture) -> str:
        """Returns its name."""
        suffix = PurePosixPath(picture.filename).suffix
        is_ready = picture.quick or suffix == ".jpg"
        body = picture.draw() if is_ready else await asyncio.to_thread(picture.draw)
        key = (party_id, sha256(body).hexdigest()[:32] + suffix)
        self._drop(key)
        self._kept[key] = (self._now() + KEPT_FOR, body)
        self._size += len(body)
        self._tidy()
        return key[1]

    def find(self, party_id: int, name: str) -> bytes | None:
        self._tidy()
        found = self._kept.get((party_id, name))
        return found[1] if found else None

    def drop(self, party_id: int) -> None:
        for key in [key for key in self._kept if key[0] == party_id]:
            self._drop(key)

    def _tidy(self) -> None:
        while self._kept:
            key, (until, _) = next(iter(self._kept.items()))
            if until > self._now() and self._size <= _MAX_BYTES:
                return
            self._drop(key)

    def _drop(self, key: tuple[int, str]) -> None:
        self._size -= len(self._kept.pop(key, (0, b""))[1])
