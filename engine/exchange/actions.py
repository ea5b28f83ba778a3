"""What people can do in an exchange, besides what they can do at any table."""

from enum import IntEnum
from typing import TypeAlias

from engine.exchange.state import Date, Exclusion, Handover, Household, Kind, Pair, Topic
from engine.table import Action, HostAction, OpenAction, Player


class AskToJoin(OpenAction, frozen=True):
    pass


class Decline(OpenAction, frozen=True):
    """They cannot come, or with False can after all."""

    declined: bool = True


class PickRegion(OpenAction, frozen=True):
    """Before joining, or to correct it. After the draw, a guest only asks the hosts."""

    region: int


class KeepLonger(OpenAction, frozen=True):
    """After the warning that the party is about to be erased."""


class Wrap(Action, frozen=True):
    """The guest has recorded what is inside the gift that they bring to the game."""

    changed: bool = True


class Write(Action, frozen=True):
    """The guest has changed these texts. False means emptied, and None left alone."""

    wishlist: bool | None = None
    address: bool | None = None
    restrictions: bool | None = None
    pictures: int | None = None
    """How many their wishlist has now."""


class Read(Action, frozen=True):
    """The guest has looked at `My secret`."""

    news_count: int
    """That of the view which they were shown."""


class Ask(Action, frozen=True):
    """An anonymous question, stored under `question_key(receiver, number)`."""

    kind: Kind
    serial: int
    number: int
    """Chosen at random by the caller: counting up would betray other givers' questions."""


class Answer(Action, frozen=True):
    """Stored under `answer_key(guest, number)`."""

    number: int


class WriteFirst(Action, frozen=True):
    """To one's giver, stored like a question under one's own name."""

    kind: Kind
    number: int


class Reply(Action, frozen=True):
    """A giver's answer to a letter."""

    number: int


class Mute(Action, frozen=True):
    muted: bool = True


class MarkWrapped(Action, frozen=True):
    """The guest has their Secret Santa gift ready."""

    serial: int
    done: bool = True


class MarkSent(Action, frozen=True):
    kind: Kind
    serial: int
    done: bool = True


class MarkReceived(Action, frozen=True):
    kind: Kind
    done: bool = True


class LeaveCode(Action, frozen=True):
    """Or take it back. Before play, the gift for the game is of the kind `GAG`."""

    kind: Kind
    serial: int
    left: bool = True


class Claim(Action, frozen=True):
    """An expense, stored under that one of `AMOUNTS`. With False it is taken back."""

    number: int
    made: bool = True


class Track(Action, frozen=True):
    """The giver has written or emptied the text under `tracking_key`."""

    kind: Kind
    serial: int
    noted: bool = True


class ReportMissing(Action, frozen=True):
    kind: Kind


class Remedy(IntEnum):
    """What a giver can say about a parcel that is missed. Buttons carry these numbers."""

    WAIT = 0
    RESEND = 1
    GIVE_UP = 2


class AnswerReport(Action, frozen=True):
    kind: Kind
    serial: int
    remedy: Remedy


class Volunteer(Action, frozen=True):
    willing: bool = True


class AnswerOffer(Action, frozen=True):
    """Whether this volunteer may be shown the receiver's address."""

    kind: Kind
    volunteer: Player
    agreed: bool


class OfferSecondGift(Action, frozen=True):
    """To a guest who has no Secret Santa."""


class GiveToAnother(Action, frozen=True):
    """The giver agrees that their bought gift goes to a guest who has no Secret Santa."""

    serial: int


class ReleaseNote(Action, frozen=True):
    """The bringer of a prize has said what its new winner may read."""

    serial: int
    noted: bool


class Thank(Action, frozen=True):
    """Stored under `thanks_keys(guest, kind)`."""

    kind: Kind
    shared: bool = False


class RevealMyself(Action, frozen=True):
    serial: int


class Invite(HostAction, frozen=True):
    players: tuple[Player, ...]


class InviteRole(HostAction, frozen=True):
    """The role is one of the party's texts."""


class PingInvited(HostAction, frozen=True):
    pass


