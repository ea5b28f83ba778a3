"""Who is behind an own link, and at which round of their party."""

from contextlib import suppress

from msgspec import Struct

from engine.table import MINUTE, Player
from service.app import Service
from service.store.records import Gone, Record
from service.use_cases import members
from ui.app import Ui
from web.guests.index import LinkIndex

_MEMBERSHIP_FRESH_FOR = 5 * MINUTE


class Visit(Struct, frozen=True):
    digest: str
    record: Record
    player: Player


class Visits:
    def __init__(self, service: Service, ui: Ui, index: LinkIndex) -> None:
        self._service = service
        self._ui = ui
        self._index = index
        self._checked_at: dict[tuple[int, int], float] = {}

    async def at(self, digest: str, party_id: int | None = None) -> Visit:
        """By default the newest round that they take part in. Raises `Gone`."""
        found = []
        for one in self._index.parties_of(digest):
            if party_id in (None, one):
                with suppress(Gone):
                    found.append(await self._at(digest, one))
        if not found:
            raise Gone
        return found[0] if len(found) == 1 else max(found, key=self._rank)

    def is_inside(self, record: Record, player: Player) -> bool:
        """Whether they, or someone in their care, may see what the party's channel does."""
        presenter = self._ui.of(record)
        family = (player, *record.wards_of(player))
        return any(one in record.table.players for one in family) or any(
            presenter.phone.is_inside(presenter.context(record, one)) for one in family
        )

    def _rank(self, visit: Visit) -> tuple[bool, int]:
        return self.is_inside(visit.record, visit.player), visit.record.id

    async def _at(self, digest: str, party_id: int) -> Visit:
        visit = _visit(await self._service.parties.get(party_id), digest)
        person, now = visit.record.people[visit.player], self._service.now()
        key = (party_id, visit.player)
        if person.is_member and now - self._checked_at.get(key, 0) >= _MEMBERSHIP_FRESH_FOR:
            recent = self._checked_at.items()
            self._checked_at = {one: at for one, at in recent if now - at < _MEMBERSHIP_FRESH_FOR}
            self._checked_at[key] = now
            await members.look_for_member(self._service, party_id, person.user or 0)
            return _visit(await self._service.parties.get(party_id), digest)
        return visit


def _visit(record: Record, digest: str) -> Visit:
    if (link := record.links.get(digest)) is None or not link.lets_in:
        raise Gone
    return Visit(digest, record, link.player)
