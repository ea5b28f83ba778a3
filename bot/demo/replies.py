"""Finding and answering what the bot has just said, as a simulated person would."""

import discord
from simcord import ChannelHandle, InteractionResult, MemberActor

from bot.render.catalogue import Catalogue


def newest(channel: ChannelHandle) -> discord.Message:
    return [message for message in channel.history() if not message.flags.ephemeral][-1]


def answer(result: InteractionResult) -> discord.Message:
    reply = result.followups[-1] if result.followups else result.response
    assert reply is not None
    return reply.message


async def join_with_wishes(
    person: MemberActor, invitation: discord.Message, name: str, say: Catalogue
) -> None:
    secret = answer(await person.click(invitation, label=say("button-join")))
    form = await person.click(secret, label=say("button-wishes"))
    wishes = {"wishlist": say("demo-wishlist"), "note": say("demo-address", name=name)}
    await person.submit_modal(form, wishes)


def labels(message: discord.Message) -> list[str]:
    controls = (one for row in message.components for one in getattr(row, "children", ()))
    return [one.label for one in controls if isinstance(one, discord.Button) and one.label]
