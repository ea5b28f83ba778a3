"""Routes every click and form by its id, and passes on what happens in tables' channels."""

from typing import Any

import discord
from discord.ext import commands

from bot.app import PartyBot
from cogs import general
from cogs.table import (
    big_screen,
    controls,
    host_panel,
    host_settings,
    hosting,
    joining,
    roll_call,
    rooms,
)
from cogs.table.click import Click
from cogs.table.control_ids import Address, Control, Form, Route, prefix
from cogs.table.presenter import AnyPresenter, Presenter
from cogs.table.responder import Interaction, Problem, Responder

SHARED_ROUTES = (
    *big_screen.ROUTES,
    *joining.ROUTES,
    *host_panel.ROUTES,
    *host_settings.ROUTES,
    *hosting.ROUTES,
    *roll_call.ROUTES,
    *rooms.ROUTES,
)
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class RouterCog(commands.Cog):
    def __init__(self, bot: PartyBot) -> None:
        self._games = bot.service.games
        self._delivery = bot.service.delivery
        self._routes: dict[str, dict[str, Route[Any]]] = {}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        if interaction.type not in _CONTROLS or general.owns(data["custom_id"]):
            return
        async with Responder(interaction).responding() as responder:
            address = _address(data)
            presenter = self._games.get(address.kind) if address else None
            if address is None or not isinstance(presenter, Presenter):
                raise Problem("problem-unknown-control")
            responder.progress.kind = presenter.kind
            route = self._routes_of(presenter).get(address.verb)
            control = address.decode(route.control) if route else None
            if not (route and control and _belongs_to_its_message(interaction, address, control)):
                raise Problem("problem-unknown-control")
            async with Click(responder, presenter, address.table_id).handling() as click:
                if not isinstance(control, controls.EraseUnreadable):
                    await click.note_presence()
                await route.handle(click, control)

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

    def _routes_of(self, presenter: AnyPresenter) -> dict[str, Route[Any]]:
        if presenter.kind not in self._routes:
            routes = (*SHARED_ROUTES, *presenter.routes)
            self._routes[presenter.kind] = {route.verb: route for route in routes}
        return self._routes[presenter.kind]


def _address(data: Any) -> Address | None:
    """For a menu, that of the control which was chosen from it."""
    address = Address.parse(data["custom_id"])
    if address and address.verb == controls.Menu().verb and data.get("values"):
        return Address.parse(prefix(address.kind, address.table_id) + data["values"][0])
    return address


def _belongs_to_its_message(interaction: Interaction, address: Address, control: Control) -> bool:
    """A control counts only on a message of its own table, so no other can be reached by guess."""
    is_form = interaction.type is discord.InteractionType.modal_submit
    if is_form != isinstance(control, Form):
        return False
    # A form may outlive its message. Its handler checks the sender, so a forged id gains nothing.
    if interaction.message is None:
        return is_form
    own = prefix(address.kind, address.table_id)
    ids = [
        getattr(item, "custom_id", None) or ""
        for row in interaction.message.components
        for item in getattr(row, "children", ())
    ]
    return any(custom_id.startswith(own) for custom_id in ids) or (is_form and not ids)


def _is_passing(message: discord.Message) -> bool:
    """Our pings replace each other, and private answers push nothing."""
    is_ping = _is_ours(message) and message.content.startswith(("<@", "-# <@"))
    return message.flags.ephemeral or is_ping


def _is_ours(message: discord.Message) -> bool:
    return message.guild is not None and message.author == message.guild.me


async def setup(bot: PartyBot) -> None:
    await bot.add_cog(RouterCog(bot))
