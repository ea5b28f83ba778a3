"""Buttons, selects and forms, made from controls.

A button's label is the message `button-<verb>`. A field's words are one message: its label, with
an optional `.hint` and `.example`.
"""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from engine.table import Player
from ui.core.catalogue import Catalogue
from ui.core.context import Context
from ui.core.controls import Press, id_prefix
from ui.core.messages import (
    Button,
    ButtonStyle,
    ChoiceField,
    Field,
    Form,
    LinkButton,
    Option,
    PhotoField,
    Piece,
    Row,
    Select,
    TextField,
)
from ui.core.text import Location, Text, clip, plain

OPTIONS_PER_SELECT = 25


def control_id(context: Context[object], press: Press) -> str:
    return id_prefix(context.kind, context.id, context.ward) + press.encoded


def button(
    context: Context[object],
    press: Press,
    *,
    label: Text | None = None,
    style: ButtonStyle = ButtonStyle.PLAIN,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    words = plain(label) if label else context.say.plain(f"button-{press.verb}")
    return Button(control_id(context, press), words, style, emoji, disabled)


def link_button(label: Text, target: Location) -> LinkButton:
    return LinkButton(plain(label), target)


def option(label: Text, value: int | str, hint: Text = "", emoji: str | None = None) -> Option:
    return Option(plain(label), str(value), plain(hint), emoji)


def selects(
    context: Context[object],
    press: Press,
    *,
    prompt: Text,
    options: Sequence[Option],
    tag: Callable[[Option], str] = lambda each: clip(each.label, 10),
    of: Piece | None = None,
) -> list[Row]:
    """As many selects as the options need, four for a hundred, so that any is two taps away.

    Each select shows the `tag` of its first and last option, so give them in that order.
    """
    count, words = -(-len(options) // OPTIONS_PER_SELECT), plain(prompt)
    rows: list[Row] = []
    for index in range(count):
        some = options[index * len(options) // count : (index + 1) * len(options) // count]
        shown = words if count == 1 else f"{tag(some[0])} – {tag(some[-1])} · {words}"
        rows.append([Select(f"{control_id(context, press)}:{index}", shown, some, of)])
    return rows


@lru_cache(maxsize=4096)
def alphabetical(label: str) -> str:
    """A sort key that files É under E, and looks past emoji and marks."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", label).casefold()))


def by_name(context: Context[object], players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: alphabetical(context.name(player)))


def person_selects(
    context: Context[object],
    press: Press,
    *,
    prompt: Text,
    players: Iterable[Player],
    emoji: str | None = None,
) -> list[Row]:
    options = [
        option(context.name(player), player, emoji=emoji) for player in by_name(context, players)
    ]
    return selects(context, press, prompt=prompt, options=options)


def form(context: Context[object], press: Press, *, title: Text, fields: Sequence[Field]) -> Form:
    return Form(control_id(context, press), plain(title), fields)


def text_field(
    say: Catalogue,
    key: str,
    name: str,
    value: str = "",
    *,
    limit: int,
    long: bool = False,
    required: bool = False,
) -> Field:
    hint, example = _part(say, key, "hint"), _part(say, key, "example")
    return TextField(name, say.plain(key), hint, value, example, limit, long, required)


def choice_field(
    say: Catalogue, key: str, name: str, choices: Mapping[str, Text], current: str
) -> Field:
    """`choices` maps values to labels."""
    options = [Option(plain(label), one, chosen=one == current) for one, label in choices.items()]
    return ChoiceField(name, say.plain(key), _part(say, key, "hint"), options)


def switch_field(say: Catalogue, key: str, name: str, on: bool) -> Field:
    return choice_field(say, key, name, {"0": say("off"), "1": say("on")}, str(int(on)))


def photo_field(
    say: Catalogue, key: str, name: str, *, most: int = 1, takes_pdf: bool = False
) -> Field:
    return PhotoField(name, say.plain(key), _part(say, key, "hint"), most, takes_pdf)


def _part(say: Catalogue, key: str, attribute: str) -> str:
    return say.part(key, attribute) if say.has(key, attribute) else ""
