"""`/secretsanta`."""

from typing import Literal

from discord import Role, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import PartyBot
from bot.responder import Interaction, responding
from engine.secretsanta import new_game
from service import limits
from ui.exchange import my_secret
from ui.exchange.planning.details import Plan, open_exchange
from ui.general import here


class SecretSantaCog(commands.GroupCog, group_name="secretsanta"):
    def __init__(self, bot: PartyBot) -> None:
        self._santa, self._dice = bot.ui.presenters["secretsanta"], bot.ui.presenters["giftdice"]

    @app_commands.command()
    async def new(
        self,
        interaction: Interaction,
        title: Range[str, 1, limits.TITLE] = "",
        kind: Range[str, 1, limits.KIND] = "",
        budget: Range[str, 1, limits.BUDGET] = "",
        date: Range[str, 1, limits.DATE] = "",
        handover: Literal["post", "in_person", "digital"] | None = None,
        draw_at: Range[str, 1, limits.DATE] = "",
        role: Role | None = None,
        regions: Range[str, 1, limits.REGIONS] = "",
        language: str | None = None,
    ) -> None:
        invited = role.id if role else None
        plan = Plan(
            title, kind, budget, date, draw_at, regions, invited, language, handover=handover
        )
        async with responding(interaction, self._santa) as caller:
            await open_exchange(caller, self._santa, new_game(), plan)

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        async with responding(interaction, self._santa) as caller:
            await here.bring_down(caller, self._santa)

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        async with responding(interaction, self._santa) as caller:
            await my_secret.show_for_my_party(caller, self._santa, self._dice)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        async with responding(interaction, self._santa) as caller:
            await here.end(caller, self._santa)
