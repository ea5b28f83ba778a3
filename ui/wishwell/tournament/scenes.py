"""A tournament on the big screen: the heats side by side, and then the final."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.table import MAIN_ROOM
from engine.wishwell.tournament import TournamentView
from engine.wishwell.tournament.rules import MAX_ENTRANTS
from ui.core import scenes
from ui.core.context import Context
from ui.core.layout import Narrator, room_label, status
from ui.core.scenes import Caption, Part, Scene
from ui.core.text import Text, concat, split_lines
from ui.wishwell.scenes import lobby, race
from ui.wishwell.tournament import standings


class Heat(Part, frozen=True):
    """Its race is the scene of its own room."""

    label: Caption
    result: Caption


class Heats(Scene, frozen=True, tag="heats"):
    heats: Sequence[Heat]
    progress: Caption
    victory: str
    """Of a lone finalist."""


def scene(narrate: Narrator[TournamentView], context: Context[TournamentView]) -> Scene:
    say, game = context.say, context.game
    if not context.view.started:
        plan = split_lines(standings.set_up(context))[0]
        subtitle = say("tournament-subtitle")
        return lobby(context, subtitle, MAX_ENTRANTS, plan)
    if context.view.room != MAIN_ROOM:
        heat = race(narrate, context, room_label(context, context.view.room))
        return (
            heat if say.in_browser else replace(heat, call=Caption())
        )  # a lane has no room for it
    if not game.heat_count:
        return race(narrate, context)
    if game.tokens:
        final = race(narrate, context, say("screen-final"))
        return replace(final, victory=_champion(context))
    return Heats(
        scenes.heading(context, say("wishwell-title"), say("screen-heats")),
        heats=[
            Heat(
                Caption(room_label(context, heat.room)),
                Caption(standings.result(context, heat) if heat.winner else ""),
            )
            for heat in game.standings
        ],
        progress=Caption(_progress(context)),
        victory=_champion(context),
    )


def _progress(context: Context[TournamentView]) -> Text:
    game = context.game
    if context.view.ending:
        return status(context) or context.say("tournament-no-champion")
    won = sum(heat.winner is not None for heat in game.standings)
    decided = context.say("screen-heats-decided", number=won, total=game.heat_count)
    return concat(standings.who_goes_through(context, game.heat_count), " ", decided)


def _champion(context: Context[TournamentView]) -> str:
    player = context.game.champion
    return context.say.plain("screen-champion", name=context.name(player)) if player else ""
