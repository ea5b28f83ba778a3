"""What the bot needs in a channel, and who counts as a moderator."""

import discord

from bot.render.catalogue import Catalogue


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = ("view_channel", send, "embed_links", "attach_files")
    return [] if granted.administrator else [name for name in needed if not getattr(granted, name)]


def may_post(granted: discord.Permissions, channel: object) -> bool:
    return set(missing(granted, channel)) <= {"embed_links", "attach_files"}


def listed(say: Catalogue, permissions: list[str]) -> str:
    return ", ".join(f"**{say.part('permission', name)}**" for name in permissions)


def moderates(granted: discord.Permissions, *, here: bool) -> bool:
    """Managing messages is a right in one channel, so it counts only for that channel's tables."""
    return granted.administrator or granted.manage_guild or (here and granted.manage_messages)
