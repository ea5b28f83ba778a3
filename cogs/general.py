"""`/partydice`: help, a reader's language, privacy, the list of games, and being forgotten."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import PartyBot
from bot.render.catalogue import Catalogue
from bot.render.draft import Draft
from bot.startup.commands import AUTOMATIC
from cogs.table import game_list
from cogs.table.inputs import Inputs
from cogs.table.responder import Interaction, Responder

PRIVACY = "partydice:privacy"
FORGET = "partydice:forget"


def owns(custom_id: str) -> bool:
    """Whether this control is answered here. The router takes all others."""
    return custom_id in (PRIVACY, FORGET) or game_list.owns(custom_id)


class GeneralCog(commands.GroupCog, group_name="partydice"):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            say = await responder.catalogue()
            await responder.reply(Draft(say("help"), rows=[[_button(say, "privacy", PRIVACY)]]))

    @app_commands.command()
    async def language(self, interaction: Interaction, language: str) -> None:
        async with Responder(interaction).responding() as responder:
            say = responder.catalogues.find(language)
            choice = say.language if say else None
            await responder.service.preferences.set_language(
                responder.guild, responder.user, choice
            )
            await responder.tell("language-automatic" if language == AUTOMATIC else "language-set")

    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        async with Inputs(interaction).responding() as caller:
            await game_list.show(caller)

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            say = await responder.catalogue()
            sure = _button(say, "forget", FORGET, discord.ButtonStyle.danger)
            await responder.reply(Draft(say("forget-sure"), rows=[[sure]]))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data or {}
        if not owns(data.get("custom_id", "")):
            return
        async with Inputs(interaction).responding() as responder:
            say = await responder.catalogue()
            if game_list.owns(data["custom_id"]):
                await game_list.handle(responder)
            elif data["custom_id"] == FORGET:
                await responder.service.erasure.forget_person(responder.user)
                await responder.tell("forgotten")
            else:
                page = discord.Embed(title=say("button-privacy"), description=say("privacy"))
                await responder.reply(Draft(embeds=[page]))


def _button(
    say: Catalogue,
    name: str,
    custom_id: str,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
) -> discord.ui.Button[Any]:
    return discord.ui.Button(label=say(f"button-{name}"), custom_id=custom_id, style=style)


async def setup(bot: PartyBot) -> None:
    await bot.add_cog(GeneralCog())
