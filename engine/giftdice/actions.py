"""What people can do at a party, besides what they can do at any table."""

from typing import TypeAlias

from engine.giftdice.options import Mode, Options
from engine.giftdice.state import Exclusion, Gift, Kind, Pair
from engine.table import Action, HostAction, Move, Player


class Roll(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    """Take a gift from the centre."""

    gift: Gift


class SwapGifts(Move, frozen=True):
    mine: Gift
    theirs: Gift


class Take(Move, frozen=True):
    gift: Gift


class Give(Move, frozen=True):
    gift: Gift
    to: Player


class Matchmake(Move, frozen=True):
    """Make the holders of these two gifts swap them."""

    first: Gift
    second: Gift


class HandOver(Move, frozen=True):
    """Even out: a spare gift goes to someone with none."""

    gift: Gift
    to: Player


class Favourite(Action, frozen=True):
    gift: Gift | None


class Wrap(Action, frozen=True):
    """The doer has recorded what is inside their gift."""


class Write(Action, frozen=True):
    """The doer has changed their wishlist, their delivery note or both."""

    wishlist: bool = False
    note: bool = False


class Read(Action, frozen=True):
    """The doer has looked at their assignment."""


class Ask(Action, frozen=True):
    """An anonymous question, stored under `question_key(to, number)`."""

    to: Player
    number: int
    """Chosen at random by the caller: counting up would betray other givers' questions."""


class Answer(Action, frozen=True):
    """Stored under `answer_key(doer, number)`."""

    number: int


class Mute(Action, frozen=True):
    muted: bool = True


class Sent(Action, frozen=True):
    kind: Kind = Kind.GAG


class Received(Action, frozen=True):
    kind: Kind = Kind.GAG
    arrived: bool = True
    """False takes it back."""


class Configure(HostAction, frozen=True):
    options: Options


class SetMode(HostAction, frozen=True):
    mode: Mode


class SetDate(HostAction, frozen=True):
    date: float | None


class Remind(HostAction, frozen=True):
    pass


class Exclude(HostAction, frozen=True):
    exclusions: tuple[Exclusion, ...]


class Allow(HostAction, frozen=True):
    """Lift these exclusions."""

    exclusions: tuple[Exclusion, ...]


class Avoid(HostAction, frozen=True):
    """Last year's pairs."""

    pairs: tuple[Pair, ...]


class DrawNames(HostAction, frozen=True):
    pass


Choice: TypeAlias = SwapGifts | Take | Give | Matchmake
GameMove: TypeAlias = Roll | Pick | Choice | HandOver
GuestAction: TypeAlias = Favourite | Wrap | Write | Read | Ask | Answer | Mute | Sent | Received
HostOrder: TypeAlias = Configure | SetMode | SetDate | Remind | Exclude | Allow | Avoid | DrawNames
