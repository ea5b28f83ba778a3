"""`/wishwell`."""

from discord import app_commands
from discord.ext import commands

from bot.app import PartyBot
from cogs.table import host_panel, lookup
from cogs.table.responder import Interaction, Responder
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
        async with Responder(interaction).responding() as responder:
            game, pace = new_game(face_up), Pace(turn_limit, narrate)
            async with lookup.open_table(
                responder, self._presenter, game, pace=pace, language=language
            ):
                pass
            await responder.tell("wishwell-opened")

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await lookup.bring_down(interaction, self._presenter)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            await responder.reply(rulebook(await responder.catalogue()))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await lookup.run_here(interaction, host_panel.end, self._presenter)


async def setup(bot: PartyBot) -> None:
    presenter = RacePresenter(bot)
    bot.service.games.add(presenter)
    await bot.add_cog(WishingWellCog(presenter))
