"""What people can do in an exchange, besides what they can do at any table."""

from typing import TypeAlias

from engine.exchange.state import Date, Exclusion, Kind, Pair, Topic
from engine.table import Action, HostAction, OpenAction, Player


class AskToJoin(OpenAction, frozen=True):
    pass


class Wrap(Action, frozen=True):
    """The guest has recorded what is inside the gift that they bring to the game."""

    changed: bool = True


class Write(Action, frozen=True):
    """The guest has changed these texts. False means emptied, and None left alone."""

    wishlist: bool | None = None
    address: bool | None = None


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


class KeepOpen(HostAction, frozen=True):
    """Like any action, it starts a lobby's quiet days anew."""


class Remind(HostAction, frozen=True):
    pass


class Exclude(HostAction, frozen=True):
    exclusions: tuple[Exclusion, ...]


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
OrganiserAction: TypeAlias = (
    SetKinds
    | SetDate
    | ChangeDetails
    | CloseSignup
    | TurnAway
    | KeepOpen
    | Remind
    | Exclude
    | Allow
    | Avoid
    | DrawNames
    | DrawAgain
)
