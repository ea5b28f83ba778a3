"""Posting, editing and deleting messages, whichever route asked for it."""

from datetime import UTC, datetime

from tests.wire.limits import enforce, message_problems
from tests.wire.world import EPHEMERAL, LOADING, ApiError, Message, bot_payload, pings


class Messages:
    def __init__(self, world, gateway):
        self._world, self._gateway = world, gateway

    def post(self, channel, body, files=(), *, viewer=None, loading=False):
        message_id = self._world.fresh_id()
        flags = body.get("flags", 0) & ~EPHEMERAL | (EPHEMERAL if viewer else 0)
        blank = {
            "id": str(message_id),
            "channel_id": str(channel.id),
            "type": 0,
            "author": bot_payload(),
            "timestamp": datetime.now(UTC).isoformat(),
            "edited_timestamp": None,
            "flags": flags | (LOADING if loading else 0),
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        message = Message(message_id, channel, blank, viewer, pings=pings(body))
        if not loading:
            self._fill(message, body, files)
        if viewer:
            channel.private.append(message)
        else:
            channel.by_id[message_id] = message
        self._announce("MESSAGE_CREATE", message, message.data)
        return message

    def edit(self, message, body, files=()):
        if message is None or message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        self._fill(message, body, files)
        message.data["edited_timestamp"] = datetime.now(UTC).isoformat()
        self._announce("MESSAGE_UPDATE", message, message.data)
        return message

    def delete(self, message):
        if message is None or message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        message.deleted = True
        message.channel.by_id.pop(message.id, None)
        self._forget(message.data["attachments"])
        gone = {"id": str(message.id), "channel_id": str(message.channel.id)}
        self._announce("MESSAGE_DELETE", message, gone)

    def _fill(self, message, body, files):
        enforce(message_problems(body, files))
        if files and message.channel.guild and message.channel.guild.uploads_restricted:
            raise ApiError(403, 400001, "Access to file uploads has been limited for this guild")
        data = message.data | {"flags": message.data["flags"] & ~LOADING}
        for part, empty in (("content", ""), ("embeds", []), ("components", [])):
            if part in body:
                data[part] = body[part] or empty
        before = kept = data["attachments"]
        listed = {str(each["id"]): each for each in body.get("attachments") or ()}
        if "attachments" in body:
            kept = [each for each in before if each["id"] in listed]
        if not (data["content"].strip() or data["embeds"] or data["components"] or kept or files):
            raise ApiError(400, 50006, "Cannot send an empty message", violation=True)
        self._forget(each for each in before if each not in kept)
        data["attachments"] = kept + [
            self._world.attach(upload) | {"description": listed.get(str(n), {}).get("description")}
            for n, upload in enumerate(files)
        ]
        message.data = data
        still_there = {each["filename"]: message.files[each["filename"]] for each in kept}
        message.files = still_there | {upload.filename: upload.data for upload in files}

    def _forget(self, attachments):
        for attachment in attachments:
            self._world.uploads.pop(attachment["id"], None)

    def _announce(self, event, message, data):
        guild = message.channel.guild
        if guild and guild.has_bot and not message.viewer:
            self._gateway.dispatch(guild, event, data | {"guild_id": str(guild.id)})
