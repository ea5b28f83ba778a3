"""The open pages of one table, and the server-sent events that keep them up to date."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import TypeAlias

import msgspec

from engine.table import Room
from service.app import Service
from service.store.records import Gone, Record
from ui.core.scenes import Caption
from ui.core.text import Drawn, Joined, Style, Styled, Text, plain
from ui.presenter import AnyPresenter
from web.links import Links
from web.settings import WebSettings

BACKLOG_LIMIT = 128 * 1024
"""Bytes that a page may leave unread, beyond what the operating system holds for it."""
_ENCODER = msgspec.json.Encoder(enc_hook=lambda caption: _encode_caption(caption))


Run: TypeAlias = tuple[str, str]
"""A style and its words. The styles are "plain", "bold", and "art", whose words name a drawing."""

# A TV may have no font for them, and the page has drawings instead.
_LEADING_EMOJI = re.compile("^[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? ")


class Viewer:
    """One open page. Nothing ever waits for it."""

    def __init__(self, transport: asyncio.Transport, *, chunked: bool) -> None:
        self._transport = transport
        self._chunked = chunked
        self.dismissed = asyncio.Event()

    def send(self, event: bytes, chunk: bytes) -> None:
        """Straight to the socket: waking a task for each page would double what it costs."""
        transport = self._transport
        if transport.get_write_buffer_size() > BACKLOG_LIMIT:
            transport.abort()
        elif not transport.is_closing():
            transport.write(chunk if self._chunked else event)


def send(viewers: Iterable[Viewer], name: bytes, data: object) -> None:
    event = b"event: %b\ndata: %b\n\n" % (name, msgspec.json.encode(data))
    chunk = b"%x\r\n%b\r\n" % (len(event), event)
    for viewer in viewers:
        viewer.send(event, chunk)


class Audience:
    def __init__(self, presenter: AnyPresenter, guild: int) -> None:
        self.guild = guild
        self._presenter = presenter
        self.viewers: set[Viewer] = set()
        self._welcomed: set[Viewer] = set()
        self._revisions: dict[Room, int] = {}
        self._scenes: dict[Room, bytes] = {}
        self._lock = asyncio.Lock()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self._welcomed.discard(viewer)

    def dismiss(self) -> None:
        for viewer in list(self.viewers):
            self.leave(viewer)
            viewer.dismissed.set()

    def announce_move(self) -> None:
        """The link now leads to another game. Pages reconnect at once, and report no fault."""
        send(self._welcomed, b"moved", 0)

    def is_behind(self, record: Record) -> bool:
        return any(self._is_stale(record, room) for room in record.table.all_rooms)

    async def show(self, record: Record, now: float) -> None:
        """Send the scenes that have changed."""
        async with self._lock:
            if changed := await self._redraw(record):
                send(self._welcomed, b"scenes", _update(record, changed, now))

    async def welcome(self, viewer: Viewer, record: Record, now: float) -> None:
        await self.show(record, now)
        if viewer in self.viewers:
            send([viewer], b"scenes", _update(record, self._scenes, now))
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


def _update(record: Record, scenes: Mapping[Room, bytes], now: float) -> object:
    """With the time, so that a page counts a turn down by our clock rather than its own."""
    rooms = {room: msgspec.Raw(scene) for room, scene in scenes.items()}
    return {"game": str(record.id), "now": now, "rooms": rooms}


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
            and sum(counts.values()) < self._settings.viewers_in_all
        )

    @asynccontextmanager
    async def watching(self, record: Record, viewer: Viewer) -> AsyncIterator[None]:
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

    async def welcome(self, party_id: int, viewer: Viewer) -> None:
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
            if moved:
                audience.announce_move()
            audience.dismiss()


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
