"""`/partydice`: help, a reader's language, privacy, and being forgotten."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import PartyBot
from bot.catalogue import Voice
from bot.commands import AUTOMATIC
from bot.screen import Screen
from bot.store import guilds
from cogs.table.caller import Caller, Interaction

PRIVACY = "partydice:privacy"
FORGET = "partydice:forget"
CONTROLS = (PRIVACY, FORGET)


class GeneralCog(commands.GroupCog, group_name="partydice"):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        caller = Caller(interaction)
        async with caller.attended():
            say = await caller.voice()
            await caller.reply(Screen(say("help"), rows=[[_button(say, "privacy", PRIVACY)]]))

    @app_commands.command()
    async def language(self, interaction: Interaction, language: str) -> None:
        caller = Caller(interaction)
        async with caller.attended():
            say = caller.service.catalogues.find(language)
            choice = guilds.set_language(caller.guild, caller.user, say.language if say else None)
            await caller.service.database.write(choice)
            await caller.tell("language-automatic" if language == AUTOMATIC else "language-set")

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        caller = Caller(interaction)
        async with caller.attended():
            say = await caller.voice()
            sure = _button(say, "forget", FORGET, discord.ButtonStyle.danger)
            await caller.reply(Screen(say("forget-sure"), rows=[[sure]]))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data or {}
        if data.get("custom_id") not in CONTROLS:
            return
        caller = Caller(interaction)
        async with caller.attended():
            say = await caller.voice()
            if data["custom_id"] == FORGET:
                await caller.service.erasure.forget_person(caller.user)
                await caller.tell("forgotten")
            else:
                page = discord.Embed(title=say("button-privacy"), description=say("privacy"))
                await caller.reply(Screen(embeds=[page]))


def _button(
    say: Voice,
    name: str,
    custom_id: str,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
) -> discord.ui.Button[Any]:
    return discord.ui.Button(label=say(f"button-{name}"), custom_id=custom_id, style=style)


async def setup(bot: PartyBot) -> None:
    await bot.add_cog(GeneralCog())
