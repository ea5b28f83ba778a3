"""`/secretsanta`."""

from discord import Role, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.app import PartyBot
from cogs.exchange import leaving, limits
from cogs.exchange.details import open_party
from cogs.exchange.me_command import show_my_party
from cogs.secretsanta.presenter import SantaPresenter
from cogs.secretsanta.screen import SantaScenery
from cogs.table import lookup
from cogs.table.responder import Interaction, Responder
from engine.secretsanta import new_game


class SecretSantaCog(commands.GroupCog, group_name="secretsanta"):
    def __init__(self, presenter: SantaPresenter) -> None:
        self._presenter = presenter

    @app_commands.command()
    async def new(
        self,
        interaction: Interaction,
        title: Range[str, 1, limits.TITLE] = "",
        kind: Range[str, 1, limits.KIND] = "",
        budget: Range[str, 1, limits.BUDGET] = "",
        date: Range[str, 1, limits.DATE] = "",
        draw_at: Range[str, 1, limits.DATE] = "",
        role: Role | None = None,
        regions: Range[str, 1, limits.REGIONS] = "",
        language: str | None = None,
    ) -> None:
        async with Responder(interaction).responding(self._presenter.kind) as responder:
            typed = {
                "title": title,
                "kind": kind,
                "budget": budget,
                "date": date,
                "draw_at": draw_at,
                "regions": regions,
            }
            await open_party(
                responder,
                self._presenter,
                new_game(),
                typed,
                opened="party-opened-draw",
                language=language,
                role=role,
            )

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await lookup.bring_down(interaction, self._presenter)

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        await show_my_party(interaction, self._presenter)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await lookup.run_here(interaction, leaving.end, self._presenter)


async def setup(bot: PartyBot) -> None:
    presenter = SantaPresenter(bot)
    bot.service.games.add(presenter)
    SantaScenery(bot, presenter).register()
    await bot.add_cog(SecretSantaCog(presenter))
