"""The HTTP routes. Each takes a `Call` and gives the JSON of its answer."""

import re
import time

from discord import ChannelType

from tests.wire.limits import command_problems, enforce, event_problems
from tests.wire.world import BOT_ID, ApiError, Channel, bot_payload, user_payload

NONCE_LASTS = 120.0
ENTRY_POINT = 4
_CALLBACK = r"/interactions/\d+/(?P<token>\w+)/callback"
_WEBHOOK = r"/webhooks/\d+/(?P<token>\w+)"
_CHANNEL = r"/channels/(?P<channel>\d+)"
_EVENTS = r"/guilds/\d+/scheduled-events"
_MESSAGE = r"/messages/(?P<message>@original|\d+)"


class Routes:
    def __init__(self, world, gateway, messages, interactions):
        self._world, self._gateway = world, gateway
        self._messages, self._interactions = messages, interactions
        self._nonces = {}
        self.application = {
            "id": str(BOT_ID),
            "name": "partydice",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": user_payload(1, "Owner"),
            "verify_key": "",
            "integration_types_config": {"0": {}},
        }
        table = [
            ("POST", _CALLBACK, "callback", self._callback),
            ("POST", _WEBHOOK, "follow-up", self._follow_up),
            ("PATCH", _WEBHOOK + _MESSAGE, "answer-edit", self._edit),
            ("DELETE", _WEBHOOK + _MESSAGE, "answer-delete", self._delete),
            ("GET", _WEBHOOK + _MESSAGE, "fetch", self._fetch),
            ("POST", _CHANNEL + "/messages", "message", self._post),
            ("PATCH", _CHANNEL + _MESSAGE, "edit", self._edit),
            ("DELETE", _CHANNEL + _MESSAGE, "delete", self._delete),
            ("GET", _CHANNEL + _MESSAGE, "fetch", self._fetch),
            ("GET", _CHANNEL, "fetch", lambda call: self._reach(call).payload()),
            ("POST", f"{_CHANNEL}(?:{_MESSAGE})?/threads", "thread", self._open_thread),
            ("PATCH", _CHANNEL, "thread-edit", self._archive_thread),
            ("DELETE", _CHANNEL, "thread-delete", self._delete_thread),
            ("GET", _EVENTS, "event", lambda call: list(self._guild_of(call).events.values())),
            ("POST", _EVENTS, "event", self._create_event),
            ("PATCH", _EVENTS + r"/\d+", "event", self._edit_event),
            ("DELETE", _EVENTS + r"/\d+", "event", self._delete_event),
            ("GET", r"/guilds/\d+/members/\d+", "member", self._fetch_member),
            ("POST", "/users/@me/channels", "dm-open", self._open_dm),
            ("GET", "/users/@me", "start-up", lambda call: bot_payload()),
            ("GET", "(?:/oauth2)?/applications/@me", "start-up", lambda call: self.application),
            ("GET", "/gateway/bot", "start-up", self._gateway_details),
            ("GET", r"/applications/\d+/commands", "start-up", lambda call: world.commands),
            ("PUT", r"/applications/\d+/commands", "start-up", self._set_commands),
        ]
        self._table = [(verb, re.compile("/api/v10" + path), *rest) for verb, path, *rest in table]

    def resolve(self, call):
        """Note on the call what it is about, and give its handler."""
        for method, pattern, cause, handler in self._table:
            if method == call.method and (found := pattern.fullmatch(call.path)):
                parts = found.groupdict()
                call.cause, call.message_id = cause, parts.get("message")
                if "token" in parts:
                    call.interaction = self._interactions.by_token.get(parts["token"])
                    if call.interaction is None:
                        break
                    call.channel = call.interaction.channel
                elif "channel" in parts:
                    call.channel = self._world.channels.get(int(parts["channel"]))
                    if cause == "message" and call.channel and call.channel.recipient:
                        call.cause = "dm"
                return handler
        return self._unknown

    def _unknown(self, call):
        raise ApiError(404, 0, "The wire server has no such route", violation=True)

    def _gateway_details(self, call):
        limit = {
            "total": 1000,
            "remaining": max(0, 1000 - self._gateway.identifies),
            "reset_after": 24 * 60 * 60 * 1000,
            "max_concurrency": 1,
        }
        shards = self._gateway.recommended_shards
        return {"url": self._gateway.url, "shards": shards, "session_start_limit": limit}

    def _set_commands(self, call):
        enforce(problem for command in call.body for problem in command_problems(command))
        had, has = (
            any(command.get("type") == ENTRY_POINT for command in commands)
            for commands in (self._world.commands, call.body)
        )
        if had and not has:
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
        self._world.commands = [
            command | {"id": str(number), "application_id": str(BOT_ID), "version": "1"}
            for number, command in enumerate(call.body, start=BOT_ID + 1)
        ]
        return self._world.commands

    def _callback(self, call):
        response = self._interactions.callback(call.interaction, call.body, call.files)
        return response if call.wants_response else None

    def _follow_up(self, call):
        return self._interactions.follow_up(call.interaction, call.body, call.files).data

    def _reach(self, call):
        channel = call.channel
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if channel.guild and not (channel.guild.has_bot and channel.app_permissions.view_channel):
            raise ApiError(403, 50001, "Missing Access")
        if not channel.bot_joined:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def _find(self, call):
        if call.interaction:
            return self._interactions.find(call.interaction, call.message_id)
        return self._reach(call).by_id.get(int(call.message_id))

    def _post(self, call):
        channel, body = self._reach(call), call.body
        if channel.recipient and not channel.recipient.dms_open:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if channel.recipient and not channel.recipient.is_member:
            raise ApiError(403, 50278, "Cannot send messages to this user: no mutual guilds")
        may = channel.app_permissions
        may_send = may.send_messages_in_threads if channel.parent else may.send_messages
        if not may_send or (call.files and not may.attach_files):
            raise ApiError(403, 50013, "Missing Permissions")
        if body.get("embeds") and not may.embed_links:
            raise ApiError(403, 50013, "Missing Permissions")
        # Nonces count for each author, not for each channel.
        nonce = str(body.get("nonce", ""))
        earlier, sent_at = self._nonces.get(nonce, (None, 0.0))
        if earlier and body.get("enforce_nonce") and time.monotonic() - sent_at < NONCE_LASTS:
            if earlier.deleted:
                raise ApiError(404, 10008, "Unknown Message")
            return earlier.data
        message = self._messages.post(channel, body, call.files)
        if nonce:
            self._nonces[nonce] = (message, time.monotonic())
        return message.data

    def _edit(self, call):
        return self._messages.edit(self._find(call), call.body, call.files).data

    def _delete(self, call):
        self._messages.delete(self._find(call))

    def _fetch(self, call):
        message = self._find(call)
        if message is None or message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        return message.data

    def _fetch_member(self, call):
        if member := self._world.member(int(call.path.rpartition("/")[2])):
            return member
        raise ApiError(404, 10007, "Unknown Member")

    def _open_dm(self, call):
        person = self._world.people.get(int(call.body["recipient_id"]))
        if person is None:
            raise ApiError(400, 50033, "Invalid Recipient(s)")
        return person.dm.payload()

    def _open_thread(self, call):
        parent, name = self._reach(call), call.body["name"]
        if parent.parent or parent.guild is None:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        if not parent.app_permissions.create_public_threads:
            raise ApiError(403, 50013, "Missing Permissions")
        if not 1 <= len(name) <= 100:
            enforce([f"a thread name has length {len(name)}, outside 1 to 100"])
        news = parent.type is ChannelType.news
        kind = ChannelType.news_thread if news else ChannelType.public_thread
        if not call.message_id and call.body.get("type") != kind.value:
            enforce([f"a public thread here has type {kind.value}"])
        thread_id = int(self._fetch(call)["id"]) if call.message_id else self._world.lasting_id()
        if thread_id in self._world.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        thread = Channel(
            thread_id, name, parent.guild, parent, None, parent.app_permissions, type=kind
        )
        self._world.channels[thread_id] = thread
        parent.guild.channels.append(thread)
        created = thread.payload() | {"newly_created": True}
        self._gateway.dispatch(parent.guild, "THREAD_CREATE", created)
        return created

    def _archive_thread(self, call):
        thread = self._reach(call)
        thread.archived = call.body["archived"]
        return thread.payload()

    def _delete_thread(self, call):
        """Not even its maker may, without Manage Threads."""
        thread = self._reach(call)
        if not thread.app_permissions.manage_threads:
            raise ApiError(403, 50013, "Missing Permissions")
        del self._world.channels[thread.id]
        thread.guild.channels.remove(thread)
        return thread.payload()

    def _guild_of(self, call):
        return self._world.guilds[int(call.path.split("/")[4])]

    def _create_event(self, call):
        guild, body = self._guild_of(call), call.body
        if not guild.allows_events:
            raise ApiError(403, 50013, "Missing Permissions")
        enforce(event_problems(body))
        event = {"id": str(self._world.fresh_id()), "guild_id": str(guild.id), "status": 1}
        guild.events[event["id"]] = {"channel_id": None, "creator_id": str(BOT_ID)} | body | event
        return guild.events[event["id"]]

    def _edit_event(self, call):
        event = self._event(call)
        enforce(event_problems(event | call.body))
        event.update(call.body)
        return event

    def _delete_event(self, call):
        del self._guild_of(call).events[self._event(call)["id"]]

    def _event(self, call):
        if event := self._guild_of(call).events.get(call.path.rpartition("/")[2]):
            return event
        raise ApiError(404, 10070, "Unknown Guild Scheduled Event")
