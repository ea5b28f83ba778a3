"""The controls that every table has."""

from cogs.table.control_ids import Control, Form
from engine.table import Player


class Join(Control, frozen=True, tag="join"):
    pass


class Leave(Control, frozen=True, tag="leave"):
    pass


class LeaveNow(Control, frozen=True, tag="leave-now"):
    pass


class StepAway(Control, frozen=True, tag="step-away"):
    pass


class NeverMind(Control, frozen=True, tag="never-mind"):
    pass


class Start(Control, frozen=True, tag="start"):
    pass


class StartInRooms(Control, frozen=True, tag="start-in-rooms"):
    pass


class MyRoom(Control, frozen=True, tag="my-room"):
    pass


class CallTheRoll(Control, frozen=True, tag="call-the-roll"):
    pass


class Here(Control, frozen=True, tag="here"):
    pass


class Again(Control, frozen=True, tag="again"):
    pass


class Host(Control, frozen=True, tag="host"):
    pass


class Menu(Control, frozen=True, tag="menu"):
    """A select whose options are other controls of the same table."""


class Pause(Control, frozen=True, tag="pause"):
    pass


class Resume(Control, frozen=True, tag="resume"):
    pass


class Skip(Control, frozen=True, tag="skip"):
    """Without a player, it asks whose turn."""

    player: Player | None = None
    turn: int | None = None


class SkipNow(Control, frozen=True, tag="skip-now"):
    player: Player
    turn: int | None = None


class SkipWhom(Control, frozen=True, tag="skip-whom"):
    pass


class Remove(Control, frozen=True, tag="remove"):
    pass


class RemoveWhom(Control, frozen=True, tag="remove-whom"):
    pass


class RemoveNow(Control, frozen=True, tag="remove-now"):
    player: Player


class LetBackIn(Control, frozen=True, tag="let-back-in"):
    pass


class LetBackInWhom(Control, frozen=True, tag="let-back-in-whom"):
    pass


class End(Control, frozen=True, tag="end"):
    pass


class EndNow(Control, frozen=True, tag="end-now"):
    pass


class EraseUnreadable(Control, frozen=True, tag="erase-unreadable"):
    pass


class Pace(Control, frozen=True, tag="pace"):
    pass


class PaceSet(Form, frozen=True, tag="pace-set"):
    pass


class Computers(Control, frozen=True, tag="computers"):
    pass


class ComputersSet(Control, frozen=True, tag="computers-set"):
    pass


class Cohosts(Control, frozen=True, tag="cohosts"):
    pass


class CohostsSet(Control, frozen=True, tag="cohosts-set"):
    pass


class AcceptHosting(Control, frozen=True, tag="accept-hosting"):
    pass


class DeclineHosting(Control, frozen=True, tag="decline-hosting"):
    pass


class TakeOver(Control, frozen=True, tag="take-over"):
    pass


class TakeOverNow(Control, frozen=True, tag="take-over-now"):
    pass


class Move(Control, frozen=True, tag="move"):
    pass


class MoveTo(Control, frozen=True, tag="move-to"):
    pass


class MoveHere(Control, frozen=True, tag="move-here"):
    pass


class BigScreen(Control, frozen=True, tag="big-screen"):
    pass


class ReplaceLink(Control, frozen=True, tag="replace-link"):
    pass


class ReplaceLinkNow(Control, frozen=True, tag="replace-link-now"):
    pass
