"""The controls of an exchange."""

from enum import IntEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from cogs.table.control_ids import Control, Form
from engine.exchange import Kind
from engine.exchange.actions import Remedy
from engine.table import Player

Count: TypeAlias = Annotated[int, Meta(ge=0)]


class Which(IntEnum):
    """One of a guest's gifts."""

    GAME = 0
    """Before play the gag gift, and after it the gift that was won."""
    SANTA = 1
    PRIZE = 2
    """For a question, which must not reach a winner if it was typed before play."""

    @classmethod
    def of(cls, kind: Kind) -> "Which":
        return cls.SANTA if kind is Kind.ORDINARY else cls.GAME

    @property
    def posted(self) -> Kind:
        return Kind.ORDINARY if self is Which.SANTA else Kind.PRIZE


class When(IntEnum):
    """One of a party's dates."""

    PARTY = 0
    DRAW = 1
    POST = 2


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


class ReceivedNow(Control, frozen=True, tag="received-now"):
    which: Which


class NotReceived(Control, frozen=True, tag="not-received"):
    which: Which


class Questions(Control, frozen=True, tag="questions"):
    page: Count = 0


class Ask(Control, frozen=True, tag="ask"):
    which: Which
    serial: int | None = None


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
    when: When = When.PARTY


class Retype(Control, frozen=True, tag="retype"):
    when: When = When.PARTY


class DateSet(Form, frozen=True, tag="date-set"):
    when: When = When.PARTY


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


class WriteFirst(Control, frozen=True, tag="write-first"):
    which: Which


class WriteFirstSet(Form, frozen=True, tag="write-first-set"):
    which: Which
    number: int


class Reply(Control, frozen=True, tag="reply"):
    number: int


class ReplySet(Form, frozen=True, tag="reply-set"):
    number: int


class Extras(Control, frozen=True, tag="extras"):
    pass


class Calendar(Control, frozen=True, tag="calendar"):
    pass


class CantCome(Control, frozen=True, tag="cant-come"):
    pass


class Excuse(Control, frozen=True, tag="excuse"):
    excused: bool


class DeclineNow(Control, frozen=True, tag="decline-now"):
    pass


class Region(Control, frozen=True, tag="region"):
    pass


class JoinFrom(Control, frozen=True, tag="join-from"):
    pass


class Track(Control, frozen=True, tag="track"):
    which: Which
    serial: int


class TrackSet(Form, frozen=True, tag="track-set"):
    which: Which
    serial: int


class Missing(Control, frozen=True, tag="missing"):
    which: Which


class MissingNow(Control, frozen=True, tag="missing-now"):
    which: Which


class AnswerReport(Control, frozen=True, tag="answer-report"):
    which: Which
    serial: int
    remedy: Remedy


class AnswerReportNow(Control, frozen=True, tag="answer-report-now"):
    which: Which
    serial: int
    remedy: Remedy


class StepIn(Control, frozen=True, tag="step-in"):
    pass


class SecondGift(Control, frozen=True, tag="second-gift"):
    pass


class GiveToAnother(Control, frozen=True, tag="give-to-another"):
    serial: int


class CannotReceive(Control, frozen=True, tag="cannot-receive"):
    page: Count = 0


class Volunteer(Control, frozen=True, tag="volunteer"):
    willing: bool


class AnswerOffer(Control, frozen=True, tag="answer-offer"):
    which: Which
    volunteer: Player
    agreed: bool


class KeepLonger(Control, frozen=True, tag="keep-longer"):
    pass


class Thank(Control, frozen=True, tag="thank"):
    which: Which


class ThankSet(Form, frozen=True, tag="thank-set"):
    which: Which


class RevealMe(Control, frozen=True, tag="reveal-me"):
    serial: int


class RevealMeNow(Control, frozen=True, tag="reveal-me-now"):
    serial: int


class Souvenir(Control, frozen=True, tag="souvenir"):
    pass


class Invite(Control, frozen=True, tag="invite"):
    pass


class InviteWhom(Control, frozen=True, tag="invite-whom"):
    pass


class InviteRole(Control, frozen=True, tag="invite-role"):
    pass


class NudgeInvited(Control, frozen=True, tag="nudge-invited"):
    pass


class Settings(Control, frozen=True, tag="more-settings"):
    pass


class Welcome(Control, frozen=True, tag="welcome"):
    pass


class WelcomeSet(Form, frozen=True, tag="welcome-set"):
    pass


class Plan(Control, frozen=True, tag="plan"):
    pass


class PlanSet(Form, frozen=True, tag="plan-set"):
    pass


class Reuse(Control, frozen=True, tag="reuse"):
    pass


class Updates(Control, frozen=True, tag="updates"):
    pass


class WriteUpdate(Control, frozen=True, tag="write-update"):
    pass


class UpdateSet(Form, frozen=True, tag="update-set"):
    number: Count


class Overview(Control, frozen=True, tag="overview"):
    pass


class PickVolunteer(Control, frozen=True, tag="pick-volunteer"):
    pass


class Reveal(Control, frozen=True, tag="reveal"):
    pass


class RevealNow(Control, frozen=True, tag="reveal-now"):
    pass
