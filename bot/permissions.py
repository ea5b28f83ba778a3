"""What the bot asks for when it is added to a server, and what it needs in a channel."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    create_events=True,
)


def missing_to_post(granted: discord.Permissions, channel: object) -> tuple[str, ...]:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = () if granted.administrator else ("view_channel", send, "embed_links", "attach_files")
    return tuple(name for name in needed if not getattr(granted, name))
