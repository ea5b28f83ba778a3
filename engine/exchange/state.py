"""An exchange, secrets and all. Only views leave the engine."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import field
from msgspec.structs import replace

from engine.table import NOBODY, Player, Stored, is_computer

Pair: TypeAlias = tuple[Player, Player]
"""A giver and a receiver."""


class Kind(StrEnum):
    GAG = "gag"
    """Chosen for someone and then played for, so it is not posted to them."""
    ORDINARY = "ordinary"
    """A Secret Santa gift."""
    PRIZE = "prize"
    """A gift that was played for, on its way from whoever brought it to whoever won it."""


POSTED = (Kind.ORDINARY, Kind.PRIZE)


class Handover(StrEnum):
    POST = "post"
    IN_PERSON = "in_person"
    DIGITAL = "digital"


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
    """They have lost their Secret Santa, or have one again."""
    GAG_GIVER = "gag_giver"
    """The same for whoever chooses their gag gift."""
    SANTA_WANTED = "santa_wanted"
    """Another guest has no Secret Santa, and they could step in."""
    REGIONS = "regions"
    """The host has named regions since they joined."""
    PLACED = "placed"
    """They had picked no region, and are put in the largest."""
    MOVE = "move"
    """A host has answered their request to change region."""
    CORRECTED = "corrected"
    """A host has put them in another region."""
    ABROAD = "abroad"
    """A gift of theirs may now leave their region."""
    WINNINGS = "winnings"
    """Whoever brought the gift that they won has gone."""
    REDRAWN = "redrawn"
    DATE = "date"
    BUDGET = "budget"
    KIND = "kind"
    HANDOVER = "handover"
    EXPENSES = "expenses"
    REMOVED = "removed"
    CALLED_OFF = "called_off"
    WISHLIST = "wishlist"
    ADDRESS = "address"
    RESTRICTIONS = "restrictions"
    ANSWER = "answer"
    POST_BY = "post_by"
    INCOMING = "incoming"
    """A parcel for them is sent, lost or replaced, or its Santa has come forward."""
    OUTGOING = "outgoing"
    """A parcel of theirs is missed or lost, or they are to send a replacement."""
    NOTE = "note"
    """The bringer of the gift that they won has left a note for them."""
    CODE = "code"
    """Their Secret Santa's code has been delivered."""
    THANKS = "thanks"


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
    dropped_out: bool = field(name="dropped_out", default=False)
    """They left of their own accord after the draw, or after sign-up had closed."""
    still_counted: bool = field(name="still_counted", default=False)
    """They left after the first Secret Santa gift was sent, and so stay in the hosts' totals."""
    latecomer: bool = field(name="latecomer", default=False)
    """They joined during play, and so are in no draw."""
    withdrawn: bool = field(name="withdrawn", default=False)
    """They left the game, and are still here for their Secret Santa gifts."""
    may_wrap_late: bool = field(name="may_wrap_late", default=False)
    """They took their seat during play, and the gifts are not open yet."""
    invited: bool = field(name="invited", default=False)
    """By name."""
    declined: bool = field(name="declined", default=False)
    """They cannot come. If they are a guest all the same, the autopilot plays for them."""
    region: int = field(name="region", default=0)
    """Counted from 1. With 0 they have picked none."""
    placed: bool = field(name="placed", default=False)
    """They did not pick their region themselves."""
    moving_to: int = field(name="moving_to", default=0)
    """The region that they have asked the hosts for, after the draw."""
    willing: bool = field(name="willing", default=False)
    """They would replace a lost parcel."""
    has_offered: bool = field(name="has_offered", default=False)
    """A second gift, to a guest who had no Secret Santa."""
    volunteer: Player = field(name="volunteer", default=NOBODY)
    """They have no Secret Santa, and this guest would be it if they agree."""
    sent_unheard: tuple[Kind, ...] = field(name="sent_unheard", default=())
    """Gifts that are marked as sent, which they do not know yet."""
    not_sent_after_all: tuple[Kind, ...] = field(name="not_sent_after_all", default=())
    """Gifts that they heard were sent. It is kept here, since a repair may drop the parcel."""

    wrapped: bool = field(name="wrapped", default=False)
    """They have said what is inside the gift that they bring to the game."""
    brings_code: bool = field(name="brings_code", default=False)
    """That gift is a voucher, whose code is its note for the final holder."""
    has_left_code: bool = field(name="has_left_code", default=False)
    """For their Secret Santa gift. No repair clears this, so the hosts' lists may go by it."""
    claims: tuple[int, ...] = field(name="claims", default=())
    """The numbers of the expenses that they have entered."""
    has_wishlist: bool = field(name="has_wishlist", default=False)
    wish_pictures: int = field(name="wish_pictures", default=0)
    has_address: bool = field(name="has_address", default=False)
    address_used: bool = field(name="address_used", default=False)
    """It was erased when no parcel was left to come. To a host it still counts as given."""
    has_restrictions: bool = field(name="has_restrictions", default=False)
    """They have said what they cannot receive."""
    restrictions_listed: bool = field(name="restrictions_listed", default=False)
    """They did so on a form which said that it goes on the party's list, without their name."""
    muted: bool = field(name="muted", default=False)
    reminded_at: float | None = field(name="reminded_at", default=None)

    serial: int = field(name="serial", default=0)
    """How often their assignment has changed."""
    known: tuple[Player, ...] = field(name="known", default=())
    """Everyone whose address a draw has ever shown them."""
    known_before: int = field(name="known_before", default=0)
    """How many more they may have been shown, if they are someone who was forgotten."""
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


