"""Finding what the bot has just said, as a simulated person would."""

import discord
from simcord import ChannelHandle, InteractionResult


def newest(channel: ChannelHandle) -> discord.Message:
    return [message for message in channel.history() if not message.flags.ephemeral][-1]


def answer(result: InteractionResult) -> discord.Message:
    reply = result.followups[-1] if result.followups else result.response
    assert reply is not None
    return reply.message


def labels(message: discord.Message) -> list[str]:
    controls = (one for row in message.components for one in getattr(row, "children", ()))
    return [one.label for one in controls if isinstance(one, discord.Button) and one.label]
