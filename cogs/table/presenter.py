"""What a game's cog must say about its game. The rest of a table is done for it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import discord

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.tables.session import Session
from cogs.table import permissions
from cogs.table.click import Click
from cogs.table.layout import pinging
from engine.table import Announcement, DirectMessage, Line, Reason, Refusal, Rules
from engine.table.events import Blocked, CameBack, Left, Nudge, Paused, Resumed, WentAway

V = TypeVar("V")

Handler: TypeAlias = Callable[[Click[V]], Awaitable[None]]


class Presenter(ABC, Generic[V]):
    kind: ClassVar[str]
    """Stands in the database and in every control's id: lower-case letters, never to change."""
    command: ClassVar[str]
    """The slash command whose `board` and `end` reach this game."""
    opener_plays: ClassVar[bool] = False
    """Whether opening a table also takes a seat at it."""
    rules: Rules[Any, V]
    verbs: Mapping[str, Handler[V]] = {}
    """The game's own controls. One with a shared verb's name takes its place."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    @abstractmethod
    async def table(self, context: Context[V]) -> Draft:
        """The table's message, in any stage."""

    @abstractmethod
    def tell(self, context: Context[V], line: Line, place: int) -> str:
        """One of the game's own lines as a sentence. `place` picks among its phrasings."""

    async def announce(self, context: Context[V], event: Announcement) -> Sequence[Draft]:
        """One of the game's own announcements, as one or more messages."""
        return ()

    async def write(self, context: Context[V], dm: DirectMessage) -> Draft | None:
        """One of the game's own DMs, from its reader's context. None if it is out of date."""
        return None

    def host_panel(self, context: Context[V]) -> tuple[str, Sequence[Row]]:
        """The game's share of the host's panel: some text, and at most three rows."""
        return "", ()

    async def before_joining(self, click: Click[V], session: Session) -> None:
        """In the same save as the caller's joining, and just before it."""
        return

    def explain(self, context: Context[V], refusal: Refusal) -> str:
        waiting = context.view.waiting
        if refusal.reason is Reason.NOT_YOUR_TURN and len(waiting) == 1:
            return context.say("refused-turn-of", name=context.name(waiting[0].player))
        return context.say(f"refused-{refusal.reason}", number=refusal.number)

    def line(self, context: Context[V], line: Line, place: int) -> str:
        match line:
            case WentAway(player):
                return context.say.one_of("line-went-away", place, name=context.name(player))
            case CameBack(player):
                return context.say.one_of("line-came-back", place, name=context.name(player))
            case Left(player):
                return context.say.one_of("line-left", place, name=context.name(player))
            case Paused():
                return context.say.one_of("line-paused", place)
            case Resumed():
                return context.say.one_of("line-resumed", place)
        return self.tell(context, line, place)

    async def announcement(self, context: Context[V], event: Announcement) -> Sequence[Draft]:
        if not isinstance(event, Nudge):
            return await self.announce(context, event)
        slow = [player for player in event.players if context.view.waiting_for(player)]
        if context.view.pause or not slow:
            return ()
        return pinging(context, slow, context.say("nudge", link=context.link))[:1]

    async def dm(self, context: Context[V], dm: DirectMessage) -> Draft | None:
        if not isinstance(dm, Blocked):
            return await self.write(context, dm)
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
