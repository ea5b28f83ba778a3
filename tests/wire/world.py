"""What the simulated Discord holds: servers, channels and messages, and their wire forms."""

import itertools
import re
import time
from dataclasses import dataclass, field

import discord
from discord import ChannelType

BOT_ID = 900_000_000_000_000_001
LONG_AGO = "2020-01-01T00:00:00+00:00"
EPHEMERAL = 1 << 6
LOADING = 1 << 7
UPLOAD_LIMIT = 10 * 1024 * 1024
MEMBER_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_events=True,
    read_message_history=True,
    attach_files=True,
    embed_links=True,
    use_application_commands=True,
)


class ApiError(Exception):
    """An error answer. With `violation`, the bot broke a documented rule to earn it."""

    def __init__(self, status, code, message, *, violation=False):
        super().__init__(message)
        self.status, self.code, self.violation = status, code, violation


def user_payload(user_id, name, *, bot=False):
    return {
        "id": str(user_id),
        "username": f"user{user_id % 100_000}",
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": bot,
    }


def member_payload(user):
    return {"user": user, "roles": [], "joined_at": LONG_AGO, "flags": 0, "nick": None}


def bot_payload():
    return user_payload(BOT_ID, "partydice", bot=True) | {"username": "partydice"}


def walk(components):
    """Every component, those inside rows and labels included."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "component" in component:
            yield component["component"]


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes = field(repr=False)
    content_type: str = "image/png"


@dataclass(eq=False)
class Guild:
    id: int
    name: str
    locale: str
    channels: list = field(default_factory=list, repr=False)
    has_bot: bool = True
    allows_events: bool = True
    uploads_restricted: bool = False
    events: dict = field(default_factory=dict, repr=False)

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone"}
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "preferred_locale": self.locale,
            "member_count": 2,
            "guild_scheduled_events": list(self.events.values()),
            "roles": [everyone | {"permissions": str(MEMBER_PERMISSIONS.value)}],
            "members": [member_payload(bot_payload())],
            "channels": [each.payload() for each in self.channels if not each.parent],
            "threads": [each.payload() for each in self.channels if each.parent and each.is_synced],
        }


@dataclass(eq=False)
class Channel:
    """A text channel, a thread (it has a `parent`) or a DM (it has a `recipient`)."""

    id: int
    name: str
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: object = None
    app_permissions: discord.Permissions = field(default_factory=lambda: MEMBER_PERMISSIONS)
    by_id: dict = field(default_factory=dict, repr=False)
    private: list = field(default_factory=list, repr=False)
    type: ChannelType = ChannelType.text
    bot_joined: bool = True
    """Commands work in a private thread that the bot has not joined, but posting does not."""
    archived: bool = False

    @property
    def messages(self):
        """What everyone sees, oldest first."""
        return list(self.by_id.values())

    @property
    def is_synced(self):
        """Whether the gateway tells the bot of it."""
        return self.bot_joined and not self.archived

    def payload(self):
        if self.guild is None:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.user]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        common["type"] = self.type.value
        if self.parent is None:
            denied = MEMBER_PERMISSIONS.value & ~self.app_permissions.value
            allowed = self.app_permissions.value
            own = {"id": str(BOT_ID), "type": 1, "allow": str(allowed), "deny": str(denied)}
            return common | {"position": 0, "permission_overwrites": [own]}
        return common | {
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        }


@dataclass(eq=False)
class Message:
    """A message as it stands now. `viewer` is the one person who sees it, if it is private."""

    id: int
    channel: Channel = field(repr=False)
    data: dict
    viewer: object = None
    files: dict = field(default_factory=dict, repr=False)
    pings: frozenset = frozenset()
    deleted: bool = False

    @property
    def text(self):
        """The content and every word of the embeds."""
        parts = [self.data["content"]]
        for embed in self.data["embeds"]:
            parts += embed_texts(embed)
        return "\n".join(part for part in parts if part)

    @property
    def controls(self):
        return [each for each in walk(self.data["components"]) if "custom_id" in each]

    @property
    def buttons(self):
        """Each button that can be pressed, as label → custom_id."""
        return {
            each.get("label") or each["emoji"]["name"]: each["custom_id"]
            for each in self.controls
            if each["type"] == 2 and not each.get("disabled")
        }

    @property
    def selects(self):
        return [each for each in self.controls if each["type"] != 2 and not each.get("disabled")]


def embed_texts(embed):
    return [
        embed.get("author", {}).get("name", ""),
        embed.get("title", ""),
        embed.get("description", ""),
        *(each[part] for each in embed.get("fields", ()) for part in ("name", "value")),
        embed.get("footer", {}).get("text", ""),
    ]


def pings(body):
    """Whom a new message notifies: user and role ids, and "everyone"."""
    allowed = body.get("allowed_mentions") or {"parse": ["users", "roles", "everyone"]}
    parse, content = allowed.get("parse", ()), body.get("content") or ""
    found = set()
    for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>")):
        listed = {str(each) for each in allowed.get(kind, ())}
        found |= {int(n) for n in re.findall(pattern, content) if kind in parse or n in listed}
    if "everyone" in parse and re.search("@everyone|@here", content):
        found.add("everyone")
    return frozenset(found)


class World:
    def __init__(self):
        self.guilds, self.channels, self.people = {}, {}, {}
        self.commands = []
        self.uploads = {}
        self.violations = []
        self.origin = ""
        self._lasting = itertools.count(200_000_000_000)
        self._last_id = 0

    def lasting_id(self, shard=(0, 1)):
        """An id that is the same in every run, so that two runs can be compared."""
        index, count = shard
        return next(stamp for stamp in self._lasting if stamp % count == index) << 22

    def fresh_id(self):
        """A snowflake of this moment: discord.py reads an interaction's age from its id."""
        now = (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22
        self._last_id = max(self._last_id + 1, now)
        return self._last_id

    def member(self, user_id):
        """None for someone who is on no server."""
        person = self.people.get(user_id)
        return person.member if person and person.is_member else None

    def attach(self, upload):
        """Serve a file, and describe it as an attachment."""
        attachment_id = str(self.fresh_id())
        self.uploads[attachment_id] = upload
        url = f"{self.origin}/attachments/{attachment_id}/file"
        return {
            "id": attachment_id,
            "filename": upload.filename,
            "size": len(upload.data),
            "content_type": upload.content_type,
            "url": url,
            "proxy_url": url,
        }
