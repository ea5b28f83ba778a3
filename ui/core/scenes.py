"""What the page is sent. A scene's tag names the module in `web/static/scenes` that shows it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.table import Player
from ui.core.context import Context
from ui.core.layout import roll_count, status
from ui.core.text import Text, inline, plain


class Caption:
    """Text with its emphasis and drawings. A plain `str` in a scene has neither."""

    def __init__(self, text: Text = "") -> None:
        self.text = text


class Part(Struct, frozen=True, rename="camel"):
    pass


class Heading(Part, frozen=True):
    language: str
    title: str
    subtitle: str
    paused: Caption
    is_plain: bool


class Scene(Part, frozen=True):
    heading: Heading


class Guest(Part, frozen=True):
    player: Player
    name: str


class RollCall(Part, frozen=True):
    present: int
    missing: Sequence[Player]
    call: Caption
    count: Caption


class Rule(Part, frozen=True):
    art: str
    text: Caption
    faces: Sequence[str] = ()
    """What the numbers from 1 to 6 mean."""


class Lobby(Scene, frozen=True, tag="lobby"):
    banner: str
    details: Sequence[Caption]
    how_to_join: Caption
    rules: Sequence[Rule]
    count: Caption
    guests: Sequence[Guest]
    note: Caption
    roll_call: RollCall | None
    dates: Sequence[Caption] = ()


class Notice(Scene, frozen=True, tag="notice"):
    art: str
    text: Caption


def heading(context: Context[object], title: Text, subtitle: Text = "") -> Heading:
    paused = Caption(status(context) if context.view.pause else "")
    return Heading(context.say.language, plain(title), plain(subtitle), paused, context.is_plain)


def guests(context: Context[object], players: Sequence[Player]) -> list[Guest]:
    return [Guest(player, context.name(player)) for player in players]


def called_roll(context: Context[object]) -> RollCall | None:
    if context.view.present is None:
        return None
    call, count = context.say("screen-roll-call"), roll_count(context)
    return RollCall(context.view.present, context.view.missing, Caption(call), Caption(count))


def how_to_join(context: Context[object]) -> Caption:
    if name := context.channel_name:
        return Caption(context.say("screen-join-in", channel=inline(name)))
    return Caption(context.say("screen-join"))
