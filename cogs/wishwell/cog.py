"""`/wishwell`."""

from discord import app_commands
from discord.ext import commands

from bot.app import PartyBot
from bot.render.draft import Draft
from cogs.table import host_panel, lookup, rooms
from cogs.table.layout import paragraphs
from cogs.table.responder import Interaction, Responder
from cogs.wishwell.presenter import RacePresenter
from cogs.wishwell.rulebook import rulebook
from cogs.wishwell.screen import RaceScenery
from cogs.wishwell.tournament.presenter import TournamentPresenter
from cogs.wishwell.tournament.screen import TournamentScenery
from engine.table import Pace
from engine.wishwell import new_game
from engine.wishwell.tournament import new_tournament

_USUAL = Pace()


class WishingWellCog(commands.GroupCog, group_name="wishwell"):
    def __init__(self, race: RacePresenter, tournament: TournamentPresenter) -> None:
        self._race = race
        self._tournament = tournament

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
            async with lookup.open_table(responder, self._race, game, pace=pace, language=language):
                pass
            await responder.tell("wishwell-opened")

    @app_commands.command()
    async def tournament(
        self,
        interaction: Interaction,
        face_up: bool = False,
        turn_limit: app_commands.Range[int, 10, 600] = _USUAL.turn_limit,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        async with Responder(interaction).responding(self._tournament.kind) as responder:
            game, pace = new_tournament(face_up), Pace(turn_limit, narrate)
            async with lookup.open_table(
                responder, self._tournament, game, pace=pace, language=language
            ) as (click, _):
                pass
            context = await click.context()
            # The host should hear of this now, and not with everyone waiting for the start.
            obstacle = rooms.obstacle(click, context)
            await click.reply(Draft(paragraphs(context.say("tournament-opened"), obstacle)))

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await lookup.bring_down(interaction, self._race, self._tournament)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            await responder.reply(rulebook(await responder.catalogue()))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await lookup.run_here(interaction, host_panel.end, self._race, self._tournament)


async def setup(bot: PartyBot) -> None:
    race, tournament = RacePresenter(bot), TournamentPresenter(bot)
    bot.service.games.add(race)
    bot.service.games.add(tournament)
    RaceScenery(bot, race).register()
    TournamentScenery(bot, tournament).register()
    await bot.add_cog(WishingWellCog(race, tournament))
