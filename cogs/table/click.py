"""A click, form or command that is about one table: decode, act, show."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Generic, TypeVar

import discord

from bot.delivery.discord_api import UNKNOWN_MESSAGE
from bot.render.context import Context
from bot.store.records import Record
from bot.tables.repository import ChannelBusy, Gone
from bot.tables.session import Refused, Session
from cogs.table import permissions
from cogs.table.inputs import Inputs
from cogs.table.responder import Interaction, Problem
from engine.table import NOBODY, Action, Move, Player, Reason, Refusal, Request
from engine.table.actions import ComeBack, Join, Leave, ResumePlay

if TYPE_CHECKING:
    from cogs.table.presenter import Presenter

V = TypeVar("V")

_TOO_LATE_TO_ANSWER = 4.0


class Click(Inputs, Generic[V]):
    def __init__(
        self,
        interaction: Interaction,
        presenter: "Presenter[V]",
        table_id: int = 0,
        numbers: tuple[int, ...] = (),
    ) -> None:
        super().__init__(interaction, numbers)
        self.presenter = presenter
        self.table_id = table_id
        self._on_table = False
        self._owes_redraw = False
        self._came_back = False

    async def record(self) -> Record:
        record = await self.service.tables.get(self.table_id)
        if (record.guild, record.kind) != (self.guild, self.presenter.kind):
            raise Gone
        message = self.interaction.message
        self._on_table = message is not None and message.id == record.message
        return record

    @property
    def on_table(self) -> bool:
        """Whether the click was on the table's own message."""
        return self._on_table

    async def context(self) -> Context[V]:
        """The table as the caller may see it, in their language. For private answers only."""
        record, say = await self.record(), await self.catalogue()
        player = record.player_of(self.user)
        return self.service.games.context(record, player, say, moderator=self._moderates(record))

    async def host_context(self) -> Context[V]:
        context = await self.context()
        if not context.view.hosting:
            raise Refused(Refusal(Reason.HOSTS_ONLY))
        return context

    async def player_context(self, *, wordless: bool = False) -> Context[V]:
        """One that only decides a move is `wordless`, which spares looking up the language."""
        if wordless:
            record = await self.record()
            context = self.service.games.context(record, record.player_of(self.user))
        else:
            context = await self.context()
        if context.view.viewer not in context.view.players:
            raise Refused(Refusal(Reason.NOT_PLAYING))
        return context

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Session]:
        """For several actions, or actions with texts, that are saved together."""
        await self.record()
        async with self.service.tables.open(self.table_id, answering=self._on_table) as session:
            revision = session.record.revision
            yield session
        self._owes_redraw |= self._on_table and session.record.revision != revision

    async def act(self, action: Action, *, seen: int | None = None) -> None:
        """Raises `Refused`, which `responding` turns into a private sentence."""
        async with self.open() as session:
            await self.do(session, action, seen=seen)

    async def do(self, session: Session, action: Action, *, seen: int | None = None) -> Player:
        """One action inside `open`. Returns the caller's number."""
        player = session.record.player_of(self.user)
        if isinstance(action, Join) or (player and isinstance(action, Move)):
            player = session.register(self.person)
        is_press = self.interaction.type is discord.InteractionType.component
        if self._on_table and is_press and not isinstance(action, Leave):
            await self.require_permissions()
            await self._lift_block(session)
        await session.act(Request(player, action, self._moderates(session.record), seen))
        return player

    async def show(self, key: str = "done", /, **arguments: str | int) -> None:
        """After acting: the new table if it was clicked, else this private sentence."""
        record = await self.record()
        if not self._on_table:
            await self.tell(key, **arguments)
            return
        self._owes_redraw = True
        draft = await self.presenter.table(self.service.games.context(record))
        edit = await self.service.encoder.to_edit(self.service.painter.fit(record, draft))
        if not await self._take_first_answer():
            return
        try:
            # Redraws wait for this write, and discord.py would go on trying it for half a minute.
            with self.service.painter.writing(record):
                async with asyncio.timeout(_TOO_LATE_TO_ANSWER):
                    await self.interaction.response.edit_message(**edit)
        except discord.NotFound as failure:
            if failure.code != UNKNOWN_MESSAGE:
                raise
            # The table was reposted meanwhile. The move counts, so it must not look failed.
            await self.interaction.response.defer()

    async def require_permissions(self) -> None:
        lacking = permissions.missing(self.interaction.app_permissions, self.interaction.channel)
        if lacking:
            names = permissions.listed(await self.catalogue(), lacking)
            raise Problem("problem-permissions", permissions=names)

    async def come_back(self) -> None:
        """Any click takes a seat back from the autopilot, even one that is then refused."""
        record = await self.record()
        if record.table.misses and record.table.is_away(player := record.player_of(self.user)):
            async with self.open() as session:
                if session.record.table.is_away(player):
                    await session.act(Request(player, ComeBack()))
                    self._came_back = True

    @asynccontextmanager
    async def responding(self) -> AsyncIterator[None]:
        try:
            async with super().responding():
                yield
        finally:
            # The answer may have failed, been private, or been overtaken by another.
            if self._owes_redraw:
                self.service.courier.call(self.table_id)

    async def explain(self, error: Exception) -> str | None:
        if isinstance(error, ChannelBusy):
            return (await self.catalogue())("problem-channel-busy", command=self.presenter.command)
        if not isinstance(error, Refused):
            return await super().explain(error)
        if self._came_back and error.refusal.reason in (Reason.NOT_YOUR_TURN, Reason.STALE):
            return (await self.catalogue())("welcome-back")
        try:
            return self.presenter.explain(await self.context(), error.refusal)
        except Gone:  # a new table's first action was refused, so it was never saved
            say = await self.catalogue()
            return say(f"refused-{error.refusal.reason}", number=error.refusal.number)

    def _moderates(self, record: Record) -> bool:
        here = record.channel == self.channel
        return permissions.moderates(self.interaction.permissions, here=here)

    async def _lift_block(self, session: Session) -> None:
        pause = session.record.table.pause
        if pause and pause.blocked:
            await session.act(Request(NOBODY, ResumePlay(), moderator=True))
            self.service.courier.try_again(self.table_id)
