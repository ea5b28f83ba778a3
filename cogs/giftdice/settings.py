"""What the host sets in the lobby: the mode, the game's options and the house table."""

import re
from typing import TypeVar

from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.tables import Refused
from cogs.giftdice import controls, labels
from cogs.giftdice.invitation import faster
from cogs.table.click import Click
from cogs.table.components import back_button, button, option, selects
from cogs.table.control_ids import bare, route
from cogs.table.forms import choice_field, form, switch_field, text_field
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Problem
from engine.exchange.actions import SetKinds
from engine.giftdice import KINDS, PRESETS, Face, Mode, Options, PartyView
from engine.giftdice.actions import Configure
from engine.giftdice.options import MOST_DICE
from engine.table import Reason, Refusal

T = TypeVar("T")

_MINUTES = r"(\d{1,3}(?:[.,]\d{1,2})?)"
_TIMER = re.compile(rf"{_MINUTES}[^\d.,]+{_MINUTES}\D*")
_TIMER_LENGTH = 30
_PRINTED_DICE = "0"
_OPENINGS = {None: "by-size", False: "together", True: "show"}


async def options(click: Click[PartyView]) -> None:
    context = await click.host_context()
    say, current = context.say, context.game.options
    fields = [
        text_field(say, "field-timer", "timer", _spelled_timer(current), most=_TIMER_LENGTH),
        choice_field(say, "field-dice", "dice", _dice(context), str(current.dice or _PRINTED_DICE)),
        switch_field(say, "field-quick-collect", "quick", current.quick_collect),
        switch_field(say, "field-not-your-own", "not-own", current.not_your_own),
        choice_field(say, "field-show", "show", _openings(context), _OPENINGS[current.show]),
    ]
    await click.show_form(
        form(context, controls.OptionsSet(), title=say("button-options"), fields=fields)
    )


async def options_set(click: Click[PartyView]) -> None:
    context = await click.host_context()
    current = context.game.options
    opening = click.chosen("show", _OPENINGS.values(), _OPENINGS[current.show])
    chosen = replace(
        current,
        timer=_timer(click.typed("timer", _TIMER_LENGTH), current),
        dice=int(click.chosen("dice", _dice(context), str(current.dice or _PRINTED_DICE))) or None,
        quick_collect=click.switched("quick", current.quick_collect),
        not_your_own=click.switched("not-own", current.not_your_own),
        show=next(show for show, name in _OPENINGS.items() if name == opening),
    )
    await act_and_show_panel(click, Configure(chosen))


async def mode(click: Click[PartyView]) -> None:
    context = await click.host_context()
    say = context.say
    modes = [option(say.part("mode", each), index) for index, each in enumerate(Mode)]
    rows = selects(
        context, controls.ModeTo(), prompt=say.part("mode", context.game.mode), options=modes
    )
    await click.panel(Draft(say("mode-explained"), rows=[*rows, [back_button(context)]]))


async def mode_to(click: Click[PartyView]) -> None:
    chosen = dict(enumerate(Mode)).get(click.picked)
    if chosen is None:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await act_and_show_panel(
        click, SetKinds(KINDS[chosen]), "saved" if chosen is Mode.PILE else "mode-chosen"
    )


async def speed_up(click: Click[PartyView]) -> None:
    context = await click.host_context()
    await click.act(Configure(faster(context) or context.game.options))
    await click.show("saved")


def _dice(context: Context[PartyView]) -> dict[str, str]:
    return {str(count): context.say("dice-count", number=count) for count in range(MOST_DICE + 1)}


def _openings(context: Context[PartyView]) -> dict[str, str]:
    return {name: context.say.part("field-show", name) for name in _OPENINGS.values()}


def _spelled_timer(current: Options) -> str:
    return "-".join(f"{round(seconds / 60, 2):g}" for seconds in current.timer)


def _timer(typed: str, current: Options) -> tuple[int, int]:
    if not typed:
        return current.timer
    if (found := _TIMER.fullmatch(typed)) is None:
        raise Problem("timer-unreadable")
    shortest, longest = (round(60 * float(part.replace(",", "."))) for part in found.groups())
    return shortest, longest


async def faces(click: Click[PartyView]) -> None:
    context = await click.host_context()
    say, table = context.say, context.game.options.faces
    presets = [option(say.part("house-table", name), at) for at, (name, _) in enumerate(PRESETS)]
    numbers = [
        button(context, controls.Face(roll), label=str(roll), emoji=labels.FACE_EMOJI[face])
        for roll, face in enumerate(table, 1)
    ]
    moves = [f"**{roll}** · {labels.face(say, face)}" for roll, face in enumerate(table, 1)]
    rows: list[Row] = [
        *selects(context, controls.Preset(), prompt=say("house-table-preset"), options=presets),
        numbers[:3],
        numbers[3:],
        [back_button(context)],
    ]
    await click.panel(Draft(paragraphs(say("house-table"), lines(*moves)), rows=rows))


async def preset(click: Click[PartyView]) -> None:
    context = await click.host_context()
    await _set_faces(click, context, _one_of(PRESETS, click.picked)[1])


async def face(click: Click[PartyView], control: controls.Face) -> None:
    context = await click.host_context()
    say, roll = context.say, control.roll
    moves = [
        option(labels.face(say, move), at, emoji=labels.FACE_EMOJI[move])
        for at, move in enumerate(Face)
    ]
    rows = selects(context, controls.FaceSet(roll), prompt=say("house-table-move"), options=moves)
    back = button(context, controls.Faces(), label=say("button-back"))
    await click.panel(Draft(say("house-table-face", roll=roll), rows=[*rows, [back]]))


async def face_set(click: Click[PartyView], control: controls.FaceSet) -> None:
    context = await click.host_context()
    roll, move = control.roll, _one_of(tuple(Face), click.picked)
    table = enumerate(context.game.options.faces, 1)
    await _set_faces(click, context, tuple(move if at == roll else old for at, old in table))


async def _set_faces(
    click: Click[PartyView], context: Context[PartyView], table: tuple[Face, ...]
) -> None:
    await click.act(Configure(replace(context.game.options, faces=table)))
    await faces(click)


def _one_of(choices: tuple[T, ...], index: int) -> T:
    if index not in range(len(choices)):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    return choices[index]


ROUTES = (
    bare(controls.Options, options),
    bare(controls.OptionsSet, options_set),
    bare(controls.Mode, mode),
    bare(controls.ModeTo, mode_to),
    bare(controls.Faster, speed_up),
    bare(controls.Faces, faces),
    bare(controls.Preset, preset),
    route(controls.Face, face),
    route(controls.FaceSet, face_set),
)
