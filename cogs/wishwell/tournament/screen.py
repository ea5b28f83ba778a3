"""A tournament on the big screen: the heats side by side, and then the final."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.render.context import Context
from cogs.screen import scenes
from cogs.screen.scenery import GameScenery
from cogs.screen.scenes import Part, Scene
from cogs.screen.svg import Drawing
from cogs.screen.text import Text, spans
from cogs.table.layout import room_label, status
from cogs.wishwell.screen import RaceScenery, lobby, race
from cogs.wishwell.tournament import invitation, standings
from engine.table import MAIN_ROOM
from engine.wishwell.tournament import TournamentView
from engine.wishwell.tournament.rules import MOST_ENTRANTS


class Heat(Part, frozen=True):
    """Its race is the scene of its own room."""

    label: Text
    result: Text


class Heats(Scene, frozen=True, tag="heats"):
    heats: Sequence[Heat]
    progress: Text
    victory: str
    """Of a lone finalist."""


class TournamentScenery(GameScenery[TournamentView]):
    async def scene(self, context: Context[TournamentView]) -> Scene:
        say, game = context.say, context.game
        if not context.view.started:
            plan = invitation.set_up(context).splitlines()[0]
            subtitle = say("tournament-subtitle")
            return lobby(context, self.how_to_join(context), subtitle, MOST_ENTRANTS, plan)
        if context.view.room != MAIN_ROOM:
            return replace(race(self.presenter, context), call=())
        if not game.heat_count:
            return race(self.presenter, context)
        if game.tokens:
            final = race(self.presenter, context, say("screen-final"))
            return replace(final, victory=_champion(context))
        return Heats(
            scenes.heading(context, say("wishwell-title"), say("screen-heats")),
            heats=[
                Heat(
                    spans(room_label(context, heat.room)),
                    spans(standings.result(context, heat)) if heat.winner else (),
                )
                for heat in game.standings
            ],
            progress=spans(_progress(context)),
            victory=_champion(context),
        )

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return RaceScenery.drawings()


def _progress(context: Context[TournamentView]) -> str:
    game = context.game
    if context.view.ending:
        return status(context) or context.say("tournament-no-champion")
    won = sum(heat.winner is not None for heat in game.standings)
    decided = context.say("screen-heats-decided", number=won, total=game.heat_count)
    return f"{invitation.who_goes_through(context, game.heat_count)} {decided}"


def _champion(context: Context[TournamentView]) -> str:
    player = context.game.champion
    return context.say("screen-champion", name=context.label(player)) if player else ""
