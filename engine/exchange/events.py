"""What an exchange tells its channel and its people. None of it names a pair."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import field

from engine.table import MINUTE, Announcement, DirectMessage, Player


class NamesDrawn(Announcement, frozen=True, tag="NamesDrawn"):
    players: tuple[Player, ...] = field(name="players")
    """Everyone to ping."""
    again: bool = field(name="again", default=False)


class Admitted(Announcement, frozen=True, tag="Admitted"):
    player: Player = field(name="player")


class ExclusionsChanged(Announcement, frozen=True, tag="ExclusionsChanged"):
    pass


class LookAtMySecret(Announcement, frozen=True, tag="LookAtMySecret"):
    players: tuple[Player, ...] = field(name="players")
    """Everyone or nobody is pinged, so that it singles nobody out."""


class LookAtHostPanel(Announcement, frozen=True, tag="LookAtHostPanel"):
    """A host's DM could not be delivered."""

    host: Player = field(name="host")


class AboutToClose(Announcement, frozen=True, tag="AboutToClose"):
    at: float = field(name="at")


class CalledOff(Announcement, frozen=True, tag="CalledOff"):
    players: tuple[Player, ...] = field(name="players")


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

    @property
    def delay(self) -> float:
        return MINUTE if self.urgent else 5 * MINUTE


class Reminder(DirectMessage, frozen=True, tag="Reminder"):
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
    DRAW = "draw"


class ForHost(DirectMessage, frozen=True, tag="ForHost"):
    topic: HostTopic = field(name="topic")

    @property
    def delay(self) -> float:
        return MINUTE / 2


ExchangeAnnouncement: TypeAlias = (
    NamesDrawn
    | Admitted
    | ExclusionsChanged
    | LookAtMySecret
    | LookAtHostPanel
    | AboutToClose
    | CalledOff
)
ExchangeDm: TypeAlias = (
    Assigned | Ship | News | Reminder | Asked | Answered | TurnedAway | Expiring | ForHost
)
ExchangeEvent: TypeAlias = ExchangeAnnouncement | ExchangeDm
