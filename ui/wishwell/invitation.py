"""The invitation to a race, the host's option, and the rules."""

from collections.abc import Sequence
from functools import partial

from engine.table import MINUTE, Player, Stage, is_computer
from engine.wishwell import RaceView
from engine.wishwell.actions import SetFaceUp
from engine.wishwell.rules import MAX_PLAYERS, MIN_PLAYERS
from ui.art.sheet import Section as SheetSection
from ui.art.sheet import Sheet, draw_sheet
from ui.core.catalogue import Catalogue
from ui.core.click import Click, Page
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import SECTION_LIMIT, guest_list, roll_count, status
from ui.core.messages import Card, Message, Picture
from ui.core.panels import Entry, Section, act_and_show_panel, entry_buttons, host_button
from ui.core.text import Text, lines, paragraphs
from ui.links import care, own_link
from ui.lobby import joining, narration, roll_call
from ui.lobby.joining import join_button, leave_button
from ui.lobby.opening import again_button
from ui.wishwell.labels import panel
from ui.wishwell.pictures import Banner, draw_invitation

_ROOM_FOR_NAMES = SECTION_LIMIT - 100
"""The rest of the field is for the roll call's count."""
# From simulated races. The seconds include taking and laying wishes, at five a click.
_MEAN_ROLLS = {2: 44, 3: 62, 4: 80, 5: 97, 6: 114}
_SECONDS_PER_ROLL = 6.5
_SECONDS_PER_COMPUTER_ROLL = 2.6

controls = Controls()


_SECTIONS = ("set-up", "turn", "well", "home", "details")


def invitation(context: Context[RaceView]) -> Message:
    say, view = context.say, context.view
    names = guest_list(context, view.players, _ROOM_FOR_NAMES) or say("wishwell-nobody-yet")
    count = say("wishwell-players", number=len(view.players), most=MAX_PLAYERS)
    sections = [
        (count, lines(names, roll_count(context))),
        (say("wishwell-set-up"), race_set_up(context)),
    ]
    return lobby(context, "wishwell-subtitle", panel(say("wishwell-in-short"), sections=sections))


def lobby(context: Context[RaceView], subtitle: str, details: Card) -> Message:
    """`subtitle` names a message."""
    say, view = context.say, context.view
    banner = Banner(say.plain("wishwell-title"), say.plain(subtitle))
    if view.stage is Stage.OVER:
        return Message(cards=[panel(status(context), banner.title)], rows=[[again_button(context)]])
    welcome = panel(say("wishwell-invitation", host=context.name(view.host)), banner.title)
    rest = button(context, more(), label=say("button-more"))
    buttons = [join_button(context), leave_button(context), rest, host_button(context)]
    draw = partial(draw_invitation, banner)
    picture = Picture("wishing-well.png", say.plain("wishwell-banner-alt"), draw)
    return Message(cards=[welcome, details], rows=[buttons], pictures=[picture])


def host_section(context: Context[RaceView], set_up: Text) -> Section:
    wanted = not context.game.face_up
    label = context.say("button-wishwell-face-up" if wanted else "button-wishwell-face-down")
    option = Entry(face_up(wanted), label, "🃏", page=Page.GAME)
    return Section(
        paragraphs(context.say("next-start"), roll_call.for_the_host(context)),
        [*roll_call.entries(context, joining.start_entry()), option],
        pages={Page.GAME: [set_up]},
    )


@controls.add("more")
async def more(click: Click[RaceView]) -> None:
    """A race has no `My secret` to hold these."""
    context = await click.player_context()
    entries = [*care.entries(context), *care.extras(context), *own_link.extras(context)]
    entries += narration.extras(context)
    await click.panel(Message(context.say("joined"), rows=entry_buttons(context, entries)))


@controls.add("face-up")
async def face_up(click: Click[RaceView], wanted: bool) -> None:
    await act_and_show_panel(click, SetFaceUp(wanted), page=Page.GAME)


def race_set_up(context: Context[RaceView]) -> Text:
    players = context.view.players
    return set_up(context, expected_minutes(len(players), players))


def set_up(context: Context[RaceView], minutes: float) -> Text:
    say, pace = context.say, context.view.pace
    return lines(
        say("wishwell-length", minutes=round(minutes), seconds=pace.turn_limit),
        say("wishwell-face-up" if context.game.face_up else "wishwell-face-down"),
        say("wishwell-narrated") if pace.narrate else "",
    )


def expected_minutes(seats: int, field: Sequence[Player]) -> float:
    """Of one race, with as large a share of computers as there is in this field."""
    computers = sum(map(is_computer, field)) / max(len(field), MIN_PLAYERS)
    a_roll = computers * _SECONDS_PER_COMPUTER_ROLL + (1 - computers) * _SECONDS_PER_ROLL
    return _MEAN_ROLLS[max(seats, MIN_PLAYERS)] * a_roll / MINUTE


def rulebook(say: Catalogue) -> Message:
    title, subtitle = say.plain("wishwell-title"), say.plain("wishwell-subtitle")
    keys = [f"wishwell-rules-{section}" for section in _SECTIONS]
    rules = [(say.part(key, "heading"), say.plain(key)) for key in keys]
    page = panel(subtitle, title, sections=rules, footer=say.plain("wishwell-rules-print"))
    sections = tuple(SheetSection(heading, tuple(text.splitlines())) for heading, text in rules)
    sheet = Sheet(title, subtitle, sections, footer=say.plain("wishwell-rules-source"))
    alt, draw = say.plain("wishwell-sheet-alt"), partial(draw_sheet, sheet)
    return Message(cards=[page], pictures=[Picture("wishing-well-rules.png", alt, draw)])
