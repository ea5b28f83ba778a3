"""A Discord server as the caller finds it: permissions, threads, roles and events."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import discord

from bot.delivery import CallFailed, Delivery, calling_discord
from bot.encoding import TABLE_CHANNELS
from bot.markup import url
from bot.permissions import missing_to_post
from engine.table import MAIN_ROOM, Room
from service.errors import Problem
from ui.core.caller import Channels, ThreadHome
from ui.core.text import Location, Mention, clip

_FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "embed_links", "attach_files")
_THREAD_NAME_LIMIT = 100


class ServerChannels(Channels):
    """As the bot itself finds them, around one channel."""

    def __init__(self, guild: discord.Guild | None, channel: int) -> None:
        self._guild = guild
        self._near = channel

    def url(self, location: Location) -> str:
        return url(location)

    def thread_home(self, near: int | None = None) -> ThreadHome | None:
        """Threads do not nest, so a new one goes beside a thread, unless that is private."""
        channel: object = self._channel(near or self._near)
        if isinstance(channel, discord.Thread) and not channel.is_private():
            channel = channel.parent
        if not isinstance(channel, discord.TextChannel):
            return None
        granted = channel.permissions_for(channel.guild.me)
        return ThreadHome(
            channel.id, tuple(one for one in _FOR_THREADS if not getattr(granted, one))
        )

    def is_open_thread_in(self, home: ThreadHome, channel: int) -> bool:
        thread = self._channel(channel)
        is_open = isinstance(thread, discord.Thread) and not thread.is_private()
        return is_open and getattr(thread, "parent_id", None) == home.channel

    async def create_thread(self, home: ThreadHome, name: str) -> int | None:
        if not isinstance(parent := self._channel(home.channel), discord.TextChannel):
            return None
        types = discord.ChannelType
        kind = types.news_thread if parent.is_news() else types.public_thread
        with suppress(CallFailed), calling_discord():
            return (await parent.create_thread(name=clip(name, _THREAD_NAME_LIMIT), type=kind)).id
        return None

    def _channel(self, channel: int) -> discord.abc.GuildChannel | discord.Thread | None:
        return self._guild.get_channel_or_thread(channel) if self._guild else None


class DiscordChannels(ServerChannels):
    """As a member finds them."""

    def __init__(
        self,
        interaction: discord.Interaction[discord.Client],
        delivery: Delivery,
        acknowledge: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(interaction.guild, interaction.channel_id or 0)
        self._interaction = interaction
        self._delivery = delivery
        self._acknowledge = acknowledge
        self.warning = ""
        """The message that the next answer ends with, if there is one."""

    def missing_permissions(self) -> tuple[str, ...]:
        return missing_to_post(self._interaction.app_permissions, self._interaction.channel)

    def newest_message(self) -> int:
        return getattr(self._interaction.channel, "last_message_id", None) or 0

    async def create_thread(self, home: ThreadHome, name: str) -> int | None:
        await self._acknowledge()
        return await super().create_thread(home, name)

    def require_destination(self, channel: int) -> None:
        place, host = self._channel(channel), self._interaction.user
        if (
            place is None
            or place.type not in TABLE_CHANNELS
            or not isinstance(host, discord.Member)
        ):
            raise Problem("problem-cannot-move")
        if set(missing_to_post(place.permissions_for(host), place)) - {
            "embed_links",
            "attach_files",
        }:
            raise Problem("problem-cannot-move")
        if lacking := missing_to_post(place.permissions_for(place.guild.me), place):
            raise Problem("problem-permissions", permissions=lacking)

    def objection_to_role(self, role: int) -> str:
        guild = self._interaction.guild
        found = guild.get_role(role) if guild else None
        if found and found.mentionable and not found.is_default():
            return ""
        if found is None or not self._interaction.permissions.mention_everyone:
            return "role-not-yours"
        return "" if self._interaction.app_permissions.mention_everyone else "role-not-mine"

    def objection_to_event(self) -> str:
        own, mine = self._interaction.permissions, self._interaction.app_permissions
        if not (own.create_events or own.administrator):
            return "event-not-yours"
        return "" if mine.create_events or mine.administrator else "event-not-mine"

    @asynccontextmanager
    async def posting(
        self,
        party_id: int,
        channel: int,
        room: Room = MAIN_ROOM,
        undo: Callable[[], Awaitable[None]] | None = None,
    ) -> AsyncIterator[None]:
        bot = self._interaction.client
        try:
            async with self._delivery.posting(party_id, room):
                yield
        except CallFailed as failure:
            if not (failure.is_lockout or failure.is_rejection):
                raise Problem("problem-post-delayed") from None
            if undo:
                await undo()
                self._delivery.retry(party_id)
            me = Mention(bot.user.id) if bot.user else ""
            raise Problem(self._cause(channel, failure), bot=me) from None
        if self._delivery.uploads.are_refused(channel):
            self.warning = "uploads-restricted"

    def _cause(self, channel: int, failure: CallFailed) -> str:
        if failure.is_rejection:
            return "problem-post-rejected"
        place = self._interaction.channel if channel == self._interaction.channel_id else None
        is_private_thread = isinstance(place, discord.Thread) and place.is_private()
        return "problem-private-thread" if is_private_thread else "problem-post-forbidden"
