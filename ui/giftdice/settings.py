"""What the host sets in the lobby: the mode, the game's options and the house table."""

import re
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from engine.exchange.actions import SetKinds
from engine.giftdice import KINDS, PRESETS, Face, Mode, Options, PartyView
from engine.giftdice.actions import Configure
from engine.giftdice.options import MAX_DICE
from engine.table import Reason, Refusal
from service.errors import Problem, Refused
from ui.core.click import Click, Page
from ui.core.components import button, choice_field, form, option, selects, switch_field, text_field
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.messages import Message, Row
from ui.core.panels import act_and_show_panel, back_button
from ui.core.text import Text, bold, concat, lines, paragraphs
from ui.giftdice import labels

T = TypeVar("T")
Pips: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=6)]

_MINUTES = r"(\d{1,3}(?:[.,]\d{1,2})?)"
_TIMER = re.compile(rf"{_MINUTES}[^\d.,]+{_MINUTES}\D*")
_TIMER_LENGTH = 30
_PRINTED_DICE = "0"
_OPENINGS = {None: "by-size", False: "together", True: "show"}

controls = Controls()


@controls.add("options")
async def options(click: Click[PartyView]) -> None:
    context = await click.host_context()
    say, current = context.say, context.game.options
    fields = [
        text_field(say, "field-timer", "timer", _timer_as_typed(current), limit=_TIMER_LENGTH),
        choice_field(say, "field-dice", "dice", _dice(context), str(current.dice or _PRINTED_DICE)),
        switch_field(say, "field-quick-collect", "quick", current.quick_collect),
        switch_field(say, "field-not-your-own", "not-own", current.not_your_own),
        choice_field(say, "field-show", "show", _openings(context), _OPENINGS[current.show]),
    ]
    await click.show_form(form(context, options_set(), title=say("button-options"), fields=fields))


@controls.add("options-set", form=True)
async def options_set(click: Click[PartyView]) -> None:
    context = await click.host_context()
    current = context.game.options
    opening = click.inputs.chosen("show", _OPENINGS.values(), _OPENINGS[current.show])
    chosen = replace(
        current,
        timer=_timer(click.inputs.typed("timer"), current),
        dice=int(click.inputs.chosen("dice", _dice(context), str(current.dice or _PRINTED_DICE)))
        or None,
        quick_collect=click.inputs.switched("quick", current.quick_collect),
        not_your_own=click.inputs.switched("not-own", current.not_your_own),
        show=next(show for show, name in _OPENINGS.items() if name == opening),
    )
    await act_and_show_panel(click, Configure(chosen), page=Page.GAME_SETTINGS)


@controls.add("mode")
async def mode(click: Click[PartyView]) -> None:
    context = await click.host_context()
    say = context.say
    modes = [option(say.part("mode", each), index) for index, each in enumerate(Mode)]
    rows = selects(context, mode_to(), prompt=say.part("mode", context.game.mode), options=modes)
    back = back_button(context, Page.GAME_SETTINGS)
    await click.panel(Message(say("mode-explained"), rows=[*rows, [back]]))


@controls.add("mode-to")
async def mode_to(click: Click[PartyView]) -> None:
    chosen = dict(enumerate(Mode)).get(click.inputs.picked)
    if chosen is None:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await act_and_show_panel(
        click, SetKinds(KINDS[chosen]), "saved" if chosen is Mode.PILE else "mode-chosen"
    )


def _dice(context: Context[PartyView]) -> dict[str, Text]:
    return {str(count): context.say("dice-count", number=count) for count in range(MAX_DICE + 1)}


def _openings(context: Context[PartyView]) -> dict[str, str]:
    return {name: context.say.part("field-show", name) for name in _OPENINGS.values()}


def _timer_as_typed(current: Options) -> str:
    return "-".join(f"{round(seconds / 60, 2):g}" for seconds in current.timer)


def _timer(typed: str, current: Options) -> tuple[int, int]:
    if not typed:
        return current.timer
    if (found := _TIMER.fullmatch(typed)) is None:
        raise Problem("timer-unreadable")
    shortest, longest = (round(60 * float(part.replace(",", "."))) for part in found.groups())
    return shortest, longest


@controls.add("faces")
async def faces(click: Click[PartyView]) -> None:
    context = await click.host_context()
    say, table = context.say, context.game.options.faces
    presets = [option(say.part("house-table", name), at) for at, (name, _) in enumerate(PRESETS)]
    numbers = [
        button(context, face(roll), label=str(roll), emoji=labels.FACE_EMOJI[move])
        for roll, move in enumerate(table, 1)
    ]
    moves = [
        concat(bold(str(roll)), f" · {labels.face(say, move)}")
        for roll, move in enumerate(table, 1)
    ]
    rows: list[Row] = [
        *selects(context, preset(), prompt=say("house-table-preset"), options=presets),
        numbers[:3],
        numbers[3:],
        [back_button(context, Page.GAME_SETTINGS)],
    ]
    await click.panel(Message(paragraphs(say("house-table"), lines(*moves)), rows=rows))


@controls.add("preset")
async def preset(click: Click[PartyView]) -> None:
    context = await click.host_context()
    await _set_faces(click, context, _one_of(PRESETS, click.inputs.picked)[1])


@controls.add("face")
async def face(click: Click[PartyView], roll: Pips) -> None:
    context = await click.host_context()
    say = context.say
    moves = [
        option(labels.face(say, move), at, emoji=labels.FACE_EMOJI[move])
        for at, move in enumerate(Face)
    ]
    rows = selects(context, face_set(roll), prompt=say("house-table-move"), options=moves)
    back = back_button(context, faces())
    await click.panel(Message(say("house-table-face", roll=roll), rows=[*rows, [back]]))


@controls.add("face-set")
async def face_set(click: Click[PartyView], roll: Pips) -> None:
    context = await click.host_context()
    move = _one_of(tuple(Face), click.inputs.picked)
    table = enumerate(context.game.options.faces, 1)
    await _set_faces(click, context, tuple(move if at == roll else old for at, old in table))


async def _set_faces(
    click: Click[PartyView], context: Context[PartyView], table: tuple[Face, ...]
) -> None:
    await click.act(Configure(replace(context.game.options, faces=table)))
    await faces.handle(click)


def _one_of(choices: tuple[T, ...], index: int) -> T:
    if index not in range(len(choices)):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    return choices[index]
