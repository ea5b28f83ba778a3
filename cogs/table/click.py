"""A click, form or command that is about one table: decode, act, show."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, Final, Generic, Self, TypeVar

import discord

from bot.delivery import CallFailed
from bot.render.catalogue import Catalogue
from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import ChannelBusy, Gone, Record, Refused, Session, Unreadable
from bot.tables.uptime import now
from cogs.table import controls, permissions
from cogs.table.components import host_button, hosting_answers, take_over_button
from cogs.table.control_ids import prefix
from cogs.table.inputs import Inputs
from cogs.table.responder import Problem, Responder
from engine.table import (
    MAIN_ROOM,
    Action,
    Move,
    OpenAction,
    Player,
    Reason,
    Refusal,
    Request,
    Room,
    roll_call,
)
from engine.table.actions import AnswerTheRoll, ComeBack, Depart, Leave

if TYPE_CHECKING:
    from cogs.table.presenter import Presenter

V = TypeVar("V", covariant=True)

_HOSTS_FRESH_FOR = 5.0
"""Seconds for which refused clicks share one member query. The gateway allows 120 a minute."""


class Click(Inputs, Generic[V]):
    """Its table never changes. For another table, make another from the same responder."""

    def __init__(
        self, responder: Responder, presenter: "Presenter[V, Any, Any, Any]", table_id: int
    ) -> None:
        super().__init__(responder.interaction, responder.progress)
        self.presenter: Final = presenter
        self.table_id: Final = table_id
        self._room: Room | None = None
        """The one whose message was clicked."""
        self._to_redraw: set[Room] = set()
        self._came_back = False

    @property
    def on_table(self) -> bool:
        """Whether the click was on the table's own message."""
        return self._room is not None

    async def catalogue(self) -> Catalogue:
        say = await super().catalogue()
        table_language = self.progress.table_language or say.language
        return self.service.games.catalogue(self.presenter, table_language, say.language)

    async def record(self) -> Record:
        record = await self.service.tables.get(self.table_id)
        if (record.guild, record.kind) != (self.guild, self.presenter.kind):
            raise Gone
        self.progress.kind, self.progress.table_language = record.kind, record.language
        message = self.interaction.message
        self._room = record.room_showing(message.id) if message else None
        return record

    async def context(self) -> Context[V]:
        """The table as the caller may see it, in their language. For private answers only."""
        record, say = await self.record(), await self.catalogue()
        player, moderator = record.player_of(self.user), self._moderates(record)
        games = self.service.games
        return games.context(self.presenter, record, player, say.language, moderator=moderator)

    async def onlooker_context(self) -> Context[V]:
        """What everyone sees in the room whose message was clicked, in the caller's language."""
        record, say = await self.record(), await self.catalogue()
        room = self._room or MAIN_ROOM
        return self.service.games.public_context(self.presenter, record, room, say.language)

    async def host_context(self) -> Context[V]:
        context = await self.context()
        if not context.view.hosting:
            raise Refused(Refusal(Reason.HOSTS_ONLY))
        return context

    async def player_context(self, *, wordless: bool = False) -> Context[V]:
        """One that only decides a move is `wordless`, which spares looking up the language."""
        if wordless:
            record = await self.record()
            context = self.service.games.context(
                self.presenter, record, record.player_of(self.user)
            )
        else:
            context = await self.context()
        if context.view.viewer not in context.view.players:
            raise Refused(Refusal(Reason.NOT_PLAYING))
        return context

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Session]:
        """For several actions, or actions with texts, that are saved together."""
        await self.record()
        room = self._room
        async with self.service.tables.open(self.table_id, answering=room) as session:
            before = session.record
            yield session
        if room is not None and session.record.place(room).revision != before.place(room).revision:
            self._to_redraw.add(room)

    async def act(self, action: Action, *, seen: int | None = None) -> None:
        """Raises `Refused`, which `handling` turns into a private sentence."""
        async with self.open() as session:
            await self.do(session, action, seen=seen)

    async def do(self, session: Session, action: Action, *, seen: int | None = None) -> Player:
        """One action inside `open`. Returns the caller's number."""
        player = session.record.player_of(self.user)
        if isinstance(action, OpenAction):
            player = session.register(self.person)
        is_press = self.interaction.type is discord.InteractionType.component
        if self.on_table and is_press and not isinstance(action, Leave):
            await self.require_permissions()
            if await session.resume_if_blocked():
                self.service.delivery.retry(self.table_id)
        if isinstance(action, Move):
            self._require_own_room(session.record, player)
        await session.act(Request(player, action, self._moderates(session.record), seen))
        return player

    async def show(self, key: str = "done", /, **arguments: str | int) -> None:
        """After acting: the new table if it was clicked, else this private sentence."""
        if not await self.show_table():
            await self.tell(key, **arguments)

    async def show_table(self) -> bool:
        """Answer with the new table, if it was the table that was clicked."""
        record = await self.record()
        if (room := self._room) is not None:
            self._to_redraw.add(room)
            delivery = self.service.delivery
            await delivery.answer_with_table(record, room, self.claim_answer, self.interaction)
            with suppress(Gone):
                if delivery.is_up_to_date(await self.service.tables.get(self.table_id), room):
                    self._to_redraw.discard(room)
        return room is not None

    async def refresh_members(self) -> None:
        """Before a draw or a repair: find out who has left the server, or changed their name."""
        await self.record()
        try:
            await self.service.delivery.refresh_members(self.table_id)
        except CallFailed:
            raise Problem("problem-members") from None

    async def move_to(self, channel: int) -> None:
        async with self.service.tables.move(self.table_id, channel) as session:
            if session.record.table.ending:
                raise Refused(Refusal(Reason.OVER))
        self.service.delivery.retry(self.table_id)

    async def erase_unreadable(self) -> None:
        """The only way to end a game whose state cannot be decoded."""
        try:
            await self.record()
        except Unreadable:
            if not await self._may_erase():
                raise
            await self.service.tables.erase(self.table_id)
        else:
            raise Refused(Refusal(Reason.NOT_NOW))

    @asynccontextmanager
    async def handling(self) -> AsyncIterator[Self]:
        """Inside `responding`, around all that is done at this table. It explains refusals."""
        try:
            yield self
        except Refused as refused:
            await self.reply(await self._refuse(refused.refusal))
        except ChannelBusy:
            raise Problem("problem-channel-busy", command=self.presenter.command) from None
        except Unreadable:
            await self._offer_to_erase()
        finally:
            # The answer may have failed, been private, or been overtaken by another.
            for room in self._to_redraw:
                self.service.delivery.redraw(self.table_id, room)

    async def note_presence(self) -> None:
        """Any click, even a refused one, updates a name, answers the roll, and ends an absence."""
        record = await self.record()
        player = record.player_of(self.user)
        absent = record.table.is_away(player) or player in roll_call.missing(record.table)
        if player and (absent or record.people[player] != self.person):
            async with self.open() as session:
                if session.record.player_of(self.user):  # unless they were forgotten just now
                    session.register(self.person)
                if player in roll_call.missing(session.record.table):
                    await session.act(Request(player, AnswerTheRoll()))
                if session.record.table.is_away(player):
                    await session.act(Request(player, ComeBack()))
                    self._came_back = True

    async def explain(self, refusal: Refusal) -> str:
        if self._came_back and refusal.reason in (Reason.NOT_YOUR_TURN, Reason.STALE):
            return (await self.catalogue())("welcome-back")
        return self.presenter.explain(await self.context(), refusal)

    async def _refuse(self, refusal: Refusal) -> Draft:
        if refusal.reason is not Reason.HOSTS_ONLY:
            return Draft(await self.explain(refusal))
        await self._look_for_hosts()
        context = await self.context()
        say, view = context.say, context.view
        if view.hosting:
            return Draft(say("hosting-now"), rows=[[host_button(context)]])
        if view.viewer in view.asked_to_host:
            return Draft(say("asked-to-host"), rows=[hosting_answers(context)])
        if view.may_take_over:
            return Draft(say("host-gone"), rows=[[take_over_button(context)]])
        return Draft(await self.explain(refusal))

    async def _look_for_hosts(self) -> None:
        """Nobody must be told to ask a host who has left the server."""
        presenter, at = self.presenter, now()
        seen = presenter.hosts_seen_at.items()
        presenter.hosts_seen_at = {key: then for key, then in seen if at - then < _HOSTS_FRESH_FOR}
        if self.table_id in presenter.hosts_seen_at:
            return
        presenter.hosts_seen_at[self.table_id] = at
        record = await self.record()
        users = {user: one for one in record.table.named_as_hosts if (user := record.user_of(one))}
        with suppress(CallFailed):
            here = {one.user for one in await self.service.delivery.people(self.guild, [*users])}
            if gone := tuple(player for user, player in users.items() if user not in here):
                async with self.open() as session:
                    await session.act_as_bot(Depart(gone))

    def _require_own_room(self, record: Record, player: Player) -> None:
        own = self.presenter.rules.room_of(record.table.game, player)
        # Once their room has closed, the rules say why the move comes too late.
        if own != MAIN_ROOM and self._room not in (None, own):
            raise Problem("problem-other-room", channel=f"<#{record.place(own).channel}>")

    def _moderates(self, record: Record) -> bool:
        here = bool(record.rooms_in(self.channel))
        return permissions.moderates(self.interaction.permissions, here=here)

    async def _may_erase(self) -> bool:
        heading = await self.service.tables.heading(self.table_id)
        if (heading.guild, heading.kind) != (self.guild, self.presenter.kind):
            raise Gone
        here = heading.channel == self.channel
        return heading.opener == self.user or permissions.moderates(
            self.interaction.permissions, here=here
        )

    async def _offer_to_erase(self) -> None:
        if not await self._may_erase():
            raise Problem("problem-unreadable", command=self.presenter.command)
        say = await self.catalogue()
        erase: discord.ui.Button[Any] = discord.ui.Button(
            label=say("button-erase-unreadable"),
            custom_id=prefix(self.presenter.kind, self.table_id)
            + controls.EraseUnreadable().spelled,
            style=discord.ButtonStyle.danger,
        )
        await self.reply(Draft(say("unreadable-erase"), rows=[[erase]]))
