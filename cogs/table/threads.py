"""Making a thread for a table or a room."""

import discord
from discord import ChannelType

from bot.delivery import CallFailed, calling_discord
from cogs.table.responder import Responder

_NEEDED = ("create_public_threads", "send_messages_in_threads", "embed_links", "attach_files")


def home_for_threads(responder: Responder, near: int | None = None) -> discord.TextChannel | None:
    """Threads do not nest, so from a thread the new one goes beside it. Not from a private one."""
    guild = responder.interaction.guild
    channel = guild.get_channel_or_thread(near or responder.channel) if guild else None
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent if isinstance(channel.parent, discord.TextChannel) else None
    return channel if isinstance(channel, discord.TextChannel) else None


def missing_permissions(home: discord.TextChannel) -> list[str]:
    granted = home.permissions_for(home.guild.me)
    return [name for name in _NEEDED if not getattr(granted, name)]


async def create(responder: Responder, home: discord.TextChannel, name: str) -> int | None:
    """The new thread, or None if Discord does not make it."""
    await responder.acknowledge()
    kind = ChannelType.news_thread if home.is_news() else ChannelType.public_thread
    try:
        with calling_discord():
            thread = await home.create_thread(name=name, type=kind)
    except CallFailed:
        return None
    return thread.id
