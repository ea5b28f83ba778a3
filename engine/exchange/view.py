"""What a viewer may know of an exchange. No pair of others is here, unless it is revealed."""

from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from engine.exchange.actions import Remedy
from engine.exchange.state import (
    Date,
    Exclusion,
    Handover,
    Kind,
    Obstacle,
    Pair,
    Progress,
    Status,
    Topic,
)
from engine.exchange.text_keys import Key, ThanksKeys
from engine.exchange.todo import Todo
from engine.table import Player, Refusal


class Conversation(Struct, frozen=True):
    """A question, and its answer once there is one."""

    number: int
    kind: Kind
    question: Key
    answer: Key | None


class Outgoing(Struct, frozen=True):
    kind: Kind
    serial: int
    to: Player
    status: Status
    unmarked: bool
    """It has arrived, and they have not pressed `Sent`."""
    closed: bool
    """Its receiver left after it was posted."""
    recheck: bool
    """It was wrapped for someone else."""
    wishlist: Key | None
    wish_pictures: tuple[Key, ...]
    address: Key | None
    """None for a gift that is not posted, and once it has arrived."""
    cannot_ask: Refusal | None
    asked: tuple[Conversation, ...]
    receiver_questions: tuple[Conversation, ...]
    """Those that its receiver began."""
    restrictions: Key | None
    tracking: Key | None
    post_by: Date | None
    remedies: tuple[Remedy, ...]
    """Its receiver says that nothing came, and these are the answers on offer."""
    replacement: bool
    stand_in: bool
    extra: bool
    """It is a volunteer's gift to a guest who had no Secret Santa."""
    may_send: bool
    """It is owed, and has an address to go to."""
    abroad: int
    """Its receiver's region, if that is not the giver's."""
    has_code: bool
    may_leave_code: bool
    note_withheld: bool
    revealed: bool
    thanks: ThanksKeys | None


class Trouble(StrEnum):
    ASKED = "asked"
    """The sender has been asked."""
    REASSURED = "reassured"
    LOST = "lost"
    OFFERED = "offered"


class Incoming(Struct, frozen=True):
    kind: Kind
    sender: Player | None
    """Who brought a gift that was won."""
    sent: bool
    received: bool
    santa: Player | None = None
    """Only once they are revealed."""
    volunteer: Player | None = None
    """Who offers to replace it, or whose replacement it is."""
    trouble: Trouble | None = None
    tracking: Key | None = None
    thanked: bool = False
    replacement: bool = False
    cannot_report: Refusal | None = None
    extra: bool = False
    """They had no Secret Santa, and a volunteer has taken that on."""
    not_sent_after_all: bool = False
    note_withheld: bool = False
    by_code: bool = False
    """The bot has delivered it."""
    erases_address: bool = False
    """It is the last that is still to come."""

    @property
    def is_coming(self) -> bool:
        return not self.received and self.trouble not in (Trouble.LOST, Trouble.OFFERED)


class GuestView(Struct, frozen=True):
    """A guest's own affairs."""

    todo: tuple[Todo, ...]
    wrapped: bool
    may_wrap: bool
    brings_code: bool
    claims: tuple[int, ...]
    has_wishlist: bool
    wish_pictures: int
    takes_wishes: bool
    awaits_a_gift: bool
    has_address: bool
    needs_address: bool
    muted: bool
    withdrawn: bool
    outgoing: tuple[Outgoing, ...]
    incoming: tuple[Incoming, ...]
    inbox: tuple[Conversation, ...]
    without_name: tuple[Kind, ...]
    without_giver: tuple[Kind, ...]
    receiver_questions: tuple[Conversation, ...]
    written_off: tuple[tuple[Kind, Player], ...]
    """Their parcels that are lost, and that they need not replace, by kind and receiver."""
    offer: Player | None
    """They have no Secret Santa, and this guest would be it."""
    may_offer: bool
    """A second gift, to a guest who has no Secret Santa."""
    is_offering: bool
    releasable: int | None
    """The serial of their bought gift, if it could go to such a guest instead."""
    party_restrictions: tuple[Key, ...]
    """What the guests cannot receive, while a gift for the game can still be chosen."""
    may_volunteer: bool
    willing: bool
    pressing: tuple[Todo, ...]
    """What of `todo` is worth a reminder."""

    def parcel(self, kind: Kind, serial: int | None = None) -> Outgoing | None:
        """Without a serial, the one from the draw or the game, and not a volunteer's."""
        parcels = (one for one in self.outgoing if one.kind is kind)
        if serial is None:
            return next((one for one in parcels if not one.stand_in), None)
        return next((one for one in parcels if one.serial == serial), None)

    def arrival(self, kind: Kind) -> Incoming | None:
        return next((one for one in self.incoming if one.kind is kind), None)


