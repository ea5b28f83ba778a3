"""The controls of an exchange."""

from enum import IntEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from cogs.table.control_ids import Control, Form
from engine.exchange import Kind
from engine.table import Player

Count: TypeAlias = Annotated[int, Meta(ge=0)]


class Which(IntEnum):
    """One of a guest's gifts."""

    GAME = 0
    """Before play the gag gift, and after it the gift that was won."""
    SANTA = 1

    @classmethod
    def of(cls, kind: Kind) -> "Which":
        return cls.SANTA if kind is Kind.ORDINARY else cls.GAME


class Secret(Control, frozen=True, tag="secret"):
    pass


class Wishes(Control, frozen=True, tag="wishes"):
    pass


class WishesSet(Form, frozen=True, tag="wishes-set"):
    pass


class LeaveExchangeNow(Control, frozen=True, tag="leave-exchange-now"):
    pass


class Ready(Control, frozen=True, tag="ready"):
    serial: int
    done: bool


class Sent(Control, frozen=True, tag="sent"):
    """On a public message it names no parcel."""

    which: Which | None = None
    serial: int | None = None


class NotSent(Control, frozen=True, tag="not-sent"):
    which: Which
    serial: int


class Received(Control, frozen=True, tag="received"):
    which: Which | None = None


class NotReceived(Control, frozen=True, tag="not-received"):
    which: Which


class Questions(Control, frozen=True, tag="questions"):
    page: Count = 0


class Ask(Control, frozen=True, tag="ask"):
    which: Which


class AskSet(Form, frozen=True, tag="ask-set"):
    which: Which
    number: int
    serial: int = 0


class Answer(Control, frozen=True, tag="answer"):
    number: int


class AnswerSet(Form, frozen=True, tag="answer-set"):
    number: int


class Mute(Control, frozen=True, tag="mute"):
    muted: bool


class Draw(Control, frozen=True, tag="draw"):
    pass


class DrawNow(Control, frozen=True, tag="draw-now"):
    with_computers: bool


class Redraw(Control, frozen=True, tag="redraw"):
    pass


class RedrawNow(Control, frozen=True, tag="redraw-now"):
    reshuffles: int


class LetIn(Control, frozen=True, tag="let-in"):
    pass


class LetInWhom(Control, frozen=True, tag="let-in-whom"):
    pass


class TurnAway(Control, frozen=True, tag="turn-away"):
    pass


class Signup(Control, frozen=True, tag="signup"):
    closed: bool


class Remind(Control, frozen=True, tag="remind"):
    pass


class KeepOpen(Control, frozen=True, tag="keep-open"):
    pass


class Finish(Control, frozen=True, tag="finish"):
    pass


class Rehearse(Control, frozen=True, tag="rehearse"):
    pass


class Details(Control, frozen=True, tag="details"):
    pass


class DetailsSet(Form, frozen=True, tag="details-set"):
    pass


class DateChoice(Control, frozen=True, tag="date-choice"):
    pass


class Retype(Control, frozen=True, tag="retype"):
    pass


class DateSet(Form, frozen=True, tag="date-set"):
    pass


class Exclusions(Control, frozen=True, tag="exclusions"):
    pass


class Household(Control, frozen=True, tag="household"):
    pass


class Mutual(Control, frozen=True, tag="mutual"):
    pass


class OneWay(Control, frozen=True, tag="one-way"):
    pass


class OneWayTo(Control, frozen=True, tag="one-way-to"):
    giver: Player


class Lift(Control, frozen=True, tag="lift"):
    first: Count


class LiftNow(Control, frozen=True, tag="lift-now"):
    pass
