"""Buttons and selects. A control's id holds all that its click needs, and never a secret."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord
from discord import ButtonStyle, SelectOption
from msgspec import Struct

from bot.render.context import Context
from bot.render.draft import Row
from bot.render.markup import clip
from engine.table import Player

OPTIONS_A_SELECT = 25
_ADDRESS = re.compile(r"pd:([a-z]+):(\d{1,19}):([a-z-]+)((?::-?\d{1,19})*)", re.ASCII)


class Address(Struct, frozen=True):
    """Posted buttons live on, so a verb and the meaning of its numbers can never change."""

    kind: str
    table_id: int
    verb: str
    numbers: tuple[int, ...] = ()

    @classmethod
    def parse(cls, custom_id: str) -> "Address | None":
        found = _ADDRESS.fullmatch(custom_id)
        if found is None or int(found[2]) >= 2**63:
            return None
        return cls(found[1], int(found[2]), found[3], tuple(map(int, found[4].split(":")[1:])))


def prefix(kind: str, table_id: int) -> str:
    return f"pd:{kind}:{table_id}:"


def address(context: Context[Any], verb: str, *numbers: int) -> str:
    return prefix(context.kind, context.id) + ":".join([verb, *map(str, numbers)])


def button(
    context: Context[Any],
    verb: str,
    *numbers: int,
    label: str | None = None,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> discord.ui.Button[Any]:
    """Without a label, it takes the message `button-<verb>`."""
    return discord.ui.Button(
        label=clip(label or context.say(f"button-{verb}"), 80),
        custom_id=address(context, verb, *numbers),
        style=style,
        emoji=emoji,
        disabled=disabled,
    )


def option(label: str, value: int | str, hint: str = "", emoji: str | None = None) -> SelectOption:
    return SelectOption(
        label=clip(label, 100), value=str(value), description=clip(hint, 100) or None, emoji=emoji
    )


def selects(
    context: Context[Any],
    verb: str,
    *numbers: int,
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
            custom_id=address(context, verb, *numbers, index),
            placeholder=clip(prompt if count == 1 else f"{span} · {prompt}", 150),
            options=list(some),
        )
        rows.append([select])
    return rows


def alphabetical(label: str) -> str:
    """A sort key that files É under E, and looks past emoji and marks."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", label).casefold()))


def by_name(context: Context[Any], players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: alphabetical(context.label(player)))


def person_selects(
    context: Context[Any], verb: str, *numbers: int, prompt: str, players: Iterable[Player]
) -> list[Row]:
    options = [option(context.label(player), player) for player in by_name(context, players)]
    return selects(context, verb, *numbers, prompt=prompt, options=options)


def join_button(context: Context[Any]) -> discord.ui.Button[Any]:
    style = ButtonStyle.secondary if context.view.started else ButtonStyle.success
    return button(context, "join", style=style)


def start_button(context: Context[Any]) -> discord.ui.Button[Any]:
    return button(context, "start", style=ButtonStyle.primary)


def host_button(context: Context[Any]) -> discord.ui.Button[Any]:
    return button(context, "host", emoji="⚙️")


def again_button(context: Context[Any]) -> discord.ui.Button[Any]:
    return button(context, "again", style=ButtonStyle.success)


def back_button(context: Context[Any]) -> discord.ui.Button[Any]:
    """Back to the host's panel."""
    return button(context, "host", label=context.say("button-back"))
