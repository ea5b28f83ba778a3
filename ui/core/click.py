"""A press, form or command that is about one party: call a use case, then show the result."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum
from typing import Any, Final, Generic, Literal, Protocol, Self, TypeAlias, TypeVar

from msgspec.structs import replace

from engine.table import MAIN_ROOM, NOBODY, Action, Player, Reason, Refusal, Room, Rules
from service.errors import Refused
from service.store.records import Gone, Record, Unreadable
from service.use_cases import acting
from ui.core.caller import Caller, GameWords, Wording
from ui.core.catalogue import Argument, Catalogue
from ui.core.context import Context
from ui.core.controls import Controls, Press, Trait
from ui.core.messages import Message
from ui.core.text import Text

V = TypeVar("V", covariant=True)


class Page(IntEnum):
    """Of the host's panel, behind its first. Buttons carry these numbers."""

    GUESTS = 0
    PARTY = 1
    GAME = 2
    PARTY_SETTINGS = 3
    GAME_SETTINGS = 4


class CannotListen(Exception):
    """The web server has no port. The text is for whoever runs the bot: the cause and the cure."""

    def __init__(self, text: str, port: int, *, busy: bool) -> None:
        super().__init__(text)
        self.port = port
        self.busy = busy


class ScreenLinks(Protocol):
    """The private links to parties' big screens."""

    def has_link(self, party_id: int) -> bool: ...

    async def link(self, party_id: int) -> str:
        """Raises `CannotListen`."""

    async def replace_link(self, party_id: int) -> None: ...

    async def move_link(self, old: int, new: int) -> None: ...


class Website(Protocol):
    @property
    def screens(self) -> ScreenLinks: ...

    @property
    def reach(self) -> Literal["computer", "network", "anywhere"]:
        """From where its links open: the bot's own computer, its network, or anywhere."""

    @property
    def is_lasting(self) -> bool:
        """Whether its links are likely to open from home in some weeks."""

    async def url(self, token: str) -> str:
        """Raises `CannotListen`."""


class Game(GameWords, Protocol[V]):
    """What a handler needs of the presenter.

    The panels gather every feature's entries. Features reach them through this, not by import.
    """

    @property
    def kind(self) -> str: ...

    @property
    def has_turns(self) -> bool: ...

    @property
    def can_share_one_room(self) -> bool: ...

    @property
    def rules(self) -> Rules[Any, Any]: ...

    @property
    def controls(self) -> Controls: ...

    @property
    def screens(self) -> ScreenLinks: ...

    @property
    def website(self) -> Website: ...

    @property
    def own_screen(self) -> Press | None: ...

    @property
    def busy(self) -> set[int]: ...

    def context(
        self, record: Record, viewer: Player = NOBODY, *locales: str | None, moderator: bool = False
    ) -> Context[V]: ...

    def public_context(self, record: Record, room: Room, *locales: str | None) -> Context[V]: ...

    def explain(self, context: Context[Any], refusal: Refusal) -> Text: ...

    def thread_name(self, context: Context[Any], room: Room) -> str: ...

    def title(self, context: Context[Any]) -> str: ...

    def takes_guests(self, context: Context[Any]) -> bool: ...

    def has_drawn(self, context: Context[Any]) -> bool: ...

    def wording(self, record: Record) -> Wording: ...
    async def show_host_panel(
        self, click: "Click[Any]", note: Text = "", page: Page | None = None
    ) -> None: ...

    async def show_own_screen(
        self, click: "Click[Any]", note: Text = "", *, more: bool = False
    ) -> None: ...

    async def show_current_screen(self, click: "Click[Any]", note: Text) -> None: ...

    async def refusal_message(self, click: "Click[Any]", refusal: Refusal) -> Message: ...

    async def offer_to_erase(self, click: "Click[Any]") -> None: ...


