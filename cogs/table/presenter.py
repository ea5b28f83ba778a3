"""What a game's cog must say about its game. The rest of a table is done for it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, cast

import discord
from discord import ButtonStyle
from msgspec import Struct
from msgspec.structs import replace

from bot.app import PartyBot
from bot.render.context import Context
from bot.render.draft import Draft, Picture, Row
from cogs.table import controls, permissions
from cogs.table.components import button, host_button, hosting_answers, take_over_button
from cogs.table.control_ids import Control, Route
from cogs.table.layout import pinging, room_label
from engine.table import (
    MAIN_ROOM,
    Announcement,
    DirectMessage,
    Job,
    Line,
    Reason,
    Refusal,
    Room,
    Rules,
    Stage,
)
from engine.table.events import (
    AskedToHost,
    Blocked,
    CameBack,
    HostGone,
    InvitedAgain,
    Left,
    NewHost,
    Nudge,
    Paused,
    PlayerRemoved,
    RemovalNotice,
    Resumed,
    RollCalled,
    Skipped,
    Started,
    TimedOut,
    WentAway,
)

V = TypeVar("V")
L = TypeVar("L", bound=Line)
A = TypeVar("A", bound=Announcement)
D = TypeVar("D", bound=DirectMessage)


class Entry(Struct, frozen=True):
    """Something on a private panel."""

    control: Control
    label: str | None = None
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    prominent: bool = False
    """It comes first, and on the host's panel is a button rather than an option of the select.

    One that opens a form should be: after a form is dismissed, a select sends nothing when the
    same option is picked again.
    """


class Section(Struct, frozen=True):
    """A game's share of a private panel."""

    text: str = ""
    entries: Sequence[Entry] = ()
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    next_step: str = ""
    """What its reader has to do now. The exchange puts it among its own next steps."""


