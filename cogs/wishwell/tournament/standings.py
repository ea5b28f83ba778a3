"""What the tournament's own channel shows of the heats."""

from collections.abc import Sequence
from math import inf

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft, Row
from cogs.table.components import again_button, button, host_button
from cogs.table.controls import Leave, MyRoom
from cogs.table.layout import lines, paragraphs, pinging, room_label, roster, short_name, status
from cogs.wishwell.labels import panel
from cogs.wishwell.tournament.invitation import who_goes_through
from engine.table import Player, Stage
from engine.wishwell.tournament import TournamentView
from engine.wishwell.tournament.view import Standing

_ROOM_FOR_NAMES = 1600
"""All heats share it. With what else is said of seventeen heats, that fills one embed."""
_LONGEST_NAME = 32


def standings(context: Context[TournamentView]) -> Draft:
    """During the heats, and after a tournament that ended without a final."""
    say, game = context.say, context.game
    heats = (_heat(context, standing) for standing in game.standings)
    return Draft(
        content=f"### {say('tournament-title-heats')}",
        embeds=[panel(paragraphs(lines(*heats), status(context) or _what_next(context)))],
        rows=_rows(context),
    )


def final_called(context: Context[TournamentView], finalists: Sequence[Player]) -> list[Draft]:
    """The final's board takes the place of the standings, so the results get a message."""
    say = context.say
    if len(finalists) == 1:
        name = context.name(finalists[0])
        text = lines(say("tournament-lone-finalist", name=name), champion(context))
        return pinging(context, finalists, text)
    ranked = sorted(
        context.game.standings,
        key=lambda heat: (heat.winner not in finalists, heat.turns_needed or inf),
    )
    results = (
        f"{'✅' if heat.winner in finalists else '❌'} {_emoji_and_name(context, heat)[0]} "
        + result(context, heat)
        for heat in ranked
    )
    text = paragraphs(lines(*results), who_goes_through(context, len(ranked)))
    call = pinging(context, finalists, say("tournament-final-called"))
    return [Draft(embeds=[panel(text, say("tournament-results"))]), *call]


def champion(context: Context[TournamentView]) -> str:
    player = context.game.champion
    return context.say("tournament-champion", name=context.name(player)) if player else ""


def _heat(context: Context[TournamentView], heat: Standing) -> str:
    emoji, name = _emoji_and_name(context, heat)
    # A link, because a mention would not name a heat whose thread is gone.
    place = f"{emoji} **[{name}]({context.room_link(heat.room)})**"
    if heat.winner:
        return lines(place, f"🏆 {result(context, heat)}")
    names = roster(context, heat.players, _ROOM_FOR_NAMES // context.game.heat_count)
    if context.view.stage is Stage.PLAY and heat.homeward:
        place += f" · {context.say('tournament-homeward')}"
    return lines(place, names)


def _emoji_and_name(context: Context[TournamentView], heat: Standing) -> list[str]:
    return room_label(context, heat.room).split(" ", 1)


def result(context: Context[TournamentView], heat: Standing) -> str:
    assert heat.winner
    say, name = context.say, short_name(context, heat.winner, _LONGEST_NAME)
    if heat.winner not in context.view.players:
        return say("tournament-result-left", name=name)
    if heat.turns_needed is None:
        return say("tournament-result-last-one", name=name)
    return say("tournament-result", name=name, number=heat.turns_needed)


def _what_next(context: Context[TournamentView]) -> str:
    say, game = context.say, context.game
    if context.view.stage is Stage.OVER:
        return champion(context) or say("tournament-no-champion")
    won = sum(heat.winner is not None for heat in game.standings)
    progress = say("tournament-progress", number=won, total=game.heat_count)
    return lines(progress, who_goes_through(context, game.heat_count))


def _rows(context: Context[TournamentView]) -> list[Row]:
    if context.view.stage is Stage.OVER:
        return [[again_button(context)]]
    own = button(context, MyRoom(), style=ButtonStyle.primary)
    return [[own], [button(context, Leave()), host_button(context)]]
