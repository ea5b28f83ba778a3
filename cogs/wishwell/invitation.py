"""The invitation to a race, and the host's option."""

from collections.abc import Sequence
from functools import partial

from discord import Embed

from bot.render.context import Context
from bot.render.draft import Draft, Picture
from cogs.table import roll_call
from cogs.table.click import Click
from cogs.table.components import again_button, button, host_button, join_button, start_button
from cogs.table.control_ids import route
from cogs.table.controls import Leave
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import FIELD_LIMIT, lines, paragraphs, roster, status
from cogs.table.presenter import Entry, Section
from cogs.wishwell import controls
from cogs.wishwell.labels import panel
from cogs.wishwell.pictures import Banner, draw_invitation
from engine.table import MINUTE, Player, Stage, is_computer
from engine.wishwell import RaceView
from engine.wishwell.actions import SetFaceUp
from engine.wishwell.rules import FEWEST_PLAYERS, MOST_PLAYERS

_ROOM_FOR_NAMES = FIELD_LIMIT - 100
"""The rest of the field is for the roll call's count."""
# From simulated races. The seconds include taking and laying wishes, at five a click.
_MEAN_ROLLS = {2: 44, 3: 62, 4: 80, 5: 97, 6: 114}
_SECONDS_A_ROLL = 6.5
_SECONDS_A_COMPUTER_ROLL = 2.6


def invitation(context: Context[RaceView]) -> Draft:
    say, view = context.say, context.view
    details = panel(say("wishwell-in-short"))
    names = roster(context, view.players, _ROOM_FOR_NAMES) or say("wishwell-nobody-yet")
    details.add_field(
        name=say("wishwell-players", number=len(view.players), most=MOST_PLAYERS),
        value=lines(names, roll_call.count(context)),
        inline=False,
    )
    details.add_field(name=say("wishwell-set-up"), value=race_set_up(context), inline=False)
    return lobby(context, Banner(say("wishwell-title"), say("wishwell-subtitle")), details)


def lobby(context: Context[RaceView], banner: Banner, *details: Embed) -> Draft:
    say, view = context.say, context.view
    if view.stage is Stage.OVER:
        return Draft(embeds=[panel(status(context), banner.title)], rows=[[again_button(context)]])
    welcome = panel(say("wishwell-invitation", host=context.name(view.host)), banner.title)
    buttons = [
        join_button(context),
        button(context, Leave()),
        start_button(context),
        host_button(context),
    ]
    draw = partial(draw_invitation, banner)
    picture = Picture("wishing-well.png", say("wishwell-banner-alt"), draw)
    return Draft(embeds=[welcome, *details], rows=[buttons], pictures=[picture])


def host_section(context: Context[RaceView], set_up: str) -> Section:
    wanted = not context.game.face_up
    label = context.say("button-wishwell-face-up" if wanted else "button-wishwell-face-down")
    return Section(
        paragraphs(context.say("next-start"), roll_call.for_the_host(context), set_up),
        [*roll_call.entries(context), Entry(controls.FaceUp(wanted), label, "🃏", prominent=True)],
    )


async def face_up(click: Click[RaceView], control: controls.FaceUp) -> None:
    await act_and_show_panel(click, SetFaceUp(control.wanted))


def race_set_up(context: Context[RaceView]) -> str:
    players = context.view.players
    return set_up(context, expected_minutes(len(players), players))


def set_up(context: Context[RaceView], minutes: float) -> str:
    say, pace = context.say, context.view.pace
    return lines(
        say("wishwell-length", minutes=round(minutes), seconds=pace.turn_limit),
        say("wishwell-face-up" if context.game.face_up else "wishwell-face-down"),
        say("wishwell-narrated") if pace.narrate else "",
    )


def expected_minutes(seats: int, field: Sequence[Player]) -> float:
    """Of one race, with as large a share of computers as there is in this field."""
    computers = sum(map(is_computer, field)) / max(len(field), FEWEST_PLAYERS)
    a_roll = computers * _SECONDS_A_COMPUTER_ROLL + (1 - computers) * _SECONDS_A_ROLL
    return _MEAN_ROLLS[max(seats, FEWEST_PLAYERS)] * a_roll / MINUTE


ROUTES = (route(controls.FaceUp, face_up),)
