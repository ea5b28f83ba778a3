"""What an exchange tells its channel and its people. Only the reveal names a pair."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import field

from engine.exchange.state import Kind, Pair
from engine.table import MINUTE, Announcement, DirectMessage, Event, Job, Passing, Player


class _ForAll(Event, frozen=True):
    @property
    def calls_everyone(self) -> bool:
        return True


class NamesDrawn(Announcement, _ForAll, frozen=True, tag="NamesDrawn"):
    players: tuple[Player, ...] = field(name="players")
    """Everyone to ping."""
    again: bool = field(name="again", default=False)


class Admitted(Announcement, frozen=True, tag="Admitted"):
    player: Player = field(name="player")


class Moved(Announcement, frozen=True, tag="Moved"):
    """To another region, after the draw."""

    player: Player = field(name="player")


class ExclusionsChanged(Announcement, frozen=True, tag="ExclusionsChanged"):
    pass


class LookAtMySecret(Passing, _ForAll, frozen=True, tag="LookAtMySecret"):
    players: tuple[Player, ...] = field(name="players")
    """Everyone or nobody is pinged, so that it singles nobody out."""

    @property
    def stands_in_for_dms(self) -> bool:
        return True


class LookAtHostPanel(Passing, frozen=True, tag="LookAtHostPanel"):
    """A host's DM could not be delivered."""

    host: Player = field(name="host")


class AboutToClose(Announcement, frozen=True, tag="AboutToClose"):
    at: float = field(name="at")


class CalledOff(Announcement, _ForAll, frozen=True, tag="CalledOff"):
    players: tuple[Player, ...] = field(name="players")


class RoleInvited(Passing, frozen=True, tag="RoleInvited"):
    pass


class Invited(Passing, frozen=True, tag="Invited"):
    players: tuple[Player, ...] = field(name="players")
    again: bool = field(name="again", default=False)


class PartyTime(Announcement, _ForAll, frozen=True, tag="PartyTime"):
    players: tuple[Player, ...] = field(name="players")


class _Aside(Announcement, frozen=True):
    """These can come by the dozen after a game, and must not each bring its table down."""

    @property
    def moves_table(self) -> bool:
        return False


class Updated(_Aside, _ForAll, frozen=True, tag="Updated"):
    number: int = field(name="number")
    players: tuple[Player, ...] = field(name="players")


class VolunteerWanted(_Aside, frozen=True, tag="VolunteerWanted"):
    pass


class AboutToErase(_Aside, _ForAll, frozen=True, tag="AboutToErase"):
    at: float = field(name="at")
    for_good: bool = field(name="for_good")
    """It cannot be kept any longer."""


class ThanksShared(_Aside, frozen=True, tag="ThanksShared"):
    player: Player = field(name="player")
    kind: Kind = field(name="kind")


class SantasRevealed(_Aside, _ForAll, frozen=True, tag="SantasRevealed"):
    pairs: tuple[Pair, ...] = field(name="pairs")
    """In the order of the show."""


class EventOutdated(Job, frozen=True, tag="EventOutdated"):
    """The server's event may no longer say what the invitation does."""


class _WithAddress(DirectMessage, frozen=True):
    @property
    def may_hold_address(self) -> bool:
        return True


class Assigned(_WithAddress, frozen=True, tag="Assigned"):
    pass


class Ship(_WithAddress, frozen=True, tag="Ship"):
    """The game is over. The reader's view says where their gift goes, if anywhere."""


class News(_WithAddress, frozen=True, tag="News"):
    """All that the reader has not been told yet."""

    urgent: bool = field(name="urgent")
    at_once: bool = field(name="at_once", default=False)

    @property
    def delay(self) -> float:
        if self.at_once:
            return 0.0
        return MINUTE if self.urgent else 5 * MINUTE


class Reminder(DirectMessage, frozen=True, tag="Reminder"):
    pass


class Eve(DirectMessage, _ForAll, frozen=True, tag="Eve"):
    """The reminder of the day before, which everyone gets."""


class Written(DirectMessage, frozen=True, tag="Written"):
    number: int = field(name="number")


class Replied(DirectMessage, frozen=True, tag="Replied"):
    number: int = field(name="number")


class Thanked(DirectMessage, frozen=True, tag="Thanked"):
    kind: Kind = field(name="kind")
    serial: int = field(name="serial")


class Erasing(DirectMessage, frozen=True, tag="Erasing"):
    pass


class Asked(DirectMessage, frozen=True, tag="Asked"):
    number: int = field(name="number")


class Answered(DirectMessage, frozen=True, tag="Answered"):
    number: int = field(name="number")


class TurnedAway(DirectMessage, frozen=True, tag="TurnedAway"):
    pass


class Expiring(DirectMessage, frozen=True, tag="Expiring"):
    at: float = field(name="at")


class HostTopic(StrEnum):
    ASKING = "asking"
    GAPS = "gaps"
    DROPPED_OUT = "dropped_out"
    DRAW = "draw"
    DRAW_IN_DOUBT = "draw_in_doubt"
    DRAW_FAILED = "draw_failed"
    REGIONS = "regions"
    VOLUNTEER = "volunteer"
    EVENT = "event"
    PASS_ON = "pass_on"


class ForHost(DirectMessage, frozen=True, tag="ForHost"):
    topic: HostTopic = field(name="topic")

    @property
    def delay(self) -> float:
        return MINUTE / 2


ExchangeAnnouncement: TypeAlias = (
    NamesDrawn
    | Admitted
    | Moved
    | ExclusionsChanged
    | LookAtMySecret
    | LookAtHostPanel
    | AboutToClose
    | CalledOff
    | RoleInvited
    | Invited
    | PartyTime
    | Updated
    | VolunteerWanted
    | AboutToErase
    | ThanksShared
    | SantasRevealed
)
ExchangeDm: TypeAlias = (
    Assigned
    | Ship
    | News
    | Reminder
    | Asked
    | Answered
    | TurnedAway
    | Expiring
    | ForHost
    | Eve
    | Written
    | Replied
    | Thanked
    | Erasing
)
ExchangeEvent: TypeAlias = ExchangeAnnouncement | ExchangeDm | EventOutdated
