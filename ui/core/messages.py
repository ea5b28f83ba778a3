"""A message or a form, as plain data."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Literal, TypeAlias

from msgspec import Struct

from ui.core.text import Location, Text

Piece: TypeAlias = Literal["parcel", "person", "space", "wish"]


class ButtonStyle(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


class Button(Struct, frozen=True):
    id: str
    label: str
    style: ButtonStyle = ButtonStyle.PLAIN
    emoji: str | None = None
    disabled: bool = False


class LinkButton(Struct, frozen=True):
    label: str
    target: Location


class Option(Struct, frozen=True):
    label: str
    value: str
    hint: str = ""
    emoji: str | None = None
    chosen: bool = False


class Select(Struct, frozen=True):
    id: str
    prompt: str
    options: Sequence[Option]
    of: Piece | None = None
    """What the first number of each value names, if a page can have that tapped instead."""


class Picker(Struct, frozen=True):
    """A select whose options the front end knows."""

    id: str
    prompt: str
    of: Literal["people", "roles", "channels"]
    least: int = 1
    most: int = 1
    chosen: Sequence[int] = ()
    known: Sequence[Option] = ()
    """The party's own people, for a front end that knows no others."""


Row: TypeAlias = Sequence[Button | LinkButton | Select | Picker]


class Picture(Struct, frozen=True):
    """Or any other file."""

    filename: str
    alt: str
    draw: Callable[[], bytes]
    """Called only if the picture is sent: in a thread, unless it is quick."""
    card: int | None = 0
    """Which card shows it, if there is one. Outside, it gets the whole width of a phone."""
    quick: bool = False
    """It takes a few milliseconds, which handing it to a thread and back would add to."""


class Card(Struct, frozen=True):
    text: Text
    colour: int | None = None
    title: str = ""
    sections: Sequence[tuple[Text, Text]] = ()
    """Below the text, each with its heading."""
    footer: str = ""


class Message(Struct, frozen=True):
    text: Text = ""
    cards: Sequence[Card] = ()
    rows: Sequence[Row] = ()
    pictures: Sequence[Picture] = ()
    pings: Sequence[int] = ()
    """The users whom it notifies."""
    linger: float = 0.0
    """Of an announcement: the seconds for which nothing else is posted below it."""
    is_personal: bool = False
    """It means nothing to anyone but those whom it pings."""


class Field(Struct, frozen=True):
    name: str
    label: str
    hint: str


class TextField(Field, frozen=True):
    value: str
    example: str
    limit: int
    long: bool
    required: bool


class ChoiceField(Field, frozen=True):
    options: Sequence[Option]


class ChoicesField(Field, frozen=True):
    """Any number can be chosen."""

    options: Sequence[Option]


class MembersField(Field, frozen=True):
    """Any number of people on the server."""

    chosen: Sequence[int]


class PhotoField(Field, frozen=True):
    most: int = 1
    takes_pdf: bool = False


class FileField(Field, frozen=True):
    endings: Sequence[str]


class Form(Struct, frozen=True):
    id: str
    title: str
    fields: Sequence[Field]
    submit: str = ""
    """Its button's label where a front end can set one, if that is not `Save`."""
