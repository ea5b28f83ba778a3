"""How the host arranges a table: its pace, language, theme, computer players and channel."""

from functools import partial

from engine.table import Pace, is_computer
from engine.table.actions import SeatComputers
from service.use_cases import hosting
from ui.core.click import AnyClick, Page
from ui.core.components import choice_field, control_id, form, option, selects, switch_field
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import Message, Picker, Row
from ui.core.panels import Entry, act_and_show_panel, back_button
from ui.core.text import ChannelName, Text

_TURN_LIMITS = (15, 20, 30, 45, 60, 90, 120, 300, 600)
_COMPUTER_COUNTS = (0, 1, 2, 3, 4, 5, 7, 9, 11, 19, 34, 49, 99)

controls = Controls()


@controls.add("pace")
async def pace(click: AnyClick) -> None:
    context = await click.host_context()
    say, current = context.say, context.view.pace
    spoken = click.caller.catalogues.by_language
    languages = {language: each("language-name") for language, each in spoken.items()}
    limit = str(current.turn_limit)
    fields = [
        choice_field(say, "field-turn-limit", "limit", _turn_limits(context), limit),
        switch_field(say, "field-narrate", "narrate", current.narrate),
        choice_field(say, "field-language", "language", languages, context.table_language),
    ]
    if not click.presenter.has_turns:
        del fields[:2]
    elif not current.narrate:  # each player has a switch of their own
        del fields[1]
    await click.show_form(form(context, pace_set(), title=say("button-pace"), fields=fields))


@controls.add("pace-set", form=True)
async def pace_set(click: AnyClick) -> None:
    context, inputs = await click.host_context(), click.inputs
    current, spoken = context.view.pace, click.caller.catalogues.by_language
    limit = inputs.chosen("limit", _turn_limits(context), str(current.turn_limit))
    language = inputs.chosen("language", spoken, context.table_language)
    chosen = Pace(int(limit), inputs.switched("narrate", current.narrate))
    await hosting.set_pace(click.actor, chosen, language)
    await click.show_panel(context.say("saved"))


def theme_entry(context: Context[object], page: Page) -> Entry:
    label = context.say("button-theme-festive" if context.is_plain else "button-theme-plain")
    return Entry(theme(not context.is_plain, page), label, "🎨", page=page)


@controls.add("theme")
async def theme(click: AnyClick, plain: bool, page: Page) -> None:
    await hosting.set_theme(click.actor, plain=plain)
    context = await click.context()
    await click.show_panel(context.say("theme-is-plain" if plain else "theme-is-festive"), page)


@controls.add("computers")
async def computers(click: AnyClick) -> None:
    context = await click.host_context()
    say, people = context.say, sum(not is_computer(player) for player in context.view.players)
    counts = sorted(
        {min(one, click.presenter.rules.max_players - people) for one in _COMPUTER_COUNTS}
    )
    options = [option(say("computers", number=count), count) for count in counts]
    rows = selects(context, computers_set(), prompt=say("computers-how-many"), options=options)
    back = back_button(context, Page.GAME)
    await click.panel(Message(say("computers-explained"), rows=[*rows, [back]]))


@controls.add("computers-set")
async def computers_set(click: AnyClick) -> None:
    await act_and_show_panel(click, SeatComputers(click.inputs.picked))


@controls.add("move", Trait.NEEDS_DISCORD)
async def move(click: AnyClick) -> None:
    context = await click.host_context()
    where = Picker(control_id(context, move_to()), context.say.plain("move-where"), "channels")
    rows: list[Row] = [[where], [back_button(context, Page.PARTY)]]
    await click.panel(Message(context.say("move-explained"), rows=rows))


@controls.add("move-to", Trait.NEEDS_DISCORD)
async def move_to(click: AnyClick) -> None:
    context = await click.host_context()
    click.channels.require_destination(click.inputs.picked)
    await _move(click, context.channel, click.inputs.picked)


@controls.add("move-here", Trait.NEEDS_DISCORD)
async def move_here(click: AnyClick) -> None:
    context = await click.host_context()
    click.caller.require_permissions()
    await _move(click, context.channel, click.actor.channel)


async def _move(click: AnyClick, old: int, new: int) -> None:
    back = partial(hosting.move_back, click.actor, old)
    async with click.channels.posting(click.party_id, new, undo=back):
        await hosting.move(click.actor, new)
    await click.tell("moved", channel=ChannelName(new))


def _turn_limits(context: Context[object]) -> dict[str, Text]:
    limits = sorted({*_TURN_LIMITS, context.view.pace.turn_limit})
    return {str(limit): context.say("seconds", number=limit) for limit in limits}