class Click(Generic[V]):
    """Its party never changes. For another party, make another from the same caller."""

    def __init__(self, caller: Caller, presenter: Game[V], party_id: int) -> None:
        self.caller: Final = caller
        self.presenter: Final = presenter
        self.party_id: Final = party_id
        self.service, self.inputs, self.channels = caller.service, caller.inputs, caller.channels
        self.reply, self.panel, self.tell = caller.reply, caller.panel, caller.tell
        self.show_form = caller.show_form
        self.actor = replace(caller.actor, party_id=party_id)
        """For use cases."""
        self._came_back = False

    @property
    def on_table(self) -> bool:
        """Whether the press was on the table's own message."""
        return self.actor.room is not None

    async def catalogue(self) -> Catalogue:
        say = await self.caller.catalogue()
        return self.presenter.catalogue(self.caller.wording, say.locale)

    async def record(self) -> Record:
        """Secrets and all, so nothing is worded from it: that is what a context is for."""
        record = await self.actor.record()
        if record.kind != self.presenter.kind:
            raise Gone
        self.caller.game, self.caller.wording = self.presenter, self.presenter.wording(record)
        if (room := self.caller.room_pressed(record)) != self.actor.room:
            lacking = self.channels.missing_permissions()
            self.actor = replace(self.actor, room=room, missing_permissions=lacking)
        return record

    async def context(self) -> Context[V]:
        """The party as the caller may see it, in their language. For private answers only."""
        record, say = await self.record(), await self.caller.catalogue()
        player, moderator = record.player_of(self.actor.user), self.actor.moderates(record)
        return self.presenter.context(record, player, say.locale, moderator=moderator)

    async def onlooker_context(self) -> Context[V]:
        """What everyone sees in the room whose message was pressed, in the caller's language."""
        record, say = await self.record(), await self.caller.catalogue()
        return self.presenter.public_context(record, self.actor.room or MAIN_ROOM, say.locale)

    async def host_context(self) -> Context[V]:
        context = await self.context()
        if not context.view.hosting:
            raise Refused(Refusal(Reason.HOSTS_ONLY))
        return context

    async def player_context(self, *, wordless: bool = False) -> Context[V]:
        """One that only decides a move is `wordless`, which spares looking up the language."""
        if wordless:
            record = await self.record()
            context = self.presenter.context(record, record.player_of(self.actor.user))
        else:
            context = await self.context()
        if context.view.viewer not in context.view.players:
            raise Refused(Refusal(Reason.NOT_PLAYING))
        return context

    async def act(self, *actions: Action, seen: int | None = None) -> None:
        """Raises `Refused`, which `handling` turns into a private sentence."""
        await acting.act(self.actor, *actions, seen=seen)

    async def note_presence(self) -> None:
        await self.record()
        self._came_back = await acting.note_presence(self.actor)

    async def show(self, key: str | None = None) -> None:
        """After acting: the new table if it was pressed, else this private sentence."""
        if not await self.show_table():
            await (self.tell(key) if key else self.caller.done())

    async def show_table(self) -> bool:
        """Answer with the new table, if it was the table that was pressed."""
        record = await self.record()
        if self.actor.room is not None:
            await self.caller.show_table(record, self.actor.room)
        return self.on_table

    async def show_panel(self, note: Text = "", page: Page | None = None) -> None:
        """The host's. `note` is a sentence on what they have just done, as in the next."""
        await self.presenter.show_host_panel(self, note, page)

    async def show_secret(self, note: Text = "") -> None:
        await self.presenter.show_own_screen(self, note)

    async def say(self, key: str, /, **arguments: Argument) -> Text:
        return (await self.catalogue())(key, **arguments)

    async def explain(self, refusal: Refusal) -> Text:
        if self._came_back and refusal.reason in (Reason.NOT_YOUR_TURN, Reason.STALE):
            return await self.say("welcome-back")
        return self.presenter.explain(await self.context(), refusal)

    async def dispatch(self, press: Press, *, is_form: bool = False) -> None:
        """To the control's handler. A press that means nothing here shows the current screen."""
        control = self.presenter.controls.by_verb.get(press.verb)
        arguments = control.decode(press.numbers) if control else None
        if (
            control
            and arguments is not None
            and (control.is_form == is_form or Trait.PICKS_PEOPLE in control.traits)
        ):
            await control.handle(self, *arguments)
        else:
            await self.presenter.show_current_screen(self, await self.say("control-out-of-date"))

    @asynccontextmanager
    async def handling(self) -> AsyncIterator[Self]:
        """Around all that is done at this party. It explains refusals."""
        self.caller.game = self.presenter
        try:
            yield self
        except Refused as refused:
            self.caller.was_refused = True
            await self.reply(await self.presenter.refusal_message(self, refused.refusal))
        except Unreadable:
            await self.presenter.offer_to_erase(self)


AnyClick: TypeAlias = Click[object]
