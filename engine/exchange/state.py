"""An exchange, secrets and all. Only views leave the engine."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import field
from msgspec.structs import replace

from engine.table import Player, Stored, is_computer

Pair: TypeAlias = tuple[Player, Player]
"""A giver and a receiver."""


class Kind(StrEnum):
    GAG = "gag"
    """Chosen for someone and then played for, so it is not posted to them."""
    ORDINARY = "ordinary"
    """A Secret Santa gift."""
    PRIZE = "prize"
    """A gift that was played for, on its way from whoever brought it to whoever won it."""


class Progress(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    PLAYED = "played"
    CLOSED = "closed"
    """It ended without a game, and its parcels stand."""
    CALLED_OFF = "called_off"


class Topic(StrEnum):
    """Something that has changed for a guest."""

    GAG = "gag"
    ORDINARY = "ordinary"
    PRIZE = "prize"
    """These three: whom the guest gives that kind of gift to."""
    GIVER = "giver"
    """They have lost their giver, or have one again."""
    WINNINGS = "winnings"
    """Whoever brought the gift that they won has gone."""
    REDRAWN = "redrawn"
    DATE = "date"
    BUDGET = "budget"
    KIND = "kind"
    REMOVED = "removed"
    CALLED_OFF = "called_off"
    WISHLIST = "wishlist"
    ADDRESS = "address"
    ANSWER = "answer"


class Guest(Stored, frozen=True, omit_defaults=True):
    """Anyone who has joined or asked to. A leaver's record stays, so that the limits hold."""

    player: Player = field(name="player")
    present: bool = field(name="present", default=True)
    asking: bool = field(name="asking", default=False)
    """They are waiting for a host to let them in."""
    has_asked: bool = field(name="has_asked", default=False)
    """The hosts have heard of their request, and have not let them in since."""
    removed: bool = field(name="removed", default=False)
    gone: bool = field(name="gone", default=False)
    admissions: int = field(name="admissions", default=0)
    latecomer: bool = field(name="latecomer", default=False)
    """They joined during play, and so are in no draw."""
    withdrawn: bool = field(name="withdrawn", default=False)
    """They left the game, and are still here for their Secret Santa gifts."""
    may_wrap_late: bool = field(name="may_wrap_late", default=False)
    """They took their seat during play, and the gifts are not open yet."""

    wrapped: bool = field(name="wrapped", default=False)
    """They have said what is inside the gift that they bring to the game."""
    has_wishlist: bool = field(name="has_wishlist", default=False)
    has_address: bool = field(name="has_address", default=False)
    muted: bool = field(name="muted", default=False)

    serial: int = field(name="serial", default=0)
    """How often their assignment has changed."""
    known: tuple[Player, ...] = field(name="known", default=())
    """Everyone whose address a draw has ever shown them."""
    informed: bool = field(name="informed", default=False)
    """They have had an assignment. No repair clears this, so the host may count it."""

    untold: tuple[Topic, ...] = field(name="untold", default=())
    """News that no DM has brought yet."""
    unseen: tuple[Topic, ...] = field(name="unseen", default=())
    """News that `My secret` has not shown yet."""
    news_count: int = field(name="news_count", default=0)
    unreachable: bool = field(name="unreachable", default=False)
    """Their latest DM could not be delivered."""


class Status(StrEnum):
    PROMISED = "promised"
    WRAPPED = "wrapped"
    SENT = "sent"
    RECEIVED = "received"


class Parcel(Stored, frozen=True, omit_defaults=True):
    """Its giver and receiver never change. A repair drops it and makes another."""

    kind: Kind = field(name="kind")
    giver: Player = field(name="giver")
    receiver: Player = field(name="receiver")
    serial: int = field(name="serial", default=0)
    """The giver's serial when it was made. With its kind, it names it without naming anyone."""
    read: bool = field(name="read", default=False)
    wrapped: bool = field(name="wrapped", default=False)
    sent: bool = field(name="sent", default=False)
    """The giver's own mark. Undoing `received` goes back to it."""
    received: bool = field(name="received", default=False)
    inherited: bool = field(name="inherited", default=False)
    """The giver had wrapped this gift for someone else."""

    @property
    def posted(self) -> bool:
        return self.sent or self.received

    @property
    def status(self) -> Status:
        if self.posted:
            return Status.RECEIVED if self.received else Status.SENT
        return Status.WRAPPED if self.wrapped else Status.PROMISED

    @property
    def pair(self) -> Pair:
        return self.giver, self.receiver


class OneWay(Stored, frozen=True, tag="OneWay"):
    giver: Player = field(name="giver")
    receiver: Player = field(name="receiver")


class Mutual(Stored, frozen=True, tag="Mutual"):
    first: Player = field(name="first")
    second: Player = field(name="second")


class Household(Stored, frozen=True, tag="Household"):
    members: tuple[Player, ...] = field(name="members")


