"""All that a front end needs of `ui`: each kind of party, and the way from an id to its handler."""

from collections.abc import Callable, Mapping

from engine.table import MAIN_ROOM, Room
from service.app import Service
from service.errors import Problem
from service.store.records import Record
from ui.core.caller import Caller, Channels
from ui.core.catalogue import Catalogues
from ui.core.click import Click, Website
from ui.core.controls import ControlId
from ui.core.messages import Message
from ui.general import game_list, pages
from ui.general.pages import Contact
from ui.giftdice.presenter import PartyPresenter
from ui.giftdice.timer import TimerPresenter
from ui.host import in_play
from ui.links import care
from ui.presenter import AnyPresenter
from ui.secretsanta import SantaPresenter
from ui.wishwell.presenter import RacePresenter
from ui.wishwell.tournament.presenter import TournamentPresenter


class Ui:
    def __init__(
        self, service: Service, catalogues: Catalogues, website: Website, contact: Contact
    ) -> None:
        self.catalogues = catalogues
        self.contact = contact
        self.website = website
        self.channels_near: Callable[[Record], Channels] = lambda record: Channels()
        """The chat server around a party, for a host who is not in it just now."""
        kinds = (PartyPresenter, SantaPresenter, TimerPresenter, RacePresenter, TournamentPresenter)
        self.presenters: Mapping[str, AnyPresenter] = {
            presenter.kind: presenter(service, catalogues, website) for presenter in kinds
        }

    def of(self, record: Record) -> AnyPresenter:
        return self.presenters[record.kind]

    async def table(self, record: Record, room: Room = MAIN_ROOM) -> Message:
        presenter = self.of(record)
        return await presenter.table(presenter.public_context(record, room))

    async def press(self, caller: Caller, encoded: str, *, is_form: bool = False) -> None:
        """The front end has made sure that the caller was offered a control of this party."""
        if encoded in pages.CONTROL_IDS:
            await pages.handle(caller, encoded, self.contact)
        elif game_list.owns(encoded):
            await game_list.handle(caller, encoded, self.presenters)
        elif (found := ControlId.parse(encoded)) and (game := self.presenters.get(found.kind)):
            async with Click(caller, game, found.party_id).handling() as own:
                click = own
                if found.press != in_play.erase_unreadable():
                    click = await care.for_whoever_is_meant(own, found)
                    await click.note_presence()
                async with click.handling():
                    await click.dispatch(found.press, is_form=is_form)
                caller.was_refused |= click.caller.was_refused
        else:
            raise Problem("problem-unknown-control")
