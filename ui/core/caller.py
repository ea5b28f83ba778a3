"""Whoever used a command or a control. A front end subclasses `Caller` to answer them."""

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Iterable,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol

from msgspec import Struct

from engine.table import MAIN_ROOM, Reason, Refusal, Room
from service.errors import Problem, Refused, Unreachable
from service.limits import one_line
from service.photos.shrinking import Upload
from service.store import StorageError
from service.store.records import Gone, Person, Record
from service.use_cases import members
from service.use_cases.acting import Actor
from ui.core.catalogue import Argument, Catalogue, Catalogues
from ui.core.messages import Form, Message
from ui.core.text import ChannelName, Location, Text, bold, join

log = logging.getLogger(__name__)


class Inputs(Struct, frozen=True):
    """What came with a press or a form. Anything that was not on offer is refused."""

    values: Sequence[str] = ()
    people: Sequence[Person] = ()
    fields: Mapping[str, str] = {}
    uploads: Mapping[str, Sequence[Upload]] = {}
    players: Sequence[str] = ()
    """Those who were picked from the party's own people, by their numbers."""
    from_button: bool = False

    @property
    def picked_players(self) -> list[int]:
        return list(map(_whole, self.players))

    @property
    def picked_text(self) -> str:
        """The value of the option that was selected."""
        return next(iter(self.values), "")

    @property
    def picked(self) -> int:
        return self.picked_pair[0]

    @property
    def picked_pair(self) -> tuple[int, int | None]:
        """An option's value may carry a second number: `12:7`."""
        first, colon, second = self.picked_text.partition(":")
        return _whole(first), _whole(second) if colon else None

    def upload(self, name: str) -> Upload | None:
        return next(iter(self.uploads.get(name, ())), None)

    def typed(self, name: str) -> str:
        if not self.fields:  # no form was sent, which is not the same as clearing all its fields
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        text = self.fields.get(name, "").strip()
        return text if one_line(text) else ""

    def typed_of(self, names: Iterable[str]) -> dict[str, str]:
        """Those of these fields that the form had."""
        typed = {name: self.typed(name) for name in names}
        return {name: text for name, text in typed.items() if name in self.fields}

    def chosen(self, name: str, choices: Collection[str], current: str) -> str:
        """What a form's select holds; left empty, it keeps the current value."""
        choice = self.typed(name) or current
        if choice not in choices:
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        return choice

    def switched(self, name: str, current: bool) -> bool:
        return self.chosen(name, ("0", "1"), str(int(current))) == "1"


class ThreadHome(Struct, frozen=True):
    """A channel in which threads can be made."""

    channel: int
    missing_permissions: tuple[str, ...]


class Channels:
    """A chat server as the caller finds it. These are the answers of a front end that has none."""

    def missing_permissions(self) -> tuple[str, ...]:
        """For posting a table where the caller is."""
        return ()

    def newest_message(self) -> int:
        return 0

    def url(self, location: Location) -> str:
        return ""

    def thread_home(self, near: int | None = None) -> ThreadHome | None:
        """For a thread beside this channel, or else beside the caller's."""
        return None

    def is_open_thread_in(self, home: ThreadHome, channel: int) -> bool:
        return False

    async def create_thread(self, home: ThreadHome, name: str) -> int | None:
        """None if it is not made."""
        return None

    def require_destination(self, channel: int) -> None:
        """Raises `Problem` unless the caller may move a party there."""
        raise Problem("problem-cannot-move")

    def objection_to_role(self, role: int) -> str:
        """The message that says why the caller cannot have this role pinged, if they cannot."""
        return "role-not-yours"

    def objection_to_event(self) -> str:
        """The same, for making one of the server's events."""
        return "event-not-mine"

    @asynccontextmanager
    async def posting(
        self,
        party_id: int,
        channel: int,
        room: Room = MAIN_ROOM,
        undo: Callable[[], Awaitable[None]] | None = None,
    ) -> AsyncIterator[None]:
        """Around a use case that has a table posted. Raises `Problem` if the first try fails.

        `undo` takes the use case back if waiting would not help.
        """
        yield


class NoChannels(Channels):
    """Of a party without Discord, whose rooms need only a number."""

    def thread_home(self, near: int | None = None) -> ThreadHome | None:
        return ThreadHome(0, ())

    async def create_thread(self, home: ThreadHome, name: str) -> int | None:
        return -1 - secrets.randbits(62)


