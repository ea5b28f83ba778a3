"""What the tournament's own channel shows: its invitation, and then the heats."""

from collections.abc import Sequence
from math import ceil, inf

from engine.table import Player, Stage
from engine.wishwell.rules import MAX_PLAYERS
from engine.wishwell.tournament import TournamentView
from engine.wishwell.tournament.game import Standing
from engine.wishwell.tournament.rules import MAX_ENTRANTS
from ui.core.components import button
from ui.core.context import Context
from ui.core.layout import guest_list, pinging, roll_count, room_label, roster, short_name, status
from ui.core.messages import ButtonStyle, Message, Row
from ui.core.panels import host_button
from ui.core.text import Link, Text, bold, concat, lines, paragraphs, subheading
from ui.lobby.joining import leave_button
from ui.lobby.opening import again_button
from ui.lobby.rooms import my_room
from ui.wishwell import invitation as race
from ui.wishwell.labels import panel

_ROOM_FOR_ENTRANTS = 3000
_SLOWEST_HEAT = 1.15
"""How long the slowest heat takes, as a multiple of one race, in simulated tournaments."""


_ROOM_FOR_NAMES = 1600
"""All heats share it. With what else is said of seventeen heats, that fills one card."""
_LONGEST_NAME = 32


def invitation(context: Context[TournamentView]) -> Message:
    say, players = context.say, context.view.players
    count = say("wishwell-players", number=len(players), most=MAX_ENTRANTS)
    names = guest_list(context, players, _ROOM_FOR_ENTRANTS) or say("wishwell-nobody-yet")
    # A section would be too short for a hundred names.
    entrants = lines(bold(count), names, roll_count(context))
    sections = [(say("wishwell-set-up"), set_up(context))]
    details = panel(paragraphs(say("wishwell-in-short"), entrants), sections=sections)
    return race.lobby(context, "tournament-subtitle", details)


def set_up(context: Context[TournamentView]) -> Text:
    say, players = context.say, context.view.players
    heats = ceil(len(players) / MAX_PLAYERS)
    if heats <= 1:
        return lines(say("tournament-plan-one-race"), race.race_set_up(context))
    finalists = min(heats, MAX_PLAYERS)
    longest_heat = race.expected_minutes(ceil(len(players) / heats), players) * _SLOWEST_HEAT
    return lines(
        say("tournament-plan", number=heats),
        who_goes_through(context, heats),
        race.set_up(context, longest_heat + race.expected_minutes(finalists, players)),
    )


def who_goes_through(context: Context[TournamentView], heats: int) -> Text:
    return context.say("tournament-fastest-six" if heats > MAX_PLAYERS else "tournament-winners")


def standings(context: Context[TournamentView]) -> Message:
    """During the heats, and after a tournament that ended without a final."""
    say, game = context.say, context.game
    heats = (_heat(context, standing) for standing in game.standings)
    return Message(
        subheading(say("tournament-title-heats")),
        cards=[panel(paragraphs(lines(*heats), status(context) or _what_next(context)))],
        rows=_rows(context),
    )


def final_called(context: Context[TournamentView], finalists: Sequence[Player]) -> list[Message]:
    """The final's board takes the place of the standings, so the results get a message."""
    say = context.say
    if len(finalists) == 1:
        name = context.name(finalists[0])
        text = lines(say("tournament-lone-finalist", name=name), champion(context))
        return [pinging(context, finalists, text)]
    ranked = sorted(
        context.game.standings,
        key=lambda heat: (heat.winner not in finalists, heat.turns_needed or inf),
    )
    results = (
        concat(
            f"{'✅' if heat.winner in finalists else '❌'} {_emoji_and_name(context, heat)[0]} ",
            result(context, heat),
        )
        for heat in ranked
    )
    text = paragraphs(lines(*results), who_goes_through(context, len(ranked)))
    call = pinging(context, finalists, say("tournament-final-called"))
    return [Message(cards=[panel(text, say.plain("tournament-results"))]), call]


def champion(context: Context[TournamentView]) -> Text:
    player = context.game.champion
    return context.say("tournament-champion", name=context.name(player)) if player else ""


def _heat(context: Context[TournamentView], heat: Standing) -> Text:
    emoji, name = _emoji_and_name(context, heat)
    # A link, because a mention would not name a heat whose thread is gone.
    place = concat(f"{emoji} ", bold(Link(context.room_link(heat.room), name)))
    if heat.winner:
        return lines(place, concat("🏆 ", result(context, heat)))
    names = roster(context, heat.players, _ROOM_FOR_NAMES // context.game.heat_count)
    if context.view.stage is Stage.PLAY and heat.homeward:
        place = concat(place, " · ", context.say("tournament-homeward"))
    return lines(place, names)


def _emoji_and_name(context: Context[TournamentView], heat: Standing) -> list[str]:
    return room_label(context, heat.room).split(" ", 1)


def result(context: Context[TournamentView], heat: Standing) -> Text:
    assert heat.winner
    say, name = context.say, short_name(context, heat.winner, _LONGEST_NAME)
    if heat.winner not in context.view.players:
        return say("tournament-result-left", name=name)
    if heat.turns_needed is None:
        return say("tournament-result-last-one", name=name)
    return say("tournament-result", name=name, number=heat.turns_needed)


def _what_next(context: Context[TournamentView]) -> Text:
    say, game = context.say, context.game
    if context.view.stage is Stage.OVER:
        return champion(context) or say("tournament-no-champion")
    won = sum(heat.winner is not None for heat in game.standings)
    progress = say("tournament-progress", number=won, total=game.heat_count)
    return lines(progress, who_goes_through(context, game.heat_count))


def _rows(context: Context[TournamentView]) -> list[Row]:
    if context.view.stage is Stage.OVER:
        return [[again_button(context)]]
    own = button(context, my_room(), style=ButtonStyle.PRIMARY)
    return [[own], [leave_button(context), host_button(context)]]