class Presenter(ABC, Generic[V, L, A, D]):
    """For a game with the view `V`, and its own lines `L`, announcements `A` and DMs `D`."""

    kind: ClassVar[str]
    """Stands in the database and in every control's id: lower-case letters, never to change."""
    command: ClassVar[str]
    """The slash command whose `board` and `end` reach this game."""
    opener_plays: ClassVar[bool] = False
    """Whether opening a table also takes a seat at it."""
    has_turns: ClassVar[bool] = True
    can_share_one_room: ClassVar[bool] = False
    """Whether a game that would split into rooms can also be started without."""
    table_words: Collection[str] = (
        "computer-names",
        *("button-join", "button-leave", "button-start", "button-roll", "button-host"),
        *("button-again", "button-here", "button-my-room", "button-take-over"),
    )
    rules_type: type[Rules[Any, V]]
    routes: Sequence[Route[V]] = ()
    """The game's own controls. One with a shared control's verb takes its place."""

    def __init__(self, bot: PartyBot) -> None:
        self._client: discord.Client = bot
        self.service = bot.service
        self.timings = bot.service.timings
        self.rules = self.rules_type(self.timings.nudge_after)
        self.making_threads: set[int] = set()
        """The tables whose threads are being made, so that a second tap does not double them."""
        self.hosts_seen_at: dict[int, float] = {}
        """The tables whose hosts were looked up just now, and when."""

    @abstractmethod
    async def table(self, context: Context[V]) -> Draft:
        """The table's message, in any stage."""

    def with_host_for_the_screen(self, context: Context[V], table: Draft) -> Draft:
        """For a game that has no `Host` once it is over: a live link must stay revocable."""
        if context.view.stage is not Stage.OVER or not self.service.screens.has_link(context.id):
            return table
        *rows, last = table.rows
        return replace(table, rows=[*rows, [*last, host_button(context)]])

    def word_line(self, context: Context[V], line: L, place: int) -> str:
        """One of the game's own lines as a sentence. `place` picks among its phrasings."""
        raise TypeError(f"{self.kind} has no lines of its own")

    async def word_announcement(self, context: Context[V], event: A) -> Sequence[Draft]:
        """One of the game's own announcements, as one or more messages."""
        return ()

    async def word_dm(self, context: Context[V], dm: D) -> Draft | None:
        """One of the game's own DMs, from its reader's context. None if it is out of date."""
        return None

    async def perform(self, table_id: int, job: Job) -> None:
        """One of the game's own jobs. If it raises `CallFailed`, it is tried again."""
        raise TypeError(f"{self.kind} has no jobs")

    async def abandon(self, table_id: int, job: Job) -> None:
        """Called once, when the job first meets a bug or is rejected. It is still tried again."""
        return

    async def after_moving(self, table_id: int) -> None:
        """The table is now in another channel."""
        return

    def thread_name(self, context: Context[V], room: Room) -> str:
        return room_label(context, room)

    def host_section(self, context: Context[V]) -> Section:
        """The game's share of the host's panel."""
        return Section()

    async def own_section(self, context: Context[V]) -> Section:
        """The game's share of `My secret`."""
        return Section()

    def explain(self, context: Context[V], refusal: Refusal) -> str:
        waiting = context.view.waiting
        if refusal.reason is Reason.NOT_YOUR_TURN and len(waiting) == 1:
            return context.say("refused-turn-of", name=context.name(waiting[0].player))
        if refusal.reason is Reason.NOT_PLAYING:
            return self._explain_to_an_onlooker(context)
        if refusal.reason is Reason.OVER and context.view.stage is not Stage.OVER:
            refusal = Refusal(Reason.NOT_NOW)  # there is no `Play again` yet
        return context.say(f"refused-{refusal.reason}", number=refusal.number)

    def takes_latecomers(self, context: Context[V]) -> bool:
        """Whether the table of a game in play has `Join`."""
        return False

    def _explain_to_an_onlooker(self, context: Context[V]) -> str:
        say, view = context.say, context.view
        if view.stage is Stage.OVER:
            return say("onlooker-over")
        if view.viewer in view.removed and not self.rules.handles_removed:
            return say("onlooker-removed" if view.started else "refused-removed")
        if view.stage is Stage.LOBBY:
            return say("refused-not_playing")
        if not self.takes_latecomers(context):
            return say("onlooker-watching")
        return say("onlooker-may-join", channel=context.room_mention(MAIN_ROOM))

    # The service decodes only the table's events and the game's own, hence the three casts.

    def line(self, context: Context[V], line: Line, place: int) -> str:
        match line:
            case WentAway(player):
                return context.say.one_of("line-went-away", place, name=context.name(player))
            case CameBack(player):
                return context.say.one_of("line-came-back", place, name=context.name(player))
            case Left(player):
                return context.say.one_of("line-left", place, name=context.name(player))
            case PlayerRemoved(player):
                return context.say("line-removed", name=context.name(player))
            case Skipped(player):
                return context.say("line-skipped", name=context.name(player))
            case TimedOut(player):
                return context.say("line-timed-out", name=context.name(player))
            case Paused():
                return context.say.one_of("line-paused", place)
            case Resumed():
                return context.say.one_of("line-resumed", place)
        return self.word_line(context, cast(L, line), place)

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Draft]:
        say, view = context.say, context.view
        match event:
            case Nudge(players):
                slow = [player for player in players if view.waiting_for(player)]
                if view.pause or not slow:
                    return ()
                return pinging(context, slow, say("nudge", link=context.link))[:1]
            case RollCalled(players):
                if view.present is None:
                    return ()
                here = button(context, controls.Here(), style=ButtonStyle.success, emoji="🙋")
                return pinging(context, players, say("roll-call"), [[here, host_button(context)]])
            case Started(players):
                room = room_label(context, view.room)
                text = say("started-in-room", room=room) if view.room else say("started")
                return pinging(context, players, text) if any(map(context.user, players)) else ()
            case InvitedAgain(opened_by, players):
                if view.stage is not Stage.LOBBY:
                    return ()
                return pinging(context, players, say("again-invited", name=context.name(opened_by)))
            case AskedToHost(players):
                asked = [player for player in players if player in view.asked_to_host]
                rows = [hosting_answers(context)]
                return pinging(context, asked, say("asked-to-host"), rows) if asked else ()
            case HostGone():
                deserted = view.stage is Stage.OVER and not any(map(context.user, view.players))
                if deserted or not view.host_gone:
                    return ()
                rows = [[take_over_button(context)]]
                return pinging(context, view.players, say("host-gone"), rows)
            case NewHost(player):
                return pinging(context, [player], say("new-host", name=context.name(player)))
            case RemovalNotice(player):
                notice = pinging(context, [player], say("removal-notice"))
                return notice if context.user(player) else ()
        return await self.word_announcement(context, cast(A, event))

    async def dm(self, context: Context[V], dm: DirectMessage) -> Draft | None:
        if not isinstance(dm, Blocked):
            return await self.word_dm(context, cast(D, dm))
        guild = self._client.get_guild(context.guild)
        channel = guild.get_channel_or_thread(context.channel) if guild else None
        lacking = []
        if guild and channel:
            lacking = permissions.missing(channel.permissions_for(guild.me), channel)
        key = "dm-no-permission" if lacking else "dm-no-channel"
        names = permissions.listed(context.say, lacking)
        return Draft(
            context.say(key, link=context.channel_link, permissions=names, command=self.command)
        )


AnyPresenter: TypeAlias = Presenter[Any, Any, Any, Any]
