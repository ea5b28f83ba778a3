"""Buttons and selects, made from controls."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord
from discord import ButtonStyle, SelectOption

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.render.markup import clip
from cogs.table import controls
from cogs.table.control_ids import Control, prefix
from engine.table import Player

OPTIONS_A_SELECT = 25


def address(context: Context[object], control: Control) -> str:
    return prefix(context.kind, context.id) + control.spelled


def label_of(context: Context[object], control: Control) -> str:
    return context.say(f"button-{control.verb}")


def button(
    context: Context[object],
    control: Control,
    *,
    label: str | None = None,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> discord.ui.Button[Any]:
    return discord.ui.Button(
        label=clip(label or label_of(context, control), 80),
        custom_id=address(context, control),
        style=style,
        emoji=emoji,
        disabled=disabled,
    )


def option(label: str, value: int | str, hint: str = "", emoji: str | None = None) -> SelectOption:
    return SelectOption(
        label=clip(label, 100), value=str(value), description=clip(hint, 100) or None, emoji=emoji
    )


def selects(
    context: Context[object],
    control: Control,
    *,
    prompt: str,
    options: Sequence[SelectOption],
    tag: Callable[[SelectOption], str] = lambda each: clip(each.label, 10),
) -> list[Row]:
    """As many selects as the options need, four for a hundred, so that any is two taps away.

    Each select shows the `tag` of its first and last option, so give them in that order.
    """
    count = -(-len(options) // OPTIONS_A_SELECT)
    rows: list[Row] = []
    for index in range(count):
        some = options[index * len(options) // count : (index + 1) * len(options) // count]
        span = f"{tag(some[0])} – {tag(some[-1])}"
        select: discord.ui.Select[Any] = discord.ui.Select(
            custom_id=f"{address(context, control)}:{index}",
            placeholder=clip(prompt if count == 1 else f"{span} · {prompt}", 150),
            options=list(some),
        )
        rows.append([select])
    return rows


def alphabetical(label: str) -> str:
    """A sort key that files É under E, and looks past emoji and marks."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", label).casefold()))


def by_name(context: Context[object], players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: alphabetical(context.label(player)))


def person_selects(
    context: Context[object], control: Control, *, prompt: str, players: Iterable[Player]
) -> list[Row]:
    options = [option(context.label(player), player) for player in by_name(context, players)]
    return selects(context, control, prompt=prompt, options=options)


def link_button(label: str, url: str) -> discord.ui.Button[Any]:
    return discord.ui.Button(label=clip(label, 80), url=url)


def join_button(context: Context[object]) -> discord.ui.Button[Any]:
    style = ButtonStyle.secondary if context.view.started else ButtonStyle.success
    return button(context, controls.Join(), style=style)


def start_button(context: Context[object]) -> discord.ui.Button[Any]:
    return button(context, controls.Start(), style=ButtonStyle.primary)


def host_button(context: Context[object]) -> discord.ui.Button[Any]:
    return button(context, controls.Host(), emoji="⚙️")


def again_button(context: Context[object]) -> discord.ui.Button[Any]:
    return button(context, controls.Again())


def hosting_answers(context: Context[object]) -> Row:
    accept = button(context, controls.AcceptHosting(), style=ButtonStyle.success)
    return [accept, button(context, controls.DeclineHosting())]


def take_over_button(context: Context[object]) -> discord.ui.Button[Any]:
    return button(context, controls.TakeOver(), style=ButtonStyle.primary)


def back_button(context: Context[object]) -> discord.ui.Button[Any]:
    """Back to the host's panel."""
    return button(context, controls.Host(), label=context.say("button-back"))


def confirmation(
    context: Context[object], question: str, control: Control, label: str | None = None
) -> Draft:
    """The harmless button comes first, where a second tap is most likely to land."""
    sure = button(context, control, label=label, style=ButtonStyle.danger)
    return Draft(question, rows=[[button(context, controls.NeverMind()), sure]])
