"""A caller who acts for someone in their care. Every answer says for whom."""

from msgspec.structs import replace

from engine.table import Room
from service.store.records import Record
from service.use_cases.acting import Actor
from ui.core.caller import Caller
from ui.core.catalogue import Catalogue
from ui.core.messages import Form, Message
from ui.core.text import lines


class Carer(Caller):
    def __init__(self, caller: Caller, ward: Actor, name: str) -> None:
        super().__init__(
            ward, caller.catalogues, caller.inputs, caller.channels, caller.server_language
        )
        self._caller = caller
        self._name = name

    @property
    def in_private(self) -> bool:
        return self._caller.in_private

    def room_pressed(self, record: Record) -> Room | None:
        return self._caller.room_pressed(record)

    async def catalogue(self) -> Catalogue:
        return await self._caller.catalogue()

    async def reply(self, message: Message, *, private: bool = True) -> None:
        await self._caller.reply(await self._headed(message), private=private)

    async def panel(self, message: Message) -> None:
        await self._caller.panel(await self._headed(message))

    async def amend(self, message: Message) -> None:
        await self._caller.amend(await self._headed(message))

    async def dismiss(self) -> None:
        await self._caller.dismiss()

    async def done(self) -> None:
        await self._caller.done()

    async def show_form(self, form: Form) -> None:
        await self._caller.show_form(replace(form, title=f"{self._name}: {form.title}"))

    async def show_table(self, record: Record, room: Room) -> None:
        await self._caller.show_table(record, room)

    async def acknowledge(self) -> None:
        await self._caller.acknowledge()

    async def _headed(self, message: Message) -> Message:
        heading = (await self.catalogue())("care-acting-for", name=self._name)
        return replace(message, text=lines(heading, message.text))