Exclusion: TypeAlias = OneWay | Mutual | Household


class Obstacle(Stored, frozen=True):
    """Why there is no draw. It follows from the guests and exclusions alone, so it is no secret."""

    givers: tuple[Player, ...] = field(name="givers", default=())
    receivers: tuple[Player, ...] = field(name="receivers", default=())
    """The only people the givers may give to, and too few."""
    relax: tuple[Pair, ...] = field(name="relax", default=())
    too_few: bool = field(name="too_few", default=False)


class Question(Stored, frozen=True, array_like=True):
    number: int = field(name="number")
    asker: Player = field(name="asker")
    receiver: Player = field(name="receiver")
    kind: Kind = field(name="kind")
    asked_at: float = field(name="asked_at")
    due: float | None = field(name="due")
    """When the receiver gets it; None once they have."""
    answered: bool = field(name="answered", default=False)


class Date(Stored, frozen=True):
    instant: float = field(name="instant")
    spelled: str = field(name="spelled")
    """Like `2026-12-18` or `2026-12-18 17:00 Europe/Berlin`."""

    @property
    def day(self) -> str | None:
        """Only if there is no time of day: then it is the same day in every time zone."""
        return None if ":" in self.spelled else self.spelled


class Notice(Stored, frozen=True):
    """A message in the channel that stands in for DMs which cannot be delivered."""

    due: float = field(name="due")
    pings: bool = field(name="pings")


class Exchange(Stored, frozen=True, omit_defaults=True):
    kinds: tuple[Kind, ...] = field(name="kinds")
    """The gifts that a name is drawn for."""
    has_game: bool = field(name="has_game")
    rehearsal: bool = field(name="rehearsal", default=False)
    progress: Progress = field(name="progress", default=Progress.OPEN)
    people: tuple[Guest, ...] = field(name="people", default=())
    signup_closed: bool = field(name="signup_closed", default=False)

    date: Date | None = field(name="date", default=None)
    next_reminder: float | None = field(name="next_reminder", default=None)
    host_reminded_at: float | None = field(name="host_reminded_at", default=None)

    exclusions: tuple[Exclusion, ...] = field(name="exclusions", default=())
    avoid: tuple[Pair, ...] = field(name="avoid", default=())
    """Last year's pairs."""
    avoid_santas: tuple[Pair, ...] = field(name="avoid_santas", default=())
    drawn: bool = field(name="drawn", default=False)
    reshuffles: int = field(name="reshuffles", default=0)
    """How often a host has drawn again, or changed exclusions after the draw."""
    needs_repair: bool = field(name="needs_repair", default=False)
    obstacle: Obstacle | None = field(name="obstacle", default=None)
    """Set while someone lacks a name, and the exclusions allow no draw."""
    parcels: tuple[Parcel, ...] = field(name="parcels", default=())

    questions: tuple[Question, ...] = field(name="questions", default=())
    notice: Notice | None = field(name="notice", default=None)
    noticed_at: float = field(name="noticed_at", default=0.0)

    @property
    def guests(self) -> tuple[Player, ...]:
        return tuple(one.player for one in self.people if one.present)

    @property
    def humans(self) -> tuple[Player, ...]:
        return tuple(player for player in self.guests if not is_computer(player))

    def person(self, player: Player) -> Guest:
        """Someone who has never been here has a blank record."""
        found = (one for one in self.people if one.player == player)
        return next(found, None) or Guest(player, present=False)

    def is_guest(self, player: Player) -> bool:
        return self.person(player).present

    def with_person(self, player: Player, **changes: Any) -> "Exchange":
        changed = replace(self.person(player), **changes)
        people = tuple(changed if one.player == player else one for one in self.people)
        return replace(self, people=people if changed in people else (*people, changed))

    def given_by(self, giver: Player, *kinds: Kind) -> list[Parcel]:
        return [one for one in self.parcels if one.giver == giver and one.kind in (kinds or Kind)]

    def meant_for(self, to: Player, *kinds: Kind) -> list[Parcel]:
        return [one for one in self.parcels if one.receiver == to and one.kind in (kinds or Kind)]

    def is_open(self, parcel: Parcel) -> bool:
        """One that has lost its giver or receiver is closed. It stays only if it was posted."""
        return self.is_guest(parcel.giver) and self.is_guest(parcel.receiver)

    def with_parcel(self, parcel: Parcel, **changes: Any) -> "Exchange":
        changed = replace(parcel, **changes)
        return self.with_parcels(changed if one == parcel else one for one in self.parcels)

    def with_parcels(self, parcels: Iterable[Parcel]) -> "Exchange":
        """Sorted, so that their order does not tell which is new."""
        ordered = sorted(parcels, key=lambda one: (one.kind, one.giver, one.serial))
        return replace(self, parcels=tuple(ordered))
