"""The controls of Gift Dice, besides those of its exchange."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from cogs.table.control_ids import Control, Form
from engine.giftdice import Gift
from engine.table import Player

Pips: TypeAlias = Annotated[int, Meta(ge=1, le=6)]


class Roll(Control, frozen=True, tag="roll"):
    """With several dice it names no turn: Discord fails a click whose id has just changed."""

    turn: int | None = None


class HandOver(Control, frozen=True, tag="hand-over"):
    pass


class ChooseFirst(Control, frozen=True, tag="choose-first"):
    turn: int


class Choose(Control, frozen=True, tag="choose"):
    turn: int
    first: Gift
    first_holder: Player | None = None


class SurpriseMe(Control, frozen=True, tag="surprise-me"):
    turn: int


class Hands(Control, frozen=True, tag="hands"):
    pass


class Favourite(Control, frozen=True, tag="favourite"):
    pass


class OpenMine(Control, frozen=True, tag="open-mine"):
    pass


class ShowNext(Control, frozen=True, tag="show-next"):
    """On the table it says how many gifts had been shown, so that a late tap skips none."""

    shown: int | None = None


class ShowAll(Control, frozen=True, tag="show-all"):
    pass


class ShowAllNow(Control, frozen=True, tag="show-all-now"):
    pass


class EndWithTheShow(Control, frozen=True, tag="end-with-the-show"):
    pass


class Describe(Control, frozen=True, tag="describe"):
    pass


class DescribeSet(Form, frozen=True, tag="describe-set"):
    pass


class Wrap(Control, frozen=True, tag="wrap"):
    pass


class WrapSet(Form, frozen=True, tag="wrap-set"):
    pass


class NoPhoto(Control, frozen=True, tag="no-photo"):
    pass


class NoPhotoNow(Control, frozen=True, tag="no-photo-now"):
    pass


class WhoWrapped(Control, frozen=True, tag="who-wrapped"):
    pass


class StartNow(Control, frozen=True, tag="start-now"):
    pass


class StartInRoomsNow(Control, frozen=True, tag="start-in-rooms-now"):
    pass


class CallTheRollNow(Control, frozen=True, tag="call-the-roll-now"):
    pass


class Faster(Control, frozen=True, tag="faster"):
    pass


class Options(Control, frozen=True, tag="options"):
    pass


class OptionsSet(Form, frozen=True, tag="options-set"):
    pass


class Mode(Control, frozen=True, tag="mode"):
    pass


class ModeTo(Control, frozen=True, tag="mode-to"):
    pass


class Faces(Control, frozen=True, tag="faces"):
    pass


class Preset(Control, frozen=True, tag="preset"):
    pass


class Face(Control, frozen=True, tag="face"):
    roll: Pips


class FaceSet(Control, frozen=True, tag="face-set"):
    roll: Pips


class NewNote(Control, frozen=True, tag="new-note"):
    pass


class NewNoteSet(Form, frozen=True, tag="new-note-set"):
    serial: int
