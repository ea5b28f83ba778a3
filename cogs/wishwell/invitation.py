"""The invitation to a race, and the host's option."""

from collections.abc import Sequence
from functools import partial

from bot.render.context import Context
from bot.render.draft import Draft, Picture
from cogs.table.click import Click
from cogs.table.components import again_button, button, host_button, join_button, start_button
from cogs.table.control_ids import route
from cogs.table.controls import Leave
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import FIELD_LIMIT, lines, roster, status
from cogs.table.presenter import Entry, Section
from cogs.wishwell import controls
from cogs.wishwell.labels import panel
from cogs.wishwell.pictures import Banner, draw_invitation
from engine.table import MINUTE, Player, Stage, is_computer
from engine.wishwell import RaceView
from engine.wishwell.actions import SetFaceUp
from engine.wishwell.rules import FEWEST_PLAYERS, MOST_PLAYERS

# From simulated races. The seconds include taking and laying wishes, at five a click.
_MEAN_ROLLS = {2: 44, 3: 62, 4: 80, 5: 97, 6: 114}
_SECONDS_A_ROLL = 6.5
_SECONDS_A_COMPUTER_ROLL = 2.6


def invitation(context: Context[RaceView]) -> Draft:
    say, view = context.say, context.view
    title = say("wishwell-title")
    if view.stage is Stage.OVER:
        return Draft(embeds=[panel(status(context), title)], rows=[[again_button(context)]])
    details = panel(say("wishwell-in-short"))
    details.add_field(
        name=say("wishwell-players", number=len(view.players), most=MOST_PLAYERS),
        value=roster(context, view.players, FIELD_LIMIT) or say("wishwell-nobody-yet"),
        inline=False,
    )
    details.add_field(name=say("wishwell-set-up"), value=_set_up(context), inline=False)
    banner = partial(draw_invitation, Banner(title, say("wishwell-subtitle")))
    return Draft(
        embeds=[panel(say("wishwell-invitation", host=context.name(view.host)), title), details],
        rows=[
            [
                join_button(context),
                button(context, Leave()),
                start_button(context),
                host_button(context),
            ]
        ],
        pictures=[Picture("wishing-well.png", say("wishwell-banner-alt"), banner)],
    )


def host_section(context: Context[RaceView]) -> Section:
    if context.view.stage is not Stage.LOBBY:
        return Section()
    wanted = not context.game.face_up
    label = context.say("button-wishwell-face-up" if wanted else "button-wishwell-face-down")
    return Section(_set_up(context), [Entry(controls.FaceUp(wanted), label, "🃏", prominent=True)])


async def face_up(click: Click[RaceView], control: controls.FaceUp) -> None:
    await act_and_show_panel(click, SetFaceUp(control.wanted))


def _set_up(context: Context[RaceView]) -> str:
    say, pace = context.say, context.view.pace
    minutes = _expected_minutes(context.view.players)
    return lines(
        say("wishwell-length", minutes=minutes, seconds=pace.turn_limit),
        say("wishwell-face-up" if context.game.face_up else "wishwell-face-down"),
        say("wishwell-narrated") if pace.narrate else "",
    )


def _expected_minutes(players: Sequence[Player]) -> int:
    seats, computers = max(len(players), FEWEST_PLAYERS), sum(map(is_computer, players))
    a_round = computers * _SECONDS_A_COMPUTER_ROLL + (seats - computers) * _SECONDS_A_ROLL
    return round(_MEAN_ROLLS[seats] / seats * a_round / MINUTE)


ROUTES = (route(controls.FaceUp, face_up),)
