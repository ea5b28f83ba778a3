"""What the page is sent. A scene's tag names the module in `static/scenes` that shows it."""

from collections.abc import Sequence

from msgspec import Struct

from bot.render.context import Context
from cogs.screen.text import Text, spans
from cogs.table import layout, roll_call
from engine.table import Player


class Part(Struct, frozen=True, rename="camel"):
    pass


class Heading(Part, frozen=True):
    language: str
    title: str
    subtitle: str
    paused: Text


class Scene(Part, frozen=True):
    heading: Heading


class Guest(Part, frozen=True):
    player: Player
    name: str


class RollCall(Part, frozen=True):
    present: int
    missing: Sequence[Player]
    call: Text
    count: Text


class Rule(Part, frozen=True):
    art: str
    text: Text
    faces: Sequence[str] = ()
    """What the numbers from 1 to 6 mean."""


class Lobby(Scene, frozen=True, tag="lobby"):
    banner: str
    details: Sequence[Text]
    how_to_join: Text
    rules: Sequence[Rule]
    count: Text
    guests: Sequence[Guest]
    note: Text
    roll_call: RollCall | None
    dates: Sequence[Text] = ()


class Notice(Scene, frozen=True, tag="notice"):
    art: str
    text: Text


def heading(context: Context[object], title: str, subtitle: str = "") -> Heading:
    paused = spans(layout.status(context)) if context.view.pause else ()
    return Heading(context.say.language, title, subtitle, paused)


def guests(context: Context[object], players: Sequence[Player]) -> list[Guest]:
    return [Guest(player, context.label(player)) for player in players]


def called_roll(context: Context[object]) -> RollCall | None:
    if context.view.present is None:
        return None
    call, count = context.say("screen-roll-call"), roll_call.count(context)
    return RollCall(context.view.present, context.view.missing, spans(call), spans(count))
