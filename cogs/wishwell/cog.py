"""`/wishwell`."""

from discord import app_commands
from discord.ext import commands

from bot.app import PartyBot
from cogs.table import host_panel, lookup
from cogs.table.click import Click
from cogs.table.responder import Interaction
from cogs.wishwell.presenter import RacePresenter
from cogs.wishwell.rulebook import rulebook
from engine.table import Pace
from engine.wishwell import new_game

_USUAL = Pace()


class WishingWellCog(commands.GroupCog, group_name="wishwell"):
    def __init__(self, presenter: RacePresenter) -> None:
        self._presenter = presenter

    @app_commands.command()
    async def new(
        self,
        interaction: Interaction,
        face_up: bool = False,
        turn_limit: app_commands.Range[int, 10, 600] = _USUAL.turn_limit,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        click = Click(interaction, self._presenter)
        async with click.responding():
            pace = Pace(turn_limit, narrate)
            await lookup.open_table(click, new_game(face_up), pace=pace, language=language)
            await click.tell("wishwell-opened")

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        click = Click(interaction, self._presenter)
        async with click.responding():
            await lookup.bring_down(click)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        click = Click(interaction, self._presenter)
        async with click.responding():
            await click.reply(rulebook(await click.catalogue()))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        click = Click(interaction, self._presenter)
        async with click.responding():
            await host_panel.end_here(click)


async def setup(bot: PartyBot) -> None:
    presenter = RacePresenter(bot)
    bot.service.games.add(presenter)
    await bot.add_cog(WishingWellCog(presenter))
