"""Forms. A field's words are one message: its label, with an optional `.hint` and `.example`."""

from collections.abc import Iterator, Mapping
from typing import Any

import discord
from discord.ui import Label

from bot.render.catalogue import Catalogue
from bot.render.context import Context
from bot.render.markup import clip
from cogs.table.components import address, option
from cogs.table.control_ids import Form


def form(
    context: Context[object], control: Form, *, title: str, fields: list[Label[Any]]
) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(title, 45), custom_id=address(context, control))
    for field in fields:
        modal.add_item(field)
    modal.stop()  # discord.py would keep it until a restart; its id is all that is needed
    return modal


def text_field(
    say: Catalogue,
    key: str,
    name: str,
    value: str = "",
    *,
    most: int,
    long: bool = False,
    required: bool = False,
) -> Label[Any]:
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=name,
        default=value or None,
        max_length=most,
        required=required,
        style=discord.TextStyle.long if long else discord.TextStyle.short,
        placeholder=say.part(key, "example") if say.has(key, "example") else None,
    )
    return _labelled(say, key, box)


def choice_field(
    say: Catalogue, key: str, name: str, choices: Mapping[str, str], current: str
) -> Label[Any]:
    """`choices` maps values to labels."""
    options = [option(label, value) for value, label in choices.items()]
    for each in options:
        each.default = each.value == current
    return _labelled(say, key, discord.ui.Select(custom_id=name, options=options, required=False))


def switch_field(say: Catalogue, key: str, name: str, on: bool) -> Label[Any]:
    return choice_field(say, key, name, {"0": say("off"), "1": say("on")}, str(int(on)))


def photo_field(say: Catalogue, key: str, name: str) -> Label[Any]:
    return _labelled(say, key, discord.ui.FileUpload(custom_id=name, required=False))


def answers(components: Any) -> Iterator[tuple[str, str]]:
    """Each field's name and what was typed or picked; for an upload, the attachment's id."""
    for component in components:
        if "components" in component:
            yield from answers(component["components"])
        elif "component" in component:
            yield from answers([component["component"]])
        elif "custom_id" in component:
            picked = component.get("values") or [component.get("value") or ""]
            yield component["custom_id"], str(picked[0])


def _labelled(say: Catalogue, key: str, item: discord.ui.Item[Any]) -> Label[Any]:
    hint = say.part(key, "hint") if say.has(key, "hint") else None
    return Label(text=say(key), description=hint, component=item)
