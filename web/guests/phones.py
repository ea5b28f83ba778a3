"""The guests' open pages, and keeping them up to date.

A page is sent only the parts whose bytes have changed, so traffic tells nothing that it does not
show. In play, a page's own part is not even made unless it can have changed.
"""

import asyncio
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.table import MAIN_ROOM, Player, Room, Stage
from service.app import Service
from service.store.records import Record
from ui.app import Ui
from web.guests import encoding
from web.guests.index import LinkIndex
from web.guests.parts import Parts
from web.guests.pictures import Pictures
from web.guests.visits import Visit, Visits
from web.settings import WebSettings
from web.sockets import Socket

log = logging.getLogger(__name__)

_PAGES_IN_A_ROW = 10
"""Own parts that are made before other work gets a turn."""


class Page:
    def __init__(self, socket: Socket, visit: Visit, locale: str) -> None:
        self.socket = socket
        self.digest = visit.digest
        self.player = visit.player
        self.locale = locale
        self.family: Sequence[Player] = ()
        """Its guest, and those in their care."""
        self.is_inside = False
        self.rooms: Sequence[Room] = ()
        self.made_from: object = None
        """All that its own part depended on, when that was last made in play."""
        self._sent: dict[str, bytes | None] = {}

    async def send(self, parts: Mapping[str, bytes | None], now: float) -> None:
        changed = {name: json for name, json in parts.items() if json != self._sent.get(name)}
        if changed:
            self._sent |= changed
            pairs = (
                b'"%b":%b' % (name.encode(), json or b"null") for name, json in changed.items()
            )
            await self.socket.send(b'{"now":%.3f,%b}' % (now, b",".join(pairs)))


class _Party:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.pages: list[Page] = []
        self.shown: Record | None = None
        self.is_behind = False
        self.is_updating = False


class Phones:
    def __init__(
        self,
        settings: WebSettings,
        service: Service,
        ui: Ui,
        index: LinkIndex,
        visits: Visits,
        pictures: Pictures,
    ) -> None:
        self._settings = settings
        self._service = service
        self._ui = ui
        self._index = index
        self._visits = visits
        self._pictures = pictures
        self._parties: dict[int, _Party] = {}

    def has_room(self, visit: Visit) -> bool:
        party = self._parties.get(visit.record.id)
        return party is None or len(party.pages) < self._settings.pages_per_party

    @contextmanager
    def following(self, visit: Visit, socket: Socket, locale: str) -> Iterator[None]:
        """A link's oldest page makes way, since a phone that changes network leaves one behind."""
        party_id, page = visit.record.id, Page(socket, visit, locale)
        parts = Parts(self._service, self._ui.of(visit.record), self._pictures)
        party = self._parties.setdefault(party_id, _Party(parts))
        party.pages.append(page)
        same = [one for one in party.pages if one.digest == visit.digest]
        for old in same[: -self._settings.pages_per_link]:
            old.socket.dismiss()
        self.update(party_id)
        try:
            yield
        finally:
            party.pages.remove(page)
            if not party.pages and self._parties.get(party_id) is party:
                del self._parties[party_id]

    def update(self, party_id: int, *, news: bool = False) -> None:
        """Changes that come faster than they are sent are sent as one."""
        if party := self._parties.get(party_id):
            party.is_behind = True
            party.parts.news_version += news
            if not party.is_updating:
                party.is_updating = True
                self._service.tasks.start(self._catch_up(party_id, party))

    def dismiss(self, party_id: int) -> None:
        for page in self._parties[party_id].pages if party_id in self._parties else ():
            page.socket.dismiss()

    def dismiss_all(self) -> None:
        for party_id in self._parties:
            self.dismiss(party_id)

    async def _catch_up(self, party_id: int, party: _Party) -> None:
        try:
            while party.is_behind:
                party.is_behind = False
                await self._show(party, await self._service.parties.get(party_id))
        except BaseException:
            self.dismiss(party_id)  # they reconnect, which is better than showing the past
            raise
        finally:
            party.is_updating = False

    async def _show(self, party: _Party, record: Record) -> None:
        """First what all share, so that a move or the bell reaches every page at once."""
        pages, now = self._concerned(party, record), self._service.now()
        party.shown, stamps = record, []
        for page in pages:
            shared, stamp = await self._shared(party.parts, record, page)
            stamps.append(stamp)
            await page.send(shared, now)
        table = record.table
        waits, away = {wait.player: wait for wait in table.waits}, table.away
        everyone = (table.pause, table.hosts, table.asked_to_host, table.clock_lag, record.people)
        due = []
        for page, stamp in zip(pages, stamps, strict=True):
            is_up = any(one in waits for one in page.family)
            seats = [(one in away, one in table.players) for one in page.family]
            made_from = None if is_up else (stamp, seats, everyone)
            if table.stage is not Stage.PLAY or not page.is_inside:
                made_from = None
            if made_from is None or made_from != page.made_from:
                due.append((not is_up, page))
            page.made_from = made_from
        for number, (_, page) in enumerate(sorted(due, key=lambda one: one[0]), 1):
            await page.send({"own": await self._own(party.parts, record, page)}, now)
            if number % _PAGES_IN_A_ROW == 0:
                await asyncio.sleep(0)

    def _concerned(self, party: _Party, record: Record) -> list[Page]:
        """A move at a small table concerns only those who sit there."""
        old, table, found = party.shown or record, record.table, []
        changed = {
            room
            for room in table.all_rooms
            if room not in old.table.all_rooms
            or old.place(room).revision != record.place(room).revision
        }
        same_people = old.people is record.people and old.table.players is table.players
        same_people &= table.stage is Stage.PLAY and old.table.hosts == table.hosts
        for page in party.pages:
            link = record.links.get(page.digest)
            if link is None or not link.lets_in:
                page.socket.dismiss()
            elif not (same_people and page.family):
                page.family = (page.player, *record.wards_of(page.player))
                page.is_inside = self._visits.is_inside(record, page.player)
                found.append(page)
            elif MAIN_ROOM in changed or not changed.isdisjoint(page.rooms) or not page.is_inside:
                found.append(page)
        return found

    async def _shared(
        self, parts: Parts, record: Record, page: Page
    ) -> tuple[dict[str, bytes | None], object]:
        table, rules = record.table, self._service.games.of(record)
        shared: dict[str, bytes | None] = dict.fromkeys(("invitation", "news"))
        shared |= dict.fromkeys(f"scene{room}" for room in page.rooms)
        page.rooms, stamps = (), []
        if page.is_inside and table.started:
            rooms = (
                rules.room_of(table.game, one) if table.rooms else MAIN_ROOM for one in page.family
            )
            page.rooms = tuple(dict.fromkeys(rooms))
        for room in page.rooms:
            scene = await parts.scene(record, room, page.locale)
            shared[f"scene{room}"] = scene.json
            stamps.append((room, scene.stamp))
        if page.is_inside and table.stage is not Stage.PLAY:
            shared["invitation"] = (await parts.invitation(record, page.locale)).json
            shared["news"] = (await parts.news(record, page.locale)).json
        return shared, stamps

    async def _own(self, parts: Parts, record: Record, page: Page) -> bytes:
        in_play = record.table.stage is Stage.PLAY
        rows = () if in_play else (await parts.invitation(record, page.locale)).rows
        own = {
            "party": str(record.id),
            "rounds": list(map(str, self._index.parties_of(page.digest))),
            "stage": record.table.stage.value,
            "isMember": record.people[page.player].is_member,
            "seats": [await parts.seat(record, one, page.locale, rows) for one in page.family],
        }
        return encoding.encode(own)
