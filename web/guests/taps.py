"""A tap on a guest's page: passed on to `ui`, and done once however often it is sent."""

import asyncio
import logging
from collections import OrderedDict
from functools import partial

from engine.table import MINUTE
from service.app import Service
from service.errors import Problem
from service.photos.shrinking import Upload
from service.store.records import Gone
from service.use_cases.acting import Actor
from ui.app import Ui
from ui.core.caller import Channels, Inputs, NoChannels
from ui.core.catalogue import Catalogue
from ui.core.controls import ControlId, Trait
from ui.general import pages
from web.guests import encoding
from web.guests.caller import BrowserCaller
from web.guests.pictures import Pictures
from web.guests.requests import Tap
from web.guests.visits import Visit, Visits

log = logging.getLogger(__name__)

_REMEMBERED_FOR = 2 * MINUTE
"""Longer than a page goes on trying."""
_MAX_REMEMBERED = 5000


class Taps:
    def __init__(self, service: Service, ui: Ui, visits: Visits, pictures: Pictures) -> None:
        self._service = service
        self._ui = ui
        self._visits = visits
        self._pictures = pictures
        self._answers: OrderedDict[tuple[str, str], tuple[float, asyncio.Future[bytes]]] = (
            OrderedDict()
        )

    async def answer(self, digest: str, party_id: int | None, tap: Tap, say: Catalogue) -> bytes:
        """It is seen through even if its connection is lost."""
        now, key, answers = self._service.now(), (digest, tap.once), self._answers
        while answers and (
            len(answers) >= _MAX_REMEMBERED or next(iter(answers.values()))[0] < now
        ):
            answers.popitem(last=False)
        if key not in answers:
            work = self._service.tasks.run(self._handle(digest, party_id, tap, say))
            answers[key] = (now + _REMEMBERED_FOR, work)
        return await asyncio.shield(answers[key][1])

    async def _handle(self, digest: str, party_id: int | None, tap: Tap, say: Catalogue) -> bytes:
        visit, usual = await self._visits.at(digest, party_id), await self._usual_round(digest)
        caller = self._caller(visit, tap, say)
        try:
            async with caller.explaining_failures():
                await self._press(caller, visit, tap)
        except Exception:  # the guest has been told
            log.exception("A tap on a guest's page failed")
        shown = [
            await encoding.message(one, self._pictures, visit.record.id) for one in caller.messages
        ]
        answer: encoding.Json = {"messages": shown, "refused": caller.was_refused}
        if caller.form:
            answer["form"] = encoding.form(caller.form)
        if (now_usual := await self._usual_round(digest)) != usual:
            answer["goTo"] = now_usual and str(now_usual)
        return encoding.encode(answer)

    async def _press(self, caller: BrowserCaller, visit: Visit, tap: Tap) -> None:
        if tap.control not in pages.CONTROL_IDS:
            self._require_offered(visit, tap)
        await self._ui.press(caller, tap.control, is_form=tap.fields is not None)

    def _require_offered(self, visit: Visit, tap: Tap) -> None:
        """In Discord, the channel keeps strangers from a party's controls. Here this does."""
        record, controls = visit.record, self._ui.of(visit.record).controls
        found = ControlId.parse(tap.control)
        if found is None or (found.kind, found.party_id) != (record.kind, record.id):
            raise Problem("problem-unknown-control")
        press = found.press
        if controls.has_trait(press, Trait.NEEDS_DISCORD):
            raise Problem("only-in-discord")
        is_open_to_all = controls.has_trait(press, Trait.FOR_OUTSIDERS)
        if not (is_open_to_all or self._visits.is_inside(record, visit.player)):
            raise Problem("refused-not_playing")

    def _caller(self, visit: Visit, tap: Tap, say: Catalogue) -> BrowserCaller:
        record = visit.record
        actor = Actor(self._service, 0, record.people[visit.player], record.guild, record.channel)
        uploads = {
            name: [Upload(len(body), partial(_given, body)) for body in bodies]
            for name, bodies in tap.photos.items()
        }
        inputs = Inputs(tap.values, (), tap.fields or {}, uploads, tap.players)
        is_host = record.table.is_hosted_by(visit.player)
        near = NoChannels() if record.is_standalone else self._ui.channels_near(record)
        channels = near if is_host else Channels()
        return BrowserCaller(actor, self._ui.catalogues, inputs, channels, say)

    async def _usual_round(self, digest: str) -> int | None:
        try:
            return (await self._visits.at(digest)).record.id
        except Gone:
            return None


async def _given(body: bytes) -> bytes:
    return body
