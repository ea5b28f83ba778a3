"""A guest who has pressed something on their page. Its answers go back together."""

from engine.table import Room
from service.store.records import Record
from service.use_cases.acting import Actor
from ui.core.caller import Caller, Channels, Inputs
from ui.core.catalogue import Catalogue, Catalogues
from ui.core.messages import Form, Message


class BrowserCaller(Caller):
    def __init__(
        self,
        actor: Actor,
        catalogues: Catalogues,
        inputs: Inputs,
        channels: Channels,
        say: Catalogue,
    ) -> None:
        super().__init__(actor, catalogues, inputs, channels, say.language)
        self._say = say
        self.messages: list[Message] = []
        self.form: Form | None = None

    @property
    def in_private(self) -> bool:
        return True

    def room_pressed(self, record: Record) -> Room | None:
        """None, so that every front end is told to redraw."""
        return None

    async def reply(self, message: Message, *, private: bool = True) -> None:
        self.messages.append(message)

    async def panel(self, message: Message) -> None:
        self.messages.append(message)

    async def show_form(self, form: Form) -> None:
        self.form = form

    # The page follows the table by itself, so these have nothing to do.

    async def amend(self, message: Message) -> None:
        pass

    async def dismiss(self) -> None:
        pass

    async def done(self) -> None:
        pass

    async def show_table(self, record: Record, room: Room) -> None:
        pass

    async def acknowledge(self) -> None:
        pass
