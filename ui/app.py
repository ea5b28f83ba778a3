"""All that a front end needs of `ui`: each kind of party, and the way from an id to its handler."""

from collections.abc import Mapping

from engine.table import MAIN_ROOM, Room
from service.app import Service
from service.errors import Problem
from service.store.records import Record
from ui.core.caller import Caller
from ui.core.catalogue import Catalogues
from ui.core.click import Click, ScreenLinks
from ui.core.controls import MENU, ControlId, id_prefix
from ui.core.messages import Message
from ui.general import game_list, pages
from ui.general.pages import Contact
from ui.giftdice.presenter import PartyPresenter
from ui.giftdice.timer import TimerPresenter
from ui.host import in_play
from ui.presenter import AnyPresenter
from ui.secretsanta import SantaPresenter
from ui.wishwell.presenter import RacePresenter
from ui.wishwell.tournament.presenter import TournamentPresenter


class Ui:
    def __init__(
        self, service: Service, catalogues: Catalogues, screens: ScreenLinks, contact: Contact
    ) -> None:
        self.catalogues = catalogues
        self.contact = contact
        self.screens = screens
        kinds = (PartyPresenter, SantaPresenter, TimerPresenter, RacePresenter, TournamentPresenter)
        self.presenters: Mapping[str, AnyPresenter] = {
            presenter.kind: presenter(service, catalogues, screens) for presenter in kinds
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
        elif (found := _parse(caller, encoded)) and (game := self.presenters.get(found.kind)):
            async with Click(caller, game, found.party_id).handling() as click:
                if found.press != in_play.erase_unreadable():
                    await click.note_presence()
                await click.dispatch(found.press, is_form=is_form)
        else:
            raise Problem("problem-unknown-control")


def _parse(caller: Caller, encoded: str) -> ControlId | None:
    """For a menu, the id of the control that was chosen from it."""
    found = ControlId.parse(encoded)
    if found and found.press.verb == MENU.verb and caller.inputs.values:
        return ControlId.parse(id_prefix(found.kind, found.party_id) + caller.inputs.picked_text)
    return found