class Countdown(Stored, frozen=True):
    """The days left to answer a question."""

    days: int = field(name="days")
    asked_at: float = field(name="asked_at")
    day_ends: float | None = field(name="day_ends", default=None)
    """None until the question has gone out."""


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
    has_code: bool = field(name="has_code", default=False)
    """The gift is a code, which the bot delivers."""
    tracked: bool = field(name="tracked", default=False)
    chased: int = field(name="chased", default=0)
    """How often its giver has been told that it is late."""
    post_by: float | None = field(name="post_by", default=None)
    """Noon of its own last day for posting, if it was promised too late for the party's."""

    reports: tuple[float, ...] = field(name="reports", default=())
    """When its receiver has said that nothing came."""
    missed: bool = field(name="missed", default=False)
    """Its giver has not answered the last report."""
    lost: bool = field(name="lost", default=False)
    volunteer: Player = field(name="volunteer", default=NOBODY)
    """Who would replace this lost parcel, if its receiver agrees."""
    countdown: Countdown | None = field(name="countdown", default=None)
    """Set while it is missed, and while there is such a volunteer."""
    abandoned: bool = field(name="abandoned", default=False)
    """It is lost, its receiver has left, and the hosts no longer count it."""
    note_withheld: bool = field(name="note_withheld", default=False)
    """An earlier winner may have read the note that came with this prize."""
    stand_in: bool = field(name="stand_in", default=False)
    """It is a volunteer's."""

    revealed: bool = field(name="revealed", default=False)
    """Its receiver knows its giver."""
    thanked: bool = field(name="thanked", default=False)

    @property
    def posted(self) -> bool:
        return self.sent or self.received

    @property
    def fixed(self) -> bool:
        """No repair may touch it. If a report went with it, its receiver would see the repair."""
        return self.posted or self.thanked or bool(self.reports)

    @property
    def bought(self) -> bool:
        return self.wrapped or self.inherited or self.posted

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


class ReceiverQuestion(Stored, frozen=True):
    """From a receiver, to whoever is sending them this kind of gift."""

    number: int = field(name="number")
    receiver: Player = field(name="receiver")
    kind: Kind = field(name="kind")
    written_at: float = field(name="written_at")
    answerer: Player = field(name="answerer", default=NOBODY)
    due: float | None = field(name="due", default=None)
    """While the answer is held back: when the receiver gets it."""


