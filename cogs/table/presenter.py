"""What a game's cog must say about its game. The rest of a table is done for it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import discord

from bot.screen import Row, Screen
from bot.session import Session
from bot.sight import Sight
from cogs.table import permissions
from cogs.table.click import Click
from cogs.table.layout import pinging
from engine.table import Announcement, Letter, Line, Reason, Refusal, Rules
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
    async def table(self, sight: Sight[V]) -> Screen:
        """The table's message, in any stage."""

    @abstractmethod
    def tell(self, sight: Sight[V], line: Line, place: int) -> str:
        """One of the game's own lines as a sentence. `place` picks among its phrasings."""

    async def announce(self, sight: Sight[V], event: Announcement) -> Sequence[Screen]:
        """One of the game's own announcements, as one or more messages."""
        return ()

    async def write(self, sight: Sight[V], letter: Letter) -> Screen | None:
        """One of the game's own letters, from its reader's sight. None if it is out of date."""
        return None

    def host_panel(self, sight: Sight[V]) -> tuple[str, Sequence[Row]]:
        """The game's share of the host's panel: some text, and at most three rows."""
        return "", ()

    async def before_joining(self, click: Click[V], session: Session) -> None:
        """In the same save as the caller's joining, and just before it."""
        return

    def explain(self, sight: Sight[V], refusal: Refusal) -> str:
        waiting = sight.view.waiting
        if refusal.reason is Reason.NOT_YOUR_TURN and len(waiting) == 1:
            return sight.say("refused-turn-of", name=sight.name(waiting[0].player))
        return sight.say(f"refused-{refusal.reason}", number=refusal.number)

    def line(self, sight: Sight[V], line: Line, place: int) -> str:
        match line:
            case WentAway(player):
                return sight.say.one_of("line-went-away", place, name=sight.name(player))
            case CameBack(player):
                return sight.say.one_of("line-came-back", place, name=sight.name(player))
            case Left(player):
                return sight.say.one_of("line-left", place, name=sight.name(player))
            case Paused():
                return sight.say.one_of("line-paused", place)
            case Resumed():
                return sight.say.one_of("line-resumed", place)
        return self.tell(sight, line, place)

    async def announcement(self, sight: Sight[V], event: Announcement) -> Sequence[Screen]:
        if not isinstance(event, Nudge):
            return await self.announce(sight, event)
        slow = [player for player in event.players if sight.view.waiting_for(player)]
        if sight.view.pause or not slow:
            return ()
        return pinging(sight, slow, sight.say("nudge", link=sight.link))[:1]

    async def letter(self, sight: Sight[V], letter: Letter) -> Screen | None:
        if not isinstance(letter, Blocked):
            return await self.write(sight, letter)
        guild = self._client.get_guild(sight.guild)
        channel = guild.get_channel_or_thread(sight.channel) if guild else None
        lacking = []
        if guild and channel:
            lacking = permissions.missing(channel.permissions_for(guild.me), channel)
        key = "letter-no-permission" if lacking else "letter-no-channel"
        names = permissions.listed(sight.say, lacking)
        return Screen(
            sight.say(key, link=sight.channel_link, permissions=names, command=self.command)
        )
