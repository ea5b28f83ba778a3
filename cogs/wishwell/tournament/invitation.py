"""The invitation to a tournament."""

from math import ceil

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.table import roll_call
from cogs.table.layout import lines, paragraphs, roster
from cogs.wishwell import invitation as race
from cogs.wishwell.labels import panel
from cogs.wishwell.pictures import Banner
from engine.wishwell.rules import MOST_PLAYERS
from engine.wishwell.tournament import TournamentView
from engine.wishwell.tournament.rules import MOST_ENTRANTS

_ROOM_FOR_NAMES = 3000
_SLOWEST_HEAT = 1.15
"""How long the slowest heat takes, as a multiple of one race, in simulated tournaments."""


def invitation(context: Context[TournamentView]) -> Draft:
    say, players = context.say, context.view.players
    count = say("wishwell-players", number=len(players), most=MOST_ENTRANTS)
    names = roster(context, players, _ROOM_FOR_NAMES) or say("wishwell-nobody-yet")
    # A field would be too short for a hundred names.
    entrants = lines(f"**{count}**", names, roll_call.count(context))
    details = panel(paragraphs(say("wishwell-in-short"), entrants))
    details.add_field(name=say("wishwell-set-up"), value=set_up(context), inline=False)
    return race.lobby(context, Banner(say("wishwell-title"), say("tournament-subtitle")), details)


def set_up(context: Context[TournamentView]) -> str:
    say, players = context.say, context.view.players
    heats = ceil(len(players) / MOST_PLAYERS)
    if heats <= 1:
        return lines(say("tournament-plan-one-race"), race.race_set_up(context))
    finalists = min(heats, MOST_PLAYERS)
    longest_heat = race.expected_minutes(ceil(len(players) / heats), players) * _SLOWEST_HEAT
    return lines(
        say("tournament-plan", number=heats),
        who_goes_through(context, heats),
        race.set_up(context, longest_heat + race.expected_minutes(finalists, players)),
    )


def who_goes_through(context: Context[TournamentView], heats: int) -> str:
    return context.say("tournament-fastest-six" if heats > MOST_PLAYERS else "tournament-winners")
