"""A Discord on loopback, for what simcord cannot show: a real process, limits, time and faults.

async with WireServer() as server:
    channel, ann = server.add_channel(), server.add_person("Ann")
    async with BotProcess(server, tmp_path / "games.db") as bot:
        await ann.slash(channel, "wishwell new")
        assert (await ann.click(channel, "Leave")).answered
    assert not server.violations
"""

import asyncio
import mimetypes
import re
import socket
import time
from dataclasses import dataclass
from email.utils import formatdate

import msgspec
from aiohttp import web
from discord import ChannelType

from tests.wire.faults import Faults, RateLimited, RateLimits
from tests.wire.gateway import Gateway
from tests.wire.interactions import Interaction, Interactions
from tests.wire.messages import Messages
from tests.wire.people import Person
from tests.wire.routes import Routes
from tests.wire.world import MEMBER_PERMISSIONS, ApiError, Channel, Guild, Upload, World

TOKEN = "loopback.only.token"


@dataclass(slots=True)
class Call:
    """One HTTP request. `at` is `time.monotonic()`; `status` stays None if it had no effect."""

    at: float
    method: str
    path: str
    cause: str = "unknown"
    channel: Channel | None = None
    interaction: Interaction | None = None
    message_id: str | None = None
    wants_response: bool = False
    body: object = None
    files: tuple = ()
    file_bytes: int = 0
    fault: int | str | None = None
    status: int | None = None