class OwnStatus(Struct, frozen=True):
    """What any viewer knows of themselves, guest or not."""

    asking: bool = False
    removed: bool = False
    untold: tuple[Topic, ...] = ()
    unseen: tuple[Topic, ...] = ()
    news_count: int = 0
    declined: bool = False
    region: int = 0
    may_pick_region: bool = False
    """Or ask the hosts for another."""
    placed: bool = False
    moving_to: int = 0
    drawn_with: int = 0
    """The region that theirs has joined, if it has."""
    erase_at: float | None = None
    """For guests and hosts, once they have been warned."""
    kept_until: tuple[float, ...] = ()
    may_keep_longer: bool = False


class Tally(Struct, frozen=True):
    kind: Kind
    parcels: int
    sent: int
    received: int


class HostView(Struct, frozen=True):
    """What hosts see besides. Neither a list nor a count in it depends on who drew whom."""

    asking: tuple[Player, ...]
    moving: tuple[tuple[Player, int], ...]
    """Guests who ask for another region, and which."""
    dropped_out: tuple[Player, ...]
    unwrapped: tuple[Player, ...]
    without_address: tuple[Player, ...]
    """One that was erased on arrival counts as given, or this would tell whose gift has come."""
    without_wishlist: tuple[Player, ...]
    without_region: tuple[Player, ...]
    unanswered: tuple[Player, ...]
    declined: tuple[Player, ...]
    placed: tuple[Player, ...]
    largest_region: int
    absorbed_regions: tuple[tuple[int, int], ...]
    small_regions: tuple[int, ...]
    informed: int
    """How many have ever had an assignment."""
    exclusions: tuple[Exclusion, ...]
    unnamed: frozenset[Player]
    """Members of households from the last party who have not joined this one."""
    reshuffles: int
    cannot_redraw: Refusal | None
    obstacle: Obstacle | None
    """Why the guests and exclusions allow no draw. After the draw, it may leave gaps."""
    small_group: bool
    """So few that the guests can work out pairs."""
    post: tuple[Tally, ...]
    all_arrived: bool
    counts_leavers: bool
    unsent: tuple[Player, ...] | None
    """None for a host who has a Santa of their own."""
    overdue: bool
    lost: int
    """Parcels that need a volunteer."""
    offered: int
    """Those whose receiver has been asked about one."""
    volunteers: tuple[Player, ...]
    cannot_reveal: Refusal | None
    cannot_change_handover: Refusal | None
    regions: tuple[tuple[Player, int], ...]
    """Each guest's, if they have one."""
    claims: tuple[tuple[Player, int], ...]
    may_open_receipts: bool


class SharedThanks(Struct, frozen=True):
    """It names no giver, or a host would learn for whom a volunteer stepped in."""

    player: Player
    kind: Kind
    texts: ThanksKeys


class ExchangeView(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    has_game: bool
    rehearsal: bool
    progress: Progress
    handover: Handover
    has_expenses: bool
    date: Date | None
    codes_at: float | None
    """When codes are delivered. With 0 at once, and with None after the game."""
    guests: tuple[Player, ...]
    signup_closed: bool
    past_joining: bool
    wants_volunteer: bool
    """For a lost parcel."""
    erase_at: float | None
    """From the warning on, until someone keeps the party longer."""
    drawn: bool
    wrapped: int
    held_at: float | None
    """When the game ended, or else when the names were drawn."""
    draw_at: Date | None
    post_by: Date | None
    """The last day for posting, whether the host has set it or it follows from the date."""
    own_post_by: Date | None
    has_event: bool
    invites: bool
    updates: tuple[Key, ...]
    region_sizes: tuple[int, ...]
    """How many guests have picked each, or were placed in it."""
    group_sizes: tuple[int, ...]
    """Of the groups that are drawn and seated apart."""
    reveals: bool
    revealed: tuple[Pair, ...]
    shared_thanks: tuple[SharedThanks, ...]
    own_status: OwnStatus
    mine: GuestView | None
    hosting: HostView | None
    readable: frozenset[Key]
    """Exactly the exchange's texts that this viewer may read."""


class HasExchange(Protocol):
    """The view of a game that has an exchange."""

    @property
    def exchange(self) -> ExchangeView: ...
