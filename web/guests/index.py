"""Which parties a link leads to. It is all in memory, so a wrong link costs no query."""

from collections.abc import Collection

from service.app import Service
from service.store import links
from service.store.records import Record


class LinkIndex:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._parties: dict[str, set[int]] = {}
        self._digests: dict[int, set[str]] = {}

    def __bool__(self) -> bool:
        return bool(self._parties)

    async def load(self) -> None:
        for digest, party_id, guild in await links.load_all(self._service.database):
            if self._service.uptime.serves(guild):
                self._set(party_id, {*self._digests.get(party_id, ()), digest})

    def parties_of(self, digest: str) -> list[int]:
        """The oldest first. An own link leads to every round of its party."""
        return sorted(self._parties.get(digest, ()))

    def update(self, record: Record) -> set[int]:
        """Returns the other rounds of the links that are new here."""
        added = record.links.keys() - self._digests.get(record.id, ())
        self._set(record.id, record.links.keys())
        return {other for digest in added for other in self._parties[digest]} - {record.id}

    def drop(self, party_id: int) -> None:
        self._set(party_id, ())

    def _set(self, party_id: int, digests: Collection[str]) -> None:
        old, new = self._digests.pop(party_id, set()), set(digests)
        for digest in old - new:
            self._parties[digest].remove(party_id)
            if not self._parties[digest]:
                del self._parties[digest]
        for digest in new - old:
            self._parties.setdefault(digest, set()).add(party_id)
        if new:
            self._digests[party_id] = new
