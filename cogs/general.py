"""`/partydice`: help, a reader's language, privacy, the list of games, and being forgotten."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import PartyBot
from bot.render.catalogue import Catalogue
from bot.render.draft import Draft
from bot.render.markup import as_text
from bot.startup.commands import AUTOMATIC
from cogs.table import game_list
from cogs.table.inputs import Inputs
from cogs.table.layout import paragraphs
from cogs.table.responder import Interaction, Responder

PRIVACY = "partydice:privacy"
FORGET = "partydice:forget"


def owns(custom_id: str) -> bool:
    """Whether this control is answered here. The router takes all others."""
    return custom_id in (PRIVACY, FORGET) or game_list.owns(custom_id)


class GeneralCog(commands.GroupCog, group_name="partydice"):
    def __init__(self, bot: PartyBot) -> None:
        self._bot = bot

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            say = await responder.catalogue()
            page = say("help", contact=self._contact(say))
            await responder.reply(Draft(page, rows=[[_button(say, "privacy", PRIVACY)]]))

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
                complete = await responder.service.erasure.forget_person(responder.user)
                await responder.tell("forgotten" if complete else "forgetting")
            else:
                contact = say("privacy-contact", contact=self._contact(say))
                text = paragraphs(say("privacy"), contact)
                page = discord.Embed(title=say("button-privacy"), description=text)
                await responder.reply(Draft(embeds=[page]))

    def _contact(self, say: Catalogue) -> str:
        if self._bot.contact:
            return as_text(self._bot.contact)
        application = self._bot.application
        assert application is not None  # logging in fetches it
        # A team's application is owned by a stand-in account, which nobody reads.
        owner = (application.team and application.team.owner) or application.owner
        # By name, because a mention of someone outside the server shows as a number.
        return say("contact-owner", name=as_text(owner.name))


def _button(
    say: Catalogue,
    name: str,
    custom_id: str,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
) -> discord.ui.Button[Any]:
    return discord.ui.Button(label=say(f"button-{name}"), custom_id=custom_id, style=style)


async def setup(bot: PartyBot) -> None:
    await bot.add_cog(GeneralCog(bot))
