"""Routes every click and form by its id, and watches the channels that hold tables."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.app import PartyBot
from bot.store import lookups
from bot.tables.repository import Gone
from cogs import general
from cogs.table import host_panel, host_settings, joining
from cogs.table.click import Click
from cogs.table.controls import Address, prefix
from cogs.table.forms import FORM_SUFFIX
from cogs.table.presenter import Handler, Presenter
from cogs.table.responder import Interaction, Problem, Responder

_SHARED_VERBS: Mapping[str, Handler[Any]] = {
    **joining.VERBS,
    **host_panel.VERBS,
    **host_settings.VERBS,
}
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class TableCog(commands.Cog):
    def __init__(self, bot: PartyBot) -> None:
        self._service = bot.service

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        if interaction.type not in _CONTROLS or data["custom_id"] in general.CONTROLS:
            return
        address = Address.parse(data["custom_id"])
        game = self._service.games.get(address.kind) if address else None
        if (
            address
            and isinstance(game, Presenter)
            and _belongs_to_its_message(interaction, address)
        ):
            handler = game.verbs.get(address.verb) or _SHARED_VERBS.get(address.verb)
            if handler:
                click = Click(interaction, game, address.table_id, address.numbers)
                async with click.responding():
                    await click.come_back()
                    await handler(click)
                return
        responder = Responder(interaction)
        async with responder.responding():
            raise Problem("problem-unknown-control")

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        for table_id in tuple(self._service.in_play.get(message.channel.id, ())):
            with suppress(Gone):
                record = await self._service.tables.get(table_id)
                if record.channel != message.channel.id or _is_passing(message):
                    continue
                if record.message and message.id > record.message:
                    self._service.painter.count_message_below(record)
                    if self._service.painter.is_behind(record):
                        self._service.courier.call(table_id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._bring_back(event.guild_id, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._bring_back(event.guild_id, event.channel_id, event.message_ids)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    @commands.Cog.listener("on_thread_update")
    async def on_rights_change(self, before: Any, after: Any) -> None:
        for table_id, guild in tuple(self._service.courier.locked_out.items()):
            if guild == after.guild.id:
                self._service.courier.call(table_id, mail=True)

    async def _bring_back(self, guild: int | None, channel: int, deleted: set[int]) -> None:
        """An unfinished table whose message was deleted is posted again."""
        if guild is None:
            return
        for table_id, message in await lookups.live_copies(self._service.database, channel):
            if message in deleted:
                with suppress(Gone):
                    async with self._service.tables.open(table_id) as session:
                        if session.record.message == message:
                            session.repost()


def _belongs_to_its_message(interaction: Interaction, address: Address) -> bool:
    """A control counts only on a message of its own table, so no other can be reached by guess."""
    is_form = interaction.type is discord.InteractionType.modal_submit
    # A form may outlive its message. Its verb is for those at the table, so it opens no door.
    if is_form and not address.verb.endswith(FORM_SUFFIX):
        return False
    if interaction.message is None:
        return is_form
    own = prefix(address.kind, address.table_id)
    ids = [
        getattr(control, "custom_id", None) or ""
        for row in interaction.message.components
        for control in getattr(row, "children", ())
    ]
    return any(custom_id.startswith(own) for custom_id in ids) or (is_form and not ids)


def _is_passing(message: discord.Message) -> bool:
    """Our pings replace each other, and private answers push nothing."""
    ours = message.guild is not None and message.author == message.guild.me
    return message.flags.ephemeral or (ours and message.content.startswith(("<@", "-# <@")))


async def setup(bot: PartyBot) -> None:
    await bot.add_cog(TableCog(bot))
