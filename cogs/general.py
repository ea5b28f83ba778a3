"""`/partydice`."""

from discord import app_commands
from discord.ext import commands

from bot.client import PartyBot
from bot.responder import Interaction, responding
from ui.general import game_list, pages


class GeneralCog(commands.GroupCog, group_name="partydice"):
    def __init__(self, bot: PartyBot) -> None:
        self._contact = bot.contact

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        async with responding(interaction) as caller:
            await pages.show_help(caller, self._contact)

    @app_commands.command()
    async def language(self, interaction: Interaction, language: str) -> None:
        async with responding(interaction) as caller:
            await pages.choose_language(caller, language)

    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        async with responding(interaction) as caller:
            await game_list.show(caller)

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        async with responding(interaction) as caller:
            await pages.ask_to_forget(caller)
