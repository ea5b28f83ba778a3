"""`/wishwell`."""

from discord import app_commands
from discord.ext import commands

from bot.client import PartyBot
from bot.responder import Interaction, responding
from engine.table import Pace
from engine.wishwell import new_game
from engine.wishwell.tournament import new_tournament
from ui.general import here
from ui.wishwell.invitation import rulebook
from ui.wishwell.presenter import open_race

_USUAL = Pace()


class WishingWellCog(commands.GroupCog, group_name="wishwell"):
    def __init__(self, bot: PartyBot) -> None:
        self._race, self._tournament = (
            bot.ui.presenters["wishwell"],
            bot.ui.presenters["tournament"],
        )

    @app_commands.command()
    async def new(
        self,
        interaction: Interaction,
        face_up: bool = False,
        turn_limit: app_commands.Range[int, 10, 600] = _USUAL.turn_limit,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        async with responding(interaction) as caller:
            await open_race(
                caller, self._race, new_game(face_up), Pace(turn_limit, narrate), language
            )

    @app_commands.command()
    async def tournament(
        self,
        interaction: Interaction,
        face_up: bool = False,
        turn_limit: app_commands.Range[int, 10, 600] = _USUAL.turn_limit,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        game, pace = new_tournament(face_up), Pace(turn_limit, narrate)
        async with responding(interaction) as caller:
            await open_race(caller, self._tournament, game, pace, language)

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        async with responding(interaction, self._race) as caller:
            await here.bring_down(caller, self._race, self._tournament)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        async with responding(interaction) as caller:
            await caller.reply(rulebook(await caller.catalogue()))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        async with responding(interaction, self._race) as caller:
            await here.end(caller, self._race, self._tournament)
