"""The open pages of one table, and the server-sent events that keep them up to date."""

import asyncio
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from bot.tables import Games, Record
from bot.web.scenery import Scenery
from engine.table import Room

BACKLOG_LIMIT = 128 * 1024
"""Bytes that a page may leave unread, beyond what the operating system holds for it."""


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
    def __init__(self, games: Games, scenery: Scenery[Any], guild: int) -> None:
        self.guild = guild
        self._games = games
        self._scenery = scenery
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
        game, scenes = self._games.of(record), {}
        stale = [room for room in record.table.all_rooms if self._is_stale(record, room)]
        for room in stale:
            context = self._games.public_context(game, record, room)
            scenes[room] = msgspec.json.encode(await self._scenery.scene(context))
        changed = {room: scene for room, scene in scenes.items() if scene != self._scenes.get(room)}
        self._revisions |= {room: record.place(room).revision for room in stale}
        self._scenes |= changed
        return changed


def _update(record: Record, scenes: Mapping[Room, bytes], now: float) -> object:
    """With the time, so that a page counts a turn down by our clock rather than its own."""
    rooms = {room: msgspec.Raw(scene) for room, scene in scenes.items()}
    return {"game": str(record.id), "now": now, "rooms": rooms}
