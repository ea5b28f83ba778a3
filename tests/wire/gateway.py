"""The gateway: sessions for each shard, heartbeats, resuming, and ways to break them."""

import asyncio
import contextlib
import zlib
from collections import deque

import discord
import msgspec
from aiohttp import WSMsgType, web

from tests.wire.world import BOT_ID, bot_payload

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
REQUEST_MEMBERS, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 8, 9, 10, 11


class Link:
    """One WebSocket. Sending only queues, so that many events can leave at the same instant."""

    def __init__(self, socket, transport, compressed):
        self.socket, self.transport = socket, transport
        self._zlib = zlib.compressobj(1) if compressed else None
        self.frames = asyncio.Queue()
        self.dead = False

    def send(self, op, data=None):
        self.frames.put_nowait(msgspec.json.encode({"op": op, "d": data}))

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self._write(await self.frames.get())

    async def _write(self, frame):
        if self._zlib is None:
            await self.socket.send_frame(frame, WSMsgType.TEXT)
            return
        # One stream for the whole connection, flushed after each message.
        packed = self._zlib.compress(frame) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
        await self.socket.send_frame(packed, WSMsgType.BINARY)


class Session:
    """A shard's stream of events, which outlives its link so that it can be resumed."""

    def __init__(self, session_id, shard, intents, link):
        self.id, self.shard, self.intents, self.link = session_id, shard, intents, link
        self.sequence = 0
        self.recent = deque(maxlen=2000)

    def serves(self, guild):
        index, count = self.shard
        return (guild.id >> 22) % count == index

    def dispatch(self, event, data):
        self.sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.link:
            self.link.frames.put_nowait(frame)


class Gateway:
    def __init__(self, world, token):
        self._world, self._token = world, token
        self._links = set()
        self.sessions = {}
        self.identifies = 0
        self.resumes = 0
        self.compresses = True
        self.compressed_links = 0
        self.recommended_shards = 1
        self.reachable = asyncio.Event()
        """While this is cleared, new connections hang."""
        self.reachable.set()

    @property
    def url(self):
        return self._world.origin.replace("http", "ws") + "/gateway"

    @property
    def connected(self):
        """The ids of the shards that are connected now."""
        return {session.shard[0] for session in self.sessions.values() if session.link}

    def session_for(self, guild):
        return next((each for each in self.sessions.values() if each.serves(guild)), None)

    def dispatch(self, guild, event, data):
        session = self.session_for(guild)
        if session and (session.intents.guild_messages or not event.startswith("MESSAGE_")):
            session.dispatch(event, data)

    def reconnect(self):
        """Ask every shard to reconnect and resume, as Discord does every few hours."""
        for link in self._links:
            link.send(RECONNECT)

    def drop(self, *, resumable=True):
        """Cut every connection. Unless `resumable`, shards must identify again and lose events."""
        for session in self.sessions.values():
            session.link = None
        if not resumable:
            self.sessions.clear()
        for link in self._links:
            link.transport.abort()

    def go_silent(self):
        """As when a router dies: nothing more gets through, and nothing says so."""
        self.reachable.clear()
        for session in self.sessions.values():
            session.link = None
        for link in self._links:
            link.dead = True

    async def serve(self, request):
        await self.reachable.wait()
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        compressed = self.compresses and request.query.get("compress") == "zlib-stream"
        self.compressed_links += compressed
        link = Link(socket, request.transport, compressed)
        self._links.add(link)
        writer = asyncio.create_task(link.write())
        link.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not link.dead:
                    await self._receive(link, **msgspec.json.decode(frame.data))
        finally:
            writer.cancel()
            self._links.discard(link)
            for session in self.sessions.values():
                if session.link is link:
                    session.link = None
        return socket

    async def _receive(self, link, op, d):
        if op == HEARTBEAT:
            link.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self._token:
            await link.socket.close(code=4004)
        elif op == IDENTIFY:
            self._identify(link, tuple(d.get("shard", (0, 1))), d["intents"])
        elif op == RESUME:
            self._resume(link, d["session_id"], d["seq"] or 0)
        elif op == REQUEST_MEMBERS:
            self._send_members(self._world.guilds[int(d["guild_id"])], d)

    def _send_members(self, guild, asked):
        if not 0 < len(asked.get("user_ids") or ()) <= 100:
            self._world.violations.append("members were asked for, and not by 1 to 100 ids")
        members = [found for user in asked["user_ids"] if (found := self._world.member(int(user)))]
        chunk = {"guild_id": str(guild.id), "chunk_index": 0, "chunk_count": 1}
        self.dispatch(
            guild, "GUILD_MEMBERS_CHUNK", chunk | {"members": members, "nonce": asked["nonce"]}
        )

    def _identify(self, link, shard, intent_bits):
        self.identifies += 1
        intents = discord.Intents._from_value(intent_bits)
        if intents.members or intents.presences or intents.message_content:
            self._world.violations.append("IDENTIFY asked for a privileged intent")
        session = Session(f"session{self.identifies}", shard, intents, link)
        self.sessions = {
            other: kept for other, kept in self.sessions.items() if other[1] == shard[1]
        } | {shard: session}
        guilds = [g for g in self._world.guilds.values() if g.has_bot and session.serves(g)]
        ready = {
            "v": 10,
            "user": bot_payload(),
            "application": {"id": str(BOT_ID), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, link, session_id, seen):
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if session is None or session.recent[0][0] > seen + 1:
            link.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.link = link
        for sequence, frame in session.recent:
            if sequence > seen:
                link.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
