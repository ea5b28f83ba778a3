"""The open pages of one table, and the scenes that keep them up to date."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import TypeAlias

import msgspec

from engine.table import MAIN_ROOM, Room
from service.app import Service
from service.store.links import digest_of
from service.store.records import Gone, Record
from ui.core.scenes import Caption
from ui.core.text import Drawn, Joined, Style, Styled, Text, plain
from ui.presenter import AnyPresenter
from web.screen.links import Links
from web.settings import WebSettings
from web.sockets import RECONNECT_NOW, Socket

_ENCODER = msgspec.json.Encoder(enc_hook=lambda caption: _encode_caption(caption))


Run: TypeAlias = tuple[str, str]
"""A style and its words. The styles are "plain", "bold", and "art", whose words name a drawing."""

# A TV may have no font for them, and the page has drawings instead.
_LEADING_EMOJI = re.compile("^[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? ")


class Audience:
    def __init__(self, presenter: AnyPresenter, guild: int) -> None:
        self.guild = guild
        self._presenter = presenter
        self.viewers: set[Socket] = set()
        self._welcomed: set[Socket] = set()
        self._revisions: dict[Room, int] = {}
        self._scenes: dict[Room, bytes] = {}
        self._join_token: str | None = None
        self._join: str | None = None
        self._lock = asyncio.Lock()

    def leave(self, viewer: Socket) -> None:
        self.viewers.discard(viewer)
        self._welcomed.discard(viewer)

    def dismiss(self, code: int) -> None:
        for viewer in list(self.viewers):
            self.leave(viewer)
            viewer.dismiss(code)

    def is_behind(self, record: Record) -> bool:
        stale = any(self._is_stale(record, room) for room in record.table.all_rooms)
        return stale or record.join_token != self._join_token

    async def show(self, record: Record, now: float) -> None:
        """Send the scenes that have changed."""
        async with self._lock:
            changed, join = await self._redraw(record), self._join
            self._join_token, self._join = record.join_token, self._join_code(record)
            if changed or join != self._join:
                update = self._update(record, changed, now)
                for viewer in tuple(self._welcomed):
                    await viewer.send(update)

    async def welcome(self, viewer: Socket, record: Record, now: float) -> None:
        await self.show(record, now)
        if viewer in self.viewers:
            await viewer.send(self._update(record, self._scenes, now))
            self._welcomed.add(viewer)

    def _is_stale(self, record: Record, room: Room) -> bool:
        return record.place(room).revision > self._revisions.get(room, -1)

    async def _redraw(self, record: Record) -> dict[Room, bytes]:
        scenes = {}
        stale = [room for room in record.table.all_rooms if self._is_stale(record, room)]
        for room in stale:
            context = self._presenter.public_context(record, room)
            scenes[room] = _ENCODER.encode(await self._presenter.scene(context))
        changed = {room: scene for room, scene in scenes.items() if scene != self._scenes.get(room)}
        self._revisions |= {room: record.place(room).revision for room in stale}
        self._scenes |= changed
        return changed

    def _join_code(self, record: Record) -> str | None:
        """The address of the join link's QR code, while of use. It changes with the link."""
        token, presenter = record.join_token, self._presenter
        if token and presenter.takes_guests(presenter.public_context(record, MAIN_ROOM)):
            return f"join.svg?{digest_of(token)[:8]}"
        return None

    def _update(self, record: Record, scenes: Mapping[Room, bytes], now: float) -> bytes:
        """With the time, so that a page counts a turn down by our clock rather than its own."""
        rooms = {room: msgspec.Raw(scene) for room, scene in scenes.items()}
        update = {"game": str(record.id), "now": now, "rooms": rooms, "join": self._join}
        return msgspec.json.encode(update)


class Audiences:
    """Of all parties."""

    def __init__(
        self,
        settings: WebSettings,
        service: Service,
        links: Links,
        presenters: Mapping[str, AnyPresenter],
    ) -> None:
        self._settings = settings
        self._service = service
        self._links = links
        self._presenters = presenters
        self._audiences: dict[int, Audience] = {}

    def knows(self, token: str) -> bool:
        return self._links.table_of(token) is not None

    async def find(self, token: str) -> tuple[Record, AnyPresenter]:
        """Raises `Gone` for any link that does not work."""
        while (party_id := self._links.table_of(token)) is not None:
            record = await self._service.parties.get(party_id)
            if self._links.table_of(token) == party_id:  # it may have moved or gone meanwhile
                return record, self._presenters[record.kind]
        raise Gone

    def has_room(self, record: Record) -> bool:
        counts = {table: len(each.viewers) for table, each in self._audiences.items()}
        in_its_server = (
            len(each.viewers) for each in self._audiences.values() if each.guild == record.guild
        )
        return (
            counts.get(record.id, 0) < self._settings.viewers_per_party
            and sum(in_its_server) < self._settings.viewers_per_server
        )

    @asynccontextmanager
    async def watching(self, record: Record, viewer: Socket) -> AsyncIterator[None]:
        audience = self._audiences.setdefault(
            record.id, Audience(self._presenters[record.kind], record.guild)
        )
        audience.viewers.add(viewer)
        try:
            yield
        finally:
            audience.leave(viewer)
            if not audience.viewers and self._audiences.get(record.id) is audience:
                del self._audiences[record.id]

    async def welcome(self, party_id: int, viewer: Socket) -> None:
        """Send a viewer who is `watching` the first scenes, and from now on every change."""
        if audience := self._audiences.get(party_id):
            await audience.welcome(
                viewer, await self._service.parties.get(party_id), self._service.now()
            )

    def show(self, record: Record) -> None:
        audience = self._audiences.get(record.id)
        if audience and audience.is_behind(record):
            self._service.tasks.start(audience.show(record, record.saved_at))

    def dismiss(self, party_id: int, *, moved: bool = False) -> None:
        if audience := self._audiences.pop(party_id, None):
            audience.dismiss(RECONNECT_NOW if moved else 1000)


def _encode_caption(caption: Caption) -> tuple[Run, ...]:
    return runs(caption.text)


@lru_cache(maxsize=4096)
def runs(text: Text) -> tuple[Run, ...]:
    (style, words), *rest = _runs(text, "plain")
    return tuple(run for run in ((style, _LEADING_EMOJI.sub("", words)), *rest) if run[1])


def _runs(text: Text, style: str) -> Iterator[Run]:
    match text:
        case Joined(parts):
            for part in parts:
                yield from _runs(part, style)
        case Styled():
            yield from _runs(text.text, "bold" if text.style is Style.BOLD else style)
        case Drawn(drawing):
            yield "art", drawing
        case _:
            yield style, plain(text)