class Wording(Struct, frozen=True):
    """How one party is spoken of."""

    table_language: str | None = None
    variants: tuple[str, ...] = ()
    """See `Catalogue.variant`."""


class GameWords(Protocol):
    @property
    def command(self) -> str: ...

    def catalogue(self, wording: Wording, *locales: str | None) -> Catalogue: ...


class Caller(ABC):
    def __init__(
        self,
        actor: Actor,
        catalogues: Catalogues,
        inputs: Inputs,
        channels: Channels,
        server_language: str | None = None,
    ) -> None:
        self.actor = actor
        """At no party yet."""
        self.service = actor.service
        self.catalogues = catalogues
        self.inputs = inputs
        self.channels = channels
        self.server_language = server_language
        self.game: GameWords | None = None
        """The one in whose words a failure is explained."""
        self.wording = Wording()
        self.was_refused = False
        self._say: Catalogue | None = None

    @property
    @abstractmethod
    def in_private(self) -> bool:
        """Whether they pressed something on a message that only they see."""

    @abstractmethod
    def room_pressed(self, record: Record) -> Room | None:
        """The room on whose table they pressed something, if they did."""

    @abstractmethod
    async def reply(self, message: Message, *, private: bool = True) -> None:
        """A new message. It may follow another answer."""

    @abstractmethod
    async def panel(self, message: Message) -> None:
        """A private message, in place of the private message that was pressed, if one was."""

    @abstractmethod
    async def amend(self, message: Message) -> None:
        """Replace the latest private answer, afterwards, if that is still possible."""

    @abstractmethod
    async def dismiss(self) -> None:
        """Take away the private message that was pressed, or used ones would bury the table."""

    @abstractmethod
    async def show_form(self, form: Form) -> None: ...

    @abstractmethod
    async def show_table(self, record: Record, room: Room) -> None:
        """Answer a press on the table with the table as it is now."""

    @abstractmethod
    async def acknowledge(self) -> None:
        """Answer with nothing for now: before slow work, or when the result shows by itself."""

    async def done(self) -> None:
        """Answer a press elsewhere whose result shows on the table."""
        await self.tell("done")

    async def catalogue(self) -> Catalogue:
        """The caller's own language."""
        if self._say is None:
            chosen, actor = None, self.actor
            with suppress(StorageError):
                chosen = (await members.preferences(self.service, actor.guild, actor.user)).language
            self._say = self.catalogues.choose(chosen, actor.person.language, self.server_language)
        return self._say

    async def game_catalogue(self) -> Catalogue:
        say = await self.catalogue()
        return self.game.catalogue(self.wording, say.locale) if self.game else say

    async def tell(self, key: str, /, **arguments: Argument) -> None:
        """One sentence, as a `panel`."""
        await self.panel(Message((await self.game_catalogue())(key, **arguments)))

    def require_permissions(self) -> None:
        if lacking := self.channels.missing_permissions():
            raise Problem("problem-permissions", permissions=lacking)

    @asynccontextmanager
    async def explaining_failures(self) -> AsyncIterator[None]:
        """Around a whole handler. Each failure is answered, and an unforeseen one passed on."""
        try:
            yield
        except Unreachable:
            raise
        except Exception as error:
            self.was_refused, say = True, await self.game_catalogue()
            sentence = explain(say, error, self.game.command if self.game else "")
            await self.reply(Message(sentence or say("problem-unexpected")))
            if sentence is None:
                raise


def explain(say: Catalogue, error: Exception, command: str = "") -> Text | None:
    match error:
        case Problem():
            details: dict[str, Any] = {"command": command, **error.details}
            if "permissions" in details:
                details["permissions"] = permission_names(say, details["permissions"])
            if "channel" in details:
                details["channel"] = ChannelName(details["channel"])
            return say(error.code, **details)
        case Refused():
            return say(f"refused-{error.refusal.reason}", number=error.refusal.number)
        case Gone():
            return say("problem-gone")
        case StorageError():
            log.warning("The database cannot be written: %s", error)
            return say("problem-storage")
    return None


def permission_names(say: Catalogue, permissions: Iterable[str]) -> Text:
    return join(", ", (bold(say.part("permission", name)) for name in permissions))


def _whole(text: str) -> int:
    if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 20):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    return int(text)