class WireServer:
    """With `keep_bodies` off, the log drops what each call carried, to save memory."""

    def __init__(self, *, rate_limits=True, keep_bodies=True, seed=0):
        self.token = TOKEN
        self.world = World()
        self.gateway = Gateway(self.world, self.token)
        self.messages = Messages(self.world, self.gateway)
        self.interactions = Interactions(self.world, self.gateway, self.messages)
        self.routes = Routes(self.world, self.gateway, self.messages, self.interactions)
        self.faults = Faults(seed)
        self.rate_limits = RateLimits(rate_limits)
        self.violations = self.world.violations
        self.ahead = 0.0
        """How far Discord's clock is ahead of this machine's. A bot reads it when it starts."""
        self.log = []
        self.watchers = []
        """Each is given every call once it has had its effect, before the bot hears of that."""
        self._keep_bodies = keep_bodies

    async def __aenter__(self):
        self._closing = asyncio.Event()
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None))
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0))
        await web.SockSite(self._runner, listener, backlog=1024).start()
        self.world.origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.api_url = f"{self.world.origin}/api/v10"
        return self

    async def __aexit__(self, *error):
        self._closing.set()
        self.gateway.reachable.set()
        self.gateway.drop()
        await self._runner.cleanup()

    def add_guild(self, name="Office", *, locale="en-US", shard=(0, 1)):
        """`shard` is (id, count): the shard that the new server falls to."""
        guild = Guild(self.world.lasting_id(shard), name, locale)
        self.world.guilds[guild.id] = guild
        self.gateway.dispatch(guild, "GUILD_CREATE", guild.payload())
        return guild

    def add_channel(
        self, guild=None, name="games", *, app_permissions=MEMBER_PERMISSIONS, news=False
    ):
        """A text channel, by default in the first server."""
        guild = guild or next(iter(self.world.guilds.values()), None) or self.add_guild()
        channel = Channel(self.world.lasting_id(), name, guild, app_permissions=app_permissions)
        channel.type = ChannelType.news if news else ChannelType.text
        self.world.channels[channel.id] = channel
        guild.channels.append(channel)
        self.gateway.dispatch(guild, "CHANNEL_CREATE", channel.payload())
        return channel

    def add_private_thread(self, parent):
        """One that the bot has not been added to."""
        thread = Channel(self.world.lasting_id(), "private", parent.guild, parent)
        thread.type, thread.bot_joined = ChannelType.private_thread, False
        self.world.channels[thread.id] = thread
        parent.guild.channels.append(thread)
        return thread

    def add_person(self, name, *, locale="en-US", permissions=MEMBER_PERMISSIONS, dms_open=True):
        """Someone who is a member of every server."""
        person = Person(self.world, self.interactions, name, locale, permissions, dms_open)
        self.world.people[person.id] = person
        self.world.channels[person.dm.id] = person.dm
        return person

    def remove_bot(self, guild):
        guild.has_bot = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def delete_channel(self, channel):
        del self.world.channels[channel.id]
        channel.guild.channels.remove(channel)
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(channel.guild, event, channel.payload())

    def delete_message(self, message):
        self.messages.delete(message)

    def expire_attachments(self):
        self.world.uploads.clear()

    def calls(self, cause):
        return [call for call in self.log if call.cause == cause]

    async def until(self, condition, timeout=20.0):
        """Wait until `condition()` gives something true, and return that."""
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Not true after {timeout} s. Violations: {self.violations}")
            await asyncio.sleep(0.01)
        return result

    async def until_text(self, channel, text, timeout=20.0):
        """Wait for a message that everyone in the channel (or `person.dm`) sees, and return it."""

        def newest():
            return next((each for each in reversed(channel.messages) if text in each.text), None)

        return await self.until(newest, timeout)

    async def until_quiet(self, seconds=0.3, timeout=20.0):
        """Wait until the bot has made no call for `seconds`."""
        began = time.monotonic()

        def quiet():
            return time.monotonic() - max(began, self.log[-1].at if self.log else 0) >= seconds

        await self.until(quiet, timeout)

    async def _handle(self, request):
        if request.path == "/gateway":
            return await self.gateway.serve(request)
        call = Call(time.monotonic(), request.method, request.path)
        call.wants_response = "with_response" in request.query_string
        self.log.append(call)
        if request.path.startswith("/attachments/"):
            upload = self.world.uploads.get(request.path.split("/")[2])
            call.cause, call.status = "attachment", 200 if upload else 404
            return web.Response(status=call.status, body=upload and upload.data)
        handler = self.routes.resolve(call)
        call.fault, delay = self.faults.pick(call), self.faults.one_way()
        if call.fault and call.interaction:
            call.interaction.disturbed = True
        try:
            call.body, call.files = await _read(request)
        except ConnectionError:
            # The bot died in the middle of its request.
            return _reset(request)
        call.file_bytes = sum(len(upload.data) for upload in call.files)
        if call.fault == "hang":
            await self._closing.wait()
        if call.fault in ("hang", "reset"):
            return _reset(request)
        if delay:
            await asyncio.sleep(delay)
        response = self._answer(call, handler, request.headers.get("Authorization"))
        for watcher in self.watchers:
            watcher(call)
        if not self._keep_bodies:
            call.body, call.files = None, ()
        if delay:
            await asyncio.sleep(delay)
        return _reset(request) if call.fault == "reset-after" else response

    def _answer(self, call, handler, authorization):
        headers = {}
        try:
            if call.fault == 429:
                raise RateLimited(0.1, "shared")
            if isinstance(call.fault, Exception):
                raise call.fault
            if isinstance(call.fault, int):
                raise ApiError(call.fault, 0, "Server error")
            if call.interaction is None:
                if authorization != f"Bot {self.token}":
                    raise ApiError(401, 0, "401: Unauthorized")
                headers = self.rate_limits.admit(call)
            body = handler(call)
            call.status = 204 if body is None else 200
        except RateLimited as limited:
            call.status, body, headers = 429, limited.body, limited.headers
        except ApiError as error:
            call.status, body = error.status, {"code": error.code, "message": str(error)}
            if error.violation:
                self.violations.append(f"{call.method} {call.path}: {error}")
        if self.ahead:
            headers["Date"] = formatdate(time.time() + self.ahead, usegmt=True)
        if body is None:
            return web.Response(status=call.status, headers=headers)
        headers["Content-Type"] = "application/json"
        return web.Response(status=call.status, body=msgspec.json.encode(body), headers=headers)


def _reset(request):
    if request.transport:
        request.transport.abort()
    return web.Response()


async def _read(request):
    """A request's JSON and files. aiohttp's multipart reader would cost the benchmark too much."""
    raw = await request.content.read()
    _, multipart, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return msgspec.json.decode(raw) if raw else None, ()
    body, files = {}, []
    for part in raw.split(b"--" + boundary.strip('"').encode())[1:-1]:
        head, _, data = part[:-2].partition(b"\r\n\r\n")
        if named := re.search(rb'filename="([^"]*)"', head):
            name = named[1].decode()
            files.append(Upload(name, data, mimetypes.guess_type(name)[0] or "text/plain"))
        else:
            body = msgspec.json.decode(data)
    return body, tuple(files)