class SendUpdate(HostAction, frozen=True):
    """Stored under `update_key(host, number)`."""

    number: int
    """How many there had been when the form was opened, so that it is sent once."""


class SetEvent(HostAction, frozen=True):
    wanted: bool


class SetDrawAt(HostAction, frozen=True):
    date: Date | None


class DrawOnTime(HostAction, frozen=True):
    """At the time for the draw, once the service knows who is still on the server."""


class MissTheDraw(HostAction, frozen=True):
    """The draw on time has met a fault."""


class SetPostBy(HostAction, frozen=True):
    date: Date | None


class SetRegions(HostAction, frozen=True):
    former: tuple[int, ...]
    """For each region, its number until now, or 0 if it is new."""


class SetHandover(HostAction, frozen=True):
    handover: Handover


class SetExpenses(HostAction, frozen=True):
    on: bool


class CorrectRegion(HostAction, frozen=True):
    player: Player
    region: int


class SetReveal(HostAction, frozen=True):
    reveals: bool


class RevealSantas(HostAction, frozen=True):
    pass


class PickVolunteer(HostAction, frozen=True):
    player: Player


class SetKinds(HostAction, frozen=True):
    kinds: tuple[Kind, ...]


class SetDate(HostAction, frozen=True):
    date: Date | None


class ChangeDetails(HostAction, frozen=True):
    """The host has rewritten these of the party's texts."""

    topics: tuple[Topic, ...]


class CloseSignup(HostAction, frozen=True):
    closed: bool = True


class TurnAway(HostAction, frozen=True):
    player: Player


class AnswerMove(HostAction, frozen=True):
    """To a guest who has asked for another region."""

    player: Player
    agreed: bool


class KeepOpen(HostAction, frozen=True):
    """Like any action, it starts a lobby's quiet days anew."""


class Remind(HostAction, frozen=True):
    pass


class Exclude(HostAction, frozen=True):
    exclusions: tuple[Exclusion, ...]


class KeepFamiliesApart(HostAction, frozen=True):
    """The bot's own, before a draw. A family is a guest and those in their care."""

    families: tuple[Household, ...]


class TakeOverHouseholds(HostAction, frozen=True):
    households: tuple[Household, ...]


class Allow(HostAction, frozen=True):
    """Lift these exclusions."""

    exclusions: tuple[Exclusion, ...]


class Avoid(HostAction, frozen=True):
    """Last year's pairs, and those of them that were a Secret Santa's."""

    pairs: tuple[Pair, ...]
    santas: tuple[Pair, ...] = ()


class DrawNames(HostAction, frozen=True):
    pass


class DrawAgain(HostAction, frozen=True):
    reshuffles: int
    """How many there had been when the host was asked, so that a double tap draws once."""


GuestAction: TypeAlias = (
    Wrap | Write | Read | Ask | Answer | Mute | MarkWrapped | MarkSent | MarkReceived
)
PostAction: TypeAlias = (
    Track
    | LeaveCode
    | Claim
    | ReportMissing
    | AnswerReport
    | Volunteer
    | AnswerOffer
    | OfferSecondGift
    | GiveToAnother
    | ReleaseNote
    | Thank
    | RevealMyself
    | WriteFirst
    | Reply
)
PlanningAction: TypeAlias = (
    Invite
    | InviteRole
    | PingInvited
    | SetEvent
    | SetDrawAt
    | DrawOnTime
    | MissTheDraw
    | SetRegions
    | SetReveal
    | SetHandover
    | CorrectRegion
)
LastingAction: TypeAlias = (
    SendUpdate | Remind | SetPostBy | PickVolunteer | RevealSantas | SetExpenses
)
"""What a host can still do when the party is over."""
OrganiserAction: TypeAlias = (
    SetKinds
    | SetDate
    | ChangeDetails
    | CloseSignup
    | TurnAway
    | AnswerMove
    | KeepOpen
    | Exclude
    | TakeOverHouseholds
    | KeepFamiliesApart
    | Allow
    | Avoid
    | DrawNames
    | DrawAgain
)