class Date(Stored, frozen=True):
    instant: float = field(name="instant")
    canonical: str = field(name="spelled")
    """Like `2026-12-18` or `2026-12-18 17:00 Europe/Berlin`."""

    @property
    def day(self) -> str | None:
        """Only if there is no time of day: then it is the same day in every time zone."""
        return None if ":" in self.canonical else self.canonical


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
    handover: Handover = field(name="handover", default=Handover.POST)
    has_expenses: bool = field(name="has_expenses", default=False)
    """The company pays."""
    people: tuple[Guest, ...] = field(name="people", default=())
    signup_closed: bool = field(name="signup_closed", default=False)

    date: Date | None = field(name="date", default=None)
    date_set_at: float | None = field(name="date_set_at", default=None)
    next_reminder: float | None = field(name="next_reminder", default=None)
    """When `reminders.rounds` next has something."""
    host_reminded_at: float | None = field(name="host_reminded_at", default=None)
    draw_at: Date | None = field(name="draw_at", default=None)
    draw_due: bool = field(name="draw_due", default=False)
    """Its time has come, and the job of drawing is in the outbox."""
    drawn_at: float | None = field(name="drawn_at", default=None)
    post_by: Date | None = field(name="post_by", default=None)
    """The host's own last day for posting."""
    overdue: bool = field(name="overdue", default=False)
    """The last day for posting has passed."""
    ended_at: float | None = field(name="ended_at", default=None)
    erase_at: float | None = field(name="erase_at", default=None)
    """Set from the warning on, until someone keeps the party longer."""
    kept_until: tuple[float, ...] = field(name="kept_until", default=())
    """One for each time that it was kept longer."""

    has_event: bool = field(name="has_event", default=False)
    """The host wants it among the server's events."""
    invites: bool = field(name="invites", default=False)
    """A role or someone by name has been invited."""
    updates: tuple[Player, ...] = field(name="updates", default=())
    """The author of each update to the guests."""
    regions: int = field(name="regions", default=0)
    """How many regions there are. Their names are one of the party's texts."""
    merged: tuple[int, ...] = field(name="merged", default=())
    """Once the regions are locked: for each, the one that it is drawn and seated with."""
    abroad: tuple[Player, ...] = field(name="abroad", default=())
    """The guests who are known to be in a region that has joined another."""
    small_regions: tuple[int, ...] = field(name="small_regions", default=())
    """Those that the hosts have been warned of."""
    reveals: bool = field(name="reveals", default=False)
    """The invitation says that the Santas will be revealed."""
    revealed: tuple[Pair, ...] = field(name="revealed", default=())
    """The pairs that the channel has been shown."""
    shared_thanks: tuple[tuple[Player, Kind], ...] = field(name="shared_thanks", default=())
    """The thank-yous that went to the channel, in order."""

    exclusions: tuple[Exclusion, ...] = field(name="exclusions", default=())
    handed_on: tuple[Household, ...] = field(name="handed_on", default=())
    """Those of the exclusions that come from the server's last party, whoever hosted that."""
    avoid: tuple[Pair, ...] = field(name="avoid", default=())
    """Last year's pairs."""
    avoid_santas: tuple[Pair, ...] = field(name="avoid_santas", default=())
    drawn: bool = field(name="drawn", default=False)
    reshuffles: int = field(name="reshuffles", default=0)
    """How often a host has drawn again, or changed exclusions after the draw."""
    needs_repair: bool = field(name="needs_repair", default=False)
    obstacle: Obstacle | None = field(name="obstacle", default=None)
    """After the draw: why the guests and exclusions would allow no new one."""
    all_arrived: bool = field(name="all_arrived", default=False)
    """Only `Received` sets it. If a repair did, it would show who had been waiting for whom."""
    forgotten_admissions: int = field(name="forgotten_admissions", default=0)
    forgotten_addresses: int = field(name="forgotten_addresses", default=0)
    """The most that anyone forgotten had used. A stranger may be them, so starts from there."""
    parcels: tuple[Parcel, ...] = field(name="parcels", default=())
    """Those of the draw and of the game. A lost one stays, so that no repair replaces it."""
    replacements: tuple[Parcel, ...] = field(name="replacements", default=())
    """For lost parcels and for guests without a Santa, the oldest first."""

    receiver_questions: tuple[ReceiverQuestion, ...] = field(name="letters", default=())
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

    @property
    def all_parcels(self) -> tuple[Parcel, ...]:
        return self.parcels + self.replacements

    def given_by(self, giver: Player, *kinds: Kind) -> list[Parcel]:
        """Lost ones aside. A volunteer may have two of a kind."""
        own = (one for one in self.all_parcels if one.giver == giver and not one.lost)
        return [one for one in own if one.kind in (kinds or Kind)]

    def meant_for(self, to: Player, *kinds: Kind) -> list[Parcel]:
        """The newest of each kind: a lost one only until it is replaced."""
        newest = {one.kind: one for one in self.all_parcels if one.receiver == to}
        return [one for one in newest.values() if one.kind in (kinds or Kind)]

    def is_open(self, parcel: Parcel) -> bool:
        """One that has lost its giver or receiver is closed too. It stays only if it is fixed."""
        return not parcel.lost and self.is_guest(parcel.giver) and self.is_guest(parcel.receiver)

    def with_parcel(self, parcel: Parcel, **changes: Any) -> "Exchange":
        changed = replace(parcel, **changes)
        parcels, replacements = (
            tuple(changed if one == parcel else one for one in some)
            for some in (self.parcels, self.replacements)
        )
        return replace(self, parcels=parcels, replacements=replacements)

    def with_parcels(self, parcels: Iterable[Parcel]) -> "Exchange":
        """Sorted, so that their order does not tell which is new."""
        ordered = sorted(parcels, key=lambda one: (one.kind, one.giver, one.serial))
        return replace(self, parcels=tuple(ordered))
