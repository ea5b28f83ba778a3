"""Passes every click and form on to `ui`, and what happens in a server on to delivery."""

from typing import Any

import discord
from discord.ext import commands

from bot.client import PartyBot
from bot.delivery import is_live
from bot.responder import Interaction, responding
from service.errors import Problem
from ui.core.controls import ControlId, id_prefix

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Listeners(commands.Cog):
    def __init__(self, bot: PartyBot) -> None:
        self._ui = bot.ui
        self._delivery = bot.delivery

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        data: Any = interaction.data
        is_form = interaction.type is discord.InteractionType.modal_submit
        async with responding(interaction) as caller:
            found = ControlId.parse(data["custom_id"])
            if found and not _was_offered(found, interaction.message, is_form=is_form):
                caller.game = self._ui.presenters.get(found.kind)
                raise Problem("problem-unknown-control")
            await self._ui.press(caller, data["custom_id"], is_form=is_form)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not _is_passing(message):
            await self._delivery.on_message(message.channel.id, message.id, ours=_is_ours(message))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id is not None:
            await self._delivery.on_messages_deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._delivery.on_messages_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._delivery.on_channel_deleted(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._delivery.on_channel_deleted(channel.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    @commands.Cog.listener("on_thread_update")
    async def on_rights_change(self, before: Any, after: Any) -> None:
        self._delivery.on_permissions_changed(after.guild.id)

    @commands.Cog.listener()
    async def on_scheduled_event_delete(self, event: discord.ScheduledEvent) -> None:
        await self._delivery.events.on_gone(event.guild_id, event.id)

    @commands.Cog.listener()
    async def on_scheduled_event_update(self, _: object, event: discord.ScheduledEvent) -> None:
        if not is_live(event):
            await self.on_scheduled_event_delete(event)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._delivery.events.check(guild)


def _was_offered(control: ControlId, message: discord.Message | None, *, is_form: bool) -> bool:
    """A control counts only on a message of its own party, so no other can be reached by guess."""
    # A form may outlive its message. Its use case checks the sender, so a forged id gains nothing.
    if message is None:
        return is_form
    own = id_prefix(control.kind, control.party_id)
    ids = [
        getattr(item, "custom_id", None) or ""
        for row in message.components
        for item in getattr(row, "children", ())
    ]
    return any(custom_id.startswith(own) for custom_id in ids) or (is_form and not ids)


def _is_passing(message: discord.Message) -> bool:
    """Our pings replace each other, and private answers push nothing."""
    is_ping = _is_ours(message) and message.content.startswith(("<@", "-# <@"))
    return message.flags.ephemeral or is_ping


def _is_ours(message: discord.Message) -> bool:
    return message.guild is not None and message.author == message.guild.me
