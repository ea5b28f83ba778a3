"""What the host sets in the lobby: the party's details, the game's options and the house table."""

import re
from typing import Any

from msgspec.structs import replace

from bot.render.draft import Draft, Row
from bot.tables.session import Refused
from bot.tables.uptime import now
from cogs.giftdice import names
from cogs.giftdice.organising import dates, limits
from cogs.giftdice.organising.inviting import faster
from cogs.giftdice.organising.wording import PartyClick, PartyContext
from cogs.table.controls import back_button, button, option, selects
from cogs.table.forms import choice_field, form, switch_field, text_field
from cogs.table.host_panel import act_and_show_panel, show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Problem
from engine.giftdice import PRESETS, Face, Mode, Options
from engine.giftdice.actions import Configure, SetDate, SetMode
from engine.giftdice.options import MOST_DICE
from engine.table import NOBODY, Reason, Refusal

_DETAILS = (("title", limits.TITLE), ("kind", limits.KIND), ("budget", limits.BUDGET))
_MINUTES = r"(\d{1,3}(?:[.,]\d{1,2})?)"
_TIMER = re.compile(rf"{_MINUTES}[^\d.,]+{_MINUTES}\D*")
_TIMER_LENGTH = 30
_PRINTED_DICE = "0"
_ROLLS = range(1, 7)


def read_date(click: PartyClick, typed: str) -> dates.When:
    return dates.parse(typed, now(), click.service.catalogues.by_language)


async def details(click: PartyClick) -> None:
    context = await click.host_context()
    say = context.say
    fields = [
        text_field(say, f"field-{name}", name, context.texts.get(name, ""), most=most)
        for name, most in _DETAILS
    ]
    fields.append(text_field(say, "field-date", "date", _spelled_date(context), most=limits.DATE))
    await click.show_form(form(context, "details-set", title=say("button-details"), fields=fields))


async def details_set(click: PartyClick) -> None:
    """The date is saved apart, so that a slip in it loses none of the rest."""
    context = await click.host_context()
    async with click.open() as session:
        await click.do(session, SetDate(context.game.date))  # refused unless the lobby is open
        for name, most in _DETAILS:
            session.write(NOBODY, name, click.typed(name, most))
    note = context.say("saved")
    if (typed := click.typed("date", limits.DATE)) != _spelled_date(context):
        try:
            await _set_date(click, read_date(click, typed) if typed else None)
        except (Problem, Refused) as slip:
            note = lines(context.say("saved-but-date"), await click.explain(slip) or "")
    await show_panel(click, note)


async def _set_date(click: PartyClick, when: dates.When | None) -> None:
    async with click.open() as session:
        await click.do(session, SetDate(when.instant if when else None))
        session.write(NOBODY, "date", when.spelled if when else "")


def _spelled_date(context: PartyContext) -> str:
    """A party that is played again keeps its texts, but not its date."""
    return "" if context.game.date is None else context.texts.get("date", "")


async def options(click: PartyClick) -> None:
    context = await click.host_context()
    say, current = context.say, context.game.options
    fields = [
        text_field(say, "field-timer", "timer", _spelled_timer(current), most=_TIMER_LENGTH),
        choice_field(say, "field-dice", "dice", _dice(context), str(current.dice or _PRINTED_DICE)),
        switch_field(say, "field-quick-collect", "quick", current.quick_collect),
        switch_field(say, "field-not-your-own", "not-own", current.not_your_own),
    ]
    await click.show_form(form(context, "options-set", title=say("button-options"), fields=fields))


async def options_set(click: PartyClick) -> None:
    context = await click.host_context()
    current = context.game.options
    chosen = replace(
        current,
        timer=_timer(click.typed("timer", _TIMER_LENGTH), current),
        dice=int(click.chosen("dice", _dice(context), str(current.dice or _PRINTED_DICE))) or None,
        quick_collect=click.switched("quick", current.quick_collect),
        not_your_own=click.switched("not-own", current.not_your_own),
    )
    await act_and_show_panel(click, Configure(chosen))


async def mode(click: PartyClick) -> None:
    context = await click.host_context()
    say = context.say
    modes = [option(say.part("mode", each), index) for index, each in enumerate(Mode)]
    rows = selects(context, "mode-to", prompt=say.part("mode", context.game.mode), options=modes)
    await click.panel(Draft(say("mode-explained"), rows=[*rows, [back_button(context)]]))


async def mode_to(click: PartyClick) -> None:
    chosen = dict(enumerate(Mode)).get(click.picked)
    if chosen is None:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await act_and_show_panel(
        click, SetMode(chosen), "saved" if chosen is Mode.PILE else "mode-chosen"
    )


async def speed_up(click: PartyClick) -> None:
    context = await click.host_context()
    await click.act(Configure(faster(context) or context.game.options))
    await click.show("saved")


def _dice(context: PartyContext) -> dict[str, str]:
    return {str(count): context.say("dice-count", number=count) for count in range(MOST_DICE + 1)}


def _spelled_timer(current: Options) -> str:
    return "-".join(f"{round(seconds / 60, 2):g}" for seconds in current.timer)


def _timer(typed: str, current: Options) -> tuple[int, int]:
    if not typed:
        return current.timer
    if (found := _TIMER.fullmatch(typed)) is None:
        raise Problem("timer-unreadable")
    shortest, longest = (round(60 * float(part.replace(",", "."))) for part in found.groups())
    return shortest, longest


async def faces(click: PartyClick) -> None:
    context = await click.host_context()
    say, table = context.say, context.game.options.faces
    presets = [option(say.part("house-table", name), at) for at, (name, _) in enumerate(PRESETS)]
    numbers = [
        button(context, "face", roll, label=str(roll), emoji=names.FACE_EMOJI[face])
        for roll, face in enumerate(table, 1)
    ]
    moves = [f"**{roll}** · {names.face(say, face)}" for roll, face in enumerate(table, 1)]
    rows: list[Row] = [
        *selects(context, "preset", prompt=say("house-table-preset"), options=presets),
        numbers[:3],
        numbers[3:],
        [back_button(context)],
    ]
    await click.panel(Draft(paragraphs(say("house-table"), lines(*moves)), rows=rows))


async def preset(click: PartyClick) -> None:
    context = await click.host_context()
    await _set_faces(click, context, _one_of(PRESETS, click.picked)[1])


async def face(click: PartyClick) -> None:
    context = await click.host_context()
    say, roll = context.say, click.number_in(0, _ROLLS)
    moves = [
        option(names.face(say, move), at, emoji=names.FACE_EMOJI[move])
        for at, move in enumerate(Face)
    ]
    rows = selects(context, "face-set", roll, prompt=say("house-table-move"), options=moves)
    back = button(context, "faces", label=say("button-back"))
    await click.panel(Draft(say("house-table-face", roll=roll), rows=[*rows, [back]]))


async def face_set(click: PartyClick) -> None:
    context = await click.host_context()
    roll, move = click.number_in(0, _ROLLS), _one_of(tuple(Face), click.picked)
    table = enumerate(context.game.options.faces, 1)
    await _set_faces(click, context, tuple(move if at == roll else old for at, old in table))


async def _set_faces(click: PartyClick, context: PartyContext, table: tuple[Face, ...]) -> None:
    await click.act(Configure(replace(context.game.options, faces=table)))
    await faces(click)


def _one_of(choices: tuple[Any, ...], index: int) -> Any:
    if index not in range(len(choices)):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    return choices[index]
